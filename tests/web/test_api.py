"""The JSON API, and what guards the site."""

import csv
from urllib.parse import urlsplit, urlunsplit

import psycopg2.errors
import pytest

NAPOLI = "/api/datasets/istat-population-napoli"
NO_ID = "0" * 32


def all_rows(site, path):
    rows = []
    while path:
        page = site.json(path)
        rows, path = rows + page["rows"], page["next"]
    assert len(rows) == page["total"]
    return rows


def test_every_dataset_has_a_status_and_a_page(site):
    for dataset in site.json("/api/datasets"):
        assert site.json(f"/api/datasets/{dataset['id']}")["status"] == dataset["status"]
        assert (page := site(f"/datasets/{dataset['id']}")).ok, page.text
        assert ("Not approved." in page.text) == (dataset["approval"] == ["unapproved"])


@pytest.mark.parametrize(
    ("query", "kept", "dropped"),
    [
        ("collection=climate-finance", "cl-fund-calls", "odd"),
        ("country=IT", "istat-population-napoli", "helsinki-roads"),
        ("licence=ODbL-1.0", "helsinki-roads", "odd"),
        ("quality=3-up", "istat-population-napoli", "odd"),
        ("quality=passed", "helsinki-roads", "cl-fund-calls"),
        ("approval=not-loaded", "cl-fund-calls", "odd"),
        ("q=percent_women", "sample-population", "odd"),
    ],
)
def test_filters(site, query, kept, dropped):
    assert {kept, dropped} & {dataset["id"] for dataset in site.json(f"/api/datasets?{query}")} == {kept}


def test_pages_give_each_row_once(site, demo):
    with demo.file("napoli-2022.csv").open(encoding="utf-8") as file:
        codes = [row["Codice comune"] for row in csv.DictReader(file)]
    assert [row["Codice comune"] for row in all_rows(site, f"{NAPOLI}/rows/tidy?limit=46")] == codes
    assert sorted(row["code"] for row in all_rows(site, f"{NAPOLI}/rows/modelled?limit=23")) == sorted(codes)
    mapped = all_rows(site, "/api/datasets/helsinki-parks/rows/mapping?limit=40")
    stored = demo.sql("SELECT segment_id::text, osm_id FROM modelled.helsinki_parks_mapping")
    assert sorted((row["segment_id"], row["osm_id"]) for row in mapped) == sorted(stored)
    segment = site.json(f"/api/datasets/helsinki-parks/segments/{stored[0][0]}")
    assert [feature["osm_id"] for feature in segment["features"]] == [stored[0][1]]


def test_rows_keep_their_digits_and_say_whether_they_are_approved(site):
    assert "12345678901234567890.123" in site("/api/datasets/odd/rows/modelled").text
    assert [site.json(f"{NAPOLI}/rows/modelled?version={v}")["approved"] for v in (2022, 2023)] == [True, False]


def test_services_are_points(site):
    [school] = site.json("/api/datasets/schools/features")["features"]
    assert (school["properties"]["label"], school["geometry"]["coordinates"]) == ("Invented school", [8.5, 45.5])


def test_lineage_starts_at_the_source_url(site, demo):
    edges = site.json("/api/datasets/odd/lineage")["edges"]
    assert [before for before, _ in edges[:3]] == [
        "https://example.org/odd.csv",
        f"s3://{demo.bucket}/files/unknown/odd/release/1/odd.csv",
        f"s3://{demo.bucket}/raw_data/unknown/odd/release/1/odd.parquet",
    ]
    assert edges[-1] == ["modelled.odd", "modelled.odd_latest_v"]


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("od", 404, "odd"),
        ("odd?version=9", 404, "Choose from: 1"),
        ("odd/rows/gold", 404, "tidy, modelled, mapping"),
        ("odd/rows/mapping", 404, "not mapped"),
        ("odd/rows/modelled?limit=0", 400, "from 1 to 1000"),
        ("odd/rows/modelled?after=x'", 400, "UUID"),
        ("odd/rows/modelled?table=shipway.load", 404, "modelled.odd"),
        ("odd/rows/tidy?after=%00", 400, "NUL"),
        ("cl-fund-calls/rows/modelled", 404, "no rows"),
        ("helsinki-trees/tiles/2/4/0", 400, "from 0 to 3"),
        ("helsinki-trees/tiles/0/0/0?colour=details", 404, "trees"),
        (f"helsinki-trees/segments/{NO_ID}", 404, "no segment"),
    ],
)
def test_a_wrong_request_is_explained(site, path, status, words):
    answer = site(f"/api/datasets/{path}")
    assert answer.status_code == status
    assert words in answer.json()["error"]


def test_only_reads_for_a_loopback_host_are_answered(site):
    assert site("/health", headers={"Host": "localhost:1234"}).ok
    assert site("/health", headers={"Host": "example.org"}).status_code == 400
    assert site("/api/datasets", method="POST").status_code == 405


def test_the_role_cannot_write(site, demo):
    health = site.json("/health")
    assert health["read_only"]
    with pytest.raises(psycopg2.errors.InsufficientPrivilege):
        demo.sql(f"SET ROLE {health['role']}; DELETE FROM modelled.odd")
    assert "may change" in demo.fails("browse", "--port", "0", SHIPWAY_READER_URL=demo.env["SHIPWAY_DATABASE_URL"])


def test_a_role_that_cannot_make_a_reader_is_given_the_sql(make_space, browsing):
    space = make_space(migrated=False)
    url = urlsplit(space.env["SHIPWAY_DATABASE_URL"])
    space.sql(f"CREATE ROLE loader LOGIN PASSWORD 'x'; ALTER DATABASE {url.path[1:]} OWNER TO loader")
    space.sql("CREATE ROLE viewer LOGIN PASSWORD 'x' IN ROLE pg_read_all_data")
    loader, viewer = (urlunsplit(url._replace(netloc=f"{n}:x@127.0.0.1:{url.port}")) for n in ("loader", "viewer"))
    refusal = space.fails("browse", "--port", "0", SHIPWAY_DATABASE_URL=loader)
    with browsing(space, SHIPWAY_DATABASE_URL=loader, SHIPWAY_READER_URL=viewer) as site:
        assert site.json("/health")["role"] == "viewer"
    space.sql(refusal.partition("run:\n")[2])
    with browsing(space, SHIPWAY_DATABASE_URL=loader) as site:
        assert site.json("/api/datasets") == []
        space.env["SHIPWAY_DATABASE_URL"] = loader
        rows = "year,people\n2020,1\n2021,2\n"
        space.add("late", "1", rows, "--key", "year")
        space.s3.put_object(Bucket=space.bucket, Key="raw_data/unknown/late/release/1/late.csv", Body=rows)
        space("run", "late")
        assert site.json("/api/datasets/late/rows/tidy?after=1")["rows"] == [{"year": "2021", "people": "2"}]
        assert '"y": [1, 2]' in site("/datasets/late").text, "a table loaded since the start, without PostGIS"


def test_a_port_in_use_is_explained(site, demo):
    assert "--port" in demo.fails("browse", "--port", urlsplit(site.address).port)


def test_a_large_comparison_is_shown_only_while_it_matches_the_loaded_rows(space, browsing):
    rows = "k,n\n" + "".join(f"{k},1\n" for k in range(20_001))
    space.add("big", "1", rows, "--key", "k")
    space.add("big", "2", rows + "20001,1\n")
    space("ship", "--all")
    with browsing(space) as site:
        assert "<b>20,001</b> unchanged" in site("/datasets/big/compare").text
        space.ship("big", "1", rows.replace("\n0,1\n", "\n0,2\n"), "--replace")
        assert "Comparing reads both releases in full" in site("/datasets/big/compare").text
