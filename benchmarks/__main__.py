"""`make bench [CASES="load-1m ..."]`: Shipway beside its peers, in one run on one server."""

import json
import sys
from pathlib import Path

from benchmarks import attributes, loads, mappings, site, tidying
from benchmarks.bench import bench

CASES = loads.CASES | tidying.CASES | attributes.CASES | mappings.CASES | site.CASES


def main(names: list[str]) -> None:
    if unknown := set(names) - CASES.keys():
        sys.exit(f"Unknown case {', '.join(unknown)}. Choose from: {', '.join(CASES)}")
    results = []
    with bench() as place:
        for name in names or CASES:
            for comparison in CASES[name](place):
                results.append(comparison.as_result(name))
                print(comparison.as_line(name), flush=True)
    Path(__file__).with_name("results.json").write_text(json.dumps(results, indent=2) + "\n")


main(sys.argv[1:])
