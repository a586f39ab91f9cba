"""Headers: making them distinct, comparing them, and naming columns after them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence

from shipway.catalog.model import snake_case
from shipway.reading.table import SOURCE_ROW

_RESERVED = {"release_id", "row_id", "source_row", "xmin", "xmax", "cmin", "cmax", "ctid", "tableoid"}
_SPACING = re.compile(r"[\s_]|(?<=[a-z])-(?=[a-z])")
_SYMBOLS = str.maketrans({"%": " pct ", "#": " count ", "+": " plus ", "<": " under ", ">": " over "})


def tidy_header(text: str) -> str:
    """On one line, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").split())


def header_key(header: str) -> str:
    """Equal for headers that differ only in case or spacing."""
    return _SPACING.sub("", unicodedata.normalize("NFKC", header).casefold())


def distinct_headers(texts: Iterable[str]) -> list[str]:
    """An empty header becomes `column 3`, and a repeated one `name (2)`."""
    headers: dict[str, None] = {}
    for position, text in enumerate(texts, 1):
        header = stem = tidy_header(text) or f"column {position}"
        copy = 1
        while header in headers or header == SOURCE_ROW:
            copy += 1
            header = f"{stem} ({copy})"
        headers[header] = None
    return list(headers)


def find_header(wanted: str, headers: Sequence[str]) -> str | None:
    """The header spelled like this, or else the only one that differs just in case or spacing."""
    if (exact := tidy_header(wanted)) in headers:
        return exact
    key = header_key(wanted)
    alike = [header for header in headers if header_key(header) == key]
    return alike[0] if len(alike) == 1 else None


def nearest_header(wanted: str, headers: Sequence[str], cutoff: float = 0.0) -> str | None:
    by_key = {header_key(header): header for header in headers}
    close = difflib.get_close_matches(header_key(wanted), by_key, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else None


def column_names(headers: Sequence[str]) -> list[str]:
    """A distinct snake_case name for each header. One that is already such a name keeps it."""
    from anyascii import anyascii

    stems = [snake_case(anyascii(header)) for header in headers]
    taken = _RESERVED | {header for header, stem in zip(headers, stems, strict=True) if header == stem}
    names = []
    for position, (header, stem) in enumerate(zip(headers, stems, strict=True), 1):
        if header == stem and stem not in _RESERVED and len(stem) <= 63:
            names.append(stem)
            continue
        if not stem or stems.count(stem) > 1:
            stem = snake_case(anyascii(header).translate(_SYMBOLS)) or f"column_{position}"
        if stem in _RESERVED:
            stem = f"file_{stem}"
        name, copy = stem[:63].rstrip("_"), 1
        while name in taken:
            copy += 1
            name = f"{stem[:57].rstrip('_')}_{copy}"
        taken.add(name)
        names.append(name)
    return names
