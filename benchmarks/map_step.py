"""Does what a dataset's export_spatial block does, and writes how long that took.

A run has loaded pandas and the catalog by then. The geometry libraries are still to be imported, which is counted.
"""

import sys
import time
from pathlib import Path

import pandas  # noqa: F401

from shipway.catalog.catalog import Catalog
from shipway.catalog.locations import Folder
from shipway.spatial.blocks import declare
from shipway.warehouse.database import connect

catalog = Catalog(Folder(Path("dataset-review")))
shipment = catalog.shipment(catalog.index.dataset(sys.argv[1]))
started = time.perf_counter()
with connect() as database:
    declare(database, shipment)
Path(sys.argv[2]).write_text(str(time.perf_counter() - started))
