"""Runs every rule on a workspace, and gathers all that they find."""

from dataclasses import dataclass
from pathlib import Path

from shipway.catalog.catalog import INDEX
from shipway.catalog.index import Index
from shipway.catalog.locations import Folder
from shipway.catalog.problems import CatalogError, Problem
from shipway.linting import entries, pipelines, releases, tables
from shipway.linting.releases import Awaiting
from shipway.linting.salvage import SoundEntries


@dataclass(frozen=True)
class Findings:
    problems: list[Problem]
    awaiting: list[Awaiting]


def check(catalog_root: Path, project: Path, only: str | None = None) -> Findings:
    """`only` narrows it to one dataset and its pipelines. Faults that stop every command are still reported."""
    catalog = SoundEntries(Folder(catalog_root))
    index = catalog.document(INDEX, Index)
    if only and not catalog.problems:
        index.value.dataset(only)
    problems = [*catalog.problems, *entries.problems(index, only), *tables.problems(catalog, only)]
    ids = None if catalog.problems else [dataset.id for dataset in index.value.datasets]
    if only is None:
        problems += entries.collection_problems(catalog, catalog_root, ids)
        problems += tables.file_problems(catalog, catalog_root)

    awaiting: list[Awaiting] = []
    sources: dict[str, dict[str, pipelines.Source]] = {}
    wanted = set()
    for position, dataset in enumerate(index.value.datasets):
        for number, release in enumerate(dataset.releases):
            place = ("datasets", position, "releases", number)
            entry = releases.Entry(index, place, dataset, release)
            if name := release.pipeline_name:
                sources.setdefault(name, {})[dataset.id] = pipelines.source(catalog, entry)
            if only in (None, dataset.id):
                wanted.add(name)
                problems += releases.problems(catalog, entry)
                try:
                    shipment = catalog.shipment(dataset, release.version)
                except CatalogError as error:
                    problems += error.problems
                    shipment = None
                problems += releases.approval_problems(catalog, project, entry, shipment)
                awaiting += releases.awaiting(catalog, entry, shipment)

    on_disk = [] if only else [file.parent.name for file in project.glob("pipelines/*/metadata.yaml")]
    problems += pipelines.problems(project, {*filter(None, wanted), *on_disk}, sources, all_known=ids is not None)
    return Findings(sorted(set(problems)), awaiting)
