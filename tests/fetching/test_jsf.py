import csv
import hashlib
import io
from zipfile import ZipFile

import pytest

from publishers.jsf import EXPIRED, PATH, SHOPS, TABLE, JsfServer, partial
from publishers.server import ERROR_PAGE, SERVER_ERROR, redirect
from shipway.errors import ShipwayError
from shipway.fetching.retrieve import SourceDown

HEADER = ["Code", "Name", "Province"]


@pytest.fixture
def site():
    with JsfServer() as server:
        yield server


def table(site, **keys):
    return {"url": site.url(PATH), "table": TABLE, **keys}


def lines(body):
    return list(csv.reader(io.StringIO(body.decode())))


@pytest.mark.parametrize("faces", ["javax.faces", "jakarta.faces"])
@pytest.mark.parametrize(("count", "requests"), [(0, 1), (10, 1), (20, 2), (23, 3)])
def test_every_row_comes_once(fetch, faces, count, requests):
    with JsfServer(faces) as site:
        site.rows = SHOPS[:count]
        got = fetch(jsf=table(site))
    assert lines(got.path.read_bytes()) == [HEADER, *SHOPS[:count]]
    assert (got.name, len(site.requests)) == ("f_shops.csv", requests)


def test_the_checksum_follows_the_table_and_not_the_view_state(site, fetch):
    first = fetch(jsf=table(site))
    second = fetch(jsf=table(site), previous=first.receipts)
    assert first.sha256 == second.sha256 == fetch(jsf=table(site, page_size=15)).sha256
    assert first.receipts[1].sha256 != second.receipts[1].sha256
    site.rows[-1] = ["999", "New", "AA"]
    assert fetch(jsf=table(site)).sha256 != first.sha256


def test_the_transcript_holds_what_the_receipts_describe(site, fetch):
    got = fetch(jsf=table(site))
    with ZipFile(got.transcript) as pages:
        assert pages.namelist() == ["00001-page.html", "00002-rows.xml", "00003-rows.xml"]
        digests = [hashlib.sha256(pages.read(name)).hexdigest() for name in pages.namelist()]
    assert [(each.url, each.sha256) for each in got.receipts] == [(site.url(PATH), each) for each in digests]


def test_one_search_for_each_parameter(fetch):
    with JsfServer(search=True) as site:
        jsf = table(site, submit="f:find", inputs={"f:province": "{province}"})
        got = fetch(jsf=jsf, parameters={"province": ["AA", "BB", "CC"]})
    with ZipFile(got.path) as bundle:
        assert {name: lines(bundle.read(name))[1:] for name in bundle.namelist()} == {
            "00001-AA.csv": SHOPS[::2],
            "00002-BB.csv": SHOPS[1::2],
            "00003-CC.csv": [],
        }


@pytest.mark.parametrize("reply", [EXPIRED, partial('<redirect url="/login"/>'), partial(""), ERROR_PAGE])
def test_a_lost_view_starts_the_table_again(site, fetch, reply):
    site.fail_next(PATH, None, None, reply)
    got = fetch(jsf=table(site))
    assert lines(got.path.read_bytes()) == [HEADER, *SHOPS]
    assert (len(site.requests), len(got.receipts)) == (6, 3)


def test_a_failed_page_is_asked_for_again(site, fetch):
    site.fail_next(PATH, None, None, SERVER_ERROR)
    assert lines(fetch(jsf=table(site)).path.read_bytes()) == [HEADER, *SHOPS]
    assert site.statuses == [200, 200, 500, 200]


def test_a_view_that_always_expires(site, fetch, folder):
    site.fail_next(PATH, None, EXPIRED, None, EXPIRED)
    with pytest.raises(SourceDown, match="let its view expire"):
        fetch(jsf=table(site), retries=1)
    assert not list(folder.iterdir())


def test_an_error_page_in_place_of_the_form(site, fetch):
    site.fail(PATH, ERROR_PAGE)
    with pytest.raises(SourceDown, match="without a JSF form"):
        fetch(jsf=table(site))


@pytest.mark.parametrize(("announced", "message"), [(30, "did not send row 24 of 30"), (21, "other rows")])
def test_a_total_that_the_rows_do_not_match(site, fetch, announced, message):
    site.announced = announced
    with pytest.raises(SourceDown, match=message):
        fetch(jsf=table(site))


def test_a_table_without_pages_is_whole_but_a_scrolling_one_is_not(site, fetch):
    site.rows, site.paging = SHOPS[:4], ""
    assert lines(fetch(jsf=table(site)).path.read_bytes()) == [HEADER, *SHOPS[:4]]
    site.paging = "liveScroll:true"
    with pytest.raises(ShipwayError, match="gives no rowCount"):
        fetch(jsf=table(site))


def test_grouped_headers(site, fetch):
    site.head = '<tr><th rowspan="2"></th><th colspan="2">Shop</th></tr><tr><th>Full<br/>name</th><th>Area</th></tr>'
    assert lines(fetch(jsf=table(site)).path.read_bytes())[0] == ["column_1", "Shop Full name", "Shop Area"]
    site.head = "<tr><th>Code</th></tr>"
    with pytest.raises(ShipwayError, match="3 cells in row 1 under 1 headers"):
        fetch(jsf=table(site))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"table": "shops"}, 'no table "shops".*its tables: f:shops'),
        ({"submit": "find"}, 'no input or button "find".*f:find'),
        ({"submit": "f:find", "inputs": {"area": "AA"}}, 'no input or button "area".*f:province'),
        ({"page_size": 2}, "23 rows in pages of 2, and the limit is 5 pages"),
    ],
)
def test_a_wrong_setting_is_named(site, fetch, keys, message):
    with pytest.raises(ShipwayError, match=message):
        fetch(jsf=table(site, **keys), max_urls=5)


def test_a_form_on_another_host_gets_no_secret(site, publisher, fetch, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", "invented")
    publisher.fail(PATH, redirect(site.url(PATH)))
    fetch(jsf=table(publisher), headers={"X-Key": "${SHOP_KEY}"})
    assert [request.headers["X-Key"] for request in site.requests] == [None] * 3
