"""Sends rows that were worked out in Python to PostgreSQL."""

import io
from collections.abc import Iterable, Sequence
from typing import Any

from shipway.warehouse.database import Database, columns, compose, relation


def copy(database: Database, table: str, names: Iterable[str], rows: Iterable[Sequence[Any]]) -> None:
    lines = "".join(",".join(map(_quoted, row)) + "\n" for row in rows)
    command = compose("COPY {t} ({c}) FROM STDIN (FORMAT csv)", t=relation(table), c=columns(names))
    with database.connection.cursor() as cursor:
        cursor.copy_expert(command, io.StringIO(lines))


def make_equal(database: Database, table: str, names: Sequence[str], rows: Iterable[tuple[Any, ...]]) -> None:
    """Delete and insert only what differs. The caller keeps other writers out."""
    wanted = dict.fromkeys(rows)
    found = database.run("SELECT ctid::text, {c} FROM {t}", c=columns(names), t=relation(table))
    present = {row[1:]: row[0] for row in found}
    stale = [place for row, place in present.items() if row not in wanted]
    fresh = [row for row in wanted if row not in present]
    database.run("DELETE FROM {t} WHERE ctid = ANY({stale}::tid[])", t=relation(table), stale=stale)
    copy(database, table, names, fresh)


def _quoted(value: Any) -> str:
    """COPY tells NULL from empty text by the quotes, which the csv module cannot leave out for None alone."""
    return "" if value is None else '"' + str(value).replace('"', '""') + '"'
