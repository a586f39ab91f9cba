"""A mapping as vector tiles, and what lies behind one of its segments."""

from dataclasses import dataclass
from typing import Any

from psycopg2.sql import SQL, Composable, Identifier
from starlette.exceptions import HTTPException

from shipway.catalog.spatial import SEGMENTS
from shipway.lineage.holdings import Held
from shipway.spatial import statements
from shipway.spatial.job import Declared
from shipway.warehouse.database import Database, compose, relation
from shipway.web.reader import query
from shipway.web.visit import Visit

TILE_SEGMENTS = 6000
SURVEYED = 2000
MATCHES = "rows per segment"
NUMBERS = ("smallint", "integer", "bigint", "numeric", "real", "double precision")


@dataclass(frozen=True)
class Mapped:
    """One release of a layer, mapped onto one release of the roads."""

    database: Database
    result: Any
    declared: Declared
    types: dict[str, str]

    @property
    def rows(self) -> Composable:
        rows = "(SELECT * FROM {view} WHERE release_id = {id})"
        return compose(rows, view=relation(self.result.table_name), id=self.result.release_id)

    @property
    def segments(self) -> Composable:
        rows = "(SELECT * FROM {table} WHERE release_id = {id})"
        return compose(rows, table=relation(SEGMENTS), id=self.result.road_release_id)

    def key_columns(self, layer: Held) -> dict[str, str]:
        """The layer's key, and its names here. Empty where the rows do not name single features."""
        names = {key: f"feature_{key}" if f"feature_{key}" in self.types else key for key in layer.table.identity}
        return names if self.types.keys() >= set(names.values()) else {}

    def colours(self, layer: Held) -> list[str]:
        keys = self.key_columns(layer).values()
        return [*(name for name, kind in self.types.items() if kind in NUMBERS and name not in keys), MATCHES]

    def value(self, colour: str) -> Composable:
        """Over a segment's rows. NULL is a gap, and so is a count of nothing."""
        if colour == MATCHES:
            return SQL("nullif(count(*), 0)::float8")
        measure = self.declared.mapping.measures.get(colour)
        mean = "nullif(avg({c}), 0)::float8" if measure and measure.function == "count" else "avg({c})::float8"
        return compose(mean, c=Identifier(colour))

    def overview(self, colour: str) -> dict[str, Any]:
        """The box and the range of values. Row ids are hashes, so the lowest are a fair sample."""
        parts = {"segments": self.segments, "mapped": self.rows, "amount": self.value(colour)}
        found = self.database.row(query("overview"), most=SURVEYED, **parts)
        return {"bbox": found.box, "range": found.extremes}

    def tile(self, colour: str, z: int, x: int, y: int) -> bytes:
        parts = {"segments": self.segments, "mapped": self.rows, "amount": self.value(colour)}
        return bytes(self.database.value(query("tile"), z=z, x=x, y=y, most=TILE_SEGMENTS, **parts) or b"")

    def rows_of(self, segment_id: str) -> Composable:
        return compose("(SELECT * FROM {rows} AS r WHERE segment_id = {id})", rows=self.rows, id=segment_id)

    def features_of(self, segment_id: str, layer: Held) -> Composable | None:
        """The layer's rows that went into the segment's value. None where the strategy does not tell."""
        mapping = self.declared.mapping
        if mapping.type == "aggregate_within_distance":
            near = query("features_near")
            parts = {"layer": layer.sql, "segments": self.segments, "shape": Identifier(mapping.geometry)}
            return compose("({q})", q=compose(near, segment_id=segment_id, metres=mapping.distance_m, **parts))
        if keys := self.key_columns(layer):
            same = SQL(" AND ").join(
                compose("f.{ours} = m.{theirs}", ours=Identifier(ours), theirs=Identifier(theirs))
                for ours, theirs in keys.items()
            )
            matched = "(SELECT * FROM {layer} AS f WHERE EXISTS (SELECT FROM {rows} AS m WHERE {same}))"
            return compose(matched, layer=layer.sql, rows=self.rows_of(segment_id), same=same)
        return None


def result_of(visit: Visit) -> Any:
    results = visit.database.run(statements.query("results"))
    return next((result for result in results if result.release_id == visit.edition.release_id), None)


def mapped(visit: Visit) -> Mapped:
    result, database = result_of(visit), visit.database
    declared = database.value("SELECT declaration FROM shipway.mapping WHERE dataset = {id}", id=visit.dataset.id)
    if not (result and declared):
        raise HTTPException(404, f"{visit.dataset.id} {visit.edition.release.version} is not mapped onto roads here.")
    types = database.column_types(result.table_name)
    del types["release_id"], types["road_release_id"]
    return Mapped(database, result, Declared.model_validate(declared), types)
