"""The JSON Schemas that `init` writes, against files as an editor reads them."""

import json
import re
import sys

import pytest
from ruamel.yaml import YAML

from harness import REPOSITORY
from shipway.authoring.schemas import schema

FILES = {
    "index": "catalog/*.yaml",
    "collections": "collections/*.yaml",
    "dataset": "reviews/*/*/dataset.yaml",
    "table": "tables/*.yaml",
    "expectations": "reviews/*/*/releases/*/expectations.yaml",
}


def faults(name, text):
    # jsonschema would spend five seconds building a grammar for a format that nothing here uses.
    sys.modules.setdefault("rfc3987_syntax", None)
    from jsonschema import Draft202012Validator

    Draft202012Validator.check_schema(rules := json.loads(schema(name)))
    documents = json.loads(json.dumps(list(YAML(typ="safe", pure=True).load_all(text)), default=str))
    return [error.message for document in documents for error in Draft202012Validator(rules).iter_errors(document)]


@pytest.mark.parametrize("name", FILES)
def test_the_catalogs_own_files_are_accepted(name):
    files = list((REPOSITORY / "dataset-review").glob(FILES[name]))
    assert files
    assert {file: found for file in files if (found := faults(name, file.read_text()))} == {}


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("index", "commercial_use"),
        ("collections", "name"),
        ("dataset", "from"),
        ("table", "type"),
        ("expectations", "value_sets"),
    ],
)
def test_a_misspelt_key_is_rejected(name, key):
    texts = (file.read_text() for file in sorted((REPOSITORY / "dataset-review").glob(FILES[name])))
    text = next(text for text in texts if f"{key}:" in text)
    assert any(f"{key}x" in fault for fault in faults(name, text.replace(f"{key}:", f"{key}x:")))


def test_shorthands_are_accepted():
    short = {
        "table": "modelled.towns",
        "structural": {"primary_key": "code", "unique": ["name", ["a", "b"]]},
        "invariants": {"value_sets": {"year": [2020, 2021]}, "row_rules": ["a < b"]},
        "snapshot": {"row_count": 2},
        "great_expectations": [{"expect_column_values_to_be_unique": {"column": "code"}}],
    }
    assert faults("expectations", json.dumps(short)) == []


def test_drafted_files_point_at_a_schema_that_accepts_them(shipped_files):
    files = list(shipped_files.glob("dataset-review/**/*.yaml"))
    assert len(files) == 3
    for file in files:
        named = file.parent / re.match(r"# yaml-language-server: \$schema=(.*)", file.read_text())[1]
        assert named.read_text() == schema(named.stem)
        assert faults(named.stem, file.read_text()) == []
