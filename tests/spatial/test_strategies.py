"""Every strategy against a brute-force answer that uses neither shapely nor a projection, on two real cities."""

import json
import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import osmium
import pytest
import rasterio

from harness import Space

EXTRACTS = {"helsinki": "helsinki/Helsinki.osm.pbf", "porto-alegre": "porto-alegre/poa.osm.pbf"}
ELEVATION = "ipea/porto-alegre-elevation/poa_elevation.tif"
MM = 0.002


def in_space(lon_lat):
    """WGS 84 to Earth-centred metres. Over a few kilometres, a straight line there is a geodesic to a millimetre."""
    lon, lat = np.radians(lon_lat).T
    squared = 0.00669437999014
    normal = 6378137 / np.sqrt(1 - squared * np.sin(lat) ** 2)
    across = normal * np.cos(lat)
    return np.column_stack([across * np.cos(lon), across * np.sin(lon), normal * (1 - squared) * np.sin(lat)])


def offsets(line, points):
    """From the nearest place on the line to each point."""
    vertices = in_space(line)
    edges, relative = np.diff(vertices, axis=0), points[:, None] - vertices[:-1]
    along = np.clip((relative * edges).sum(2) / np.maximum((edges * edges).sum(1), 1e-12), 0, 1)
    away = relative - along[..., None] * edges
    return away[np.arange(len(points)), (away * away).sum(2).argmin(1)]


@dataclass
class City:
    name: str
    space: Space
    extract: object
    lines: dict
    ids: list
    heights: list
    points: np.ndarray
    distances: dict
    """From each checked segment to every point."""

    def rows(self, columns, table="points"):
        found = defaultdict(list)
        for segment, *values in self.space.sql(f"SELECT segment_id, {columns} FROM modelled.{table}_mapping"):
            found[segment].append(tuple(values))
        return found

    def near(self, segment, found, limit):
        """Checks that these ids are the ones within the limit, give or take a millimetre, and gives their places."""
        apart = self.distances[segment]
        places = [self.ids.index(osm_id) for osm_id in found]
        assert set(np.flatnonzero(apart < limit - MM)) <= set(places) <= set(np.flatnonzero(apart < limit + MM))
        return places


@pytest.fixture(scope="module", params=EXTRACTS)
def city(request, make_space, shared_data, set_keys):
    space, extract = make_space(), shared_data / "openstreetmap" / EXTRACTS[request.param]
    space("add", extract, "--id", "roads", "--version", "1", "--roads")
    space("add", extract, "--id", "points", "--version", "1", "--tags", "natural=tree,highway=bus_stop")
    set_keys(
        space,
        "points",
        columns={"height": {"type": "integer", "derived": True}},
        enrich=[{"derive": {"into": "height", "sql": "osm_id % 30"}, "when": "osm_id % 5 > 0"}],
    )
    if request.param == "helsinki":
        space("add", extract, "--id", "areas", "--version", "1", "--tags", "leisure=park")
        heights = space.root / "slope.tif"
        grid = {"width": 60, "height": 50, "transform": rasterio.Affine(4e-4, 0, 24.932, 0, -4e-4, 60.178)}
        with rasterio.open(heights, "w", count=1, dtype="int16", crs="EPSG:4326", nodata=0, **grid) as raster:
            raster.write(np.random.default_rng(0).integers(0, 200, (1, 50, 60)))
    else:
        heights = shared_data / ELEVATION
        space("add", heights, "--id", "areas", "--version", "1", "--key", "cell_row,cell_column")
        set_keys(space, "areas", enrich=[{"raster_aggregate": {"factor": 25}}])
    space("add", heights, "--id", "heights", "--version", "1", "--key", "cell_row,cell_column")
    set_keys(space, "heights", indexes=[])
    space("ship", "--all")

    step = 1 if request.param == "helsinki" else 5
    lines = {
        segment: np.array(json.loads(line)["coordinates"])
        for segment, line in space.sql("SELECT id, ST_AsGeoJSON(geometry) FROM modelled.ways_base ORDER BY id")[::step]
    }
    located = "SELECT osm_id, height, ST_X(geometry), ST_Y(geometry) FROM modelled.points ORDER BY osm_id"
    ids, values, *position = map(list, zip(*space.sql(located), strict=True))
    points = in_space(np.column_stack(position))
    distances = {segment: np.linalg.norm(offsets(line, points), axis=1) for segment, line in lines.items()}
    return City(request.param, space, extract, lines, ids, values, points, distances)


def test_segments_add_up_to_their_ways_and_end_at_every_junction_and_barrier(city):
    lengths, visits, drawn = defaultdict(float), Counter(), set()
    for item in osmium.FileProcessor(city.extract).with_locations():
        if item.is_node() and "barrier" in item.tags:
            visits[item.id] += 2
        if item.is_way() and "highway" in item.tags:
            visits.update(node.ref for node in item.nodes)
            for ends in pairwise(item.nodes):
                if all(end.location.valid() for end in ends):
                    lengths[item.id] += math.dist(*in_space([(end.lon, end.lat) for end in ends]))
                    drawn |= {(item.id, end.ref) for end in ends}
    ways = "SELECT way_id, sum(length_m), count(*), max(way_link_index) FROM modelled.ways_base GROUP BY 1"
    found = city.space.sql(ways)
    assert {way for way, *_ in found} == {way for way, length in lengths.items() if length}
    for way, length, count, last in found:
        assert length == pytest.approx(lengths[way], abs=0.001 * count)
        assert last == count - 1
    ends = city.space.sql("SELECT way_id, unnest(ARRAY[from_node_id, to_node_id]) FROM modelled.ways_base")
    assert {(way, node) for way, node in drawn if visits[node] > 1} - set(ends) == set()


def test_knn(city, apply):
    apply(city.space, "points", mapping={"roads": "roads", "type": "knn"})
    found = city.rows("osm_id, distance_m, bearing_deg")
    for segment, apart in city.distances.items():
        [(osm_id, distance, bearing)] = found[segment]
        place = city.ids.index(osm_id)
        assert distance == pytest.approx(apart.min(), abs=MM, rel=1e-5) == apart[place]
        if distance > 5:
            lon, lat = np.radians(city.lines[segment][0])
            east = [-np.sin(lon), np.cos(lon), 0]
            north = [-np.sin(lat) * np.cos(lon), -np.sin(lat) * np.sin(lon), np.cos(lat)]
            [away] = offsets(city.lines[segment], city.points[[place]])
            assert abs((np.degrees(np.arctan2(away @ east, away @ north)) - bearing + 180) % 360 - 180) < 0.05


def test_nearest_k(city, apply):
    apply(city.space, "points", mapping={"roads": "roads", "type": "nearest_k", "k": 3, "distance_m": 120})
    found = city.rows("rank, distance_m, osm_id")
    assert {len(found[segment]) for segment in city.distances} == {0, 1, 2, 3}
    for segment, apart in city.distances.items():
        ranked, wanted = sorted(found[segment]), [distance for distance in np.sort(apart)[:3] if distance <= 120]
        assert [rank for rank, _, _ in ranked] == list(range(1, len(wanted) + 1))
        assert [distance for _, distance, _ in ranked] == pytest.approx(wanted, abs=MM)
        assert [apart[city.ids.index(osm_id)] for *_, osm_id in ranked] == pytest.approx(wanted, abs=MM)


def test_within_distance(city, apply):
    apply(city.space, "points", mapping={"roads": "roads", "type": "within_distance", "distance_m": 50})
    found = city.rows("osm_id, distance_m")
    for segment, apart in city.distances.items():
        places = city.near(segment, [osm_id for osm_id, _ in found[segment]], 50)
        assert [distance for _, distance in found[segment]] == pytest.approx(list(apart[places]), abs=MM)


def test_aggregate_within_distance(city, apply):
    functions = ("count", "sum", "avg", "min", "max", "array")
    measures = {f"h_{function}": {"function": function, "of": "height"} for function in functions} | {
        "n": {"function": "count"},
        "listed": {"function": "json", "of": ["osm_id", "height", "distance_m"]},
        "tall": {"expression": "count(*) FILTER (WHERE height > 20)"},
    }
    mapping = {"roads": "roads", "type": "aggregate_within_distance", "distance_m": 50, "measures": measures}
    apply(city.space, "points", mapping=mapping)
    found = city.rows(", ".join(measures))
    assert len(found) == city.space.value("SELECT count(*) FROM modelled.ways_base")
    assert [(0, None, None, None, None, [], 0, [], 0)] in found.values()
    for segment, apart in city.distances.items():
        [(count, total, mean, least, most, array, n, listed, tall)] = found[segment]
        places = city.near(segment, [item["osm_id"] for item in listed], 50)
        assert places == sorted(places)
        assert [item["height"] for item in listed] == [city.heights[place] for place in places]
        assert [item["distance_m"] for item in listed] == pytest.approx(list(apart[places]), abs=MM)
        known = [city.heights[place] for place in places if city.heights[place] is not None]
        assert (n, count, array, tall) == (len(places), len(known), known, sum(height > 20 for height in known))
        if known:
            assert (total, least, most) == (sum(known), min(known), max(known))
            assert float(mean) == pytest.approx(np.mean(known))


def test_idw(city, apply):
    apply(city.space, "points", mapping={"roads": "roads", "type": "idw", "values": "height"})
    found, checked = city.rows("height"), 0
    for segment, apart in city.distances.items():
        *nearest, next_one = np.argsort(apart)[:5]
        if apart[next_one] - apart[nearest[-1]] > MM and apart.min() > MM:
            known = [place for place in nearest if city.heights[place] is not None]
            mean = np.average([city.heights[p] for p in known], weights=apart[known] ** -2) if known else None
            assert found[segment] == [(pytest.approx(mean, abs=0.01),)]
            checked += 1
    assert checked > 0.9 * len(city.distances)


def test_intersection(city, apply):
    apply(city.space, "areas", mapping={"roads": "roads", "type": "intersection"})
    key = "osm_id" if city.name == "helsinki" else "cell_row * 1000 + cell_column"
    wanted = city.space.sql(
        f"SELECT id::text || {key}, ST_Length(ST_Intersection(w.geometry, a.geometry)::geography) "
        "FROM modelled.ways_base w JOIN modelled.areas a ON ST_Intersects(w.geometry, a.geometry)"
    )
    found = city.space.sql(f"SELECT segment_id::text || {key}, overlap_m FROM modelled.areas_mapping")
    assert len(dict(found)) == len(found) > 500
    wanted, found = dict(wanted), dict(found)
    differences = np.array([abs(wanted.get(pair, 0) - found.get(pair, 0)) for pair in wanted.keys() | found.keys()])
    # Edges here are straight in degrees, which shifts the crossing of a road that runs almost along one.
    assert np.quantile(differences, 0.99) < 0.05
    assert sum(found.values()) == pytest.approx(sum(wanted.values()), rel=1e-5)


def test_attribute_join(city, apply):
    apply(
        city.space,
        "roads",
        mapping={"roads": "roads", "type": "attribute_join", "match": {"to_node_id": "from_node_id"}},
    )
    segments = city.space.sql("SELECT id, from_node_id, to_node_id, way_id, way_link_index FROM modelled.ways_base")
    leaving = defaultdict(set)
    for _, start, _, *key in segments:
        leaving[start].add(tuple(key))
    found = city.rows("way_id, way_link_index", "ways_base")
    assert all(sorted(found[segment]) == sorted(leaving[end]) for segment, _, end, *_ in segments)


def test_raster_profile(city, apply, shared_data):
    apply(city.space, "heights", mapping={"roads": "roads", "type": "raster_profile", "step_m": 20})
    with rasterio.open(city.space.root / "slope.tif" if city.name == "helsinki" else shared_data / ELEVATION) as raster:
        cells, to_cell = raster.read(1, masked=True).astype(float).filled(np.nan), ~raster.transform
    padded = np.pad(cells, 1, "edge")

    def height(lon, lat):
        x, y = to_cell @ (lon, lat)
        if not (0 <= x <= cells.shape[1] and 0 <= y <= cells.shape[0]):
            return np.nan
        (column, right), (row, down) = divmod(x + 0.5, 1), divmod(y + 0.5, 1)
        return [1 - down, down] @ padded[int(row) : int(row) + 2, int(column) : int(column) + 2] @ [1 - right, right]

    found, unknown = city.rows("ascent_m, descent_m, mean_slope, max_slope", "heights"), 0
    for segment, line in city.lines.items():
        run = np.append(0, np.linalg.norm(np.diff(in_space(line), axis=0), axis=1).cumsum())
        at = np.linspace(0, run[-1], math.ceil(run[-1] / 20) + 1)
        rises = np.diff(list(map(height, np.interp(at, run, line[:, 0]), np.interp(at, run, line[:, 1]))))
        if np.isnan(rises).any():
            assert found[segment] == [(None,) * 4]
            unknown += 1
        elif 0.001 < run[-1] % 20 < 19.999:
            wanted = (
                rises[rises > 0].sum(),
                -rises[rises < 0].sum(),
                abs(rises).sum() / run[-1],
                max(abs(rises)) / at[1],
            )
            assert found[segment] == [pytest.approx(wanted, abs=0.01, rel=1e-3)]
    assert 0 < unknown < len(city.lines) / 4


def test_sql_template_and_custom(city, apply):
    sql = """
        WITH f AS MATERIALIZED (SELECT osm_id, geometry FROM {features} AS f)
        SELECT s.id AS segment_id, osm_id, '{kept}' AS note, {metric_srid} AS srid
        FROM f JOIN {segments} AS s ON s.geometry && ST_Expand(f.geometry, 0.001)
        WHERE ST_DWithin(s.geometry::geography, f.geometry::geography, {radius}::float8); """
    code = f"def near(**parts):\n    return {sql!r}.format(kept='{{kept}}', **parts)\n"
    city.space.write("dataset-review/reviews/unknown/points/near.py", code)
    for own in ({"type": "sql_template", "sql": sql}, {"type": "custom", "function": "near.py:near"}):
        apply(city.space, "points", mapping={"roads": "roads", "parameters": {"radius": "20"}, **own})
        found = city.rows("osm_id")
        for segment in city.distances:
            city.near(segment, [osm_id for (osm_id,) in found[segment]], 20)
        zone = 32635 if city.name == "helsinki" else 32722
        assert city.space.sql("SELECT DISTINCT note, srid FROM modelled.points_mapping") == [("{kept}", zone)]
