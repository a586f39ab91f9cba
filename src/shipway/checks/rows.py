"""The rows of one release in one table, whether built and waiting or already stored."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import psycopg2
from psycopg2.sql import Composable, Identifier

from shipway.catalog.declaration import Table
from shipway.checks.results import SAMPLE_ROWS
from shipway.errors import ShipwayError
from shipway.warehouse.database import Database, compose, explain, listed, relation, statement

SAMPLE_CHARACTERS = 120


def query(name: str) -> str:
    return statement(name, "shipway.checks")


@dataclass(frozen=True)
class Rows:
    database: Database
    table: Table
    held_in: str
    release_id: str

    @property
    def sql(self) -> Composable:
        """A subquery, to be given an alias."""
        return compose("(SELECT * FROM {t} WHERE release_id = {id})", t=relation(self.held_in), id=self.release_id)

    def run(self, template: str, **parts: Any) -> list[Any]:
        return self.database.run(template, rows=self.sql, **parts)

    def samples(
        self, condition: Composable, names: Iterable[str], order: Composable | None = None
    ) -> list[dict[str, str | None]]:
        shown = list(dict.fromkeys(["source_row", *self.table.key, *names]))
        found = self.run(
            query("samples"),
            shown=listed(compose("left({c}::text, {n})", c=Identifier(name), n=SAMPLE_CHARACTERS) for name in shown),
            condition=condition,
            ordering=order or compose("checked.source_row, checked.row_id"),
            most=SAMPLE_ROWS,
        )
        return [dict(zip(shown, row.sample, strict=True)) for row in found]


@contextmanager
def read_only(database: Database, subject: str) -> Iterator[None]:
    """Checks hold SQL that users wrote. It may read, and a fault in it is theirs to fix."""
    try:
        with database.transaction():
            database.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL work_mem = '128MB'")
            yield
    except (
        psycopg2.DataError,
        psycopg2.ProgrammingError,
        psycopg2.InternalError,
        psycopg2.NotSupportedError,
    ) as error:
        raise ShipwayError(f"A check of {subject} cannot run: {explain(error)}\nSee its expectations.yaml.") from None
