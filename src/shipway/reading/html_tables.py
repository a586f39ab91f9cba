"""One table of an HTML page."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lxml import etree, html

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import limits
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.grid import table_from_rows
from shipway.reading.layout import Row
from shipway.reading.table import RawTable
from shipway.reading.text import TextFile

Element = Any
_LEGACY_CHARSETS = r"windows-125[013-8]|iso-8859-([2-9]|15)|koi8-[ru]|shift_jis|euc-(jp|kr)|gbk|gb2312|big5"


def read_html(text: TextFile, read: ReadSettings, expected: Sequence[str]) -> RawTable:
    declared = re.search(r"""<meta[^>]+charset=["']?([\w-]+)""", text.start(), re.IGNORECASE)
    if declared and not read.encoding and re.fullmatch(_LEGACY_CHARSETS, declared[1], re.IGNORECASE):
        text = replace(text, encoding=declared[1])
    source = text.whole()
    page = etree.fromstring(
        source.encode(),
        html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True),
    )
    tables = [] if page is None else page.xpath("//table[not(.//table)]")
    if not tables:
        raise ShipwayError(
            f"{text.name} is a web page without a table.\nIt may be an error or login page: check the address."
        )
    if source.lower().count("</table") < len(tables):
        raise ShipwayError(f"{text.name} ends inside a table.\nIt may be cut short: get it again.")
    table = _choose_table(tables, text.name, read.sheet)
    return table_from_rows(_rows(table, text.name), text.name, "row", read, expected)[0]


def _choose_table(tables: list[Element], name: str, wanted: str | None) -> Element:
    if wanted is None and len(tables) == 1:
        return tables[0]
    for number, table in enumerate(tables, 1):
        if wanted is not None and wanted in (table.get("id"), str(number)):
            return table
    choices = [table.get("id") or str(number) for number, table in enumerate(tables, 1)]
    problem = f"has no table {quote(wanted)}" if wanted else f"has {len(tables)} tables"
    raise Undecided(f"{name} {problem}.", "sheet", f"one of {listing(choices)}")


def _rows(table: Element, name: str) -> list[Row]:
    """A cell that spans rows is repeated in each. One that spans columns is in the first only."""
    rows = []
    reaching_down: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(table.iter("tr"), 1):
        cells = {position: text for position, (text, last) in reaching_down.items() if last >= number}
        position = 0
        for cell in row.iterchildren("td", "th"):
            while position in cells:
                position += 1
            content = " ".join(_text(cell).split())
            limits.enforce(name, position + _span(cell, "colspan"), limits.COLUMNS, "columns")
            for offset in range(_span(cell, "colspan")):
                cells[position] = "" if offset else content
                reaching_down[position] = cells[position], number + _span(cell, "rowspan") - 1
                position += 1
        rows.append(Row(number, [cells.get(at, "") for at in range(max(cells, default=-1) + 1)]))
    return rows


def _text(cell: Element) -> str:
    """What a browser shows. A superscript gets a caret, so that it cannot join the number before it."""
    parts: list[str | None] = []
    for event, element in etree.iterwalk(cell, events=("start", "end")):
        if element.tag in ("br", "p", "div", "li"):
            parts.append(" ")
        if event == "end":
            parts.append(element.tail if element is not cell else None)
        elif element.tag not in ("script", "style"):
            parts += ["^" if element.tag == "sup" else None, element.text]
    return "".join(filter(None, parts))


def _span(cell: Element, attribute: str) -> int:
    value = cell.get(attribute, "").strip()
    return max(int(value[:9]), 1) if value.isdecimal() else 1
