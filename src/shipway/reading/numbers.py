"""Numbers as publishers spell them, rewritten with a decimal point and no grouping."""

from decimal import Decimal

import pyarrow as pa
import pyarrow.compute as pc

from shipway.reading.cells import NULL, castable, each_distinct, made_of, matches, null_where, text_bytes

PLAIN = r"-?(?:\d+\.?\d*|\.\d+)"
EXPONENT = r"(?:[eE][-+]?\d{1,3})?"
_SPACERS = " \u00a0\u202f\u2009'’"


def _pattern(decimal: str, group: str) -> str:
    grouped = [rf"[1-9]\d{{0,2}}(?:[{marks}]\d{{3}})+" for marks in (group, _SPACERS)]
    if group == ",":
        grouped.append(r"[1-9]\d?(?:,\d\d)+,\d{3}")  # lakh and crore
    whole = "|".join([r"\d+", *grouped])
    return rf"[-+−]?(?:(?:{whole})(?:[{decimal}]\d+)?|[{decimal}]\d+){EXPONENT}"


SPELLINGS = {"point": _pattern(".", ","), "comma": _pattern(",", ".")}
ANY_NUMBER = "|".join(SPELLINGS.values())


def are_plain_integers(values: pa.Array) -> bool:
    return made_of(values, b"0123456789-") and castable(values, pa.int64())


def are_plain(values: pa.Array) -> bool:
    return made_of(values, b"0123456789-.") and castable(values, pa.float64())


def mark_shown(values: pa.Array) -> str | None:
    """The decimal mark that these values can only have. `1,5` and `1.234.567` show a comma, `1.234` none."""
    point, comma = (matches(values, SPELLINGS[mark]) for mark in ("point", "comma"))
    lead = point.true_count - comma.true_count
    return "point" if lead > 0 else "comma" if lead < 0 else None


def needs_mark(values: pa.Array) -> pa.Array:
    """Which values are numbers that depend on the decimal mark."""
    return pc.and_(matches(values, ANY_NUMBER), matches(values, ".*[.,].*"))


def respell(values: pa.Array, mark: str) -> pa.Array:
    """NULL where a value is not a number with this decimal mark. Exponents stay."""
    if mark == "point" and are_plain(values):
        return values
    values = null_where(values, pc.invert(matches(values, SPELLINGS[mark])))
    data = text_bytes(values)
    changes = dict.fromkeys(_SPACERS + ("," if mark == "point" else "."), "") | {"−": "-"}
    if mark == "comma":
        changes[","] = "."
    for old, new in changes.items():
        if old.encode() in data:
            values = pc.replace_substring(values, old, new)
    return pc.ascii_ltrim(values, "+")


def without_exponents(values: pa.Array) -> pa.Array:
    if made_of(values, b"0123456789-."):
        return values
    scientific = matches(values, ".*[eE].*")
    written_out = each_distinct(pc.if_else(scientific, values, NULL), lambda text: f"{Decimal(text):f}")
    return pc.coalesce(written_out, values)


def without_trailing_zeros(values: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(values, r"(\.\d*[1-9])0+$|(\d)\.0*$", r"\1\2")


def as_integers(values: pa.Array) -> pa.Array:
    """Plain numbers as integers: `12.0` is 12. NULL for a fraction and for what a bigint cannot hold."""
    values = without_trailing_zeros(values)
    values = null_where(values, pc.invert(matches(values, r"-?\d{1,40}")))
    if castable(values, pa.int64()):
        return values.cast(pa.int64()).cast(pa.string())
    return each_distinct(values, lambda text: str(int(text)) if -(2**63) <= int(text) < 2**63 else None)


def digits(values: pa.Array | pa.ChunkedArray) -> tuple[int, int]:
    """For plain numbers: the most characters before the point, and the most digits needed after it."""
    point = pc.find_substring(values, ".")
    is_whole = pc.less(point, 0)
    before = pc.if_else(is_whole, pc.binary_length(values), point)
    after = pc.if_else(is_whole, 1, pc.subtract(pc.binary_length(pc.ascii_rtrim(values, "0")), point))
    return pc.max(before).as_py() or 0, (pc.max(after).as_py() or 1) - 1
