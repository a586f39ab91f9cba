"""Builds declared materialized views, and refreshes each when something that it reads has changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any

from psycopg2.sql import Identifier

from shipway.catalog.model import fingerprint
from shipway.catalog.spatial import View
from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.spatial.statements import blamed_on, drop_briefly, loaded_releases, query, written
from shipway.warehouse.database import Database, columns, compose, relation


@dataclass(frozen=True)
class Known:
    view: View
    dataset: str
    built_from: str | None
    inputs: str | None

    @property
    def definition(self) -> str:
        return fingerprint(self.view.model_dump(mode="json"))

    @property
    def fix(self) -> str:
        return (
            f"Correct it under `views` in the dataset.yaml of {self.dataset}, and ship that. The view has not changed."
        )


def declare(database: Database, dataset: str, views: list[View]) -> None:
    known = {item.view.name: item for item in in_order(database)}
    for name, item in known.items():
        if item.dataset == dataset and name not in [view.name for view in views]:
            _drop(database, item)
            database.run("DELETE FROM shipway.materialized_view WHERE view_name = {name}", name=name)
    for view in views:
        earlier = known.get(view.name)
        if earlier.dataset != dataset if earlier else database.exists(view.name):
            owner = f"{earlier.dataset} declares it too" if earlier else "it exists already"
            raise ShipwayError(f"{dataset} declares the view {view.name}, but {owner}.\nChoose another name.")
        database.run(query("declare_view"), view_name=view.name, dataset=dataset, declaration=view.model_dump())


def in_order(database: Database) -> list[Known]:
    """Each after those that it reads."""
    known = {
        row.view_name: Known(View.model_validate(row.declaration), row.dataset, row.built_from, row.inputs)
        for row in database.run("SELECT * FROM shipway.materialized_view ORDER BY view_name")
    }
    try:
        names = TopologicalSorter({name: item.view.depends_on for name, item in known.items()}).static_order()
        return [known[name] for name in names if name in known]
    except CycleError as error:
        circle = " -> ".join(error.args[1])
        raise ShipwayError(f"These views depend on each other in a circle: {circle}.\nCorrect depends_on.") from None


def awaited(database: Database, view: View) -> list[str]:
    """A view waits until all that it reads exists, so datasets can be shipped in any order."""
    return [name for name in view.depends_on if not database.exists(name)]


def outdated(database: Database) -> Iterator[tuple[Known, str]]:
    """With the fingerprint of its inputs, which is taken only when the views before it have been dealt with."""
    for item in in_order(database):
        if not awaited(database, item.view):
            inputs = fingerprint([_state(database, name) for name in item.view.depends_on])
            if (item.built_from, item.inputs) != (item.definition, inputs) or not database.exists(item.view.name):
                yield item, inputs


def refresh(database: Database) -> None:
    """Inside a transaction that holds the spatial lock."""
    for item, inputs in outdated(database):
        name = item.view.name
        database.run("SET LOCAL work_mem = '128MB'")
        with blamed_on(f"The view {name}", item.fix):
            if item.built_from == item.definition and database.exists(name):
                say(f"Refreshing {name}")
                database.run("REFRESH MATERIALIZED VIEW CONCURRENTLY {name}", name=relation(name))
            else:
                say(f"Building {name}")
                _build(database, item)
        database.run(
            "UPDATE shipway.materialized_view SET built_from = {definition}, inputs = {inputs}, "
            "refreshed_at = clock_timestamp() WHERE view_name = {name}",
            definition=item.definition,
            inputs=inputs,
            name=name,
        )


def drop_readers(database: Database, names: list[str]) -> None:
    for item in in_order(database):
        if set(names) & set(item.view.depends_on):
            _drop(database, item)


def _drop(database: Database, item: Known) -> None:
    drop_readers(database, [item.view.name])
    drop_briefly(database, item.view.name, compose("DROP MATERIALIZED VIEW IF EXISTS {v}", v=relation(item.view.name)))


def _build(database: Database, item: Known) -> None:
    """Under another name, so that readers of the earlier one wait only for the swap."""
    view = item.view
    schema, name = view.name.split(".")
    draft = f"{schema}.draft_{fingerprint([view.name, database.value('SELECT txid_current()')])[:20]}"
    database.run("CREATE MATERIALIZED VIEW {v} AS {sql}", v=relation(draft), sql=written(view.select_sql))
    read = [row.relation_name for row in database.run(query("read_by_view"), view_name=draft)]
    if unlisted := [other for other in read if other not in view.depends_on]:
        raise ShipwayError(f"The view {view.name} reads {', '.join(unlisted)}, which depends_on lacks.\n{item.fix}")
    for index in view.indexes:
        create = "CREATE UNIQUE INDEX" if index.unique else "CREATE INDEX"
        is_spatial = [database.column_types(draft).get(column) for column in index.columns] == ["geometry"]
        method = " USING gist" * (is_spatial and not index.unique)
        database.run(f"{create} ON {{v}}{method} ({{c}})", v=relation(draft), c=columns(index.columns))
    _drop(database, item)
    database.run("ALTER MATERIALIZED VIEW {v} RENAME TO {name}", v=relation(draft), name=Identifier(name))


def _state(database: Database, name: str) -> Any:
    """Changes when the rows do. Shipway knows that of its own tables, and has to read any other."""
    table = name.removesuffix("_latest_v")
    is_served_only = table != name
    if database.value("SELECT 1 FROM shipway.managed_table WHERE store = {table}", table=table):
        releases = loaded_releases(database, table)
        if is_served_only:
            releases = list({r.dataset: r for r in reversed(releases) if r.servable}.values())
        return sorted((release.release_id, release.digest) for release in releases)
    if database.value("SELECT 1 FROM shipway.mapping WHERE table_name = {table}", table=table):
        results = "SELECT inputs FROM shipway.mapping_result WHERE table_name = {table} AND (served OR {all})"
        return sorted(database.run(results, table=table, all=not is_served_only))
    if own := database.row("SELECT built_from, inputs FROM shipway.materialized_view WHERE view_name = {n}", n=name):
        return own
    return database.row(
        "SELECT count(*), sum(hashtextextended(ROW(r.*)::text, 0))::text FROM {t} AS r", t=relation(name)
    )
