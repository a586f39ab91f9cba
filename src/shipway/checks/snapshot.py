"""The snapshot tier: counts that describe one release exactly."""

from collections.abc import Iterator

from psycopg2.sql import Identifier

from shipway.catalog.expectations import Count, Expectations, Snapshot
from shipway.checks.results import SAMPLE_ROWS, Result
from shipway.checks.rows import Rows

MAX_GROUPS = 50


def check(rows: Rows, snapshot: Snapshot, row_count: int, nulls: dict[str, int]) -> Iterator[Result]:
    def result(check: str, faults: list[str]) -> Result:
        found = "; ".join(faults[:SAMPLE_ROWS]) + (f"; {len(faults) - SAMPLE_ROWS} more" * (len(faults) > SAMPLE_ROWS))
        return Result(
            table=rows.table.table,
            tier="snapshot",
            check=check,
            status="failed" if faults else "passed",
            found=found,
        )

    def compare(subject: str, wanted: Count, count: int) -> Result:
        return result(f"{subject}: {wanted}", [] if wanted.allows(count) else [f"found {count:,}"])

    if snapshot.row_count:
        yield compare("rows", snapshot.row_count, row_count)
    for name, least in snapshot.min_non_null.items():
        yield compare(f"values in {name}", Count(min=least), row_count - nulls.get(name, 0))
    for name, wanted in snapshot.distinct_count.items():
        yield compare(f"distinct values of {name}", wanted, distinct_count(rows, name))
    for name, groups in snapshot.group_counts.items():
        counts = group_counts(rows, name)
        faults = [
            f'"{value}" has {counts.get(value, 0):,}, expected {groups.get(value, "none")}'
            for value in {**groups, **counts}
            if not groups.get(value, Count(equals=0)).allows(counts.get(value, 0))
        ]
        yield result(f"rows for each {name}", faults)


def measure(rows: Rows, expectations: Expectations) -> dict:
    """The snapshot of these rows, as YAML data."""
    table = rows.table
    categorical = filter(None, [expectations.partition_by, *expectations.profile.categorical])
    distinct = {name: distinct_count(rows, name) for name in dict.fromkeys([*table.key, *categorical])}
    counting = "SELECT count({c}) FROM {rows} AS checked"
    measured = {
        "row_count": {"equals": rows.run(counting, c=Identifier("row_id"))[0][0]},
        "distinct_count": distinct,
        "group_counts": {
            name: group_counts(rows, name) for name, n in distinct.items() if n <= MAX_GROUPS and [name] != table.key
        },
        "min_non_null": {name: rows.run(counting, c=Identifier(name))[0][0] for name in table.columns},
    }
    return {key: value for key, value in measured.items() if value}


def distinct_count(rows: Rows, name: str) -> int:
    return rows.run(
        "SELECT count(*) FROM (SELECT DISTINCT {c} FROM {rows} AS r WHERE {c} IS NOT NULL) AS d",
        c=Identifier(name),
    )[0][0]


def group_counts(rows: Rows, name: str) -> dict[str, int]:
    grouped = "SELECT {c}::text AS label, count(*) AS n FROM {rows} AS r WHERE {c} IS NOT NULL GROUP BY {c}"
    return dict(sorted(rows.run(grouped, c=Identifier(name))))
