"""`shipway fetch` on ordinary datasets, against a loopback publisher."""

import hashlib

import pytest
import yaml

from publishers.files import FileServer
from publishers.server import CUT, ERROR_PAGE, SERVER_ERROR, too_many_requests

FIRST = "code,people\n001,10\n002,20\n"
SECOND = "code,people\n001,11\n002,20\n"


def versions(space):
    return [release["version"] for release in yaml.safe_load(space.index.read_text())["datasets"][0]["releases"]]


@pytest.fixture
def publisher(space):
    with FileServer() as server:
        url = server.put("/towns.csv", FIRST, etag=True)
        space("add", url, "--id", "towns", "--version", "2024", "--key", "code")
        space.append("dataset.yaml", f'source: {{url: "{url}", retry_wait: 0, retries: 1}}\n')
        yield server


def test_only_new_bytes_make_a_release(space, publisher):
    assert space.json("fetch", "towns")["outcome"] == "unchanged"
    assert space.json("fetch", "towns")["outcome"] == "unchanged"
    assert publisher.statuses[-2:] == [200, 304]
    assert versions(space) == ["2024"]

    url = publisher.put("/towns.csv", SECOND, etag=True)
    publisher.fail_next("/towns.csv", too_many_requests(0))
    assert "Drafted towns 2025" in space("fetch", "towns", "--version", "2025")
    assert publisher.statuses[-2:] == [429, 200]
    key = "files/unknown/towns/release/2025/towns.csv"
    assert space.s3.get_object(Bucket=space.bucket, Key=key)["Body"].read() == SECOND.encode()
    logged = space.sql("SELECT url, size, sha256, object_key FROM bronze.ingestion_log")
    assert logged == [(url, len(SECOND), hashlib.sha256(SECOND.encode()).hexdigest(), key)]
    assert "awaiting approval" in space("ship", "towns")
    assert space.sql("SELECT people FROM modelled.towns ORDER BY code") == [(11,), (20,)]


def test_no_fault_makes_a_release_or_loses_one(space, publisher):
    before = space.index.read_text()
    publisher.put("/towns.csv", SECOND, etag=True)
    for fault in (SERVER_ERROR, too_many_requests(0), CUT, ERROR_PAGE):
        publisher.fail("/towns.csv", fault)
        assert "towns.csv" in space.fails("fetch", "towns")
    publisher.mend()
    for body in ('{"error": "try later"}', "code,people\n"):
        publisher.put("/towns.csv", body, etag=True)
        assert "does not read as towns" in space.fails("fetch", "towns")
    publisher.stop()
    assert "towns 2024, retrieved on" in space.fails("fetch", "towns")
    assert space.index.read_text() == before
    assert space.keys() == []
    assert space.sql("SELECT status FROM bronze.dataset_status") == [("failed",)]

    publisher.start()
    publisher.put("/towns.csv", SECOND, etag=True)
    assert space.json("fetch", "towns")["outcome"] == "new"
    assert len(versions(space)) == 2


def test_a_dataset_starts_from_urls_that_another_dataset_lists(space):
    space.ship("stations", "1", "code\nA\nB\n", "--key", "code")
    with FileServer() as server:
        url = server.put("/A.csv", "station,level\nA,1\n").replace("A.csv", "{station}.csv")
        server.put("/B.csv", "station,level\nB,2\n")
        source = {"url": url, "parameters": {"station": {"dataset": "stations", "column": "code"}}}
        space.write("source.yaml", yaml.safe_dump(source))
        space("fetch", "levels", "--source", "source.yaml", "--version", "1", "--key", "station")
        assert space.json("fetch", "levels")["outcome"] == "unchanged"
    space("ship", "levels")
    assert space.sql("SELECT station, level FROM modelled.levels ORDER BY 1") == [("A", 1), ("B", 2)]
    assert space.value("SELECT count(*) FROM bronze.ingestion_log WHERE dataset = 'levels'") == 2
