"""A mapping's two views, over a table with one partition for each result.

The views show the results that shipway.mapping_result lists, so one small commit publishes or retires any of them.
"""

import time

from psycopg2.sql import Composable

from shipway.catalog.model import fingerprint
from shipway.spatial import views
from shipway.spatial.job import Declared
from shipway.spatial.statements import drop_briefly, query
from shipway.warehouse.database import Database, columns, compose, connect, relation
from shipway.warehouse.serving import READER_GRACE_SECONDS

SERVED = "_latest_v"
_LONGEST_NAME = 63 - len(SERVED)


def exists(database: Database, table: str) -> bool:
    return all(map(database.exists, (_store(table), table, table + SERVED)))


def refuse_unusable_name(database: Database, declared: Declared) -> None:
    table = declared.table
    if len(table.split(".")[1]) > _LONGEST_NAME:
        raise declared.refusal(f"the name {table} is too long. Give a shorter one as mapping.table.")
    if database.exists(table) and not database.exists(_store(table)):
        raise declared.refusal(f"{table} exists, and is not a mapping. Give another name as mapping.table.")


def attach(database: Database, declared: Declared, results: list[str], mapping_ids: list[int]) -> None:
    table, store = declared.table, _store(declared.table)
    statements = [
        compose("ALTER TABLE {s} ATTACH PARTITION {r} FOR VALUES IN ({id})", s=relation(store), r=relation(name), id=id)
        for name, id in zip(results, mapping_ids, strict=True)
    ]
    wanted = database.column_types(results[0])
    if exists(database, table) and list(database.column_types(store).items()) == list(wanted.items()):
        with connect() as own:
            _run_all(own, statements)
        _let_readers_finish(database, store)
        return
    others = "SELECT dataset FROM shipway.mapping_result WHERE table_name = {name} AND dataset <> {dataset}"
    if other := database.value(others, name=table, dataset=declared.dataset):
        raise declared.refusal(f"{table} has other columns, for {other}. Give another name as mapping.table.")
    drop(database, table)
    _create(database, table, results[0], [name for name in wanted if name != "mapping_id"])
    _run_all(database, statements)


def drop(database: Database, table: str) -> None:
    """Declared views that read it are dropped too, and built again by the next refresh."""
    views.drop_readers(database, [table, table + SERVED])
    names = {"served": relation(table + SERVED), "table": relation(table), "store": relation(_store(table))}
    drop_briefly(
        database, table, compose("DROP VIEW IF EXISTS {served}, {table}; DROP TABLE IF EXISTS {store}", **names)
    )


def _store(table: str) -> str:
    return f"shipway_releases.mapping_{fingerprint(table)[:20]}"


def _run_all(database: Database, statements: list[Composable]) -> None:
    for statement in statements:
        database.run("{statement}", statement=statement)


def _create(database: Database, table: str, like: str, names: list[str]) -> None:
    store = relation(_store(table))
    database.run("CREATE TABLE {s} (LIKE {like}) PARTITION BY LIST (mapping_id)", s=store, like=relation(like))
    listed = "SELECT mapping_id FROM shipway.mapping_result WHERE table_name = {table_name}"
    for view, results in ((table, listed), (table + SERVED, query("served_results"))):
        database.run(
            "CREATE VIEW {view} AS SELECT {names} FROM {store} WHERE mapping_id = ANY (ARRAY({results}))",
            view=relation(view),
            names=columns(names),
            store=store,
            results=compose(results, table_name=table),
        )


def _let_readers_finish(database: Database, store: str) -> None:
    """A query planned before a partition was attached cannot see it, so it must start before the switch."""
    holders = "SELECT virtualtransaction FROM pg_locks WHERE relation = {s}::regclass AND pid <> pg_backend_pid()"
    readers, deadline = set(database.run(holders, s=store)), time.monotonic() + READER_GRACE_SECONDS
    while readers and time.monotonic() < deadline:
        time.sleep(0.02)
        readers &= set(database.run(holders, s=store))
