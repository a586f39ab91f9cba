import pytest

from publishers.files import FileServer
from shipway.catalog.source import Source
from shipway.fetching.retrieve import retrieve


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def publisher():
    with FileServer() as server:
        yield server


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "downloads"


@pytest.fixture
def fetch(folder, tmp_path):
    """`retrieve`, with the source's keys as keyword arguments and no waits between retries."""

    def run(*, version=None, today=None, previous=(), column_values=None, **keys):
        return retrieve(
            Source(**{"retry_wait": 0, **keys}),
            folder,
            state_dir=tmp_path / "state",
            version=version,
            today=today,
            previous=previous,
            column_values=column_values,
        )

    return run
