"""A team's own table, which gets copies of approved releases and is never altered."""

from dataclasses import dataclass
from typing import Any

import psycopg2
from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.declaration import Table
from shipway.catalog.recipe import ColumnType
from shipway.errors import ShipwayError
from shipway.warehouse.database import Database, columns, compose, explain, listed, relation, statement

TYPES: dict[str, ColumnType] = {
    "int2": "integer",
    "int4": "integer",
    "int8": "integer",
    "numeric": "numeric",
    "float4": "numeric",
    "float8": "double",
    "bool": "boolean",
    "date": "date",
    "timestamp": "timestamp",
    "timestamptz": "timestamptz",
    "json": "json",
    "jsonb": "json",
    "geometry": "geometry",
}
"""Any other type, such as an enum or a uuid, is loaded as text and cast on the way in."""


@dataclass(frozen=True)
class Definition:
    columns: list[Any]
    constraints: list[Any]


def describe(database: Database, table_name: str) -> Definition | None:
    found = database.run(statement("existing_columns"), table_name=table_name)
    return Definition(found, database.run(statement("existing_constraints"), table_name=table_name)) if found else None


def as_their_type(name: str, kind: str, of: str | None = None) -> Composable:
    return compose("{column}::{kind}", column=Identifier(of, name) if of else Identifier(name), kind=SQL(kind))


def synchronise(database: Database, release_id: str, *, wanted: bool) -> None:
    """Put the release in the team's tables, or take it out. Rows that are already right are not touched."""
    found = database.run(statement("existing_tables_of"), release_id=release_id)
    tables = [Table.model_validate(row.declaration["table"]) for row in found]
    steps = [("existing_delete", table) for table in reversed(tables)]
    steps += [("existing_insert", table) for table in tables if wanted]
    for step, table in steps:
        theirs = database.column_types(table.table)
        mapping = {name: name for name in table.columns}
        mapping |= {table.row_id_column: "row_id"} if table.row_id_column else {}
        try:
            database.run(
                statement(step),
                target=relation(table.table),
                store=relation(table.store),
                release_id=release_id,
                wanted=wanted,
                names=columns(mapping),
                their_values=columns(mapping, of="theirs"),
                our_values=listed(as_their_type(ours, theirs[name], of="ours") for name, ours in mapping.items()),
            )
        except (psycopg2.IntegrityError, psycopg2.DataError) as error:
            action = "take the release's rows" if wanted else "give up the release's rows"
            raise ShipwayError(
                f"{table.table} cannot {action}: {explain(error)}\nWhat is served has not changed."
            ) from None
