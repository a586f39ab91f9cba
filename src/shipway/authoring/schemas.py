"""JSON Schemas of the catalog's files, so that editors complete and check them."""

import json
import os
from pathlib import Path

from pydantic import BaseModel

from shipway.catalog.declaration import Declaration, Table
from shipway.catalog.expectations import Expectations
from shipway.catalog.index import Collections, Index
from shipway.workspace import write_atomically

MODELS: dict[str, type[BaseModel]] = {
    "index": Index,
    "collections": Collections,
    "dataset": Declaration,
    "table": Table,
    "expectations": Expectations,
}


def schema(name: str) -> str:
    return json.dumps(_lenient(MODELS[name].model_json_schema()), indent=1) + "\n"


def write_schemas(catalog: Path) -> None:
    for name in MODELS:
        write_atomically(catalog / "schemas" / f"{name}.json", schema(name))


def schema_line(catalog: Path, file: Path, name: str) -> str:
    """The first line of a YAML file, which tells an editor its schema."""
    return f"# yaml-language-server: $schema={os.path.relpath(catalog / 'schemas', file.parent)}/{name}.json\n"


def _lenient(node: object) -> object:
    """Shipway reads an unquoted 2024 as text wherever it wants text, and so should the editor."""
    if isinstance(node, list):
        return [_lenient(item) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "string" and not {"enum", "const", "format"} & node.keys():
        return node | {"type": ["string", "number", "boolean"]}
    return {key: _lenient(value) for key, value in node.items()}
