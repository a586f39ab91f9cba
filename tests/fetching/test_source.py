import re
from pathlib import Path

import pytest
import yaml
from pydantic import ValidationError

from shipway.catalog.source import Source

URL = "https://example.org/{a}.csv"
MANUAL = Path(__file__).parents[2] / "knowledge-base" / "topics" / "sources.md"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"url": "file:///towns.csv"}, "starts with http"),
        ({"url": "https://me:pw@example.org/"}, "cannot hold a password"),
        ({"url": "https://example.org/?key=${KEY}"}, "send it as a header"),
        ({"headers": {"Authorization": "Bearer abc"}}, "out of the catalog"),
        ({"headers": {"A b": "c"}}, "not a header name"),
        ({"url": "https://example.org", "sdmx": {"flow": "1"}}, "only one of"),
        ({"url": URL}, "{a} has no values"),
        ({"url": URL, "parameters": {"a": "1", "b": "1"}}, "{b} has values but is not used"),
        ({"url": URL, "parameters": {"a": "1"}, "zipped": {"a": "1"}}, "already has a value"),
        ({"url": URL + "{b}", "zipped": {"a": "1..2", "b": "1"}}, "equally long"),
        ({"url": URL, "parameters": {"a": []}}, "exactly one of"),
        ({"url": URL, "parameters": {"a": "9..1"}}, "runs upwards"),
        ({"url": URL, "parameters": {"a": {"dataset": "towns"}}}, "go together"),
        ({"url": URL, "parameters": {"a": {"values": "1", "format": "%Y"}}}, "format goes with"),
        ({"situas": {"report": "61"}}, "either date"),
        ({"jsf": {"url": "https://example.org", "table": "t", "inputs": {"a": "1"}}}, "need submit"),
    ],
)
def test_a_mistake_is_refused_with_its_fix(keys, message):
    with pytest.raises(ValidationError, match=re.escape(message)):
        Source(**keys)


def test_a_source_names_the_datasets_that_it_needs():
    assert Source(url=URL, parameters={"a": {"dataset": "towns", "column": "code"}}).datasets == ["towns"]


def test_the_manuals_examples_are_valid_and_round_trip():
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    assert examples
    for example in examples:
        source = Source(**yaml.load(example, yaml.BaseLoader)["source"])
        assert source.templates
        assert Source.model_validate_json(source.model_dump_json()) == source
