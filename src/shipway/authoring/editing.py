"""Changes YAML files while keeping their comments and order."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from shipway.workspace import Workspace, locked, write_atomically


def _yaml() -> Any:
    yaml: Any = YAML()
    yaml.preserve_quotes = True
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.ignore_aliases = lambda data: getattr(getattr(data, "anchor", None), "value", None) is None
    return yaml


def dump(*documents: Any) -> str:
    text = io.StringIO()
    _yaml().dump_all(documents, text)
    return text.getvalue()


def load_all(text: str) -> list[Any]:
    return [document for document in _yaml().load_all(text) if document is not None]


@contextmanager
def editing(path: Path) -> Iterator[Any]:
    """Yield the file's first document, and write the file back if it was changed."""
    documents = load_all(path.read_text(encoding="utf-8-sig"))
    before = dump(*documents)
    yield documents[0]
    if (after := dump(*documents)) != before:
        write_atomically(path, after)


@contextmanager
def catalog_lock(workspace: Workspace) -> Iterator[None]:
    """Held from reading the catalog to writing it, so that two commands lose none of each other's edits."""
    with locked(workspace.state / "catalog.lock"):
        yield


def inline(value: Any) -> Any:
    """The list or mapping, to be written on one line."""
    node = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    node.fa.set_flow_style()
    return node


def quoted(text: str) -> str:
    """So that other YAML readers, too, take `2024.10` or `NO` as text."""
    return DoubleQuotedScalarString(text)


def entry_of(index: Any, dataset: str, version: str | None = None) -> Any:
    """A dataset's node in index.yaml, or that of one of its releases."""
    node = next(entry for entry in index["datasets"] if _as_written(entry["id"]) == dataset)
    if version is None:
        return node
    return next(release for release in node["releases"] if release["path"].rstrip("/").endswith(f"/{version}"))


def _as_written(scalar: Any) -> str:
    return scalar if isinstance(scalar, str) else dump(scalar).splitlines()[0]
