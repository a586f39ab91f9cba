"""Checks that nothing was lost between the file and the built rows."""

from collections.abc import Iterator
from typing import Any

from psycopg2.sql import Identifier

from shipway.catalog.catalog import Shipment
from shipway.checks.inspection import Inspection
from shipway.checks.results import Result, counted
from shipway.checks.rows import Rows
from shipway.warehouse.database import compose
from shipway.warehouse.ledger import rows_expected


def equation(entry: Any) -> str:
    scaled = f" x {entry.scale}" if entry.scale != 1 else ""
    return f"{entry.rows_read:,} read{scaled} - {sum(entry.dropped.values()):,} dropped = {rows_expected(entry):,}"


def check(rows: Rows, shipment: Shipment, entry: Any, found: Inspection, staged: dict[str, int]) -> Iterator[Result]:
    """`entry` is the release's ledger entry, and `staged` what the exporter sent to each table."""
    own, *children = (table.table for table in shipment.tables)

    def result(table: str, check: str, fault: str, **more: Any) -> Result:
        status = "failed" if fault else "passed"
        return Result(table=table, tier="accounting", check=check, status=status, found=fault, **more)

    new = {table: count - (entry.carried or {}).get(table, 0) for table, count in found.rows.items()}
    landing, fault = new[own], ""
    if not landing:
        fault = "no row is left, and an empty release is never published"
    elif landing != rows_expected(entry):
        fault = (
            f"{equation(entry)}, but {counted(landing)} would land. Drop rows with a filter in "
            f"{shipment.recipe.declared_in} or with drop_rows(), and look for a join that loses or repeats some"
        )
    yield result(own, "every source row lands or is dropped by a declared rule", fault)

    emptied = [name for name, nulls in entry.nulls.items() if found.nulls.get(name, 0) > nulls]
    fault = "; ".join(
        f"{name} has {found.nulls[name] - entry.nulls[name]:,} more NULL than the file" for name in emptied
    )
    samples = rows.samples(compose("{c} IS NULL", c=Identifier(emptied[0])), emptied) if emptied else []
    yield result(own, "no value turns NULL after it is read", fault, samples=samples)

    for child in children:
        lost = new[child] != staged[child]
        fault = f"{counted(staged[child])} staged, but {new[child]:,} would land" if lost else ""
        yield result(child, "every staged row lands", fault)
