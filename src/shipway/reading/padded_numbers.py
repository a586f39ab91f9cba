"""Finds the cells of an xlsx sheet that show leading zeros, which make a number a code. calamine reads no formats."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, iterparse

_ZEROS = re.compile(r"(00+)(;.*)?")


def padded_cells(path: Path, sheet: str) -> Iterator[tuple[int, int, int]]:
    """The row and column of each, from 0, and its digits."""
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as book:
        if not {"xl/styles.xml", "xl/workbook.xml"} <= set(book.namelist()):
            return
        styles = fromstring(book.read("xl/styles.xml"))
        zeros = {
            form.get("numFmtId"): len(found[1])
            for form in styles.iterfind("{*}numFmts/{*}numFmt")
            if (found := _ZEROS.fullmatch(form.get("formatCode", "")))
        }
        digits = {str(n): zeros.get(xf.get("numFmtId")) for n, xf in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))}
        if not any(digits.values()):
            return
        with book.open(_part_of(book, sheet)) as content:
            row = -1
            for _, element in iterparse(content):
                if element.tag.endswith("}row"):
                    row = int(element.get("r", row + 2)) - 1
                    yield from (
                        (row, column, count) for column, style in _styles(element) if (count := digits.get(style))
                    )
                    element.clear()


def _part_of(book: zipfile.ZipFile, sheet: str) -> str:
    sheets = fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    [link] = (value for s in sheets if s.get("name") == sheet for key, value in s.items() if key.endswith("}id"))
    [target] = (r.get("Target", "") for r in fromstring(book.read("xl/_rels/workbook.xml.rels")) if r.get("Id") == link)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _styles(row: Element) -> Iterator[tuple[int, str]]:
    """A cell that does not say where it is follows the one before."""
    number = 0
    for cell in row.iterfind("{*}c"):
        letters = cell.get("r", "").rstrip("0123456789")
        number = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters))) or number + 1
        yield number - 1, cell.get("s", "0")
