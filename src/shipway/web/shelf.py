"""The catalog, parsed once and again whenever its files change."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shipway.catalog.catalog import Catalog
from shipway.catalog.index import Collections
from shipway.catalog.locations import Folder, Location
from shipway.warehouse.database import Database


class Shelf:
    def __init__(self, location: Location) -> None:
        self._location = location
        self._catalog = Catalog(location)
        self._lock = threading.Lock()

    @contextmanager
    def catalog(self) -> Iterator[Catalog]:
        """For one thread at a time."""
        with self._lock:
            if not self._catalog.is_unchanged():
                self._catalog = Catalog(self._location)
            yield self._catalog


def collections(catalog: Catalog, database: Database) -> dict[str, dict[str, str]]:
    """For each dataset, its collections' ids and names. A remote catalog cannot be listed, so the datastore answers."""
    found: dict[str, dict[str, str]] = {}
    if isinstance(catalog.location, Folder):
        for file in sorted(Path(catalog.location.root).glob("collections/*.y*ml")):
            for collection in catalog.document(f"collections/{file.name}", Collections).value.collections:
                for member in collection.datasets:
                    found.setdefault(member.id, {})[collection.id] = collection.name
    else:
        for dataset, theme in database.run("SELECT dataset, theme FROM datastore.dataset_themes"):
            found.setdefault(dataset, {})[theme] = theme
    return found
