"""The part of dataset.yaml that turns a file into rows."""

import codecs
import re
from datetime import UTC, datetime
from itertools import permutations
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, field_validator, model_validator

from shipway.catalog.model import ColumnName, Model, Version, fingerprint
from shipway.catalog.territorial import Aggregation

ColumnType = Literal[
    "text", "integer", "numeric", "double", "boolean", "date", "timestamp", "timestamptz", "json", "uuid", "geometry"
]
FileFormat = Literal["csv", "fixed", "spreadsheet", "json", "jsonl", "parquet", "xml", "html", "geojson"]
_A_MOMENT = datetime(2001, 2, 3, tzinfo=UTC)


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f'"{pattern}" is not a regular expression: {error}') from None
    return pattern


def _epsg_code(crs: str) -> str:
    if not (code := re.fullmatch(r"(?:EPSG:)?([0-9]{4,6})", crs, re.IGNORECASE)):
        raise ValueError(f'"{crs}" is not an EPSG code, such as EPSG:4326')
    return f"EPSG:{code[1]}"


Pattern = Annotated[str, AfterValidator(_compiles)]
Crs = Annotated[str, AfterValidator(_epsg_code)]


class ReadSettings(Model):
    """How the file was saved. Needed only where the file itself does not settle it."""

    format: FileFormat | None = None
    member: str | None = None
    """The file to read in a zip. A pattern such as `*` reads all that match as one table."""
    member_column: str | None = None
    """The header of an added column that holds each row's member name."""
    sheet: str | None = None
    """The sheet of a workbook, or the id or number of an HTML table."""
    records: str | None = None
    """The dotted path to the records in JSON, or the name of the record element in XML."""
    encoding: str | None = None
    separator: str | None = None
    quoted: bool | None = None
    """Whether double quotes enclose values, or are ordinary characters."""
    widths: list[PositiveInt] = []
    """The characters in each column of a fixed-width file."""
    header_row: NonNegativeInt | None = None
    """The line or sheet row where the header starts. 0 means that there is none."""
    header_rows: PositiveInt = 1
    """How many rows, from `header_row` on, are joined into the headers."""
    first_row: PositiveInt | None = None
    last_row: PositiveInt | None = None
    short_rows: Literal["refuse", "pad"] = "refuse"
    totals: Literal["keep", "drop"] | None = None
    """What to do with a last row that is labelled as a total."""
    decimal: Literal["point", "comma"] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    date_format: str | None = None
    """A strptime format, for dates that are not recognised without one."""
    function: str | None = None
    """`FILE.py:NAME` in the review folder, for a format that settings cannot express."""
    layer: str | None = None
    """The layer of a GeoPackage, or the geometry column of a GeoParquet file."""
    band: PositiveInt | None = None
    tags: list[str] = []
    """The OpenStreetMap objects to read: those with any of these, each `key` or `key=value`."""
    roads: bool = False
    """Read highways or a line layer as road segments."""
    way_id: str | None = None
    """The header that identifies each line of a layer that is read as roads. Without it, lines are numbered."""
    coordinates: list[str] = []
    """The headers of x (longitude) and y (latitude), from which a `geometry` column is made."""
    crs: Crs | None = None
    """The CRS that the file is in, where it has none or a wrong one."""
    reproject: Crs | None = None
    """The CRS to store. Without it, the file's is kept."""
    axes: Literal["xy", "yx"] | None = None
    """`yx` where the file has latitude or northing first."""
    invalid: Literal["refuse", "repair", "empty"] = "refuse"
    """What to do with an invalid geometry."""

    @field_validator("coordinates")
    @classmethod
    def _a_pair(cls, headers: list[str]) -> list[str]:
        if len(headers) not in (0, 2):
            raise ValueError("give two headers: the longitude or easting, then the latitude or northing")
        return headers

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        if name is None:
            return None
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f'"{name}" is not an encoding: use a name such as utf-8 or cp1250') from None
        return codecs.lookup(name).name

    @field_validator("date_format")
    @classmethod
    def _parses_a_date(cls, form: str | None) -> str | None:
        try:
            if form is not None and datetime.strptime(f"{_A_MOMENT:{form}}", form).year != _A_MOMENT.year:
                raise ValueError
        except (ValueError, re.error):
            raise ValueError(f'"{form}" is not a strptime format with a year, such as %d/%m/%y') from None
        return form

    @field_validator("separator")
    @classmethod
    def _one_character(cls, separator: str | None) -> str | None:
        if separator in ("tab", "\\t"):
            return "\t"
        if separator is not None and not re.fullmatch(r"[\t -!#-~]", separator):
            raise ValueError(f'"{separator}" is not a separator: use one ASCII character, or tab')
        return separator


class Column(Model):
    source: str | None = Field(None, alias="from")
    """The file's header. Defaults to the column's name."""
    type: ColumnType | None = None
    """Defaults to the type in the shared table's declaration."""
    description: str | None = None
    unit: str | None = None
    aggregation: Aggregation | None = None
    """How Gold combines the values of territories that merged."""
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
    columns: dict[str, str] = {}
    """The file's headers, and the value that each gives to `names_to`."""
    matching: Pattern | None = None
    """Also every header that matches in full. It gives its first group, or else itself, to `names_to`."""
    others: bool = False
    """Also every header that is neither mapped nor ignored."""
    drop_missing: bool = False

    @model_validator(mode="after")
    def _selects_columns(self) -> Self:
        if not (self.columns or self.matching or self.others):
            raise ValueError("say which headers to unpivot, with columns, matching or others")
        return self


class Filter(Model):
    """Drops the rows that meet its one condition."""

    column: str
    """A declared column, or the header of an ignored one."""
    reason: str = Field(min_length=1)
    equals: str | None = None
    among: list[str] | None = Field(None, alias="in")
    not_in: list[str] | None = None
    empty: bool = False
    matches: Pattern | None = None

    @model_validator(mode="after")
    def _one_condition(self) -> Self:
        conditions = (self.equals, self.among, self.not_in, self.empty or None, self.matches)
        if sum(condition is not None for condition in conditions) != 1:
            raise ValueError("give a filter exactly one of equals, in, not_in, empty and matches")
        return self


class Correction(Model):
    """Replaces a wrong value of the file. It fails when it matches nothing."""

    column: str
    """A declared column, or the file's header."""
    value: str = Field(alias="from")
    to: str
    where: dict[str, str] = {}
    """Other columns or headers, and the value that each must have in the row."""
    reason: str = Field(min_length=1)


class Aggregate(Model):
    """Merges the rows that agree in every column not named here."""

    sum: list[ColumnName] = []
    min: list[ColumnName] = []
    max: list[ColumnName] = []

    @model_validator(mode="after")
    def _names_each_once(self) -> Self:
        names = [*self.sum, *self.min, *self.max]
        if not names or len(set(names)) < len(names):
            raise ValueError("name at least one column under sum, min or max, and each only once")
        return self


class Reading(Model):
    """The keys of dataset.yaml that a release may override."""

    read: ReadSettings = ReadSettings()
    missing: list[str] = []
    """Marks that mean "no value". Without any, only an empty cell is NULL."""
    columns: dict[ColumnName, Column] = {}
    ignore: list[str] = []
    """Headers that are left out on purpose."""
    corrections: list[Correction] = []
    unpivot: Unpivot | None = None
    filters: list[Filter] = []
    aggregate: Aggregate | None = None

    @field_validator("corrections")
    @classmethod
    def _none_feeds_another(cls, corrections: list[Correction]) -> list[Correction]:
        """So that correcting twice is the same as correcting once."""
        for first, second in permutations(corrections, 2):
            same_rows = all(second.where.get(name, value) == value for name, value in first.where.items())
            if first.column == second.column and first.to == second.value and same_rows:
                raise ValueError(
                    f'one correction makes "{first.to}" and another replaces it: tell their rows apart '
                    "with where, or use the column's map"
                )
        return corrections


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
        prose = {"__all__": {"description", "unit", "since", "aggregation"}}
        exclude = {"declared_in": True, "columns": prose}
        return fingerprint(self.model_dump(mode="json", exclude=exclude, exclude_defaults=True))  # type: ignore[arg-type]
