"""What every format is read into: headers, and batches of text with their place in the file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import pyarrow as pa

from shipway.catalog.recipe import ColumnType

SOURCE_ROW = "_source_row"
MEMBER_STEP = 10**10
"""Where several members of a zip make one table, a source row is member number * this + line."""
BATCH_CELLS = 400_000
TIDIED_BY = b"shipway.tidy"
"""The schema metadata key that marks a table as cleaned and corrected already."""


@dataclass(frozen=True)
class RawTable:
    name: str
    headers: list[str]
    batches: Callable[[], Iterator[pa.RecordBatch]]
    """Starts a pass over the rows: a string column per header, then `SOURCE_ROW`."""
    unit: str = "line"
    types: dict[str, ColumnType] = field(default_factory=dict)
    """The types that the format itself records. Numbers under these headers have a decimal point."""
    point_is_usual: bool = False
    """Whether `1.234` is a fraction in this format unless the file shows otherwise."""
    notes: list[str] = field(default_factory=list)
    """What was left out around the table. Complete after a pass."""

    def place(self, source_row: int) -> str:
        return f"{self.name}, {describe_row(source_row, self.unit)}"


def describe_row(source_row: int, unit: str = "line") -> str:
    """`line 12`, or `member 3, line 12` for a row of a zip that is read as one table."""
    member, row = divmod(source_row, MEMBER_STEP)
    return f"member {member}, {unit} {row}" if member else f"{unit} {row}"


def make_batch(headers: Sequence[str], columns: Iterable[pa.Array], rows: pa.Array) -> pa.RecordBatch:
    return pa.record_batch([*columns, rows], names=[*headers, SOURCE_ROW])


def row_numbers(first: int, count: int) -> pa.Array:
    return pa.arange(first, first + count)
