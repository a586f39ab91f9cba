"""A release's whole life, with a reader watching the served view."""

import shutil
import threading
from contextlib import contextmanager
from itertools import groupby

import psycopg2.errors

from harness import Space
from publishers.github import github

SERVED = "SELECT count(*), min(n), max(n) FROM modelled.towns_latest_v"
NOTHING, FIRST, SECOND = (0, None, None), (1000, 1, 1), (2000, 2, 2)
LATEST = "SELECT version_label FROM modelled.dataset_release WHERE is_latest"


def towns(version):
    return "code,n\n" + "".join(f"c{code},{version}\n" for code in range(1000 * version))


@contextmanager
def polling(space, query):
    """Yields every answer that a reader gets. A reader that has to wait for a lock records the error."""
    seen, done = [], threading.Event()

    def poll():
        with space.connect().cursor() as cursor:
            cursor.execute("SET lock_timeout = '1s'")
            while not done.wait(0.005):
                try:
                    cursor.execute(query)
                    seen.append(cursor.fetchone())
                except psycopg2.Error as error:
                    seen.append(error)

    reader = threading.Thread(target=poll)
    reader.start()
    try:
        yield seen
    finally:
        done.set()
        reader.join()


def test_from_draft_to_rollback_with_approval_in_another_clone(space, tmp_path):
    space.ship("towns", "1", towns(1), "--key", "code")
    with polling(space, SERVED) as seen, github(space.root, "team/data", "secret") as (api, refs):
        message = space.fails("approve", "towns", "--reviewer", "Test reviewer")
        assert "the licence is not resolved" in message
        assert "no score for documentation" in message
        space.complete("towns")
        assert "is the release's author" in space.fails("approve", "towns", "--reviewer", "test  AUTHOR")
        space.replace("index.yaml", "production_approved: false", "production_approved: true")
        assert "awaiting approval" in space("run", "towns")
        space.replace("index.yaml", "production_approved: true", "production_approved: false")
        assert space.sql(SERVED) == [NOTHING]
        space.commit()

        space.git("clone", "-q", ".", tmp_path / "clone")
        colleague = Space(tmp_path / "clone")
        assert "not loaded here" in colleague("approve", "towns", "--reviewer", "Test reviewer")
        assert colleague.json("status")["services"]["database"]["state"] == "stopped"
        colleague.commit()
        colleague("down", "--destroy")
        space.git("pull", "-q", "--ff-only", colleague.root, "main")
        assert space.sql(SERVED) == [NOTHING]

        remote = {"SHIPWAY_CATALOG": "github:team/data@main", "GITHUB_API_URL": api}
        assert "SHIPWAY_CATALOG_TOKEN" in space.fails("trigger", "towns", **remote)
        shutil.move(space.root / "dataset-review", tmp_path / "aside")
        space("trigger", "towns", **remote, SHIPWAY_CATALOG_TOKEN="secret")
        shutil.move(tmp_path / "aside", space.root / "dataset-review")
        commit = space.git("rev-parse", "HEAD").strip()
        assert set(refs) == {commit}
        assert space.value("SELECT catalog_commit FROM shipway.load ORDER BY started_at DESC LIMIT 1") == commit
        assert (space.sql(SERVED), space.sql(LATEST)) == ([FIRST], [("1",)])
        space("down")

        assert "frozen" in space.fails(
            "add", space.write("x.csv", towns(2)), "--id", "towns", "--version", "1", "--replace"
        )
        space.replace("transform_towns.py", "return rows", "return rows.assign(n=9)")
        assert "is approved, and this run gives other rows" in space.fails("run", "towns")
        space.git("checkout", "cc-mage")

        space.ship("towns", "2", towns(2))
        assert space.sql(SERVED) == [FIRST]
        assert "Version 2 is served" in space.approve("towns")
        assert (space.sql(SERVED), space.sql(LATEST)) == ([SECOND], [("2",)])
        approved = space.index.read_text()
        assert "Version 1 is served" in space("rollback", "towns")
        assert (space.sql(SERVED), space.sql(LATEST)) == ([FIRST], [("1",)])

        space.index.write_text(approved)
        space("run", "towns")
        assert space.sql(SERVED) == [FIRST], "a checkout that is behind does not undo the rollback"
    assert [state for state, _ in groupby(seen)] == [NOTHING, FIRST, SECOND, FIRST]


def test_readers_see_whole_releases_when_an_approved_one_lands_for_the_first_time(space, make_space):
    for version in (1, 2):
        space.add("towns", version, towns(version), "--key", "code")
    space("ship", "--all")
    space.approve("towns", "--version", "1")
    space.approve("towns", "--version", "2")
    production = Space(space.root, make_space().env)
    production("ship", "towns", "--version", "1")

    long_reader = production.connect().cursor()
    long_reader.execute(f"BEGIN; {SERVED}")
    with polling(production, SERVED) as seen:
        assert "served" in production("ship", "towns", "--version", "2")
        assert production.sql(SERVED) == [SECOND]
    long_reader.execute(SERVED)
    assert long_reader.fetchone() in (FIRST, SECOND)
    assert [state for state, _ in groupby(seen)] == [FIRST, SECOND]


def test_only_the_rows_that_were_audited_are_ever_served(space):
    space.ship("towns", "1", towns(1), "--key", "code", "--table", "draft")
    for pattern in ("dataset.yaml", "expectations.yaml", "export_towns_build.sql", "export_towns_publish.sql"):
        space.replace(pattern, "draft", "towns")
    space("ship", "towns")
    space.sql("UPDATE modelled.towns SET n = -9 WHERE code = 'c1'")
    assert "does not hold the approved rows" in space.approve("towns")
    assert space.sql(SERVED) == [NOTHING]
    space("run", "towns")
    assert space.sql(SERVED) == [FIRST]
    assert space.sql("SELECT * FROM modelled.draft_latest_v") == []

    approved = space.index.read_text()
    space.index.write_text(approved.split("        approval:")[0].replace("approved: true", "approved: false"))
    space("rollback", "towns")
    assert "withdrawn_at" in space.index.read_text()
    space.index.write_text(approved)
    assert "later decision" in space.fails("approve", "towns", "--reviewer", "Test reviewer")
    assert space.sql(SERVED) == [NOTHING]
