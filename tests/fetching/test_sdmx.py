import csv
from zipfile import ZipFile

import pytest

from publishers.sdmx import FLOW, SdmxServer
from publishers.server import ERROR_PAGE, Reply
from shipway.catalog.source import Source
from shipway.errors import ShipwayError
from shipway.fetching.retrieve import SourceDown
from shipway.fetching.sdmx_structure import (
    fetch_codelist,
    fetch_data_structure,
    parse_codelist,
    parse_data_structure,
)


@pytest.fixture
def service():
    with SdmxServer() as server:
        yield server


def query(service, **keys):
    return {"base": service.url("/rest"), "flow": FLOW, **keys}


def column(got, name):
    return [row[name] for row in csv.DictReader(got.path.read_text().splitlines())]


def test_a_key_selects_series(service, fetch):
    got = fetch(sdmx=query(service, key="A.000001+000002", start="2023"))
    assert (got.name, column(got, "OBS_VALUE")) == ("99_1.csv", ["24", "25"])
    assert got.receipts[0].url == service.url("/rest/data/99_1/A.000001+000002?startPeriod=2023")


def test_one_query_for_each_parameter(service, fetch):
    got = fetch(sdmx=query(service, key="A.{area}"), parameters={"area": "000001..000002"})
    with ZipFile(got.path) as bundle:
        assert bundle.namelist() == ["00001-000001.csv", "00002-000002.csv"]
        assert b",000001," not in bundle.read("00002-000002.csv")


@pytest.mark.parametrize(("extra_years", "requests"), [(1, 2), (0, 1)])
def test_the_data_ends_where_asked_whether_or_not_the_service_overshoots(service, fetch, extra_years, requests):
    service.extra_years = extra_years
    got = fetch(sdmx=query(service, key="A.000001", start="2019", end="{version}"), version="2020")
    assert column(got, "TIME_PERIOD") == ["2019", "2020"]
    assert len(service.requests) == requests


def test_an_end_that_cannot_be_had(service, fetch, folder):
    service.extra_years = 2
    with pytest.raises(ShipwayError, match="periods after 2020"):
        fetch(sdmx=query(service, end="2020"))
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("reply", "error", "message"),
    [
        (ERROR_PAGE, SourceDown, "web page"),
        (Reply(b'<?xml version="1.0"?><Error/>'), ShipwayError, "did not answer in SDMX-CSV"),
        (Reply(b"DATAFLOW,OBS_VALUE\nX,1\n"), ShipwayError, "no readable TIME_PERIOD"),
        (Reply(b"NoRecordsFound", 404), ShipwayError, "404"),
    ],
)
def test_an_answer_that_is_no_data(service, fetch, reply, error, message):
    service.fail("/rest/data/99_1/all", reply)
    with pytest.raises(error, match=message):
        fetch(sdmx=query(service, end="2020"))


@pytest.mark.parametrize("flow", [FLOW, f"XX1,{FLOW},1.0"])
def test_from_a_dataflow_to_its_labels(service, tmp_path, flow):
    source = Source(sdmx=query(service, flow=flow))
    structure = fetch_data_structure(source, state_dir=tmp_path)
    assert [dimension.id for dimension in structure.dimensions] == ["FREQ", "REF_AREA"]
    areas = fetch_codelist(source, structure.dimensions[1].codelist, state_dir=tmp_path)
    assert areas.labels() == {"000001": "Sham City", "000002": "Borgo"}
    assert areas.labels("it")["000001"] == "Città Finta"
    assert [code.parent for code in areas.codes] == [None, "000001"]


@pytest.mark.parametrize(("xml", "message"), [(b"Busy", "is not SDMX-ML"), (b"<Error/>", "holds 0 Codelist")])
def test_a_structure_that_is_none(xml, message):
    with pytest.raises(ShipwayError, match=message):
        parse_codelist(xml, "answer.xml")


def test_istats_saved_answers(shared_data, service, fetch):
    saved = shared_data / "istat" / "sdmx-41_983"
    structure = parse_data_structure((saved / "datastructure.xml").read_bytes(), "datastructure.xml")
    assert [dimension.id for dimension in structure.dimensions] == ["FREQ", "ESITO", "ITTER107", "TIPO_DATO"]
    assert structure.dimensions[2].codelist.version == "4.6"
    assert (structure.time_dimension, structure.attributes[0].id) == ("TIME_PERIOD", "BREAK")
    labels = parse_codelist((saved / "codelist_CL_FREQ.xml").read_bytes(), "CL_FREQ.xml").labels("it")
    assert (len(labels), labels["A"]) == (8, "annuale")

    service.fail("/rest/data/41_983/all", Reply((saved / "data.csv").read_bytes()))
    got = fetch(sdmx=query(service, flow="41_983", end="2018"))
    assert sum(map(int, column(got, "OBS_VALUE"))) == 113849
