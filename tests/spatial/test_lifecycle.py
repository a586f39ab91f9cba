"""When mappings and views are made again, and what is served meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from pyproj import Geod

from shipway.errors import ShipwayError

COUNT = {"type": "aggregate_within_distance", "distance_m": 50, "measures": {"trees": {"function": "count"}}}
COUNT |= {"roads": "roads"}
SERVED = (
    "SELECT way_id, trees FROM modelled.trees_mapping_latest_v JOIN modelled.ways_base ON id = segment_id ORDER BY 1"
)
RESULTS = "SELECT mapping_id FROM shipway.mapping_result ORDER BY 1"
REFRESHED = "SELECT view_name, refreshed_at FROM shipway.materialized_view ORDER BY 1"


def view(name, sql, *inputs):
    names = [f"modelled.{other}" for other in inputs]
    return {
        "name": f"modelled.{name}",
        "select_sql": sql,
        "depends_on": names,
        "indexes": [{"columns": "n", "unique": True}],
    }


VIEWS = [
    view("a_double", "SELECT n * 2 AS n FROM modelled.b_total", "b_total"),
    view("b_total", "SELECT sum(trees) AS n FROM modelled.trees_mapping_latest_v", "trees_mapping_latest_v"),
]


@pytest.fixture(scope="module")
def add(geojson):
    """Roads run east from 25 degrees at the given latitudes, and trees stand on them."""

    def add(space, dataset, version, *latitudes):
        if dataset == "roads":
            shapes = [("LineString", [[25, lat], [25.001, lat]], {}) for lat in latitudes]
        else:
            shapes = [("Point", [25.0005, lat], {"id": number}) for number, lat in enumerate(latitudes)]
        file = space.write(f"{dataset}.geojson", geojson(*shapes))
        options = ["--roads"] if dataset == "roads" else ["--key", "id"]
        space("add", file, "--id", dataset, "--version", version, "--author", "Test author", *options)

    return add


@pytest.fixture(scope="module")
def town(make_space, add, set_keys):
    """The tests below go on from one another's state."""
    space = make_space()
    add(space, "trees", "1", 60, 60, 60.01)
    add(space, "roads", "1", 60, 60.01)
    set_keys(space, "trees", mapping=COUNT, views=VIEWS)
    space("ship", "--all")
    return space


def test_a_mapping_is_served_only_when_both_sides_are_approved(town):
    assert town.sql("SELECT trees FROM modelled.trees_mapping ORDER BY 1") == [(1,), (2,)]
    assert (
        "| roads 1 | 2    | 2        | 2            | 100.0%" in town.file("trees/*/1/validation_report.md").read_text()
    )
    built = town.sql(RESULTS)
    town.approve("trees")
    assert town.sql(SERVED) == []
    town.approve("roads")
    assert town.sql(SERVED) == [(1, 2), (2, 1)]
    assert town.value("TABLE modelled.a_double") == 6
    assert town.sql(RESULTS) == built


def test_an_unchanged_rerun_does_no_work(town):
    before = town.sql(RESULTS), town.sql(REFRESHED), town.value("SELECT last_value FROM shipway.mapping_id")
    town("ship", "--all")
    assert (town.sql(RESULTS), town.sql(REFRESHED), town.value("SELECT last_value FROM shipway.mapping_id")) == before


def test_a_new_release_of_either_side_remaps(town, add, apply):
    add(town, "trees", "2", 60, 60.02, 60.02, 60.02)
    add(town, "roads", "2", 60, 60.01, 60.02)
    town("ship", "--all")
    assert town.sql(SERVED) == [(1, 2), (2, 1)]
    town.approve("trees")
    assert town.sql(SERVED) == [(1, 1), (2, 0)]
    town.approve("roads")
    assert town.sql(SERVED) == [(1, 1), (2, 0), (3, 3)]
    assert town.value("TABLE modelled.a_double") == 8
    [listed] = town.json("mappings")["mappings"]
    assert (listed["version"], listed["road_version"], listed["served"]) == ("2", "2", True)

    remapped = town.sql("TABLE modelled.trees_mapping ORDER BY segment_id")
    apply(town, "trees", mapping=None, views=[])
    assert town.sql("SELECT to_regclass('modelled.trees_mapping'), to_regclass('modelled.b_total')") == [(None, None)]
    apply(town, "trees", mapping=COUNT, views=VIEWS)
    assert town.sql("TABLE modelled.trees_mapping ORDER BY segment_id") == remapped

    town("rollback", "trees")
    assert town.sql(SERVED) == [(1, 2), (2, 1), (3, 0)]
    assert town.value("TABLE modelled.a_double") == 6


def test_broken_sql_fails_the_run_and_leaves_the_old_mapping_served(town, set_keys, apply):
    before = town.sql(SERVED)
    town.write(
        "dataset-review/reviews/unknown/trees/own.py",
        "def sql(segments, **_): return f'SELECT nothing FROM {segments} s'",
    )
    set_keys(town, "trees", mapping={"roads": "roads", "type": "custom", "function": "own.py:sql"})
    assert "trees 2 is not approved, and its declaration would change" in town.fails("ship", "trees")
    message = town.fails("ship", "trees", "--version", "1")
    assert 'The mapping of trees failed: column "nothing" does not exist' in message
    assert town.sql(SERVED) == before != []
    for sql, message in {
        "SELECT gen_random_uuid() AS segment_id": "not the `id` of one of its segments",
        "SELECT id FROM {segments} s": "must return segment_id",
        "SELECT id AS segment_id FROM {segmnts} s": "unknown placeholder",
        "SELECT id AS segment_id, 1 / (way_id - 2) AS trees FROM {segments} s": "division by zero",
        "SELECT id AS segment_id, 1 AS other FROM {segments} s": "The view modelled.b_total failed",
    }.items():
        with pytest.raises(ShipwayError, match=message):
            apply(town, "trees", mapping={"roads": "roads", "type": "sql_template", "sql": sql})
        assert town.sql(SERVED) == before
    with pytest.raises(ShipwayError, match="shipway ship raods"):
        apply(town, "trees", mapping=COUNT | {"roads": "raods"})


def test_readers_always_see_one_whole_mapping(town, apply):
    done, seen = Event(), set()

    def read():
        with closing(town.connect()) as connection, connection.cursor() as cursor:
            while not done.is_set():
                cursor.execute("SELECT count(*), sum(trees) FROM modelled.trees_mapping_latest_v")
                seen.add(cursor.fetchone())

    with ThreadPoolExecutor() as pool:
        reading = pool.submit(read)
        try:
            for distance in (50, 5000) * 3:
                apply(town, "trees", mapping=COUNT | {"distance_m": distance})
        finally:
            done.set()
        reading.result()
    assert seen == {(3, 3), (3, 9)}


def test_views_follow_their_definitions_and_inputs(town, apply):
    town.sql("CREATE TABLE modelled.own AS SELECT 1 AS n")
    changed = VIEWS[1] | {"select_sql": "SELECT count(*) AS n FROM modelled.trees_mapping_latest_v"}
    others = [view("copied", "TABLE modelled.own", "own"), view("later", "TABLE modelled.absent", "absent")]
    apply(town, "trees", views=[VIEWS[0], changed, *others])
    assert town.value("TABLE modelled.a_double") == 6
    assert "modelled.later: waiting for modelled.absent" in town("mappings")

    town.sql("UPDATE modelled.own SET n = 2; CREATE TABLE modelled.absent AS SELECT 3 AS n")
    before = dict(town.sql(REFRESHED))
    with closing(town.connect()) as reader, reader.cursor() as cursor:
        cursor.execute("BEGIN; TABLE modelled.copied")
        apply(town, "trees")
    assert (town.value("TABLE modelled.copied"), town.value("TABLE modelled.later")) == (2, 3)
    assert {name for name, at in town.sql(REFRESHED) if at != before[name]} == {"modelled.copied", "modelled.later"}

    for message, views in {
        "reads modelled.absent, which depends_on lacks": [view("copied", "TABLE modelled.absent", "own")],
        "in a circle": [view("x", "SELECT 1 AS n", "y"), view("y", "SELECT 1 AS n", "x")],
        "exists already": [view("own", "SELECT 1 AS n", "absent")],
    }.items():
        with pytest.raises(ShipwayError, match=message):
            apply(town, "trees", views=views)


def test_layers_that_match_nothing(town, apply, geojson, set_keys):
    town("add", town.write("far.geojson", geojson(("Point", [26, 61], {"n": 1}))), "--id", "far", "--version", "1")
    moved = {"none": "NULL::geometry", "swapped": "ST_SetSRID(ST_Point(60.01, 25), 4326)"}
    columns = {name: {"type": "geometry", "derived": True} for name in moved}
    set_keys(town, "far", columns, enrich=[{"derive": {"into": name, "sql": sql}} for name, sql in moved.items()])
    town("ship", "far")
    measures = {"ns": {"function": "array", "of": "n"}, "total": {"function": "sum", "of": "n"}}
    for geometry in ("geometry", "none"):
        for mapping, wanted in [
            ({"type": "knn", "distance_m": 9}, []),
            ({"type": "within_distance", "distance_m": 9}, []),
            ({"type": "intersection"}, []),
            ({"type": "idw", "distance_m": 9, "values": "n"}, [(None,)] * 3),
            ({"type": "aggregate_within_distance", "distance_m": 9, "measures": measures}, [([], None)] * 3),
        ]:
            apply(town, "far", mapping={"roads": "roads", "geometry": geometry, **mapping})
            assert [row[3:] for row in town.sql("TABLE modelled.far_mapping")] == wanted
            assert town.value("SELECT covered FROM shipway.mapping_result WHERE dataset = 'far'") == 0
    with pytest.raises(ShipwayError, match="x and y swapped"):
        apply(town, "far", mapping={"roads": "roads", "type": "knn", "geometry": "swapped"})


def test_distances_and_bearings_are_true_anywhere(make_space, geojson, apply):
    """One road dataset spans the globe. Beside each road is a point 1 km north-east, and one a little further west."""
    space, earth = make_space(migrated=False), Geod(ellps="WGS84")
    starts = [(10, 0), (13.4, 52.5), (-51, -30), (15, 78), (179.999, -17), (0, -89)]
    roads = [("LineString", [start, earth.fwd(*start, 180, 30)[:2]], {}) for start in starts]
    ways = [(45, 1000), (315, 1000.1), (45, 1000)]
    points = [earth.fwd(*start, *way)[:2] for start in starts for way in ways]
    features = [("Point", point, {"id": number}) for number, point in enumerate(points)][::-1]
    southern = ("Polygon", [[[-180, -90], [180, -90], [180, -20], [-180, -20], [-180, -90]]], {"id": 1})
    for name, shapes in {"roads": roads, "points": [*features, (None, None, {"id": -1})], "south": [southern]}.items():
        options = ["--roads"] if name == "roads" else ["--key", "id"]
        space("add", space.write(f"{name}.geojson", geojson(*shapes)), "--id", name, "--version", "1", *options)
    space("ship", "--all")

    apply(space, "points", mapping={"roads": "roads", "type": "knn"})
    found = space.sql("SELECT id, distance_m, bearing_deg FROM modelled.points_mapping ORDER BY id")
    assert found == [(3 * number, 1000, 45) for number in range(len(starts))]
    apply(space, "south", mapping={"roads": "roads", "type": "intersection"})
    inside = (
        "SELECT way_id, round(overlap_m) FROM modelled.south_mapping JOIN modelled.ways_base w ON w.id = segment_id"
    )
    assert sorted(space.sql(inside)) == [(3, 30), (6, 30)]
