"""The DataFrames that pass between blocks, and the marks that tie their rows to a load."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from mage_ai.data_preparation.storage.local_storage import LocalStorage

from shipway.errors import ShipwayError
from shipway.warehouse.ledger import Load, find_load

LOAD = "_load_id"
"""Names the ledger entry, which holds the plan and the checksums of these very rows."""
SOURCE = "_release_id"
TABLE = "_table"
TIDIED = "_tidied_by"
"""Stands in for the Parquet metadata, which pandas drops, that says the corrections have been made."""

_held: dict[str, pa.Table] = {}


def to_frame(rows: pa.Table) -> pd.DataFrame:
    return rows.to_pandas(types_mapper=lambda kind: None if pa.types.is_dictionary(kind) else pd.ArrowDtype(kind))


def to_arrow(frame: pd.DataFrame) -> pa.Table:
    try:
        return pa.Table.from_pandas(frame, preserve_index=False)
    except (pa.ArrowException, ValueError) as error:
        raise ShipwayError(f"The transformer's rows cannot be staged: {error}\nGive each column one type.") from None


def marked(rows: pa.Table, **marks: str) -> pa.Table:
    """Add constant columns, at a byte a row."""
    zeros = pa.array(np.zeros(len(rows), np.int8))
    for name, value in marks.items():
        rows = rows.append_column(name, pa.DictionaryArray.from_arrays(zeros, [value]))
    return rows


def load_of(*frames: pd.DataFrame) -> Load:
    if any(not isinstance(frame, pd.DataFrame) or LOAD not in frame for frame in frames):
        raise ShipwayError(
            f"A block's input has no {LOAD} column. Keep {LOAD}, release_id and source_row on every row."
        )
    ids = {load_id for frame in frames for load_id in frame[LOAD].unique()}
    if not ids:
        raise ShipwayError("No rows are left, and an empty release is never published.")
    if len(ids) > 1 or pd.isna(next(iter(ids))):
        raise ShipwayError("These rows come from different runs. Run every loader and transformer again.")
    return find_load(ids.pop())


def _read_parquet(_storage: LocalStorage, file_path: str, **_options: Any) -> pd.DataFrame:
    def keep(kind: pa.DataType) -> pd.ArrowDtype | None:
        is_text = pa.types.is_string(kind) or pa.types.is_large_string(kind)
        return pd.ArrowDtype(kind) if is_text or pa.types.is_decimal(kind) or pa.types.is_nested(kind) else None

    held = _held.get(file_path)
    return (pq.ParquetFile(file_path).read() if held is None else held).to_pandas(types_mapper=keep)


@contextmanager
def passed_in_memory() -> Iterator[None]:
    """For a run whose block outputs nobody will open afterwards: they skip Parquet, and keep the same types."""
    write_parquet = LocalStorage.write_parquet

    def hold(storage: LocalStorage, frame: pd.DataFrame, file_path: str) -> None:
        _held[file_path] = pa.Table.from_pandas(frame)
        Path(file_path).touch()

    LocalStorage.write_parquet = hold
    try:
        yield
    finally:
        LocalStorage.write_parquet = write_parquet
        _held.clear()


# Mage's own reader turns decimals into a Python object each, and answers a list column with an empty frame.
LocalStorage.read_parquet = _read_parquet
