"""The two shapes of a reading error: a value that is wrong, and a file that a setting must decide."""

import json
from dataclasses import dataclass

from shipway.catalog.recipe import ColumnType
from shipway.errors import ShipwayError

EXPECTED: dict[ColumnType, str] = {
    "text": "text that PostgreSQL can store",
    "integer": "an integer",
    "numeric": "a number",
    "double": "a number",
    "boolean": "true or false",
    "date": "a date",
    "timestamp": "a timestamp without a time zone",
    "timestamptz": "a timestamp with a time zone",
    "json": "JSON that PostgreSQL can store",
    "uuid": "a UUID",
    "geometry": "a geometry from a spatial format or from read.coordinates",
}


class Undecided(ShipwayError):
    """The file does not settle how to read it. `setting` is the key under `read` that does."""

    def __init__(self, cause: str, setting: str, choice: str) -> None:
        super().__init__(cause, setting, choice)
        self.cause, self.setting, self.choice = cause, setting, choice

    def __str__(self) -> str:
        option = "--" + self.setting.replace("_", "-")
        return f"{self.cause}\nSet read.{self.setting} (on the command line, {option}) to {self.choice}."

    def declared_in(self, path: str) -> ShipwayError:
        return ShipwayError(f"{self.cause}\nIn {path}, set read.{self.setting} to {self.choice}.")


@dataclass(frozen=True)
class BadValues:
    """The first value of a column that is not of its type, and how many there are."""

    place: str
    header: str
    value: str
    type: ColumnType
    count: int

    def error(self, declared_in: str) -> ShipwayError:
        problem = f"is not {EXPECTED[self.type]}"
        fix = "Declare a correction or a missing-value mark"
        if "\0" in self.value:
            problem, fix = "holds a NUL character, which PostgreSQL cannot store", "Declare a correction"
        elif self.type == "integer" and self.value.lstrip("-").isdecimal() and len(self.value) > 18:
            problem, fix = "is too large for an integer", "Declare the column as numeric or text"
        elif self.type in ("date", "timestamp") and self.value.isdecimal() and len(self.value) == 5:
            problem += " but may be a spreadsheet's serial number for one"
            fix = "Save the column as dates, or declare a correction"
        elif self.type in ("date", "timestamp", "timestamptz"):
            fix = "Declare read.date_format, a correction or a missing-value mark"
        others = self.count - 1
        more = f" ({others:,} more {'row' if others == 1 else 'rows'} like it)" if others else ""
        return ShipwayError(
            f"{self.place}, column {quote(self.header)}: {quote(self.value)} {problem}{more}.\n{fix} in {declared_in}."
        )


def quote(value: str) -> str:
    """A value as a message shows it: in quotes, on one line, and not too long."""
    return json.dumps(value if len(value) <= 120 else value[:117] + "...", ensure_ascii=False)


def listing(values: list[str], most: int = 12) -> str:
    more = f" and {len(values) - most:,} more" if len(values) > most else ""
    return ", ".join(map(quote, values[:most])) + more
