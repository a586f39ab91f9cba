"""A load's scratch tables in raw_data: bulk COPY into them, and the sweep of those left behind."""

import io
import json
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import astuple, dataclass

import psycopg2.errors
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from psycopg2.sql import Identifier

from shipway.catalog.declaration import Table
from shipway.errors import ShipwayError
from shipway.progress import progress_bar
from shipway.warehouse.database import Database, columns, compose, connect, explain, listed, relation, statement
from shipway.warehouse.encoding import SQL_TYPES, column_types, definitions
from shipway.warehouse.ledger import Load
from shipway.warehouse.tables import require_postgis

PART_ROWS = 100_000
CONNECTIONS = min(4, os.cpu_count() or 1)
EXACT_IN_A_DOUBLE = 2**53

_INFERRED = [
    (pa.types.is_integer, "bigint"),
    (pa.types.is_floating, "double precision"),
    (pa.types.is_decimal, "numeric"),
    (pa.types.is_boolean, "boolean"),
    (pa.types.is_date, "date"),
    (lambda kind: pa.types.is_timestamp(kind) and kind.tz, "timestamp with time zone"),
    (pa.types.is_timestamp, "timestamp without time zone"),
    (pa.types.is_nested, "jsonb"),
]


@dataclass(frozen=True)
class Scratch:
    staging: str
    candidate: str
    unenriched: str
    """Where the rows wait for export_enrich, which makes the staging table, so that it cannot be skipped."""

    @classmethod
    def of(cls, load: Load, table: Table) -> "Scratch":
        position = load.plan.tables.index(table)
        stem, load_hex = f"raw_data.{table.name[:16]}_{position}", load.load_id.replace("-", "")
        return cls(f"{stem}_{load_hex}_staging", f"{stem}_{load_hex}_candidate", f"{stem}e_{load_hex}_staging")


def stage(database: Database, load: Load, table: Table, parts: list[pa.Table]) -> int:
    """Replace the load's staging table with these rows. Each part has a `release_id` column."""
    scratch, declared = Scratch.of(load, table), column_types(table)
    present = {field.name: field.type for part in parts for field in part.schema}
    types = {name: kind for name, kind in declared.items() if (name in present or not parts) and name != "row_id"}
    shipments = load.plan.shipments_into(table)
    as_read = {name: SQL_TYPES[c.type] for s in shipments for name, c in s.recipe.columns.items() if c.type}
    types |= {name: as_read.get(name) or _inferred(kind) for name, kind in present.items() if name not in declared}
    if "geometry" in (*declared.values(), *types.values()):
        require_postgis(database)
    target = (
        scratch.unenriched if any(s.spatial.enrich and s.tables[0] == table for s in shipments) else scratch.staging
    )
    release_ids = [shipment.release_id for shipment in shipments]
    staged = dict.fromkeys(release_ids, 0)
    for part in parts:
        for count in pc.value_counts(part["release_id"]).to_pylist():
            staged[count["values"]] += count["counts"]

    with database.transaction():
        database.run("DROP TABLE IF EXISTS {names}", names=listed(map(relation, astuple(scratch))))
        database.run(
            "CREATE UNLOGGED TABLE {name} ({columns}) WITH (autovacuum_enabled = false)",
            name=relation(target),
            columns=definitions({"release_id": "uuid", **types}),
        )
        if len(release_ids) == 1:
            # Cheaper than sending the same id with every row.
            database.run(
                "ALTER TABLE {name} ALTER release_id SET DEFAULT {id}",
                name=relation(target),
                id=release_ids[0],
            )
            parts = [part.drop_columns("release_id") for part in parts]
        database.run(
            statement("note_staging"),
            load_id=load.load_id,
            table_name=table.table,
            store=table.store,
            candidate=scratch.candidate,
            release_ids=release_ids,
            staged_rows=staged,
        )
    _copy(
        target,
        table,
        [part.slice(i, PART_ROWS) for part in parts for i in range(0, len(part), PART_ROWS)],
        types,
    )
    return sum(staged.values())


def sweep(database: Database) -> None:
    """Close the entries of runs that died, and drop the scratch tables of runs that are over."""
    database.run(statement("abandon_loads"))
    for (name,) in database.run(statement("leftover_tables")):
        with (
            suppress(psycopg2.errors.LockNotAvailable, psycopg2.errors.InsufficientPrivilege),
            database.transaction(),
        ):
            database.run(
                "SET LOCAL lock_timeout = '2s'; DROP TABLE IF EXISTS {name}",
                name=Identifier("raw_data", name),
            )


def copy_rows(database: Database, name: str, rows: pa.Table, types: Mapping[str, str]) -> None:
    """`types` are the SQL types of the table's columns."""
    with database.connection.cursor() as cursor:
        copy = compose("COPY {t} ({c}) FROM STDIN (FORMAT csv)", t=relation(name), c=columns(rows.column_names))
        cursor.copy_expert(copy, _as_csv(rows, types), size=1 << 20)


def _copy(staging: str, table: Table, slices: list[pa.Table], types: dict[str, str]) -> None:
    def send(share: list[pa.Table]) -> None:
        with connect() as database:
            for rows in share:
                try:
                    copy_rows(database, staging, rows, types)
                except psycopg2.DataError as error:
                    column = (error.diag.context or "").partition(", column ")[2].partition(":")[0]
                    raise ShipwayError(
                        f'The transformer gave a value that column "{column}" of {table.table} cannot hold: '
                        f"{explain(error)}\nNothing was published."
                    ) from None
                advance(len(rows))

    shares = [slices[i::CONNECTIONS] for i in range(min(CONNECTIONS, len(slices)))]
    with (
        progress_bar(f"Loading {table.table}", sum(map(len, slices))) as advance,
        ThreadPoolExecutor() as pool,
    ):
        list(pool.map(send, shares))


def _as_csv(rows: pa.Table, types: Mapping[str, str]) -> io.BytesIO:
    """Arrow quotes every string and no NULL, which is how COPY tells empty text from NULL."""
    ready = {name: _for_copy(name, rows[name], types.get(name, "uuid")) for name in rows.column_names}
    buffer = io.BytesIO()
    pyarrow.csv.write_csv(pa.table(ready), buffer, pyarrow.csv.WriteOptions(include_header=False, batch_size=20_000))
    buffer.seek(0)
    return buffer


def _for_copy(name: str, values: pa.ChunkedArray, target: str) -> pa.ChunkedArray | pa.Array:
    """Refuses what PostgreSQL would round or cut without a word."""
    kind = values.type
    if pa.types.is_dictionary(kind):
        return _for_copy(name, values.cast(kind.value_type), target)
    if pa.types.is_nested(kind):
        items = values.to_pylist()
        return pa.array([None if item is None else json.dumps(item, default=str) for item in items], pa.string())
    if pa.types.is_decimal(kind) and kind.scale > 0:
        # Arrow pads every value to the column's scale. Tiny ones come with an exponent, and stay so.
        text = values.cast(pa.string())
        trimmed = pc.ascii_rtrim(pc.ascii_rtrim(text, "0"), ".")
        return pc.if_else(pc.match_substring(text, "E"), pc.if_else(pc.starts_with(text, "0E"), "0", text), trimmed)
    exact = None
    if pa.types.is_floating(kind) and target == "bigint":
        exact = pc.and_(pc.equal(pc.floor(values), values), pc.less(pc.abs(values), float(EXACT_IN_A_DOUBLE)))
        values = values.cast(pa.int64(), safe=False)
    elif pa.types.is_timestamp(kind):
        if bool(kind.tz) != (target == "timestamp with time zone") and target != "text":
            raise ShipwayError(f'Column "{name}" is {target}, but the transformer gave {kind}. Convert it there.')
        exact = pc.equal(pc.floor_temporal(values, unit="day" if target == "date" else "microsecond"), values)
    if exact is not None and pc.all(exact).as_py() is False:
        raise ShipwayError(
            f'The transformer gave {kind} values that column "{name}" ({target}) cannot hold exactly.\n'
            "Round them there, or change the column's type. Nothing was published."
        )
    return values


def _inferred(kind: pa.DataType) -> str:
    return next((name for test, name in _INFERRED if test(kind)), "text")
