"""CSV and its relatives. Arrow parses each block of regular lines, and the csv module all others."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from shipway.catalog.recipe import ReadSettings
from shipway.reading import limits
from shipway.reading.cells import occurrences
from shipway.reading.faults import Undecided, quote
from shipway.reading.grid import MOST_NOTES, Run, grid_table
from shipway.reading.headers import header_key
from shipway.reading.layout import HEAD_ROWS, Row, find_layout, head_size
from shipway.reading.table import RawTable, row_numbers
from shipway.reading.text import BLOCK_BYTES, TextFile

_SEPARATORS = ",;\t|"
_BLANK = _SEPARATORS.encode() + b' "\n'
csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_BYTES))


def read_delimited(text: TextFile, read: ReadSettings, expected: Sequence[str]) -> RawTable:
    separator = read.separator or find_separator(text, read, expected)
    # A table of one column is still split on commas, so that a row with a second value is refused.
    split_on = separator or ","
    head = list(islice(_rows(text.blocks(), 1, split_on, text.name, read.quoted), head_size(read)))
    head = [row for row in head if row.number > 1 or row.cell(0).lower() not in ("sep=", f"sep={split_on}")]
    if separator is None and read.header_row is None:
        first = next((row.number for row in head if row.filled), None)
        alone = all(len(row.filled) < 2 for row in head)
        layout_settings = read if alone else read.model_copy(update={"header_row": first})
    else:
        layout_settings = read
    layout = find_layout(head, text.name, "line", layout_settings, expected)

    def pieces() -> Iterator[Row | Run]:
        blocks = _with_tail_apart(_from_line(text.blocks(), layout.start))
        line = layout.start
        for block, is_tail in blocks:
            found = None if is_tail else _regular_run(block, line, split_on, layout.width, read.quoted)
            if found:
                run, line = found
                yield run
            else:
                more = (block for block, _ in blocks)
                line = yield from _block_rows(block, more, line, split_on, text.name, read.quoted)

    table = grid_table(pieces, layout, text.name, "line", read)
    return replace(table, point_is_usual=split_on == ",")


def find_separator(text: TextFile, read: ReadSettings, expected: Sequence[str] = ()) -> str | None:
    """The separator that splits the longest stretch of lines. None for a table of one column."""
    lines = next(text.blocks(), b"").decode().split("\n", head_size(read))[:-1]
    if lines and (announced := re.fullmatch(r'"?sep=([\t -~])"?', lines[0], re.IGNORECASE)):
        return announced[1]
    lines = [line + "\n" for line in lines[max((read.header_row or 1) - 1, 0) :][:HEAD_ROWS]]
    keys = {header_key(header) for header in expected}
    scores = {}
    for separator in _SEPARATORS:
        rows = [cells for cells in _reader(iter(lines), separator, read.quoted, strict=False) if any(cells)]
        widths = [len(cells) for cells in rows]
        stretch = max((len(list(run)) for split, run in groupby(w > 1 for w in widths) if split), default=0)
        # Under a header of one name, "Smith, John" is one value.
        is_prose = all(line.count(separator) == line.count(separator + " ") for line in lines)
        is_titled_table = stretch > 1 and stretch * 2 >= len(rows) - widths.count(1) // 2 and not is_prose
        if stretch and (widths[0] > 1 or is_titled_table):
            known = max(len(keys.intersection(map(header_key, cells))) for cells in rows) if keys else 0
            width, times = Counter(width for width in widths if width > 1).most_common(1)[0]
            scores[separator] = (known, stretch, times, width)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    if len(ranked) > 1 and scores[ranked[0]] == scores[ranked[1]]:
        raise Undecided(
            f"{text.name}: the separator may be {quote(ranked[0])} or {quote(ranked[1])}.",
            "separator",
            "the right one",
        )
    return ranked[0] if ranked else None


def _reader(lines: Iterator[str], separator: str, quoted: bool | None, strict: bool) -> Iterator[list[str]]:
    return csv.reader(
        lines,
        delimiter=separator,
        quoting=csv.QUOTE_NONE if quoted is False else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=strict,
    )


def _from_line(blocks: Iterator[bytes], line: int) -> Iterator[bytes]:
    to_skip = line - 1
    for block in blocks:
        if to_skip:
            parts = block.split(b"\n", to_skip)
            to_skip, block = to_skip - (len(parts) - 1), parts[-1]
        if block:
            yield block


def _with_tail_apart(blocks: Iterator[bytes]) -> Iterator[tuple[bytes, bool]]:
    """The last lines come as a block of their own, flagged, because they may be notes."""
    last = next(blocks, b"")
    for block in blocks:
        ends_in_quotes = b'"' in last and len(last) < 4 * BLOCK_BYTES and last.count(b'"') % 2
        if len(block) < 2**16 or ends_in_quotes or not block.rstrip(_BLANK):
            last += block
        else:
            yield last, False
            last = block
    bulk, *tail = last.rstrip(_BLANK).rsplit(b"\n", MOST_NOTES + 1)
    if len(tail) > MOST_NOTES:
        yield bulk + b"\n", False
        last = last[len(bulk) + 1 :]
    yield last, True


def _regular_run(block: bytes, line: int, separator: str, width: int, quoted: bool | None) -> tuple[Run, int] | None:
    """The block's columns, and the next line's number, if all records are well quoted and equally wide."""
    if separator == " " or block.startswith(b"\xef\xbb\xbf"):
        return None
    has_quotes = quoted is not False and b'"' in block
    if has_quotes:
        mark = f"\\x{ord(separator):02x}"
        regular = rf'\A(?:(?:"(?:[^"]|"")*"|[^"\n{mark}]*)[\n{mark}])*\z'
        if not pc.match_substring_regex(pa.scalar(block, pa.binary()), regular).as_py():
            return None
    fields = len(next(_reader(map(bytes.decode, io.BytesIO(block)), separator, quoted, strict=False)))
    names = [str(position) for position in range(max(fields, width))]
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(block),
            pyarrow.csv.ReadOptions(column_names=names, block_size=len(block) + 1, use_threads=False),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                quote_char=quoted is not False and '"',
                newlines_in_values=has_quotes,
                ignore_empty_lines=False,
            ),
            pyarrow.csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()),
                null_values=[""],
                strings_can_be_null=True,
                check_utf8=False,
            ),
        )
    except pa.ArrowInvalid:
        return None
    columns = [values.chunk(0) for values in table.combine_chunks().columns]
    numbers = row_numbers(line, table.num_rows)
    if not has_quotes or block.count(b"\n") == table.num_rows:
        return Run(columns, numbers), line + table.num_rows
    breaks, enclosed = (occurrences(columns, character) for character in ("\n", separator))
    could_be_rows = pc.and_(pc.greater(breaks, 0), pc.equal(enclosed, pc.multiply(breaks, len(names) - 1)))
    if quoted is None and could_be_rows.true_count:
        return None
    numbers = pc.add(numbers, pc.subtract(pc.cumulative_sum(breaks), breaks))
    return Run(columns, numbers), line + block.count(b"\n")


def _rows(blocks: Iterator[bytes], line: int, separator: str, name: str, quoted: bool | None) -> Iterator[Row]:
    for block in blocks:
        line = yield from _block_rows(block, blocks, line, separator, name, quoted)


def _block_rows(
    block: bytes, more: Iterator[bytes], line: int, separator: str, name: str, quoted: bool | None
) -> Generator[Row, None, int]:
    """Draws on `more` while a quoted value is open. Returns the number of the next line."""
    waiting = deque(block.decode().split("\n")[:-1])
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while waiting or (extra := next(more, None)):
            if not waiting and extra:
                waiting.extend(extra.decode().split("\n")[:-1])
            taken.append(waiting.popleft())
            yield taken[-1] + "\n"

    reader = _reader(feed(), separator, quoted, strict=True)
    while waiting:
        try:
            cells = next(reader)
        except csv.Error:
            waiting.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = _with_stray_quote(taken[0], separator, f"{name}, line {line}", quoted)
            reader = _reader(feed(), separator, quoted, strict=True)
        if len(taken) > 1 and quoted is None and _each_is_a_row(taken, separator, len(cells)):
            raise Undecided(
                f"{name}, line {line}: a quote opens here and closes in line {line + len(taken) - 1}, "
                "but each of these lines could also be a row.",
                "quoted",
                "true if quotes enclose values, or false if they are ordinary characters",
            )
        yield Row(line, cells)
        line += len(taken)
        taken.clear()
    return line


def _each_is_a_row(lines: list[str], separator: str, width: int) -> bool:
    return width > 1 and all(line.count(separator) == width - 1 for line in lines)


def _with_stray_quote(line: str, separator: str, place: str, quoted: bool | None) -> list[str]:
    """A line whose quotes enclose nothing is read as it stands. Files without quoting have such lines."""
    cells = line.split(separator)
    stripped = [cell.strip() for cell in cells]
    closes = any(cell.endswith('"') for cell in stripped)
    if quoted or closes or (stripped[-1].startswith('"') and stripped[-1].count('"') == 1):
        raise Undecided(
            f"{place}: a quoted value is not closed, or has text after its closing quote. The file may be cut short.",
            "quoted",
            "false if quotes are ordinary characters in this file",
        )
    return cells
