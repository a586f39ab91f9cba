"""A release's rows at each stage, a page at a time."""

import io
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import pandas as pd
import pyarrow.parquet as pq
from botocore.exceptions import BotoCoreError, ClientError
from psycopg2.sql import Composable, Identifier
from starlette.exceptions import HTTPException

from shipway.checks.rows import Rows
from shipway.errors import ShipwayError
from shipway.lineage import holdings
from shipway.storage.bucket import s3_client
from shipway.warehouse.database import Database, compose, listed
from shipway.web import inspector
from shipway.web.visit import Visit

HEAD = 20_000
"""Samples and charts read no more of a table than this many rows."""
SAMPLE = 8


@dataclass(frozen=True)
class Page:
    columns: list[str]
    rows: list[dict[str, Any]]
    total: int | None = None
    after: str | None = None
    """Asks for the next page. None on the last."""


def head(rows: Rows) -> Composable:
    return compose("(SELECT * FROM {rows} AS r LIMIT {most})", rows=rows.sql, most=HEAD)


def fetch(database: Database, types: dict[str, str], rows: Composable, order: str) -> Page:
    """`rows` is a subquery with these columns."""
    shown = listed(
        compose("ST_AsEWKT({c})" if kind.startswith("geometry") else "{c}", c=Identifier(name))
        for name, kind in types.items()
    )
    with database.connection.cursor() as cursor:  # named tuples would refuse a column called `class`
        cursor.execute(
            compose("SELECT {shown} FROM {rows} AS r ORDER BY {o}", shown=shown, rows=rows, o=Identifier(order))
        )
        return Page(list(types), [dict(zip(types, row, strict=True)) for row in cursor])


def table_types(rows: Rows) -> dict[str, str]:
    declared: dict[str, str] = {name: column.type for name, column in rows.table.columns.items()}
    return declared | {"source_row": "integer", "row_id": "uuid"}


def sample(rows: Rows) -> Page:
    first = compose("(SELECT * FROM {head} AS r ORDER BY source_row LIMIT {most})", head=head(rows), most=SAMPLE)
    return fetch(rows.database, table_types(rows), first, "source_row")


def page(visit: Visit) -> Page:
    return STAGES[visit.choice("stage", STAGES)](visit, visit.number("limit", 50, 1, 1000))


def _tidy(visit: Visit, limit: int) -> Page:
    source = visit.database.row(holdings.query("sources"), release_id=visit.edition.release_id)
    if not (source and source.tidy_url):
        raise HTTPException(404, "No tidy copy of this release has been loaded into this database.")
    start = visit.number("after", 0, 0, 10**15)
    read = _from_parquet if source.tidy_url.endswith(".parquet") else _from_csv
    try:
        found = read(_Object(source.tidy_url), start, limit + 1)
    except (BotoCoreError, ClientError) as error:
        raise ShipwayError(f"Cannot read {source.tidy_url}: {error}") from None
    return Page(found.columns, found.rows[:limit], found.total, str(start + limit) if found.rows[limit:] else None)


def _from_parquet(file: "_Object", start: int, count: int) -> Page:
    parquet = pq.ParquetFile(file)
    rows: list[dict[str, Any]] = []
    for group in range(parquet.num_row_groups):
        size = parquet.metadata.row_group(group).num_rows
        if start < size and len(rows) < count:
            rows += parquet.read_row_group(group).slice(start, count - len(rows)).to_pylist()
        start = max(0, start - size)
    return Page(parquet.schema_arrow.names, rows, parquet.metadata.num_rows)


def _from_csv(file: "_Object", start: int, count: int) -> Page:
    """A tidy copy that was uploaded by hand, which has to be read from its start."""
    stream = io.BufferedReader(file, 1 << 20)
    frame = pd.read_csv(stream, dtype=str, na_filter=False, skiprows=lambda row: 0 < row <= start, nrows=count)
    return Page(list(frame), frame.to_dict("records"))


def _modelled(visit: Visit, limit: int) -> Page:
    held = visit.table
    return _by_id(visit, table_types(held), held.sql, "row_id", limit, held.count)


def _mapping(visit: Visit, limit: int) -> Page:
    mapped = inspector.mapped(visit)
    return _by_id(visit, mapped.types, mapped.rows, "segment_id", limit, mapped.result.row_count)


def _by_id(visit: Visit, types: dict[str, str], rows: Composable, key: str, limit: int, total: int) -> Page:
    """All the rows of the next `limit` ids."""
    parts = {"rows": rows, "key": Identifier(key)}
    later = compose("{key} > {after}", after=uuid_of(visit, "after"), **parts) if visit.given("after") else True
    following = "SELECT DISTINCT {key} FROM {rows} AS r WHERE {later} ORDER BY 1 LIMIT {most}"
    ids = [row[0] for row in visit.database.run(following, later=later, most=limit + 1, **parts)]
    chosen = compose("(SELECT * FROM {rows} AS r WHERE {key} = ANY({ids}::uuid[]))", ids=ids[:limit], **parts)
    found = fetch(visit.database, types, chosen, key)
    return Page(found.columns, found.rows, total, ids[limit - 1] if ids[limit:] else None)


def uuid_of(visit: Visit, name: str) -> str:
    try:
        return str(UUID(visit.given(name)))
    except ValueError:
        raise HTTPException(400, f"{name} must be a UUID.") from None


class _Object(io.RawIOBase):
    """An object in S3 as a file, of which only the parts that are read are fetched."""

    def __init__(self, url: str) -> None:
        bucket, key = url.removeprefix("s3://").split("/", 1)
        found = s3_client().head_object(Bucket=bucket, Key=key)
        self._address = {"Bucket": bucket, "Key": key, "IfMatch": found["ETag"]}
        self._size, self._position = found["ContentLength"], 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self._position, io.SEEK_END: self._size}[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        end = min(self._position + len(buffer), self._size)
        if end <= self._position:
            return 0
        content = s3_client().get_object(**self._address, Range=f"bytes={self._position}-{end - 1}")["Body"].read()
        buffer[: len(content)] = content
        self._position += len(content)
        return len(content)


STAGES = {"tidy": _tidy, "modelled": _modelled, "mapping": _mapping}
