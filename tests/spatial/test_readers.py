"""The spatial formats, through `shipway read`."""

import csv
import io
import json
import zipfile
from itertools import pairwise

import numpy as np
import pyogrio.raw
import pytest
import rasterio
import shapely
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from shipway.catalog.declaration import Declaration
from shipway.catalog.documents import parse
from shipway.cli.read import read as read_command
from shipway.errors import ShipwayError
from shipway.reading.osm import cut

BOW_TIE = ("Polygon", [[[0, 0], [2, 2], [2, 0], [0, 2], [0, 0]]], {"id": 1})


@pytest.fixture
def read(tmp_path):
    def read(content, *options, name="t.geojson"):
        if isinstance(content, str):
            (tmp_path / name).write_text(content)
        path = tmp_path / name if isinstance(content, str) else content
        result = CliRunner().invoke(read_command, [str(path), *options], catch_exceptions=False)
        csv.field_size_limit(10**8)
        rows = list(csv.DictReader(io.StringIO(result.stdout_bytes.decode(), newline="")))
        return [row | {"geometry": shapely.from_wkb(row["geometry"] or None)} for row in rows]

    return read


def write_layer(path, **options):
    point = shapely.to_wkb([shapely.Point(385000, 6672000)])
    pyogrio.raw.write(path, point, [np.array(["Töölö"], object)], ["name"], geometry_type="Point", **options)


@pytest.mark.parametrize(
    ("file", "options", "count", "column", "total"),
    [
        ("hsy/population-grid/2020/*.gpkg", [], 92, "population", 71724),
        ("istat/confini-comuni/2023/*.geojson", [], 282, "reg_istat_code_num", 282 * 4),
        ("natural-earth/*/*.zip", [], 177, None, None),
        ("openstreetmap/helsinki-buildings/*.parquet", [], 21, None, None),
        ("openstreetmap/berlin-*/*.pbf", ["--tags", "natural=tree,highway=bus_stop"], 478 + 26, None, None),
        ("dwd/stations/*.txt", ["--coordinates", "geoLaenge,geoBreite", "--crs", "EPSG:4326"], 1350, None, None),
    ],
)
def test_published_files(read, shared_data, file, options, count, column, total):
    rows = read(next(shared_data.glob(file)), *options)
    assert len(rows) == count
    assert {shapely.get_srid(row["geometry"]) for row in rows} == {4326}
    assert column is None or sum(float(row[column]) for row in rows) == total


def test_the_crs_is_kept_or_reprojected(read, tmp_path):
    write_layer(tmp_path / "t.gpkg", crs="EPSG:3067")
    [kept] = read(tmp_path / "t.gpkg")
    assert (kept["name"], shapely.get_srid(kept["geometry"]), kept["geometry"].x) == ("Töölö", 3067, 385000)
    [moved] = read(tmp_path / "t.gpkg", "--reproject", "EPSG:4326")
    assert (moved["geometry"].x, moved["geometry"].y) == pytest.approx((24.93, 60.17), abs=0.005)
    write_layer(tmp_path / "t.gpkg", crs="EPSG:3067", layer="other")
    with pytest.raises(ShipwayError, match=r'read\.layer.*"t", "other"'):
        read(tmp_path / "t.gpkg")


@pytest.mark.filterwarnings("ignore:'crs' was not provided")
def test_a_shapefile_without_its_crs(read, tmp_path):
    write_layer(tmp_path / "t.shp")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for part in tmp_path.glob("t.*"):
            archive.write(part, f"layer [1]/{part.name}")
    with pytest.raises(ShipwayError, match=r"has no CRS.\nSet read\.crs"):
        read(tmp_path / "all.zip")
    assert read(tmp_path / "all.zip", "--crs", "EPSG:3067")[0]["name"] == "Töölö"
    with pytest.raises(ShipwayError, match="Zip it"):
        read(tmp_path / "t.shp")


def test_swapped_axes_and_a_wrong_crs_are_named(read, geojson):
    sydney = geojson(("Point", [-33.9, 151.2], {}))
    with pytest.raises(ShipwayError, match=r"axes are swapped.\nSet read\.axes .* to yx"):
        read(sydney)
    assert read(sydney, "--axes", "yx")[0]["geometry"].wkt == "POINT (151.2 -33.9)"
    northing_first = geojson(("Point", [6672000, 385000], {}))
    with pytest.raises(ShipwayError, match="not degrees"):
        read(northing_first)
    with pytest.raises(ShipwayError, match="axes are swapped"):
        read(northing_first, "--crs", "EPSG:3067")


def test_an_invalid_geometry_is_named_or_mended(read, geojson):
    with pytest.raises(ShipwayError, match=r"record 1: the geometry is invalid: Self-intersection\[1 1\]"):
        read(geojson(BOW_TIE))
    assert read(geojson(BOW_TIE), "--invalid", "repair")[0]["geometry"].area == 2
    assert read(geojson(BOW_TIE), "--invalid", "empty")[0]["geometry"] is None


def test_geojson_keeps_ids_codes_and_nested_values(read, geojson):
    collection = json.loads(geojson(("Point", [1, 2, 3], {"code": "007", "more": {"a": [1]}}), (None, None, {})))
    for feature, number in zip(collection["features"], (41, 7), strict=True):
        feature["id"] = number
    first, second = read(json.dumps(collection, sort_keys=True), name="t.json")
    assert (first["id"], first["code"], json.loads(first["more"]), first["geometry"].z) == ("41", "007", {"a": [1]}, 3)
    assert (second["id"], second["geometry"]) == ("7", None)
    text, unplaced = json.dumps(collection), (geojson(("Point", [x, 1], {})) for x in (None, float("nan")))
    for damaged in (text[:-30], text.replace('"Feature"', '"feature"', 1), geojson(), *unplaced):
        with pytest.raises(ShipwayError, match=r"t\.geojson"):
            read(damaged)


def test_coordinate_columns(read):
    table = "id;lat;lon\n1;60,17;24,94\n2;;24,95\n"
    rows = read(table, "--coordinates", "lon,lat", "--crs", "4326", name="t.csv")
    assert [row["geometry"] for row in rows] == [shapely.Point(24.94, 60.17), None]
    for options, message in {
        "--coordinates lon,lat": "has no CRS",
        "--coordinates lat,lon --crs 4326": "look swapped",
        "--crs 4326": "has no geometry",
        "--roads": "holds no roads",
    }.items():
        with pytest.raises(ShipwayError, match=message):
            read(table, *options.split(), name="t.csv")


def test_a_raster_gives_its_cells(read, tmp_path):
    grid = {"width": 2, "height": 1, "transform": rasterio.Affine(0.5, 0, 10, 0, -0.5, 50), "crs": "EPSG:4326"}
    with rasterio.open(tmp_path / "t.tif", "w", count=2, dtype="int16", nodata=-1, **grid) as raster:
        raster.write(np.array([[[0, 0]], [[-1, 30]]]))
        raster.scales = (1, 0.5)
    with pytest.raises(ShipwayError, match="2 bands"):
        read(tmp_path / "t.tif")
    cells = [(row["value"], row["geometry"].bounds) for row in read(tmp_path / "t.tif", "--band", "2")]
    assert cells == [("", (10, 49.5, 10.5, 50)), ("15", (10.5, 49.5, 11, 50))]


def test_ways_are_cut_at_junctions_barriers_and_gaps(read):
    def way(number, key, *nodes):
        return f'<way id="{number}">' + "".join(f'<nd ref="{n}"/>' for n in nodes) + f'<tag k="{key}" v="x"/></way>'

    gate = '<tag k="barrier" v="gate"/>'
    nodes = "".join(f'<node id="{n}" lon="{n / 1000}" lat="0">{gate * (n == 4)}</node>' for n in range(1, 10))
    ways = way(1, "highway", 1, 2, 3, 4, 5, 99, 6, 7) + way(2, "highway", 8, 3, 3) + way(3, "building", 2, 9)
    rows = read(f'<osm version="0.6">{nodes}{ways}</osm>', "--roads", name="t.osm")
    assert [tuple(row.values())[:4] for row in rows] == [
        ("1", "0", "1", "3"),
        ("1", "1", "3", "4"),
        ("1", "2", "4", "5"),
        ("1", "", "5", "6"),
        ("1", "3", "6", "7"),
        ("2", "0", "8", "3"),
    ]
    assert rows[0]["length_m"] == "222.639"


@given(st.lists(st.lists(st.integers(0, 12), min_size=1, max_size=8), min_size=1, max_size=5))
def test_every_step_of_a_way_lies_in_one_stretch(ways):
    way = np.repeat(np.arange(len(ways)), list(map(len, ways)))
    node = np.concatenate(ways)
    known = node > 2
    stretches = list(zip(*cut(way, node, known, [5]), strict=True))
    assert [step for first, last in stretches for step in range(first, last)] == [
        step for step, (a, b) in enumerate(pairwise(way)) if a == b
    ]
    for first, last in stretches:
        assert len({known[step] and known[step + 1] for step in range(first, last)}) == 1


def test_a_line_layer_as_roads(read, geojson):
    parts = [[[0, 0], [0.001, 0]], [[1, 0], [1.002, 0]]]
    layer = geojson(("MultiLineString", parts, {"ref": 9, "Highway": "path"}), (None, None, {"ref": 4}))
    rows = read(layer, "--roads", "--way-id", "ref")
    assert [(row["way_id"], row["way_link_index"], row["highway"], row["length_m"]) for row in rows] == [
        ("9", "0", "path", "111.319"),
        ("9", "1", "path", "222.639"),
        ("4", "", "", ""),
    ]
    with pytest.raises(ShipwayError, match="record 1 is a Polygon"):
        read(geojson(BOW_TIE), "--roads")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mapping: {roads: r, type: within_distance}", "needs `distance_m`"),
        ("mapping: {roads: r, type: knn, k: 3}", "does not use `k`"),
        ("mapping: {roads: r, type: knn, distance: 3}", "distance_m"),
        ("enrich: [{when: x}]", "exactly one of"),
        ("views: [{name: a.b, select_sql: x, depends_on: [a.c], indexes: []}]", "unique: true"),
    ],
)
def test_declarations_that_cannot_work(text, message):
    with pytest.raises(ShipwayError, match=message):
        parse(text, "dataset.yaml", Declaration)
