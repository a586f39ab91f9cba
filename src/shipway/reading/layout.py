"""Finds the header among the first rows of a grid, under any titles and over any number of rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import dates, limits, numbers
from shipway.reading.faults import Undecided, listing
from shipway.reading.headers import distinct_headers, header_key
from shipway.reading.spelling import MISSING_MARKS

HEAD_ROWS = 300
_NUMBER = re.compile(numbers.ANY_NUMBER)
_YEAR = re.compile(r"(1[5-9]|2[01])\d\d")
_MONTH = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])")
_FLAGGED = re.compile(r"[<>~] ?\d[\d.,]*|-?\d[\d.,]* ?(\*+|[a-z]|\(\w\))")
_UNIT = re.compile(r"\(.*\)|\[.*\]")
_RULE = re.compile(r"[-=_+]+")


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[int]:
        return [position for position, cell in enumerate(self.cells) if cell.strip()]

    def cell(self, position: int) -> str:
        return self.cells[position].strip() if position < len(self.cells) else ""


@dataclass(frozen=True)
class Layout:
    headers: dict[int, str]
    """By position. A column with neither a name nor values is left out."""
    start: int
    """The number of the first row that may hold data."""
    titles: list[int]
    """The numbers of the rows that are left out above the header."""

    @property
    def width(self) -> int:
        return max(self.headers) + 1


def head_size(read: ReadSettings) -> int:
    return HEAD_ROWS + max(read.header_row or 0, read.first_row or 0)


def find_layout(head: list[Row], name: str, unit: str, read: ReadSettings, expected: Sequence[str] = ()) -> Layout:
    """`expected` are headers that the table is declared to have. They outweigh its looks."""
    rows = [row for row in head if row.filled and row.number <= (read.last_row or row.number)]
    if not rows:
        raise ShipwayError(f"{name} is empty.\nGet the complete file.")
    limits.enforce(name, max(row.filled[-1] + 1 for row in rows), limits.COLUMNS, "columns")
    if read.header_row == 0:
        data = [row for row in rows if row.number >= (read.first_row or 1)] or rows
        names = distinct_headers([""] * len(data[0].cells))
        return Layout(dict(enumerate(names)), read.first_row or 1, [])
    if read.header_row:
        block = [row for row in rows if row.number >= read.header_row][: read.header_rows]
        if not block or block[0].number != read.header_row:
            raise Undecided(f"{name} has no header in {unit} {read.header_row}.", "header_row", f"its {unit}")
        return _layout(rows, block, _joined(block), read)

    keys = {header_key(header) for header in expected}
    best = max(rows, key=lambda row: _known(row.cells, keys)) if keys else rows[0]
    declared = _layout(rows, [best], best.cells, read)
    try:
        guessed = _guess(rows, name, unit, read)
    except Undecided:
        if not _known(best.cells, keys):
            raise
        return declared
    return guessed if _known(list(guessed.headers.values()), keys) >= _known(best.cells, keys) else declared


def _known(cells: list[str], keys: set[str]) -> int:
    return len(keys.intersection(map(header_key, cells)))


def _guess(rows: list[Row], name: str, unit: str, read: ReadSettings) -> Layout:
    index = _first_of_table(rows)
    top, below = rows[index], rows[index + 1 :]
    if _holds_data(top):
        raise Undecided(
            f"{name}, {unit} {top.number}: {listing(top.cells, 4)} looks like data, not like a header.",
            "header_row",
            f"the {unit} of the header, or to 0 if there is none",
        )
    block = [top]
    above = rows[index - 1] if index else None
    if above and _is_grouping(above) and not _names_all(top, above):
        block.insert(0, above)
    while below and len(block) < read.header_rows:
        block.append(below.pop(0))
    while len(below) > 1 and not read.first_row and (labels := _labels_over_numbers(below[0], below[1:30])):
        gaps = _gaps(_joined(block), below[0])
        is_grouped = max(gaps, default=0) > 0 and (len(labels) > 1 or _leaves_unnamed(block[-1], below[0]))
        if is_grouped or _repeats(block[-1], below[0]):
            block.append(below.pop(0))
        elif gaps or _UNIT.fullmatch(labels[0]) or sum(not label.isdecimal() for label in labels) > 1:
            raise Undecided(
                f"{name}, {unit} {below[0].number}: {listing(labels, 4)} may be units, a second header row or data.",
                "first_row",
                f"the first {unit} of data, and header_row or header_rows if this {unit} holds names",
            )
        else:
            break
    if len(block) == 1 and len(below) > 1 and not read.first_row and _leaves_unnamed(top, below[0]):
        raise Undecided(
            f"{name}, {unit} {top.number}: {listing(top.cells, 4)} leaves columns without a name, "
            f"so the header may be in the next {unit}.",
            "header_row",
            f"the {unit} of the header, and header_rows if it has several",
        )
    alone = read.header_rows == 1 and all(_names_all(block[-1], upper) for upper in block[:-1])
    if alone:
        return _layout(rows, block[-1:], block[-1].cells, read)
    return _layout(rows, block, _joined(block), read)


def _first_of_table(rows: list[Row]) -> int:
    """The index of the first row that is not a title."""
    width = sorted(len(row.filled) for row in rows)[len(rows) * 9 // 10]
    for index, row in enumerate(rows):
        if not _is_title(row, rows[index + 1 : index + 60], width):
            # If what follows the titles is data, the last of them was a header with too few names.
            return max(index - 1, 0) if _holds_data(row) else index
    return 0


def _is_title(row: Row, following: list[Row], width: int) -> bool:
    filled = len(row.filled)
    if not following or (row.filled == [1] and width == 2):
        return False
    if filled < width and (filled == 1 or row.cell(0).startswith("# ")):
        return True
    # The rows that follow without a blank one between, and then the rest.
    size = sum(after.number - row.number == distance for distance, after in enumerate(following, 1))
    together, rest = following[:size], following[size:]
    if sum(len(after.filled) == filled and any(map(is_measure, after.cells)) for after in together) >= 3:
        return False
    if filled * 2 <= width:
        wider = sum(len(after.filled) > filled for after in together)
        return wider * 2 > len(together) or not wider
    # Details such as "Exported, 2024-01-31" end at a blank row, with a header after it.
    if len(rest) < 2 or any(len(after.filled) > filled for after in together) or _holds_data(rest[0]):
        return False
    if len(rest[0].filled) > filled or row.cell(0).endswith(":"):
        return True
    has_measures = any(is_measure(cell) for after in together for cell in after.cells)
    return width == 2 and not has_measures and bool(_labels_over_numbers(rest[0], rest[1:]))


def is_measure(cell: str) -> bool:
    """Whether a cell is a number, and not a year."""
    return bool(_NUMBER.fullmatch(cell.strip())) and not _YEAR.fullmatch(cell.strip())


def _counts_up(row: Row) -> bool:
    """Whether the numbers in a row are labels: ages or classes in even steps, or months such as 202401."""
    values = [cell.strip() for cell in row.cells if is_measure(cell)]
    if len(values) < 3 or not all(value.isdecimal() and len(value) <= 6 for value in values):
        return False
    steps = {int(after) - int(before) for before, after in pairwise(values)}
    return min(steps) > 0 and (len(steps) == 1 or all(map(_MONTH.fullmatch, values)))


def _holds_data(row: Row) -> bool:
    measures = [cell for cell in row.cells if is_measure(cell)]
    return bool(measures) and not _counts_up(row)


def _is_value(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or dates.parse(cell) is not None or cell in MISSING_MARKS


def _labels_over_numbers(row: Row, body: list[Row]) -> list[str]:
    """The row's words over columns of numbers or dates. None, if it has a number there itself."""
    labels = []
    for position in row.filled:
        cell = row.cell(position)
        if is_measure(cell) or _FLAGGED.fullmatch(cell):
            return []
        column = [text for other in body if (text := other.cell(position))]
        if not column or not all(map(_is_value, column)) or set(column) <= MISSING_MARKS:
            continue
        if _YEAR.fullmatch(cell) and len(column) > 1 and not any(map(_YEAR.fullmatch, column)):
            labels.append(cell)
        elif _is_value(cell) and cell not in MISSING_MARKS:
            return []
        elif cell not in MISSING_MARKS and not _RULE.fullmatch(cell):
            labels.append(cell)
    return [] if len(labels) == 1 and _YEAR.fullmatch(labels[0]) else labels


def _is_grouping(row: Row) -> bool:
    return row.filled != [0]


def _gaps(names: list[str], lower: Row) -> list[int]:
    """Where names are blank or repeated over the lower row, as merged cells leave them."""
    over = {at: names[at].strip() if at < len(names) else "" for at in lower.filled}
    times = Counter(over.values())
    return [at for at, text in over.items() if not text or times[text] > 1]


def _leaves_unnamed(upper: Row, lower: Row) -> bool:
    """Whether a row of words has some under blanks, other than in the first column."""
    unnamed = [at for at in lower.filled if 0 < at < len(upper.cells) and not upper.cell(at)]
    is_worded = not any(_is_value(lower.cell(at)) for at in lower.filled)
    return is_worded and bool(unnamed) and unnamed[0] < upper.filled[-1]


def _repeats(upper: Row, lower: Row) -> bool:
    same = sum(header_key(upper.cell(at)) == header_key(lower.cell(at)) for at in lower.filled)
    return same * 2 > len(lower.filled)


def _names_all(row: Row, upper: Row) -> bool:
    """Whether a row needs nothing from the one above to name every column."""
    names = [row.cell(position) for position in row.filled]
    return len(set(names)) == len(names) and set(upper.filled) <= set(row.filled)


def _joined(block: list[Row]) -> list[str]:
    """One name per column. A group's name reaches right, over the blanks that merged cells leave."""
    width = max(row.filled[-1] for row in block) + 1
    parts: list[list[str]] = [[] for _ in range(width)]
    group_starts: set[int] = set()
    for level, row in enumerate(block):
        carried = ""
        for position in range(width):
            has_lower = any(lower.cell(position) for lower in block[level + 1 :])
            carried = row.cell(position) or (carried if has_lower and position not in group_starts else "")
            if carried and carried not in parts[position]:
                parts[position].append(carried)
        group_starts.update(row.filled)
    return [" ".join(names) for names in parts]


def _layout(rows: list[Row], block: list[Row], names: list[str], read: ReadSettings) -> Layout:
    body = [row for row in rows if row.number > block[-1].number]
    start = body[0].number if body else block[-1].number + 1
    if body and len(names) > 1 and all(_RULE.fullmatch(body[0].cell(at)) for at in body[0].filled):
        start += 1
    used = {position for row in body for position in row.filled}
    last = max(position for position, text in enumerate(names) if text.strip())
    headers = {
        position: header
        for position, header in enumerate(distinct_headers(names[: last + 1]))
        if names[position].strip() or position in used
    }
    titles = [row.number for row in rows if row.number < block[0].number]
    return Layout(headers, max(start, read.first_row or 0), titles)
