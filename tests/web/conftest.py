"""The demo data and three invented datasets, shipped once, and the site over them."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests
from filelock import FileLock

from harness import BIN, copy_of_repository
from shipway.authoring.editing import editing, entry_of

DEMO = ["istat-population-napoli", "sample-comuni", "sample-comuni-changes", "sample-population"]
DEMO += ["helsinki-roads", "helsinki-trees", "helsinki-parks", "helsinki-speeds"]
SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(2)>"
ODD = f"""label,year,amount,day,seen,class
{SCRIPT},2020,-1.50,2024-01-31,2024-01-31T10:00:00.25Z,true
=1+1,2020,12345678901234567890.123,2024-02-01,2024-02-01T10:00:00Z,false
'=1+1,2020,3,,,
@SUM(A1),2020,,,,
+39 081,2020,5,,,
-x;=2+2,2020,6,,,
"""


def outlines():
    squares = [
        {
            "type": "Feature",
            "properties": {"code": code},
            "geometry": {"type": "Polygon", "coordinates": [[[x, 45], [x + 1, 45], [x + 1, 46], [x, 46], [x, 45]]]},
        }
        for x, code in enumerate(["012009", "012013"], 8)
    ]
    return json.dumps({"type": "FeatureCollection", "features": squares})


@pytest.fixture(scope="session")
def demo(make_space):
    """Only istat-population-napoli 2022 is approved."""
    space = make_space(copy_of_repository)
    space.add("odd", "1", ODD, "--key", "label,year")
    space("add", space.write("outlines.geojson", outlines()), "--id", "outlines", "--version", "1", "--key", "code")
    territory = "territory: {type: comune, code: code, at: 2022-01-01, min_coverage: 0"
    space.append("outlines/dataset.yaml", territory + ", boundary: geometry}\n")
    space.add("schools", "1", "code,name,lat,lon\n012009,Invented school,45.5,8.5\n", "--key", "code")
    services = "services: {type: school, identifiers: {own: code}, name: name, latitude: lat, longitude: lon}\n"
    space.append("schools/dataset.yaml", territory + "}\n" + services)
    with editing(space.index) as index:
        odd = entry_of(index, "odd")
        odd.update({"dataset_name": {"en": SCRIPT}, "description": SCRIPT, "dataset_url": "javascript:alert(3)"})
        odd["releases"][0]["source_url"] = "https://example.org/odd.csv"
    space("ship", "--all", *DEMO, "odd", "outlines", "schools")
    space.approve("istat-population-napoli", "--version", "2022")
    space("gold", "sample-population", "--at", "2023-01-01")
    return space


class Site(requests.Session):
    def __init__(self, address):
        super().__init__()
        self.address, self.trust_env = address, False

    def __call__(self, path, method="GET", **options):
        return self.request(method, self.address + path.removeprefix(self.address), timeout=60, **options)

    def json(self, path):
        answer = self(path)
        assert answer.ok, answer.text
        return answer.json()


@pytest.fixture(scope="session")
def browsing():
    @contextmanager
    def browse(space, **env):
        server = space.start("browse", "--port", "0", **env)
        try:
            address = server.stdout.readline().strip()
            assert address, server.stderr.read()
            with Site(address) as site:
                yield site
        finally:
            server.terminate()
            log = server.communicate(timeout=30)[1]
        assert "Traceback" not in log, log

    return browse


@pytest.fixture(scope="session")
def site(demo, browsing):
    with browsing(demo, SHIPWAY_MAGE_URL="http://127.0.0.1:6789") as running:
        yield running


@pytest.fixture(scope="session")
def environment():
    """The Python of an environment under .venv/ with exactly <name>.lock, for tools that conflict with Mage's pins."""

    def python(name):
        folder, lock = Path(sys.prefix) / name, Path(__file__).with_name(f"{name}.lock")
        with FileLock(f"{folder}.lock"):
            for command in (
                ["venv", "--allow-existing", "--python", sys.executable, folder],
                ["pip", "install", "--no-deps", "--python", folder / "bin/python", "-r", lock],
            ):
                subprocess.run([BIN / "uv", "--quiet", *command], check=True, timeout=300)
        return folder / "bin/python"

    return python
