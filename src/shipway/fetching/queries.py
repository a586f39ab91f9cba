"""The values that a source's placeholders take, one set for each query."""

import calendar
import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from urllib.parse import quote

from shipway.catalog.source import PLACEHOLDER, Parameter, Source
from shipway.errors import ShipwayError
from shipway.fetching.names import extension, name_in_url, safe_name

ColumnValues = Callable[[str, str], list[str]]


@dataclass(frozen=True)
class Query:
    values: dict[str, str]
    label: str
    """Names the response in a zip. It holds no date, so the same data on another day is the same zip."""
    template: str | None
    """The URL, for a source that is `url` or `urls`."""

    def text(self, template: str) -> str:
        return PLACEHOLDER.sub(lambda match: self.values[match[1]], template)

    def url(self, template: str) -> str:
        return PLACEHOLDER.sub(lambda match: url_part(self.values[match[1]], keep="/:,"), template)


def url_part(value: str, *, keep: str) -> str:
    if "/" in keep and ".." in value.split("/"):
        raise ShipwayError(f'The value "{value}" would lead out of the source\'s URL. Remove it.')
    return quote(value, safe=keep)


def queries(source: Source, version: str | None, today: date, column_values: ColumnValues | None) -> list[Query]:
    if not source.templates:
        raise ShipwayError("The source has no address. Give url, urls, sdmx, situas or jsf in dataset.yaml.")
    if version is None and "version" in source.placeholders:
        raise ShipwayError("The source uses {version}, but no version was given. Pass --version.")
    built_in = {"version": version or "", "today": today.isoformat()}

    axes = [
        [{name: value} for value in _values(name, parameter, today, column_values)]
        for name, parameter in source.parameters.items()
    ]
    if source.zipped:
        rows = zip(*source.zipped.values(), strict=True)
        axes.insert(0, [dict(zip(source.zipped, row, strict=True)) for row in rows])
    templates: list[str | None] = [*source.urls] or [source.url]
    count = len(templates) * math.prod(map(len, axes))
    if count > source.max_urls:
        raise ShipwayError(
            f"The source expands to {count:,} URLs, and the limit is {source.max_urls:,}. "
            "Narrow its parameters, or raise max_urls under source in dataset.yaml."
        )

    dates = {name for name, parameter in source.parameters.items() if parameter.is_date}
    found: dict[tuple[str, ...], Query] = {}
    for template, choices in itertools.product(templates, itertools.product(*axes)):
        values = {name: value for choice in choices for name, value in choice.items()}
        words = [value for name, value in values.items() if name not in dates]
        query = Query(built_in | values, safe_name("_".join([_stem(template), *words])), template)
        # A URL of a list that does not use a parameter is still fetched once.
        found.setdefault((query.url(template),) if template else tuple(values.values()), query)
    return list(found.values())


def _stem(template: str | None) -> str:
    """Of the URL as written: `day` for `{day}.csv`, on any day."""
    name = name_in_url(template or "")
    return name[: len(name) - len(extension(name))]


def _values(name: str, parameter: Parameter, today: date, column_values: ColumnValues | None) -> list[str]:
    if parameter.dataset and parameter.column:
        values = column_values(parameter.dataset, parameter.column) if column_values else []
        if not values:
            raise ShipwayError(
                f"{{{name}}} takes its values from the column {parameter.column} of {parameter.dataset}, "
                f"which gave none. Run `shipway ship {parameter.dataset}` first."
            )
        return sorted(set(values))
    try:
        return parameter.values or _dates(parameter, today)
    except (OverflowError, ValueError):
        raise ShipwayError(f"{{{name}}} falls outside the calendar. Use a smaller offset.") from None


def _dates(parameter: Parameter, today: date) -> list[str]:
    if parameter.days:
        days, usual = [today + timedelta(offset) for offset in parameter.days], "%Y-%m-%d"
    elif parameter.months:
        days, usual = [_add_months(today, offset) for offset in parameter.months], "%Y-%m"
    else:
        days, usual = [_add_months(today, 12 * offset) for offset in parameter.years], "%Y"
    return [day.strftime(parameter.format or usual) for day in days]


def _add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
