"""Four mappings on a synthetic city beside plain PostGIS, and 4 million readings into a view."""

import sys
from collections.abc import Iterator
from pathlib import Path

import yaml
from psycopg2.sql import SQL, Identifier

from benchmarks import city
from benchmarks.bench import PEERS, Bench, Comparison, Timing, median

PEER = "plain-postgis"
REPEATS = 3
STEP = Path(__file__).with_name("map_step.py")
HOURLY = Path(__file__).parents[1] / "dataset-review/reviews/shipway/helsinki-speeds/dataset.yaml"
WITHIN = {"type": "aggregate_within_distance", "distance_m": 50}
# The two sides use different planes, so a tree within a millimetre of the limit may fall either way.
OTHER_TREES = """ours.trees IS DISTINCT FROM theirs.trees AND NOT EXISTS (
    SELECT FROM peer.segments s JOIN peer.trees f ON ST_DWithin(s.geom, f.geom, 50.001)
    WHERE s.id = segment_id AND ST_Distance(s.geom, f.geom) > 49.999)"""
JOBS = {
    "nearest": (
        "stations",
        {"type": "knn"},
        "USING (segment_id) WHERE (abs(ours.distance_m - theirs.distance_m) "
        "< CASE WHEN ours.id = theirs.id THEN 0.02 ELSE 0.005 END) IS NOT TRUE",
    ),
    "list": (
        "trees",
        WITHIN | {"measures": {"trees": {"function": "json", "of": ["id", "height"]}}},
        f"USING (segment_id) WHERE {OTHER_TREES}",
    ),
    "count": (
        "trees",
        WITHIN | {"measures": {"trees": {"function": "count"}}},
        f"USING (segment_id) WHERE {OTHER_TREES}",
    ),
    "intersection": (
        "areas",
        {"type": "intersection"},
        "USING (segment_id, id) WHERE abs(coalesce(ours.overlap_m, 0) - coalesce(theirs.overlap_m, 0)) > 0.01",
    ),
}
"""Each job's layer, its mapping, and how a row that differs is found."""
PEER_LAYER = """
    CREATE TABLE {name} AS SELECT {columns}, ST_Transform(geometry, {plane}) AS geom FROM {source} ORDER BY source_row;
    ALTER TABLE {name} ADD PRIMARY KEY (id);
    CREATE INDEX ON {name} USING gist (geom)
"""


def mappings(bench: Bench) -> Iterator[Comparison]:
    """The mapping step, from stored layers to a logged, keyed table. `-process` adds the start of its process.

    The peer's tables are projected, indexed and analysed beforehand, which is not counted.
    """
    ship_roads(bench)
    bench.database.run("DROP SCHEMA IF EXISTS peer CASCADE; CREATE SCHEMA peer")
    copy_for_peer(bench, "segments", "ways_base", "id, source_row AS number")
    bench.database.run("CREATE INDEX ON peer.segments (number)")
    for layer in ("stations", "trees", "areas"):
        file = getattr(city, layer)(bench.root / f"{layer}.parquet")
        bench.shipway("add", file, "--id", layer, "--version", "1", "--key", "id")
        bench.shipway("ship", layer)
        copy_for_peer(bench, layer, layer, "id, height" if layer == "trees" else "id")
    bench.database.run("VACUUM ANALYZE")

    found, processes, seconds = [], [], bench.root / "seconds"
    for job, (layer, mapping, differing) in JOBS.items():
        ours, whole, theirs = [], [], []
        for _ in range(REPEATS):
            for declared in (None, {"roads": "roads", **mapping}):
                declare(bench, layer, mapping=declared)
                timing = bench.time(sys.executable, STEP, layer, seconds)
            whole.append(timing)
            ours.append(Timing(float(seconds.read_text()), timing.peak_mb))
            bench.database.run("DROP TABLE IF EXISTS peer.result")
            theirs.append(bench.time(sys.executable, PEERS / "plain_postgis.py", job))
        both = f"modelled.{layer}_mapping AS ours FULL JOIN peer.result AS theirs"
        if count := bench.database.value(f"SELECT count(*) FROM {both} {differing}"):
            sys.exit(f"{count:,} rows of the {job} mapping differ from those of plain PostGIS.")
        found.append(Comparison(PEER, median(ours), median(theirs), f"-{job}"))
        processes.append(median(whole))
        yield found[-1]
    yield Comparison(PEER, total([c.ours for c in found]), total([c.theirs for c in found]))
    yield Comparison(PEER, total(processes), total([c.theirs for c in found]), "-process")


def hourly(bench: Bench) -> Iterator[Comparison]:
    """`add` and `ship` with the worked dataset's view. It reads the base tables here, as nothing is approved."""
    ship_roads(bench)
    file = city.readings(bench.root / "speeds.parquet")
    worked = HOURLY.read_text().replace("helsinki_speeds", "speeds").replace("_latest_v", "")
    [view] = yaml.safe_load(worked)["views"]
    adding = bench.shipway("add", file, "--id", "speeds", "--version", "1", "--key", "way_id,local_time")
    declare(bench, "speeds", views=[view])
    ours = total([adding, bench.shipway("ship", "speeds")])

    bench.database.run("DROP SCHEMA IF EXISTS peer CASCADE; CREATE SCHEMA peer")
    select = view["select_sql"].replace("modelled.speeds", "peer.speeds")
    theirs = bench.time(sys.executable, PEERS / "plain_hourly.py", file, select)
    same = f"SELECT count(*) FROM (TABLE {view['name']} INTERSECT TABLE peer.hourly) AS same"
    if bench.database.value(same) != city.SEGMENTS:
        sys.exit("The hourly view differs from the hand-written one.")
    yield Comparison("plain-copy", ours, theirs)


def ship_roads(bench: Bench) -> None:
    if not bench.database.exists("modelled.ways_base"):
        bench.shipway("add", city.roads(bench.root / "roads.parquet"), "--id", "roads", "--version", "1", "--roads")
        bench.shipway("ship", "roads")


def copy_for_peer(bench: Bench, name: str, table: str, columns: str) -> None:
    names = {"name": Identifier("peer", name), "source": Identifier("modelled", table)}
    bench.database.run(PEER_LAYER, columns=SQL(columns), plane=city.PLANE, **names)


def declare(bench: Bench, dataset: str, **keys: object) -> None:
    path = bench.root / f"dataset-review/reviews/unknown/{dataset}/dataset.yaml"
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | keys, sort_keys=False))


def total(timings: list[Timing]) -> Timing:
    return Timing(sum(timing.seconds for timing in timings), max(timing.peak_mb for timing in timings))


CASES = {"mappings": mappings, "hourly-4m": hourly}
