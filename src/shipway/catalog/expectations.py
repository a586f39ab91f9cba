"""expectations.yaml: one document for each table."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from shipway.catalog.model import ColumnName, Columns, Model, Shorthand, TableName


def _or_key(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: value if isinstance(value, dict | Model) else {key: value})


class ForeignKey(Model):
    column: ColumnName
    references: str = Field(pattern=r"^\w+\.\w+(\.\w+|\(\w+\))$")
    """schema.table.column"""

    @property
    def target(self) -> tuple[str, str]:
        table, _, column = self.references.rstrip(")").replace("(", ".").rpartition(".")
        return table, column


class Structural(Model):
    primary_key: Columns = []
    required_not_null: Columns = []
    unique: list[Columns] = []
    foreign_keys: list[ForeignKey] = []


class Range(Model):
    min: str | int | float | None = None
    max: str | int | float | None = None

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("give min, max or both")
        return self


class RowRule(Model):
    sql: str
    """A condition on one row. It fails where false; as in a CHECK constraint, NULL passes."""
    name: str | None = None


class Invariants(Model):
    value_sets: dict[ColumnName, list[str]] = {}
    """For a json column, the values that the elements of its arrays may have."""
    ranges: dict[ColumnName, Range] = {}
    row_rules: list[Annotated[RowRule, _or_key("sql"), Shorthand("string")]] = []


class Count(Model):
    equals: int | None = None
    min: int | None = None
    max: int | None = None

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if not self.model_dump(exclude_none=True):
            raise ValueError("give equals, min or max")
        return self

    def allows(self, count: int) -> bool:
        return (
            self.equals in (None, count)
            and (self.min is None or count >= self.min)
            and (self.max is None or count <= self.max)
        )

    def __str__(self) -> str:
        words = {"equals": "exactly", "min": "at least", "max": "at most"}
        return " and ".join(f"{words[k]} {v:,}" for k, v in self.model_dump(exclude_none=True).items())


Counted = Annotated[Count, _or_key("equals"), Shorthand("integer")]


class Snapshot(Model):
    row_count: Counted | None = None
    distinct_count: dict[ColumnName, Counted] = {}
    group_counts: dict[ColumnName, dict[str, Counted]] = {}
    """Rows for each value of a column. A value that is not listed must not occur."""
    min_non_null: dict[ColumnName, int] = {}


class Jump(Model):
    column: ColumnName
    over: ColumnName
    """The time column."""
    by: Columns | None = None
    """What makes one series. Defaults to the rest of the key."""
    max_ratio: float = Field(2, gt=1)
    """Warn where a value is more than this many times larger, or smaller, than the one before."""


class Drift(Model):
    """The largest change from the previous release that passes without a warning, as a share."""

    row_count: float | None = None
    sums: dict[ColumnName, float] = {}


class Plausibility(Model):
    jumps: list[Jump] = []
    drift: Drift = Drift()


class Profile(Model):
    categorical: Columns = []
    numeric: Columns = []
    dates: Columns = []


def _by_own_name(value: Any) -> Any:
    if isinstance(value, dict) and len(value) == 1 and "expectation_type" not in value:
        [(name, arguments)] = value.items()
        return {"expectation_type": name, "kwargs": arguments or {}}
    return value


class GreatExpectation(Model):
    expectation_type: str = Field(pattern=r"^expect_\w+$")
    kwargs: dict[str, Any] = {}


class Expectations(Model):
    table: TableName
    partition_by: ColumnName | None = None
    structural: Structural = Structural()
    invariants: Invariants = Invariants()
    snapshot: Snapshot = Snapshot()
    plausibility: Plausibility = Plausibility()
    profile: Profile = Profile()
    great_expectations: list[Annotated[GreatExpectation, BeforeValidator(_by_own_name), Shorthand("object")]] = []

    def named_columns(self) -> list[tuple[tuple[str, ...], str]]:
        """Each column that a check names, with the place where it does."""
        structural, jumps = self.structural, self.plausibility.jumps
        places: dict[tuple[str, ...], Any] = {
            ("partition_by",): [self.partition_by] if self.partition_by else [],
            ("structural", "primary_key"): structural.primary_key,
            ("structural", "required_not_null"): structural.required_not_null,
            ("structural", "unique"): [name for names in structural.unique for name in names],
            ("structural", "foreign_keys"): [key.column for key in structural.foreign_keys],
            ("invariants", "value_sets"): self.invariants.value_sets,
            ("invariants", "ranges"): self.invariants.ranges,
            ("snapshot", "distinct_count"): self.snapshot.distinct_count,
            ("snapshot", "group_counts"): self.snapshot.group_counts,
            ("snapshot", "min_non_null"): self.snapshot.min_non_null,
            ("plausibility", "jumps"): [name for j in jumps for name in (j.column, j.over, *(j.by or ()))],
            ("plausibility", "drift", "sums"): self.plausibility.drift.sums,
            **{("profile", kind): names for kind, names in self.profile},
        }
        return [((*place, name), name) for place, names in places.items() for name in names]
