"""OpenStreetMap extracts: the objects with given tags, or the highways cut into segments."""

import json
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import osmium
import pyarrow as pa
import shapely
from osmium.filter import KeyFilter

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading.columnar import unreadable
from shipway.reading.faults import Undecided, listing
from shipway.reading.geometries import WGS84, features
from shipway.reading.roads import segment_table
from shipway.reading.table import RawTable

_KINDS = {"n": "node", "w": "way", "r": "relation"}
_LINEAR = ("highway", "barrier", "railway", "waterway")
"""A closed way with one of these keys is a loop, unless it is tagged area=yes."""
_UNITS = 10**7
_UNKNOWN = 2**31 - 1
"""osmium keeps coordinates in units of a ten-millionth of a degree, and gives this one to an absent node."""


def read_osm(path: Path, name: str, read: ReadSettings, file_format: str) -> RawTable:
    if not (read.tags or read.roads):
        raise Undecided(
            f"{name} is an OpenStreetMap extract, which holds every kind of object.",
            "tags",
            "those to read, such as natural=tree. For a road network, use --roads",
        )
    objects = osmium.FileProcessor(osmium.io.File(str(path), file_format)).with_locations()
    try:
        return _segments(objects, name, read.tags or ["highway"]) if read.roads else _tagged(objects, name, read)
    except RuntimeError as error:
        raise unreadable(name, error) from None


def _has(item: Any, tags: list[str]) -> bool:
    pairs = (tag.partition("=") for tag in tags)
    return any(item.tags.get(key) == value if equals else key in item.tags for key, equals, value in pairs)


def _keys(tags: list[str]) -> list[str]:
    return [tag.partition("=")[0] for tag in tags]


def _nothing(name: str, tags: list[str]) -> ShipwayError:
    return ShipwayError(f"{name} has nothing tagged {listing(tags)}.\nCheck read.tags and the extract.")


def _tagged(objects: osmium.FileProcessor, name: str, read: ReadSettings) -> RawTable:
    wanted, factory = KeyFilter(*_keys(read.tags)), osmium.geom.WKBFactory()
    tags: dict[tuple[str, int], dict[str, str]] = {}
    shapes: dict[tuple[str, int], Any] = {}
    areas: dict[tuple[str, int], Any] = {}
    item: Any
    for item in objects.with_areas(wanted).with_filter(wanted):
        if not _has(item, read.tags):
            continue
        if item.is_area():
            with suppress(RuntimeError):  # its rings do not close, so it stays without a geometry
                area = shapely.from_wkb(factory.create_multipolygon(item))
                areas["way" if item.from_way() else "relation", item.orig_id()] = area
            continue
        key = (_KINDS[item.type_str()], item.id)
        tags[key] = dict(item.tags)
        if item.is_node() and item.location.valid():
            shapes[key] = shapely.Point(item.lon, item.lat)
        elif item.is_way() and not _is_area(item):
            parts = list(_known_parts(item))
            shapes[key] = parts[0] if len(parts) == 1 else shapely.MultiLineString(parts)
    if not tags:
        raise _nothing(name, read.tags)
    found = np.array([shapes.get(key, areas.get(key)) for key in tags], object)
    rows = {
        "osm_type": [kind for kind, _ in tags],
        "osm_id": [number for _, number in tags],
        "name": pa.array([own.get("name") for own in tags.values()], pa.string()),
        "tags": [json.dumps(own, ensure_ascii=False, sort_keys=True) for own in tags.values()],
    }
    table = features(pa.table(rows), found, WGS84, name, read)
    table.types["tags"] = "json"
    if undrawn := int((shapely.get_num_coordinates(found) == 0).sum()):
        table.notes.append(f"{name}: {undrawn:,} objects have no geometry, as the extract lacks what outlines them.")
    return table


def _is_area(way: Any) -> bool:
    usual = "no" if any(key in way.tags for key in _LINEAR) else "yes"
    return len(way.nodes) > 3 and way.is_closed() and way.tags.get("area", usual) != "no"


def _known_parts(way: Any) -> Iterator[shapely.LineString]:
    for is_known, nodes in groupby(way.nodes, lambda node: node.location.valid()):
        points = [(node.lon, node.lat) for node in nodes] if is_known else []
        if len(set(points)) > 1:
            yield shapely.LineString(points)


def _segments(objects: osmium.FileProcessor, name: str, tags: list[str]) -> RawTable:
    barriers, highways, way_ids, visits = [], [], array("q"), array("q")
    item: Any
    for item in objects.with_filter(KeyFilter("barrier", *_keys(tags))):
        if item.is_node() and "barrier" in item.tags:
            barriers.append(item.id)
        elif item.is_way() and _has(item, tags):
            for node in item.nodes:
                visits.extend((len(way_ids), node.ref, node.x, node.y))
            way_ids.append(item.id)
            highways.append(item.tags.get("highway"))
    if not visits:
        raise _nothing(name, tags)
    visited = np.frombuffer(visits, np.int64).reshape(-1, 4)
    visited = visited[np.append(True, (visited[1:, :2] != visited[:-1, :2]).any(axis=1))]
    way, node, known = visited[:, 0], visited[:, 1], visited[:, 2] != _UNKNOWN
    first, last = cut(way, node, known, barriers)

    whole = known[first] & known[first + 1]
    sizes = np.where(whole, last - first + 1, 0)
    owner = np.repeat(np.arange(len(first)), sizes)
    points = visited[first[owner] + np.arange(len(owner)) - (np.cumsum(sizes) - sizes)[owner], 2:] / _UNITS
    lines = np.full(len(first), None, object)
    if len(owner):
        shapely.linestrings(points, indices=owner, out=lines)
    ways = {
        "way_id": np.array(way_ids)[way[first]],
        "from_node_id": node[first],
        "to_node_id": node[last],
        "highway": pa.array(highways, pa.string()).take(way[first]),
    }
    table = segment_table(pa.table(ways), lines, name)
    if not whole.all():
        table.notes.append(
            f"{name}: {len(np.unique(way[~known])):,} ways refer to {len(np.unique(node[~known])):,} nodes that the "
            "extract lacks. The parts that exist are kept."
        )
    return table


def cut(way: np.ndarray, node: np.ndarray, known: np.ndarray, barriers: list[int]) -> tuple[np.ndarray, np.ndarray]:
    """The first and last position of each stretch, given the ways' nodes end to end.

    A stretch has the location of all its nodes, or else none of its steps can be drawn.
    """
    _, which, times = np.unique(node, return_inverse=True, return_counts=True)
    is_step, is_drawn = way[1:] == way[:-1], known[1:] & known[:-1]
    is_cut = known & ((times[which] > 1) | np.isin(node, barriers))
    is_cut[1:-1] |= ~is_step[1:] | ~is_step[:-1] | (is_drawn[1:] != is_drawn[:-1])
    is_cut[[0, -1]] = True
    return np.flatnonzero(is_cut[:-1] & is_step), np.flatnonzero(is_cut[1:] & is_step) + 1
