"""Copies the catalog's publishers, releases and decisions into the database."""

from datetime import UTC, datetime
from typing import Any

from psycopg2.sql import Identifier

from shipway.catalog.done import decision
from shipway.catalog.index import Dataset, Release
from shipway.errors import ShipwayError
from shipway.storage.keys import original_key
from shipway.warehouse.database import Database, columns, compose, relation, statement


def register(database: Database, dataset: Dataset, release: Release) -> None:
    """An unchanged entry changes no row. Rows that a team had there before are adopted."""
    release_id = dataset.release_id(release.version)
    with database.transaction():
        lock(database, dataset)
        apply_decisions(database, dataset)
        _refuse_changing_approved(database, dataset, release)
        describe(database, dataset, release)
        database.run(
            statement("register_release"),
            release_id=release_id,
            dataset_id=dataset.dataset_id,
            version=release.version,
            version_number=release.version_number,
            source_sha256=release.file.sha256,
        )
        apply_decisions(database, dataset)


def describe(database: Database, dataset: Dataset, release: Release) -> None:
    _merge(database, "modelled.publisher_datasource", "dataset_id", _dataset_row(dataset))
    _merge(database, "modelled.dataset_release", "release_id", _release_row(dataset, release))
    if "publisher_id" in database.column_types("modelled.dataset_release"):
        database.run(
            statement("follow_publisher"), dataset_id=dataset.dataset_id, publisher_id=dataset.publisher.publisher_id
        )


def lock(database: Database, dataset: Dataset) -> None:
    database.lock(f"dataset:{dataset.id}")
    _refuse_renaming(database, dataset)
    database.run(statement("adopt_dataset"), dataset_id=dataset.dataset_id, dataset=dataset.id)
    lock_datasets(database, [dataset.dataset_id])


def lock_datasets(database: Database, dataset_ids: list[str]) -> None:
    database.run(
        "SELECT FROM shipway.dataset WHERE dataset_id = ANY({ids}::uuid[]) ORDER BY dataset_id FOR NO KEY UPDATE",
        ids=dataset_ids,
    )


def apply_decisions(database: Database, dataset: Dataset) -> None:
    for release in dataset.releases:
        if decided := decision(dataset, release):
            record_decision(database, dataset.release_id(release.version), decided.digest, decided.at)


def record_decision(database: Database, release_id: str, digest: str | None, at: datetime) -> None:
    database.run(statement("apply_decision"), release_id=release_id, digest=digest, decided=at)


def release_states(database: Database, datasets: list[Dataset]) -> dict[str, Any]:
    """By release id, for the releases that a run has registered."""
    rows = database.run(statement("release_states"), dataset_ids=[dataset.dataset_id for dataset in datasets])
    return {row.release_id: row for row in rows}


def standing(state: Any) -> str:
    """One of `release_states`, in words."""
    if not (state and state.load_id):
        return "not loaded"
    if state.servable:
        return "served" if state.served else "approved, with a later release served"
    return "approved, but for other rows" if state.approved_digest else "awaiting approval"


def _refuse_renaming(database: Database, dataset: Dataset) -> None:
    registered = database.run(
        "SELECT dataset_id::text, dataset_name FROM modelled.publisher_datasource WHERE datasource_name = {id}",
        id=dataset.id,
    )
    if registered and dataset.dataset_id not in (row.dataset_id for row in registered):
        raise ShipwayError(
            f'{dataset.id} was shipped under the name "{registered[0].dataset_name}", and "{dataset.name}" would '
            "give all its rows new ids.\nPut the earlier `name` back in index.yaml. A display title goes in "
            "`dataset_name`."
        )


def _refuse_changing_approved(database: Database, dataset: Dataset, release: Release) -> None:
    state = release_states(database, [dataset]).get(dataset.release_id(release.version))
    if state and state.approved_digest and decision(dataset, release) is None:
        raise ShipwayError(
            f"{dataset.id} {release.version} was approved in this database on {state.decided_at:%Y-%m-%d}, but "
            "this catalog has no valid approval of it.\nUpdate your checkout and run `shipway check`, or withdraw "
            f"the approval with `shipway rollback {dataset.id} --version {release.version}`."
        )


def _dataset_row(dataset: Dataset) -> dict[str, Any]:
    return {
        "dataset_id": dataset.dataset_id,
        "publisher_id": dataset.publisher.publisher_id,
        "publisher_name": dataset.publisher.name,
        "publisher_url": dataset.publisher.url,
        "datasource_name": dataset.id,
        "dataset_name": dataset.name,
        "dataset_url": dataset.dataset_url,
        "dataset_slug": dataset.dataset_slug,
        "dataset_name_i18n": {code: name for code, name in dataset.dataset_name.items() if name} or None,
    }


def _release_row(dataset: Dataset, release: Release) -> dict[str, Any]:
    described = {"version_number", "retrieval_method", "pipeline_name", "pipeline_version", "methodology_url"}
    return {
        "release_id": dataset.release_id(release.version),
        "publisher_id": dataset.publisher.publisher_id,
        "dataset_id": dataset.dataset_id,
        "version_label": release.version,
        "released_at": release.released_at and release.released_at.isoformat(),
        "retrieved_at": release.retrieved_at and release.retrieved_at.isoformat(),
        "source_url": release.source_url,
        "license": release.license.model_dump(),
        "metadata": {
            **release.model_dump(include={*described, "data_quality"}),
            "source_key": original_key(dataset, release),
            "source_sha256": release.file.sha256,
        },
    }


def _merge(database: Database, table: str, key: str, row: dict[str, Any]) -> None:
    """Works on a team's own registry too: writes only the columns it has, and blanks nothing."""
    present, now = database.column_types(table), datetime.now(UTC).isoformat()
    values = {name: value for name, value in row.items() if name in present and value is not None}
    match = compose("{key} = {value}", key=Identifier(key), value=row[key])
    stored = database.value("SELECT to_jsonb(r) FROM {table} AS r WHERE {match}", table=relation(table), match=match)
    if stored is None:
        first = {"is_latest": False, "created_at": now, "updated_at": now}
        values |= {name: value for name, value in first.items() if name in present}
        database.run(
            "INSERT INTO {table} ({names}) SELECT {names} FROM jsonb_populate_record(NULL::{table}, {values})",
            table=relation(table),
            names=columns(values),
            values=values,
        )
        return
    if isinstance(stored.get("metadata"), dict) and "metadata" in values:
        values["metadata"] = stored["metadata"] | values["metadata"]
    typed = database.value(
        "SELECT to_jsonb(jsonb_populate_record(NULL::{table}, {values}))",
        table=relation(table),
        values=values,
    )
    if changed := {name: value for name, value in values.items() if typed[name] != stored[name]}:
        changed |= {"updated_at": now} if "updated_at" in present else {}
        database.run(
            "UPDATE {table} SET ({names}) = (SELECT {names} FROM jsonb_populate_record(NULL::{table}, {values})) "
            "WHERE {match}",
            table=relation(table),
            names=columns(changed),
            values=changed,
            match=match,
        )
