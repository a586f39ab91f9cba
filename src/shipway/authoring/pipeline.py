"""Writes the standard pipeline, and joins further sources to one."""

from pathlib import Path
from typing import Any

import yaml

from shipway.authoring.templates import render, write_new
from shipway.catalog.catalog import Shipment
from shipway.catalog.declaration import Table
from shipway.catalog.model import snake_case
from shipway.errors import ShipwayError
from shipway.workspace import write_atomically

RAW_SQL = {
    "data_provider": "postgres",
    "data_provider_profile": "default",
    "use_raw_sql": True,
    "disable_query_preprocessing": True,
}
FOLDERS = {"load": "data_loader", "transform": "transformer", "export": "data_exporter"}
ON_FAILURE = "record_failure"


def metadata_file(project: Path, pipeline: str) -> Path:
    return project / "pipelines" / pipeline / "metadata.yaml"


def source_blocks(dataset: str) -> tuple[str, str]:
    """Its loader and transformer. The suffix keeps an id such as `catalog` from naming a shared block."""
    return f"load_{snake_case(dataset)}_raw", f"transform_{snake_case(dataset)}"


def create(project: Path, pipeline: str, dataset: str, tables: list[Table]) -> list[Path]:
    loader, transformer = source_blocks(dataset)
    builds = {f"export_{snake_case(dataset)}_build{f'_{t.name}' * (t is not tables[0])}": t for t in tables}
    publish = f"export_{snake_case(dataset)}_publish"
    written = _write_source(project, dataset, lands=True)
    for name, table in builds.items():
        written += write_new(
            project / "data_exporters" / f"{name}.sql", render("pipeline/export_build.sql", table=table)
        )
    written += write_new(
        project / "data_exporters" / f"{publish}.sql", render("pipeline/export_publish.sql", tables=tables)
    )
    blocks = [
        block_entry("load_catalog"),
        block_entry("export_registry", "load_catalog"),
        block_entry(loader, "load_catalog"),
        block_entry(transformer, loader),
        block_entry("export_staging", "export_registry", transformer),
        *(block_entry(name, "export_staging", sql=True) for name in builds),
        block_entry("export_audit", "export_staging", *builds),
        block_entry(publish, "export_audit", sql=True),
        block_entry("export_serve", "export_audit", publish),
        block_entry("export_drop_staging", "export_serve", sql=True),
    ]
    callback = {"uuid": ON_FAILURE, "name": ON_FAILURE, "type": "callback", "language": "python"}
    metadata = {
        "uuid": pipeline,
        "name": pipeline,
        "type": "python",
        "description": f"Ships {dataset} into {tables[0].table}",
        "run_pipeline_in_one_process": True,
        "blocks": blocks,
        "callbacks": [callback | {"upstream_blocks": [block["uuid"] for block in blocks], "downstream_blocks": []}],
    }
    file = metadata_file(project, pipeline)
    written += write_new(file.with_name("triggers.yaml"), render("pipeline/triggers.yaml", pipeline=pipeline))
    return written + write_new(file, dump_metadata(metadata))


def join(project: Path, pipeline: str, dataset: str, *, lands: bool) -> list[Path]:
    """Add a loader, and a transformer unless the dataset is a lookup. No block's code is touched."""
    file = metadata_file(project, pipeline)
    metadata = yaml.safe_load(file.read_text())
    blocks = {block["uuid"]: block for block in metadata["blocks"]}
    loader, transformer = source_blocks(dataset)
    if loader in blocks:
        return []
    if not {"load_catalog", "export_staging"} <= blocks.keys():
        raise ShipwayError(f"{pipeline} has no load_catalog or export_staging block to join a source to.")
    added = [block_entry(loader, "load_catalog"), *([block_entry(transformer, loader)] if lands else [])]
    position = list(blocks).index("export_staging")
    metadata["blocks"][position:position] = added
    blocks["export_staging"]["upstream_blocks"] += [transformer] if lands else []
    for callback in metadata.get("callbacks") or []:
        if callback["uuid"] == ON_FAILURE:
            callback["upstream_blocks"] += [block["uuid"] for block in added]
    written = _write_source(project, dataset, lands=lands)
    write_atomically(file, dump_metadata(metadata))
    return [*written, file]


def add_declared_blocks(project: Path, shipment: Shipment) -> list[Path]:
    """Give the pipeline the blocks that its declaration has come to need."""
    file = metadata_file(project, shipment.pipeline)
    if not file.exists():
        return []
    metadata = yaml.safe_load(file.read_text())
    written = []
    for name in lacking_blocks(shipment, [block["uuid"] for block in metadata["blocks"]]):
        _insert(metadata, name)
        written += write_new(project / "data_exporters" / f"{name}.py", render(f"pipeline/{name}.py"))
        write_atomically(file, dump_metadata(metadata))
        written.append(file)
    return list(dict.fromkeys(written))


def refuse_lacking_blocks(project: Path, shipment: Shipment) -> None:
    """A run without them would pass over what the declaration asks for."""
    blocks = yaml.safe_load(metadata_file(project, shipment.pipeline).read_text())["blocks"]
    if lacking := lacking_blocks(shipment, [block["uuid"] for block in blocks]):
        raise ShipwayError(
            f"{shipment.pipeline} lacks {' and '.join(lacking)}, which {shipment.recipe.declared_in} needs.\n"
            f"`shipway ship {shipment.arguments}` adds what is missing."
        )


def lacking_blocks(shipment: Shipment, present: list[str]) -> list[str]:
    spatial = shipment.spatial
    needed = {"export_enrich": spatial.enrich, "export_spatial": spatial.mapping or spatial.views}
    return [name for name, declared in needed.items() if declared and name not in present]


def _insert(metadata: dict[str, Any], name: str) -> None:
    """export_enrich goes before all that read the staged rows, and export_spatial just before export_serve."""
    blocks = metadata["blocks"]
    if name == "export_enrich":
        later = [block for block in blocks if "export_staging" in block["upstream_blocks"]]
    else:
        later = [block for block in blocks if block["uuid"] == "export_serve"]
    if not later:
        raise ShipwayError(f"{metadata['uuid']} needs {name}, but lacks the standard blocks that it goes between.")
    upstream = ["export_staging"] if name == "export_enrich" else later[0]["upstream_blocks"]
    blocks.insert(blocks.index(later[0]), block_entry(name, *upstream))
    for block in [*later, *(entry for entry in metadata.get("callbacks") or [] if entry["uuid"] == ON_FAILURE)]:
        block["upstream_blocks"].append(name)


def _write_source(project: Path, dataset: str, *, lands: bool) -> list[Path]:
    loader, transformer = source_blocks(dataset)
    written = write_new(project / "data_loaders" / f"{loader}.py", render("pipeline/load_source.py", dataset=dataset))
    if lands:
        written += write_new(project / "transformers" / f"{transformer}.py", render("pipeline/transform_source.py"))
    return written


def block_entry(name: str, *upstream: str, sql: bool = False) -> dict[str, Any]:
    return {
        "uuid": name,
        "name": name,
        "type": FOLDERS[name.split("_")[0]],
        "language": "sql" if sql else "python",
        "configuration": dict(RAW_SQL) if sql else {},
        "upstream_blocks": list(upstream),
    }


def dump_metadata(metadata: dict[str, Any]) -> str:
    """Mage keeps each edge at both its ends, and drops comments from this file whenever it saves it."""
    for block in metadata["blocks"]:
        block["downstream_blocks"] = [b["uuid"] for b in metadata["blocks"] if block["uuid"] in b["upstream_blocks"]]
    return yaml.safe_dump(metadata, sort_keys=False)
