"""The plausibility tier, which warns and never fails."""

from collections.abc import Iterator
from decimal import Decimal

from psycopg2.sql import Identifier

from shipway.catalog.expectations import Drift, Jump
from shipway.checks.conditions import Condition
from shipway.checks.results import Result
from shipway.checks.rows import Rows, query
from shipway.warehouse.database import columns, compose


def jump(rows: Rows, rule: Jump) -> Condition:
    series = [name for name in rows.table.key if name != rule.over] if rule.by is None else rule.by
    jumped = compose(
        query("jumps"),
        rows=rows.sql,
        measure=Identifier(rule.column),
        series=columns(series or ["release_id"]),
        time_column=Identifier(rule.over),
        ratio=rule.max_ratio,
    )
    check = f"{rule.column} changes at most {rule.max_ratio:g}-fold from one {rule.over} to the next"
    return Condition("plausibility", check, compose("row_id IN ({jumped})", jumped=jumped), [rule.over, rule.column])


def drift(rows: Rows, previous: Rows, version: str, rule: Drift) -> Iterator[Result]:
    measures = {
        f"the sum of {name}": (compose("sum({c}::numeric)", c=Identifier(name)), most)
        for name, most in rule.sums.items()
    }
    if rule.row_count is not None:
        measures = {"the row count": (compose("count(*)"), rule.row_count), **measures}
    for subject, (measure, most) in measures.items():
        before, now = (side.run("SELECT {m} FROM {rows} AS r", m=measure)[0][0] or 0 for side in (previous, rows))
        drifted = abs(now - before) > abs(before) * Decimal(str(most))
        yield Result(
            table=rows.table.table,
            tier="plausibility",
            check=f"{subject} is within {most * 100:g}% of release {version}",
            status="warning" if drifted else "passed",
            found=f"went from {before:,} to {now:,}" if drifted else "",
        )


def lost_zeros(rows: Rows, previous: Rows, version: str, stored: dict[str, str]) -> Iterator[Result]:
    """A spreadsheet turns the code 001 into 1, and every row would then count as a new one."""
    example = "SELECT min({c}) FROM (SELECT {c} FROM {rows} AS r WHERE {c} ~ {pattern} LIMIT 1) AS one"
    for name in rows.table.key:
        if rows.table.columns[name].type == stored.get(name) == "text":
            parts = {"c": Identifier(name), "pattern": "^0[0-9]+$"}
            if (code := previous.run(example, **parts)[0][0]) and not rows.run(example, **parts)[0][0]:
                yield Result(
                    table=rows.table.table,
                    tier="plausibility",
                    check=f"{name} keeps the leading zeros that it had in release {version}",
                    status="warning",
                    found="no code starts with 0. If a spreadsheet dropped the zeros, put them back in the "
                    f"transformer with .str.zfill({len(code)})",
                )
