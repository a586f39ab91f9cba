"""Rolling datasets: reviewed once, then republished as their source changes."""

import json

import pytest

from harness import copy_of_repository, wait_until
from publishers.files import FileServer

SERVED = "SELECT to_char(at, 'DD'), level FROM modelled.river_latest_v ORDER BY 1"


def readings(*days):
    return "at,level\n" + "".join(f"2024-03-{day:02}T00:00:00Z,{level}\n" for day, level in days)


@pytest.fixture
def publisher():
    with FileServer() as server:
        yield server


def start(space, publisher, rolling):
    url = publisher.put("/river.csv", readings((1, 10), (2, 20)))
    space("add", url, "--id", "river", "--version", "live", "--key", "at", "--author", "Test author")
    space.append("dataset.yaml", f'source: {{url: "{url}", retries: 0}}\nrolling: {rolling}\n')
    space.append("expectations.yaml", "invariants: {ranges: {level: {max: 100}}}\n")
    space("ship", "river")
    space.approve("river")


def test_rows_accumulate_behind_the_same_expectations(space, publisher):
    start(space, publisher, '{schedule: "@daily", retention: {column: at, days: 5}}')
    assert "Skipping river" in space.start("ship", "--all").communicate()[1]
    publisher.put("/river.csv", readings((2, 21), (3, 30)))
    assert space.json("fetch", "river")["published"]
    assert space.sql(SERVED) == [("01", 10), ("02", 21), ("03", 30)]
    origin = "SELECT source_key FROM shipway.carried_row JOIN shipway.load_source AS s ON s.load_id = origin_load_id"
    assert space.value(origin) == "files/unknown/river/release/live/river.csv"

    publisher.put("/river.csv", readings((8, 999)))
    assert "river.csv, line 2" in space.fails("fetch", "river")
    publisher.stop()
    assert "river.csv, line 2" in space.fails("fetch", "river"), "the file whose load failed is tried again"
    assert space.sql(SERVED) == [("01", 10), ("02", 21), ("03", 30)]

    publisher.start()
    publisher.put("/river.csv", readings((8, 80)))
    space("fetch", "river")
    assert space.sql(SERVED) == [("03", 30), ("08", 80)]
    assert len(space.keys("files/unknown/river/release/live/")) == 4

    publisher.stop()
    retrieved = space.sql("SELECT max(retrieved_at) FROM bronze.ingestion_log")
    found = space.json("fetch", "river")
    assert (found["outcome"], found["published"]) == ("cached", False)
    assert "Using the last good copy" in found["message"]
    assert space.sql("SELECT max(retrieved_at) FROM bronze.ingestion_log") == retrieved

    space.replace("transform_river.py", "return rows", 'return rows.assign(level=rows["level"] + 1)')
    assert "blocks or expectations have changed" in space.fails("run", "river")
    assert space.sql(SERVED) == [("03", 30), ("08", 80)]


def test_rows_made_by_blocks_that_were_never_approved_are_not_kept(space, publisher):
    url = publisher.put("/river.csv", readings((1, 1), (2, 2)))
    space("add", url, "--id", "river", "--version", "live", "--key", "at", "--schedule", "@daily")
    space.replace("transform_river.py", "return rows", 'return rows.assign(level=rows["level"] * 1000)')
    space("ship", "river")
    space.replace("transform_river.py", " * 1000", "")
    publisher.put("/river.csv", readings((2, 2), (3, 3)))
    space("fetch", "river")
    assert space.sql("SELECT level FROM modelled.river ORDER BY 1") == [(2,), (3,)]


def test_a_file_only_dataset_is_stored_and_announced(space, publisher):
    url = publisher.put("/city.osm.pbf", b"\0\1 first")
    space("add", url, "--id", "city", "--version", "live", "--file-only", "--schedule", "@daily")
    listener = space.connect()
    listener.cursor().execute("LISTEN shipway")
    publisher.put("/city.osm.pbf", b"\0\1 second")
    assert [space.json("fetch", "city")["outcome"] for _ in range(2)] == ["new", "unchanged"]

    listener.cursor().execute("SELECT 1")
    [announced] = [json.loads(notice.payload) for notice in listener.notifies]
    assert space.s3.get_object(Bucket=space.bucket, Key=announced["object_key"])["Body"].read() == b"\0\1 second"
    status = space.sql("SELECT status, last_result, object_key FROM bronze.dataset_status")
    assert status == [("idle", "unchanged", announced["object_key"])]
    assert space.keys("raw_data/") == []
    space("check")


def test_the_weather_example_ships_from_its_saved_response(make_space, shared_data):
    space = make_space(copy_of_repository)
    space("ship", "bright-sky-weather", SHIPWAY_MIRROR=str(shared_data))
    first = "SELECT count(*) OVER (), temperature::text FROM modelled.weather ORDER BY timestamp LIMIT 1"
    assert space.sql(first) == [(24, "19.6")]


def test_a_mage_schedule_republishes_a_changed_source_and_skips_an_unchanged_one(space, publisher):
    start(space, publisher, '{schedule: "* * * * *", mode: replace}')
    space.commit()
    loads = "SELECT count(*) FROM shipway.load"
    space("up")
    wait_until(lambda: space.sql("SELECT outcome FROM bronze.retrieval") != [])
    publisher.put("/river.csv", readings((2, 22)))
    assert space.sql("SELECT DISTINCT outcome FROM bronze.retrieval") == [("unchanged",)]

    wait_until(lambda: space.sql(SERVED) == [("02", 22)])
    assert space.value(loads) == 2
    assert "_schedule/" in space.value("SELECT mage_run FROM shipway.load ORDER BY started_at DESC LIMIT 1")
    assert space.git("status", "--porcelain") == ""
