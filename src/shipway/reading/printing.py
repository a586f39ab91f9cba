"""A file's table as tidy CSV."""

from pathlib import Path
from typing import BinaryIO

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ReadSettings
from shipway.reading.cells import matches, text_bytes
from shipway.reading.opening import open_table
from shipway.reading.spelling import Speller
from shipway.reading.survey import Survey, spelled_batches, survey_table


def print_table(file: Path, name: str, read: ReadSettings, out: BinaryIO) -> Survey:
    """The whole file is surveyed first, so one that is refused prints nothing."""
    with open_table(file, name, read) as table:
        speller = Speller(table, read)
        found = survey_table(table, speller)
        out.write(_lines([pa.array([header]) for header in table.headers]))
        for batch in spelled_batches(table, speller, found.columns):
            out.write(_lines(batch.columns))
    return found


def _lines(columns: list[pa.Array]) -> bytes:
    # Arrow's own writer quotes all text or none.
    fields = [_quoted(values).fill_null('""' if len(columns) == 1 else "") for values in columns]
    return text_bytes(pc.binary_join_element_wise(pc.binary_join_element_wise(*fields, ","), "", "\n"))


def _quoted(values: pa.Array) -> pa.Array:
    data = text_bytes(values)
    if not any(special in data for special in b'",\n\r'):
        return values
    enclosed = pc.binary_join_element_wise('"', pc.replace_substring(values, '"', '""'), '"', "")
    return pc.if_else(matches(values, '(?s).*[",\n\r].*'), enclosed, values)
