"""The gate between building a release's rows and publishing them."""

import json
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from shipway.catalog.catalog import Shipment
from shipway.checks import accounting, candidate
from shipway.checks.inspection import Inspection, inspect
from shipway.checks.results import Result, failures
from shipway.checks.rows import Rows, query
from shipway.errors import ShipwayError
from shipway.warehouse import ledger, tables
from shipway.warehouse.accumulation import accumulate
from shipway.warehouse.database import Database
from shipway.warehouse.ledger import Load
from shipway.warehouse.registry import release_states
from shipway.warehouse.serving import refuse_taking_over
from shipway.warehouse.staging import Scratch


class AuditFailed(ShipwayError):
    """The ledger holds the results."""


def audit(database: Database, load: Load) -> None:
    """Record every result in the ledger. Seal the rows if none failed, and raise otherwise."""
    noted = {row.table_name: row for row in database.run(query("load_tables"), load_id=load.load_id)}
    targets = [table for table in load.plan.tables if table.table in noted]
    published = ledger.outcome(database, load) == "published"
    if all(row.audited and row.built in (row.audited, None if published else 0) for row in noted.values()):
        return
    if published or any(row.audited and row.audited == row.built for row in noted.values()):
        raise ShipwayError("These rows were built again after their audit. Run the blocks from export_staging on.")

    for table in targets:
        tables.refuse_unsafe_change(database, table)
        candidate.conform(database, load, table)
    for shipment in load.plan.shipments:
        if not release_states(database, [shipment.dataset])[shipment.release_id].servable:
            refuse_taking_over(database, shipment)
        if shipment.rolling and shipment.rolling.mode == "accumulate":
            accumulate(database, load, shipment)
    candidates = {table.table: noted[table.table].candidate for table in targets}
    with ThreadPoolExecutor(1) as pool:
        indexing = {table.table: pool.submit(candidate.index, load, table) for table in targets}
        inspections = [inspect(database, shipment, candidates) for shipment in load.plan.shipments]
    unique = {name: job.result() for name, job in indexing.items()}

    complaints = []
    for shipment, found in zip(load.plan.shipments, inspections, strict=True):
        results = _with_guarantees(database, load, shipment, found, noted, unique)
        checks = json.dumps([result.model_dump(exclude_defaults=True) for result in results])
        ledger.record(database, load, shipment.release_id, checks=checks, table_rows=found.rows, digest=found.digest)
        if failed := failures(results):
            complaints += [
                f"{shipment} failed its audit.",
                *(r.explain(shipment.recipe.file_name) for r in failed),
            ]
            complaints.append(f"Correct the file, {shipment.recipe.declared_in} or the release's expectations.yaml.")
    if complaints:
        raise AuditFailed("\n".join([*complaints, "Nothing was published."]))

    for table in targets:
        tables.ensure(database, table, [s.dataset.dataset_id for s in load.plan.sources if table in s.tables])
    with database.transaction():
        for table in targets:
            candidate.seal(database, load, table)


def _with_guarantees(
    database: Database,
    load: Load,
    shipment: Shipment,
    found: Inspection,
    noted: dict[str, Any],
    unique: dict[str, bool],
) -> list[Result]:
    """The checks that hold for every release, whatever its expectations say, then the expectations."""
    built = [Rows(database, table, Scratch.of(load, table).candidate, shipment.release_id) for table in shipment.tables]
    staged = {table.table: noted[table.table].staged_rows[shipment.release_id] for table in shipment.tables}
    entry = ledger.entry(database, load.load_id, shipment.release_id)
    keys = [
        Result(table=rows.table.table, tier="accounting", check=candidate.key_check(rows.table))
        if unique[rows.table.table]
        else candidate.repeated_keys(rows)
        for rows in built
    ]
    return [*accounting.check(built[0], shipment, entry, found, staged), *keys, *found.results]
