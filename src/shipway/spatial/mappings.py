"""Keeps each mapping in step with its declaration, its layer and its roads."""

from contextlib import suppress
from importlib import import_module
from typing import Any

import psycopg2.errors
from psycopg2.sql import Identifier

from shipway.catalog.model import fingerprint
from shipway.catalog.spatial import SEGMENTS, Strategy
from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.spatial import publishing
from shipway.spatial.job import Declared, Filled, Job
from shipway.spatial.statements import blamed_on, loaded_releases, query
from shipway.warehouse.database import Database, columns, connect, relation

STRATEGIES: dict[Strategy, str] = {
    "knn": "proximity.nearest",
    "nearest_k": "proximity.nearest",
    "within_distance": "proximity.within_distance",
    "aggregate_within_distance": "aggregation.aggregate_within_distance",
    "intersection": "proximity.intersection",
    "idw": "proximity.idw",
    "attribute_join": "sql_strategies.attribute_join",
    "raster_profile": "profiles.raster_profile",
    "sql_template": "sql_strategies.sql_template",
    "custom": "sql_strategies.custom",
}
"""By name, so that a run with nothing to map imports no geometry library."""


def declare(database: Database, dataset: str, declared: Declared | None) -> None:
    """Record a dataset's mapping, or that it has none, and bring it up to date."""
    earlier = database.value("SELECT table_name FROM shipway.mapping WHERE dataset = {dataset}", dataset=dataset)
    if earlier and earlier != (declared and declared.table):
        forget = (
            "DELETE FROM shipway.mapping WHERE dataset = {d}; DELETE FROM shipway.mapping_result WHERE dataset = {d}"
        )
        database.run(forget, d=dataset)
        if not database.value("SELECT 1 FROM shipway.mapping WHERE table_name = {name}", name=earlier):
            publishing.drop(database, earlier)
    if declared is None:
        return
    if not loaded_releases(database, SEGMENTS, roads := declared.mapping.roads):
        raise ShipwayError(
            f"{dataset} is mapped onto {roads}, which has no segments in this database.\n"
            f"Run `shipway ship {roads}` first, or correct mapping.roads in {declared.declared_in}."
        )
    publishing.refuse_unusable_name(database, declared)
    written = declared.model_dump(mode="json", exclude_defaults=True)
    database.run(query("declare_mapping"), dataset=dataset, roads=roads, table_name=declared.table, declaration=written)
    update(database, declared)


def concerning(database: Database, dataset_ids: list[str]) -> list[Declared]:
    found = database.run(
        "SELECT declaration FROM shipway.mapping AS m WHERE EXISTS (SELECT FROM shipway.dataset AS d "
        "WHERE d.dataset IN (m.dataset, m.roads) AND d.dataset_id = ANY({ids}::uuid[])) ORDER BY dataset",
        ids=dataset_ids,
    )
    return [Declared.model_validate(row.declaration) for row in found]


def update(database: Database, declared: Declared) -> None:
    """Inside a transaction that holds the spatial lock. Readers see the change when it commits."""
    roads = next(iter(loaded_releases(database, SEGMENTS, declared.mapping.roads)), None)
    releases = loaded_releases(database, declared.layer.table, declared.dataset) if roads else []
    served = next((release for release in releases if release.servable), None)
    wanted = {
        _inputs(declared, release, roads): release
        for release in releases
        if release is served or release.release_id == declared.release_id
    }
    if not publishing.exists(database, declared.table):
        database.run("DELETE FROM shipway.mapping_result WHERE table_name = {name}", name=declared.table)
    known = database.run("SELECT inputs FROM shipway.mapping_result WHERE dataset = {d}", d=declared.dataset)
    missing = {inputs: release for inputs, release in wanted.items() if (inputs,) not in known}
    if missing:
        _sweep(database)
    jobs = [_build(database, declared, inputs, release, roads) for inputs, release in missing.items()]
    if jobs:
        publishing.attach(database, declared, [job.target for job in jobs], [job.mapping_id for job in jobs])
    database.run(
        "DELETE FROM shipway.mapping_result WHERE dataset = {dataset} AND inputs <> ALL({wanted}::text[]);"
        "UPDATE shipway.mapping_result SET served = NOT served "
        "WHERE dataset = {dataset} AND served <> (release_id IS NOT DISTINCT FROM {served})",
        dataset=declared.dataset,
        wanted=list(wanted),
        served=served.release_id if served and roads and roads.servable else None,
    )


def _inputs(declared: Declared, release: Any, roads: Any) -> str:
    return fingerprint([declared.fingerprint(), release.release_id, release.digest, roads.release_id, roads.digest])


def _build(database: Database, declared: Declared, inputs: str, release: Any, roads: Any) -> Job:
    """On connections of its own, so that several can write at once."""
    say(f"Mapping {declared.dataset} {release.version} onto {roads.dataset} {roads.version}")
    job = Job(declared, release.release_id, roads.release_id, database.value("SELECT nextval('shipway.mapping_id')"))
    module, _, function = STRATEGIES[declared.mapping.type].partition(".")
    with connect() as own, blamed_on(f"The mapping of {declared.dataset}", declared.fix):
        own.run("SET work_mem = '128MB'; SET maintenance_work_mem = '256MB'")
        filled: Filled = getattr(import_module(f"shipway.spatial.{module}"), function)(own, job)
        index = "CREATE INDEX" if filled.key is None else "CREATE UNIQUE INDEX"
        key = columns(["segment_id", *(filled.key or [])])
        own.run(index + " ON {name} ({key})", name=relation(job.target), key=key)
    database.run(
        query("record_result"),
        mapping_id=job.mapping_id,
        dataset=declared.dataset,
        table_name=declared.table,
        release_id=job.release_id,
        road_release_id=job.road_release_id,
        inputs=inputs,
        row_count=filled.rows,
        segments=roads.row_count,
        covered=filled.covered,
    )
    return job


def _sweep(database: Database) -> None:
    """Drop the results that were replaced earlier or never published, unless a reader is in the way.

    Both connections must miss a result: this transaction may have just made it, or may yet fail to retire it.
    """
    with connect() as own:
        own.run("SET lock_timeout = '50ms'")
        for (name,) in set(database.run(query("retired_results"))) & set(own.run(query("retired_results"))):
            with suppress(psycopg2.errors.LockNotAvailable):
                own.run("DROP TABLE IF EXISTS {name}", name=Identifier("shipway_releases", name))
