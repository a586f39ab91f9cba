"""What the fetch block of a rolling or file-only dataset calls."""

from typing import Any

from shipway import ingestion, layers, settings
from shipway.catalog.catalog import Shipment
from shipway.catalog.contract import contract
from shipway.catalog.plan import Plan
from shipway.mage.request import requested_plan, workspace_of
from shipway.warehouse import bronze, registry, serving
from shipway.warehouse.database import Database
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace


def fetch_feeds(kwargs: dict[str, Any]) -> dict[str, Any]:
    """The schedule and `shipway fetch` ask the publisher. Any other run loads the last file that was fetched."""
    workspace = workspace_of(kwargs)
    plan = requested_plan(settings.catalog_location(workspace), kwargs)
    scheduled = kwargs.get("trigger_name") == f"{plan.pipeline}_schedule"
    asks_publisher = scheduled or bool(kwargs.get("source_fetch"))
    news = not asks_publisher
    with warehouse() as database:
        for feed in (source for source in plan.sources if source.is_feed):
            if scheduled and not _has_started(database, feed):
                print(f"{feed} has not been shipped or fetched into this database, so its schedule waits.")
                continue
            if asks_publisher:
                print(ingestion.fetch_feed(workspace, database, feed).message)
            newest = ingestion.newest_file(database, feed)
            if feed.tables and asks_publisher and _is_loaded(workspace, database, newest):
                _follow_approvals(database, newest)
            elif not feed.file_only:
                ingestion.upload_release(workspace, newest)
                news = True
    return {"news": news}


def as_fetched(workspace: Workspace, database: Database, plan: Plan) -> Plan:
    """The plan, with each rolling source at its newest file and bound to its contract."""
    contracts = {s.dataset.id: contract(workspace.mage_project, s) for s in plan.shipments if s.rolling}
    sources = [ingestion.newest_file(database, source) for source in plan.sources]
    return plan.model_copy(update={"sources": sources, "contracts": contracts})


def _has_started(database: Database, feed: Shipment) -> bool:
    """Opening a workspace in Mage must not be enough to start calling a publisher."""
    state = registry.release_states(database, [feed.dataset]).get(feed.release_id)
    return bool((state and state.load_id) or bronze.last_retrieval(database, feed, ("new",)))


def _is_loaded(workspace: Workspace, database: Database, feed: Shipment) -> bool:
    """False after a load that failed, so that the next run tries it again."""
    state = registry.release_states(database, [feed.dataset]).get(feed.release_id)
    wanted = (feed.release.file.sha256, contract(workspace.mage_project, feed))
    return state is not None and (state.source_sha256, state.digest) == wanted


def _follow_approvals(database: Database, feed: Shipment) -> None:
    registry.register(database, feed.dataset, feed.release)
    if serving.serve(database, [feed.dataset.dataset_id]):
        layers.after_serving(database, [feed.dataset.dataset_id])
