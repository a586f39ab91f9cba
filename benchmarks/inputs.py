"""Invented emissions figures: 8 columns, about 53 MB a million rows, in no particular order."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

KEY = ["place", "year", "sector"]
SECTORS = ["energy", "industry", "transport", "buildings", "waste", "farming", "forestry", "shipping"]
YEARS = 25


def emissions(rows: int, seed: int = 1) -> pa.Table:
    random = np.random.default_rng(seed)
    number = random.permutation(rows)

    def pick(*values: str) -> pa.Array:
        return pa.array(values).take(random.integers(0, len(values), rows))

    place = pa.array(number // (YEARS * len(SECTORS))).cast(pa.string())
    return pa.table(
        {
            "place": pc.utf8_lpad(place, 6, "0"),
            "year": 2000 + number % YEARS,
            "sector": pa.array(SECTORS).take(number // YEARS % len(SECTORS)),
            "gas": pick("CO2", "CH4", "N2O"),
            "value": random.integers(0, 10**8, rows) / 1000,
            "unit": pick("kg", "t", "kt"),
            "quality": random.integers(1, 6, rows),
            "method": pick("measured", "estimated", "downscaled", "interpolated"),
        }
    )


def write_csv(rows: pa.Table, path: Path) -> Path:
    with path.open("wb") as file:
        file.write(",".join(rows.column_names).encode() + b"\n")
        pyarrow.csv.write_csv(rows, file, pyarrow.csv.WriteOptions(include_header=False, quoting_style="none"))
    return path
