"""The strategies that pair segments with the features near them."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import shapely
from psycopg2.sql import Identifier

from shipway.spatial import target
from shipway.spatial.job import Filled, Job
from shipway.spatial.planes import NearestSearch, Plane, Search
from shipway.spatial.transfer import BATCH_SEGMENTS, Batch, Layer, map_segments, read_layer
from shipway.warehouse.database import Database

NUMBERS = ("bigint", "numeric", "double precision")
DOUBLE = "double precision"
TOUCHING_M = 0.0005

Found = tuple[np.ndarray, np.ndarray, dict[str, pa.Array | np.ndarray]]
"""The positions of segments and of their features, and the columns that describe each pair."""


def nearest(database: Database, job: Job) -> Filled:
    """knn is nearest_k with a k of 1, and so without a rank."""
    is_ranked = job.mapping.type == "nearest_k"

    def find(search: NearestSearch, lines: np.ndarray) -> Found:
        pairs, rank, bearing = search.nearest(lines, job.mapping.k if is_ranked else 1, job.mapping.distance_m)
        bearings = pa.array((bearing % 360).round(3) % 360, mask=pairs.distance < TOUCHING_M)
        ranks = {"rank": rank} if is_ranked else {}
        return pairs.segment, pairs.feature, ranks | {"distance_m": pairs.distance.round(3), "bearing_deg": bearings}

    types = ({"rank": "bigint"} if is_ranked else {}) | {"distance_m": DOUBLE, "bearing_deg": DOUBLE}
    return Filled(*_write_pairs(database, job, types, NearestSearch, find), ["rank"] * is_ranked)


def within_distance(database: Database, job: Job) -> Filled:
    def find(search: Search, lines: np.ndarray) -> Found:
        pairs = search.within(lines, job.mapping.distance_m or 0)
        return pairs.segment, pairs.feature, {"distance_m": pairs.distance.round(3)}

    return Filled(*_write_pairs(database, job, {"distance_m": DOUBLE}, Search, find, batch_size(job)), job.key)


def intersection(database: Database, job: Job) -> Filled:
    def find(search: Search, lines: np.ndarray) -> Found:
        segment, feature = search.tree.query(lines, "intersects")
        shared, shapes = lines[segment], search.shapes[feature]
        cut = ~shapely.covers(shapes, shared)
        shared[cut] = shapely.intersection(shared[cut], shapes[cut])
        return segment, feature, {"overlap_m": shapely.length(shared).round(3)}

    return Filled(*_write_pairs(database, job, {"overlap_m": DOUBLE}, Search, find), job.key)


def idw(database: Database, job: Job) -> Filled:
    """A feature on the segment itself outweighs all that are not."""
    mapping = job.mapping
    for name in mapping.values:
        job.type_of(name, *NUMBERS)

    def in_plane(layer: Layer, plane: Plane) -> Callable[[np.ndarray], Batch]:
        search = NearestSearch(plane, layer.shapes)
        numbers = {name: layer.columns[name].cast(pa.float64()).to_numpy() for name in mapping.values}

        def work(lines: np.ndarray) -> Batch:
            pairs, _, _ = search.nearest(lines, mapping.k, mapping.distance_m)
            total = partial(np.bincount, pairs.segment, minlength=len(lines))
            means = {}
            for name, values in numbers.items():
                is_known = ~np.isnan(values[pairs.feature])
                touches = is_known & (pairs.distance < TOUCHING_M)
                inverse = is_known / np.maximum(pairs.distance, TOUCHING_M) ** mapping.power
                weights = np.where(total(touches)[pairs.segment] > 0, touches, inverse)
                weighted, weight = total(weights * np.where(is_known, values[pairs.feature], 0)), total(weights)
                means[name] = pa.array(weighted / np.where(weight > 0, weight, 1), mask=weight == 0)
            covered = np.any([pc.is_valid(mean).to_numpy(False) for mean in means.values()], axis=0).sum()
            return Batch(np.arange(len(lines)), means, covered)

        return work

    target.create(database, job, dict.fromkeys(mapping.values, DOUBLE))
    read = partial(read_layer, job, {name: Identifier(name) for name in mapping.values})
    return Filled(*map_segments(job, job.target, read, in_plane), [])


def batch_size(job: Job) -> int:
    """Fewer segments at a time where each has more pairs."""
    return int(np.clip(BATCH_SEGMENTS * (100 / (job.mapping.distance_m or 1)) ** 2, 64, BATCH_SEGMENTS))


def _write_pairs(
    database: Database,
    job: Job,
    types: dict[str, str],
    searching: Callable[[Plane, np.ndarray], Search],
    find: Callable[..., Found],
    batch_segments: int = BATCH_SEGMENTS,
) -> tuple[int, int]:
    def in_plane(layer: Layer, plane: Plane) -> Callable[[np.ndarray], Batch]:
        search = searching(plane, layer.shapes)

        def work(lines: np.ndarray) -> Batch:
            segment, feature, described = find(search, lines)
            carried = {name: layer.columns[name].take(feature) for name in job.carried}
            return Batch(segment, carried | described, np.count_nonzero(np.bincount(segment)))

        return work

    target.create(database, job, {name: job.type_of(column) for name, column in job.carried.items()} | types)
    read = partial(read_layer, job, {name: Identifier(column) for name, column in job.carried.items()})
    return map_segments(job, job.target, read, in_plane, batch_segments)
