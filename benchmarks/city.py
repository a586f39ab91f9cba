"""A synthetic city in GeoParquet, and hourly readings for its ways."""

import json
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import shapely
from pyproj import Proj

SEGMENTS, TREES, STATIONS, AREAS, READINGS = 400_000, 800_000, 2_000, 20_000, 4_000_000
PLANE = "+proj=tmerc +lat_0=52.5 +lon_0=13.4 +ellps=WGS84"
HALF_SIDE_M = 14_200


def roads(path: Path) -> Path:
    """Lines of three points and about 70 m, in no spatial order."""
    random = np.random.default_rng(1)
    start = _anywhere(random, SEGMENTS)
    heading = random.uniform(0, 2 * np.pi, (SEGMENTS, 1)) + random.normal(0, 0.2, (SEGMENTS, 2))
    steps = np.dstack([np.cos(heading), np.sin(heading)]) * random.uniform(10, 60, (SEGMENTS, 2, 1))
    return _write(path, shapely.linestrings(np.cumsum(np.hstack([start[:, None], steps]), axis=1)))


def trees(path: Path) -> Path:
    random = np.random.default_rng(2)
    groves = _anywhere(random, TREES // 40)
    points = groves[random.integers(len(groves), size=TREES)] + random.normal(0, 60, (TREES, 2))
    return _write(path, shapely.points(points), height=random.integers(2, 30, TREES))


def stations(path: Path) -> Path:
    return _write(path, shapely.points(_anywhere(np.random.default_rng(3), STATIONS)))


def areas(path: Path) -> Path:
    random = np.random.default_rng(4)
    centres = shapely.points(_anywhere(random, AREAS))
    return _write(path, shapely.buffer(centres, random.uniform(30, 150, AREAS), quad_segs=4))


def readings(path: Path) -> Path:
    """For 100,000 ways, 40 of the 48 hours of two days."""
    random, ways = np.random.default_rng(5), READINGS // 40
    hours = random.permuted(np.tile(np.arange(48), (ways, 1)), axis=1)[:, :40].ravel()
    rows = {
        "way_id": np.repeat(np.arange(1, ways + 1), 40),
        "local_time": np.datetime64("2024-05-06", "us") + hours.astype("timedelta64[h]"),
        "speed_kmh": random.uniform(5, 60, READINGS).round(1),
    }
    pq.write_table(pa.table(rows), path)
    return path


def _anywhere(random: np.random.Generator, count: int) -> np.ndarray:
    return random.uniform(-HALF_SIDE_M, HALF_SIDE_M, (count, 2))


def _write(path: Path, shapes: np.ndarray, **columns: np.ndarray) -> Path:
    degrees = shapely.transform(shapes, lambda points: np.column_stack(Proj(PLANE)(*points.T, inverse=True)).round(7))
    described = {"version": "1.0.0", "primary_column": "geometry", "columns": {"geometry": {"encoding": "WKB"}}}
    rows = pa.table({"id": np.arange(1, len(shapes) + 1), **columns, "geometry": shapely.to_wkb(degrees)})
    pq.write_table(rows.replace_schema_metadata({"geo": json.dumps(described)}), path)
    return path
