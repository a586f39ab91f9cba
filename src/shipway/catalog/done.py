"""The definition of done, and the decision that a catalog entry amounts to."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from shipway.catalog.catalog import Shipment
from shipway.catalog.evidence import Evidence
from shipway.catalog.index import Dataset, Release

PLACEHOLDERS = {
    "",
    "todo",
    "tbd",
    "tbc",
    "unknown",
    "unresolved",
    "unverified",
    "noassertion",
    "none",
    "n/a",
    "?",
}


@dataclass(frozen=True)
class Decision:
    digest: str | None
    """None for a withdrawal."""
    at: datetime


def open_in_catalog(dataset: Dataset, release: Release, reviewer: str | None) -> Iterator[str]:
    """What index.yaml still lacks."""
    licence = release.license
    if _blank(licence.id) or _blank(licence.name) or _blank(licence.url) or licence.commercial_use is None:
        yield "the licence is not resolved: fill in license.id, name, url and commercial_use"
    if unscored := [name for name, score in release.data_quality if score is None]:
        yield f"data_quality has no score for {', '.join(unscored)}"
    wanted = {
        "released_at": release.released_at,
        "retrieved_at": release.retrieved_at,
        "dataset_slug": dataset.dataset_slug,
        "dataset_name.en": dataset.dataset_name.get("en"),
        "methodology_url": release.methodology_url,
        "internal_review_url": release.internal_review_url,
        "pipeline_name": release.pipeline_name,
        "pipeline_version": release.pipeline_version,
        "author": release.author,
    }
    yield from (f"{key} is not filled in" for key, value in wanted.items() if _blank(value))
    if reviewer is not None and _blank(reviewer):
        yield "the reviewer has no name"
    elif reviewer is not None and _person(reviewer) == _person(release.author or ""):
        yield f"{reviewer} is the release's author: someone else must review it"


def open_in_evidence(shipment: Shipment, evidence: Evidence | None) -> Iterator[str]:
    rerun = f"run `shipway ship {shipment.arguments}` and commit evidence.json"
    if evidence is None:
        yield f"there is no evidence of a clean run: {rerun}"
    elif cause := evidence.outdated_by(shipment):
        yield f"{cause} changed after the evidence was written: {rerun}"
    elif not evidence.passed:
        yield "the last validation failed: see validation_report.md"


def decision(dataset: Dataset, release: Release) -> Decision | None:
    """None where the entry decides nothing, as with `production_approved` set by hand."""
    approval = release.approval
    if approval is None:
        return None
    if approval.withdrawn_at or not release.production_approved:
        return Decision(None, approval.withdrawn_at or approval.approved_at)
    if approval.source_sha256 not in (None, release.file.sha256) or any(
        open_in_catalog(dataset, release, approval.reviewer)
    ):
        return None
    return Decision(approval.digest, approval.approved_at)


def _blank(value: object) -> bool:
    return value is None or str(value).strip().casefold() in PLACEHOLDERS


def _person(name: str) -> list[str]:
    """`Doe, J. <j@example.org>` and `j doe` are one person."""
    words = "".join(letter if letter.isalnum() else " " for letter in name.split("<")[0].casefold())
    return sorted(words.split())
