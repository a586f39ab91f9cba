"""Blocks are the hooks: what a user adds to a generated pipeline runs, and stays."""

import yaml

from shipway.authoring.pipeline import block_entry, dump_metadata

READER = """\
import pandas as pd


def read(path):
    pairs = [line.replace("=", ",").split(",") for line in open(path).read().splitlines()[1:]]
    return pd.DataFrame(pairs, columns=["code", "people"])
"""
CALLBACK = """\
from pathlib import Path


@callback("failure")
def tell(*outputs, **kwargs):
    Path(kwargs["repo_path"], "told.txt").write_text(str(kwargs["__error"]))
"""
OWN_SQL = "UPDATE {{ block_output()['export_staging']['towns']['candidate'] }} SET people = people * 1000;\n"


def test_a_reader_a_sql_block_and_a_callback_run_and_survive_the_next_add(space):
    space.add("towns", "1", "code,people\n001,1\n", "--key", "code")
    space.write("dataset-review/reviews/unknown/towns/reader.py", READER)
    space.append("dataset.yaml", 'read: {function: "reader.py:read"}\n')
    space.append("expectations.yaml", "invariants: {ranges: {people: {max: 5000}}}\n")
    space.write("cc-mage/callbacks/tell.py", CALLBACK)
    space.write("cc-mage/data_exporters/export_thousands.sql", OWN_SQL)
    file = space.file("pipelines/*/metadata.yaml")
    metadata = yaml.safe_load(file.read_text())
    metadata["blocks"].append(block_entry("export_thousands", "export_staging", "export_towns_build", sql=True))
    next(b for b in metadata["blocks"] if b["uuid"] == "export_audit")["upstream_blocks"].append("export_thousands")
    metadata["callbacks"].append(
        metadata["callbacks"][0] | {"uuid": "tell", "name": "tell", "upstream_blocks": ["export_audit"]}
    )
    file.write_text(dump_metadata(metadata))
    before = {path: path.read_bytes() for path in (space.root / "cc-mage").rglob("*.*") if path.is_file()}

    space.ship("towns", "2", "a format of its own\n001=2\n002=3\n")
    assert space.sql("SELECT code, people FROM modelled.towns ORDER BY 1") == [("001", 2000), ("002", 3000)]
    space.add("towns", "3", "a format of its own\n001=6\n")
    space.fails("ship", "towns")
    assert "people is at most 5000" in (space.root / "cc-mage/told.txt").read_text()
    assert {path: path.read_bytes() for path in before} == before
