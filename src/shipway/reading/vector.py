"""GeoJSON, GeoPackage, zipped Shapefile and GeoParquet."""

import json
import mmap
import re
import tempfile
import warnings
from pathlib import Path, PurePosixPath

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import shapely

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import limits
from shipway.reading.columnar import unreadable
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.geometries import WGS84, features
from shipway.reading.roads import segments_of_lines
from shipway.reading.table import RawTable

_LINKED_CRS = re.compile(rb'"crs"\s*:\s*\{[^}]*"(href|url)"', re.IGNORECASE)


def read_geojson(path: Path, name: str, read: ReadSettings, scratch: Path) -> RawTable:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if _LINKED_CRS.search(content):  # GDAL would download it
            raise ShipwayError(f'{name} gives its CRS as a link.\nRemove its "crs" member, and set read.crs.')
    options = {"DATE_AS_STRING": "YES", "ARRAY_AS_STRING": "YES"}
    return _read_layer(f"GeoJSON:{_named({'.geojson': path}, scratch)}", path, name, read, options)


def read_geopackage(path: Path, name: str, read: ReadSettings, scratch: Path) -> RawTable:
    return _read_layer(str(_named({".gpkg": path}, scratch)), path, name, read, {"IMMUTABLE": "YES"})


def read_shapefile(parts: dict[str, Path], name: str, read: ReadSettings, scratch: Path) -> RawTable:
    """`parts` are the files that share the Shapefile's name."""
    files = {PurePosixPath(member).suffix.lower(): saved for member, saved in parts.items()}
    if absent := [suffix for suffix in (".shx", ".dbf") if suffix not in files]:
        raise ShipwayError(f"{name} comes without its {' and '.join(absent)}.\nZip all the Shapefile's files together.")
    source = _named(files, scratch).with_suffix(".shp")
    return _read_layer(str(source), files[".shp"], name, read, {"ENCODING": read.encoding} if read.encoding else {})


def read_geoparquet(path: Path, name: str, read: ReadSettings) -> RawTable:
    limits.enforce(name, path.stat().st_size, limits.IN_MEMORY_BYTES, "bytes in this format")
    try:
        rows = pq.ParquetFile(path).read()
        described = json.loads(rows.schema.metadata[b"geo"])
        column = read.layer or described["primary_column"]
        if column not in described["columns"]:
            raise Undecided(f"{name} has no geometry {quote(column)}.", "layer", listing(list(described["columns"])))
        encoding, crs = described["columns"][column]["encoding"], described["columns"][column].get("crs", WGS84)
    except (pa.ArrowException, OSError, ValueError, KeyError) as error:
        raise unreadable(name, error) from None
    if encoding != "WKB":
        raise ShipwayError(f"{name} holds its geometry as {quote(encoding)}.\nSave it with the WKB encoding.")
    return _table(rows, column, json.dumps(crs) if isinstance(crs, dict) else crs, name, read)


def _named(files: dict[str, Path], scratch: Path) -> Path:
    """GDAL goes by suffixes, which stored files lack."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for suffix, path in files.items():
        (link := folder / f"layer{suffix}").symlink_to(path.resolve())
    return link


def _read_layer(source: str, path: Path, name: str, read: ReadSettings, options: dict[str, str]) -> RawTable:
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    limits.enforce(name, path.stat().st_size, limits.IN_MEMORY_BYTES, "bytes in this format")
    try:
        with warnings.catch_warnings(record=True) as remarks:
            warnings.simplefilter("always", RuntimeWarning)
            layers = [layer for layer, kind in pyogrio.list_layers(source) if kind]
            if (read.layer not in layers) if read.layer else len(layers) != 1:
                raise Undecided(f"{name} has {len(layers)} layers with geometry.", "layer", f"one of {listing(layers)}")
            found, rows = pyogrio.read_arrow(source, layer=read.layer or layers[0], return_fids=True, **options)
            rows.validate(full=True)
    except (DataSourceError, DataLayerError, pa.ArrowException, OSError, ValueError) as error:
        raise unreadable(name, error) from None
    # GDAL takes a GeoJSON feature's integer id for its own row number, which otherwise counts from 0.
    fid, numbers, rows = rows.column_names[0], rows.column(0), rows.remove_column(0)
    fid = "id" if fid == "OGC_FID" else fid
    if fid not in rows.column_names and not np.array_equal(numbers, np.arange(len(rows))):
        rows = rows.add_column(0, fid, numbers)
    column = found["geometry_name"] or "wkb_geometry"
    if source.startswith("GeoJSON:"):
        _refuse_losses(path, rows[column], name, read)
    table = _table(rows, column, found["crs"], name, read)
    table.notes.extend(dict.fromkeys(f"{name}: {r.message}" for r in remarks if r.category is RuntimeWarning))
    return table


def _refuse_losses(path: Path, stored: pa.ChunkedArray, name: str, read: ReadSettings) -> None:
    """Without a word, GDAL skips a malformed GeoJSON feature, and takes a malformed geometry for none at all."""
    try:
        document = json.loads(path.read_bytes())
    except ValueError as error:
        raise unreadable(name, error) from None
    listed = document.get("features", [document])
    if len(listed) != len(stored):
        raise ShipwayError(
            f'{name} has {len(listed):,} features, of which {len(stored):,} can be read.\nEach needs "type": "Feature".'
        )
    shapes = shapely.from_wkb(stored.to_numpy(), on_invalid="fix")
    for place in np.flatnonzero(shapely.get_num_coordinates(shapes) == 0) if read.invalid != "empty" else ():
        given = listed[place].get("geometry")
        if given and not (isinstance(given, dict) and [] in (given.get("coordinates"), given.get("geometries"))):
            raise Undecided(
                f"{name}, record {place + 1}: the geometry is invalid: {quote(json.dumps(given))} is not GeoJSON.",
                "invalid",
                "empty, to keep such rows without a geometry",
            )


def _table(rows: pa.Table, column: str, crs: str | None, name: str, read: ReadSettings) -> RawTable:
    stored = np.array(rows[column].to_pylist(), object)
    try:
        shapes = shapely.from_wkb(stored, on_invalid="fix" if read.invalid == "repair" else "ignore")
    except NotImplementedError as error:
        raise ShipwayError(f"{name}: {error}.\nSave it with its curves turned into lines.") from None
    broken = np.flatnonzero(shapely.is_missing(shapes) & stored.astype(bool))
    if len(broken) and read.invalid != "empty":
        raise Undecided(
            f"{name}, record {broken[0] + 1}: the geometry is invalid: it has an open ring or too few points.",
            "invalid",
            "repair, which closes rings, or to empty to keep such rows without a geometry",
        )
    attributes = rows.drop_columns(column)
    if read.roads:
        return segments_of_lines(attributes, shapes, crs, name, read)
    return features(attributes, shapes, crs, name, read)
