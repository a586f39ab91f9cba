"""Declared filters: which rows each drops, and how it reads in a report."""

import re

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import Column, Filter
from shipway.reading.cells import among
from shipway.reading.faults import listing, quote
from shipway.reading.numbers import without_trailing_zeros


def mapped(values: pa.Array, column: Column) -> pa.Array:
    """After the column's value map. Values that it does not list stay, and an empty target is NULL."""
    if not column.map:
        return values
    position = pc.index_in(values, pa.array(list(column.map), pa.string()))
    targets = pa.array([target or None for target in column.map.values()], pa.string())
    return pc.if_else(position.is_valid(), targets.take(position), values)


def drops(rule: Filter, values: pa.Array, column: Column | None) -> pa.Array:
    """Which of these values, as text after the value map, the rule drops."""
    if rule.empty:
        return values.is_null()
    if rule.matches is not None:
        pattern = re.compile(rule.matches)
        distinct = values.unique().drop_null().to_pylist()
        return among(values, [value for value in distinct if pattern.fullmatch(value)])
    listed = pa.array([rule.equals] if rule.equals is not None else rule.among or rule.not_in or [], "string")
    if column and column.type in ("integer", "numeric", "double"):
        values, listed = (_comparable(numbers) for numbers in (values, listed))
    hit = pc.is_in(values.fill_null(""), listed)
    return hit if rule.not_in is None else pc.invert(hit)


def _comparable(numbers: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(without_trailing_zeros(numbers), r"^(-?)0+(\d)", r"\1\2")


def describe(rule: Filter) -> str:
    if rule.empty:
        condition = "is empty"
    elif rule.matches is not None:
        condition = f"matches {rule.matches}"
    elif rule.equals is not None:
        condition = f"is {quote(rule.equals)}"
    elif rule.among is not None:
        condition = f"is one of {listing(rule.among, 3)}"
    else:
        condition = f"is none of {listing(rule.not_in or [], 3)}"
    return f"{rule.reason} ({rule.column} {condition})"
