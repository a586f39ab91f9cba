"""Gives a table its geometry column: checked, in a known CRS, and spelt as hexadecimal EWKB."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import pyarrow as pa
import shapely
from pyproj import CRS, Transformer
from pyproj.exceptions import CRSError

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading.casting import cast
from shipway.reading.cells import lost, without
from shipway.reading.columnar import read_arrow
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.headers import distinct_headers, find_header
from shipway.reading.spelling import MISSING_MARKS, Speller
from shipway.reading.table import SOURCE_ROW, RawTable, make_batch

WGS84 = "EPSG:4326"
NO_SHAPE = np.array(None)
_LATITUDE = re.compile(r"(.*[\W_])?(lat|latitud[ei]?n?e?|(geo)?breite|northing)([\W_].*)?|y", re.IGNORECASE)

ShapesOf = Callable[[pa.RecordBatch], np.ndarray]


def features(attributes: pa.Table, shapes: np.ndarray, crs: str | None, name: str, read: ReadSettings) -> RawTable:
    """One row for each of the shapes. `crs` is what the file says."""
    if not attributes.num_columns:
        attributes = pa.table({"record": pa.arange(1, len(shapes) + 1)})
    return with_geometry(read_arrow(attributes, name), lambda rows: shapes[rows[SOURCE_ROW].to_numpy() - 1], crs, read)


def with_points(table: RawTable, read: ReadSettings) -> RawTable:
    """Points from two columns of coordinates. A row that lacks either has no geometry."""
    headers = [found for wanted in read.coordinates if (found := find_header(wanted, table.headers))]
    if len(headers) < 2:
        raise Undecided(
            f"{table.name} lacks one of {listing(read.coordinates)}.", "coordinates", f"two of {listing(table.headers)}"
        )
    if _LATITUDE.fullmatch(headers[0]) and read.axes is None:
        raise Undecided(
            f"{table.name}: the axes look swapped, as {quote(headers[0])} is given as x.",
            "coordinates",
            "the longitude or easting, then the latitude or northing",
        )
    speller = Speller(table, read)

    def numbers(rows: pa.RecordBatch, header: str) -> np.ndarray:
        values = without(rows[header], MISSING_MARKS)
        spelled = speller.spell(header, values, "double", rows[SOURCE_ROW])
        for bad in rows.filter(lost(values, spelled)).slice(0, 1).to_pylist():
            raise ShipwayError(
                f"{table.place(bad[SOURCE_ROW])}, column {quote(header)}: {quote(bad[header])} is not a coordinate.\n"
                "Declare a correction, and make the point with the make_point operator instead of read.coordinates."
            )
        return cast(pa.chunked_array([spelled]), "double").to_numpy()

    def points(rows: pa.RecordBatch) -> np.ndarray:
        x, y = (numbers(rows, header) for header in headers)
        return np.where(np.isnan(x) | np.isnan(y), NO_SHAPE, shapely.points(x, y))

    return with_geometry(table, points, None, read)


def with_geometry(table: RawTable, shapes_of: ShapesOf, crs: str | None, read: ReadSettings) -> RawTable:
    source = source_crs(crs, table.name, read)
    target = _crs(read.reproject, "reproject") if read.reproject else source
    srid = 4326 if target.equals(WGS84, ignore_axis_order=True) else target.to_epsg()
    if srid is None:
        raise Undecided(f"{table.name} is in {quote(target.name)}, which has no EPSG code.", "reproject", WGS84)
    headers = distinct_headers([*table.headers, "geometry"])

    def batches() -> Iterator[pa.RecordBatch]:
        repaired = 0
        for rows in table.batches():
            shapes = shapes_of(rows)
            shapes = np.where(shapely.is_empty(shapes), NO_SHAPE, oriented(shapes, source, table.name, read))
            if target != source:
                shapes = reprojected(shapes, source, target)
            invalid = np.flatnonzero(~shapely.is_valid(shapes) & ~shapely.is_missing(shapes))
            if len(invalid):
                shapes[invalid] = _mended(shapes[invalid], table.place(rows[SOURCE_ROW][invalid[0]].as_py()), read)
                repaired += len(invalid)
            spelt = shapely.to_wkb(shapely.set_srid(shapes, srid), hex=True, include_srid=True, byte_order=1)
            yield make_batch(headers, [*rows.columns[:-1], pa.array(spelt, pa.string())], rows[SOURCE_ROW])
        note = f"{table.name}: {repaired:,} invalid geometries, treated as read.invalid says ({read.invalid})."
        if repaired and note not in table.notes:
            table.notes.append(note)

    return replace(table, headers=headers, batches=batches, types=table.types | {headers[-1]: "geometry"})


def source_crs(in_file: str | None, name: str, read: ReadSettings) -> CRS:
    stated = read.crs or in_file
    if not stated or "undefined" in stated[:40].lower():
        raise Undecided(f"{name} has no CRS.", "crs", f"the one that it is in: {WGS84} for longitude and latitude")
    return _crs(stated, "crs")


def oriented(shapes: np.ndarray, crs: CRS, name: str, read: ReadSettings) -> np.ndarray:
    """With x east and y north. Refuses coordinates that cannot be in the CRS."""
    if read.axes == "yx":
        shapes = shapely.transform(shapes, lambda points: points[:, [1, 0, 2]], include_z=True)
    points = shapely.get_coordinates(shapes)
    if not len(points) or _fit(points, crs):
        return shapes
    span = "x from {:.8g} to {:.8g} and y from {:.8g} to {:.8g}".format(*np.sort(points, axis=0)[[0, -1]].T.flat)
    if _fit(points[:, ::-1], crs):
        if read.axes == "xy" and not crs.is_geographic:
            return shapes
        right = "xy" if read.axes == "yx" else "yx"
        raise Undecided(f"{name} has {span}: for {crs.name}, its axes are swapped.", "axes", right)
    if crs.is_geographic:
        raise Undecided(f"{name} has {span}, which are not degrees.", "crs", "the CRS that it is really in")
    return shapes


def reprojected(shapes: np.ndarray, source: CRS, target: CRS) -> np.ndarray:
    """Rounded to a tenth of a millimetre, so that the last bits of one machine's arithmetic stay out of the digest."""
    transformer, digits = Transformer.from_crs(source, target, always_xy=True), 9 if target.is_geographic else 4

    def move(points: np.ndarray) -> np.ndarray:
        x, y = transformer.transform(*points[:, :2].T.tolist())
        return np.column_stack([np.round(x, digits), np.round(y, digits), points[:, 2]])

    return shapely.transform(shapes, move, include_z=True)


def _crs(text: str, setting: str) -> CRS:
    try:
        return CRS.from_user_input(text)
    except CRSError:
        raise Undecided(f"{quote(text)} is not a known CRS.", setting, f"a code such as {WGS84}") from None


def _fit(points: np.ndarray, crs: CRS) -> bool:
    """Whether degrees are all in range, or projected points are centred near where their CRS is used."""
    if crs.is_geographic or crs.area_of_use is None:
        return not crs.is_geographic or not (np.abs(points) > (180.001, 90.001)).any()
    lon, lat = Transformer.from_crs(crs, WGS84, always_xy=True).transform(*np.median(points, axis=0))
    west, south, east, north = crs.area_of_use.bounds
    return south - 5 <= lat <= north + 5 and (west > east or west - 10 <= lon <= east + 10)


def _mended(invalid: np.ndarray, place: str, read: ReadSettings) -> np.ndarray | None:
    if read.invalid == "empty":
        return None
    cause = f"{place}: the geometry is invalid: {shapely.is_valid_reason(invalid[0])}."
    if read.invalid == "refuse":
        raise Undecided(cause, "invalid", "repair, or to empty to keep such rows without a geometry")
    if not np.isfinite(shapely.get_coordinates(invalid)).all():
        raise Undecided(f"{cause} Coordinates that are not numbers cannot be repaired.", "invalid", "empty")
    return shapely.make_valid(invalid, method="structure")
