"""What a strategy is given, and what it gives back."""

from dataclasses import dataclass

from psycopg2.sql import Composable, Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.declaration import Table
from shipway.catalog.model import Model, fingerprint
from shipway.catalog.problems import nearest
from shipway.catalog.spatial import SEGMENTS, Mapping
from shipway.errors import ShipwayError
from shipway.warehouse.database import compose, listed, relation
from shipway.warehouse.encoding import column_types

OWN_COLUMNS = ("release_id", "road_release_id", "segment_id")
_RESERVED = (*OWN_COLUMNS, "mapping_id", "rank", "distance_m", "bearing_deg", "overlap_m")


class Declared(Model):
    """A dataset's mapping, as the database keeps it."""

    dataset: str
    declared_in: str
    release_id: str
    """The release that was shipped last. It stays mapped beside the served one, for review."""
    layer: Table
    mapping: Mapping
    function_code: str | None = None

    @classmethod
    def of(cls, shipment: Shipment) -> "Declared | None":
        if shipment.spatial.mapping is None:
            return None
        return cls(
            dataset=shipment.dataset.id,
            declared_in=shipment.recipe.declared_in,
            release_id=shipment.release_id,
            layer=shipment.tables[0],
            mapping=shipment.spatial.mapping,
            function_code=shipment.spatial.function_code,
        )

    @property
    def table(self) -> str:
        return self.mapping.table or f"{self.layer.table}_mapping"

    def fingerprint(self) -> str:
        mapping = self.mapping.model_dump(mode="json", exclude_defaults=True)
        layer = [self.layer.table, self.layer.key, column_types(self.layer)]
        return fingerprint([mapping, list(self.mapping.measures), layer, self.function_code])

    def refusal(self, cause: str) -> ShipwayError:
        return ShipwayError(f"The mapping of {self.dataset} failed: {cause}\n{self.fix}")

    @property
    def fix(self) -> str:
        return f"Correct {self.declared_in} and ship {self.dataset} again. Its earlier mapping has not changed."


@dataclass(frozen=True)
class Job:
    """One release of a layer, onto one release of the roads."""

    declared: Declared
    release_id: str
    road_release_id: str
    mapping_id: int

    @property
    def mapping(self) -> Mapping:
        return self.declared.mapping

    @property
    def target(self) -> str:
        return f"shipway_releases.mapping_result_{self.mapping_id}"

    @property
    def segments(self) -> Composable:
        return _release(SEGMENTS, self.road_release_id)

    @property
    def features(self) -> Composable:
        return _release(self.declared.layer.store, self.release_id)

    @property
    def key_order(self) -> Composable:
        """The same in every database, whatever its collation."""
        return listed(
            compose('{c} COLLATE "C"' if kind == "text" else "{c}", c=Identifier(name))
            for name, kind in self.declared.layer.identity.items()
        )

    @property
    def key(self) -> list[str]:
        return [_in_result(name) for name in self.declared.layer.identity]

    @property
    def carried(self) -> dict[str, str]:
        """The layer's key and `values`, by their names in the result."""
        return {_in_result(name): name for name in [*self.declared.layer.identity, *self.mapping.values]}

    def type_of(self, column: str, *allowed: str) -> str:
        types = column_types(self.declared.layer)
        if column not in types:
            raise self.declared.refusal(
                f'{self.declared.layer.table} has no column "{column}".{nearest(column, types)}'
            )
        if allowed and types[column] not in allowed:
            raise self.declared.refusal(f'"{column}" is {types[column]}, not {" or ".join(allowed)}.')
        return types[column]


@dataclass(frozen=True)
class Filled:
    """A strategy has written its rows to the job's target."""

    rows: int
    covered: int
    """The segments that got a real value."""
    key: list[str] | None
    """What identifies a row beside its segment, where that is known."""


def _release(table: str, release_id: str) -> Composable:
    return compose("(SELECT * FROM {table} WHERE release_id = {id})", table=relation(table), id=release_id)


def _in_result(column: str) -> str:
    return f"feature_{column}" if column in _RESERVED else column
