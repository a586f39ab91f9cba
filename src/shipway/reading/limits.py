"""Limits that real files stay far below, so that a wrong or hostile one is refused quickly."""

from shipway.errors import ShipwayError

GIB = 2**30
FILE_BYTES = 50 * GIB
UNPACKED_RATIO = 500
"""How many times its own size an archive may unpack to, once that is more than a gibibyte."""
IN_MEMORY_BYTES = 2 * GIB
"""For the formats that are parsed whole: spreadsheets (unpacked), JSON, XML, HTML, fixed width and layers."""
SHEET_CELLS = 100_000_000
RASTER_CELLS = 10_000_000
LINE_BYTES = 64 * 2**20
COLUMNS = 20_000
MEMBERS = 100_000
ARCHIVE_DEPTH = 3
JSON_DEPTH = 100
DIGITS = 76
"""The most that an exact Arrow decimal holds."""


def enforce(name: str, amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise ShipwayError(
            f"{name} has more than {limit:,} {what}, which is the limit.\n"
            "Check that it is the right file, and split it if it is."
        )
