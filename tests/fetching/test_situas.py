import json
from datetime import date

import pytest

from publishers.server import ERROR_PAGE, Reply
from publishers.situas import COMUNI, SituasServer
from shipway.errors import ShipwayError
from shipway.fetching.retrieve import SourceDown

REPORT = "/publish/reportspooljson"


@pytest.fixture
def service():
    with SituasServer() as server:
        yield server


def report(service, number=61, **dates):
    return {"base": service.url("/publish"), "report": number, **(dates or {"date": "2024-01-22"})}


def test_a_snapshot_on_the_run_date(service, fetch):
    got = fetch(situas=report(service, date="{today}"), today=date(2024, 3, 9))
    assert (got.name, json.loads(got.path.read_bytes())) == ("situas-61.json", {"resultset": COMUNI})
    assert [receipt.url for receipt in got.receipts] == [service.url(f"{REPORT}?pfun=61&pdata=09/03/2024")]


def test_a_period(service, fetch):
    fetch(situas=report(service, 99, start="1991-01-01", end="{version}-12-31"), version="2024")
    assert service.requests[0].query == {"pfun": "99", "pdatada": "01/01/1991", "pdataa": "31/12/2024"}


def test_an_error_code_with_status_200_is_final(service, fetch):
    with pytest.raises(ShipwayError, match="refused by SITUAS: 'Parametri non validi'"):
        fetch(situas=report(service, 99))
    assert service.statuses == [200]


@pytest.mark.parametrize(
    ("path", "reply", "message"),
    [
        (REPORT, Reply(b'{"message":"Servizio sospeso"}'), "Servizio sospeso"),
        (REPORT, Reply(b'{"resultset":[{"PRO_COM":1}]}'), "sent 1 rows, but SITUAS counts 2"),
        (REPORT, Reply(b'{"resultset":[{"PRO_'), "broken JSON"),
        (REPORT, Reply(b"[]"), "without a resultset"),
        (REPORT, ERROR_PAGE, "web page"),
        (f"{REPORT}count", Reply(b'{"resultset":[]}'), "no NUM_ROWS"),
    ],
)
def test_a_bad_answer_is_retried_and_never_kept(service, fetch, folder, path, reply, message):
    service.fail(path, reply)
    with pytest.raises(SourceDown, match=message):
        fetch(situas=report(service))
    assert not list(folder.iterdir())
    service.mend()
    service.fail_next(path, reply)
    assert json.loads(fetch(situas=report(service)).path.read_bytes())["resultset"] == COMUNI


def test_a_date_in_another_form_costs_no_query(service, fetch):
    with pytest.raises(ShipwayError, match="YYYY-MM-DD"):
        fetch(situas=report(service, date="03/04/2024"))
    assert service.requests == []


def test_istats_saved_report(shared_data, service, fetch):
    saved = (shared_data / "istat" / "situas-api" / "aree_funzionali.json").read_bytes()
    service.fail(REPORT, Reply(saved))
    service.fail(f"{REPORT}count", Reply(b'{"resultset":[{"NUM_ROWS":2261}]}'))
    assert fetch(situas=report(service)).path.read_bytes() == saved
