"""The map of a dataset's own features, services or territories."""

import math
from dataclasses import dataclass
from typing import Any

from psycopg2.sql import Composable, Identifier

from shipway.lineage.holdings import Held
from shipway.warehouse.database import Database, columns, compose
from shipway.web.reader import query
from shipway.web.series import measures
from shipway.web.visit import Visit

MOST_FEATURES = 2000
MAPPABLE = """SELECT
    EXISTS (SELECT FROM silver.services WHERE release_id = {id} AND latitude IS NOT NULL) AS services,
    EXISTS (SELECT FROM silver.attribute_rows WHERE release_id = {id}) AS territories,
    EXISTS (SELECT FROM silver.territory_boundaries) AND to_regtype('geometry') IS NOT NULL AS boundaries"""


@dataclass(frozen=True)
class Layer:
    features: Composable
    """A subquery of geometry, label and value."""
    colour: str | None
    colours: list[str]
    caption: str = ""


def layer(visit: Visit) -> Layer | None:
    held = visit.table
    numbers = measures(held.table)
    colour = visit.choice("colour", numbers) if numbers else None
    if geometry := geometry_column(held):
        return Layer(features_of(held, geometry, colour, held.sql), colour, numbers)
    has = visit.database.row(MAPPABLE, id=held.release_id)
    if has.services and visit.database.value("SELECT to_regtype('geometry')"):
        return Layer(compose("({q})", q=compose(query("service_points"), release_id=held.release_id)), None, [])
    if has.territories and has.boundaries:
        shapes = compose(
            query("territory_shapes"), release_id=held.release_id, attribute=colour, most=MOST_FEATURES + 1
        )
        caption = "Each territory's newest value and boundary. One with several values for that day is grey."
        return Layer(compose("({q})", q=shapes), colour, numbers, caption)
    return None


def geometry_column(held: Held) -> str | None:
    return next((name for name, column in held.table.columns.items() if column.type == "geometry"), None)


def features_of(held: Held, geometry: str, colour: str | None, rows: Composable) -> Composable:
    naming = dict.fromkeys([*({"name"} & held.table.columns.keys()), *held.table.identity])
    return compose(
        "(SELECT {geometry} AS geometry, concat_ws(' · ', {naming}) AS label, {value} AS value FROM {rows} AS r)",
        geometry=Identifier(geometry),
        naming=columns(naming),
        value=Identifier(colour) if colour else None,
        rows=rows,
    )


def geojson(database: Database, features: Composable) -> dict[str, Any]:
    """With the box and the range of values that a map starts from."""
    found = database.run(query("features"), features=features, most=MOST_FEATURES + 1)
    shown = found[:MOST_FEATURES]
    values = [row.value if row.value is not None and math.isfinite(row.value) else None for row in shown]
    sides = zip((min, min, max, max), zip(*(row.box for row in shown), strict=True), strict=False)
    return {
        "type": "FeatureCollection",
        "features": [
            {"type": "Feature", "geometry": row.shape, "properties": {"label": row.label, "value": value}}
            for row, value in zip(shown, values, strict=True)
        ],
        "bbox": [pick(side) for pick, side in sides] or None,
        "range": [pick(known) for pick in (min, max)] if (known := [v for v in values if v is not None]) else None,
        "partial": len(found) > MOST_FEATURES,
    }
