"""evidence.json: what a validated load gave, committed so that approval needs no database."""

from pydantic import ValidationError

from shipway.catalog.catalog import Catalog, Shipment
from shipway.catalog.index import Release
from shipway.catalog.model import Model, Sha256


class Evidence(Model):
    release_id: str
    source_sha256: Sha256
    declaration_sha256: Sha256
    expectations_sha256: Sha256
    passed: bool
    rows: dict[str, int]
    digest: Sha256

    @classmethod
    def of(cls, shipment: Shipment, *, passed: bool, rows: dict[str, int], digest: str) -> "Evidence":
        return cls(
            release_id=shipment.release_id,
            source_sha256=shipment.release.file.sha256,
            declaration_sha256=shipment.declaration_fingerprint(),
            expectations_sha256=shipment.expectations_fingerprint(),
            passed=passed,
            rows=rows,
            digest=digest,
        )

    def outdated_by(self, shipment: Shipment) -> str | None:
        """What has changed since this was written, if anything has."""
        now = Evidence.of(shipment, passed=self.passed, rows=self.rows, digest=self.digest)
        causes = {
            "release_id": "the dataset's name",
            "source_sha256": "the file",
            "declaration_sha256": "dataset.yaml or a lookup" if shipment.lookups else "dataset.yaml",
            "expectations_sha256": "expectations.yaml",
        }
        if shipment.rolling:
            del causes["source_sha256"]
        return next((cause for key, cause in causes.items() if getattr(now, key) != getattr(self, key)), None)


def evidence_path(release: Release) -> str:
    return f"{release.path}/evidence.json"


def read_evidence(catalog: Catalog, release: Release) -> Evidence | None:
    """None where the file is missing or damaged: either way it proves nothing."""
    try:
        return Evidence.model_validate_json(catalog.text(evidence_path(release)) or "")
    except ValidationError:
        return None
