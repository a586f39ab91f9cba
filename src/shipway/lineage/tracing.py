"""From one stored row back to its place in the publisher's file."""

from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from uuid import UUID

from shipway.errors import ShipwayError
from shipway.lineage.holdings import query
from shipway.reading.table import describe_row
from shipway.storage.bucket import Bucket
from shipway.warehouse.database import Database, relation

BY_LINE = (".csv", ".tsv", ".txt", ".jsonl")


@dataclass(frozen=True)
class Origin:
    table: str
    row_id: str
    dataset: str
    version: str
    approved: bool
    file: str
    sha256: str
    source_row: int | None
    place: str
    pipeline: str
    load_id: str
    loaded_at: datetime


def trace(database: Database, table: str, row_id: str) -> Origin:
    """`table` may lack `modelled.`, and may be the table's `_latest_v` view."""
    stores = dict(database.run("SELECT table_name, store FROM shipway.managed_table"))
    name = table if "." in table else f"modelled.{table}"
    name = name if name in stores else name.removesuffix("_latest_v")
    if name not in stores:
        known = ", ".join(get_close_matches(name, stores, n=20, cutoff=0)) or "none yet"
        raise ShipwayError(f"No dataset has been loaded into {table}. The tables are: {known}.")
    try:
        row_id = str(UUID(row_id))
    except ValueError:
        raise ShipwayError(f'"{row_id}" is not a row id. Give a UUID from the row_id column of {name}.') from None
    stored = "SELECT release_id, source_row FROM {store} WHERE row_id = {row_id}"
    row = database.row(stored, store=relation(stores[name]), row_id=row_id)
    load = row and database.row(query("origin"), release_id=row.release_id, row_id=row_id)
    if not load:
        raise ShipwayError(f"{name} has no row with the row_id {row_id}.")
    unit = "line" if load.source_key.lower().endswith(BY_LINE) else "row"
    return Origin(
        table=name,
        row_id=row_id,
        dataset=load.dataset,
        version=load.version,
        approved=load.approved,
        file=Bucket(load.bucket).url(load.source_key),
        sha256=load.source_sha256,
        source_row=row.source_row,
        place="no single row" if row.source_row is None else describe_row(row.source_row, unit),
        pipeline=load.pipeline,
        load_id=load.load_id,
        loaded_at=load.finished_at,
    )
