"""Runs a dataset's own reading function."""

import shutil
import sys
import traceback
from pathlib import Path, PurePosixPath
from types import ModuleType
from typing import Any

import pyarrow as pa

from shipway.errors import ShipwayError
from shipway.reading.columnar import read_arrow
from shipway.reading.table import RawTable


def read_with_function(path: Path, name: str, function: str, code: str | None, scratch: Path) -> RawTable:
    """The function gets a copy of the file under the publisher's name, so the original stays as it is."""
    script, _, function_name = function.rpartition(":")
    if code is None or not script:
        raise ShipwayError(
            f"read.function is {function}, whose code is not at hand.\n"
            "Write it as FILE.py:NAME, with the file in the dataset's review folder."
        )
    copy = shutil.copyfile(path, scratch / PurePosixPath(name).name)
    module = sys.modules["shipway_dataset_reader"] = ModuleType("shipway_dataset_reader")
    try:
        exec(compile(code, script, "exec"), module.__dict__)
        if not callable(reader := getattr(module, function_name, None)):
            raise ShipwayError(f"{script} defines no function {function_name}.\nCorrect read.function.")
        return read_arrow(_as_arrow(reader(copy), function), name)
    except ShipwayError:
        raise
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == script]
        place = f"{script}, line {frames[-1].lineno}" if frames else script
        raise ShipwayError(
            f"{place}: {type(error).__name__}: {error}\nCorrect {function}, which was reading {name}."
        ) from None


def _as_arrow(result: Any, function: str) -> pa.Table:
    import pandas as pd

    if isinstance(result, pd.DataFrame):
        frame = result.reset_index() if any(result.index.names) else result
        columns = [_column(values) for _, values in frame.items()]
        return pa.table(columns, names=[str(header) for header in frame.columns])
    if hasattr(result, "__arrow_c_stream__"):
        return pa.table(result)
    raise ShipwayError(f"{function} returned {type(result).__name__}.\nMake it return a DataFrame or an Arrow table.")


def _column(values: Any) -> pa.Array:
    try:
        return pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError):
        # Numbers mixed with text, as pandas reads them from a spreadsheet.
        return pa.array(values.astype("string"), from_pandas=True)
