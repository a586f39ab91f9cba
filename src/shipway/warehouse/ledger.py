"""The load ledger: one entry for each attempt, and the lease that shows it is still alive."""

import uuid
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from psycopg2.sql import Identifier

from shipway.catalog.plan import Plan
from shipway.errors import ShipwayError
from shipway.storage.keys import original_key
from shipway.warehouse.database import Database, compose, connect, listed, open_database, statement

_leases: dict[str, tuple[str, Database]] = {}
"""For each pipeline, this process's load and the connection whose lock keeps its staging from the sweep."""


@dataclass(frozen=True)
class Load:
    load_id: str
    plan: Plan


def open_load(database: Database, plan: Plan, mage_run: str) -> Load:
    load_id = str(uuid.uuid4())
    release_lease(plan.pipeline)
    holder = open_database()
    holder.run("SELECT pg_advisory_lock(hashtextextended({load_id}, 0))", load_id=load_id)
    _leases[plan.pipeline] = (load_id, holder)
    with database.transaction():
        database.run(
            statement("open_load"),
            load_id=load_id,
            pipeline=plan.pipeline,
            mage_run=mage_run,
            catalog_commit=plan.catalog_commit,
            plan=plan.model_dump_json(by_alias=True, exclude_defaults=True),
        )
        for source in plan.sources:
            database.run(
                statement("open_load_source"),
                load_id=load_id,
                release_id=source.release_id,
                dataset=source.dataset.id,
                version=source.version,
                source_key=original_key(source.dataset, source.release),
                source_sha256=source.release.file.sha256,
                contract=plan.contracts.get(source.dataset.id),
            )
    return Load(load_id, plan)


def release_lease(pipeline: str) -> None:
    if pipeline in _leases:
        _, holder = _leases.pop(pipeline)
        holder.connection.close()


@lru_cache(maxsize=8)
def find_load(load_id: str) -> Load:
    with connect() as database:
        plan = database.value("SELECT plan::text FROM shipway.load WHERE load_id = {load_id}", load_id=load_id)
    if plan is None:
        raise ShipwayError("This block's input comes from another database. Run the pipeline from its first block.")
    return Load(load_id, Plan.model_validate_json(plan))


def resume(database: Database, load: Load, mage_run: str) -> Load:
    """The load itself while it is under way. A notebook that goes on after its end gets a new entry."""
    held = _leases.get(load.plan.pipeline, ("",))[0] == load.load_id
    if held and outcome(database, load) == "running":
        return load
    again = open_load(database, load.plan, mage_run)
    database.run(statement("copy_load_sources"), load_id=again.load_id, earlier=load.load_id)
    return again


def outcome(database: Database, load: Load) -> str:
    return database.value("SELECT outcome FROM shipway.load WHERE load_id = {load_id}", load_id=load.load_id)


def record(database: Database, load: Load, release_id: str, **facts: Any) -> None:
    """Set columns of a source's entry."""
    changes = listed(compose("{c} = {v}", c=Identifier(name), v=value) for name, value in facts.items())
    database.run(
        "UPDATE shipway.load_source SET {changes} WHERE load_id = {load_id} AND release_id = {release_id}",
        changes=changes,
        load_id=load.load_id,
        release_id=release_id,
    )


def entry(database: Database, load_id: str, release_id: str) -> Any:
    return database.row(
        "SELECT * FROM shipway.load_source WHERE load_id = {load_id} AND release_id = {release_id}",
        load_id=load_id,
        release_id=release_id,
    )


def rows_expected(entry: Any) -> int:
    """What must land, by a source's entry."""
    return entry.rows_read * entry.scale - sum(entry.dropped.values())


def record_failure(database: Database, mage_run: str, error: str) -> None:
    database.run(statement("fail_load"), mage_run=mage_run, error=error.replace("\0", ""))
