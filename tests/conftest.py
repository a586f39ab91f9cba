import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from harness import Space, empty_workspace
from shipway.services import local
from shipway.workspace import Workspace

os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """Real published files, which the repository does not hold."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent")
    return folder


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """One PostgreSQL and one S3 server for each test process, started by `shipway up`."""
    host = Space(empty_workspace(tmp_path_factory.mktemp("servers")))
    try:
        host("up", "--no-ui")
        host.env |= {name: value for name, value in host.settings().items() if not name.startswith("PG")}
        for setting in ("fsync", "full_page_writes"):
            host.sql(f"ALTER SYSTEM SET {setting} = off")
        host.sql("SELECT pg_reload_conf()")
        yield host
    finally:
        host("down", "--destroy")


@pytest.fixture(scope="session")
def make_space(servers, tmp_path_factory):
    """Makes a workspace with a database and a bucket of its own, set as a team would set theirs."""
    made = []

    def make(prepare=empty_workspace, migrated=True):
        name = f"test{len(made)}"
        servers.sql(f"CREATE DATABASE {name} TEMPLATE {'shipway' if migrated else 'template0'}")
        servers.s3.create_bucket(Bucket=name)
        url = servers.env["SHIPWAY_DATABASE_URL"].removesuffix("shipway") + name
        own = {"SHIPWAY_DATABASE_URL": url, "SHIPWAY_BUCKET": name}
        made.append(Space(prepare(tmp_path_factory.mktemp("work space")), servers.env | own))
        return made[-1]

    yield make
    for space in made:
        local.destroy(Workspace(space.root))


@pytest.fixture
def space(make_space):
    space = make_space()
    yield space
    local.stop(Workspace(space.root))


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium from PATH. CI must have it."""
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=offline)
