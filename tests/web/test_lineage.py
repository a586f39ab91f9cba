"""`shipway trace`, and the OpenMetadata sync."""

import hashlib
import json
import subprocess
from pathlib import Path

import pytest

from harness import wait_until
from publishers.files import FileServer
from publishers.openmetadata import OpenMetadata

TIER = {"tagFQN": "Tier.Tier1", "source": "Classification", "labelType": "Manual", "state": "Confirmed"}


@pytest.fixture
def server():
    with OpenMetadata() as stand_in:
        yield stand_in


def tags(entity):
    return {tag["tagFQN"] for tag in entity["tags"]}


def test_trace_names_the_file_its_checksum_and_the_line(demo):
    row_id = demo.value("SELECT row_id FROM modelled.population_napoli_latest_v WHERE comune = 'Pozzuoli'")
    origin = demo.json("trace", "population_napoli_latest_v", row_id)
    content = demo.s3.get_object(Bucket=demo.bucket, Key=origin["file"].split("/", 3)[3])["Body"].read()
    assert origin["sha256"] == hashlib.sha256(content).hexdigest()
    assert b"Pozzuoli" in content.splitlines()[origin["source_row"] - 1]
    assert "has no row" in demo.fails("trace", "modelled.odd", row_id)
    assert "not a row id" in demo.fails("trace", "modelled.odd", "7")
    assert "modelled.odd" in demo.fails("trace", "modelled.od", row_id)


def test_an_accumulated_row_is_traced_to_the_earlier_file(space):
    first = "day,level\n2024-03-01,1\n2024-03-02,2\n"
    with FileServer() as publisher:
        url = publisher.put("/river.csv", first)
        space("add", url, "--id", "river", "--version", "live", "--key", "day", "--author", "Test author")
        space.append("dataset.yaml", f'source: {{url: "{url}"}}\nrolling: {{schedule: "@daily"}}\n')
        space("ship", "river")
        space.approve("river")
        publisher.put("/river.csv", "day,level\n2024-03-03,3\n")
        space("fetch", "river")
    assert space.value("SELECT count(*) FROM modelled.river") == 3
    told = space("trace", "river", space.value("SELECT row_id FROM modelled.river WHERE level = 2"))
    assert f"SHA-256  {hashlib.sha256(first.encode()).hexdigest()}\nPlace    line 3\n" in told


def test_files_tables_lineage_and_tags_arrive_and_fit_the_published_schemas(demo, server, environment):
    demo("sync", **server.settings)
    file, tidy = "files/unknown/odd/release/1/odd.csv", "raw_data/unknown/odd/release/1/odd.parquet"
    [pipeline] = [after for before, after in server.edges if before == tidy]
    assert {(file, tidy), (pipeline, "odd"), ("odd", "odd_latest_v")} <= server.edges
    assert {("ways_base", "helsinki_trees_mapping"), ("ways_base_latest_v", "helsinki_speeds_by_hour")} <= server.edges
    [original] = [entity for entity in server.entities.values() if entity.get("displayName") == file]
    assert (original["sourceUrl"], tags(original)) == ("https://example.org/odd.csv", {"Shipway.bronze-validato"})
    assert tags(server.table("odd")) == {"Shipway.silver-validato"}

    def validate(requests):
        command = [environment("openmetadata"), Path(__file__).with_name("openmetadata_schemas.py")]
        return subprocess.run(command, input=json.dumps(requests), capture_output=True, text=True, timeout=120)

    done = validate(server.received)
    assert done.stdout.strip() == str(len(server.received)), done.stderr
    assert "dataType" in validate([("PUT", "tables", {"name": "t", "columns": [{"name": "c"}]})]).stderr


def test_peoples_descriptions_and_tags_are_kept_and_pulled_back(demo, server, site):
    demo("sync", "odd", **server.settings)
    table = server.table("odd")
    table.update(description="Written by a steward", tags=[TIER, TIER | {"tagFQN": "Shipway.silver-in-revisione"}])
    table["columns"][-1]["description"] = "Open that day"
    demo("sync", "odd", **server.settings)
    assert server.table("odd")["description"] == "Written by a steward"
    assert tags(server.table("odd")) == {"Tier.Tier1", "Shipway.silver-validato"}
    page = site("/datasets/odd").text
    assert all(text in page for text in ("Written by a steward", "Open that day", "Tier.Tier1"))


def test_a_sync_by_hand_explains_its_settings(demo, server):
    assert "SHIPWAY_OPENMETADATA_URL" in demo.fails("sync")
    assert "refused the token" in demo.fails("sync", "odd", **server.settings | {"SHIPWAY_OPENMETADATA_TOKEN": "x"})


def test_an_outage_holds_up_no_load_and_the_next_decision_catches_up(space, server):
    space.env |= server.settings
    outcomes = "SELECT error FROM shipway.openmetadata_sync"
    server.awake.clear()
    server.broken = True
    space.ship("towns", "1", "code,people\nA,1\n", "--key", "code")
    assert space.sql(outcomes) == [], "the load has ended, and the sync has had no answer yet"
    assert server.asked.wait(150)
    server.awake.set()
    wait_until(lambda: space.sql(outcomes))
    assert "503" in space.value(outcomes)

    server.broken = False
    space.approve("towns")
    wait_until(lambda: space.value(outcomes) is None)
    assert ("towns", "towns_latest_v") in server.edges
