"""The site's way into the database: a role that can only read, in transactions that can only read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg2
from psycopg2.pool import ThreadedConnectionPool
from psycopg2.sql import Composable, Identifier

from shipway import settings
from shipway.catalog.model import fingerprint
from shipway.errors import ShipwayError
from shipway.warehouse.database import SESSION, Database, compose, explain, relation, statement
from shipway.warehouse.migrate import warehouse

READER_URL = "SHIPWAY_READER_URL"
SCHEMAS = ["shipway", "shipway_review", "modelled", "silver", "datastore"]
KEPT, MOST = 6, 40
"""Connections. The most is the number of Starlette's worker threads."""
BEGIN = (
    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = '5min';"
    "SET LOCAL work_mem = '64MB'; SET LOCAL synchronize_seqscans = off; SET LOCAL ROLE {role};"
)


def query(name: str) -> str:
    return statement(name, "shipway.web")


class Reader:
    def __init__(self) -> None:
        url = os.environ.get(READER_URL)
        self._role = compose("NONE") if url else _prepare_role()
        try:
            self._pool = ThreadedConnectionPool(
                KEPT, MOST, url or settings.targets().database_url, connect_timeout=15, client_encoding="UTF8"
            )
        except psycopg2.ProgrammingError:  # libpq's message would repeat the password
            raise ShipwayError(f"{READER_URL} is not valid. Write postgresql://USER:PASSWORD@HOST/DATABASE.") from None
        with self.reading() as database:
            if table := database.value(query("writable"), schemas=SCHEMAS):
                raise ShipwayError(f"The site's role may change {table}. Set {READER_URL} to one that can only read.")

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """One snapshot, so that a page never mixes two states."""
        connection = self._pool.getconn()
        try:
            connection.autocommit = True
            database = Database(connection)
            with database.transaction():
                database.run(BEGIN + SESSION, role=self._role)
                yield database
        finally:
            self._pool.putconn(connection)


def _prepare_role() -> Composable:
    """It cannot log in, so there is no further password to keep."""
    with warehouse() as database:
        name = f"shipway_reader_{fingerprint([database.connection.info.dbname, database.connection.info.user])[:8]}"
        role = Identifier(name)
        is_member = database.value("SELECT pg_has_role(oid, 'USAGE') FROM pg_roles WHERE rolname = {n}", n=name)
        steps = [] if is_member is not None else [compose("CREATE ROLE {role} NOLOGIN", role=role)]
        steps += [] if is_member else [compose("GRANT {role} TO {user}", role=role, user=_user(database))]
        try:
            with database.transaction():
                for step in steps:
                    database.run("{step}", step=step)
        except psycopg2.errors.InsufficientPrivilege as error:
            raise ShipwayError(
                f"The site needs a read-only role, and this one cannot make it: {explain(error)}\n"
                f"Set {READER_URL} to a reader's URL, or have an administrator run:\n"
                + "\n".join(f"  {database.text(step)};" for step in steps)
            ) from None
        _grant(database, name)
    return role


def _user(database: Database) -> Identifier:
    return Identifier(database.value("SELECT current_user"))


def _grant(database: Database, name: str) -> None:
    """Only what is missing, as a GRANT can collide with a load that is altering the table."""
    role = Identifier(name)
    stored_in = (
        "SELECT split_part(store, '.', 1) FROM shipway.managed_table "
        "UNION SELECT split_part(table_name, '.', 1) FROM shipway.mapping"
    )
    schemas = sorted({*SCHEMAS, *(row[0] for row in database.run(stored_in))})
    closed = "SELECT nspname FROM pg_namespace WHERE nspname = ANY({s}) AND NOT has_schema_privilege({n}, oid, 'USAGE')"
    for (schema,) in database.run(closed, s=schemas, n=name):
        database.run(query("open_schema"), schema_name=Identifier(schema), reader=role)
    for (table,) in database.run(query("unreadable"), schemas=schemas, reader=name):
        database.run("GRANT SELECT ON {table} TO {role}", table=relation(table), role=role)
