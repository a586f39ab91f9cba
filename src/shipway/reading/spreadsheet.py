"""One sheet of an xlsx, xlsb, xls or ods workbook."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from shipway.catalog.recipe import ColumnType, ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import limits
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.grid import table_from_rows
from shipway.reading.headers import find_header, header_key, tidy_header
from shipway.reading.layout import HEAD_ROWS, Row
from shipway.reading.padded_numbers import padded_cells
from shipway.reading.table import RawTable

_PAPERWORK = re.compile(r"read ?me|notes?|info|about|metadata|legend[ae]?|contents|cover", re.IGNORECASE)


def read_spreadsheet(path: Path, name: str, read: ReadSettings, expected: Sequence[str]) -> RawTable:
    limits.enforce(name, path.stat().st_size, limits.IN_MEMORY_BYTES, "bytes in this format")
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheet = book.get_sheet_by_name(_choose_sheet(book, name, read.sheet, expected), load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            limits.enforce(name, (last_row + 1) * (last_column + 1), limits.SHEET_CELLS, "cells in a sheet")
            cells: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        for at, position, digits in padded_cells(path, sheet.name):
            cell = cells[at][position] if at < len(cells) and position < len(cells[at]) else None
            if isinstance(cell, float) and cell.is_integer() and cell >= 0:
                cells[at][position] = _text(cell).zfill(digits)
    except (CalamineError, ParseError) as error:
        raise ShipwayError(
            f"{name} cannot be read as a workbook: {error}\n"
            "It may be cut short, too large or protected by a password: get it again, or save it as CSV."
        ) from None
    rows = [Row(number, [_text(cell) for cell in row]) for number, row in enumerate(cells, 1)]
    table, layout = table_from_rows(rows, name, "row", read, expected)
    body = cells[layout.start - 1 :]
    types: dict[str, ColumnType] = {
        header: "numeric"
        for position, header in layout.headers.items()
        if any(isinstance(cell := row[position], float) and not cell.is_integer() for row in body)
    }
    if read.sheet is None and len(book.sheet_names) > 1:
        table.notes.insert(0, f"{name}: read the sheet {quote(sheet.name)}, one of {len(book.sheet_names)}.")
    return replace(table, types=types)


def _choose_sheet(book: CalamineWorkbook, name: str, wanted: str | None, expected: Sequence[str]) -> str:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    by_name = {tidy_header(sheet.name): sheet.name for sheet in sheets}
    if wanted is not None:
        if found := find_header(wanted, list(by_name)):
            return wanted if wanted in book.sheet_names else by_name[found]
        raise Undecided(f"{name} has no sheet {quote(wanted)}.", "sheet", f"one of {listing(list(by_name), 40)}")
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    if len(visible) > 1:
        visible = [sheet for sheet in visible if book.get_sheet_by_name(sheet, load_merged_cells=False).height]
    if len(visible) > 1:
        visible = [sheet for sheet in visible if not _PAPERWORK.fullmatch(sheet.strip())] or visible
    if len(visible) > 1 and expected:
        visible = [sheet for sheet in visible if _has_headers(book, sheet, expected)] or visible
    if len(visible) == 1:
        return visible[0]
    if not visible:
        raise ShipwayError(f"{name} has no visible sheet with anything in it.\nGet the complete file.")
    raise Undecided(f"{name} has several sheets.", "sheet", f"one of {listing(list(by_name), 40)}")


def _has_headers(book: CalamineWorkbook, sheet: str, expected: Sequence[str]) -> bool:
    head = book.get_sheet_by_name(sheet, load_merged_cells=False).to_python(nrows=HEAD_ROWS)
    keys = set(map(header_key, expected))
    return any(keys <= {header_key(_text(cell)) for cell in row} for row in head)


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float):
        return f"{Decimal(repr(cell)):f}".removesuffix(".0")
    if isinstance(cell, datetime):
        return cell.isoformat()
    if isinstance(cell, timedelta):
        hours, rest = divmod(abs(cell), timedelta(hours=1))
        return f"{'-' if cell < timedelta() else ''}{hours}{str(rest)[1:]}"
    return cell.value if isinstance(cell, CellError) else str(cell)
