"""Tables made of records, each with its own names: the common end of JSON and XML."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

import pyarrow as pa

from shipway.catalog.recipe import ColumnType
from shipway.errors import ShipwayError
from shipway.reading import json_values, limits
from shipway.reading.cells import clean
from shipway.reading.faults import quote
from shipway.reading.headers import distinct_headers
from shipway.reading.table import BATCH_CELLS, RawTable, make_batch

Record = tuple[int, dict[str, Any]]


def table_from_records(records: Callable[[], Iterable[Record]], name: str, unit: str) -> RawTable:
    """The columns are all the names that any record has. `records` starts a pass over them."""
    kinds: dict[str, set[type]] = {}
    for _, record in records():
        for key, value in record.items():
            kinds.setdefault(key, set()).add(type(value))
        limits.enforce(name, len(kinds), limits.COLUMNS, "columns")
    headers = distinct_headers(kinds)
    types: dict[str, ColumnType] = {}
    for key, header in zip(kinds, headers, strict=True):
        if kinds[key] & {dict, list}:
            types[header] = "json"
        elif Decimal in kinds[key]:
            types[header] = "numeric"

    def column(chunk: list[Record], key: str, header: str) -> pa.Array:
        texts = []
        for number, record in chunk:
            try:
                texts.append(_text(record.get(key), types.get(header) == "json"))
            except ValueError as error:
                raise ShipwayError(
                    f"{name}, {unit} {number}, column {quote(header)}: {error}.\nGet a correct file."
                ) from None
        return clean(pa.array(texts, pa.binary()).view(pa.string()))

    def batches() -> Iterator[pa.RecordBatch]:
        remaining = iter(records())
        while headers and (chunk := list(islice(remaining, BATCH_CELLS // len(headers) + 1))):
            columns = [column(chunk, key, header) for key, header in zip(kinds, headers, strict=True)]
            yield make_batch(headers, columns, pa.array([number for number, _ in chunk], pa.int64()))

    return RawTable(name, headers, batches, unit, types, point_is_usual=True)


def _text(value: Any, as_json: bool) -> bytes | None:
    if value is None:
        return None
    if as_json or isinstance(value, bool | float):
        return json_values.write(value).encode()
    return str(value).encode()
