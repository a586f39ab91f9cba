"""A 500 MB CSV, tidied and uploaded."""

import sys
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks import inputs
from benchmarks.bench import PEERS, Bench, Comparison
from shipway.storage.bucket import Bucket

ROWS = 10_000_000


def tidy(bench: Bench) -> Iterator[Comparison]:
    """Both sides upload the original and a Parquet copy."""
    file = inputs.write_csv(inputs.emissions(ROWS), bench.root / "bulky.csv")
    bench.shipway("add", file, "--id", "bulky", "--version", "1", "--key", ",".join(inputs.KEY))
    ours = bench.shipway("upload", "bulky")
    theirs = bench.time(sys.executable, PEERS / "pandas_tidy.py", file)
    for key in ("raw_data/unknown/bulky/release/1/bulky.parquet", "peer/bulky.parquet"):
        found = Bucket("shipway").read(key)
        if not found or pq.read_metadata(pa.BufferReader(found.content)).num_rows != ROWS:
            sys.exit(f"{key} does not hold every row.")
    yield Comparison("pandas", ours, theirs)


CASES = {"tidy-500mb": tidy}
