"""Runs the manual's commands and examples, and holds its references to the models."""

import json
import re
import shlex
import subprocess

import pytest
import yaml

from harness import REPOSITORY, Space
from shipway.authoring.init import init
from shipway.authoring.schemas import schema
from shipway.catalog.documents import parse
from shipway.catalog.evidence import Evidence
from shipway.catalog.index import Collections
from shipway.cli.main import shipway

STANDARDS = REPOSITORY / "knowledge-base/topics/engineering-standards"
TUTORIAL = REPOSITORY / "knowledge-base/tutorial.md"
QUALITY, PATTERNS = STANDARDS / "data-quality-and-validation.md", STANDARDS / "pipeline-design-patterns.md"
ENTRY = REPOSITORY / "references/catalog-entry.md"
SKILL = REPOSITORY / "references/dataset-pipeline/SKILL.md"
PAGES = [TUTORIAL, SKILL, *sorted(REPOSITORY.glob("references/*.md")), *sorted(STANDARDS.glob("*.md"))]


def fences(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(), re.M | re.S)


def example(page, language):
    return next(text for kind, text in fences(page) if kind == language)


def shell(space, script):
    """A script that ends in `# refused` must fail at that line, and any other must succeed."""
    *before, last = script.splitlines()
    command = ["bash", "-eo", "pipefail", "-c", "\n".join([*before, "! " * last.endswith("# refused") + last])]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    done = subprocess.run(command, cwd=space.root, env=space.env, timeout=300, **pipes)
    assert done.returncode == 0, script + done.stdout
    return done.stdout


@pytest.fixture
def newcomer(tmp_path):
    """An empty folder and no settings."""
    space = Space(tmp_path)
    yield space
    space.start("down", "--destroy").communicate(timeout=120)


def test_the_tutorial_runs_as_written(newcomer):
    output = ""
    for kind, text in fences(TUTORIAL):
        if kind == "sh":
            output = shell(newcomer, text)
        elif kind == "diff":
            old, new = ("".join(re.findall(rf"^\{sign}(.*\n)", text, re.M)) for sign in "-+")
            newcomer.replace("index.yaml", old, new)
        else:
            assert [line for line in text.splitlines() if line not in output] == [], output
    assert "Deleted" in output


def test_the_skill_takes_a_new_file_to_a_validated_table(space):
    """Up to the last checkpoint, as the trigger has tests of its own."""
    space.write("wards.csv", "Wards of Northby\n\nWard;Population;Status\n01;1200;final\n02;560;provisional\n")
    words = {"FILE": "wards.csv", "ID": "wards", "TABLE": "wards", "VERSION": "2024", "KEY": "Ward"}
    words |= {"NAME": shlex.quote("Invented wards"), "PUBLISHER": shlex.quote("Town Office")}
    *steps, (_, last) = fences(space.root / ".claude/skills/dataset-pipeline/SKILL.md")
    assert last == "shipway trigger ID\n"
    for kind, text in steps:
        if kind == "yaml":
            space.append("expectations.yaml", text)
        else:
            output = shell(space, re.sub(r"\b[A-Z]+\b", lambda word: words.get(word[0], word[0]), text))
    assert "the licence is not resolved" in output and "evidence" not in output
    report = space.file("validation_report.md").read_text()
    assert "**PASSED**" in report and "population is at least 0" in report
    assert space.sql("SELECT ward, population FROM modelled.wards ORDER BY 1") == [("01", 1200), ("02", 560)]


def test_the_skill_stands_on_its_own_in_a_new_workspace(tmp_path):
    init(tmp_path)
    for folder in (".claude", ".agents"):
        text = (tmp_path / folder / "skills/dataset-pipeline/SKILL.md").read_text()
        heading = yaml.safe_load(text.split("---\n")[1])
        assert heading["name"] == "dataset-pipeline" and 0 < len(heading["description"]) <= 1024
    named = set(re.findall(r"references/[\w-]+\.md", text))
    assert named == {"references/catalog-entry.md", "references/s3-upload.md"}
    for page in (text, *((tmp_path / name).read_text() for name in named)):
        assert "knowledge-base" not in page


def test_the_example_of_every_expectation_runs(space):
    space.sql("CREATE TABLE modelled.regions AS SELECT 'N' AS code")
    census = (
        "code,year,name,region,status,population,households,counted_on\n"
        "001272,2023,Northby,N,final,1200,500,2023-01-01\n"
        "001272,2024,Northby,N,provisional,2400,,2024-01-01\n"
        "001273,2023,Eastham,N,final,87,40,2023-01-01\n"
        "001273,2024,Eastham,N,final,90,41,2024-01-01\n"
    )
    space.add("census", "1", census, "--key", "code,year")
    space.file("expectations.yaml").write_text(example(QUALITY, "yaml"))
    [landed] = space.json("ship", "census")
    [warning] = landed["warnings"]
    assert "1.5-fold" in warning and "line 3" in warning


def test_the_example_declaration_and_transformer_run(space):
    space.add("my-towns", "2023", "Town code,Town,Inhabitants\n01,Northby,60000\n02,Ghost,0\n", "--key", "Town code")
    space.add("my-towns", "2025", "Town code,Town,Residents,Area\n01,Northby,900,1.5\n")
    space.file("dataset.yaml").write_text(example(PATTERNS, "yaml"))
    for file in space.root.rglob("expectations.yaml"):
        file.write_text("table: modelled.my_towns\n")
    imports = "from shipway.mage.transform import drop_rows, shape\n"
    space.file("transform_my_towns.py").write_text(imports + example(PATTERNS, "python"))
    space("ship", "my-towns", "--all")
    rows = space.sql("SELECT population, area::text, size FROM modelled.my_towns ORDER BY 1")
    assert rows == [(900, "1.5", "town"), (60000, None, "city")]


def test_the_example_collection_is_valid():
    assert parse(example(ENTRY, "yaml"), "example", Collections).value.collections[0].datasets[0].id == "my-towns"


@pytest.mark.parametrize(
    ("page", "name"), [(ENTRY, "index"), (ENTRY, "collections"), (QUALITY, "expectations"), (QUALITY, "evidence")]
)
def test_every_key_is_described(page, name):
    rules = Evidence.model_json_schema() if name == "evidence" else json.loads(schema(name))
    keys = {key for model in (rules, *rules.get("$defs", {}).values()) for key in model["properties"]}
    assert {key for key in keys if f"`{key}`" not in page.read_text()} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_commands_and_options_exist(page):
    text = page.read_text()
    for target in re.findall(r"\]\(([^)#:]+)[)#]", text):
        assert (page.parent / target).exists(), target
    for name, rest in re.findall(r"(?:^|`)shipway (\w+)([^`\n]*)", text, re.M):
        options = {option for parameter in shipway.commands[name].params for option in parameter.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= options, rest
