"""A safe file name for a response, with an extension that tells its format."""

import re
from collections.abc import Mapping
from email.message import Message
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

_MEDIA_TYPES = {
    "application/csv": ".csv",
    "application/geo+json": ".geojson",
    "application/geopackage+sqlite3": ".gpkg",
    "application/gzip": ".gz",
    "application/json": ".json",
    "application/jsonl": ".jsonl",
    "application/vnd.apache.parquet": ".parquet",
    "application/vnd.google-earth.kml+xml": ".kml",
    "application/vnd.ms-excel": ".xls",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
    "application/x-gzip": ".gz",
    "application/x-ndjson": ".jsonl",
    "application/x-zip-compressed": ".zip",
    "application/xml": ".xml",
    "application/zip": ".zip",
    "image/tiff": ".tif",
    "text/csv": ".csv",
    "text/plain": ".txt",
    "text/tab-separated-values": ".tsv",
    "text/xml": ".xml",
}
_EXTENSIONS = {
    *_MEDIA_TYPES.values(),
    *(".7z", ".bz2", ".dat", ".dbf", ".fgb", ".gml", ".htm", ".html", ".kmz", ".nc", ".ndjson", ".osm"),
    *(".pbf", ".pdf", ".shp", ".tab", ".tar", ".tgz", ".tiff", ".xlsb", ".xlsm", ".xz", ".zst"),
}


def safe_name(text: str) -> str:
    """Letters, digits, dots, - and _. A long name loses its beginning, and so keeps its extension."""
    plain = re.sub(r"[^\w.-]+", "_", text)
    return plain.encode()[-150:].decode(errors="ignore").strip("._-")


def name_in_url(url: str) -> str:
    return safe_name(PurePosixPath(unquote(urlsplit(url).path.partition(";")[0])).name)


def extension(name: str) -> str:
    """`.csv`, or `.csv.gz`. Empty when the name does not end in that of a data format."""
    last, before = PurePosixPath(name.lower()).suffix, PurePosixPath(name.lower()).stem
    if last not in _EXTENSIONS:
        return ""
    return extension(before) + last if last == ".gz" else last


def parsed_headers(headers: Mapping[str, str]) -> Message:
    message = Message()
    message["Content-Type"] = headers.get("Content-Type", "application/octet-stream")
    message["Content-Disposition"] = headers.get("Content-Disposition", "")
    return message


def response_name(url: str, final_url: str, headers: Mapping[str, str]) -> str:
    """The first of the offered, asked and redirected names that tells a format, else by media type."""
    message = parsed_headers(headers)
    offered = safe_name(re.split(r"[/\\]", message.get_filename(""))[-1])
    names = [name for name in (offered, name_in_url(url), name_in_url(final_url)) if name] or ["download"]
    for name in names:
        if extension(name):
            return name
    media_type = message.get_content_type()
    syntax = media_type.rpartition("+")[2]  # application/vnd.sdmx.data+csv
    return names[0] + (_MEDIA_TYPES.get(media_type) or _MEDIA_TYPES.get(f"application/{syntax}", ""))
