"""Describes a release's columns, for its report."""

from dataclasses import dataclass

from psycopg2.sql import Identifier

from shipway.catalog.expectations import Expectations
from shipway.checks.rows import Rows, query
from shipway.warehouse.database import compose, listed

TOP_VALUES = 10
MAX_PARTITIONS = 50


@dataclass(frozen=True)
class Profile:
    spans: dict[str, list[str | None]]
    """For numbers and dates: how many values, the least, the greatest and, for numbers, the mean."""
    categories: dict[str, list[tuple[str | None, int, int]]]
    """The commonest values, each with its rows and the number of different values."""


def profile(rows: Rows, expectations: Expectations) -> Profile:
    wanted = expectations.profile
    names = list(dict.fromkeys([*wanted.numeric, *wanted.dates]))
    spans = []
    for name in names:
        # Summing as numeric makes the mean the same whatever the order of the rows.
        exact = "::numeric" if name in rows.table.columns and rows.table.columns[name].type == "double" else ""
        mean = f"trim_scale(round(avg({{c}}{exact}), 6))" if name in wanted.numeric else "NULL"
        template = f"ARRAY[count({{c}})::text, min({{c}})::text, max({{c}})::text, {mean}::text]"
        spans.append(compose(template, c=Identifier(name)))
    found = rows.run("SELECT ARRAY[{spans}] FROM {rows} AS r", spans=listed(spans))[0][0] if spans else []
    most = dict.fromkeys(wanted.categorical, TOP_VALUES)
    if expectations.partition_by:
        most[expectations.partition_by] = MAX_PARTITIONS
    categories = {name: rows.run(query("commonest"), category=Identifier(name), most=n) for name, n in most.items()}
    return Profile(dict(zip(names, found, strict=True)), categories)
