"""One release's lineage: from its sources, through its pipeline, to all that is built on its tables."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from shipway.catalog.spatial import SEGMENTS
from shipway.lineage.holdings import held_tables, query
from shipway.storage.bucket import Bucket
from shipway.warehouse.database import Database

SERVED = "_latest_v"
Kind = Literal["source", "file", "tidy", "pipeline", "table", "view", "mapping", "materialized view", "gold"]


@dataclass(frozen=True)
class Node:
    name: str
    kind: Kind = field(compare=False)
    dataset: str | None = field(default=None, compare=False)
    sha256: str | None = field(default=None, compare=False)


Edge = tuple[Node, Node]


def lineage(database: Database, release_id: str) -> list[Edge]:
    """Empty for a release that is not loaded."""
    sources = database.run(query("sources"), release_id=release_id)
    if not sources:
        return []
    dataset, pipeline = sources[0].dataset, Node(sources[0].pipeline, "pipeline")
    edges: list[Edge] = []
    for source in sources:
        steps = [
            source.source_url and Node(source.source_url, "source"),
            Node(Bucket(source.bucket).url(source.source_key), "file", source.dataset, source.source_sha256),
            source.tidy_url and Node(source.tidy_url, "tidy", source.dataset),
            pipeline,
        ]
        edges += pairwise(filter(None, steps))
    tables = [Node(held.table.table, "table", dataset) for held in held_tables(database, release_id)]
    for table in tables:
        edges += [(pipeline, table), (table, Node(table.name + SERVED, "view", dataset))]
    if tables:
        edges += _mappings(database, release_id, tables[0])
        edges += _gold(database, release_id, tables[0])
    return list(dict.fromkeys([*edges, *_views(database, {after.name for _, after in edges})]))


def nodes(edges: list[Edge]) -> list[Node]:
    return list(dict.fromkeys(node for edge in edges for node in edge))


def _mappings(database: Database, release_id: str, table: Node) -> Iterator[Edge]:
    """Of this layer, or onto these roads."""
    results = "SELECT * FROM shipway.mapping_result WHERE {id} IN (release_id, road_release_id) ORDER BY table_name"
    for result in database.run(results, id=release_id):
        mapping = Node(result.table_name, "mapping", result.dataset)
        yield table, mapping
        yield Node(SEGMENTS, "table"), mapping
        yield mapping, Node(mapping.name + SERVED, "view", result.dataset)


def _gold(database: Database, release_id: str, table: Node) -> Iterator[Edge]:
    built = "SELECT table_name FROM datastore.gold_tables WHERE release_id = {id} ORDER BY 1"
    for (name,) in database.run(built, id=release_id):
        gold = Node(name, "gold", table.dataset)
        yield table, gold
        yield Node("silver.territories", "table"), gold
        yield gold, Node(name + SERVED, "view", table.dataset)


def _views(database: Database, reached: set[str]) -> Iterator[Edge]:
    """The declared views that read any of `reached`, directly or through each other, with all their inputs."""
    declared = "SELECT view_name, dataset, declaration -> 'depends_on' AS inputs FROM shipway.materialized_view"
    waiting = database.run(f"{declared} ORDER BY 1")
    views = {view.view_name: Node(view.view_name, "materialized view", view.dataset) for view in waiting}
    while ready := [view for view in waiting if reached.intersection(view.inputs)]:
        for view in ready:
            waiting.remove(view)
            reached.add(view.view_name)
            for name in view.inputs:
                yield views.get(name, Node(name, "view" if name.endswith(SERVED) else "table")), views[view.view_name]
