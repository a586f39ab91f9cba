"""The Bronze log of what was retrieved, and each dataset's status."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from shipway.catalog.catalog import Shipment
from shipway.fetching.results import Receipt
from shipway.storage.keys import original_key
from shipway.warehouse.database import Database, statement

Outcome = Literal["new", "unchanged", "cached", "failed"]


def set_status(
    database: Database,
    dataset: str,
    status: Literal["running", "idle", "failed"],
    result: str | None = None,
    message: str | None = None,
    key: str | None = None,
) -> None:
    """The results `published` and `stored` are also announced on the channel `shipway`."""
    database.run(
        "SELECT bronze.set_status({dataset}, {status}, {result}, {message}, {key})",
        dataset=dataset,
        status=status,
        result=result,
        message=message,
        key=key,
    )


def log_retrieval(
    database: Database,
    shipment: Shipment,
    outcome: Outcome,
    receipts: Sequence[Receipt] = (),
    message: str | None = None,
) -> None:
    """With receipts, the shipment's file is what they add up to."""
    database.run(
        statement("log_retrieval"),
        dataset=shipment.dataset.id,
        version=shipment.version,
        outcome=outcome,
        file=shipment.release.file.model_dump() if receipts else None,
        receipts=json.dumps([receipt.model_dump(mode="json") for receipt in receipts]) if receipts else None,
        message=message,
    )


def log_ingestion(database: Database, shipment: Shipment, receipts: Sequence[Receipt] = ()) -> None:
    """Once for each object in files/. Without receipts, the catalog says where the file came from."""
    release = shipment.release
    at = datetime.combine(release.retrieved_at, datetime.min.time(), UTC) if release.retrieved_at else datetime.now(UTC)
    responses = [receipt.model_dump(mode="json") for receipt in receipts] or [
        {"url": release.source_url, "size": release.file.size, "sha256": release.file.sha256, "retrieved_at": str(at)}
    ]
    with database.transaction():
        database.lock(f"bronze:{shipment.dataset.id}")
        database.run(
            statement("log_ingestion"),
            dataset=shipment.dataset.id,
            version=shipment.version,
            object_key=original_key(shipment.dataset, release),
            responses=json.dumps(responses),
        )


def last_retrieval(database: Database, shipment: Shipment, outcomes: Sequence[Outcome]) -> Any:
    return database.row(
        statement("last_retrieval"), dataset=shipment.dataset.id, version=shipment.version, outcomes=list(outcomes)
    )


def last_outcome(database: Database, dataset: str) -> tuple[Outcome, str]:
    newest = "SELECT outcome, message FROM bronze.retrieval WHERE dataset = {name} ORDER BY retrieval_id DESC LIMIT 1"
    return database.row(newest, name=dataset)
