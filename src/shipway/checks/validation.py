"""Gathers what a release's report says: checks, accounting, profile and change."""

from dataclasses import dataclass, field
from typing import Any

from shipway.catalog.catalog import Shipment
from shipway.catalog.evidence import Evidence
from shipway.checks.comparisons import remember
from shipway.checks.diff import Diff, diff
from shipway.checks.inspection import inspect, loaded_predecessor
from shipway.checks.profile import Profile, profile
from shipway.checks.results import Result, failures
from shipway.checks.rows import Rows, query, read_only
from shipway.errors import ShipwayError
from shipway.warehouse import ledger
from shipway.warehouse.database import Database
from shipway.warehouse.registry import release_states


@dataclass(frozen=True)
class Validation:
    shipment: Shipment
    entry: Any
    """The ledger entry that gave these rows."""
    results: list[Result]
    evidence: Evidence
    landed: bool
    profiles: dict[str, Profile] = field(default_factory=dict)
    changes: list[Diff] | None = None
    """None where there is no earlier release in this database."""


def stored_rows(database: Database, shipment: Shipment, version: str | None = None) -> list[Rows]:
    """The release's rows in each of its tables. It must be loaded."""
    version = version or shipment.version
    release_id = shipment.dataset.release_id(version)
    state = release_states(database, [shipment.dataset]).get(release_id)
    if not shipment.tables:
        raise ShipwayError(f"{shipment.dataset.id} has no table, and so no rows of its own.")
    if not (state and state.load_id):
        arguments = f"{shipment.dataset.id} --version {version}"
        raise ShipwayError(
            f"{shipment.dataset.id} {version} has no rows in this database. Run `shipway ship {arguments}`."
        )
    return [Rows(database, table, table.store, release_id) for table in shipment.tables]


def refused_audit(database: Database, shipment: Shipment) -> Validation | None:
    """The last attempt, if its audit refused this very file under these very expectations."""
    entry = database.row(query("last_audit"), release_id=shipment.release_id)
    if entry is None or not failures(results := _results(entry)):
        return None
    evidence = _evidence_of(entry, shipment, passed=False)
    return None if evidence.outdated_by(shipment) else Validation(shipment, entry, results, evidence, landed=False)


def validate(database: Database, shipment: Shipment, *, just_loaded: bool = False) -> Validation:
    """Check the stored rows against today's expectations. Straight after a run, its audit has done so."""
    if refused := refused_audit(database, shipment):
        return refused
    tables = stored_rows(database, shipment)
    state = release_states(database, [shipment.dataset])[shipment.release_id]
    entry = ledger.entry(database, state.load_id, shipment.release_id)
    if shipment.rolling:
        loaded = ledger.find_load(entry.load_id).plan.source(shipment.dataset.id).release
        shipment = shipment.with_file(loaded.file, loaded.retrieved_at)
    results, audited = _results(entry), _evidence_of(entry, shipment, passed=True)
    cause = audited.outdated_by(shipment)
    if cause and cause != "expectations.yaml":
        raise ShipwayError(f"{shipment} was loaded before {cause} changed. Run `shipway ship {shipment.arguments}`.")
    if cause or not just_loaded:
        found = inspect(database, shipment, {})
        results = [*(result for result in results if result.tier == "accounting"), *found.results]
        if found.digest != entry.digest:
            changed = f"they were edited in the database: run `shipway ship {shipment.arguments}` to restore them"
            check = "the stored rows are those that were audited"
            results.insert(
                0,
                Result(
                    table=tables[0].table.table,
                    tier="accounting",
                    check=check,
                    status="failed",
                    found=changed,
                ),
            )

    previous = loaded_predecessor(database, shipment)
    with read_only(database, str(shipment)):
        profiles = {rows.table.table: profile(rows, shipment.expectations_of(rows.table)) for rows in tables}
        earlier = stored_rows(database, shipment, previous) if previous else []
        changes = list(map(diff, earlier, tables)) or None
    for before, after, change in zip(earlier, tables, changes or [], strict=False):
        remember(before, after, change)
    evidence = Evidence.of(shipment, passed=not failures(results), rows=audited.rows, digest=audited.digest)
    return Validation(shipment, entry, results, evidence, True, profiles, changes)


def _results(entry: Any) -> list[Result]:
    return [Result.model_validate(result) for result in entry.checks]


def _evidence_of(entry: Any, shipment: Shipment, *, passed: bool) -> Evidence:
    """Of the release as the catalog had it when the entry's run began."""
    then = ledger.find_load(entry.load_id).plan.source(shipment.dataset.id)
    rows = {table.table: entry.table_rows[table.table] for table in then.tables}
    return Evidence.of(then, passed=passed, rows=rows, digest=entry.contract or entry.digest)
