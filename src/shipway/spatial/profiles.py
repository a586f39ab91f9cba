"""raster_profile: how a raster's values rise and fall along each segment."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import shapely
from psycopg2.sql import Identifier
from pyproj import Transformer
from scipy.ndimage import map_coordinates

from shipway.spatial import target
from shipway.spatial.job import Filled, Job
from shipway.spatial.planes import Plane
from shipway.spatial.proximity import DOUBLE, NUMBERS
from shipway.spatial.transfer import Batch, fetch, located, map_segments, shapes_of
from shipway.warehouse.database import Database, compose

COLUMNS = ("ascent_m", "descent_m", "mean_slope", "max_slope")
POSITION = ("cell_column", "cell_row")


@dataclass(frozen=True)
class Raster:
    values: np.ndarray
    origin: np.ndarray
    to_cells: np.ndarray
    from_degrees: Transformer

    def sample(self, lon: np.ndarray, lat: np.ndarray) -> np.ndarray:
        """Bilinear between the centres of cells. NaN outside the raster, and beside a cell without data."""
        column, row = ((np.column_stack(self.from_degrees.transform(lon, lat)) - self.origin) @ self.to_cells).T
        height, width = self.values.shape
        inside = (row >= 0) & (row <= height) & (column >= 0) & (column <= width)
        found = np.full(len(lon), np.nan)
        found[inside] = map_coordinates(self.values, [row[inside] - 0.5, column[inside] - 0.5], order=1, mode="nearest")
        return found


def raster_profile(database: Database, job: Job) -> Filled:
    """A segment that lacks any of its samples gets NULL."""

    def in_plane(raster: Raster, plane: Plane) -> Callable[[np.ndarray], Batch]:
        def work(lines: np.ndarray) -> Batch:
            lengths = shapely.length(lines)
            steps = np.ceil(lengths / job.mapping.step_m).astype(int)
            firsts = np.cumsum(steps + 1) - (steps + 1)
            owner = np.repeat(np.arange(len(lines)), steps + 1)
            along = (np.arange(len(owner)) - firsts[owner]) / steps[owner]
            points = shapely.line_interpolate_point(lines[owner], along, normalized=True)
            rises = np.diff(raster.sample(*plane.degrees(shapely.get_coordinates(points))), prepend=0)
            rises[firsts] = 0
            ascent, descent = (np.add.reduceat(np.maximum(side, 0), firsts) for side in (rises, -rises))
            steepest = np.maximum.reduceat(np.abs(rises), firsts) * steps / lengths
            found = (ascent.round(3), descent.round(3), ((ascent + descent) / lengths).round(5), steepest.round(5))
            is_unknown = np.isnan(ascent)
            columns = {name: pa.array(v + 0, mask=is_unknown) for name, v in zip(COLUMNS, found, strict=True)}
            return Batch(np.arange(len(lines)), columns, np.count_nonzero(~is_unknown))

        return work

    target.create(database, job, dict.fromkeys(COLUMNS, DOUBLE))
    return Filled(*map_segments(job, job.target, partial(_read_raster, job), in_plane), [])


def _read_raster(job: Job) -> Raster:
    """The grid is worked out from the outline of its first cell, and checked on its last."""
    [measure] = job.mapping.values or ["value"]
    for name in (*POSITION, measure):
        job.type_of(name, *NUMBERS)
    cells = fetch(located(job), {name: Identifier(name) for name in (*POSITION, measure)})
    if not len(cells):
        raise job.declared.refusal("none of its cells has a geometry.")
    column, row = (cells[name].cast(pa.int64()).to_numpy() for name in POSITION)
    values = np.full((row.max() + 1, column.max() + 1), np.nan)
    values[row, column] = cells[measure].cast(pa.float64()).to_numpy()

    ends = [np.argmin(row + column), np.argmax(row + column)]
    at = [np.array([column[end], row[end]]) for end in ends]
    one = "(SELECT * FROM {cells} AS c WHERE cell_column = {column} AND cell_row = {row})"
    picked = (compose(one, cells=located(job), column=int(c), row=int(r)) for c, r in at)
    first, last = (shapes_of(fetch(cell, {"shape": Identifier(job.mapping.geometry)})["shape"])[0] for cell in picked)
    corners = shapely.get_coordinates(first)
    steps = corners[[3, 1]] - corners[0] if len(corners) == 5 else np.zeros((2, 2))
    origin = corners[0] - at[0] @ steps
    if np.abs(origin + at[1] @ steps - shapely.get_coordinates(last)[0]).max() >= np.abs(steps).max() / 100:
        raise job.declared.refusal("its cells are not a regular grid. Keep a raster in its own CRS.")
    from_degrees = Transformer.from_crs(4326, int(shapely.get_srid(first)), always_xy=True)
    return Raster(values, origin, np.linalg.inv(steps), from_degrees)
