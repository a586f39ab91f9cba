"""The part of dataset.yaml that turns a file into rows."""

from typing import Literal

from pydantic import Field

from shipway.catalog.model import ColumnName, Model, Version, fingerprint

ColumnType = Literal[
    "text", "integer", "numeric", "double", "boolean", "date", "timestamp", "timestamptz", "json"
]


class ReadSettings(Model):
    """How the file was saved. Needed only where the file itself does not settle it."""

    sheet: str | None = None
    function: str | None = None
    """`FILE.py:NAME` in the review folder, for a format that settings cannot express."""


class Column(Model):
    source: str | None = Field(None, alias="from")
    """The file's header. Defaults to the column's name."""
    type: ColumnType | None = None
    """Defaults to the type in the shared table's declaration."""
    description: str | None = None
    unit: str | None = None
    value: str | None = None
    """A constant, for a column that the file does not have."""
    derived: bool = False
    """The transformer or the SQL makes this column."""
    since: Version | None = None
    """The first release that has this column. It is NULL in earlier ones."""
    missing: list[str] = []
    """Missing-value marks of this column, beside the dataset's."""
    map: dict[str, str] = {}
    """The file's values, and what each becomes."""


class Unpivot(Model):
    names_to: ColumnName
    values_to: ColumnName
    columns: dict[str, str]
    """The file's headers, and the value that each gives to `names_to`."""
    drop_missing: bool = False


class Reading(Model):
    """The keys of dataset.yaml that a release may override."""

    read: ReadSettings = ReadSettings()
    missing: list[str] = []
    """Marks that mean "no value". Without any, only an empty cell is NULL."""
    columns: dict[ColumnName, Column] = {}
    ignore: list[str] = []
    """Headers that are left out on purpose."""
    unpivot: Unpivot | None = None


class Recipe(Reading):
    """One release's reading, resolved.

    Every column has its `type`. Those read from the file, and only those, have a `source`: not a constant,
    a derived column or an unpivot's two. Columns of later releases are gone, and their headers ignored.
    """

    file_name: str
    """The publisher's name for the file, for its format and for messages."""
    declared_in: str
    """The path of dataset.yaml, for messages."""
    function_code: str | None = None
    """The text of the file that `read.function` names."""

    def fingerprint(self) -> str:
        """Changes when the rows could, and not when only their documentation does."""
        prose = {"__all__": {"description", "unit", "since"}}
        exclude = {"declared_in": True, "columns": prose}
        return fingerprint(self.model_dump(mode="json", exclude=exclude, exclude_defaults=True))  # type: ignore[arg-type]
