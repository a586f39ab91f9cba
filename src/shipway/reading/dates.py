"""Dates and times as publishers spell them, rewritten in ISO form."""

import re
from datetime import datetime, time

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.model import snake_case
from shipway.catalog.recipe import ColumnType
from shipway.reading.cells import castable, each_distinct, matches

ARROW_TYPES = {
    "date": pa.date32(),
    "timestamp": pa.timestamp("us"),
    "timestamptz": pa.timestamp("us", "UTC"),
}
_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "januar februar marz april mai juni juli august september oktober november dezember",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
    "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
)
_MONTHS = [(name, number) for names in _MONTH_NAMES for number, name in enumerate(names.split(), 1)]
_TIME = (
    r"(?:(?:T|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d{1,6})0*)?)?"
    r"(?: ?(?P<half>[AP]M))? ?(?P<zone>Z|UTC|[-+]\d\d(?::?\d\d)?)?)?"
)
_EITHER_ORDER = r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<next>\d\d?)[-/.](?P<year>\d{4})"
_FORMS = [
    re.compile(date + _TIME, re.IGNORECASE)
    for date in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
        _EITHER_ORDER,
        r"(?P<day>\d\d?)\.?[- ](?:de )?(?P<name>[^\W\d]{3,10})\.?,?[- ](?:de )?(?P<year>\d{4})",
        r"(?P<name>[^\W\d]{3,10})\.? (?P<day>\d\d?),? (?P<year>\d{4})",
    )
]


def needs_order(values: pa.Array) -> pa.Array:
    """Which values start with a day and a month as numbers, in one order or the other."""
    return matches(values, _EITHER_ORDER + "(?:[T, ].*)?")


def order_shown(values: pa.Array) -> str | None:
    """The order that these values can only have: `13/04/2024` shows dmy, `03/04/2024` none."""
    parts = pc.extract_regex(values.filter(needs_order(values)), "^" + _EITHER_ORDER)
    first, second = (pc.greater(parts.field(part).cast(pa.int8()), 12) for part in ("first", "next"))
    lead = first.true_count - second.true_count
    return "dmy" if lead > 0 else "mdy" if lead < 0 else None


def parse(text: str, order: str | None = "dmy", date_format: str | None = None) -> datetime | None:
    if date_format:
        try:
            return datetime.strptime(text, date_format)
        except ValueError:
            pass
    found = next((match for form in _FORMS if (match := form.fullmatch(text))), None)
    if not found:
        return None
    parts = found.groupdict("")
    if "first" in parts:
        if order is None:
            return None
        pair = parts["first"], parts["next"]
        parts["day"], parts["month"] = pair if order == "dmy" else pair[::-1]
    if "name" in parts:
        start = snake_case(parts["name"])
        months = {number for name, number in _MONTHS if name.startswith(start)}
        parts["month"] = str(months.pop()) if len(months) == 1 else "0"
    hour = int(parts["hour"] or 0)
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"].upper() == "PM" else 0)
    try:
        return datetime.fromisoformat(
            f"{parts['year']}-{parts['month']:0>2}-{parts['day']:0>2}T{hour:02}:{parts['minute']:0>2}"
            f":{parts['second']:0>2}.{parts['fraction']:0<6}{parts['zone'].upper().replace('UTC', 'Z')}"
        )
    except ValueError:
        return None


def are_iso(values: pa.Array, type: ColumnType) -> bool:
    return castable(values, ARROW_TYPES[type])


def respell(values: pa.Array, type: ColumnType, order: str | None, date_format: str | None) -> pa.Array:
    """NULL where a value is not of this type. A time of day or a time zone is never cut off or assumed."""

    def iso(text: str) -> str | None:
        moment = parse(text, order, date_format)
        if moment is None or (moment.tzinfo is not None) != (type == "timestamptz"):
            return None
        if type == "date":
            return moment.date().isoformat() if moment.time() == time() else None
        return moment.isoformat()

    return each_distinct(values, iso)
