"""Canonical text to typed Arrow columns. A value is cast exactly or not at all."""

from decimal import Decimal

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ColumnType
from shipway.reading import dates, limits, numbers
from shipway.reading.cells import castable, matches, null_where
from shipway.reading.spelling import spell_wordlike


class TooManyDigits(Exception):
    """No decimal type holds both the largest and the finest value of a column."""


def cast(values: pa.ChunkedArray, type: ColumnType) -> pa.ChunkedArray:
    """NULL where a value is not of the type, for the caller to report."""
    if type == "numeric":
        return _decimals(pa.chunked_array(map(_plain_numbers, values.chunks), pa.string()))
    return pa.chunked_array([_cast_chunk(chunk, type) for chunk in values.chunks or [pa.array([], "string")]])


def _cast_chunk(values: pa.Array, type: ColumnType) -> pa.Array:
    if type == "integer":
        # Arrow alone would also take hexadecimal.
        plain = numbers.are_plain_integers(values)
        return (values if plain else numbers.as_integers(_plain_numbers(values))).cast(pa.int64())
    if type == "double":
        return _doubles(values)
    if target := dates.ARROW_TYPES.get(type):
        return (values if castable(values, target) else dates.respell(values, type, None, None)).cast(target)
    spelled = spell_wordlike(values, type)
    return pc.equal(spelled, "true") if type == "boolean" else spelled


def _plain_numbers(values: pa.Array) -> pa.Array:
    if numbers.are_plain(values):
        return values
    valid = null_where(values, pc.invert(matches(values, rf"\+?{numbers.PLAIN}{numbers.EXPONENT}")))
    return numbers.without_exponents(pc.ascii_ltrim(valid, "+"))


def _doubles(values: pa.Array) -> pa.Array:
    if numbers.are_plain(values):
        return values.cast(pa.float64())
    valid = matches(values, rf"(?:\+?\d+\.?\d*|{numbers.PLAIN}){numbers.EXPONENT}|-?inf")
    doubles = null_where(values, pc.invert(valid)).cast(pa.float64())
    overflowed = pc.and_(pc.is_inf(doubles), matches(values, r".*\d"))
    underflowed = pc.and_(pc.equal(doubles, 0), matches(values, r"[^eE]*[1-9].*"))
    return pc.if_else(pc.or_(overflowed, underflowed), None, doubles)


def _decimals(values: pa.ChunkedArray) -> pa.ChunkedArray:
    whole, scale = numbers.digits(values)
    if (pc.max(pc.binary_length(values)).as_py() or 0) > 38:
        # Arrow parses every digit before it rescales, so padding could overflow.
        values = numbers.without_trailing_zeros(values)
    if whole + scale > limits.DIGITS:
        raise TooManyDigits
    return narrowest(values.cast(_decimal_type(38 if whole + scale <= 38 else limits.DIGITS, scale)))


def narrowest(values: pa.ChunkedArray) -> pa.ChunkedArray:
    """The same decimals, with the least precision that holds them."""
    extremes: list[Decimal] = [value for value in pc.min_max(values).as_py().values() if value]
    whole = max([0, *(value.adjusted() + 1 for value in extremes)])
    target = _decimal_type(max(whole + values.type.scale, 1), values.type.scale)
    if target.bit_width != values.type.bit_width:
        return values.cast(target)
    return pa.chunked_array([chunk.view(target) for chunk in values.chunks], target)


def _decimal_type(precision: int, scale: int) -> pa.DataType:
    return (pa.decimal128 if precision <= 38 else pa.decimal256)(precision, scale)
