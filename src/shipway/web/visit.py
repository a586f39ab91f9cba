"""One request, with what it may read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shipway.catalog.index import Dataset, Release
from shipway.errors import ShipwayError
from shipway.lineage.holdings import Held, held_tables
from shipway.warehouse.database import Database
from shipway.warehouse.registry import release_states, standing
from shipway.web.shelf import Shelf


@dataclass(frozen=True)
class Edition:
    """A release, and where it stands in this database."""

    dataset: Dataset
    release: Release
    state: Any

    @property
    def release_id(self) -> str:
        return self.dataset.release_id(self.release.version)

    @property
    def loaded(self) -> bool:
        return bool(self.state and self.state.load_id)

    @property
    def approved(self) -> bool:
        return bool(self.state and self.state.servable)

    @property
    def standing(self) -> str:
        return standing(self.state)

    def as_json(self) -> dict[str, Any]:
        return {"version": self.release.version, "status": self.standing, "approved": self.approved}


def editions(dataset: Dataset, states: dict[str, Any]) -> list[Edition]:
    return [Edition(dataset, release, states.get(dataset.release_id(release.version))) for release in dataset.releases]


def current(among: list[Edition]) -> Edition:
    """The served release, or else the newest loaded one, or else the newest."""
    return max(among, key=lambda edition: (edition.approved, edition.loaded, edition.release.version_number))


@dataclass(frozen=True)
class Visit:
    request: Request
    database: Database

    @property
    def shelf(self) -> Shelf:
        return self.request.app.state.shelf

    def given(self, name: str) -> str:
        value = str(self.request.path_params.get(name, self.request.query_params.get(name, "")))
        if "\0" in value:
            raise HTTPException(400, f"{name} holds a NUL character.")
        return value

    def number(self, name: str, default: int, least: int, most: int) -> int:
        text = self.given(name) or str(default)
        if not (text.isdecimal() and len(text) < 19 and least <= int(text) <= most):
            raise HTTPException(400, f"{name} must be a whole number from {least} to {most}.")
        return int(text)

    def choice(self, name: str, among: Iterable[str], default: str | None = None) -> str:
        """Defaults to the first."""
        options = list(among)
        if (chosen := self.given(name) or default or options[0]) not in options:
            raise HTTPException(404, f'There is no {name} "{chosen}" here. Choose from: {", ".join(options[:20])}.')
        return chosen

    @cached_property
    def dataset(self) -> Dataset:
        with self.shelf.catalog() as catalog:
            index = catalog.index
        try:
            return index.dataset(self.given("dataset"))
        except ShipwayError as error:
            raise HTTPException(404, str(error)) from None

    @cached_property
    def editions(self) -> dict[str, Edition]:
        found = editions(self.dataset, release_states(self.database, [self.dataset]))
        return {edition.release.version: edition for edition in found}

    @cached_property
    def edition(self) -> Edition:
        default = current(list(self.editions.values())).release.version
        return self.editions[self.choice("version", self.editions, default)]

    @cached_property
    def tables(self) -> dict[str, Held]:
        return {held.table.table: held for held in held_tables(self.database, self.edition.release_id)}

    @property
    def table(self) -> Held:
        if not self.tables:
            raise HTTPException(404, f"{self.dataset.id} {self.edition.release.version} has no rows in this database.")
        return self.tables[self.choice("table", self.tables)]


def route(path: str, answer: Callable[[Visit], Response]) -> Route:
    def endpoint(request: Request) -> Response:
        with request.app.state.reader.reading() as database:
            return answer(Visit(request, database))

    return Route(path, endpoint)
