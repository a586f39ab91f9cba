"""The Mage server: its API triggers, and who may reach it."""

import shlex

import psutil
import pytest
import requests

from harness import wait_until
from shipway.errors import ShipwayError
from shipway.mage.api import MageServer

LANDED = "SELECT version_label, n FROM modelled.towns JOIN modelled.dataset_release USING (release_id) ORDER BY 1"


@pytest.fixture(scope="module")
def space(make_space):
    space = make_space()
    for version in ("2024.9", "2024.10", "2025"):
        space.add("towns", version, f"Code,Town,N\n001272,Torino,{version[-1]}\n", "--key", "Code")
        space("upload", "towns", "--version", version)
    space.commit()
    space("up")
    yield space
    space("down")


@pytest.fixture(scope="module")
def trigger(space):
    _, _, _, url, _, header, _, _ = shlex.split(space("trigger", "towns", "--print"))
    return url, header.removeprefix("Authorization: Bearer ")


def post(trigger, body):
    url, token = trigger
    return requests.post(url, json=body, headers={"Authorization": f"Bearer {token}"}, timeout=30).json()


def test_the_right_release_lands_through_the_api(space, trigger):
    post(trigger, {})
    post(trigger, {"pipeline_run": {"variables": {"source_release_version": "2024.10"}}})
    wait_until(lambda: space.value("SELECT count(*) FROM shipway.load WHERE outcome = 'published'") == 2)
    assert space.sql(LANDED) == [("2024.10", 0), ("2025", 5)]
    space("run", "towns")
    wait_until(lambda: space.staging_tables() == [])
    assert space.git("status", "--porcelain") == ""


def test_a_wrong_token_is_refused(trigger):
    answer = post((trigger[0], "wrong"), {})
    assert "pipeline_run" not in answer
    assert "Invalid token" in answer["error"]["exception"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"variables": {"source_release_version": "2025"}}, 'Send {"pipeline_run": {"variables": {'),
        ({"pipeline_run": {"variables": {"source_bucket": "other"}}}, "nor in SHIPWAY_ALLOWED_BUCKETS"),
        ({"pipeline_run": {"variables": {"source_release_version": 2024.10}}}, "in quotes"),
    ],
)
def test_a_bad_request_fails_with_the_fix(space, trigger, body, message):

    login = space.settings()
    server = MageServer(*(login[f"SHIPWAY_MAGE_{part}"] for part in ("URL", "EMAIL", "PASSWORD")))
    with pytest.raises(ShipwayError) as error:
        server.wait(post(trigger, body)["pipeline_run"]["id"], 120)
    assert message in str(error.value)


def test_the_server_is_closed_to_strangers(space):
    url = space.settings()["SHIPWAY_MAGE_URL"]
    for headers in ({"Origin": "http://elsewhere.example"}, {"Host": "elsewhere.example"}):
        assert requests.get(f"{url}/api/status", headers=headers, timeout=30).status_code == 403

    with pytest.raises(ShipwayError, match="refused"):
        MageServer(url, "admin@admin.com", "admin")
    [server] = {c.pid for c in psutil.net_connections() if c.status == "LISTEN" and url.endswith(f":{c.laddr.port}")}
    family = [psutil.Process(server), *psutil.Process(server).children(recursive=True)]
    listening = {
        c.laddr.ip for c in psutil.net_connections() if c.status == "LISTEN" and c.pid in {p.pid for p in family}
    }
    assert listening == {"127.0.0.1"}
