"""Text whose columns line up."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np

from shipway.catalog.recipe import ReadSettings
from shipway.reading.faults import Undecided, quote
from shipway.reading.grid import table_from_rows
from shipway.reading.layout import Row
from shipway.reading.table import RawTable
from shipway.reading.text import TextFile

_RULE = re.compile(r"[-=_+ ]+")
Span = tuple[int, int]


def looks_aligned(text: TextFile) -> bool:
    """Whether most of the first lines are padded with spaces, and the header has no separator."""
    lines = [line.strip() for line in text.start().split("\n") if not _RULE.fullmatch(line or " ")]
    padded = sum("  " in line for line in lines)
    separated = max(sum(separator in line for line in lines) for separator in ",;\t|")
    has_plain_header = bool(lines) and not re.search("[,;\t|]", lines[0]) and len(lines[0].split()) > 1
    return padded * 2 >= len(lines) > 1 and (separated * 2 < len(lines) or (has_plain_header and "  " in lines[0]))


def read_fixed_width(text: TextFile, read: ReadSettings, expected: Sequence[str]) -> RawTable:
    numbered = [
        (number, "" if _RULE.fullmatch(line) else line.rstrip())
        for number, line in enumerate(text.whole().split("\n")[: read.last_row], 1)
    ]
    if read.widths:
        edges = [0, *accumulate(read.widths), None]
        rows = [Row(number, [line[a:b] for a, b in pairwise(edges)]) for number, line in numbered]
    else:
        rows = _split_on_gaps(numbered, text.name, read)
    table, _ = table_from_rows(rows, text.name, "line", read, expected)
    return replace(table, point_is_usual=True)


def _split_on_gaps(numbered: list[tuple[int, str]], name: str, read: ReadSettings) -> list[Row]:
    """The columns are found in the longest paragraph. The others are rows too if they keep to its gaps."""
    paragraphs = _paragraphs([pair for pair in numbered if pair[0] >= (read.header_row or 1)], read)
    longest = max(paragraphs, key=len, default=[])
    if not longest:
        return []
    lines = [line for _, line in longest]
    if read.header_row == 0:
        spans, names = _spans(lines), None
    else:
        spans, names = _columns(lines[0], lines[1:], f"{name}, line {longest[0][0]}")
    edges = [0, *(start for start, _ in spans[1:]), None]
    rows = []
    for number, line in numbered:
        cells = [line[a:b] for a, b in pairwise(edges)]
        if names and number == longest[0][0]:
            cells = names
        elif any(line[edge - 1 : edge].strip() for edge in edges[1:] if edge):
            cells = [line]
        rows.append(Row(number, cells))
    return rows


def _paragraphs(numbered: list[tuple[int, str]], read: ReadSettings) -> list[list[tuple[int, str]]]:
    """Runs of lines between blank ones. A run that starts with data continues the one above."""
    paragraphs: list[list[tuple[int, str]]] = [[]]
    for number, line in numbered:
        if line:
            paragraphs[-1].append((number, line))
        elif paragraphs[-1]:
            paragraphs.append([])
    merged: list[list[tuple[int, str]]] = []
    for paragraph in filter(None, paragraphs):
        starts_with_data = re.search(r"(^| )-?\d[\d.,]*( |$)", paragraph[0][1]) and read.header_row != 0
        if merged and starts_with_data and (len(merged[-1]) == 1 or "  " in paragraph[0][1]):
            merged[-1] += paragraph
        else:
            merged.append(paragraph)
    return merged


def _columns(header: str, body: list[str], place: str) -> tuple[list[Span], list[str]]:
    together = _spans([header, *body])
    names = [header[start:end].strip() for start, end in together]
    words = header.split()
    spans = _spans(body)
    if len(spans) > len(words):
        spans = _without_word_gaps(spans, body)
    if len(spans) == len(words) and (len(together) != len(words) or names == words):
        return spans, words
    if all(names) and len(spans) <= len(together) and _is_padded(together, [header, *body]):
        return together, names
    raise Undecided(
        f"{place}: the columns under {quote(header.strip())} do not line up with its names.",
        "widths",
        "the number of characters in each column, and header_row if this is not the header",
    )


def _is_padded(spans: list[Span], lines: list[str]) -> bool:
    """Whether no gap is merely the space inside a header of two words, over nothing."""
    return len(lines) == 1 or all(
        any(line[start:end].strip() for line in lines[1:]) or start - previous > 1
        for (_, previous), (start, end) in pairwise(spans)
    )


def _spans(lines: list[str]) -> list[Span]:
    """The stretches of positions where some line has a character."""
    width = max(map(len, lines), default=1)
    used = np.zeros(width, bool)
    for first in range(0, len(lines), 10_000):
        codes = np.array(lines[first : first + 10_000], f"<U{width}").view(np.uint32).reshape(-1, width)
        used |= (codes > ord(" ")).any(axis=0)
    return [match.span() for match in re.finditer(b"\x01+", used.tobytes())]


def _without_word_gaps(spans: list[Span], lines: list[str]) -> list[Span]:
    """Closes a gap that is only a space inside the longest values of a column."""
    joined = spans[:1]
    for start, end in spans[1:]:
        reaching = [line for line in lines if line[start:end].strip()]
        is_word_gap = all(line[start - 2] != " " and line[start] != " " for line in reaching)
        if is_word_gap and len(reaching) < len(lines):
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return joined
