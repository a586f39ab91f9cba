"""The expectations that a single row can break, each as the SQL condition that finds such rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.declaration import Table
from shipway.catalog.expectations import Expectations, Range
from shipway.checks.rows import Rows, query
from shipway.warehouse.database import columns, compose, listed
from shipway.warehouse.encoding import SQL_TYPES
from shipway.warehouse.existing import as_their_type


@dataclass(frozen=True)
class Condition:
    tier: str
    check: str
    broken: Composable
    shown: list[str]


def in_one_scan(table: Table, expectations: Expectations) -> Iterator[Condition]:
    structural, invariants = expectations.structural, expectations.invariants
    for name in dict.fromkeys([*structural.primary_key, *structural.required_not_null]):
        yield Condition("structural", f"{name} is never NULL", compose("{c} IS NULL", c=Identifier(name)), [name])
    for name, values in invariants.value_sets.items():
        shown = ", ".join(values[:8]) + (f" and {len(values) - 8} more" if len(values) > 8 else "")
        yield Condition("invariants", f"{name} is one of: {shown}", _outside(table, name, values), [name])
    for name, bounds in invariants.ranges.items():
        yield _in_range(table, name, bounds)
    for rule in invariants.row_rules:
        named = [name for name in table.columns if re.search(rf"\b{name}\b", rule.sql, re.I)]
        yield Condition("invariants", rule.name or rule.sql, compose("NOT ({rule}\n)", rule=SQL(rule.sql)), named)


def fits_existing(rows: Rows) -> Iterator[Condition]:
    """A cast to varchar(n) or numeric(p, s) would cut or round without a word."""
    theirs = rows.database.column_types(rows.table.table) if rows.table.existing else {}
    for name, column in rows.table.columns.items():
        ours = SQL_TYPES[column.type]
        if theirs.get(name, ours) != ours:
            back = compose("{value}::{ours}", value=as_their_type(name, theirs[name]), ours=SQL(ours))
            broken = compose("{back} IS DISTINCT FROM {c}", back=back, c=Identifier(name))
            yield Condition("structural", f"{name} fits {theirs[name]} unchanged", broken, [name])


def unique(rows: Rows, names: list[str]) -> Condition:
    repeated = compose(query("repeated"), names=columns(names), rows=rows.sql)
    broken = compose("({names}) IN ({repeated})", names=columns(names), repeated=repeated)
    return Condition("structural", f"{', '.join(names)} is unique", broken, names)


def refers(name: str, parent: Composable, column: str, described: str) -> Condition:
    broken = compose(
        "checked.{c} IS NOT NULL AND "
        "NOT EXISTS (SELECT FROM {parent} AS parent WHERE parent.{p}::text = checked.{c}::text)",
        c=Identifier(name),
        parent=parent,
        p=Identifier(column),
    )
    return Condition("structural", f"{name} is in {described}", broken, [name])


def _outside(table: Table, name: str, values: list[str]) -> Composable:
    if name in table.columns and table.columns[name].type == "json":
        return compose(
            "EXISTS (SELECT FROM jsonb_array_elements_text(CASE jsonb_typeof({c}) WHEN 'array' THEN {c} "
            "ELSE jsonb_build_array({c}) END) AS element WHERE element <> ALL({values}::text[]))",
            c=Identifier(name),
            values=values,
        )
    if not values:
        return compose("{c} IS NOT NULL", c=Identifier(name))
    return compose("{c} NOT IN ({values})", c=Identifier(name), values=listed(compose("{v}", v=v) for v in values))


def _in_range(table: Table, name: str, bounds: Range) -> Condition:
    words, broken = [], []
    for sign, word, bound in (("<", "at least", bounds.min), (">", "at most", bounds.max)):
        if bound is not None:
            limit = compose("{bound}", bound=str(bound))
            if name in table.columns and table.columns[name].type == "integer" and not str(bound).isdigit():
                limit = compose("{limit}::numeric", limit=limit)  # as for 0.5 or 1e9
            words.append(f"{word} {bound}")
            broken.append(compose("{c} {sign} {limit}", c=Identifier(name), sign=SQL(sign), limit=limit))
    return Condition("invariants", f"{name} is {' and '.join(words)}", SQL(" OR ").join(broken), [name])
