"""Makes the database serve exactly the releases that are both approved and loaded."""

import time
from collections.abc import Sequence
from typing import Any

from shipway.catalog.catalog import Shipment
from shipway.errors import ShipwayError
from shipway.warehouse import existing
from shipway.warehouse.database import Database, relation, statement
from shipway.warehouse.digest import stored_digest
from shipway.warehouse.ledger import find_load
from shipway.warehouse.registry import lock_datasets

READER_GRACE_SECONDS = 2


def serve(database: Database, dataset_ids: list[str], reloaded: Sequence[str] = ()) -> bool:
    """In one commit. False where nothing changed.

    `reloaded` releases are copied to a team's table again, in case it was edited.
    """
    _let_readers_finish(database, dataset_ids)
    with database.transaction():
        lock_datasets(database, dataset_ids)
        pending = database.run(statement("pending_releases"), dataset_ids=dataset_ids)
        edited = [release.release_id for release in pending if not _is_ready(database, release, reloaded)]
        changes = dict(database.run(statement("mark_servable"), dataset_ids=dataset_ids, held_back=edited))
        again = "SELECT release_id, true FROM shipway.release WHERE servable AND release_id = ANY({ids}::uuid[])"
        changes |= dict(database.run(again, ids=list(reloaded)))
        for release_id, servable in sorted(changes.items(), key=lambda change: change[1]):
            existing.synchronise(database, release_id, wanted=servable)
        for dataset_id in dataset_ids:
            _mark_latest(database, dataset_id)
    return bool(changes)


def refuse_taking_over(database: Database, shipment: Shipment) -> None:
    """For a release that is not served. Serving it would replace the team's rows, and a rollback lose them."""
    for table in shipment.tables:
        counting = "SELECT count(*) FROM {table} WHERE release_id = {id}"
        if table.existing and (count := database.value(counting, table=relation(table.table), id=shipment.release_id)):
            raise ShipwayError(
                f"{table.table} has {count:,} rows of {shipment} that Shipway did not put there.\n"
                "Add the file as another version, or delete those rows first."
            )


def _is_ready(database: Database, release: Any, reloaded: Sequence[str]) -> bool:
    """False where the rows were edited after their audit. The next run restores them."""
    shipment = find_load(release.load_id).plan.source(release.dataset)
    refuse_taking_over(database, shipment)
    return (
        release.release_id in reloaded or stored_digest(database, shipment.tables, release.release_id) == release.digest
    )


def _mark_latest(database: Database, dataset_id: str) -> None:
    latest = database.value(statement("latest_release"), dataset_id=dataset_id)
    # In two steps, as a team's registry may have a unique index that allows one latest release.
    database.run(
        "UPDATE modelled.dataset_release SET is_latest = false "
        "WHERE dataset_id = {dataset_id} AND is_latest AND release_id IS DISTINCT FROM {latest};"
        "UPDATE modelled.dataset_release SET is_latest = true WHERE release_id = {latest} AND is_latest IS NOT TRUE",
        dataset_id=dataset_id,
        latest=latest,
    )


def _let_readers_finish(database: Database, dataset_ids: list[str]) -> None:
    """A query planned before a partition was attached cannot see it, so those get a moment to end.

    The views are right without this. It keeps short queries that join two views, or use is_latest, in step.
    """
    query, deadline = statement("readers_of_pending"), time.monotonic() + READER_GRACE_SECONDS
    readers = set(database.run(query, dataset_ids=dataset_ids))
    while readers and time.monotonic() < deadline:
        time.sleep(0.02)
        readers &= set(database.run(query, dataset_ids=dataset_ids))
