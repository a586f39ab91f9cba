"""The repository's own spatial datasets."""

import json
from collections import defaultdict

import pyarrow.parquet as pq
import pytest

from harness import REPOSITORY, copy_of_repository, wait_until
from publishers.files import FileServer
from shipway.services import local
from shipway.workspace import Workspace


def test_the_helsinki_samples_ship_as_recorded_and_fill_the_hourly_view(make_space):
    space = make_space(copy_of_repository)
    names = [f"helsinki-{name}" for name in ("roads", "trees", "bus-stops", "parks", "speeds")]
    space("ship", "--all", *names)
    for name in names:
        for file in ("evidence.json", "validation_report.md"):
            path = space.file(f"{name}/releases/sample/{file}")
            assert path.read_text() == (REPOSITORY / path.relative_to(space.root)).read_text()

    space.approve("helsinki-roads")
    space.approve("helsinki-speeds")
    readings = defaultdict(list)
    for row in pq.read_table(REPOSITORY / "samples/helsinki/invented-speeds.parquet").to_pylist():
        readings[row["way_id"], row["local_time"].hour].append(row["speed_kmh"])
    found = space.sql(
        "SELECT way_id, speed_kmh FROM modelled.ways_base LEFT JOIN modelled.helsinki_speeds_by_hour ON id = segment_id"
    )
    assert any(-1 in speeds and max(speeds) > 0 for _, speeds in found)
    for way, speeds in found:
        hours = (readings[way, hour] or [-1] for hour in range(24))
        assert speeds == pytest.approx([sum(values) / len(values) for values in hours], abs=0.006)


def test_a_changed_reading_reaches_its_segments_through_the_schedule_with_no_remap(make_space, shared_data):
    space = make_space(copy_of_repository)
    space.env["SHIPWAY_MIRROR"] = str(shared_data)
    answer = json.loads((shared_data / "bright-sky/weather/hourly_weather.json").read_text())
    first_hour = (
        "SELECT temperature::float8, count(*) FROM modelled.weather_by_segment "
        "WHERE timestamp = '2025-09-18 14:00Z' GROUP BY 1"
    )
    with FileServer() as publisher:
        url = publisher.put("/weather", json.dumps(answer))
        space.replace("bright-sky-weather/dataset.yaml", "https://api.brightsky.dev/weather", url)
        space.replace("bright-sky-weather/dataset.yaml", "?dwd_station_id=00399&date={today}", "")
        space.replace("bright-sky-weather/dataset.yaml", "@hourly", "* * * * *")
        for triggers in space.root.rglob("triggers.yaml"):
            triggers.unlink()  # no other feed may start, and the weather's is written again for the new schedule
        space("ship", "--all", "berlin-roads", "dwd-stations")
        space("ship", "bright-sky-weather")
        for name in ("berlin-roads", "dwd-stations", "bright-sky-weather"):
            space.approve(name)
        segments = space.value("SELECT count(*) FROM modelled.ways_base")
        assert space.sql(first_hour) == [(19.6, segments)]
        mapped = space.sql("TABLE shipway.mapping_result")

        answer["weather"][0]["temperature"] = -3.5
        publisher.put("/weather", json.dumps(answer))
        try:
            space("up")
            wait_until(lambda: space.sql(first_hour) == [(-3.5, segments)])
        finally:
            local.stop(Workspace(space.root))
    assert "_schedule/" in space.value("SELECT mage_run FROM shipway.load ORDER BY started_at DESC LIMIT 1")
    assert space.sql("TABLE shipway.mapping_result") == mapped
