"""JSON and JSON Lines."""

from collections.abc import Iterator
from typing import Any

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import json_values
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.headers import distinct_headers
from shipway.reading.records import Record, table_from_records
from shipway.reading.table import RawTable
from shipway.reading.text import TextFile


def read_json_lines(text: TextFile) -> RawTable:
    def records() -> Iterator[Record]:
        lines = (line for block in text.blocks() for line in block.decode().split("\n")[:-1])
        for number, line in enumerate(lines, 1):
            if line.strip():
                place = f"{text.name}, line {number}"
                yield number, _as_record(_parse(line, place), place)

    return table_from_records(records, text.name, "line")


def read_json(text: TextFile, read: ReadSettings) -> RawTable:
    document = _parse(text.whole(), text.name)
    found = _follow(document, read.records, text.name) if read.records else _find(document, text.name)
    items = _as_items(found, text.name, read)
    records = [(number, _as_record(item, f"{text.name}, record {number}")) for number, item in enumerate(items, 1)]
    return table_from_records(lambda: records, text.name, "record")


def _parse(text: str, place: str) -> Any:
    try:
        return json_values.parse(text)
    except ValueError as error:
        raise ShipwayError(
            f"{place} is not valid JSON: {error}.\nThe file may be cut short, or need another read.format."
        ) from None


def _as_record(item: Any, place: str) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise Undecided(f"{place} is not an object with named values.", "records", "the path to the records")
    return item


def _as_items(found: Any, name: str, read: ReadSettings) -> list[Any]:
    """Records also come as an object of equally long lists, as one object, or as lists under a header."""
    if isinstance(found, dict):
        lengths = {len(value) if isinstance(value, list) else None for value in found.values()}
        if len(lengths) == 1 and None not in lengths:
            return [dict(zip(found, values, strict=True)) for values in zip(*found.values(), strict=True)]
        return [found]
    if not isinstance(found, list):
        return [found]
    if not (found and all(isinstance(item, list) for item in found)):
        return found
    names, rows = ([""] * len(found[0]), found) if read.header_row == 0 else (found[0], found[1:])
    if not all(isinstance(header, str) for header in names):
        raise Undecided(f"{name}: the first list is not a header.", "header_row", "0 if there is none")
    for number, row in enumerate(rows, 1):
        if len(row) != len(names):
            raise ShipwayError(
                f"{name}, record {number} has {len(row)} values for {len(names)} names.\nGet a correct file."
            )
    headers = distinct_headers(names)
    return [dict(zip(headers, row, strict=True)) for row in rows]


def _follow(document: Any, path: str, name: str) -> Any:
    found = document
    for step in filter(None, path.split(".")):
        if isinstance(found, dict) and step in found:
            found = found[step]
        elif isinstance(found, list) and step.isdecimal() and int(step) < len(found):
            found = found[int(step)]
        else:
            raise Undecided(f"{name} has nothing at {quote(path)}.", "records", _choices(document))
    return found


def _find(document: Any, name: str) -> Any:
    """The one list of records. An empty list, or an object with more fields, may be the one meant."""
    paths = dict(_lists(document))
    if len(paths) == 1:
        (items,) = paths.values()
        objects = [v for v in document.values() if isinstance(v, dict)] if isinstance(document, dict) else []
        rivals = [other for other in objects if items and len(other) > len(items[0]) and not any(_lists(other))]
        if not rivals:
            return items
    is_flat = isinstance(document, dict) and not any(isinstance(value, dict) for value in document.values())
    if not paths and (is_flat or isinstance(document, list)):
        return document
    raise Undecided(f"{name} does not show where its records are.", "records", _choices(document))


def _lists(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, list[Any]]]:
    if len(path) > 8:
        return
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _lists(child, (*path, key))
    elif isinstance(value, list):
        if any(all(isinstance(item, kind) for item in value) for kind in (dict, list)):
            yield ".".join(path), value
        elif not path:
            # The World Bank answers with [paging, records].
            for position, child in enumerate(value):
                if isinstance(child, list):
                    yield from _lists(child, (str(position),))


def _choices(document: Any) -> str:
    paths = [path or "." for path, _ in _lists(document)]
    if isinstance(document, dict):
        paths += [key for key, value in document.items() if isinstance(value, dict)]
    return f"the path to the records, such as {listing(paths or ['.'])}"
