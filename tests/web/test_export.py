"""`shipway export`."""

import csv
import json
import subprocess
from decimal import Decimal

import pyarrow.parquet as pq
import pyogrio
import pytest
import shapely


@pytest.fixture
def export(demo, environment, tmp_path):
    """Exports, and has the frictionless validator pass the result."""
    python = environment("frictionless")

    def run(dataset, *options):
        folder = tmp_path / dataset
        package = demo.json("export", dataset, "--to", folder, *options)
        command = [python, "-m", "frictionless", "validate", "--json", "datapackage.json"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr
        assert len(json.loads(done.stdout)["tasks"]) == len(package["resources"])
        return package, folder / package["resources"][0]["path"]

    return run


def test_the_served_release_is_exported_with_its_attribution(export, demo):
    package, file = export("istat-population-napoli")
    assert (package["version"], package["shipway"]["approved"]) == ("2022", True)
    assert len(file.read_text().splitlines()) == 93
    assert file.with_name("ATTRIBUTION.txt").read_text().startswith("ISTAT (2024). Resident population")
    assert "not an empty folder" in demo.fails("export", "istat-population-napoli", "--to", file.parent)


def test_unapproved_rows_need_their_version(demo, tmp_path):
    assert "--version 1" in demo.fails("export", "odd", "--to", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_csv_starts_no_formula(export):
    _, file = export("odd", "--version", "1")
    assert file.with_name("ATTRIBUTION.txt").read_text().startswith("NOT APPROVED")
    rows = list(csv.DictReader(file.read_text().splitlines()))
    assert [row["label"] for row in rows[1:]] == ["'=1+1", "''=1+1", "'@SUM(A1)", "'+39 081", "'-x;=2+2"]
    assert (rows[0]["amount"][:4], rows[3]["amount"]) == ("-1.5", "")
    assert '"\'-x;=2+2"' in file.read_text()


def test_parquet_keeps_values_exactly(export):
    rows = pq.read_table(export("odd", "--version", "1", "--format", "parquet")[1]).to_pylist()
    assert (rows[1]["label"], rows[1]["amount"]) == ("=1+1", Decimal("12345678901234567890.123"))
    assert rows[0]["seen"].isoformat() == "2024-01-31T10:00:00.250000+00:00"


@pytest.mark.parametrize("kind", ["gpkg", "parquet", "csv"])
def test_geometries_come_back_unchanged(export, demo, kind):
    package, file = export("helsinki-parks", "--version", "sample", "--format", kind)
    if kind == "gpkg":
        about, rows = pyogrio.read_arrow(file)
        assert about["crs"] == "EPSG:4326"
        shapes = shapely.from_wkb(rows["geometry"].to_pylist())
    elif kind == "parquet":
        assert json.loads(pq.read_schema(file).metadata[b"geo"])["columns"]["geometry"]["crs"]["id"]["code"] == 4326
        shapes = shapely.from_wkb(pq.read_table(file)["geometry"].to_pylist())
    else:
        shapes = shapely.from_wkt([row["geometry"] for row in csv.DictReader(file.read_text().splitlines())])
    stored = demo.sql("SELECT geometry FROM modelled.helsinki_parks ORDER BY source_row")
    assert list(shapes) == [shapely.from_wkb(shape) for (shape,) in stored]
    assert package["licenses"][0]["name"] == "ODbL-1.0"


def test_a_table_without_geometry_is_a_geopackage_too(export):
    _, rows = pyogrio.read_arrow(export("odd", "--version", "1", "--format", "gpkg")[1])
    assert rows["amount"].to_pylist()[2:] == [3, None, 5, 6]
