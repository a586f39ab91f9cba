import subprocess
import sys
import time

import pytest

from publishers.server import SERVER_ERROR, redirect
from shipway.fetching import rate_limit
from shipway.fetching.rate_limit import wait_for_turn


class Clock:
    now = 1000.0

    def time(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(rate_limit, "time", Clock())
    return rate_limit.time


@pytest.mark.parametrize("declared", [None, 1000])
def test_istats_hosts_together_never_get_six_queries_in_a_minute(clock, tmp_path, declared):
    turns = []
    for host in ["esploradati.istat.it", "SITUAS-servizi.istat.it.", "istat.it"] * 2:
        wait_for_turn(host, declared, tmp_path)
        turns.append(clock.now)
    assert 60 < turns[5] - turns[0] < 70


def test_hosts_do_not_hold_each_other_up(clock, tmp_path):
    for host in ["www.istat.it", "notistat.it", "notistat.it"]:
        wait_for_turn(host, None, tmp_path)
    assert clock.now == Clock.now


def test_a_source_without_a_limit_leaves_another_sources_gap(clock, tmp_path):
    wait_for_turn("example.org", 1, tmp_path)
    wait_for_turn("example.org", None, tmp_path)
    assert clock.now - Clock.now == pytest.approx(63)


def test_a_clock_that_is_set_back_costs_one_gap(clock, tmp_path):
    wait_for_turn("example.org", 1, tmp_path)
    clock.now = 0
    wait_for_turn("example.org", 1, tmp_path)
    assert clock.now == pytest.approx(63)


def test_retries_and_redirects_count(clock, publisher, fetch):
    publisher.fail_next("/a", SERVER_ERROR, redirect(publisher.put("/b.csv", "data")))
    fetch(url=publisher.url("/a"), requests_per_minute=1)
    assert clock.now - Clock.now == pytest.approx(2 * 63)


def test_the_limit_holds_across_processes(tmp_path):
    script = (
        "import pathlib, sys; from shipway.fetching.rate_limit import wait_for_turn\n"
        "print(flush=True); sys.stdin.read()\n"
        "for _ in range(3): wait_for_turn('example.org', 600, pathlib.Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", script, tmp_path]
    processes = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)]
    for process in processes:
        with process.stdout:
            process.stdout.readline()
    start = time.time()
    for process in processes:
        process.stdin.close()
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert time.time() - start >= 8 * 0.1
