"""Fills in the templates of references/pipeline-skeleton/."""

from pathlib import Path
from typing import Any

from shipway.workspace import write_atomically

REFERENCES = (Path(__file__).parents[1] / "references").resolve()
SKELETON = REFERENCES / "pipeline-skeleton"


def render(name: str, **values: Any) -> str:
    """Only validated names are passed in, never text from a file or a title."""
    from jinja2 import Environment, StrictUndefined

    # The usual delimiters are left for Mage, which renders SQL blocks with Jinja in its turn.
    environment = Environment("<%", "%>", "<<", ">>", "<#", "#>", keep_trailing_newline=True, undefined=StrictUndefined)
    environment.filters["sql_name"] = _sql_name
    return environment.from_string((SKELETON / f"{name}.jinja").read_text()).render(values)


def write_new(path: Path, text: str) -> list[Path]:
    """A file that exists belongs to the user, and stays as it is. Returns the path if it was written."""
    if path.exists():
        return []
    write_atomically(path, text)
    return [path]


def _sql_name(name: str) -> str:
    """After a dot any keyword is a valid name, so only a digit or an unusual schema calls for quotes."""
    schema, table = name.split(".")
    plain = schema in ("modelled", "shipway_review") and not table[0].isdigit()
    return name if plain else f'"{schema}"."{table}"'
