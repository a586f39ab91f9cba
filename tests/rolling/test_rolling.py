"""Rolling datasets: reviewed once, then republished as their source changes."""

import pytest

from harness import wait_until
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
