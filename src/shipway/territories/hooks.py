"""Where this layer follows the core."""

from contextlib import suppress

from shipway import settings
from shipway.catalog.catalog import Shipment
from shipway.errors import ShipwayError
from shipway.warehouse.database import Database
from shipway.workspace import Workspace


def after_serving(database: Database, dataset_ids: list[str]) -> None:
    """After a publish, an approval or a rollback of these datasets."""
    from shipway.territories import datastore

    shipments = [found.shipment for dataset_id in dataset_ids for found in datastore.describe(database, dataset_id)]
    # A worker has no catalog folder to list, and `shipway check` reports a faulty collection.
    with suppress(ShipwayError):
        if folder := settings.catalog_folder(Workspace.find()):
            datastore.note_themes(database, folder)
    was_derived = "SELECT 1 FROM silver.derived_releases WHERE release_id = ANY({ids}::uuid[])"
    if any(s.territorial.registry or s.territorial.placed for s in shipments) or database.row(
        was_derived, ids=[shipment.release_id for shipment in shipments]
    ):
        from shipway.territories import silver

        silver.refresh(database)


def report_sections(database: Database, shipment: Shipment) -> list[str]:
    """Markdown for the validation report."""
    if not shipment.territorial.placed:
        return []
    from shipway.territories import report

    return list(report.resolution(database, shipment))
