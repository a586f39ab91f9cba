"""`ship` and `run`: from the catalog, through Mage, to a report."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from shipway import settings
from shipway.authoring.evidence import write_report
from shipway.authoring.pipeline import add_declared_blocks
from shipway.authoring.schedule import add_schedule
from shipway.catalog.catalog import Catalog, Shipment
from shipway.catalog.plan import pipeline_sources
from shipway.checks import validation
from shipway.checks.audit import AuditFailed
from shipway.checks.results import Result
from shipway.errors import ShipwayError
from shipway.ingestion import upload_release
from shipway.mage.runner import run_pipeline
from shipway.progress import say
from shipway.warehouse import ledger, registry
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace


@dataclass(frozen=True)
class Landed:
    dataset: str
    version: str
    release_id: str
    rows_read: int
    rows: dict[str, int]
    standing: str
    warnings: list[str]
    report: Path | None = None


def run(workspace: Workspace, pipeline: str, variables: dict[str, Any]) -> list[Landed]:
    say(f"Running {pipeline}")
    if (load_id := run_pipeline(workspace, pipeline, variables)) is None:
        return []
    load = ledger.find_load(load_id)
    landed = []
    with warehouse() as database:
        states = registry.release_states(database, [shipment.dataset for shipment in load.plan.shipments])
        for shipment in load.plan.shipments:
            entry = ledger.entry(database, load.load_id, shipment.release_id)
            results = map(Result.model_validate, entry.checks)
            landed.append(
                Landed(
                    dataset=shipment.dataset.id,
                    version=shipment.version,
                    release_id=shipment.release_id,
                    rows_read=entry.rows_read,
                    rows={table.store: entry.table_rows[table.table] for table in shipment.tables},
                    standing=registry.standing(states[shipment.release_id]),
                    warnings=[r.explain(shipment.recipe.file_name) for r in results if r.status == "warning"],
                )
            )
    return landed


def update_pipeline(workspace: Workspace, shipment: Shipment) -> None:
    """Give the pipeline the blocks and the schedule that its declaration has come to need."""
    project = workspace.mage_project
    for file in [*add_declared_blocks(project, shipment), *add_schedule(project, shipment)]:
        say(f"Wrote {os.path.relpath(file)}")


def ship(workspace: Workspace, catalog: Catalog, shipment: Shipment) -> Landed:
    """A refused release gets its report too, which shows what failed."""
    if not shipment.tables:
        raise ShipwayError(f"{shipment.dataset.id} has no table to ship into. Use `shipway upload` or `shipway fetch`.")
    pipeline, versions = shipment.pipeline, {shipment.dataset.id: shipment.version}
    root = settings.catalog_folder(workspace)
    update_pipeline(workspace, shipment)
    say(f"Uploading {shipment}")
    for source in pipeline_sources(catalog, pipeline, versions):
        if not source.rolling:  # its pipeline uploads the last file that was fetched
            upload_release(workspace, source)
    try:
        [landed] = run(workspace, pipeline, {"source_versions": versions})
    except AuditFailed:
        if root:
            with warehouse() as database:
                if refused := validation.refused_audit(database, shipment):
                    write_report(root, database, refused)
        raise
    if root is None:
        return landed
    with warehouse() as database:
        return replace(
            landed,
            report=write_report(root, database, validation.validate(database, shipment, just_loaded=True)),
        )


def in_dependency_order(catalog: Catalog, only: Sequence[str]) -> list[Shipment]:
    """Oldest release first, and a dataset after those that it builds on."""
    datasets = [catalog.index.dataset(name) for name in only] or catalog.index.datasets
    releases = {d.id: [catalog.shipment(d, release.version) for release in d.releases] for d in datasets}
    fills = {name: {table.table for table in shipments[-1].tables} for name, shipments in releases.items()}
    order: TopologicalSorter[str] = TopologicalSorter()
    for name, shipments in releases.items():
        needs = {key.target[0] for s in shipments for e in s.expectations for key in e.structural.foreign_keys}
        named = {
            other
            for s in shipments
            for other in (*s.territorial.datasets, *s.spatial.datasets, *(s.source.datasets if s.source else ()))
        } - {name}
        order.add(name, *(other for other in releases if other in named or fills[other] & (needs - fills[name])))
    try:
        return [shipment for name in order.static_order() for shipment in releases[name] if shipment.tables]
    except CycleError as error:
        raise ShipwayError(f"These datasets build on each other in a circle: {' -> '.join(error.args[1])}.") from None
