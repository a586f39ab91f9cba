"""Reads YAML into models, and remembers the line of every key."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from shipway.catalog.problems import CatalogError, Problem, nearest

M = TypeVar("M", bound=BaseModel)
Location = Sequence[str | int]

UNTYPED_KEY = "great_expectations"
"""Scalars stay text until a field types them, so `2024.10`, `001272` and `NO` survive. Under this key no
field does, and unquoted numbers and booleans are read as in JSON."""
JSON_SCALAR = re.compile(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?", re.IGNORECASE)
MAX_DEPTH = 50
MAX_VALUES = 2_000_000


@dataclass(frozen=True)
class Document(Generic[M]):
    path: str
    value: M
    node: yaml.Node

    def line(self, *location: str | int) -> int:
        return _line(self.node, location)

    def problem(self, location: Location, message: str) -> Problem:
        return Problem(self.path, self.line(*location), message)


def parse_all(text: str, path: str, model: type[M]) -> list[Document[M]]:
    """Every document of a file. Raises CatalogError with all the faults that it holds."""
    documents, problems = [], []
    for node in _compose(text, path):
        data = _to_data(node, path, 0, iter(range(MAX_VALUES)))
        if data is None:
            continue
        try:
            documents.append(Document(path, model.model_validate(data), node))
        except ValidationError as error:
            problems += [Problem(path, _line(node, e["loc"]), _explain(e, model)) for e in error.errors()]
    if problems:
        raise CatalogError(problems)
    return documents


def parse(text: str, path: str, model: type[M]) -> Document[M]:
    documents = parse_all(text, path, model)
    if len(documents) != 1:
        raise CatalogError([Problem(path, 1, f"expected one YAML document, found {len(documents)}.")])
    return documents[0]


def _compose(text: str, path: str) -> list[yaml.Node]:
    try:
        depth = 0
        # libyaml's composer recurses in C, so depth is checked on the flat events first.
        for event in yaml.parse(text, yaml.CSafeLoader) if _may_be_deep(text) else ():
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise CatalogError([Problem(path, 1, f"nested more than {MAX_DEPTH} levels deep.")])
        return list(yaml.compose_all(text, yaml.CSafeLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).splitlines()[0]
        raise CatalogError([Problem(path, mark.line + 1 if mark else 1, f"not valid YAML: {cause}.")]) from None


def _may_be_deep(text: str) -> bool:
    return sum(map(text.count, ("[", "{", "- -", "? "))) > 500


def _to_data(node: yaml.Node, path: str, depth: int, budget: Iterator[int], untyped: bool = False) -> Any:
    if depth > MAX_DEPTH or next(budget, None) is None:
        limits = f"more than {MAX_DEPTH} levels or {MAX_VALUES:,} values, aliases included."
        raise CatalogError([Problem(path, node.start_mark.line + 1, limits)])
    if isinstance(node, yaml.ScalarNode):
        if node.tag.endswith(":null"):
            return None
        is_json = untyped and not node.style and JSON_SCALAR.fullmatch(node.value)
        return json.loads(node.value.lower()) if is_json else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_to_data(item, path, depth + 1, budget, untyped) for item in node.value]
    mapping = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
            cause = f'"{key.value}" is given twice.' if isinstance(key.value, str) else "a key must be text."
            raise CatalogError([Problem(path, key.start_mark.line + 1, cause)])
        mapping[key.value] = _to_data(value, path, depth + 1, budget, untyped or (depth, key.value) == (0, UNTYPED_KEY))
    return mapping


def _line(node: yaml.Node, location: Location) -> int:
    """The line of the deepest part of the location that the file has."""
    line = node.start_mark.line
    for step in location:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == step:
                    line, node = key.start_mark.line, value
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return line + 1


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    keys = [step for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    name = keys[-1] if keys else "the document"
    if error["type"] == "extra_forbidden":
        return f'unknown key "{name}".{nearest(name, _keys_at(model, keys[:-1]))}'
    if error["type"] == "missing":
        return f'the key "{name}" is missing.'
    if error["type"] == "model_type":
        return f"{name}: expected keys and values."
    return f"{name}: {error['msg'].removeprefix('Value error, ').rstrip('.')}."


def _keys_at(model: type[BaseModel], keys: list[str]) -> list[str]:
    for key in keys:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if key in fields:
            model = next(_models_in(fields[key].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if get_args(annotation):
        for argument in get_args(annotation):
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
