"""Unpacks gzip and zip, within limits, and reads several members as one table."""

import glob
import gzip
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from io import BufferedIOBase
from pathlib import Path, PurePosixPath
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ColumnType
from shipway.errors import ShipwayError
from shipway.reading import limits
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.headers import find_header
from shipway.reading.table import MEMBER_STEP, SOURCE_ROW, RawTable, make_batch

_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "META-INF/manifest.xml"}
_PAPERWORK = (".pdf", ".md", ".doc", ".docx", ".rtf", ".png", ".jpg")


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ShipwayError(
            f"{name} cannot be unpacked: {error}.\nIt may be cut short or protected by a password: get it again."
        ) from None


def _room(path: Path) -> int:
    return min(max(path.stat().st_size * limits.UNPACKED_RATIO, limits.GIB), limits.FILE_BYTES)


def _save(source: IO[bytes] | BufferedIOBase, name: str, room: int, scratch: Path) -> Path:
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as target:
        while block := source.read(2**22):
            limits.enforce(name, target.tell() + len(block), room, "bytes when unpacked")
            target.write(block)
    return Path(target.name)


def gunzip(path: Path, name: str, scratch: Path) -> Path:
    with _unpacking(name), gzip.open(path) as source:
        return _save(source, name, _room(path), scratch)


def is_workbook(path: Path, name: str) -> bool:
    with _unpacking(name), zipfile.ZipFile(path) as archive:
        if _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
            return False
        size = sum(member.file_size for member in archive.infolist())
    limits.enforce(name, size, min(_room(path), limits.IN_MEMORY_BYTES), "bytes when unpacked")
    return True


def unzip_shapefile(path: Path, name: str, pattern: str | None, scratch: Path) -> dict[str, Path]:
    """The files of the Shapefile that the zip holds or the pattern names, and none if there is no such one."""
    with _unpacking(name), zipfile.ZipFile(path) as archive:
        shapes = [member for member in archive.namelist() if member.lower().endswith(".shp")]
    if not any(_matches(member, pattern or "*") or member == pattern for member in shapes):
        return {}
    chosen = sorted(_choose(shapes, name, pattern))
    if len(chosen) > 1:
        raise Undecided(f"{name} holds {len(chosen)} Shapefiles.", "member", f"one of {listing(chosen)}")
    stem = chosen[0][:-4]
    found = unzip(path, name, f"{glob.escape(stem)}.???", scratch)
    return {member: saved for _, member, saved in found if member[:-4] == stem}


def unzip(path: Path, name: str, pattern: str | None, scratch: Path) -> list[tuple[int, str, Path]]:
    """The chosen members: the number of each among the zip's files, its name, and where it is now."""
    with _unpacking(name), zipfile.ZipFile(path) as archive:
        limits.enforce(name, len(archive.infolist()), limits.MEMBERS, "members")
        files = [member for member in archive.infolist() if not member.is_dir()]
        names = _choose([member.filename for member in files], name, pattern)
        chosen = [(number, member) for number, member in enumerate(files, 1) if member.filename in names]
        limits.enforce(name, sum(member.file_size for _, member in chosen), _room(path), "bytes when unpacked")
        saved = []
        for number, member in chosen:
            with archive.open(member) as source:
                saved.append((number, member.filename, _save(source, name, member.file_size, scratch)))
        return saved


def _choose(names: list[str], name: str, pattern: str | None) -> set[str]:
    names = [n for n in names if not n.startswith("__MACOSX/") and not PurePosixPath(n).name.startswith(".")]
    if not names:
        raise ShipwayError(f"{name} is an empty zip.\nGet the complete file.")
    if pattern is None:
        chosen = [member for member in names if not _is_paperwork(member)] or names
        if len(chosen) == 1:
            return set(chosen)
        problem = f"holds {len(chosen)} files"
    else:
        chosen = [pattern] if pattern in names else [n for n in names if _matches(n, pattern)]
        if chosen:
            return set(chosen)
        problem = f"has no member {quote(pattern)}"
    raise Undecided(f"{name} {problem}.", "member", f'one of {listing(names)}, or to a pattern such as "*" for several')


def _matches(member: str, pattern: str) -> bool:
    return any(fnmatchcase(text.lower(), pattern.lower()) for text in (member, PurePosixPath(member).name))


def _is_paperwork(member: str) -> bool:
    base = PurePosixPath(member).name.lower()
    return base.endswith(_PAPERWORK) or base.startswith(("readme", "license.", "licence.", "metadata"))


def one_table(members: list[tuple[int, str, RawTable]], name: str, member_column: str | None) -> RawTable:
    """The members' rows, one member after another. A member with no columns has no rows either."""
    first = next((table for _, _, table in members if table.headers), members[0][2])
    parts = [(number, member, table) for number, member, table in members if table.headers]
    spellings = [[find_header(header, table.headers) for header in first.headers] for _, _, table in parts]
    types: dict[str, ColumnType] = {}
    for (_, _, table), own in zip(parts, spellings, strict=True):
        if None in own or len(table.headers) != len(own):
            raise Undecided(
                f"{table.name} has other columns than {first.name}: "
                f"{listing(sorted(set(table.headers) ^ set(first.headers)))}.",
                "member",
                "a pattern that matches only members with the same columns",
            )
        types |= {h: table.types[mine] for h, mine in zip(first.headers, own, strict=True) if mine in table.types}
    if member_column in first.headers:
        raise Undecided(f"{name} already has a column {quote(member_column)}.", "member_column", "a new name")
    headers = [*first.headers, member_column] if member_column else first.headers
    notes: list[str] = []

    def batches() -> Iterator[pa.RecordBatch]:
        for (number, member, table), own in zip(parts, spellings, strict=True):
            for batch in table.batches():
                columns = [batch[header] for header in own]
                columns += [pa.repeat(member, batch.num_rows)] if member_column else []
                yield make_batch(headers, columns, pc.add(batch[SOURCE_ROW], number * MEMBER_STEP))
        notes[:] = [note for _, _, table in parts for note in table.notes]

    usual = all(table.point_is_usual for _, _, table in parts)
    return RawTable(name, headers, batches, first.unit, types, usual, notes)
