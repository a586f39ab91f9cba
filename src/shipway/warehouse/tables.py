"""Creates and extends Shipway's tables and their `_latest_v` views."""

import psycopg2.errors
from psycopg2.sql import SQL, Composable, Identifier
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_random

from shipway.catalog.declaration import Table
from shipway.catalog.model import fingerprint
from shipway.errors import ShipwayError
from shipway.warehouse.database import Database, columns, compose, explain, listed, relation, statement
from shipway.warehouse.encoding import column_types, definitions

PRIMARY_KEY = ("row_id", "release_id")
"""The row id first: sorting on a leading column that never varies takes nearly twice as long."""
PATIENCE_SECONDS = 60


def refuse_unsafe_change(database: Database, table: Table) -> None:
    """Only additions are applied. Anything that could lose stored data is left to a person."""
    stored, wanted = database.column_types(table.store), column_types(table)
    if table.existing:
        theirs = database.column_types(table.table)
        needed = ["release_id", *table.columns, *filter(None, [table.row_id_column])]
        if absent := [name for name in needed if name not in theirs]:
            lack = f"has no column {', '.join(absent)}" if theirs else "is not in this database"
            raise ShipwayError(f"{table.table} is declared as existing, but {lack}. Shipway never alters it.")
    if stored and not database.value("SELECT 1 FROM shipway.managed_table WHERE store = {s}", s=table.store):
        raise ShipwayError(
            f"{table.store} exists, and Shipway did not create it.\nChoose another table, or load into this one "
            f"by adding the dataset with `--table {table.table}`."
        )
    name = database.text(relation(table.store))
    steps = [
        f'ALTER TABLE {name} ALTER "{column}" TYPE {wanted[column]} USING "{column}"::{wanted[column]};'
        if column in wanted
        else f'ALTER TABLE {name} DROP "{column}";'
        for column, kind in stored.items()
        if wanted.get(column) != kind
    ]
    if steps:
        migration = "\n  ".join([f"DROP VIEW IF EXISTS {database.text(_view(table))};", *steps])
        raise ShipwayError(
            f"The declaration of {table.table} drops a column or changes its type, which could lose stored data.\n"
            f"If you mean it, run this migration with `shipway sql` and ship again:\n  {migration}\n"
            "Nothing was published."
        )


def require_postgis(database: Database) -> None:
    """Installs it if this role may."""
    if database.value("SELECT to_regtype('geometry')"):
        return
    try:
        with database.transaction():
            database.lock("postgis")
            database.run("CREATE EXTENSION IF NOT EXISTS postgis; SELECT NULL::geometry")
    except psycopg2.DatabaseError as error:
        raise ShipwayError(
            f"A geometry column needs PostGIS: {explain(error)}\n"
            "Have an administrator run CREATE EXTENSION postgis, in a schema on this role's search_path."
        ) from None


def ensure(database: Database, table: Table, dataset_ids: list[str]) -> None:
    try:
        _ensure(database, table, dataset_ids)
    except psycopg2.errors.LockNotAvailable:
        raise ShipwayError(
            f"{table.table} or its view must be altered, but another transaction has been using it for "
            f"{PATIENCE_SECONDS} seconds.\nEnd that transaction and ship again. Nothing was published."
        ) from None


def index_statements(table: Table, on: str) -> list[Composable]:
    return [
        compose(
            "CREATE INDEX IF NOT EXISTS {name} ON {on} USING {method} ({columns})",
            method=SQL("gist" if [table.columns[name].type for name in index] == ["geometry"] else "btree"),
            name=Identifier(index_name(on, index)),
            on=relation(on),
            columns=columns(index),
        )
        for index in table.indexes
    ]


def index_name(on: str, index: list[str]) -> str:
    return f"{on.split('.')[1][:40]}_{fingerprint([on, index])[:16]}_idx"


def has_partition(database: Database, table: Table, release_id: str) -> bool:
    name = database.value("SELECT shipway.partition_of({store}, {id})", store=table.store, id=release_id)
    return database.exists(f"shipway_releases.{name}")


# A waiting ALTER blocks every reader behind it, so it waits only briefly and comes back.
@retry(
    retry=retry_if_exception_type((psycopg2.errors.LockNotAvailable, psycopg2.errors.DeadlockDetected)),
    stop=stop_after_delay(PATIENCE_SECONDS),
    wait=wait_random(0.2, 0.6),
    reraise=True,
)
def _ensure(database: Database, table: Table, dataset_ids: list[str]) -> None:
    with database.transaction():
        database.lock(f"table:{table.table}")
        database.run("SET LOCAL lock_timeout = '50ms'")
        refuse_unsafe_change(database, table)
        store, stored = relation(table.store), database.column_types(table.store)
        if not stored:
            _create(database, table)
        for name, kind in column_types(table).items():
            if stored and name not in stored:
                database.run("ALTER TABLE {store} ADD {column}", store=store, column=definitions({name: kind}))
        schema = table.store.split(".")[0]
        for index, create in zip(table.indexes, index_statements(table, table.store), strict=True):
            if not database.exists(f"{schema}.{index_name(table.store, index)}"):
                database.run("{create}", create=create)
        _ensure_view(database, table, dataset_ids)


def _create(database: Database, table: Table) -> None:
    schema = table.store.split(".")[0]
    if not database.value("SELECT 1 FROM pg_namespace WHERE nspname = {schema}", schema=schema):
        database.run("CREATE SCHEMA {schema}", schema=Identifier(schema))
    database.run(statement("forget_table"), table_name=table.table)
    database.run(
        "CREATE TABLE {store} ({columns}, PRIMARY KEY ({key})) PARTITION BY LIST (release_id)",
        store=relation(table.store),
        columns=definitions(column_types(table)),
        key=columns(PRIMARY_KEY),
    )


def _ensure_view(database: Database, table: Table, dataset_ids: list[str]) -> None:
    """One subquery for each dataset: PostgreSQL then scans only the served partitions, with their indexes."""
    known = database.row("SELECT * FROM shipway.managed_table WHERE table_name = {name}", name=table.table)
    datasets = sorted({*dataset_ids, *(known.declaration["datasets"] if known else [])})
    served = [
        compose(
            "({query})",
            query=compose(
                statement("served_release"),
                dataset_id=dataset,
                table_name=table.table,
                store=relation(table.store),
            ),
        )
        for dataset in datasets
    ]
    definition = compose(
        "SELECT {columns} FROM {store} WHERE release_id = ANY (ARRAY[{served}])",
        columns=columns(database.column_types(table.store)),
        store=relation(table.store),
        served=listed(served),
    )
    mark: str | None = fingerprint(database.text(definition))
    earlier = known and known.view_fingerprint
    exists = database.exists(f"{table.table}_latest_v")
    if exists and not earlier:
        mark = None  # the team's own view
    elif not exists or mark != earlier:
        database.run("CREATE OR REPLACE VIEW {view} AS {definition}", view=_view(table), definition=definition)
    _comment(database, table, known.declaration["table"] if known and exists else {})
    database.run(
        statement("note_table"),
        table_name=table.table,
        store=table.store,
        declaration={"table": table.model_dump(mode="json"), "datasets": datasets},
        view_fingerprint=mark,
    )


def _comment(database: Database, table: Table, earlier: dict) -> None:
    """The data dictionary, where psql and every other client look for it."""
    for name, column in table.columns.items():
        text = " ".join(filter(None, [column.description, column.unit and f"[{column.unit}]"]))
        if column.model_dump() != earlier.get("columns", {}).get(name):
            target = Identifier(*table.store.split("."), name)
            database.run("COMMENT ON COLUMN {target} IS {text}", target=target, text=text or None)


def _view(table: Table) -> Identifier:
    return relation(f"{table.table}_latest_v")
