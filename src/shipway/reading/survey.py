"""What a file holds, for drafting its declaration and for printing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ColumnType, ReadSettings
from shipway.errors import ShipwayError
from shipway.reading.cells import without
from shipway.reading.faults import listing, quote
from shipway.reading.headers import column_names, find_header, nearest_header
from shipway.reading.inference import Evidence
from shipway.reading.opening import open_table
from shipway.reading.spelling import Speller
from shipway.reading.table import SOURCE_ROW, RawTable

_KEY_WORDS = {"id", "key", "code", "cod", "codice", "codigo", "iso", "year", "anno", "date", "time", "period"}
_KEY_CANDIDATES = 10
_LONGEST_KEY = 4


@dataclass(frozen=True)
class ColumnSurvey:
    header: str
    name: str
    type: ColumnType
    has_blanks: bool
    """Whether any value is NULL, counting the marks in `missing`."""
    missing: list[str]


@dataclass(frozen=True)
class Survey:
    file_name: str
    rows: int
    columns: list[ColumnSurvey]
    notes: list[str]
    """For the user: the rows that were left out, and why a column of mostly numbers is text."""

    def column(self, header: str) -> ColumnSurvey:
        headers = [column.header for column in self.columns]
        if found := find_header(header, headers):
            return self.columns[headers.index(found)]
        raise ShipwayError(
            f"{self.file_name} has no column {quote(header)}. "
            f"The nearest is {quote(nearest_header(header, headers) or headers[0])}.\n"
            f"Use one of {listing(headers, 40)}."
        )


def survey(file: Path, name: str, read: ReadSettings, function_code: str | None = None) -> Survey:
    with open_table(file, name, read, function_code=function_code) as table:
        return survey_table(table, Speller(table, read))


def survey_table(table: RawTable, speller: Speller) -> Survey:
    seen = [Evidence(header) for header in table.headers]
    rows = 0
    for batch in table.batches():
        rows += batch.num_rows
        for evidence in seen:
            evidence.add(batch[evidence.header], batch[SOURCE_ROW], speller)
    # A column of nothing but marks is empty if its neighbours use them. NA and None may be names, though.
    in_use = {mark for evidence in seen if evidence.conclusion() != "text" for mark in evidence.marks}
    columns = []
    for evidence, name in zip(seen, column_names(table.headers), strict=True):
        type = evidence.conclusion()
        only_marks = evidence.type is None and evidence.marks <= in_use - {"NA", "None"}
        marks = sorted(evidence.marks) if type != "text" or only_marks else []
        columns.append(ColumnSurvey(evidence.header, name, type, evidence.has_blanks or bool(marks), marks))
    remarks = [evidence.remark for evidence in seen if evidence.remark]
    return Survey(table.name, rows, columns, [*table.notes, *remarks])


def spelled_batches(table: RawTable, speller: Speller, columns: list[ColumnSurvey]) -> Iterator[pa.RecordBatch]:
    """These columns in canonical spelling, with text just as it is."""
    for batch in table.batches():
        spelled = {}
        for column in columns:
            values = without(batch[column.header], column.missing)
            if column.type != "text":
                values = pc.coalesce(speller.spell(column.header, values, column.type, batch[SOURCE_ROW]), values)
            spelled[column.header] = values
        yield pa.record_batch(spelled)


def suggest_key(file: Path, name: str, read: ReadSettings, function_code: str | None = None) -> list[str]:
    """The headers of a small natural key that is unique in the whole file, or none."""
    with open_table(file, name, read, function_code=function_code) as table:
        speller = Speller(table, read)
        candidates = _key_candidates(survey_table(table, speller).columns)
        if not candidates:
            return []
        sample = pa.Table.from_batches(islice(spelled_batches(table, speller, candidates), 2))
        for size in range(1, _LONGEST_KEY + 1):
            for key in combinations(candidates, size):
                headers = [column.header for column in key]
                if _is_unique(sample.select(headers)) and _is_unique(
                    pa.Table.from_batches(spelled_batches(table, speller, list(key)))
                ):
                    return [header for header in table.headers if header in headers]
    return []


def _key_candidates(columns: list[ColumnSurvey]) -> list[ColumnSurvey]:
    """Codes and periods first. Most integers are measures, so they count only by name or in first place."""

    def is_named(column: ColumnSurvey) -> bool:
        return not _KEY_WORDS.isdisjoint(column.name.split("_")) or column.name.endswith("id")

    plausible = [
        column
        for column in columns
        if not column.has_blanks
        and column.type not in ("numeric", "double", "json", "geometry")
        and (column.type != "integer" or is_named(column) or column is columns[0])
    ]
    return sorted(plausible, key=lambda column: not is_named(column))[:_KEY_CANDIDATES]


def _is_unique(table: pa.Table) -> bool:
    return table.group_by(table.column_names).aggregate([]).num_rows == table.num_rows
