"""Lists, templates and products of URLs. The data is invented."""

import hashlib
from datetime import date
from zipfile import ZipFile

import pytest

from publishers.server import CUT, NOT_FOUND
from shipway.errors import ShipwayError


def members(got):
    with ZipFile(got.path) as bundle:
        return {name: bundle.read(name).decode() for name in bundle.namelist()}


@pytest.fixture
def urls(publisher):
    return [publisher.put(f"/{name}.csv", name) for name in "abc"]


@pytest.fixture
def echo(publisher):
    return publisher.put("/echo.txt", lambda request: "|".join(request.query.values()))


def test_a_list_is_one_zip(urls, fetch, folder):
    got = fetch(urls=urls)
    assert list(folder.iterdir()) == [folder / "responses.zip"]
    assert members(got) == {"00001-a.csv": "a", "00002-b.csv": "b", "00003-c.csv": "c"}
    assert [receipt.url for receipt in got.receipts] == urls
    assert (got.sha256, got.size) == (
        hashlib.sha256(got.path.read_bytes()).hexdigest(),
        got.path.stat().st_size,
    )


def test_the_zip_does_not_depend_on_the_day_or_the_offered_name(publisher, fetch):
    def on(day):
        publisher.put("/feed", "same", headers={"Content-Disposition": f"inline; filename=at-{day}.csv"})
        parameters = {"day": {"days": "-1..0"}}
        return fetch(url=publisher.url("/feed?d={day}"), parameters=parameters, today=date(2024, 1, day))

    first, second = on(5), on(6)
    assert first.sha256 == second.sha256
    with ZipFile(second.path) as bundle:
        assert {entry.date_time for entry in bundle.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_zipped_values_advance_together_and_parameters_multiply(echo, fetch):
    got = fetch(
        url=echo + "?a={lat}&b={lon}&c={month}",
        zipped={"lat": ["1.5", "2"], "lon": ["3", "4"]},
        parameters={"month": "09..10"},
    )
    assert list(members(got).values()) == ["1.5|3|09", "1.5|3|10", "2|4|09", "2|4|10"]
    assert next(iter(members(got))) == "00001-echo_1.5_3_09.txt"


def test_values_from_another_dataset_are_sorted_distinct_and_escaped(echo, fetch):
    columns = {("towns", "name"): ["b&c=#+", "Città {x}", "b&c=#+"], ("towns", "up"): ["../x"]}

    def using(column):
        parameters = {"town": {"dataset": "towns", "column": column}}
        return fetch(url=echo + "?t={town}", parameters=parameters, column_values=lambda *key: columns.get(key))

    assert list(members(using("name")).values()) == ["Città {x}", "b&c=#+"]
    with pytest.raises(ShipwayError, match="shipway ship towns"):
        using("empty")
    with pytest.raises(ShipwayError, match="lead out of"):
        using("up")


@pytest.mark.parametrize(
    ("parameter", "value"),
    [
        ({"days": "0"}, "2024-03-31"),
        ({"days": "-31", "format": "%d/%m/%Y"}, "29/02/2024"),
        ({"months": "-3"}, "2023-12"),
        ({"months": "-1", "format": "%Y%m%d"}, "20240229"),
        ({"years": ["1"]}, "2025"),
    ],
)
def test_offsets_from_the_run_date(echo, fetch, parameter, value):
    got = fetch(url=echo + "?d={d}", parameters={"d": parameter}, today=date(2024, 3, 31))
    assert got.path.read_text() == value


def test_unchanged_only_when_every_url_is(publisher, urls, fetch):
    previous = fetch(urls=urls).receipts
    assert fetch(urls=urls, previous=previous) is None
    assert list(members(fetch(urls=urls[:2], previous=previous)).values()) == ["a", "b"]
    publisher.put("/b.csv", "new")
    publisher.requests.clear()
    assert list(members(fetch(urls=urls, previous=previous)).values()) == ["a", "new", "c"]
    assert publisher.statuses == [304, 200, 200, 200]


@pytest.mark.parametrize("reply", [NOT_FOUND, CUT])
def test_one_failed_url_fails_all(publisher, urls, fetch, folder, reply):
    publisher.fail("/c.csv", reply)
    with pytest.raises(ShipwayError, match=r"/c\.csv"):
        fetch(urls=urls)
    assert not list(folder.iterdir())


def test_the_size_limit_is_for_all_together(urls, fetch):
    with pytest.raises(ShipwayError, match=r"c\.csv takes the download past"):
        fetch(urls=urls, max_megabytes=2.5e-6)


def test_what_cannot_be_expanded_costs_no_request(publisher, echo, fetch):
    with pytest.raises(ShipwayError, match="100,000,000 URLs, and the limit is 10,000"):
        fetch(url=echo + "?a={a}&b={b}", parameters={"a": "1..10000", "b": "1..10000"})
    with pytest.raises(ShipwayError, match="no version was given"):
        fetch(url=echo + "?v={version}")
    with pytest.raises(ShipwayError, match="outside the calendar"):
        fetch(url=echo + "?y={y}", parameters={"y": {"years": "9000"}})
    with pytest.raises(ShipwayError, match="no address"):
        fetch()
    assert publisher.requests == []
