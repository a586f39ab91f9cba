"""What the layers on top of the core do when it publishes, serves or reports."""

from shipway.catalog.catalog import Shipment
from shipway.lineage import hooks as lineage
from shipway.spatial import hooks as spatial
from shipway.territories import hooks as territories
from shipway.warehouse.database import Database


def after_serving(database: Database, dataset_ids: list[str]) -> None:
    for layer in (territories, spatial, lineage):
        layer.after_serving(database, dataset_ids)


def report_sections(database: Database, shipment: Shipment) -> list[str]:
    return [part for layer in (territories, spatial) for part in layer.report_sections(database, shipment)]
