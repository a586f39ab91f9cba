"""A table's time series: each combination of its other key columns is one line."""

from dataclasses import dataclass
from typing import Any

from psycopg2.sql import Identifier

from shipway.catalog.declaration import Table
from shipway.checks.diff import MEASURES
from shipway.lineage.holdings import Held
from shipway.warehouse.database import columns, compose
from shipway.web.reader import query
from shipway.web.stages import HEAD, head
from shipway.web.visit import Visit

LINES, CHOICES = 4, 1000
YEARS = {"year", "anno", "ano", "jahr", "annee", "period"}


@dataclass(frozen=True)
class Chart:
    measure: str
    measures: list[str]
    labels: list[str]
    drawing: dict[str, Any]
    rows_read: int | None
    """Where that is fewer than the table has."""


def measures(table: Table) -> list[str]:
    """Numbers that are neither in the key nor ids, those with a unit first."""
    found = [
        name
        for name, column in table.columns.items()
        if column.type in MEASURES and name not in table.key and name != "id" and not name.endswith("_id")
    ]
    return sorted(found, key=lambda name: not table.columns[name].unit)


def chart(visit: Visit, held: Held) -> Chart | None:
    table = held.table
    times = [name for name in table.key if _is_time(name, table.columns[name].type)]
    if not (times and (numbers := measures(table))):
        return None
    measure, others = visit.choice("measure", numbers), [name for name in table.key if name != times[0]]
    parts = {
        "head": head(held),
        "naming": compose("concat_ws(' · ', {names})", names=columns(others))
        if others
        else compose("{m}::text", m=measure),
        "moment": Identifier(times[0]),
        "measure": Identifier(measure),
    }
    labels = [row.label for row in visit.database.run(query("series_labels"), most=CHOICES, **parts)]
    drawn = [visit.given("series")] if visit.given("series") else labels[:LINES]
    lines = [line._asdict() for line in visit.database.run(query("series"), labels=drawn, **parts)]
    drawing = {"lines": lines, "unit": table.columns[measure].unit or measure}
    return Chart(measure, numbers, sorted(labels), drawing, HEAD if held.count > HEAD else None)


def _is_time(name: str, kind: str) -> bool:
    return kind in ("date", "timestamp", "timestamptz") or not YEARS.isdisjoint(name.lower().split("_"))
