"""Where this layer follows the core."""

from typing import Any

from shipway.catalog.catalog import Shipment
from shipway.checks.report import markdown_table
from shipway.spatial import mappings, views
from shipway.spatial.statements import query
from shipway.warehouse.database import Database


def after_serving(database: Database, dataset_ids: list[str]) -> None:
    """After a publish, an approval or a rollback of these datasets."""
    if not (mappings.concerning(database, dataset_ids) or any(views.outdated(database))):
        return
    with database.transaction():
        database.lock("spatial")
        for declared in mappings.concerning(database, dataset_ids):
            mappings.update(database, declared)
        views.refresh(database)


def report_sections(database: Database, shipment: Shipment) -> list[str]:
    """Markdown for the validation report."""
    sections = []
    if mapping := shipment.spatial.mapping:
        rows = [
            (r.table_name, mapping.type, f"{r.roads} {r.road_version}", r.row_count, r.segments, r.covered, coverage(r))
            for r in database.run(query("results"))
            if r.release_id == shipment.release_id
        ]
        header = ["Table", "Strategy", "Roads", "Rows", "Segments", "With a value", "Coverage"]
        unmapped = f"This release is not mapped in this database. Run `shipway ship {shipment.arguments}`."
        sections += ["## Mapping", markdown_table(header, rows) if rows else unmapped]
    if declared := shipment.spatial.views:
        listed = [(view.name, ", ".join(view.depends_on)) for view in declared]
        sections += ["## Materialized views", markdown_table(["View", "Reads"], listed)]
    return sections


def coverage(result: Any) -> str:
    """Rounded down, so that 100% means every segment."""
    return f"{result.covered * 1000 // result.segments / 10}%"
