"""Opens any file as a table. The content says what the format is, and the name only breaks ties."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath

import pyarrow as pa

from shipway.catalog.recipe import FileFormat, ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import archives, limits
from shipway.reading.columnar import is_geoparquet, read_parquet
from shipway.reading.custom import read_with_function
from shipway.reading.delimited import read_delimited
from shipway.reading.fixed_width import looks_aligned, read_fixed_width
from shipway.reading.html_tables import read_html
from shipway.reading.json_records import read_json, read_json_lines
from shipway.reading.spreadsheet import read_spreadsheet
from shipway.reading.table import RawTable
from shipway.reading.text import TextFile, open_text
from shipway.reading.xml_records import read_xml

_GZIP, _ZIP, _PARQUET, _XLS = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06"), b"PAR1\x15", b"\xd0\xcf\x11\xe0"
_TIFF, _SHAPEFILE = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"), b"\0\0\x27\x0a"
_FOR_GEOMETRY = ("roads", "tags", "layer", "band", "crs", "reproject", "axes")
_UNREAD = {
    b"%PDF-": "a PDF",
    b"7z\xbc\xaf": "a 7z archive",
    b"Rar!\x1a": "a RAR archive",
    b"\xfd7zXZ": "an xz archive",
    b"BZh91AY": "a bzip2 archive",
    b"\x28\xb5\x2f\xfd": "a zstd archive",
    b"SQLite format": "a SQLite database",
    b"\x89PNG": "an image",
}


@contextmanager
def open_table(
    file: Path, name: str, read: ReadSettings, expected: Sequence[str] = (), function_code: str | None = None
) -> Iterator[RawTable]:
    """`expected` are headers that the table is declared to have. A table with no rows is refused."""
    if not file.is_file():
        raise ShipwayError(f"{file} is not a file.\nCheck the path.")
    limits.enforce(name, file.stat().st_size, limits.FILE_BYTES, "bytes")
    with tempfile.TemporaryDirectory(prefix="shipway-") as folder:
        if read.function:
            table = read_with_function(file, name, read.function, function_code, Path(folder))
        else:
            table = _open(file, name, read, expected, Path(folder), depth=0)
        limits.enforce(name, len(table.headers), limits.COLUMNS, "columns")
        if not table.headers:
            raise _no_rows(table)
        table = _located(table, read)
        yield replace(table, batches=lambda: _at_least_one_row(table))


def _located(table: RawTable, read: ReadSettings) -> RawTable:
    if read.coordinates:
        from shipway.reading.geometries import with_points

        table = with_points(table, read)
    if read.roads and "way_link_index" not in table.headers:
        raise ShipwayError(f"{table.name} holds no roads.\nUse an OpenStreetMap extract or a layer of lines.")
    for setting in _FOR_GEOMETRY:
        if getattr(read, setting) and "geometry" not in table.types.values():
            raise ShipwayError(
                f"{table.name} has no geometry for read.{setting} to apply to.\n"
                "Leave that out, or name two columns in read.coordinates (on the command line, --coordinates)."
            )
    return table


def _no_rows(table: RawTable) -> ShipwayError:
    return ShipwayError(f"{table.name} has no rows.\nGet the complete file.")


def _at_least_one_row(table: RawTable) -> Iterator[pa.RecordBatch]:
    is_empty = True
    for batch in table.batches():
        if batch.num_rows:
            is_empty = False
            yield batch
    if is_empty:
        raise _no_rows(table)


def _open(path: Path, name: str, read: ReadSettings, expected: Sequence[str], scratch: Path, depth: int) -> RawTable:
    limits.enforce(name, depth, limits.ARCHIVE_DEPTH, "archives inside one another")
    with path.open("rb") as file:
        magic = file.read(72)
    if magic.startswith(_GZIP):
        return _open(archives.gunzip(path, name, scratch), name, read, expected, scratch, depth + 1)
    if magic.startswith(_ZIP) and not archives.is_workbook(path, name):
        if parts := archives.unzip_shapefile(path, name, read.member, scratch):
            from shipway.reading.vector import read_shapefile

            return read_shapefile(parts, name, read, scratch)
        inner = read.model_copy(update={"member": None, "member_column": None})
        members = [
            (number, member, _open(saved, f"{name}/{member}", inner, expected, scratch, depth + 1))
            for number, member, saved in archives.unzip(path, name, read.member, scratch)
        ]
        if len(members) == 1 and not read.member_column:
            return members[0][2]
        return archives.one_table(members, name, read.member_column)
    if read.format == "spreadsheet" or magic.startswith((*_ZIP, _XLS)):
        return read_spreadsheet(path, name, read, expected)
    if spatial := _open_spatial(path, name, read, magic, scratch):
        return spatial
    if read.format == "parquet" or magic.startswith(_PARQUET):
        return read_parquet(path, name)
    for start, kind in _UNREAD.items():
        if magic.startswith(start):
            raise ShipwayError(f"{name} is {kind}, which is not read.\nName a reader for it in read.function.")
    text = open_text(path, name, read.encoding)
    table = _read_text(text, read, expected, scratch)
    if read.encoding is None and text.encoding == "Windows-1252" and not text.start().startswith("<?xml"):
        table.notes.append(f"{name}: read as cp1252. If its letters look wrong, set read.encoding.")
    return table


def _open_spatial(path: Path, name: str, read: ReadSettings, magic: bytes, scratch: Path) -> RawTable | None:
    """Each of these readers brings a large library, which other files do without."""
    is_pbf = magic[6:15] == b"OSMHeader"
    if is_pbf or (name.lower().removesuffix(".gz").endswith(".osm") and not read.format):
        from shipway.reading.osm import read_osm

        return read_osm(path, name, read, "pbf" if is_pbf else "osm")
    if magic.startswith(_TIFF):
        from shipway.reading.raster import read_raster

        return read_raster(path, name, read)
    if magic.startswith(b"SQLite format") and magic[68:70] == b"GP":
        from shipway.reading.vector import read_geopackage

        return read_geopackage(path, name, read, scratch)
    if magic.startswith(_PARQUET) and not read.format and is_geoparquet(path, name):
        from shipway.reading.vector import read_geoparquet

        return read_geoparquet(path, name, read)
    if magic.startswith(_SHAPEFILE):
        raise ShipwayError(f"{name} is one part of a Shapefile.\nZip it with its .dbf, .shx and .prj, and use the zip.")
    return None


def _read_text(text: TextFile, read: ReadSettings, expected: Sequence[str], scratch: Path) -> RawTable:
    match read.format or _text_format(text, read):
        case "geojson":
            from shipway.reading.vector import read_geojson

            return read_geojson(text.path, text.name, read, scratch)
        case "json":
            return read_json(text, read)
        case "jsonl":
            return read_json_lines(text)
        case "xml":
            return read_xml(text.path, text.name, read)
        case "html":
            return read_html(text, read, expected)
        case "fixed":
            return read_fixed_width(text, read, expected)
        case _:
            return read_delimited(text, read, expected)


def _text_format(text: TextFile, read: ReadSettings) -> FileFormat:
    if read.widths or read.separator:
        return "fixed" if read.widths else "csv"
    start = text.start()
    suffix = PurePosixPath(text.name.lower().removesuffix(".gz")).suffix
    if re.match(r"<[?!A-Za-z]", start) and (suffix != ".csv" or re.match(r"<[?!]|<html", start, re.IGNORECASE)):
        is_page = re.search(r"<(!doctype html|html|body|tr)[ >\n]", start, re.IGNORECASE)
        return "html" if is_page or suffix in (".html", ".htm") else "xml"
    is_collection = re.match(r'(?s)\{([^{]*"FeatureCollection"|.*?"features"\s*:\s*\[.*"coordinates")', start)
    if (is_collection or (suffix == ".geojson" and start)) and not read.records and suffix not in (".jsonl", ".ndjson"):
        return "geojson"
    if (suffix in (".jsonl", ".ndjson") and not start.startswith("[")) or re.match(r"\{.*\}[ \t]*\n\s*\{", start):
        return "jsonl"
    if re.match(r'\{\s*["}]|\[\s*[\[\]{]', start) or (suffix in (".json", ".jsonl", ".ndjson") and start):
        return "json"
    return "fixed" if suffix not in (".csv", ".tsv") and looks_aligned(text) else "csv"
