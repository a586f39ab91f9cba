"""What the export_enrich and export_spatial blocks call."""

from typing import Any

from shipway.catalog.catalog import Shipment
from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.spatial import enrichment, mappings, views
from shipway.spatial.job import Declared
from shipway.warehouse import ledger
from shipway.warehouse.database import Database, connect


def enrich_rows(run: dict[str, Any]) -> None:
    """Apply each dataset's `enrich` to its staged rows."""
    load = ledger.find_load(run["load_id"])
    with connect() as database:
        for table in load.plan.tables:
            enrichment.enrich(database, load, table)


def map_and_refresh(run: dict[str, Any]) -> None:
    """Bring each dataset's `mapping` and `views` up to date."""
    load = ledger.find_load(run["load_id"])
    with connect() as database:
        if ledger.outcome(database, load) != "published":
            raise ShipwayError("This run has not published its rows. Run its publish block first.")
        for shipment in load.plan.shipments:
            declare(database, shipment)


def declare(database: Database, shipment: Shipment) -> None:
    """In one commit, since a view may have to change together with the mapping that it reads."""
    spatial, dataset = shipment.spatial, shipment.dataset.id
    with database.transaction():
        database.lock("spatial")
        views.declare(database, dataset, spatial.views)
        mappings.declare(database, dataset, Declared.of(shipment))
        views.refresh(database)
    for view in spatial.views:
        if names := views.awaited(database, view):
            say(f"{view.name} will be built once {', '.join(names)} exists.")
