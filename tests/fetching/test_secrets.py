import logging
import traceback

import pytest

from publishers.files import FileServer
from publishers.server import HANG_UP, redirect
from shipway.errors import ShipwayError

TOKEN = "invented-token"
HEADERS = {"Authorization": "Bearer ${FEED_TOKEN}", "X-Key": "${FEED_TOKEN}", "Accept": "text/csv"}


@pytest.fixture(autouse=True)
def _token(monkeypatch):
    monkeypatch.setenv("FEED_TOKEN", TOKEN)


def sent(request):
    return [request.headers[name] for name in HEADERS]


def test_secrets_follow_a_redirect_only_on_the_same_host(publisher, fetch):
    with FileServer() as elsewhere:
        publisher.fail("/a", redirect("/b"))
        publisher.fail("/b", redirect(elsewhere.put("/c.csv", "data") + "?signature=signed"))
        got = fetch(url=publisher.url("/a"), headers=HEADERS)
    assert [sent(request) for request in publisher.requests] == [[f"Bearer {TOKEN}", TOKEN, "text/csv"]] * 2
    assert sent(elsewhere.requests[0]) == [None, None, "text/csv"]
    assert TOKEN not in got.model_dump_json()
    assert "signed" not in got.model_dump_json()


@pytest.mark.parametrize(
    ("value", "message"),
    [(TOKEN, "could not be reached"), (f"{TOKEN}\nmore", "line break"), ("", "needs FEED_TOKEN")],
)
def test_no_failure_shows_the_secret(publisher, fetch, monkeypatch, caplog, capfd, value, message):
    monkeypatch.setenv("FEED_TOKEN", value)
    caplog.set_level(logging.DEBUG)
    publisher.fail("/a", HANG_UP)
    with pytest.raises(ShipwayError, match=message) as raised:
        fetch(url=publisher.url("/a"), headers=HEADERS)
    assert TOKEN not in "".join([*traceback.format_exception(raised.value), caplog.text, *capfd.readouterr()])
