"""The rows under a header, without blank rows, repeated headers and the notes under the table."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading.cells import clean, matches
from shipway.reading.faults import Undecided, quote
from shipway.reading.layout import Layout, Row, find_layout, head_size, is_measure
from shipway.reading.table import BATCH_CELLS, SOURCE_ROW, RawTable, make_batch

MOST_NOTES = 200
_NOTE = re.compile(
    r"(sources?|notes?|nota|notas|fonte|fonti|fuentes?|quellen?|anmerkung(en)?|stand|legend[ae]?|n\.?b\.?)"
    r" ?(:|\.?$)|©|copyright |last updated|data from database|\*+ ?\w|# |```|(\(\w\)|\[\w\]|\d\)) ?\w",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"((grand )?tota(l|ls|le|les|al)( general| generale)?|sum|summe|gesamt|insgesamt):?", re.IGNORECASE)


@dataclass(frozen=True)
class Run:
    """Many rows at once, already in columns and all of one width."""

    columns: list[pa.Array]
    numbers: pa.Array


def table_from_rows(
    rows: list[Row], name: str, unit: str, read: ReadSettings, expected: Sequence[str]
) -> tuple[RawTable, Layout]:
    layout = find_layout(rows[: head_size(read)], name, unit, read, expected)
    body = [row for row in rows if row.number >= layout.start]
    return grid_table(lambda: body, layout, name, unit, read), layout


def grid_table(
    pieces: Callable[[], Iterable[Row | Run]], layout: Layout, name: str, unit: str, read: ReadSettings
) -> RawTable:
    """`pieces` starts a pass over what lies under the header. The last rows must come singly."""
    table = RawTable(name, list(layout.headers.values()), lambda: iter(()), unit)
    if layout.titles:
        _note(table, layout.titles, "above the header")

    def batches() -> Iterator[pa.RecordBatch]:
        body = _without_footer(_up_to(pieces(), read.last_row), layout, table, read)
        found = (_batch(run, layout, table) for run in _runs(body, layout, table, read))
        return _with_end_trimmed((batch for batch in found if batch.num_rows), table, read)

    return replace(table, batches=batches)


def _note(table: RawTable, numbers: list[int], what: str) -> None:
    first, last = numbers[0], numbers[-1]
    span = f"{table.unit} {first}" if first == last else f"{table.unit}s {first} to {last}"
    if (note := f"{table.name}: left out {span}, {what}.") not in table.notes:
        table.notes.append(note)


def _up_to(pieces: Iterable[Row | Run], last: int | None) -> Iterator[Row | Run]:
    for piece in pieces:
        if last is None:
            yield piece
        elif isinstance(piece, Row):
            if piece.number > last:
                return
            yield piece
        else:
            count = pc.less_equal(piece.numbers, last).true_count
            yield Run([values[:count] for values in piece.columns], piece.numbers[:count])


def _without_footer(
    pieces: Iterable[Row | Run], layout: Layout, table: RawTable, read: ReadSettings
) -> Iterator[Row | Run]:
    """Rows that read as notes are held back, and are data after all if data follows."""
    held: list[Row] = []
    after_blank = False
    for piece in pieces:
        if isinstance(piece, Row):
            if not "".join(piece.cells).strip():
                after_blank = True
                continue
            is_note = not read.last_row and _reads_as_note(piece, layout, after_blank, bool(held))
            after_blank = False
            if is_note and len(held) < MOST_NOTES:
                held.append(piece)
                continue
        yield from held
        held = []
        yield piece
    if held:
        _note(table, [row.number for row in held], "as notes under the table")


def _reads_as_note(row: Row, layout: Layout, after_blank: bool, after_note: bool) -> bool:
    """A record with only its first value is data, unless it is set apart or worded as a note."""
    width = len(layout.headers)
    is_short = len(row.cells) < layout.width
    if not (after_blank or after_note or is_short) and row.cell(0) and row.cell(1):
        return False
    if not is_short and any(map(is_measure, row.cells[1:])):
        return False
    filled = row.filled
    first = row.cell(filled[0])
    is_sparse = len(filled) * 2 <= width
    if _NOTE.match(first):
        return after_blank or after_note or is_short or (is_sparse and len(filled) == 1)
    if after_note:
        return is_sparse or is_short
    words = len(first.split())
    if len(filled) > 1 or width == 1:
        return after_blank and is_short and words >= 3
    if after_blank:
        return words >= (2 if is_short or width > 2 else 3) or first.endswith(":")
    return words >= (4 if first.endswith(".") else 8)


def _runs(pieces: Iterable[Row | Run], layout: Layout, table: RawTable, read: ReadSettings) -> Iterator[Run]:
    width = layout.width
    rows: list[Row] = []
    for piece in pieces:
        if rows and (isinstance(piece, Run) or len(rows) * width >= BATCH_CELLS):
            yield _transposed(rows)
            rows = []
        if isinstance(piece, Run):
            yield piece
        else:
            rows.append(piece if len(piece.cells) == width else _fitted(piece, width, table, read))
    if rows:
        yield _transposed(rows)


def _fitted(row: Row, width: int, table: RawTable, read: ReadSettings) -> Row:
    if row.filled[-1] >= width:
        raise _unnamed_value(table, row.number, row.filled[-1], row.cell(row.filled[-1]))
    if len(row.cells) < width and read.short_rows == "refuse":
        raise Undecided(
            f"{table.place(row.number)} has only {len(row.cells)} of the header's {width} values, starting "
            f"with {quote(row.cells[0])}. The file may be cut short.",
            "short_rows",
            "pad if the last values are just empty, or set last_row if the table ends above",
        )
    return Row(row.number, (row.cells + [""] * width)[:width])


def _unnamed_value(table: RawTable, number: int, position: int, value: str) -> ShipwayError:
    return ShipwayError(
        f"{table.place(number)} has more values than the header has names: {quote(value)} "
        f"is in column {position + 1}, which has none.\n"
        "A value may hold an unquoted separator. If the header or the table's end was misjudged, "
        "set read.separator, read.header_row or read.last_row."
    )


def _transposed(rows: list[Row]) -> Run:
    columns = zip(*(row.cells for row in rows), strict=True)
    numbers = pa.array([row.number for row in rows], pa.int64())
    return Run([pa.array(values, pa.string()) for values in columns], numbers)


def _batch(run: Run, layout: Layout, table: RawTable) -> pa.RecordBatch:
    columns = [clean(values) for values in run.columns]
    for position, values in enumerate(columns):
        if position not in layout.headers and values.null_count < len(values):
            index = pc.index(values.is_valid(), True).as_py()
            raise _unnamed_value(table, run.numbers[index].as_py(), position, values[index].as_py())
    named = [columns[position] for position in layout.headers]
    batch = make_batch(table.headers, named, run.numbers)
    if len(named) > 1 and pc.equal(named[0], table.headers[0]).true_count:
        same = (pc.equal(batch[header], header).fill_null(False) for header in table.headers)
        batch = batch.filter(pc.invert(reduce(pc.and_, same)))
    if all(values.null_count for values in named):
        batch = batch.filter(reduce(pc.or_, (batch[header].is_valid() for header in table.headers)))
    return batch


def _with_end_trimmed(
    batches: Iterator[pa.RecordBatch], table: RawTable, read: ReadSettings
) -> Iterator[pa.RecordBatch]:
    earlier, last = None, next(batches, None)
    if last is None:
        return
    for batch in batches:
        yield last
        earlier, last = last, batch
    if not read.last_row:
        last = _without_short_notes(last, earlier, table)
    if last.num_rows:
        yield from _without_total(last, earlier, table, read)


def _without_short_notes(last: pa.RecordBatch, earlier: pa.RecordBatch | None, table: RawTable) -> pa.RecordBatch:
    """Last rows with nothing but a few words are notes under a column of codes. Under names, they may be either."""
    first, *others = table.headers
    is_bare = reduce(pc.and_, (last[header].is_null() for header in others), pa.repeat(bool(others), last.num_rows))
    if not is_bare[-1].as_py():
        return last
    is_worded = pc.and_(is_bare, matches(last[first], r".*\p{Ll}.* .+|.+ .*\p{Ll}.*"))
    kept = last.num_rows - len(list(takewhile(bool, reversed(is_worded[-MOST_NOTES:].to_pylist()))))
    above = last[first][:kept] if kept or earlier is None else earlier[first]
    if kept < last.num_rows and len(above):
        numbers = last[SOURCE_ROW][kept:].to_pylist()
        if matches(above, r"[^\p{Ll} ]*\d[^\p{Ll} ]*|\p{Lu}{2,3}").false_count == 0:
            _note(table, numbers, "as notes under the table")
            return last[:kept]
        doubt = f"{table.place(numbers[0])} has only its first value. If it is a note, set read.last_row."
        table.notes.extend({doubt} - set(table.notes))
    return last


def _without_total(
    last: pa.RecordBatch, earlier: pa.RecordBatch | None, table: RawTable, read: ReadSettings
) -> Iterator[pa.RecordBatch]:
    """A last row labelled as a total is in doubt, unless that label is an ordinary value of its column."""
    row = last.slice(last.num_rows - 1).to_pylist()[0]
    header, label = next((header, value) for header, value in row.items() if value is not None)
    times = sum(pc.equal(batch[header], label).true_count for batch in (earlier, last) if batch is not None)
    if read.totals == "keep" or times > 1 or len(table.headers) == 1 or not _TOTAL.fullmatch(label):
        yield last
    elif read.totals == "drop":
        _note(table, [row[SOURCE_ROW]], "as a row of totals")
        yield last.slice(0, last.num_rows - 1)
    else:
        raise Undecided(
            f"{table.place(row[SOURCE_ROW])}: the last row is labelled {quote(label)}, "
            "so it may repeat the rows above as a total.",
            "totals",
            "drop or keep",
        )
