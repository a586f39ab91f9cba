"""A dataset as one wide table on the territories of any date."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from math import isclose
from typing import BinaryIO

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.model import fingerprint, snake_case
from shipway.catalog.territorial import Territory
from shipway.checks.results import counted
from shipway.errors import ShipwayError
from shipway.territories import bulk, registry, rules, silver
from shipway.territories.crosswalk import crosswalk
from shipway.territories.evidence import Kind
from shipway.territories.history import Unit
from shipway.territories.loaded import Loaded, query, releases_of, to_build_on
from shipway.territories.registry import Snapshot
from shipway.territories.variables import dimensions
from shipway.warehouse.database import Database, columns, compose, listed, relation
from shipway.warehouse.encoding import NO_FORMULA

OWN_COLUMNS = ("territory_code", "territory_name", "flags")
COUNT = "services"
BUILT = "pg_temp.gold_built"


@dataclass(frozen=True)
class Gold:
    table: str
    dataset: str
    version: str
    served: bool
    rows: int
    order: list[str]
    totals: dict[str, str]
    """Of each summed variable. They equal those of the source's resolved rows."""
    flags: dict[str, int]
    unresolved_rows: int

    def __str__(self) -> str:
        standing = "served" if self.served else "awaiting approval"
        lines = [f"{self.table}: {counted(self.rows)} from {self.dataset} {self.version}, {standing}"]
        lines += [f"  {name} totals {total}, as in the source" for name, total in self.totals.items()]
        lines += [f"  {flag}: {counted(count)}" for flag, count in self.flags.items()]
        if self.unresolved_rows:
            lines.append(f"  Left out, also of the totals: {counted(self.unresolved_rows)} without a territory")
        if "no_known_successor" in self.flags:
            lines.append("  The registry lacks some changes, so a territory that took in such a one is short of it.")
        return "\n".join(lines)


def build(database: Database, dataset: str, day: date, level: str | None = None, version: str | None = None) -> Gold:
    with database.transaction():
        silver.refresh(database)
        release, declared = _release(database, dataset, version)
        shipment, known = release.shipment, registry.read(database)
        kind = known.kind(declared.type, declared.country)
        target = known.kind(level, kind[0]) if level else kind
        if target != kind and known.ranks[target] >= known.ranks[kind]:
            raise ShipwayError(f"{dataset} is by {kind[1]}, and Gold never shares a value out to each {target[1]}.")
        _lay_routes(database, shipment, known, kind, target, day)
        by = _dimensions(database, shipment, declared)
        totals = _combine(database, shipment, declared, by)
        name = snake_case(f"{dataset} {version or ''} {target[1]}")
        table = f"gold.{name if len(name) <= 45 else f'{name[:36]}_{fingerprint(name)[:8]}'}_{day:%Y%m%d}"
        _publish(database, table)
        noted = {"release_id": shipment.release_id, "digest": release.digest, "level": target[1], "day": day}
        database.run(query("note_gold"), table_name=table, dataset=dataset, revision=known.revision, **noted)
        flags = "SELECT unnest(string_to_array(flags, ' ')) AS flag, count(*) FROM {t} GROUP BY 1 ORDER BY 1"
        unresolved = "SELECT unresolved_rows FROM silver.derived_releases WHERE release_id = {id}"
        return Gold(
            table=table,
            dataset=dataset,
            version=shipment.version,
            served=release.served,
            rows=database.count(table),
            order=["territory_code", "territory_name", *by],
            totals=totals,
            flags=dict(database.run(flags, t=relation(table))),
            unresolved_rows=database.value(unresolved, id=shipment.release_id),
        )


def write_csv(database: Database, built: Gold, out: BinaryIO) -> None:
    values = listed(
        compose((NO_FORMULA if kind == "text" else "{c}") + " AS {c}", c=Identifier(name))
        for name, kind in database.column_types(built.table).items()
    )
    command = "COPY (SELECT {values} FROM {t} AS gold ORDER BY {order}) TO STDOUT (FORMAT csv, HEADER)"
    parts = {"values": values, "t": relation(built.table), "order": columns(built.order, of="gold")}
    with database.connection.cursor() as cursor:
        cursor.copy_expert(compose(command, **parts), out)


def _release(database: Database, dataset: str, version: str | None) -> tuple[Loaded, Territory]:
    dataset_id = database.value("SELECT dataset_id FROM shipway.dataset WHERE dataset = {id}", id=dataset)
    loaded = releases_of(database, dataset_id) if dataset_id else []
    release = to_build_on([found for found in loaded if version in (None, found.shipment.version)])
    if release is None:
        named = f"{dataset} --version {version}" if version else dataset
        raise ShipwayError(f"This database has no such release of {dataset}. Run `shipway ship {named}` first.")
    if not (declared := release.shipment.territorial.placed):
        raise ShipwayError(
            f"{release.shipment} was loaded with no `territory` of a type in the registry.\n"
            f"Declare one in {release.shipment.recipe.declared_in}, and ship it again."
        )
    return release, declared


def _lay_routes(database: Database, shipment: Shipment, known: Snapshot, kind: Kind, level: Kind, day: date) -> None:
    """Fills two temporary tables: where each source territory goes, and the territories of the result."""
    with_rows: dict[date, set[Unit]] = defaultdict(set)
    matched = "SELECT day, territory_id FROM silver.territory_matches WHERE release_id = {id} AND territory_id > 0"
    for since, territory_id in database.run(matched, id=shipment.release_id):
        with_rows[since].add(known.units[territory_id])
    on_map = {unit for unit in known.of_kind(level) if unit.exists_on(day)}
    if not (on_map and with_rows):
        raise ShipwayError(f"The registry has no {level[1]} on {day}, or none for the rows of {shipment}.")
    units, routes, targets = known.of_kind(kind), [], []
    for since, sources in with_rows.items():
        expected = {unit for unit in units if unit.exists_on(since)}
        walk = crosswalk(units, sources | expected, since, day, level)
        members = Counter(walk.targets[unit] for unit in expected)
        routes += [
            (
                since,
                unit.id,
                (to := walk.targets[unit]).id,
                unit in expected,
                members[to],
                unit.start,
                unit.code_on(day),
            )
            for unit in sources
        ]
        for unit in on_map | {walk.targets[unit] for unit in sources}:
            flags = sorted(walk.flags.get(unit, set()) | ({"not_on_map"} if unit not in on_map else set()))
            targets.append(
                (since, unit.id, unit.code_on(day), unit.name_on(day), " ".join(flags) or None, members[unit] > 0)
            )
    database.run(query("gold_scratch"))
    for table, rows in (("pg_temp.gold_routes", routes), ("pg_temp.gold_targets", targets)):
        bulk.copy(database, table, database.column_types(table), rows)
        database.run("ANALYZE {table}", table=relation(table))


def _dimensions(database: Database, shipment: Shipment, declared: Territory) -> list[str]:
    """A key of one column, in a file with one row for each territory, is only the publisher's record number."""
    most = "SELECT max(row_count) FROM silver.territory_matches WHERE release_id = {id}"
    numbered = len(shipment.tables[0].key) == 1 and database.value(most, id=shipment.release_id) == 1
    return [name for name in dimensions(shipment) if not numbered or name == declared.at_column]


def _combine(database: Database, shipment: Shipment, declared: Territory, by: list[str]) -> dict[str, str]:
    """Builds the result in a temporary table, checks its sums, and returns them."""
    if shipment.territorial.services:
        if declared.at_column:
            raise ShipwayError("Gold counts the services of one date. Declare `at` instead of `at_column`.")
        rows = compose("({rows})", rows=compose(query("service_rows"), release_id=shipment.release_id))
        database.run(query("gold_services"), rows=rows)
        return _checked_totals(database, rows, [COUNT])
    chosen, rows = rules.declared_rules(shipment), silver.placed_rows(shipment, declared)
    for name in {*chosen, *by} & set(OWN_COLUMNS):
        raise ShipwayError(f'Gold has a column "{name}" of its own. Rename that of {shipment.recipe.declared_in}.')
    values = [
        compose("{value} AS {c}", value=rules.aggregate(shipment, name, rule), c=Identifier(name))
        for name, rule in chosen.items()
    ]
    gaps = [compose("count({c}) NOT IN (0, count(*))", c=Identifier("src", name)) for name in chosen]
    database.run(
        query("gold_variables"),
        rows=rows,
        groups=columns(["_target_id", "_day", *by], of="src"),
        values=listed(values),
        has_gaps=SQL(" OR ").join(gaps),
        shown=columns([*by, *chosen], of="combined"),
        keep_empty=not by,
    )
    return _checked_totals(database, rows, [name for name, rule in chosen.items() if rule == "sum"])


def _checked_totals(database: Database, rows: Composable, summed: list[str]) -> dict[str, str]:
    if not summed:
        return {}
    sums = listed(
        compose("coalesce(sum({c}), 0) AS {label}", c=Identifier(name), label=Identifier(f"total_{position}"))
        for position, name in enumerate(summed)
    )
    source = database.row("SELECT {sums} FROM {rows} AS src WHERE _territory_id IS NOT NULL", sums=sums, rows=rows)
    result = database.row("SELECT {sums} FROM {built}", sums=sums, built=relation(BUILT))
    for name, before, after in zip(summed, source, result, strict=True):
        if before != after and not (isinstance(before, float) and isclose(before, after, abs_tol=1e-6)):
            raise ShipwayError(f'"{name}" totals {before} in the source, but would total {after}. Nothing was built.')
    return {name: str(total) for name, total in zip(summed, result, strict=True)}


def _publish(database: Database, table: str) -> None:
    """A table that keeps its columns is refilled, which neither blocks its readers nor breaks views on it."""
    parts = {"table": relation(table), "view": relation(f"{table}_latest_v"), "table_name": table}
    stored = database.column_types(table)
    if stored and not database.row("SELECT 1 FROM datastore.gold_tables WHERE table_name = {t}", t=table):
        raise ShipwayError(f"{table} exists, and Shipway did not build it. Rename it, and build again.")
    if list(stored.items()) != list(database.column_types(BUILT).items()):
        database.run(query("create_gold"), **parts)
    database.run("DELETE FROM {table}; INSERT INTO {table} SELECT * FROM {built}", built=relation(BUILT), **parts)
    database.run("DROP TABLE {built}, pg_temp.gold_routes, pg_temp.gold_targets", built=relation(BUILT))
