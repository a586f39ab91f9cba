"""Each operator, on values worked out by hand. One `ship --all` loads them all."""

import math

import numpy as np
import pytest
import rasterio
import yaml

READINGS = "id,kind,n,x,y\n1,a,0,24.5,60.25\n2,a,5,24.75,60.4\n3,b,10,25.5,60.25\n4,c,,-0.25,0\n"
POINT = {"make_point": {"x": "x", "y": "y", "crs": "EPSG:4326"}}


def derived(**types):
    return {name: {"type": kind, "derived": True} for name, kind in types.items()}


@pytest.fixture(scope="module")
def shipped(make_space, set_keys):
    space = make_space()
    space.add("each", "1", READINGS, "--key", "id")
    set_keys(
        space,
        "each",
        columns=derived(unit="double", z="double", part="double", flat="double", label="text", twice="integer")
        | derived(geometry="geometry", web="geometry", snapped="geometry"),
        enrich=[
            {"normalize": {"column": "n", "into": "unit"}},
            {"normalize": {"column": "n", "into": "z", "method": "z_score"}},
            {"normalize": {"column": "n", "into": "part"}, "when": "kind = 'a'"},
            {"normalize": {"column": "n", "into": "flat"}, "when": "kind = 'b'"},
            {"derive": {"into": "half", "sql": "n * 2 -- not declared, so only for the next step"}},
            {"derive": {"into": "twice", "sql": "half * 2"}},
            {"derive": {"into": "label", "sql": "'{{ 100% }}; ' || kind"}, "when": "unit > 0.2"},
            {"derive": {"into": "kind", "sql": "upper(kind)"}, "when": "n = 5"},
            POINT,
            {"reproject": {"crs": "EPSG:3857", "into": "web"}},
            {"snap_to_grid": {"column": "web", "size": 1000, "into": "snapped"}},
        ],
    )
    measures = {"total": {"function": "sum", "of": "n"}, "rows": {"function": "count"}}
    kept = {"total": {"type": "integer"}, "rows": {"type": "integer"}}
    grouped = {
        "kinds": ({"kind": {"type": "text"}}, [{"aggregate": {"by": "kind", "measures": measures}, "when": "id < 4"}]),
        "cells": (
            {"geometry": {"type": "geometry"}},
            [POINT, {"spatial_aggregate": {"size": 1, "measures": measures}}],
        ),
    }
    for name, (key, steps) in grouped.items():
        space.add(name, "1", READINGS, "--key", "id")
        table = {"table": f"modelled.{name}", "key": list(key), "columns": key | kept}
        space.write(f"dataset-review/tables/{name}.yaml", yaml.safe_dump(table))
        space.file(f"{name}/releases/1/expectations.yaml").write_text(f"table: modelled.{name}\n")
        set_keys(space, name, key=None, enrich=steps)

    grid = {"width": 3, "height": 2, "transform": rasterio.Affine(10, 0, 385000, 0, -10, 6672000), "crs": "EPSG:3067"}
    with rasterio.open(space.root / "air.tif", "w", count=1, dtype="uint8", nodata=255, **grid) as raster:
        raster.write(np.array([[[255, 2, 7], [3, 200, 8]]]))
    space("add", "air.tif", "--id", "air", "--version", "1", "--key", "cell_row,cell_column")
    set_keys(space, "air", enrich=[{"raster_aggregate": {"factor": 2}, "when": "value IS NOT NULL"}])
    space("ship", "--all")
    return space


def column(space, expression):
    return [value for (value,) in space.sql(f"SELECT {expression} FROM modelled.each ORDER BY id")]


def test_normalize(shipped):
    assert column(shipped, "unit") == [0, 0.5, 1, None]
    assert column(shipped, "z") == pytest.approx([-math.sqrt(1.5), 0, math.sqrt(1.5), None])
    assert column(shipped, "part") == [0, 1, None, None]
    assert column(shipped, "flat") == [None, None, 0, None]


def test_derive_builds_on_earlier_steps_where_its_condition_holds(shipped):
    assert column(shipped, "twice") == [0, 20, 40, None]
    assert column(shipped, "label") == [None, "{{ 100% }}; a", "{{ 100% }}; b", None]
    assert column(shipped, "kind") == ["a", "A", "b", "c"]


def test_make_point_reproject_and_snap(shipped):
    assert column(shipped, "ST_AsEWKT(geometry)")[0] == "SRID=4326;POINT(24.5 60.25)"
    mercator = [6378137 * math.radians(24.5), 6378137 * math.log(math.tan(math.radians(45 + 60.25 / 2)))]
    assert column(shipped, "ARRAY[ST_X(web), ST_Y(web)]")[0] == pytest.approx(mercator, abs=1e-4)
    assert column(shipped, "ST_AsEWKT(snapped)")[0] == "SRID=3857;POINT(2727000 8456000)"


def test_aggregate_is_accounted_for(shipped):
    assert shipped.sql("SELECT kind, total, rows FROM modelled.kinds ORDER BY 1") == [("a", 5, 2), ("b", 10, 1)]
    ledger = "SELECT rows_read, dropped, rows_landed FROM shipway.load_ledger WHERE dataset = 'kinds'"
    assert shipped.sql(ledger) == [(4, {"merged or left out by an aggregate under enrich": 2}, 2)]
    assert shipped.staging_tables() == []


def test_spatial_aggregate(shipped):
    assert shipped.sql("SELECT Box2D(geometry)::text, total, rows FROM modelled.cells ORDER BY 1") == [
        ("BOX(-1 0,0 1)", None, 1),
        ("BOX(24 60,25 61)", 5, 2),
        ("BOX(25 60,26 61)", 10, 1),
    ]


def test_raster_aggregate_is_the_mean_of_the_cells_with_data(shipped):
    assert shipped.sql("SELECT cell_column, value, Box2D(geometry)::text FROM modelled.air ORDER BY 1") == [
        (0, pytest.approx(205 / 3), "BOX(385000 6671980,385020 6672000)"),
        (1, 7.5, "BOX(385020 6671980,385040 6672000)"),
    ]


def test_a_wrong_step_is_named_and_publishes_nothing(shipped, set_keys):
    set_keys(
        shipped,
        "air",
        enrich=[{"derive": {"into": "cell_row", "sql": "value / 2"}}, {"derive": {"into": "x", "sql": "1"}}],
    )
    message = shipped.fails("ship", "air")
    assert '"cell_row" comes out as double precision' in message
    assert 'nothing uses "x"' in message
    set_keys(shipped, "air", enrich=[{"normalize": {"column": "valeu"}}])
    assert "Step 1 (normalize)" in shipped.fails("ship", "air")
    assert shipped.value("SELECT count(*) FROM modelled.air") == 2
    assert shipped.staging_tables() == []
