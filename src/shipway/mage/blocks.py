"""What a pipeline's loaders and exporters call, in the order that they do."""

import json
from collections.abc import Iterable
from typing import Any

import pandas as pd
import pyarrow as pa

from shipway import layers, settings
from shipway.authoring.pipeline import refuse_lacking_blocks
from shipway.checks.audit import audit
from shipway.checks.results import Result, counted
from shipway.errors import ShipwayError
from shipway.mage import feeds
from shipway.mage.frames import LOAD, SOURCE, TABLE, TIDIED, load_of, marked, to_arrow, to_frame
from shipway.mage.request import mage_run, requested_plan, workspace_of
from shipway.reading.table import TIDIED_BY
from shipway.reading.tidy import read_tidy, tidy_notes
from shipway.storage.bucket import Bucket
from shipway.storage.keys import original_key
from shipway.storage.upload import read_tidy_object
from shipway.warehouse import bronze, encoding, ledger, registry, serving, staging
from shipway.warehouse.database import connect, listed, point_sql_blocks_here, relation
from shipway.warehouse.migrate import warehouse

Run = dict[str, Any]
"""Holds only generated names and ids, since Mage passes whatever a SQL block takes from it through Jinja."""


def open_run(kwargs: dict[str, Any]) -> Run:
    """Read the catalog once, and open this attempt's entry in the ledger."""
    workspace = workspace_of(kwargs)
    plan = requested_plan(settings.catalog_location(workspace), kwargs)
    for shipment in plan.shipments:
        refuse_lacking_blocks(workspace.mage_project, shipment)
    with warehouse() as database:
        plan = feeds.as_fetched(workspace, database, plan)
        ledger.release_lease(plan.pipeline)
        staging.sweep(database)
        load = ledger.open_load(database, plan, mage_run(kwargs))
        for shipment in plan.shipments:
            bronze.set_status(database, shipment.dataset.id, "running")
    return {
        "load_id": load.load_id,
        "releases": ", ".join(map(str, plan.sources)),
    }


def register_releases(run: Run) -> pd.DataFrame:
    """Write each source's publisher and release, and serve what the catalog has approved."""
    shipments = ledger.find_load(run["load_id"]).plan.shipments
    with connect() as database:
        for shipment in shipments:
            registry.register(database, shipment.dataset, shipment.release)
        dataset_ids = [shipment.dataset.dataset_id for shipment in shipments]
        if serving.serve(database, dataset_ids):
            layers.after_serving(database, dataset_ids)
    return pd.DataFrame(
        {
            "dataset": s.dataset.id,
            "version": s.version,
            "publisher": s.dataset.publisher.name,
            "release_id": s.release_id,
        }
        for s in shipments
    )


def read_source(run: Run, dataset: str) -> pd.DataFrame:
    """The dataset's tidy copy in raw_data/, as it is."""
    load = ledger.find_load(run["load_id"])
    source = load.plan.source(dataset)
    key, found = read_tidy_object(Bucket(load.plan.bucket), source)
    rows = read_tidy(found.content, key)
    if not len(rows):
        raise ShipwayError(f"{key} has no rows, and an empty release is never published.")
    with connect() as database:
        url = Bucket(load.plan.bucket).url(key)
        facts = {"tidy_key": url, "tidy_sha256": found.sha256, "reader_notes": json.dumps(tidy_notes(found.content))}
        ledger.record(database, load, source.release_id, rows_read=len(rows), **facts)
    marks = {LOAD: load.load_id, SOURCE: source.release_id}
    if tidied_by := (rows.schema.metadata or {}).get(TIDIED_BY):
        marks[TIDIED] = tidied_by.decode()
    return to_frame(marked(rows, **marks))


def stage_rows(frames: tuple[pd.DataFrame, ...], kwargs: dict[str, Any]) -> Run:
    """Bulk-copy the transformers' rows to staging tables of this run's own."""
    point_sql_blocks_here()
    with connect() as database:
        load = ledger.resume(database, load_of(*frames), mage_run(kwargs))
        parts = _by_table(load, frames)
        run: Run = {"load_id": load.load_id}
        scratch_tables = []
        for table in load.plan.tables:
            if load.plan.shipments_into(table):
                scratch = staging.Scratch.of(load, table)
                count = staging.stage(database, load, table, parts[table.table])
                print(f"Staged {counted(count)} for {table.table}")
                scratch_tables += [scratch.staging, scratch.candidate]
                run[table.name] = {
                    "staging": database.text(relation(scratch.staging)),
                    "candidate": database.text(relation(scratch.candidate)),
                    "row_id": database.text(encoding.row_id(table)),
                }
        return run | {"scratch_tables": database.text(listed(map(relation, scratch_tables)))}


def audit_rows(run: Run) -> Run:
    """Run the expectations on the built rows, which no reader can see yet."""
    load = ledger.find_load(run["load_id"])
    with connect() as database:
        audit(database, load)
        for shipment in load.plan.shipments:
            print(f"{shipment} passed its audit")
            for result in map(Result.model_validate, ledger.entry(database, load.load_id, shipment.release_id).checks):
                warning = result.status == "warning"
                print(
                    f"  warning  {result.explain(shipment.recipe.file_name)}"
                    if warning
                    else f"  passed   {result.check}"
                )
    return _onward(run)


def serve_releases(run: Run) -> Run:
    """Switch the `_latest_v` views to what has just landed, if it is approved."""
    load = ledger.find_load(run["load_id"])
    shipments = load.plan.shipments
    with connect() as database:
        if ledger.outcome(database, load) != "published":
            raise ShipwayError("This run has not published its rows. Run its publish block first.")
        serving.serve(database, [s.dataset.dataset_id for s in shipments], [s.release_id for s in shipments])
        layers.after_serving(database, [shipment.dataset.dataset_id for shipment in shipments])
        states = registry.release_states(database, [shipment.dataset for shipment in shipments])
        for shipment in shipments:
            state = states[shipment.release_id]
            message = f"{shipment}: {counted(state.rows_landed)} landed, {registry.standing(state)}"
            key = original_key(shipment.dataset, shipment.release)
            bronze.set_status(database, shipment.dataset.id, "idle", "published", message, key)
            print(message)
    return _onward(run)


def record_failure(kwargs: dict[str, Any]) -> None:
    """Close the run's ledger entry and drop its staging. A notebook keeps both, so that you can try again."""
    if kwargs.get("pipeline_run_id") is not None:
        with warehouse() as database:
            ledger.record_failure(database, mage_run(kwargs), str(kwargs["__error"]))
            ledger.release_lease(kwargs["pipeline_uuid"])
            staging.sweep(database)


def _onward(run: Run) -> Run:
    return {name: run[name] for name in ("load_id", "scratch_tables")}


def _by_table(load: ledger.Load, frames: tuple[pd.DataFrame, ...]) -> dict[str, list[pa.Table]]:
    """Rows go to their source's own table unless `into` named another. Unrefreshed sources go nowhere."""
    parts: dict[str, list[pa.Table]] = {table.table: [] for table in load.plan.tables}
    sources = {source.release_id: source for source in load.plan.sources}
    for frame in frames:
        if not {"release_id", "source_row"} <= set(frame):
            raise ShipwayError("A transformer's rows lack release_id or source_row. Start from shape(), and keep both.")
        marks = [name for name in ("release_id", TABLE) if name in frame]
        for (release_id, *named), group in _groups(frame, marks):
            source = sources.get(release_id)
            targets = [table.table for table in source.tables] if source else []
            target = named[0] if named and pd.notna(named[0]) else next(iter(targets), None)
            if source is None or target is None or target not in targets:
                raise ShipwayError(
                    f"Rows with release_id {release_id} do not belong in {target or 'any table'} in this run."
                )
            if source in load.plan.shipments:
                parts[target].append(to_arrow(group.drop(columns=[LOAD, TABLE], errors="ignore")))
    return parts


def _groups(frame: pd.DataFrame, marks: list[str]) -> Iterable[tuple[Any, pd.DataFrame]]:
    values = [frame[name].unique() for name in marks]
    if all(len(found) == 1 for found in values):
        return [([found[0] for found in values], frame)]  # spares groupby's copy
    return frame.groupby(marks, observed=True, dropna=False)
