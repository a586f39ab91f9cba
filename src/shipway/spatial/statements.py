"""This package's SQL files, and the SQL that users write."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg2
from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.spatial import Measure
from shipway.errors import ShipwayError
from shipway.warehouse.database import Database, compose, explain, statement


def query(name: str) -> str:
    return statement(name, "shipway.spatial")


def written(sql: str) -> Composable:
    """In brackets, so that it stays one expression or query, even if it ends in a comment."""
    return SQL(f"(\n{sql.strip().removesuffix(';')}\n)")


@contextmanager
def blamed_on(subject: str, fix: str) -> Iterator[None]:
    try:
        yield
    except psycopg2.DatabaseError as error:
        raise ShipwayError(f"{subject} failed: {explain(error)}\n{fix}") from None


def drop_briefly(database: Database, name: str, statement: Composable) -> None:
    """A waiting DROP holds up every reader behind it, so it gives up after a moment."""
    with blamed_on(f"Replacing {name}", "Drop what depends on it or end the transaction that uses it, and try again."):
        database.run("SET LOCAL lock_timeout = '5s'; {drop}; SET LOCAL lock_timeout TO DEFAULT", drop=statement)


def types_of(database: Database, rows: Composable) -> dict[str, str]:
    """The columns of a bracketed query, without running it."""
    with database.connection.cursor() as cursor:
        cursor.execute(compose("SELECT * FROM {rows} AS described LIMIT 0", rows=rows))
        names, oids = [c.name for c in cursor.description], [c.type_code for c in cursor.description]
    found = database.run("SELECT format_type(unnest({oids}::oid[]), NULL)", oids=oids)
    return {name: kind for name, (kind,) in zip(names, found, strict=True)}


def measured(measure: Measure, types: dict[str, str]) -> Composable:
    """Floating-point values are added in order, so that the result does not depend on the query plan."""
    if measure.expression:
        return written(measure.expression)
    if not measure.of:
        return SQL("count(*)")
    kind = types.get(measure.of[0])
    order = " ORDER BY {c}" * (kind == "double precision" and measure.function in ("sum", "avg"))
    cast = "::bigint" * (kind == "bigint" and measure.function == "sum")
    return compose(f"{measure.function}({{c}}{order}){cast}", c=Identifier(measure.of[0]))


def loaded_releases(database: Database, table_name: str, dataset: str | None = None) -> list[Any]:
    found = database.run(query("loaded_releases"), table_name=table_name)
    return [release for release in found if dataset in (None, release.dataset)]
