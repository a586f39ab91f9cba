"""Road segments, in the layout of modelled.ways_base."""

import numpy as np
import pyarrow as pa
import shapely
from pyproj import CRS, Geod

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.geometries import NO_SHAPE, WGS84, features, oriented, reprojected, source_crs
from shipway.reading.headers import find_header
from shipway.reading.table import RawTable

_LINES = (shapely.GeometryType.MISSING, shapely.GeometryType.LINESTRING, shapely.GeometryType.MULTILINESTRING)


def segment_table(ways: pa.Table, lines: np.ndarray, name: str) -> RawTable:
    """`ways` has way_id, from_node_id, to_node_id and highway, with each way's rows together and in order.

    A stretch that cannot be drawn stays as a row without a geometry, so that a filter drops and counts it.
    """
    points, owner = shapely.get_coordinates(lines, return_index=True)
    steps = Geod(ellps="WGS84").line_lengths(points[:, 0], points[:, 1]) if len(points) else []
    lengths = np.bincount(owner[1:], np.where(owner[1:] == owner[:-1], steps, 0), len(lines))
    drawn = lengths > 0
    before: np.ndarray = np.cumsum(drawn) - drawn
    way_ids = ways["way_id"].to_numpy()
    starts_way = np.append(True, way_ids[1:] != way_ids[:-1])
    index = before - np.maximum.accumulate(np.where(starts_way, before, 0))
    rows = ways.add_column(1, "way_link_index", pa.array(index, mask=~drawn))
    rows = rows.append_column("length_m", pa.array(lengths.round(3), mask=~drawn))
    return features(rows, np.where(drawn, lines, NO_SHAPE), WGS84, name, ReadSettings())


def segments_of_lines(rows: pa.Table, shapes: np.ndarray, crs: str | None, name: str, read: ReadSettings) -> RawTable:
    """A line layer is taken as it is cut: a feature is a way, and each of its parts a segment."""
    for record in np.flatnonzero(~np.isin(shapely.get_type_id(shapes), _LINES))[:1]:
        raise ShipwayError(
            f"{name}, record {record + 1} is a {shapes[record].geom_type}.\nRoads must be lines: use a line layer."
        )
    source = source_crs(crs, name, read)
    shapes = reprojected(shapely.force_2d(oriented(shapes, source, name, read)), source, CRS(WGS84))
    lines, way = shapely.get_parts(
        np.where(shapely.get_num_geometries(shapes) > 0, shapes, shapely.LineString()), return_index=True
    )
    highway, nodes = find_header("highway", rows.column_names), pa.nulls(len(lines), pa.int64())
    ways = {
        "way_id": _way_ids(rows, len(shapes), name, read).take(way),
        "from_node_id": nodes,
        "to_node_id": nodes,
        "highway": rows[highway].cast(pa.string()).take(way) if highway else nodes.cast(pa.string()),
    }
    return segment_table(pa.table(ways), lines, name)


def _way_ids(rows: pa.Table, count: int, name: str, read: ReadSettings) -> pa.Array:
    if read.way_id is None:
        return pa.arange(1, count + 1)
    if header := find_header(read.way_id, rows.column_names):
        try:
            ids = rows[header].cast(pa.int64())
        except pa.ArrowException:
            ids = pa.nulls(count)
        if not ids.null_count and len(ids.unique()) == count:
            return ids
    raise Undecided(
        f"{name} has no column {quote(read.way_id)} with another integer for each line.",
        "way_id",
        f"such a column among {listing(rows.column_names)}, or leave it out to number the lines",
    )
