"""The JSON API, and the maps' data."""

from dataclasses import asdict

from starlette.exceptions import HTTPException
from starlette.responses import Response

from shipway.exporting.attribution import citation, title
from shipway.lineage import graph
from shipway.warehouse.database import compose
from shipway.web import history, inspector, listing, maps, stages
from shipway.web.rendering import json
from shipway.web.visit import Visit, route

DEEPEST_ZOOM = 22
LISTED_FEATURES = 200


def health(visit: Visit) -> Response:
    role, read_only = visit.database.row("SELECT current_user, current_setting('transaction_read_only')::boolean")
    return json({"status": "ok", "role": role, "read_only": read_only})


def datasets(visit: Visit) -> Response:
    return json(
        [
            {
                "id": entry.edition.dataset.id,
                "title": title(entry.edition.dataset),
                "publisher": entry.edition.dataset.publisher.name,
                **entry.edition.as_json(),
                **{facet: list(values) for facet, values in entry.facets.items()},
            }
            for entry in listing.matching(visit, listing.entries(visit))
        ]
    )


def status(visit: Visit) -> Response:
    edition = visit.edition
    return json(
        {
            "id": visit.dataset.id,
            "title": title(visit.dataset),
            **edition.as_json(),
            "license": edition.release.license.model_dump(),
            "citation": citation(visit.dataset, edition.release),
            "tables": {name: held.count for name, held in visit.tables.items()},
            "releases": [other.as_json() for other in visit.editions.values()],
            "checks": [result.model_dump() for result in history.checks(visit)],
            "loads": [load._asdict() for load in history.loads(visit)],
        }
    )


def rows(visit: Visit) -> Response:
    page, about = stages.page(visit), visit.edition.as_json()
    if visit.given("stage") == "mapping":
        about["approved"] = visit.edition.approved and inspector.result_of(visit).served
    following = page.after and visit.request.url.include_query_params(version=about["version"], after=page.after)
    return json({**about, "total": page.total, "columns": page.columns, "rows": page.rows, "next": following})


def lineage(visit: Visit) -> Response:
    edges = graph.lineage(visit.database, visit.edition.release_id)
    return json({"nodes": [asdict(node) for node in graph.nodes(edges)], "edges": [[a.name, b.name] for a, b in edges]})


def features(visit: Visit) -> Response:
    if (layer := maps.layer(visit)) is None:
        raise HTTPException(404, f"{visit.dataset.id} has nothing to put on a map.")
    return json(maps.geojson(visit.database, layer.features) | visit.edition.as_json())


def tile(visit: Visit) -> Response:
    mapped, zoom = inspector.mapped(visit), visit.number("z", 0, 0, DEEPEST_ZOOM)
    x, y = (visit.number(axis, 0, 0, 2**zoom - 1) for axis in "xy")
    content = mapped.tile(visit.choice("colour", mapped.colours(visit.table)), zoom, x, y)
    return Response(content, media_type="application/vnd.mapbox-vector-tile")


def segment(visit: Visit) -> Response:
    mapped, layer, segment_id = inspector.mapped(visit), visit.table, stages.uuid_of(visit, "segment")
    road = "SELECT way_id, way_link_index, highway, length_m FROM {segments} AS s WHERE id = {id}"
    if not (found := visit.database.row(road, segments=mapped.segments, id=segment_id)):
        raise HTTPException(404, f"These roads have no segment {segment_id}.")
    own = stages.fetch(visit.database, mapped.types, mapped.rows_of(segment_id), "segment_id")
    answer = {"segment": found._asdict(), "rows": own.rows, "features": None, "shapes": None}
    if behind := mapped.features_of(segment_id, layer):
        behind = compose("(SELECT * FROM {rows} AS r ORDER BY source_row LIMIT {n})", rows=behind, n=LISTED_FEATURES)
        answer["features"] = stages.fetch(visit.database, stages.table_types(layer), behind, "source_row").rows
        if geometry := maps.geometry_column(layer):
            answer["shapes"] = maps.geojson(visit.database, maps.features_of(layer, geometry, None, behind))
    return json(answer)


ROUTES = [
    route("/health", health),
    route("/api/datasets", datasets),
    route("/api/datasets/{dataset}", status),
    route("/api/datasets/{dataset}/rows/{stage}", rows),
    route("/api/datasets/{dataset}/lineage", lineage),
    route("/api/datasets/{dataset}/features", features),
    route("/api/datasets/{dataset}/tiles/{z}/{x}/{y}", tile),
    route("/api/datasets/{dataset}/segments/{segment}", segment),
]
