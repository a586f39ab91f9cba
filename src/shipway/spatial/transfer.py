"""Takes segments and features out of PostgreSQL, and sends each batch of results back as it is worked out."""

import gc
import io
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import shapely
from psycopg2.sql import Composable, Identifier

from shipway.reading.cells import text_bytes
from shipway.spatial.job import Job
from shipway.spatial.planes import Plane, first_points, zones
from shipway.warehouse.database import compose, connect, listed
from shipway.warehouse.staging import CONNECTIONS, copy_rows

BATCH_SEGMENTS = 8192
T = TypeVar("T")


@dataclass(frozen=True)
class Layer:
    shapes: np.ndarray
    """In longitude and latitude."""
    columns: pa.Table
    """As text, which PostgreSQL reads back as the very same values."""


@dataclass(frozen=True)
class Batch:
    """The result for some segments."""

    segment: np.ndarray
    """For each row, the position of its segment among them."""
    columns: dict[str, pa.Array | np.ndarray]
    covered: int


def fetch(rows: Composable, wanted: dict[str, Composable], order: Composable | None = None) -> pa.Table:
    """These expressions over a bracketed query, as text."""
    buffer = io.BytesIO()
    copy = "COPY (SELECT {wanted} FROM {rows} AS r" + " ORDER BY {order}" * bool(order) + ") TO STDOUT (FORMAT csv)"
    with connect() as database, database.connection.cursor() as cursor:
        database.run("SET work_mem = '256MB'")
        named = listed(compose("{v} AS {n}", v=v, n=Identifier(f"_{n}")) for n, v in enumerate(wanted.values()))
        cursor.copy_expert(compose(copy, wanted=named, rows=rows, order=order), buffer)
    if not buffer.tell():
        return pa.table({name: pa.array([], pa.string()) for name in wanted})
    return pyarrow.csv.read_csv(
        pa.BufferReader(buffer.getbuffer()),
        pyarrow.csv.ReadOptions(column_names=list(wanted), block_size=min(buffer.tell() + 1, 1 << 28)),
        pyarrow.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        pyarrow.csv.ConvertOptions(
            column_types=dict.fromkeys(wanted, pa.string()),
            null_values=[""],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    ).combine_chunks()


def shapes_of(spelt: pa.ChunkedArray) -> np.ndarray:
    """From hexadecimal, which GEOS reads far more slowly than bytes."""
    parts = [np.empty(0, object)]
    for chunk in spelt.chunks:
        offsets = np.append(0, np.cumsum(pc.binary_length(chunk)) // 2).astype(np.int32)
        buffers = [None, pa.py_buffer(offsets), pa.py_buffer(bytes.fromhex(text_bytes(chunk).decode()))]
        parts.append(shapely.from_wkb(pa.Array.from_buffers(pa.binary(), len(chunk), buffers).to_numpy(False)))
    return np.concatenate(parts)


def located(job: Job) -> Composable:
    job.type_of(job.mapping.geometry, "geometry")
    shape = Identifier(job.mapping.geometry)
    return compose("(SELECT * FROM {features} AS f WHERE {c} IS NOT NULL)", features=job.features, c=shape)


def read_layer(job: Job, wanted: dict[str, Composable], *, by_key: bool = True) -> Layer:
    # Kilometre steps keep an edge that is straight in a projected CRS on its course.
    in_degrees = "CASE WHEN ST_SRID({c}) = 4326 THEN {c} ELSE ST_Transform(ST_Segmentize({c}, 1000), 4326) END"
    shape = compose(in_degrees, c=Identifier(job.mapping.geometry))
    rows = fetch(located(job), {"_shape": shape, **wanted}, job.key_order if by_key else None)
    return Layer(shapes_of(rows["_shape"]), rows.drop_columns("_shape"))


def map_segments(
    job: Job,
    into: str,
    read: Callable[[], T],
    in_plane: Callable[[T, Plane], Callable[[np.ndarray], Batch]],
    batch_segments: int = BATCH_SEGMENTS,
) -> tuple[int, int]:
    """Returns the rows written and the segments covered. shapely, pyproj and COPY all let other threads run."""

    def send(share: list[np.ndarray], plane: Plane, work: Callable[[np.ndarray], Batch]) -> np.ndarray:
        totals = np.zeros(2, int)
        with connect() as database:
            database.run("SET synchronous_commit = off")  # the commit that publishes these rows flushes them
            for positions in share:
                batch = work(plane.flatten(lines[positions]))
                rows = pa.table({"segment_id": ids.take(positions[batch.segment]), **batch.columns})
                copy_rows(database, into, rows, {})
                totals += (len(rows), batch.covered)
        return totals

    with _without_collection(), ThreadPoolExecutor(CONNECTIONS + 1) as pool:
        reading = pool.submit(read)
        parts = list(pool.map(partial(_read_segments, job), range(CONNECTIONS)))
        ids = pa.concat_arrays([part[0] for part in parts])
        lines, starts = (np.concatenate([part[place] for part in parts]) for place in (1, 2))
        planes = list(zones(starts))
        layer, totals = reading.result(), np.zeros(2, int)
        if isinstance(layer, Layer):
            _refuse_swapped_axes(job, layer, starts)
        for plane, zone in planes:
            work = in_plane(layer, plane)
            batches = [zone[start : start + batch_segments] for start in range(0, len(zone), batch_segments)]
            shares = [batches[first::CONNECTIONS] for first in range(min(CONNECTIONS, len(batches)))]
            totals += sum(sent.result() for sent in [pool.submit(send, share, plane, work) for share in shares])
    return int(totals[0]), int(totals[1])


def _read_segments(job: Job, part: int) -> tuple[pa.Array, np.ndarray, np.ndarray]:
    """The ids, lines and first points of one connection's share."""
    share = "(SELECT * FROM {segments} AS s WHERE source_row % {parts} = {part})"
    rows = fetch(
        compose(share, segments=job.segments, parts=CONNECTIONS, part=part),
        {"id": Identifier("id"), "shape": Identifier("geometry")},
    )
    lines = shapes_of(rows["shape"])
    return rows["id"].combine_chunks(), lines, first_points(lines)


@contextmanager
def _without_collection() -> Iterator[None]:
    """Python's cycle collector would go over a million geometries again and again, and find nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _refuse_swapped_axes(job: Job, layer: Layer, starts: np.ndarray) -> None:
    """Within 90 degrees of Greenwich a file cannot show that its axes are swapped, but its roads can."""
    sample = layer.shapes[:: len(layer.shapes) // 10_000 + 1]
    west, south, east, north = shapely.total_bounds(sample) if len(sample) else [np.nan] * 4
    roads = shapely.box(*starts.min(axis=0), *starts.max(axis=0))
    as_it_is, swapped = shapely.box(west, south, east, north), shapely.box(south, west, north, east)
    if shapely.distance(roads, as_it_is) > 2 and shapely.distance(roads, swapped) < 0.05:
        raise job.declared.refusal(
            f"the layer lies far from {job.mapping.roads}, but would lie on it with x and y swapped. "
            "Set read.axes to yx, or swap the two coordinates."
        )
