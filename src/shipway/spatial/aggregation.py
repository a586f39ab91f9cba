"""aggregate_within_distance.

Counts and lists are put together here. Arithmetic and expressions are left to PostgreSQL, which keeps their types.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from psycopg2.sql import Composable, Identifier

from shipway.catalog.spatial import Measure
from shipway.spatial import target
from shipway.spatial.job import Filled, Job
from shipway.spatial.planes import Pairs, Plane, Search
from shipway.spatial.proximity import batch_size
from shipway.spatial.statements import measured, query
from shipway.spatial.transfer import Batch, Layer, located, map_segments, read_layer
from shipway.warehouse.database import Database, columns, compose, listed, relation
from shipway.warehouse.encoding import column_types, definitions

DISTANCE = "distance_m"
_GATHERED = {"count": "bigint", "array": "jsonb", "json": "jsonb"}


def aggregate_within_distance(database: Database, job: Job) -> Filled:
    measures = job.mapping.measures
    for column in {column for measure in measures.values() for column in measure.of} - {DISTANCE}:
        job.type_of(column)
    gathered = {name: measure for name, measure in measures.items() if measure.function in _GATHERED}
    computed = {name: measure for name, measure in measures.items() if name not in gathered}
    types = {name: _GATHERED[measure.function or ""] for name, measure in gathered.items()}
    elements = {name: _element(measure) for name, measure in gathered.items() if measure.of}
    needs_order = bool(computed) or "jsonb" in types.values()

    def in_plane(layer: Layer, plane: Plane) -> Callable[[np.ndarray], Batch]:
        search = Search(plane, layer.shapes)

        def work(lines: np.ndarray) -> Batch:
            pairs = search.within(lines, job.mapping.distance_m or 0)
            if needs_order:
                order = np.argsort(pairs.segment * len(layer.shapes) + pairs.feature)
                pairs = Pairs(pairs.segment, pairs.feature[order], pairs.distance[order].round(3))
            found = {name: _gather(measure, name, layer, pairs, len(lines)) for name, measure in gathered.items()}
            if computed:
                for name, values in (("_features", pairs.feature), ("_distances", pairs.distance)):
                    found[name] = _joined(pa.array(values).cast(pa.string()), pairs.segment, len(lines), "{}")
            return Batch(np.arange(len(lines)), found, np.count_nonzero(np.bincount(pairs.segment)))

        return work

    into = f"{job.target}_pairs" if computed else job.target
    if computed:
        listing = definitions({"segment_id": "uuid", **types, "_features": "int[]", "_distances": "float8[]"})
        database.run("CREATE UNLOGGED TABLE {name} ({columns})", name=relation(into), columns=listing)
    else:
        target.create(database, job, types)
    read = partial(read_layer, job, elements, by_key=needs_order)
    rows, covered = map_segments(job, into, read, in_plane, batch_size(job))
    if computed:
        target.create_as(database, job, _computed(job, computed, into))
        database.run("DROP TABLE {name}", name=relation(into))
    if not gathered:  # features nearby may all lack the measured value
        valued = "SELECT count(*) FROM {name} WHERE NOT (ROW({measures}) IS NULL)"
        covered = min(covered, database.value(valued, name=relation(job.target), measures=columns(computed)))
    return Filled(rows, covered, [])


def _element(measure: Measure) -> Composable:
    """What one feature adds to a list, as JSON."""
    own = [name for name in measure.of if name != DISTANCE]
    if measure.function == "json":
        return compose("(SELECT to_json(chosen) FROM (SELECT {own}) AS chosen)", own=columns(own))
    return compose("to_json({c})", c=Identifier(own[0]) if own else compose("0"))


def _gather(measure: Measure, name: str, layer: Layer, pairs: Pairs, segments: int) -> pa.Array | np.ndarray:
    if not measure.of:
        return np.bincount(pairs.segment, minlength=segments)
    values = layer.columns[name].take(pairs.feature).combine_chunks()
    if DISTANCE in measure.of:
        distances = pa.array(pairs.distance).cast(pa.string())
        member = f'{"," * (len(measure.of) > 1)}"{DISTANCE}":'
        with_distance = pc.binary_join_element_wise(pc.utf8_slice_codeunits(values, 0, -1), member, distances, "}", "")
        values = with_distance if measure.function == "json" else distances
    segment = pairs.segment[values.is_valid().to_numpy(False)]
    if measure.function == "count":
        return np.bincount(segment, minlength=segments)
    return _joined(values.drop_null(), segment, segments, "[]")


def _joined(values: pa.Array, segment: np.ndarray, segments: int, brackets: str) -> pa.Array:
    lists = pa.ListArray.from_arrays(np.searchsorted(segment, np.arange(segments + 1)).astype(np.int32), values)
    return pc.binary_join_element_wise(brackets[0], pc.binary_join(lists, ","), brackets[1], "")


def _computed(job: Job, measures: dict[str, Measure], found: str) -> Composable:
    types = column_types(job.declared.layer) | {DISTANCE: "double precision"}
    return compose(
        f"({query('measure_pairs')})",
        found=relation(found),
        numbered=compose(
            "(SELECT row_number() OVER (ORDER BY {key}) - 1 AS _number, {names} FROM {features} AS f)",
            key=job.key_order,
            names=columns(name for name in types if name != DISTANCE),
            features=located(job),
        ),
        measures=listed(compose("{v} AS {n}", v=measured(m, types), n=Identifier(n)) for n, m in measures.items()),
        names=columns(["segment_id", *job.mapping.measures]),
    )
