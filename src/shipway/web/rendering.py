"""Pages and JSON. Everything that a template is given is escaped."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any
from urllib.parse import quote, urlencode

import jinja2
import simplejson
from starlette.responses import HTMLResponse, Response

from shipway.checks.results import counted
from shipway.exporting import attribution
from shipway.spatial.hooks import coverage
from shipway.web.visit import Edition

CELL_CHARACTERS = 200


def _address(edition: Edition, page: str = "", prefix: str = "", **parameters: Any) -> str:
    given = {name: value for name, value in {"version": edition.release.version, **parameters}.items() if value}
    return f"{prefix}/datasets/{quote(edition.dataset.id)}{page}?{urlencode(given)}"


def _cell(value: Any) -> str:
    text = _dumps(value) if isinstance(value, dict | list | bool) else str(value)
    return text if len(text) <= CELL_CHARACTERS else text[:CELL_CHARACTERS] + "…"


def _dumps(value: Any) -> str:
    def plain(item: Any) -> str:
        return item.isoformat() if isinstance(item, date) else str(item)

    return simplejson.dumps(value, default=plain, ignore_nan=True, ensure_ascii=False)


def _moment(value: datetime) -> str:
    return f"{value:%Y-%m-%d %H:%M} UTC"


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("shipway.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(address=_address, attribution=attribution, counted=counted, coverage=coverage)
_templates.filters.update(cell=_cell, moment=_moment, thousands="{:,}".format)
_templates.tests.update(
    web_address=lambda url: str(url).lower().startswith(("https://", "http://")),
    figure=lambda value: isinstance(value, int | float | Decimal),
)


def html(template: str, status: int = 200, **values: Any) -> Response:
    return HTMLResponse(_templates.get_template(f"{template}.html").render(values), status)


def json(value: Any, status: int = 200) -> Response:
    """Decimals keep every digit."""
    return Response(_dumps(value), status, media_type="application/json")
