"""The part of OpenMetadata's REST API that the sync uses."""

import os
from typing import Any
from urllib.parse import quote

import requests

from shipway.errors import ShipwayError
from shipway.lineage.hooks import TOKEN, URL

Entity = dict[str, Any]
TIMEOUT_SECONDS = 10


class Unreachable(ShipwayError):
    """No other request would fare better."""


def qualified(*names: str) -> str:
    return ".".join(f'"{name}"' if "." in name else name for name in names)


class OpenMetadata:
    def __init__(self) -> None:
        self._api = os.environ[URL].rstrip("/").removesuffix("/v1").removesuffix("/api") + "/api/v1"
        self._session = requests.Session()
        self._session.headers["Authorization"] = f"Bearer {os.environ[TOKEN].strip()}"
        self._ensured: dict[tuple[str, str], Entity] = {}

    def find(self, collection: str, name: str, fields: str | None = None) -> Entity:
        """Empty where there is none."""
        return self._call("GET", f"{collection}/name/{quote(name, safe='')}", params={"fields": fields})

    def put(self, collection: str, request: Entity) -> Entity:
        return self._call("PUT", collection, json={key: value for key, value in request.items() if value is not None})

    def ensure(self, collection: str, name: str, request: Entity) -> Entity:
        """Creates it if it is absent. One that exists may be the team's own, and is left as it is."""
        if (collection, name) not in self._ensured:
            self._ensured[collection, name] = self.find(collection, name) or self.put(collection, request)
        return self._ensured[collection, name]

    def replace_tags(self, collection: str, entity: Entity, tags: list[Entity]) -> None:
        """A PUT only ever adds tags."""
        patch = [{"op": "add", "path": "/tags", "value": tags}]
        headers = {"Content-Type": "application/json-patch+json"}
        self._call("PATCH", f"{collection}/{entity['id']}", json=patch, headers=headers)

    def _call(self, method: str, path: str, **options: Any) -> Entity:
        try:
            answer = self._session.request(
                method, f"{self._api}/{path}", timeout=TIMEOUT_SECONDS, allow_redirects=False, **options
            )
        except (requests.RequestException, UnicodeError) as error:  # their text can repeat the token
            raise Unreachable(f"OpenMetadata did not answer ({type(error).__name__}). Check {URL}.") from None
        status = answer.status_code
        if status == 404 and method == "GET":
            return {}
        if status in (401, 403):
            raise Unreachable(f"OpenMetadata refused the token ({status}). Check {TOKEN} and its rights.")
        if status >= 300:
            raise ShipwayError(f"OpenMetadata answered {status} to {method} {path}: {answer.text[:300]}")
        try:
            return answer.json() if answer.content else {}
        except ValueError:
            raise Unreachable(f"The answer to {method} {path} is not OpenMetadata's JSON. Check {URL}.") from None
