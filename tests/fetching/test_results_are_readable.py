"""What each kind of source gives is a table to the reader. The data is invented."""

import csv
import io

from publishers.jsf import PATH, SHOPS, TABLE, JsfServer
from publishers.sdmx import FLOW, SdmxServer
from publishers.situas import SituasServer
from shipway.catalog.recipe import ReadSettings
from shipway.reading.printing import print_table


def read(got, **settings):
    out = io.BytesIO()
    print_table(got.path, got.name, ReadSettings(**settings), out)
    return list(csv.DictReader(io.StringIO(out.getvalue().decode())))


def test_many_urls(publisher, fetch):
    url = publisher.put("/wind.json", lambda request: f'{{"hours": [{{"speed": {request.query["at"]}}}]}}')
    got = fetch(url=url + "?at={station}", parameters={"station": "1..2"})
    assert read(got, member="*", member_column="file") == [
        {"speed": "1", "file": "00001-wind_1.json"},
        {"speed": "2", "file": "00002-wind_2.json"},
    ]


def test_a_web_page(publisher, fetch):
    page = "<html><table><tr><th>code</th><th>n</th></tr><tr><td>001</td><td>2</td></tr></table></html>"
    assert read(fetch(url=publisher.put("/towns", page), html=True)) == [{"code": "001", "n": "2"}]


def test_sdmx(fetch):
    with SdmxServer() as service:
        got = fetch(sdmx={"base": service.url("/rest"), "flow": FLOW, "start": "2023"})
    assert [(row["REF_AREA"], row["OBS_VALUE"]) for row in read(got)] == [("000001", "24"), ("000002", "25")]


def test_situas(fetch):
    with SituasServer() as service:
        got = fetch(situas={"base": service.url("/publish"), "report": 61, "date": "2024-01-22"})
    assert [(row["PRO_COM_T"], row["COMUNE_A"]) for row in read(got)] == [
        ("000001", ""),
        ("000002", "Erfunden"),
    ]


def test_jsf(fetch):
    with JsfServer() as site:
        got = fetch(jsf={"url": site.url(PATH), "table": TABLE})
    assert [list(row.values()) for row in read(got)] == SHOPS


def test_jsf_searches_of_which_some_find_nothing(fetch):
    with JsfServer(search=True) as site:
        jsf = {"url": site.url(PATH), "table": TABLE, "submit": "f:find", "inputs": {"f:province": "{code}"}}
        got = fetch(jsf=jsf, parameters={"code": ["YY", "AA", "BB", "ZZ"]})
    assert sorted(list(row.values()) for row in read(got, member="*")) == SHOPS
