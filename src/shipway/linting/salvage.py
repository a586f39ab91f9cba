"""Reads what it can of a faulty index.yaml, so that one bad entry hides nothing about the others."""

from typing import Annotated, Any

import yaml
from pydantic import BaseModel, Field

from shipway.catalog.catalog import INDEX, Catalog
from shipway.catalog.documents import Document, M, parse
from shipway.catalog.index import Dataset, Index
from shipway.catalog.locations import Location
from shipway.catalog.problems import CatalogError, Problem


class _Entries(BaseModel, defer_build=True):
    datasets: list[Annotated[Dataset | Any, Field(union_mode="left_to_right")]]


class SoundEntries(Catalog):
    """A catalog without the entries that cannot be read. `problems` says what is wrong with those."""

    def __init__(self, location: Location) -> None:
        super().__init__(location)
        self.problems: list[Problem] = []
        try:
            self._sound = super().document(INDEX, Index)
        except CatalogError as error:
            self.problems = error.problems
            self._sound = self._salvage()

    def document(self, path: str, model: type[M]) -> Document[Any]:
        return self._sound if path == INDEX else super().document(path, model)

    def _salvage(self) -> Document[Index]:
        try:
            found = parse(self.required_text(INDEX), self.shown(INDEX), _Entries)
        except CatalogError:
            return Document(self.shown(INDEX), Index(datasets=[]), yaml.ScalarNode("", ""))
        [listing] = [value for key, value in found.node.value if key.value == "datasets"]
        sound = [pair for pair in zip(found.value.datasets, listing.value, strict=True) if isinstance(pair[0], Dataset)]
        listing.value = [node for _, node in sound]
        return Document(found.path, Index(datasets=[dataset for dataset, _ in sound]), found.node)
