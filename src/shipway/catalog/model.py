"""The base of every YAML model, and the kinds of name that they share."""

import hashlib
import json
import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict
from pydantic.json_schema import JsonSchemaValue


class Model(BaseModel):
    """Frozen, and strict about keys. YAML scalars arrive as text and are typed by the field."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        populate_by_name=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )


def _matching(pattern: str, rule: str) -> AfterValidator:
    compiled = re.compile(pattern)

    def check(value: str) -> str:
        if not compiled.fullmatch(value):
            raise ValueError(f'"{value}" is not valid here: use {rule}')
        return value

    return AfterValidator(check)


# These names become S3 keys, paths, SQL identifiers and generated code, so their alphabets are closed.
Slug = Annotated[
    str, _matching(r"(?=.{1,80}$)[a-z0-9]+([-_][a-z0-9]+)*", "up to 80 lower-case letters, digits, - and _")
]
Version = Annotated[str, _matching(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}", "up to 64 letters, digits, dots, - and _")]
ColumnName = Annotated[str, _matching(r"[A-Za-z0-9_]{1,63}", "up to 63 ASCII letters, digits and _")]
TableName = Annotated[
    str,
    _matching(
        r"[a-z_][a-z0-9_]{0,62}\.[a-z0-9_]{1,54}",
        "schema.table in lower case, with a table name of up to 54 characters",
    ),
]
PipelineName = Annotated[
    str,
    _matching(r"[a-z][a-z0-9]*(_[a-z0-9]+){2,}", "<prefix>_<source>_<description>, such as ghgi_cdiac_fossil_co2"),
]
Sha256 = Annotated[str, _matching(r"[0-9a-f]{64}", "64 hexadecimal digits")]
FileName = Annotated[str, _matching(r"(?!\.\.?$)[^/\\\x00-\x1f]{1,200}", "a file name without folders")]
RelativePath = Annotated[
    str, _matching(r"(?!/)(?!(.*/)?\.\.(/|$))[^\\\x00-\x1f]+", "a relative path that stays inside its folder")
]


@dataclass(frozen=True)
class Shorthand:
    """Tells the JSON Schema of a shorter way to write the value."""

    json_type: str

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> JsonSchemaValue:
        return {"anyOf": [handler(core_schema), {"type": self.json_type}]}


Columns = Annotated[
    list[ColumnName], BeforeValidator(lambda value: [value] if isinstance(value, str) else value), Shorthand("string")
]


def snake_case(text: str) -> str:
    """`Città (2020)` gives `citta_2020`. Text without Latin letters or digits gives an empty string."""
    split = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", "_", text)
    letters = unicodedata.normalize("NFKD", split.casefold())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[^a-z0-9]+", "_", unaccented).strip("_")


def fingerprint(value: Any) -> str:
    """The SHA-256 of a JSON value, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
