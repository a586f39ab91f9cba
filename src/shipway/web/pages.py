"""The site's pages."""

from dataclasses import replace
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from shipway.checks.comparisons import recall
from shipway.checks.diff import diff
from shipway.errors import ShipwayError
from shipway.lineage import graph, tracing
from shipway.lineage.holdings import held_tables
from shipway.web import diagram, history, inspector, listing, maps, movers, series, stages
from shipway.web.rendering import html
from shipway.web.visit import Visit, route

COMPARED_UNASKED = 20_000


def catalogue(visit: Visit) -> Response:
    every = listing.entries(visit)
    found = listing.matching(visit, every)
    return html("catalogue", visit=visit, entries=found, total=len(every), options=listing.options(every))


def dataset(visit: Visit) -> Response:
    held = visit.table if visit.tables else None
    if held is None:
        with visit.shelf.catalog() as catalog:
            tables = catalog.tables(catalog.declaration(visit.edition.release))
    else:
        tables = [held.table]
    return _of_dataset(
        "dataset",
        visit,
        held=held,
        tables=tables,
        sample=held and stages.sample(held),
        chart=held and series.chart(visit, held),
        layer=held and maps.layer(visit),
        checks=history.checks(visit),
        loads=history.loads(visit),
        notes=history.notes(visit),
        sync=history.last_sync(visit),
        mage=visit.request.app.state.mage_url(),
    )


def rows(visit: Visit) -> Response:
    return _of_dataset("rows", visit, page=stages.page(visit), stage=visit.given("stage"))


def compare(visit: Visit) -> Response:
    later, loaded = visit.table, [version for version, edition in visit.editions.items() if edition.loaded]
    version = visit.edition.release.version
    if not (others := [other for other in loaded if other != version]):
        raise HTTPException(404, f"Only one release of {visit.dataset.id} is loaded, so there is nothing to compare.")
    base = visit.editions[visit.choice("base", others, others[max(0, loaded.index(version) - 1)])]
    count = sum(held.count for held in held_tables(visit.database, base.release_id) if held.table == later.table)
    wanted = visit.given("anyway") or max(count, later.count) <= COMPARED_UNASKED
    earlier = replace(later, release_id=base.release_id)
    found = diff(earlier, later) if wanted else recall(earlier, later)
    moved = found and movers.by_column(found, later, named=bool(wanted))
    return _of_dataset("compare", visit, base=base, loaded=loaded, diff=found, moved=moved, held=later)


def lineage(visit: Visit) -> Response:
    edges = graph.lineage(visit.database, visit.edition.release_id)
    return _of_dataset("lineage", visit, diagram=edges and diagram.draw(edges))


def mapping(visit: Visit) -> Response:
    mapped = inspector.mapped(visit)
    colours = mapped.colours(visit.table)
    colour = visit.choice("colour", colours)
    return _of_dataset(
        "mapping",
        visit,
        mapped=mapped,
        colours=colours,
        colour=colour,
        overview=mapped.overview(colour),
        tile_segments=inspector.TILE_SEGMENTS,
    )


def trace(visit: Visit) -> Response:
    try:
        return html("trace", origin=tracing.trace(visit.database, visit.given("table"), visit.given("row_id")))
    except ShipwayError as error:
        raise HTTPException(404, str(error)) from None


def _of_dataset(template: str, visit: Visit, **values: Any) -> Response:
    return html(template, visit=visit, edition=visit.edition, tab=template, result=inspector.result_of(visit), **values)


ROUTES = [
    route("/", catalogue),
    route("/datasets/{dataset}", dataset),
    route("/datasets/{dataset}/rows/{stage}", rows),
    route("/datasets/{dataset}/compare", compare),
    route("/datasets/{dataset}/lineage", lineage),
    route("/datasets/{dataset}/mapping", mapping),
    route("/trace/{table}/{row_id}", trace),
]
