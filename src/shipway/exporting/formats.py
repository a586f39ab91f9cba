"""Writes a table's rows as CSV, Parquet or GeoPackage, in the order of the source file."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from psycopg2.sql import Composable, Identifier

from shipway.catalog.declaration import TableColumn
from shipway.checks.rows import Rows
from shipway.errors import ShipwayError
from shipway.warehouse.database import compose, listed
from shipway.warehouse.encoding import NO_FORMULA

BATCH_ROWS = 50_000
MOST_DIGITS = 38
TEXT, WKT, ISO = "{c}::text", "ST_AsText({c}, 17)", "to_json({c}) #>> ARRAY[]::text[]"
CSV_SPELLINGS = {"text": NO_FORMULA, "geometry": WKT, "timestamp": ISO, "timestamptz": ISO}
ARROW_TYPES = {
    "integer": pa.int64(),
    "double": pa.float64(),
    "boolean": pa.bool_(),
    "date": pa.date32(),
    "timestamp": pa.timestamp("us"),
    "timestamptz": pa.timestamp("us", "UTC"),
}
Typed = tuple[str, pa.DataType]
"""An SQL expression of the column `{c}`, and the type that it gives."""


def exported_columns(rows: Rows) -> dict[str, TableColumn]:
    return {
        **rows.table.columns,
        "row_id": TableColumn(type="uuid", description="The row's id, which `shipway trace` takes"),
        "source_row": TableColumn(type="integer", description="The row's place in the publisher's file"),
    }


def coordinate_systems(rows: Rows) -> dict[str, str | None]:
    """For each geometry column. None where the rows state none."""
    systems = {}
    for name in (name for name, column in rows.table.columns.items() if column.type == "geometry"):
        found = rows.run("SELECT DISTINCT ST_SRID({c}) FROM {rows} AS r WHERE {c} IS NOT NULL", c=Identifier(name))
        if len(found) > 1:
            raise ShipwayError(f'"{name}" of {rows.table.table} mixes coordinate systems. Enrich it with `reproject`.')
        systems[name] = f"EPSG:{found[0][0]}" if found and found[0][0] else None
    return systems


def write_csv(rows: Rows, path: Path) -> None:
    """Every value is quoted, so that a spreadsheet that splits on semicolons cannot start a cell inside one."""
    spellings = {name: CSV_SPELLINGS.get(column.type, TEXT) for name, column in exported_columns(rows).items()}
    copy = compose("COPY ({select}) TO STDOUT (FORMAT csv, HEADER, FORCE_QUOTE *)", select=_select(rows, spellings))
    with path.open("wb") as file, rows.database.connection.cursor() as cursor:
        cursor.copy_expert(copy, file)


def write_parquet(rows: Rows, path: Path) -> None:
    from pyproj import CRS

    systems = coordinate_systems(rows)
    decimals = {name: _exact(rows, name) for name, column in rows.table.columns.items() if column.type == "numeric"}
    batches = _batches(rows, decimals | dict.fromkeys(systems, ("ST_AsBinary({c})", pa.binary())))
    schema = batches.schema
    if systems:
        described: dict[str, dict] = {
            name: {"encoding": "WKB", "geometry_types": [], "crs": crs and CRS(crs).to_json_dict()}
            for name, crs in systems.items()
        }
        geo = {"version": "1.1.0", "primary_column": next(iter(systems)), "columns": described}
        schema = schema.with_metadata({"geo": json.dumps(geo)})
    with pq.ParquetWriter(path, schema, compression="zstd") as writer:
        for batch in batches:
            writer.write_batch(batch)


def write_geopackage(rows: Rows, path: Path) -> None:
    """A layer has one geometry, so further ones are text."""
    import pyogrio

    systems = coordinate_systems(rows)
    types: dict[str, Typed] = dict.fromkeys(systems, (WKT, pa.string()))
    types |= {name: ("{c}::float8", pa.float64()) for name, c in rows.table.columns.items() if c.type == "numeric"}
    spatial = {}
    if name := next(iter(systems), None):
        types[name] = ("ST_AsBinary({c})", pa.binary())
        spatial = {"geometry_name": name, "geometry_type": "Unknown", "crs": systems[name]}
    options = {"FID": "_fid", "GEOMETRY_NAME": name or "_geometry"}
    pyogrio.write_arrow(_batches(rows, types), path, rows.table.name, "GPKG", layer_options=options, **spatial)


def _exact(rows: Rows, name: str) -> Typed:
    """A decimal type that holds every value, or else text."""
    whole, scale, special = rows.run(
        "SELECT max(length(trunc(abs({c}))::text)) AS whole, max(scale({c})), bool_or(scale({c}) IS NULL) "
        "FROM {rows} AS r WHERE {c} IS NOT NULL",
        c=Identifier(name),
    )[0]
    if special or (whole or 0) + (scale or 0) > MOST_DIGITS:
        return TEXT, pa.string()
    return "{c}", pa.decimal128(MOST_DIGITS, scale or 0)


def _select(rows: Rows, spellings: dict[str, str]) -> Composable:
    values = listed(compose(f"{spelling} AS {{c}}", c=Identifier(name)) for name, spelling in spellings.items())
    return compose("SELECT {values} FROM {rows} AS r ORDER BY r.source_row, r.row_id", values=values, rows=rows.sql)


def _batches(rows: Rows, special: dict[str, Typed]) -> pa.RecordBatchReader:
    types: dict[str, Typed] = {
        name: ("{c}", ARROW_TYPES[column.type]) if column.type in ARROW_TYPES else (TEXT, pa.string())
        for name, column in exported_columns(rows).items()
    } | special
    schema = pa.schema((name, kind) for name, (_, kind) in types.items())

    def fetch() -> Iterator[pa.RecordBatch]:
        select = _select(rows, {name: spelling for name, (spelling, _) in types.items()})
        with rows.database.connection.cursor() as cursor:
            cursor.execute(compose("DECLARE exported NO SCROLL CURSOR FOR {select}", select=select))
            while True:
                cursor.execute(compose("FETCH {count} FROM exported", count=BATCH_ROWS))
                if not cursor.rowcount:
                    break
                yield pa.record_batch(list(zip(*cursor.fetchall(), strict=True)), schema=schema)
            cursor.execute("CLOSE exported")

    return pa.RecordBatchReader.from_batches(schema, fetch())


@dataclass(frozen=True)
class Format:
    mediatype: str
    write: Callable[[Rows, Path], None]


FORMATS = {
    "csv": Format("text/csv", write_csv),
    "parquet": Format("application/vnd.apache.parquet", write_parquet),
    "gpkg": Format("application/geopackage+sqlite3", write_geopackage),
}
