"""Connections to PostgreSQL, and the one way that SQL is put together."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import psycopg2
from psycopg2.extensions import TRANSACTION_STATUS_IDLE, parse_dsn
from psycopg2.extras import NamedTupleCursor
from psycopg2.sql import SQL, Composable, Identifier, Literal

from shipway import settings
from shipway.errors import ShipwayError

SESSION = "SET timezone = 'UTC'; SET datestyle = 'ISO'; SET extra_float_digits = 1; SET jit = off"
LIBPQ_NAMES = {
    "dbname": "PGDATABASE",
    "application_name": "PGAPPNAME",
    "connect_timeout": "PGCONNECT_TIMEOUT",
}


@cache
def statement(name: str, package: str = "shipway.warehouse") -> str:
    return (files(package) / "sql" / f"{name}.sql").read_text()


def compose(template: str, **parts: Any) -> Composable:
    """Fill each `{part}`. Anything that is not already SQL is quoted as a value, a dict as JSON."""

    def quoted(part: Any) -> Composable:
        if isinstance(part, Composable):
            return part
        return Literal(json.dumps(part) if isinstance(part, dict) else part)

    return SQL(template).format(**{name: quoted(part) for name, part in parts.items()})


def relation(name: str) -> Identifier:
    return Identifier(*name.split("."))


def listed(parts: Iterable[Composable]) -> Composable:
    return SQL(", ").join(parts)


def columns(names: Iterable[str], of: str | None = None) -> Composable:
    return listed(Identifier(of, name) if of else Identifier(name) for name in names)


def explain(error: psycopg2.Error) -> str:
    """PostgreSQL's own words, without the statement around them."""
    parts = (error.diag.message_primary, error.diag.message_detail, error.diag.message_hint)
    return "\n".join(filter(None, parts)) or str(error).strip()


@dataclass(frozen=True)
class Database:
    """Each statement commits by itself, except inside `transaction()`."""

    connection: Any

    def run(self, template: str, **parts: Any) -> list[Any]:
        with self.connection.cursor(cursor_factory=NamedTupleCursor) as cursor:
            cursor.execute(compose(template, **parts))
            return cursor.fetchall() if cursor.description else []

    def row(self, template: str, **parts: Any) -> Any:
        return next(iter(self.run(template, **parts)), None)

    def value(self, template: str, **parts: Any) -> Any:
        row = self.row(template, **parts)
        return row and row[0]

    def text(self, sql: Composable) -> str:
        return sql.as_string(self.connection)

    def exists(self, name: str) -> bool:
        return self.value("SELECT to_regclass({name}) IS NOT NULL", name=self.text(relation(name)))

    def column_types(self, name: str) -> dict[str, str]:
        """In the table's order, and empty where there is no such table."""
        return dict(self.run(statement("column_types"), table_name=self.text(relation(name))))

    def count(self, name: str) -> int:
        return self.value("SELECT count(*) FROM {table}", table=relation(name))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Inside another transaction, this joins it."""
        if self.connection.info.transaction_status != TRANSACTION_STATUS_IDLE:
            yield
            return
        self.run("BEGIN")
        try:
            yield
        except BaseException:
            with suppress(psycopg2.Error):
                self.run("ROLLBACK")
            raise
        self.run("COMMIT")

    def lock(self, name: str) -> None:
        """Held until the transaction ends."""
        self.run("SELECT pg_advisory_xact_lock(hashtextextended({name}, 0))", name=f"shipway:{name}")


def open_database() -> Database:
    try:
        connection = psycopg2.connect(
            **{"connect_timeout": 15, **_parameters(), "client_encoding": "UTF8"},
            fallback_application_name="shipway",
        )
    except psycopg2.OperationalError as error:
        raise ShipwayError(f"Cannot connect to PostgreSQL: {explain(error)}\nCheck SHIPWAY_DATABASE_URL.") from None
    connection.autocommit = True
    database = Database(connection)
    database.run(SESSION)
    return database


@contextmanager
def connect() -> Iterator[Database]:
    database = open_database()
    try:
        yield database
    finally:
        database.connection.close()


def libpq_variables() -> dict[str, str]:
    """SHIPWAY_DATABASE_URL as the PG* variables that psql and Mage's SQL blocks read."""
    return {LIBPQ_NAMES.get(key, f"PG{key.replace('_', '').upper()}"): value for key, value in _parameters().items()}


def point_sql_blocks_here() -> None:
    os.environ.update(libpq_variables(), PGCLIENTENCODING="UTF8")


def _parameters() -> dict[str, Any]:
    try:
        return parse_dsn(settings.targets().database_url)
    except psycopg2.ProgrammingError:
        # libpq's message would repeat the password.
        raise ShipwayError(
            "SHIPWAY_DATABASE_URL is not valid. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
            "with any special characters of the password percent-encoded."
        ) from None
