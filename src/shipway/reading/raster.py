"""A GeoTIFF, as one row for each cell."""

import warnings
from pathlib import Path

import numpy as np
import pyarrow as pa
import rasterio
import shapely
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import limits
from shipway.reading.columnar import read_arrow, unreadable
from shipway.reading.faults import Undecided
from shipway.reading.geometries import with_geometry
from shipway.reading.table import SOURCE_ROW, RawTable

CORNERS = np.array([(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)])
"""A cell's outline as steps along its row and down its column. The raster operators rely on this order."""


def read_raster(path: Path, name: str, read: ReadSettings) -> RawTable:
    """The file's scale and offset are applied. A cell without data has a NULL value."""
    try:
        with (
            warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
            rasterio.open(path, driver="GTiff") as raster,
        ):
            limits.enforce(name, raster.width * raster.height, limits.RASTER_CELLS, "cells")
            band = read.band or 1
            if band > raster.count or (raster.count > 1 and not read.band):
                raise Undecided(f"{name} has {raster.count} bands.", "band", f"one from 1 to {raster.count}")
            values = np.ma.masked_invalid(raster.read(band, masked=True).astype(float)).ravel()
            values = values * raster.scales[band - 1] + raster.offsets[band - 1]
            transform, width, crs = raster.transform, raster.width, raster.crs and raster.crs.to_string()
    except RasterioError as error:
        raise unreadable(name, error) from None
    if transform.is_identity:
        raise ShipwayError(f"{name} is a TIFF that does not say where it lies.\nGet it as a GeoTIFF.")
    row, column = np.divmod(np.arange(len(values)), width)
    cells = pa.table({"cell_row": row, "cell_column": column, "value": pa.array(values.data, mask=values.mask)})

    def outlines(rows: pa.RecordBatch) -> np.ndarray:
        at = rows[SOURCE_ROW].to_numpy()[:, None] - 1
        corners = np.dstack([column[at], row[at]]) + CORNERS
        x, y = (a * corners[..., 0] + b * corners[..., 1] + c for a, b, c in (transform[:3], transform[3:6]))
        return shapely.polygons(np.dstack([x, y]))

    return with_geometry(read_arrow(cells, name), outlines, crs, read)
