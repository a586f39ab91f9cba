"""One file from a stand-in publisher. The data is invented."""

import gzip
import hashlib
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from publishers.server import (
    CUT,
    EMPTY,
    ERROR_PAGE,
    HANG_UP,
    SERVER_ERROR,
    STALL,
    Reply,
    redirect,
    too_many_requests,
)
from shipway.catalog.source import Source
from shipway.errors import ShipwayError
from shipway.fetching.retrieve import Receipt, SourceDown

TOWNS = "code;town\r\n001;Città Finta\r\n".encode("cp1252")
MONDAY, TUESDAY = "Mon, 01 Jan 2024 10:00:00 GMT", "Tue, 02 Jan 2024 10:00:00 GMT"
PAGE = "<html><body><table><tr><th>code</th></tr><tr><td>001</td></tr></table></body></html>"

FAULTS = {
    "500": (SERVER_ERROR, "answered 500 Internal Server Error"),
    "429": (too_many_requests(), "answered 429"),
    "cut": (CUT, "cut short"),
    "cut chunks": (Reply(CUT.body, chunked=True, cut=True), "cut short"),
    "broken gzip": (Reply(b"not gzip", headers={"Content-Encoding": "gzip"}), "damaged"),
    "hang-up": (HANG_UP, "could not be reached"),
    "empty": (EMPTY, "empty answer"),
    "error page": (ERROR_PAGE, "web page in place of data"),
    "error page called CSV": (
        Reply(b"\xef\xbb\xbf\n<!-- proxy -->\n<HTML>Sorry</HTML>", headers={"Content-Type": "text/csv"}),
        "web page in place of data",
    ),
}


@pytest.fixture
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", lambda seconds: seconds and slept.append(seconds))
    return slept


def test_keeps_the_bytes_and_a_receipt(publisher, fetch, folder):
    url = publisher.put("/towns.csv", TOWNS, etag='"a"', last_modified=MONDAY)
    got = fetch(url=url)
    assert list(folder.iterdir()) == [got.path] == [folder / "towns.csv"]
    assert got.path.read_bytes() == TOWNS
    assert (got.name, got.size, got.sha256) == ("towns.csv", len(TOWNS), hashlib.sha256(TOWNS).hexdigest())
    [receipt] = got.receipts
    assert (receipt.url, receipt.etag, receipt.last_modified) == (url, '"a"', MONDAY)
    assert Receipt.model_validate_json(receipt.model_dump_json()) == receipt


@pytest.mark.parametrize("validator", ["etag", "date"])
def test_an_unchanged_file_is_not_downloaded(publisher, fetch, validator):
    url = publisher.put("/towns.csv", TOWNS, etag=validator == "etag", last_modified=MONDAY)
    previous = fetch(url=url).receipts
    assert fetch(url=url, previous=previous) is None
    publisher.put("/towns.csv", "new", etag=validator == "etag", last_modified=TUESDAY)
    assert fetch(url=url, previous=previous).path.read_text() == "new"
    assert publisher.statuses == [200, 304, 200]


@pytest.mark.parametrize("last_modified", [None, "yesterday", "just now"])
def test_without_a_sound_validator_the_file_is_downloaded(publisher, fetch, last_modified):
    if last_modified == "just now":
        last_modified = format_datetime(datetime.now(UTC), usegmt=True)
    url = publisher.put("/towns.csv", TOWNS, etag=False, last_modified=last_modified)
    first = fetch(url=url)
    assert fetch(url=url, previous=first.receipts).sha256 == first.sha256


def test_another_urls_validator_is_not_used(publisher, fetch):
    for year in ("2023", "2024"):
        publisher.put(f"/{year}.csv", year, etag='"same"')
    url = publisher.url("/{version}.csv")
    previous = fetch(url=url, version="2023").receipts
    assert fetch(url=url, version="2024", previous=previous).path.read_text() == "2024"


def test_a_link_that_moves_to_an_older_file_is_a_change(publisher, fetch):
    publisher.fail_next(
        "/latest",
        redirect(publisher.put("/b.csv", "b", etag=False, last_modified=TUESDAY)),
        redirect(publisher.put("/a.csv", "a", etag=False, last_modified=MONDAY)),
    )
    first = fetch(url=publisher.url("/latest"))
    assert (first.name, first.receipts[0].url) == ("b.csv", publisher.url("/latest"))
    assert fetch(url=publisher.url("/latest"), previous=first.receipts).path.read_text() == "a"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried(publisher, fetch, fault):
    url = publisher.put("/towns.csv", TOWNS)
    publisher.fail_next("/towns.csv", FAULTS[fault][0])
    assert fetch(url=url).path.read_bytes() == TOWNS


@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_is_a_source_down_and_leaves_no_file(publisher, fetch, folder, fault):
    reply, cause = FAULTS[fault]
    publisher.fail("/towns.csv", reply)
    with pytest.raises(SourceDown, match=f"/towns.csv .*{cause}.*3 tries"):
        fetch(url=publisher.url("/towns.csv"), retries=2)
    assert len(publisher.requests) == 3
    assert not list(folder.iterdir())


def test_a_server_that_is_off(publisher, fetch):
    publisher.stop()
    with pytest.raises(SourceDown, match="could not be reached"):
        fetch(url=publisher.url("/towns.csv"))


def test_a_server_that_falls_silent(publisher, fetch):
    publisher.fail("/towns.csv", STALL)
    with pytest.raises(SourceDown, match=r"silent for 0\.1 s.*raise timeout"):
        fetch(url=publisher.url("/towns.csv"), timeout=0.1, retries=0)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Reply(status=404), "404 Not Found. Check the address"),
        (Reply(status=403), "403 Forbidden.*credentials"),
        (Reply(status=304), "304"),
        (Reply(b"part", 206), "206"),
        (redirect("/towns.csv"), "redirects without end"),
        (redirect("mailto:nobody"), "not a valid HTTP address"),
    ],
)
def test_a_refusal_is_final(publisher, fetch, waits, reply, message):
    publisher.fail("/towns.csv", reply)
    with pytest.raises(ShipwayError, match=message) as raised:
        fetch(url=publisher.url("/towns.csv"), retry_wait=1)
    assert not isinstance(raised.value, SourceDown)
    assert waits == []


def test_waits_double_and_honour_retry_after(publisher, fetch, waits):
    url = publisher.put("/towns.csv", TOWNS)
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    publisher.fail_next(
        "/towns.csv", SERVER_ERROR, too_many_requests("soon"), too_many_requests(30), too_many_requests(later)
    )
    fetch(url=url, retries=4, retry_wait=2)
    assert waits == [2, 4, 30, pytest.approx(200, abs=30)]


def test_a_long_retry_after_is_neither_awaited_nor_ignored(publisher, fetch):
    publisher.fail("/towns.csv", too_many_requests(86400))
    with pytest.raises(SourceDown, match="pause of 86400 s"):
        fetch(url=publisher.url("/towns.csv"))
    assert publisher.statuses == [429]


@pytest.mark.parametrize(
    "reply",
    [
        Reply(b"x" * 2000),
        Reply(b"x" * 2000, chunked=True),
        Reply(gzip.compress(b"x" * 2000), headers={"Content-Encoding": "gzip"}),
    ],
    ids=["declared", "undeclared", "compressed"],
)
def test_the_size_limit(publisher, fetch, folder, reply):
    publisher.fail("/big.csv", reply)
    with pytest.raises(ShipwayError, match="raise max_megabytes"):
        fetch(url=publisher.url("/big.csv"), max_megabytes=0.001)
    assert not list(folder.iterdir())


def test_transfer_compression_is_undone_but_a_gz_file_stays_one(publisher, fetch):
    packed, headers = gzip.compress(TOWNS), {"Content-Encoding": "gzip"}
    assert fetch(url=publisher.put("/a.csv", packed, headers=headers)).path.read_bytes() == TOWNS
    assert fetch(url=publisher.put("/a.csv.gz", packed, headers=headers)).path.read_bytes() == packed


def test_a_table_in_a_web_page(publisher, fetch):
    assert fetch(url=publisher.put("/towns.html", PAGE)).name == "towns.html"
    url = publisher.put("/towns.xls", PAGE)
    with pytest.raises(SourceDown, match="html: true"):
        fetch(url=url)
    assert fetch(url=url, html=True).name == "towns.xls.html"
    publisher.fail("/towns.xls", ERROR_PAGE)
    with pytest.raises(SourceDown, match="without a table"):
        fetch(url=url, html=True)


@pytest.mark.parametrize("body", ["a,b\n<html>,2\n", '<?xml version="1.0"?><places><p>1</p></places>'])
def test_data_that_is_served_as_html_is_data(publisher, fetch, body):
    url = publisher.put("/export", body, headers={"Content-Type": "text/html"})
    assert fetch(url=url).path.read_text() == body


@pytest.mark.parametrize(
    ("path", "headers", "name"),
    [
        ("/Città 2024.CSV", {"Content-Type": "application/vnd.ms-excel"}, "Città_2024.CSV"),
        ("/get.php", {"Content-Disposition": 'attachment; filename="../../a b.xlsx"'}, "a_b.xlsx"),
        ("/get", {"Content-Disposition": "attachment; filename*=UTF-8''citt%C3%A0.zip"}, "città.zip"),
        ("/get.csv", {"Content-Disposition": 'attachment; filename=".."'}, "get.csv"),
        ("/SP.POP.TOTL", {"Content-Type": "application/json; charset=utf-8"}, "SP.POP.TOTL.json"),
        ("/", {"Content-Type": "application/vnd.sdmx.data+csv"}, "download.csv"),
        ("/italy.osm.pbf", {"Content-Type": "text/plain"}, "italy.osm.pbf"),
        ("/" + "x" * 300 + ".csv", {}, "x" * 146 + ".csv"),
    ],
)
def test_names(publisher, fetch, folder, path, headers, name):
    assert fetch(url=publisher.put(path, TOWNS, headers=headers)).path == folder / name


def test_a_declared_name_wins(publisher, fetch):
    assert fetch(url=publisher.put("/a.txt", TOWNS), file_name="towns.csv").name == "towns.csv"


def test_braces_that_are_no_placeholders(publisher, fetch):
    url = publisher.put("/q.csv", lambda request: request.query["q"])
    assert fetch(url=url + '?q={"a":{"b":1}}').path.read_text() == '{"a":{"b":1}}'
    assert fetch(url=Source.literal(url + "?q={version}{x}").url).path.read_text() == "{version}{x}"
