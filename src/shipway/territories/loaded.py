"""The releases that the database holds, each as it was declared when it was loaded."""

from dataclasses import dataclass
from functools import lru_cache

from shipway.catalog.catalog import Shipment
from shipway.catalog.model import fingerprint
from shipway.catalog.plan import Plan
from shipway.warehouse.database import Database, statement

LOCK = "territories"
"""Held by whatever changes the registry or Silver, or reads them in several statements."""


@dataclass(frozen=True)
class Loaded:
    shipment: Shipment
    digest: str
    served: bool

    @property
    def inputs(self) -> str:
        """Changes when anything that is made from the release could."""
        declared = self.shipment.model_dump(mode="json", include={"recipe", "tables", "territorial"})
        return fingerprint([self.shipment.release_id, self.digest, declared])


def query(name: str) -> str:
    return statement(name, "shipway.territories")


def releases_of(database: Database, dataset_id: str) -> list[Loaded]:
    """Oldest first."""
    return _loaded(database, dataset_id, "")


def releases_declaring(database: Database, key: str) -> list[Loaded]:
    """Those whose dataset.yaml had this key, by dataset and then oldest first."""
    return [found for found in _loaded(database, None, f'"{key}":') if getattr(found.shipment.territorial, key)]


def to_build_on(releases: list[Loaded]) -> Loaded | None:
    """The served release, or else the newest loaded one."""
    return max(reversed(releases), key=lambda release: release.served, default=None)


def _loaded(database: Database, dataset_id: str | None, mention: str) -> list[Loaded]:
    rows = database.run(query("loaded_releases"), dataset_id=dataset_id, mention=mention)
    return [Loaded(_plan(row.plan).source(row.dataset), row.digest, row.servable) for row in rows]


@lru_cache(maxsize=256)
def _plan(text: str) -> Plan:
    return Plan.model_validate_json(text)
