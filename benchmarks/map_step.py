"""Does what a dataset's export_spatial block does, in a process of its own so that it can be timed."""

import sys
from pathlib import Path

from shipway.catalog.catalog import Catalog
from shipway.catalog.locations import Folder
from shipway.spatial.blocks import declare
from shipway.warehouse.database import connect

catalog = Catalog(Folder(Path("dataset-review")))
with connect() as database:
    declare(database, catalog.shipment(catalog.index.dataset(sys.argv[1])))
