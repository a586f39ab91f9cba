"""Every page and tile of `shipway browse`, with 500 datasets, a 5-million-row table and 400,000 segments."""

import copy
import math
import subprocess
import sys
import time
from collections.abc import Iterator

import requests
import yaml

from benchmarks import city, inputs
from benchmarks.bench import BIN, Bench, Comparison, Timing
from benchmarks.mappings import WITHIN, declare, ship_roads
from shipway.catalog.catalog import INDEX, Catalog
from shipway.catalog.locations import Folder
from shipway.warehouse import registry

DATASETS, ROWS, REPEATS = 500, 5_000_000, 3
BUDGET = Timing(0.5)


def site(bench: Bench) -> Iterator[Comparison]:
    """The peer is the budget of half a second. Each kind is judged by its slowest answer, first ones included."""
    prepare(bench)
    index = bench.root / "dataset-review" / INDEX
    original = index.read_bytes()
    fill_catalog(bench)
    command = [BIN / "shipway", "browse", "--port", "0"]
    with subprocess.Popen(command, cwd=bench.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield from measure(bench, server.stdout.readline().strip())
        finally:
            server.terminate()
            index.write_bytes(original)


def prepare(bench: Bench) -> None:
    for version, rows in (("1", 1000), ("2", ROWS)):
        file = inputs.write_csv(inputs.emissions(rows), bench.root / "large.csv")
        key = ["--key", ",".join(inputs.KEY)] if version == "1" else []
        bench.shipway("add", file, "--id", "large", "--version", version, *key)
        bench.shipway("ship", "large")
    ship_roads(bench)
    bench.shipway("add", city.trees(bench.root / "t.parquet"), "--id", "site-trees", "--version", "1", "--key", "id")
    declare(bench, "site-trees", mapping={"roads": "roads", **WITHIN, "measures": {"trees": {"function": "count"}}})
    bench.shipway("ship", "site-trees")
    bench.database.run("VACUUM ANALYZE")


def measure(bench: Bench, address: str) -> Iterator[Comparison]:
    session = requests.Session()
    session.trust_env = False

    def timed(path: str) -> Timing:
        started = time.perf_counter()
        answer = session.get(address + path)
        if not (answer.ok and answer.content):
            sys.exit(f"{path} answered {answer.status_code}: {answer.text[:500]}")
        return Timing(time.perf_counter() - started)

    if "unchanged" not in session.get(f"{address}/datasets/large/compare").text:
        sys.exit("The comparison page does not show the comparison.")
    for kind, paths in addresses(bench).items():
        slowest = max(map(timed, paths * REPEATS), key=lambda timing: timing.seconds)
        yield Comparison("budget", slowest, BUDGET, f"-{kind}")


def fill_catalog(bench: Bench) -> None:
    """With copies of one entry, which are registered in the database but hold no rows."""
    root = bench.root / "dataset-review"
    index = yaml.safe_load((root / INDEX).read_text())
    real = len(index["datasets"])
    model = next(entry for entry in index["datasets"] if entry["id"] == "large")
    index["datasets"] += [
        copy.deepcopy(model) | {"id": f"copy-{n}", "name": f"Copy {n}"} for n in range(real, DATASETS)
    ]
    (root / INDEX).write_text(yaml.safe_dump(index, sort_keys=False))
    for dataset in Catalog(Folder(root)).index.datasets[real:]:
        registry.register(bench.database, dataset, dataset.release())


def addresses(bench: Bench) -> dict[str, list[str]]:
    row_id = bench.database.value("SELECT row_id FROM modelled.large WHERE source_row = {n}", n=ROWS)
    segment = bench.database.row(
        "SELECT id, ST_X(ST_Centroid(geometry)) AS lon, ST_Y(ST_Centroid(geometry)) AS lat "
        "FROM modelled.ways_base WHERE source_row > {n} ORDER BY source_row LIMIT 1",
        n=city.SEGMENTS // 4,
    )
    east, south = (segment.lon + 180) / 360, (1 - math.asinh(math.tan(math.radians(segment.lat))) / math.pi) / 2
    large, trees = "/datasets/large", "/datasets/site-trees"
    rows = [
        f"{large}/rows/tidy?after={ROWS - 100}",
        f"{large}/rows/modelled",
        f"{large}/rows/modelled?after={row_id}",
        f"{trees}/rows/mapping?after={segment.id}",
    ]
    return {
        "catalogue": ["/", "/?q=copy+4&approval=not-loaded", "/api/datasets", "/health"],
        "dataset": [large, f"/api{large}", trees, "/datasets/roads", "/datasets/copy-499"],
        "rows": [*rows, *(f"/api{path}" for path in rows)],
        "compare": [f"{large}/compare"],
        "lineage": [f"{large}/lineage", f"{trees}/lineage", f"/trace/modelled.large/{row_id}"],
        "maps": [f"{trees}/mapping", "/api/datasets/roads/features", f"/api{trees}/segments/{segment.id}"],
        "tiles": [f"/api{trees}/tiles/{z}/{int(east * 2**z)}/{int(south * 2**z)}" for z in range(6, 18)],
    }


CASES = {"site": site}
