"""One CSV in S3, into an empty logged table with the same ids, primary key and index."""

import shutil
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import inputs
from benchmarks.bench import BIN, PEERS, Bench, Comparison, Timing, median
from shipway.catalog.catalog import Catalog
from shipway.catalog.locations import Folder
from shipway.storage.bucket import Bucket, s3_client
from shipway.storage.keys import original_key, tidy_key
from shipway.warehouse.database import relation

BUCKET = Bucket("shipway")
DLT_PYTHON = Path(sys.prefix) / "dlt" / "bin" / "python"
COLUMNS = "release_id, row_id, source_row, place, year, sector, gas, trim_scale(value), unit, quality, method"
PEER_TABLE = """
    DROP SCHEMA IF EXISTS peer, peer_staging CASCADE;
    CREATE SCHEMA peer;
    CREATE TABLE peer.emissions (
        release_id uuid, row_id uuid, source_row bigint, place text, year bigint, sector text, gas text,
        value numeric, unit text, quality bigint, method text, PRIMARY KEY (row_id, release_id)
    );
    CREATE INDEX ON peer.emissions (place, year)
"""


def load(bench: Bench, rows: int, repeats: int) -> Iterator[Comparison]:
    """`run` reads the very object that the peers read. `ship` also uploads the file and writes the report."""
    name = f"bench-{rows}"
    file = inputs.write_csv(inputs.emissions(rows), bench.root / f"{name}.csv")
    bench.shipway("add", file, "--id", name, "--version", "1", "--key", ",".join(inputs.KEY))
    with (bench.root / f"dataset-review/reviews/unknown/{name}/dataset.yaml").open("a") as declaration:
        declaration.write("indexes: [[place, year]]\n")
    catalog = Catalog(Folder(bench.root / "dataset-review"))
    shipment = catalog.shipment(catalog.index.dataset(name))
    table, key = shipment.tables[0].table, tidy_key(shipment.dataset, shipment.release, ".csv")
    BUCKET.put(key, file, {})
    stock = shutil.copytree(PEERS / "stock_mage", bench.root / "stock_mage", dirs_exist_ok=True)
    given = {
        "BENCH_KEY": key,
        "BENCH_RELEASE": shipment.release_id,
        "MAGE_DATA_DIR": str(bench.root / "stock_data"),
    }

    def ours(command: str) -> Timing:
        bench.database.run("DROP TABLE IF EXISTS {table} CASCADE", table=relation(table))
        for made in (
            original_key(shipment.dataset, shipment.release),
            tidy_key(shipment.dataset, shipment.release),
        ):
            s3_client().delete_object(Bucket=BUCKET.name, Key=made)
        return bench.shipway(command, name)

    def theirs(*command: object) -> Timing:
        bench.database.run(PEER_TABLE)
        return bench.time(*command, **given)

    ways = {
        "run": (partial(ours, "run"), table),
        "ship": (partial(ours, "ship"), table),
        "stock-mage": (partial(theirs, BIN / "mage", "run", stock, "stock"), "peer.emissions"),
        "dlt": (partial(theirs, DLT_PYTHON, PEERS / "dlt_load.py"), "peer.emissions"),
    }
    timings: dict[str, list[Timing]] = {way: [] for way in ways}
    contents = set()
    for _ in range(repeats):
        for way, (run, landed_in) in ways.items():
            timings[way].append(run())
            contents.add(content(bench, landed_in))
    if len(contents) != 1 or contents.pop()[0] != rows:
        sys.exit(f"The loads of {name} did not land the same rows.")
    taken = {way: median(found) for way, found in timings.items()} | {"copy-floor": copy_floor(bench, file)}
    for peer in ("stock-mage", "dlt", "copy-floor"):
        yield Comparison(peer, taken["run"], taken[peer])
    for peer in ("stock-mage", "dlt"):
        yield Comparison(peer, taken["ship"], taken[peer], variant="-ship")


def content(bench: Bench, table: str) -> tuple[int, int]:
    """The count and a checksum of every value, taken apart from Shipway's own digest."""
    checksum = f"sum(('x' || md5(ROW({COLUMNS})::text))::bit(64)::bigint)"
    return tuple(bench.database.row(f"SELECT count(*), {checksum} FROM {{table}}", table=relation(table)))


def copy_floor(bench: Bench, file: Path) -> Timing:
    """No id, key or index, from a local file."""
    bench.database.run(PEER_TABLE + "; CREATE TABLE peer.bare (LIKE peer.emissions)")
    bench.database.run("ALTER TABLE peer.bare DROP release_id, DROP row_id, DROP source_row")
    started = time.perf_counter()
    with file.open("rb") as rows, bench.database.connection.cursor() as cursor:
        cursor.copy_expert("COPY peer.bare FROM STDIN (FORMAT csv, HEADER)", rows, 1 << 20)
    return Timing(time.perf_counter() - started)


CASES = {
    "load-1m": partial(load, rows=1_000_000, repeats=3),
    "load-5m": partial(load, rows=5_000_000, repeats=1),
}
