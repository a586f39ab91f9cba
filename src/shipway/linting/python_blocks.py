"""Rules for the code of a Python block."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

FILE_READERS = {"open", "Path", "read_csv", "read_excel", "read_json", "read_parquet"}


@dataclass(frozen=True)
class PythonBlock:
    faults: list[tuple[int, str]]
    """Each with its line."""
    shaping_line: int | None = None
    """Where a loader does more than read."""
    reads: tuple[tuple[int, str], ...] | None = None
    """The text that a loader passes to its calls, which names its source. None if the code cannot be parsed."""


def examine(code: str) -> PythonBlock:
    try:
        module = ast.parse(code)
    except (SyntaxError, ValueError) as error:
        return PythonBlock([(getattr(error, "lineno", None) or 1, f"not valid Python: {error.args[0]}.")])
    loaders = [
        function
        for function in module.body
        if isinstance(function, ast.FunctionDef) and "data_loader" in map(_name, function.decorator_list)
    ]
    calls = [node for loader in loaders for node in ast.walk(loader) if isinstance(node, ast.Call)]
    reads = [
        (call.lineno, text)
        for call in calls
        for argument in [*call.args[1:], *(keyword.value for keyword in call.keywords)]
        if isinstance(call.func, ast.Name) and (text := _text(argument))
    ]
    shaping = next((line for loader in loaders for line in _beyond_reading(loader)), None)
    return PythonBlock(list(_faults(module)), shaping, tuple(reads))


def _faults(module: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(module):
        if isinstance(node, ast.Name) and node.id == "__file__":
            yield node.lineno, "Mage runs a block without __file__. Read the file as a lookup, or write it inline."
        elif isinstance(node, ast.Constant) and _text(node).startswith("s3://"):
            yield node.lineno, "a block names no bucket. Add the object as a dataset or a lookup, with its loader."
        elif isinstance(node, ast.Call) and node.args and _name(node.func) in FILE_READERS:
            path = _text(node.args[0])
            if path and not path.startswith("/") and "://" not in path:
                yield node.lineno, "a worker has no checkout to read this from. Make it a lookup, or write it inline."


def _beyond_reading(loader: ast.FunctionDef) -> Iterator[int]:
    """A bare loader returns one call, on arguments that hold no other."""
    for statement in loader.body[bool(ast.get_docstring(loader)) :]:
        call = statement.value if isinstance(statement, ast.Return) else None
        if not isinstance(call, ast.Call) or sum(isinstance(node, ast.Call) for node in ast.walk(call)) > 1:
            yield statement.lineno


def _name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _text(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
