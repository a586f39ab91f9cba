import json
import os
from unittest import mock

import pytest
import yaml

from shipway.catalog.catalog import Catalog
from shipway.catalog.locations import Folder
from shipway.spatial import blocks
from shipway.warehouse.database import connect


@pytest.fixture(scope="session")
def set_keys():
    """Replace top-level keys of a dataset.yaml. `columns` are added to those that it has."""

    def set_keys(space, dataset, columns=None, **keys):
        path = space.file(f"{dataset}/dataset.yaml")
        declaration = yaml.safe_load(path.read_text()) | keys
        declaration["columns"] |= columns or {}
        path.write_text(yaml.safe_dump(declaration, sort_keys=False))

    return set_keys


@pytest.fixture(scope="session")
def apply(set_keys):
    """What the export_spatial block does with these keys, without the seconds that a whole run takes."""

    def apply(space, dataset, **keys):
        set_keys(space, dataset, **keys)
        catalog = Catalog(Folder(space.root / "dataset-review"))
        with mock.patch.dict(os.environ, space.env, clear=True), connect() as database:
            entry = catalog.index.dataset(dataset)
            served = [release.version for release in entry.releases if release.production_approved]
            blocks.declare(database, catalog.shipment(entry, served[-1] if served else None))

    return apply


@pytest.fixture(scope="session")
def geojson():
    """A FeatureCollection of (type, coordinates, properties)."""

    def geojson(*features):
        listed = [
            {"type": "Feature", "geometry": kind and {"type": kind, "coordinates": points}, "properties": properties}
            for kind, points, properties in features
        ]
        return json.dumps({"type": "FeatureCollection", "features": listed})

    return geojson
