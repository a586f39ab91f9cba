"""Tables that come with types: Parquet, and what a dataset's own function returns."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ColumnType
from shipway.errors import ShipwayError
from shipway.reading import json_values
from shipway.reading.cells import clean
from shipway.reading.headers import distinct_headers
from shipway.reading.table import BATCH_CELLS, RawTable, make_batch, row_numbers


def read_parquet(path: Path, name: str) -> RawTable:
    import pyarrow.parquet as pq

    def batches() -> Iterator[pa.RecordBatch]:
        with pq.ParquetFile(path, pre_buffer=False) as file:
            yield from file.iter_batches(BATCH_CELLS // max(len(file.schema_arrow), 1) + 1)

    try:
        return _typed_table(name, pq.read_schema(path), batches)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise unreadable(name, error) from None


def is_geoparquet(path: Path, name: str) -> bool:
    import pyarrow.parquet as pq

    try:
        return b"geo" in (pq.read_schema(path).metadata or {})
    except (pa.ArrowException, OSError, ValueError) as error:
        raise unreadable(name, error) from None


def read_arrow(table: pa.Table, name: str) -> RawTable:
    return _typed_table(name, table.schema, lambda: table.to_batches(65_536))


def _typed_table(name: str, schema: pa.Schema, source: Callable[[], Iterable[pa.RecordBatch]]) -> RawTable:
    # Pandas saves an unnamed index under this name. It is no part of the data.
    kept = [index for index, field in enumerate(schema) if not field.name.startswith("__index_level_")]
    headers = distinct_headers(schema.names[index] for index in kept)

    def batches() -> Iterator[pa.RecordBatch]:
        first = 1
        try:
            for batch in source():
                columns = [clean(as_text(batch.column(index))) for index in kept]
                yield make_batch(headers, columns, row_numbers(first, batch.num_rows))
                first += batch.num_rows
        except (pa.ArrowException, OSError, ValueError) as error:
            raise unreadable(name, error) from None

    types = {header: _column_type(schema.types[index]) for header, index in zip(headers, kept, strict=True)}
    return RawTable(name, headers, batches, "record", types, point_is_usual=True)


def unreadable(name: str, error: Exception) -> ShipwayError:
    return ShipwayError(f"{name} cannot be read: {error}\nIt may be cut short or damaged: get it again.")


def _column_type(type: pa.DataType) -> ColumnType:
    if pa.types.is_dictionary(type):
        return _column_type(type.value_type)
    if pa.types.is_timestamp(type):
        return "timestamptz" if type.tz else "timestamp"
    kinds: list[tuple[bool, ColumnType]] = [
        (pa.types.is_decimal(type) or type == pa.uint64(), "numeric"),
        (pa.types.is_integer(type), "integer"),
        (pa.types.is_floating(type), "double"),
        (pa.types.is_boolean(type), "boolean"),
        (pa.types.is_date(type), "date"),
        (pa.types.is_nested(type), "json"),
    ]
    return next((kind for applies, kind in kinds if applies), "text")


def as_text(values: pa.Array) -> pa.Array:
    """Any Arrow column as text that loses nothing. Nested values become JSON, and bytes hexadecimal."""
    type = values.type
    if pa.types.is_dictionary(type):
        return as_text(values.dictionary_decode())
    if pa.types.is_nested(type):
        items = values.to_pylist(maps_as_pydicts="strict")
        return pa.array([None if item is None else json_values.write(item) for item in items], pa.string())
    if pa.types.is_timestamp(type):
        moments = values.cast(pa.timestamp(type.unit, "UTC" if type.tz else None)).cast(pa.string())
        return pc.replace_substring_regex(moments, r"(?:(\.\d*[1-9])0*|\.0+)(Z?)$", r"\1\2")
    if "binary" in str(type):
        return pa.array([item and item.hex() for item in values.to_pylist()], pa.string())
    if isinstance(type, pa.BaseExtensionType) or pa.types.is_duration(type):
        return pa.array([None if item is None else str(item) for item in values.to_pylist()], pa.string())
    return values.cast(pa.string())
