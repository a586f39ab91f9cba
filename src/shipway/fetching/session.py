"""A requests session that keeps to rate limits and keeps secrets, on every hop of a redirect."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests

from shipway.catalog.source import SECRET, Source
from shipway.errors import ShipwayError
from shipway.fetching.rate_limit import wait_for_turn


class PublisherSession(requests.Session):
    def __init__(self, source: Source, state_dir: Path) -> None:
        super().__init__()
        self.max_redirects = 10
        self.headers.update({"User-Agent": "Shipway", "Accept-Encoding": "identity"})
        self.headers.update({name: _header_value(name, value) for name, value in source.headers.items()})
        self._secret_headers = [name for name, value in source.headers.items() if SECRET.search(value)]
        self._per_minute = source.requests_per_minute
        self._state_dir = state_dir

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        wait_for_turn(urlsplit(request.url or "").hostname or "", self._per_minute, self._state_dir)
        return super().send(request, **options)

    def withheld(self, origin: str, target: str) -> list[str]:
        """The headers that must not follow a link from `origin` to `target`."""
        return self._secret_headers if self.should_strip_auth(origin, target) else []

    def rebuild_auth(self, prepared_request: requests.PreparedRequest, response: requests.Response) -> None:
        """Called on each redirect. By itself, requests drops only Authorization."""
        for name in self.withheld(response.request.url or "", prepared_request.url or ""):
            prepared_request.headers.pop(name, None)
        # A "latest" link may now lead to another file, of which the old one's date says nothing.
        prepared_request.headers.pop("If-Modified-Since", None)
        super().rebuild_auth(prepared_request, response)


def _header_value(header: str, template: str) -> str:
    def secret(match: re.Match[str]) -> str:
        if value := os.environ.get(match[1], "").strip():
            return value
        raise ShipwayError(
            f"The source's {header} header needs {match[1]}, which is not set. Set it in the environment or in .env."
        )

    value = SECRET.sub(secret, template).strip()
    # Checked here because the HTTP library's own refusal quotes the value.
    if not (value.isascii() and value.isprintable()):
        raise ShipwayError(
            f"The source's {header} header holds a line break or a character outside ASCII. "
            "Correct it, or the environment variable that it names."
        )
    return value
