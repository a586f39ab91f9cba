"""Settings that are each valid, and do not fit the tables that they are about."""

import re
from collections.abc import Iterator

from shipway.catalog.declaration import PROVENANCE, Declaration, Table
from shipway.catalog.documents import Document
from shipway.catalog.expectations import Expectations
from shipway.catalog.problems import Problem, nearest


def feed_problems(declared: Document[Declaration], tables: list[Table]) -> Iterator[Problem]:
    rolling = declared.value.rolling
    if declared.value.file_only and tables:
        yield declared.problem(["file_only"], "a file-only dataset has no table. Remove one of the two.")
    if rolling and tables and rolling.mode == "accumulate" and not tables[0].key:
        yield declared.problem(["rolling"], "rows accumulate by key. Give a key, or set `mode: replace`.")
    if rolling and tables and rolling.retention:
        column = tables[0].columns.get(rolling.retention.column)
        if not (column and column.type in ("date", "timestamp", "timestamptz")):
            yield declared.problem(["rolling", "retention"], "retention needs a date or timestamp column of the table.")


def misplaced_checks(documents: list[Document[Expectations]], tables: list[Table]) -> Iterator[Problem]:
    """Checks on a table or column that is not there would otherwise never run."""
    unclaimed = {table.table: table for table in tables}
    for document in documents:
        name = document.value.table
        if (table := unclaimed.pop(name, None)) is None:
            known = ", ".join(table.table for table in tables)
            yield document.problem(["table"], f"expected one document for each of {known}, not {name} here.")
            continue
        for column, bounds in document.value.invariants.ranges.items():
            is_text = column in table.columns and table.columns[column].type == "text"
            if is_text and any(
                re.fullmatch(r"-?([1-9]\d*|0)(\.\d+)?", str(bound)) for bound in (bounds.min, bounds.max)
            ):
                message = f'"{column}" is text, which a range would compare alphabetically. Give it a numeric type.'
                yield document.problem(["invariants", "ranges", column], message)
        expected = document.value
        jumps = [jump.column for jump in expected.plausibility.jumps]
        summed = {("profile", "numeric"): expected.profile.numeric, ("plausibility", "jumps"): jumps}
        for where, names in (summed | {("plausibility", "drift"): list(expected.plausibility.drift.sums)}).items():
            for column in names:
                if column in table.columns and table.columns[column].type not in ("integer", "numeric", "double"):
                    yield document.problem(where, f'"{column}" is not a number. Take it out of {".".join(where)}.')
        for place, column in document.value.named_columns():
            if column not in table.columns and column not in PROVENANCE:
                yield document.problem(place, f'{name} has no column "{column}".{nearest(column, table.columns)}')
