"""`shipway read`, and the options that say how a file was saved."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from shipway.errors import ShipwayError
from shipway.progress import say

if TYPE_CHECKING:
    from shipway.catalog.recipe import ReadSettings

Command = TypeVar("Command", bound=Callable[..., Any])

_OPTIONS = {
    "sheet": ("NAME", "The sheet of a workbook, or the id or number of an HTML table."),
    "member": ("NAME", "The file in a zip. A pattern such as '*' reads several as one table."),
    "member_column": ("HEADER", "Add a column with each row's member name."),
    "records": ("PATH", "The dotted path to the records in JSON, or the record element in XML."),
    "format": ("NAME", "csv, fixed, spreadsheet, json, jsonl, parquet, xml, html or geojson."),
    "encoding": ("NAME", "For text that is not UTF-8, UTF-16 or cp1252."),
    "separator": ("CHAR", "One character, or tab."),
    "quoted": ("true|false", "Whether double quotes enclose values."),
    "widths": ("N,N", "The characters in each column of a fixed-width file."),
    "header_row": ("N", "The line or row where the header starts, or 0 for none."),
    "header_rows": ("N", "How many rows are joined into the headers."),
    "first_row": ("N", "The first line or row of data."),
    "last_row": ("N", "The last line or row of data."),
    "short_rows": ("refuse|pad", "What to do with a row that has too few values."),
    "totals": ("keep|drop", "What to do with a last row that is labelled as a total."),
    "decimal": ("point|comma", "The decimal mark."),
    "date_order": ("dmy|mdy", "Whether the day or the month comes first."),
    "date_format": ("FORMAT", "A strptime format, such as %d/%m/%y."),
    "layer": ("NAME", "The layer of a GeoPackage."),
    "band": ("N", "The band of a GeoTIFF."),
    "tags": ("KEY=VALUE,KEY", "The OpenStreetMap objects to read."),
    "roads": (None, "Cut an OpenStreetMap extract, or take a layer of lines, as road segments."),
    "way_id": ("HEADER", "With --roads, the integer that identifies each line of a layer."),
    "coordinates": ("X,Y", "Make points from these two headers, longitude first."),
    "crs": ("EPSG:N", "The CRS that the file is in, where it has none or a wrong one."),
    "reproject": ("EPSG:N", "The CRS to store."),
    "axes": ("xy|yx", "yx where the file has latitude or northing first."),
    "invalid": ("refuse|repair|empty", "What to do with an invalid geometry."),
}
_LISTS = ("widths", "tags", "coordinates")


def reading_options(command: Command) -> Command:
    """Adds an option for each read setting. Pass their values to `read_settings`."""
    for name, (metavar, text) in reversed(_OPTIONS.items()):
        form: dict[str, Any] = {"metavar": metavar} if metavar else {"is_flag": True, "default": None}
        command = click.option("--" + name.replace("_", "-"), help=text, **form)(command)
    return command


def read_settings(options: dict[str, str | None]) -> "ReadSettings":
    from pydantic import ValidationError

    from shipway.catalog.recipe import ReadSettings

    given = {
        name: value.split(",") if name in _LISTS else value for name, value in options.items() if value is not None
    }
    try:
        return ReadSettings.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        option = str(problem["loc"][0]).replace("_", "-")
        raise ShipwayError(f"--{option}: {problem['msg'].removeprefix('Value error, ')}.") from None


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@reading_options
def read(file: Path, **options: str | None) -> None:
    """Print a file's table as tidy CSV.

    Options are needed only where a message asks for one.
    """
    from shipway.reading.printing import print_table

    found = print_table(file, file.name, read_settings(options), sys.stdout.buffer)
    sys.stdout.buffer.flush()
    for note in found.notes:
        say(note)
