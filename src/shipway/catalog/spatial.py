"""The spatial keys of dataset.yaml: `enrich`, `mapping` and `views`."""

import re
from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PositiveInt, field_validator, model_validator

from shipway.catalog.model import ColumnName, Columns, Model, Slug, TableName
from shipway.catalog.recipe import Crs

SEGMENTS = "modelled.ways_base"

Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Measure(Model):
    """One value from many rows."""

    function: Literal["count", "sum", "avg", "min", "max", "array", "json"] | None = None
    of: Columns = []
    """The column. `json` takes several, and `count` counts rows without one."""
    expression: str | None = None
    """An SQL aggregate, instead of a function."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.function is None) == (self.expression is None) or (self.expression and self.of):
            raise ValueError("give either a function or an expression")
        if self.function not in (None, "count") and not self.of:
            raise ValueError(f"{self.function} needs `of`, the column to take")
        if self.function != "json" and len(self.of) > 1:
            raise ValueError(f"{self.function} takes one column")
        return self


def _single_values(measures: dict[str, Measure]) -> dict[str, Measure]:
    if any(measure.function in ("array", "json") for measure in measures.values()):
        raise ValueError("array and json are for mappings. Here, give an expression such as jsonb_agg(x ORDER BY x)")
    return measures


Measures = Annotated[dict[ColumnName, Measure], Field(min_length=1), AfterValidator(_single_values)]


class Derive(Model):
    into: ColumnName
    sql: str


class MakePoint(Model):
    x: ColumnName
    y: ColumnName
    crs: Crs
    into: ColumnName = "geometry"


class Reproject(Model):
    crs: Crs
    column: ColumnName = "geometry"
    into: ColumnName | None = None


class SnapToGrid(Model):
    size: Positive
    """In the units of the geometry's CRS."""
    column: ColumnName = "geometry"
    into: ColumnName | None = None


class Normalize(Model):
    column: ColumnName
    method: Literal["min_max", "z_score"] = "min_max"
    into: ColumnName | None = None


class Aggregate(Model):
    by: Columns
    measures: Measures


class SpatialAggregate(Model):
    size: Positive
    """A cell's side, in the units of the geometry's CRS."""
    measures: Measures
    by: Columns = []
    column: ColumnName = "geometry"


class RasterAggregate(Model):
    factor: PositiveInt
    """How many cells along each side become one."""
    column: ColumnName = "value"


class Operator(Model):
    """One step of `enrich`."""

    derive: Derive | None = None
    make_point: MakePoint | None = None
    reproject: Reproject | None = None
    snap_to_grid: SnapToGrid | None = None
    normalize: Normalize | None = None
    aggregate: Aggregate | None = None
    spatial_aggregate: SpatialAggregate | None = None
    raster_aggregate: RasterAggregate | None = None
    when: str | None = None
    """An SQL condition. Other rows stay as they are, or are left out of an aggregate."""

    @model_validator(mode="after")
    def _one_operator(self) -> Self:
        if sum(value is not None for name, value in self if name != "when") != 1:
            names = [name for name, _ in self if name != "when"]
            raise ValueError(f"give each step exactly one of {', '.join(names)}")
        return self

    @property
    def name(self) -> str:
        return next(name for name, value in self if value is not None)


Strategy = Literal[
    "knn",
    "nearest_k",
    "within_distance",
    "aggregate_within_distance",
    "intersection",
    "idw",
    "attribute_join",
    "raster_profile",
    "sql_template",
    "custom",
]
_SETTINGS: dict[Strategy, tuple[str, str]] = {
    "knn": ("", "distance_m values geometry"),
    "nearest_k": ("", "k distance_m values geometry"),
    "within_distance": ("distance_m", "values geometry"),
    "aggregate_within_distance": ("distance_m measures", "geometry"),
    "intersection": ("", "values geometry"),
    "idw": ("values", "k power distance_m geometry"),
    "attribute_join": ("match", "values"),
    "raster_profile": ("", "step_m values geometry"),
    "sql_template": ("sql", "parameters"),
    "custom": ("function", "parameters"),
}
"""What each strategy needs, and what else it takes."""


class Mapping(Model):
    roads: Slug
    """The road dataset."""
    type: Strategy
    table: TableName | None = None
    """Defaults to the dataset's table, with `_mapping`."""
    geometry: ColumnName = "geometry"
    values: Columns = []
    """The layer's columns to carry along beside its key, or to interpolate."""
    distance_m: Positive | None = None
    k: PositiveInt = 4
    power: Positive = 2
    measures: dict[ColumnName, Measure] = {}
    match: dict[ColumnName, ColumnName] = {}
    """Columns of the segments, and the column of the layer that each must equal."""
    step_m: Positive = 30
    """The greatest distance between two samples of a raster."""
    sql: str | None = None
    function: str | None = None
    """`FILE.py:NAME` in the review folder. It returns SQL."""
    parameters: dict[ColumnName, str] = {}

    @field_validator("function")
    @classmethod
    def _names_a_function(cls, function: str | None) -> str | None:
        if function is not None and not re.fullmatch(r"[\w-]+\.py:\w+", function):
            raise ValueError(f'"{function}" is not FILE.py:NAME')
        return function

    @model_validator(mode="after")
    def _suits_the_strategy(self) -> Self:
        needed, optional = (names.split() for names in _SETTINGS[self.type])
        for name, value in self:
            if name in needed and not value:
                raise ValueError(f"{self.type} needs `{name}`")
            is_given = value != type(self).model_fields[name].default
            if is_given and name not in ("roads", "type", "table", *needed, *optional):
                raise ValueError(f"{self.type} does not use `{name}`. It takes {', '.join([*needed, *optional])}")
        if self.type == "raster_profile" and len(self.values) > 1:
            raise ValueError("raster_profile samples one column")
        return self


class ViewIndex(Model):
    columns: Columns = Field(min_length=1)
    unique: bool = False


class View(Model):
    name: TableName
    select_sql: str
    depends_on: list[Annotated[str, Field(pattern=r"^[a-z0-9_]+\.[a-z0-9_]+$")]] = Field(min_length=1)
    """Every table and view that it reads, with its schema."""
    indexes: list[ViewIndex]

    @model_validator(mode="after")
    def _can_refresh_concurrently(self) -> Self:
        if not any(index.unique for index in self.indexes):
            raise ValueError("give one index `unique: true`: PostgreSQL needs it to refresh without blocking readers")
        return self


class SpatialKeys(Model):
    """As written."""

    enrich: list[Operator] = []
    """Operators that are applied in order, before the audit."""
    mapping: Mapping | None = None
    """Maps the rows onto road segments."""
    views: list[View] = []
    """Materialized views, which are refreshed when what they read changes."""

    @field_validator("views")
    @classmethod
    def _named_once(cls, views: list[View]) -> list[View]:
        if len({view.name for view in views}) < len(views):
            raise ValueError("two views have the same name")
        return views


class Spatial(SpatialKeys):
    """As a run needs them, with the catalog files that they name read in."""

    function_code: str | None = None

    @property
    def datasets(self) -> list[str]:
        """Those to ship first."""
        return [self.mapping.roads] if self.mapping else []


def resolve(keys: SpatialKeys, folder: str, read: Callable[[str], str]) -> Spatial:
    """`folder` is the review folder, and `read` takes a path from dataset-review/."""
    function = keys.mapping and keys.mapping.function
    code = read(f"{folder}/{function.split(':')[0]}") if function else None
    return Spatial(enrich=keys.enrich, mapping=keys.mapping, views=keys.views, function_code=code)
