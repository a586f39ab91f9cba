"""Rules for one release: its review folder, its identity and the definition of done."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from shipway.catalog.catalog import Catalog, Shipment
from shipway.catalog.contract import contract
from shipway.catalog.documents import Document
from shipway.catalog.done import open_in_catalog, open_in_evidence
from shipway.catalog.evidence import evidence_path, read_evidence
from shipway.catalog.index import Dataset, Index, Release
from shipway.catalog.problems import Problem
from shipway.errors import ShipwayError


@dataclass(frozen=True)
class Entry:
    """A release, and where index.yaml has it."""

    index: Document[Index]
    place: tuple[str | int, ...]
    dataset: Dataset
    release: Release

    def problem(self, key: str, message: str) -> Problem:
        return self.index.problem((*self.place, key), message)

    def __str__(self) -> str:
        return f"{self.dataset.id} {self.release.version}"


@dataclass(frozen=True)
class Awaiting:
    """An unapproved release, and what the definition of done still asks of it."""

    dataset: str
    version: str
    path: str
    line: int
    open: list[str]


def problems(catalog: Catalog, entry: Entry) -> Iterator[Problem]:
    dataset, release = entry.dataset, entry.release
    for path in (f"{release.review_folder}/README.md", f"{release.path}/review.md"):
        if catalog.location.read(path) is None:
            yield Problem(catalog.shown(path), 1, "this file is missing.")
    if release.released_at and release.retrieved_at and release.released_at > release.retrieved_at:
        yield entry.problem("released_at", f"{entry} was retrieved before it was released. Correct one of the dates.")
    evidence = read_evidence(catalog, release)
    if evidence is None and catalog.text(evidence_path(release)) is not None:
        message = f"this file is damaged. Write it again with `shipway ship {dataset.id} --version {release.version}`."
        yield Problem(catalog.shown(evidence_path(release)), 1, message)
    if evidence and evidence.release_id != dataset.release_id(release.version):
        yield entry.index.problem(
            (*entry.place[:2], "name"),
            f"{dataset.id} was shipped under another name or id, and both are part of its release ids. "
            "Restore them: a display title goes in dataset_name.",
        )


def approval_problems(catalog: Catalog, project: Path, entry: Entry, shipment: Shipment | None) -> Iterator[Problem]:
    """`shipment` is None where the release's own files cannot be read."""
    if entry.release.production_approved:
        for fault in _approval_faults(catalog, project, entry, shipment):
            yield entry.problem("production_approved", f"{entry} is marked as approved, but {fault}.")


def awaiting(catalog: Catalog, entry: Entry, shipment: Shipment | None) -> Iterator[Awaiting]:
    dataset, release = entry.dataset, entry.release
    if shipment and shipment.tables and not release.production_approved:
        items = [*open_in_catalog(dataset, release, None), *open_in_evidence(shipment, read_evidence(catalog, release))]
        yield Awaiting(dataset.id, release.version, entry.index.path, entry.index.line(*entry.place), items)


def _approval_faults(catalog: Catalog, project: Path, entry: Entry, shipment: Shipment | None) -> Iterator[str]:
    release, approval = entry.release, entry.release.approval
    if shipment and not shipment.tables:
        yield "it lands no rows, so there is nothing to approve: set production_approved to false"
        return
    if approval is None or approval.withdrawn_at:
        cause = "its approval was withdrawn" if approval else "nobody approved it"
        yield f"{cause}: set production_approved to false, and have a reviewer run `shipway approve`"
        return
    redo = f"restore them, or run `shipway rollback {entry.dataset.id} --version {release.version}`"
    evidence = read_evidence(catalog, release)
    if approval.source_sha256 not in (None, release.file.sha256):
        yield f"the approval is for other bytes: {redo}"
    elif evidence and evidence.digest != approval.digest:
        yield f"the approval is for other rows than those in evidence.json: {redo}"
    yield from open_in_catalog(entry.dataset, release, approval.reviewer)
    if shipment:
        yield from open_in_evidence(shipment, evidence)
    with suppress(ShipwayError):  # unreadable blocks are reported with the pipeline
        if shipment and shipment.rolling and contract(project, shipment) != approval.digest:
            yield f"its declaration, blocks or expectations are not the approved ones: {redo}"
