"""SQL for row ids and row digests. Both are stored, so these encodings must never change."""

from collections.abc import Mapping

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.declaration import Table
from shipway.catalog.recipe import ColumnType
from shipway.warehouse.database import compose, listed

SQL_TYPES: dict[ColumnType, str] = {
    "text": "text",
    "integer": "bigint",
    "numeric": "numeric",
    "double": "double precision",
    "boolean": "boolean",
    "date": "date",
    "timestamp": "timestamp without time zone",
    "timestamptz": "timestamp with time zone",
    "json": "jsonb",
    "uuid": "uuid",
    "geometry": "geometry",
}

# One spelling for each value, whatever the session's settings. Text carries its length, so that no
# value can run into the next.
_EPOCH = "trim_scale(extract(epoch FROM {c}))::text"
_SPELLINGS: dict[ColumnType, str] = {
    "text": "length({c})::text || ':' || {c}",
    "integer": "{c}::text",
    "numeric": "trim_scale({c})::text",
    "double": "encode(float8send({c} + 0), 'hex')",
    "boolean": "{c}::text",
    "date": "({c} - DATE '1970-01-01')::text",
    "timestamp": _EPOCH,
    "timestamptz": _EPOCH,
    "json": "length({c}::text)::text || ':' || {c}::text",
    "uuid": "{c}::text",
    "geometry": "encode(ST_AsEWKB({c}, 'NDR'), 'hex')",
}

# A leading apostrophe is escaped too, so that removing one always gives the value back.
NO_FORMULA = r"CASE WHEN {c} ~ '^([''\t\r\n]|\s*[-=+@\uFF0D\uFF1D\uFF0B\uFF20])' THEN '''' || {c} ELSE {c} END"
"""Text for a CSV, such that a spreadsheet will not run it."""


def column_types(table: Table) -> dict[str, str]:
    declared = {name: SQL_TYPES[column.type] for name, column in table.columns.items()}
    return {"release_id": "uuid", "row_id": "uuid", "source_row": "bigint", **declared}


def definitions(types: Mapping[str, str]) -> Composable:
    return listed(compose("{name} {type}", name=Identifier(name), type=SQL(t)) for name, t in types.items())


def row_id(table: Table) -> Composable:
    """The MD5 of the release id, then `|` and the spelling of each key value. NULL is spelt as nothing."""
    parts = [compose("'|', {value}", value=_spelling(name, kind)) for name, kind in table.identity.items()]
    return compose("md5({text})::uuid", text=_concatenated([SQL("release_id"), *parts]))


def row_hash(table: Table) -> Composable:
    """64 bits of MD5 over the id and each value that is not NULL, by name, so a column added later is not seen."""
    values = [
        compose("{label} || {value}", label=f"|{name}=", value=_spelling(name, table.columns[name].type))
        for name in sorted(table.columns)
    ]
    return compose("('x' || md5({text}))::bit(64)::bigint", text=_concatenated([SQL("row_id"), *values]))


def _spelling(name: str, kind: ColumnType) -> Composable:
    return compose(f"({_SPELLINGS[kind]})", c=Identifier(name))


def _concatenated(parts: list[Composable]) -> Composable:
    """PostgreSQL's functions take at most 100 arguments."""
    calls = [compose("concat({parts})", parts=listed(parts[i : i + 40])) for i in range(0, len(parts), 40)]
    return SQL(" || ").join(calls)
