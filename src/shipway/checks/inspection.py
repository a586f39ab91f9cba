"""Runs every expectation on one release, and takes its digest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from psycopg2.sql import Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.expectations import ForeignKey
from shipway.checks import conditions, plausibility, snapshot
from shipway.checks.conditions import Condition
from shipway.checks.results import Result, counted
from shipway.checks.rows import Rows, query, read_only
from shipway.errors import ShipwayError
from shipway.warehouse import encoding
from shipway.warehouse.database import Database, compose, listed, relation, statement
from shipway.warehouse.digest import digest
from shipway.warehouse.registry import release_states


@dataclass(frozen=True)
class Inspection:
    results: list[Result]
    rows: dict[str, int]
    nulls: dict[str, int]
    """For each column of the release's own table."""
    digest: str


def inspect(database: Database, shipment: Shipment, candidates: Mapping[str, str]) -> Inspection:
    """`candidates` names the tables whose rows wait in raw_data. Any other is read where it is stored."""
    results: list[Result] = []
    totals, nulls = {}, {}
    with read_only(database, str(shipment)):
        for table in shipment.tables:
            rows = Rows(database, table, candidates.get(table.table, table.store), shipment.release_id)
            expectations = shipment.expectations_of(table)
            scanned = [
                _ids_follow_the_key(rows),
                *conditions.in_one_scan(table, expectations),
                *conditions.fits_existing(rows),
            ]
            is_null = [compose("{c} IS NULL", c=Identifier(name)) for name in table.columns]
            tests = [*(condition.broken for condition in scanned), *is_null]
            [scan] = rows.run(
                query("scan"),
                row_hash=encoding.row_hash(table),
                counts=listed(compose("count(*) FILTER (WHERE {test})", test=test) for test in tests),
            )
            totals[table.table] = (scan.row_count, scan.hash_sum)
            nulls[table.table] = dict(zip(table.columns, scan.counts[len(scanned) :], strict=True))
            results += [_result(rows, *pair) for pair in zip(scanned, scan.counts, strict=False)]
            results += _across_rows(rows, shipment, candidates)
            results += snapshot.check(rows, expectations.snapshot, scan.row_count, nulls[table.table])
            results += _plausibility(rows, shipment)
            if expectations.great_expectations:
                from shipway.checks import great

                results += great.check(rows, expectations.great_expectations)
    return Inspection(
        results=results,
        rows={name: count for name, (count, _) in totals.items()},
        nulls=nulls[shipment.tables[0].table],
        digest=digest(totals),
    )


def evaluate(rows: Rows, condition: Condition) -> Result:
    count = rows.run("SELECT count(*) FROM {rows} AS checked WHERE {broken}", broken=condition.broken)[0][0]
    return _result(rows, condition, count)


def _result(rows: Rows, condition: Condition, count: int) -> Result:
    passed = Result(table=rows.table.table, tier=condition.tier, check=condition.check)
    if not count:
        return passed
    return passed.model_copy(
        update={
            "status": "warning" if condition.tier == "plausibility" else "failed",
            "found": f"broken by {counted(count)}",
            "samples": rows.samples(condition.broken, condition.shown),
        }
    )


def _ids_follow_the_key(rows: Rows) -> Condition:
    """With the primary key on row_id, this is what makes the natural key unique."""
    broken = compose("row_id IS DISTINCT FROM {expected}", expected=encoding.row_id(rows.table))
    return Condition("structural", "row_id is made from the release and the key", broken, [])


def _across_rows(rows: Rows, shipment: Shipment, candidates: Mapping[str, str]) -> Iterator[Result]:
    structural = shipment.expectations_of(rows.table).structural
    for names in filter(None, [structural.primary_key, *structural.unique]):
        condition = conditions.unique(rows, names)
        implied = rows.table.key and set(rows.table.key) <= set(names)
        yield _result(rows, condition, 0) if implied else evaluate(rows, condition)
    for key in structural.foreign_keys:
        yield evaluate(rows, _foreign_key(rows, key, shipment, candidates))


def _foreign_key(rows: Rows, key: ForeignKey, shipment: Shipment, candidates: Mapping[str, str]) -> Condition:
    """The parent is this release's own table, another dataset's current release, or a plain table."""
    name, column = key.target
    for table in shipment.tables:
        if table.table == name:
            own = Rows(rows.database, table, candidates.get(name, table.store), rows.release_id)
            return conditions.refers(key.column, own.sql, column, f"{name}.{column}")
    if not rows.database.exists(name):
        raise ShipwayError(f"{shipment} refers to {name}, which is not in the database. Ship that dataset first.")
    if used := rows.database.run(statement("releases_to_build_on"), table_name=name):
        ids = [release.release_id for release in used]
        parent = compose("(SELECT * FROM {t} WHERE release_id = ANY({ids}::uuid[]))", t=relation(name), ids=ids)
        which = ", ".join(sorted(f"{release.dataset} {release.version}" for release in used))
        return conditions.refers(key.column, parent, column, f"{name}.{column} ({which})")
    return conditions.refers(key.column, relation(name), column, f"{name}.{column}")


def _plausibility(rows: Rows, shipment: Shipment) -> Iterator[Result]:
    rules = shipment.expectations_of(rows.table).plausibility
    for rule in rules.jumps:
        yield evaluate(rows, plausibility.jump(rows, rule))
    if (version := loaded_predecessor(rows.database, shipment)) and (
        stored := rows.database.column_types(rows.table.store)
    ):
        previous = Rows(rows.database, rows.table, rows.table.store, shipment.dataset.release_id(version))
        drift = rules.drift.model_copy(update={"sums": {c: s for c, s in rules.drift.sums.items() if c in stored}})
        yield from plausibility.drift(rows, previous, version, drift)
        yield from plausibility.lost_zeros(rows, previous, version, stored)


def loaded_predecessor(database: Database, shipment: Shipment) -> str | None:
    """The version before this one, if this database has it."""
    previous = shipment.dataset.before(shipment.release)
    state = previous and release_states(database, [shipment.dataset]).get(shipment.dataset.release_id(previous.version))
    return previous.version if previous and state and state.load_id else None
