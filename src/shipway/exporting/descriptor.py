"""datapackage.json, by the Frictionless Data Package specification."""

from pathlib import Path
from typing import Any

from shipway.catalog.index import Dataset, Release
from shipway.exporting import attribution
from shipway.exporting.formats import FORMATS, coordinate_systems, exported_columns
from shipway.lineage.holdings import Held
from shipway.storage.bucket import file_sha256

FIELD_TYPES = {
    "integer": "integer",
    "numeric": "number",
    "double": "number",
    "boolean": "boolean",
    "date": "date",
    "timestamp": "datetime",
    "timestamptz": "datetime",
}


def package(dataset: Dataset, release: Release, resources: list[dict], facts: dict[str, Any]) -> dict[str, Any]:
    terms, publisher = release.license, dataset.publisher
    return _given(
        name=dataset.id,
        id=dataset.release_id(release.version),
        title=attribution.title(dataset),
        description=dataset.description,
        version=release.version,
        homepage=dataset.dataset_url,
        licenses=[_given(name=terms.id, title=terms.name, path=terms.url)] if terms.id else None,
        sources=[_given(title=publisher.name, path=release.source_url or dataset.dataset_url or publisher.url)],
        citation=attribution.citation(dataset, release),
        shipway=facts,
        resources=resources,
    )


def resource(rows: Held, file: Path) -> dict[str, Any]:
    """The specification's tabular resources are text, so the other formats are files with a schema beside them."""
    kind, systems = file.suffix[1:], coordinate_systems(rows)
    fields = [
        _given(
            name=name,
            type=FIELD_TYPES.get(column.type, "string"),
            description=column.description,
            unit=column.unit,
            crs=systems.get(name),
        )
        for name, column in exported_columns(rows).items()
    ]
    schema = {"fields": fields, "primaryKey": ["row_id"]}
    dialect = {"csv": {"delimiter": ",", "skipInitialSpace": False}}
    tabular = {"type": "table", "encoding": "utf-8", "dialect": dialect, "schema": schema}
    return _given(
        name=file.stem,
        path=file.name,
        description=rows.table.description,
        format=kind,
        mediatype=FORMATS[kind].mediatype,
        bytes=file.stat().st_size,
        hash=f"sha256:{file_sha256(file)}",
        **(tabular if kind == "csv" else {"type": "file"}),
        shipway={"table": rows.table.table, "key": rows.table.key, "rows": rows.count}
        | ({} if kind == "csv" else {"schema": schema}),
    )


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
