"""Adds each row's territory to a file that is in no catalog."""

import codecs
import csv
import io
from collections import Counter
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import BinaryIO

from shipway.catalog.problems import nearest
from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading.headers import find_header
from shipway.reading.printing import print_table
from shipway.territories.countries import Countries
from shipway.territories.gazetteer import Gazetteer
from shipway.territories.matches import Match, Place

ADDED = ("territory_code", "territory_name")


@dataclass(frozen=True)
class Resolved:
    rows: Counter[Place]
    matches: dict[Place, Match]


def resolve_file(
    file: Path, read: ReadSettings, headers: list[str | None], day: date, known: Gazetteer | Countries, out: BinaryIO
) -> Resolved:
    """`headers` are those of the code, the name and the container."""
    tidy = io.BytesIO()
    print_table(file, file.name, read, tidy)
    csv.field_size_limit(max(csv.field_size_limit(), tidy.tell()))
    rows = csv.reader(io.StringIO(tidy.getvalue().decode(), newline=""))
    found = next(rows)
    for taken in set(ADDED) & set(found):
        raise ShipwayError(f'{file.name} has a column "{taken}" already. Rename it.')
    positions = [None if header is None else _position(header, found, file) for header in headers]
    writer, resolved = csv.writer(codecs.getwriter("utf-8")(out), lineterminator="\n"), Resolved(Counter(), {})
    writer.writerow([*found, *ADDED])
    for written in rows:
        row = written or [""]
        place = Place._make([*("" if position is None else row[position] for position in positions), day])
        if place not in resolved.matches:
            resolved.matches[place] = known.match(place)
        resolved.rows[place] += 1
        writer.writerow([*row, resolved.matches[place].code, resolved.matches[place].label])
    return resolved


def _position(header: str, found: list[str], file: Path) -> int:
    if (matched := find_header(header, found)) is None:
        raise ShipwayError(f'{file.name} has no column "{header}".{nearest(header, found)}')
    return found.index(matched)
