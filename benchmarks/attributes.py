"""Two million attribute values, from a CSV keyed by territory code until they can be read by territory id."""

import sys
from collections.abc import Iterator

import numpy as np
import pandas as pd

from benchmarks.bench import PEERS, Bench, Comparison, Timing, median

TOWNS, YEARS, VARIABLES = 8_000, 10, 25
REGISTRY = """
registry:
  country: ITA
  scheme: bench
  levels: [{type: town, rank: 1, code: code, name: name}]
"""
PEER_TABLE = """
    DROP SCHEMA IF EXISTS peer CASCADE;
    CREATE SCHEMA peer;
    CREATE TABLE peer.attributes (
        territory_id bigint, type_code text, attribute text, value text, data_type text, source text, valid_from date,
        PRIMARY KEY (territory_id, attribute, source, valid_from)
    )
"""


def attributes(bench: Bench, repeats: int = 3) -> Iterator[Comparison]:
    """Shipway's time is all of `ship`: it also uploads, audits and publishes the wide table, and writes the report."""

    def add(name: str, rows: pd.DataFrame, key: str, declaration: str) -> None:
        rows.to_csv(bench.root / f"{name}.csv", index=False)
        bench.shipway("add", f"{name}.csv", "--id", name, "--version", "2024-01-01", "--key", key)
        with (bench.root / f"dataset-review/reviews/unknown/{name}/dataset.yaml").open("a") as file:
            file.write(declaration)

    codes = [f"{number:06}" for number in range(1, TOWNS + 1)]
    add("bench-towns", pd.DataFrame({"code": codes, "name": [f"Town {code}" for code in codes]}), "code", REGISTRY)
    bench.shipway("ship", "bench-towns")
    rows = pd.MultiIndex.from_product([range(2010, 2010 + YEARS), codes], names=["year", "code"]).to_frame(index=False)
    values = np.random.default_rng(0).integers(0, 100_000, (len(rows), VARIABLES))
    rows[[f"variable_{number}" for number in range(VARIABLES)]] = values
    add("bench-values", rows, "code,year", "territory: {type: town, code: code, at_column: year}\n")

    def loaded(table: str, timing: Timing) -> Timing:
        if bench.database.count(table) != values.size:
            sys.exit(f"{table} does not hold {values.size} values.")
        return timing

    def ours() -> Timing:
        bench.database.run("DROP TABLE IF EXISTS modelled.bench_values CASCADE")
        bench.database.run("TRUNCATE silver.derived_releases, silver.territory_matches, silver.attribute_rows")
        return loaded("silver.territory_attributes", bench.shipway("ship", "bench-values"))

    def theirs() -> Timing:
        bench.database.run(PEER_TABLE)
        return loaded("peer.attributes", bench.time(sys.executable, PEERS / "row_upserts.py", "bench-values.csv"))

    pairs = [(ours(), theirs()) for _ in range(repeats)]
    yield Comparison("execute_values", *(median(timings) for timings in zip(*pairs, strict=True)))


CASES = {"attributes-2m": attributes}
