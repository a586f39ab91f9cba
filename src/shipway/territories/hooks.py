"""Where this layer follows the core."""

from shipway.catalog.catalog import Shipment
from shipway.warehouse.database import Database


def after_serving(database: Database, dataset_ids: list[str]) -> None:
    """After a publish, an approval or a rollback of these datasets."""


def report_sections(database: Database, shipment: Shipment) -> list[str]:
    """Markdown for the validation report."""
    return []
