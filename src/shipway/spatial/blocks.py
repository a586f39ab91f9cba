"""What the export_enrich and export_spatial blocks call."""

from typing import Any

from shipway.catalog.catalog import Shipment
from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.spatial import enrichment, mappings, views
from shipway.spatial.job import Declared
from shipway.warehouse import ledger
from shipway.warehouse.database import Database, connect
from shipway.warehouse.registry import release_states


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
        _refuse_changing_served(database, shipment)
        views.declare(database, dataset, spatial.views)
        mappings.declare(database, dataset, Declared.of(shipment))
        views.refresh(database)
    for view in spatial.views:
        if names := views.awaited(database, view):
            say(f"{view.name} will be built once {', '.join(names)} exists.")


def _refuse_changing_served(database: Database, shipment: Shipment) -> None:
    """A dataset's releases share one mapping and one set of views, which a draft must not alter for the rest."""
    states = release_states(database, [shipment.dataset])
    if states[shipment.release_id].servable or not any(state.servable for state in states.values()):
        return
    dataset, now = shipment.dataset.id, Declared.of(shipment)
    changed = [
        item.view.name
        for item in views.in_order(database)
        if item.dataset == dataset and item.view not in shipment.spatial.views
    ]
    for before in mappings.concerning(database, [shipment.dataset.dataset_id]):
        same = now and (now.mapping, now.function_code) == (before.mapping, before.function_code)
        changed += [before.table] if before.dataset == dataset and not same else []
    if changed:
        raise ShipwayError(
            f"{shipment} is not approved, and its declaration would change {', '.join(changed)}, which is served.\n"
            "To change that, ship the served version first."
        )
