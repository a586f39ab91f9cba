"""`shipway check`. The tables of faults call the rules directly, which spares a process for each."""

import json
import subprocess
import sys

import pytest
import yaml

from harness import Space, copy_of_repository
from shipway.authoring.editing import editing, entry_of
from shipway.authoring.pipeline import block_entry, dump_metadata
from shipway.catalog.catalog import Catalog
from shipway.catalog.contract import contract
from shipway.catalog.evidence import Evidence
from shipway.catalog.locations import Folder
from shipway.linting.workspace import check

PIPELINE = "data_towns_to_modelled"
METADATA, TRIGGERS = f"{PIPELINE}/metadata.yaml", f"{PIPELINE}/triggers.yaml"
LOADER, TRANSFORMER = "load_towns_raw.py", "transform_towns.py"
BUILD, PUBLISH = "export_towns_build.sql", "export_towns_publish.sql"
READ = 'return read_source(run, "towns")'
BEGIN, FINISH = "CALL shipway.begin_publish", "CALL shipway.finish_publish"


def problems(space, only=None):
    return check(space.root / "dataset-review", space.root / "cc-mage", only).problems


def assert_reported(space, message, at=None):
    """`at` is text that the line which the problem points to must hold."""
    found = problems(space)
    matching = [problem for problem in found if message in problem.message]
    assert matching, found
    if at:
        assert any(at in (space.root / p.path).read_text().splitlines()[p.line - 1] for p in matching), matching


def rewire(space, **upstream):
    """Give blocks other upstream blocks. None takes a block out, and a new name adds one."""
    metadata = yaml.safe_load(space.file(METADATA).read_text())
    blocks = {block["uuid"]: block for block in metadata["blocks"]}
    for name, parents in upstream.items():
        if parents is None:
            del blocks[name]
        else:
            blocks.setdefault(name, block_entry(name, sql=True))["upstream_blocks"] = parents
    space.file(METADATA).write_text(dump_metadata(metadata | {"blocks": list(blocks.values())}))


def test_a_sound_workspace_passes_with_its_open_items_listed(offline):
    output = offline("check")
    assert "towns 2024 (dataset-review/catalog/index.yaml:15) is not ready" in output
    assert "the licence is not resolved" in output
    offline.complete("towns")
    assert "is ready for `shipway approve`" in offline("check", "towns")
    assert not (offline.root / ".shipway").exists()


def test_the_repository_passes(tmp_path):
    assert Space(copy_of_repository(tmp_path)).json("check")["problems"] == []


def test_no_heavy_library_is_imported(offline):
    command = [sys.executable, "-X", "importtime", "-c", "from shipway.cli.main import main; main()", "check"]
    done = subprocess.run(command, cwd=offline.root, env=offline.env, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "shipway.linting.pipelines" in imported
    assert not imported & {"pyarrow", "pandas", "numpy", "mage_ai", "boto3", "psycopg2"}


def test_all_problems_come_at_once_and_an_id_narrows_them(offline):
    for dataset in ("rivers", "lakes"):
        offline.add(dataset, "1", "name\nPo\n")
    offline.replace("rivers/releases/1/expectations.yaml", "structural:", "structurel:")
    offline.replace(TRIGGERS, "token: null", "token: abc")
    assert [problem.path.rpartition("/")[2] for problem in problems(offline, "rivers")] == ["expectations.yaml"]
    assert 'Did you mean "rivers"?' in offline.fails("check", "river")

    with editing(offline.index) as index:
        entry_of(index, "lakes")["descripton"] = "Lakes"
    found = json.loads(offline.fails("check", "--json"))["problems"]
    assert [problem["path"].rpartition("/")[2] for problem in found] == [
        "triggers.yaml",
        "index.yaml",
        "expectations.yaml",
    ]
    assert f'{found[2]["path"]}:3: unknown key "structurel". Did you mean "structural"?' in offline.fails("check")


@pytest.mark.parametrize(
    ("file", "old", "new", "message", "at"),
    [
        ("index.yaml", "datasets:", "datasets: [", "not valid YAML", None),
        ("index.yaml", "is_latest: true", "is_latest: false", "is_latest must be true", "is_latest"),
        ("index.yaml", "    name: towns", "    name: Towns", "shipped under another name", "name: Towns"),
        ("index.yaml", "released_at: null", "released_at: 2999-01-01", "before it was released", "2999"),
        ("index.yaml", PIPELINE, "data_other_pipeline", "there is no cc-mage/pipelines/data_other", "pipeline_name"),
        ("index.yaml", "approved: false", "approved: true", "nobody approved it", "production_approved"),
        ("dataset.yaml", "key: [code]", "key: [cod]", '"cod" is in the key', "key:"),
        ("expectations.yaml", "not_null: [code]", "not_null: [cod]", 'no column "cod"', "[cod]"),
        ("evidence.json", '"passed"', '"past"', "damaged", None),
        (METADATA, f"uuid: {PIPELINE}", "uuid: other", "the folder's name", "uuid: other"),
        (METADATA, "one_process: true", "one_process: false", "run_pipeline_in_one_process", "one_process"),
        (METADATA, "type: python", "variables: {source_release_version: 1}", "every run", "variables"),
        (METADATA, "use_raw_sql: true", "use_raw_sql: false", "needs use_raw_sql: true", "use_raw_sql"),
        (METADATA, "    data_provider: postgres\n", "", "needs data_provider: postgres", "configuration"),
        (METADATA, "transform_towns", "clean_towns", "starts with transform_", "uuid: clean_towns"),
        (METADATA, "transform_towns", "transform_town", "there is no cc-mage/transformers/transform_town.py", "uuid"),
        (METADATA, "downstream_blocks:\n  - transform_towns", "downstream_blocks: []", "both its ends", "upstream"),
        (TRIGGERS, "token: null", "token: abc", "a token must not be in git", "abc"),
        (TRIGGERS, "variables: {}", "variables: {source_bucket: b}", "every run", "variables"),
        (TRIGGERS, "modelled_api", "modelled_hook", f"named {PIPELINE}_api", "triggers:"),
        (LOADER, READ, READ + ".dropna()", "a loader only reads", "dropna"),
        (LOADER, READ, READ + "[:10]", "a loader only reads", "[:10]"),
        (LOADER, READ, 'rows = read_source(run, "towns")\n    return rows', "a loader only reads", "rows ="),
        (LOADER, '"towns"', '"town"', "no loader reads towns", None),
        (LOADER, '"towns"', '"town"', 'no release of "town"', "read_source"),
        (TRANSFORMER, "return rows", "return rows, __file__", "without __file__", "__file__"),
        (TRANSFORMER, "return rows", "return open('names.csv')", "no checkout", "names.csv"),
        (TRANSFORMER, "return rows", "return 's3://bucket/key'", "names no bucket", "s3://"),
        (TRANSFORMER, "return rows", "return rows)", "not valid Python", "rows)"),
        (PUBLISH, FINISH, "-- " + FINISH, "begin_publish and then finish_publish", BEGIN),
        (PUBLISH, "CALL", "-- CALL", "lacks a SQL block that calls shipway.begin_publish", None),
        (BUILD, "SET LOCAL", "INSERT INTO modelled.towns VALUES (1);\nSET LOCAL", "past the audit", "INSERT"),
        (PUBLISH, FINISH, f"DROP TABLE modelled.towns;\n{FINISH}", "past the audit", "DROP"),
        ("export_drop_staging.sql", "DROP", "-- DROP", "drops staging", None),
    ],
)
def test_a_fault_is_reported_at_its_line(offline, file, old, new, message, at):
    offline.replace(file, old, new)
    assert_reported(offline, message, at)


@pytest.mark.parametrize("file", ["review.md", "towns/README.md", "dataset.yaml", "expectations.yaml", TRIGGERS])
def test_a_missing_file_is_named(offline, file):
    offline.file(file).unlink()
    [problem] = problems(offline)
    assert problem.path.endswith(file) and "missing" in problem.message


@pytest.mark.parametrize(
    "statement",
    [
        "TRUNCATE modelled.towns",
        'delete from "modelled"."towns"',
        "DELETE FROM modelled.towns -- WHERE release_id = 1\n",
        "DELETE FROM modelled.towns WHERE name = 'release_id = 1'",
        "DELETE FROM modelled.towns WHERE release_id IS NOT NULL",
        "DELETE FROM modelled.towns WHERE release_id = '{{ id }}' OR true",
        "DELETE FROM modelled.towns WHERE code IN (SELECT code FROM other WHERE release_id = '{{ id }}')",
        "DO $$ BEGIN DELETE FROM modelled.towns; END $$",
    ],
)
def test_an_unscoped_delete_is_refused(offline, statement):
    offline.replace(PUBLISH, FINISH, f"{statement};\n{FINISH}")
    assert_reported(offline, "scoped to", statement.strip())


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM modelled.towns WHERE release_id = '{{ block_output()['a']['b'] }}' AND (a OR b)",
        "DELETE FROM modelled.towns AS t USING stale_towns AS s WHERE t.code > '' AND s.release_id = t.release_id",
        "DELETE FROM {{ block_output()['export_staging']['towns']['staging'] }}",
        "SELECT 'TRUNCATE modelled.towns' /* DELETE FROM modelled.towns */",
    ],
)
def test_a_scoped_delete_passes(offline, statement):
    offline.replace(PUBLISH, FINISH, f"{statement};\n{FINISH}")
    assert problems(offline) == []


@pytest.mark.parametrize(
    ("upstream", "message"),
    [
        ({"export_towns_publish": ["export_towns_build"]}, "export_towns_publish must run after export_audit"),
        ({"export_audit": ["export_staging"]}, "export_audit must run after export_towns_build"),
        ({"export_audit": None}, "lacks the block export_audit"),
        ({"export_drop_staging": None}, "drops staging"),
        ({"export_drop_staging": ["export_audit"]}, "export_drop_staging must run after export_serve"),
        ({"export_staging": ["export_registry"]}, "never reach export_staging"),
    ],
)
def test_the_blocks_run_in_order(offline, upstream, message):
    rewire(offline, **upstream)
    assert_reported(offline, message)


def test_further_blocks_and_a_schedule_are_welcome(offline):
    candidate = "{{ block_output()['export_staging']['towns']['candidate'] }}"
    offline.write("cc-mage/data_exporters/export_upper.sql", f"UPDATE {candidate} SET name = upper(name);")
    rewire(
        offline, export_upper=["export_staging", "export_towns_build"], export_audit=["export_staging", "export_upper"]
    )
    offline.append(TRIGGERS, "- {name: nightly, schedule_type: time, schedule_interval: '@daily'}\n")
    assert problems(offline) == []


def test_a_pipeline_outside_the_catalog_keeps_only_the_general_rules(offline):
    offline.write("cc-mage/pipelines/scratch/metadata.yaml", "uuid: scratch\nblocks: []\n")
    [problem] = problems(offline)
    assert "<prefix>_<source>_<description>" in problem.message


def test_a_lookup_needs_no_evidence_and_takes_no_approval(offline):
    offline.add("names", "1", "code,label\n1,a\n", "--lookup", "--pipeline", PIPELINE)
    found = offline.json("check", "names")
    assert found == {"problems": [], "awaiting": []}
    with editing(offline.index) as index:
        entry_of(index, "names", "1")["production_approved"] = True
    assert_reported(offline, "nothing to approve")


def test_collections(offline):
    members = "  - id: people\n    name: People\n    datasets:\n      - id: towns\n"
    offline.write("dataset-review/collections/a.yaml", f"collections:\n{members}")
    assert problems(offline) == []
    offline.write("dataset-review/collections/b.yaml", f"collections:\n{members}      - id: towns\n      - id: town\n")
    assert [(problem.line, problem.message) for problem in problems(offline)] == [
        (2, "the collection people is in a.yaml already."),
        (6, "towns is in this collection twice."),
        (7, 'the catalog has no dataset "town". Did you mean "towns"?'),
    ]


def test_two_datasets_do_not_clash(offline):
    offline.add("rivers", "1", "name\nPo\n")
    offline.replace("rivers/dataset.yaml", "modelled.rivers", "modelled.towns")
    assert_reported(offline, "towns declares modelled.towns too", "key:")
    offline.replace("rivers/dataset.yaml", "modelled.towns", "other.towns")
    assert_reported(offline, "differ only in their schema", "other.towns")
    with editing(offline.index) as index:
        entry_of(index, "rivers")["dataset_slug"] = "towns"
        entry_of(index, "rivers")["publisher"]["name"] = "Someone else"
        entry_of(index, "rivers", "1")["path"] = "reviews/unknown/towns/releases/1"
    assert_reported(offline, "this dataset_slug too", "dataset_slug")
    assert_reported(offline, "another name or url", "publisher")
    assert_reported(offline, "the review folder of towns", "path")


def test_a_table_file_is_checked_whether_used_or_not(offline):
    offline.write("dataset-review/tables/towns.yaml", "table: modelled.towns\nkey: []\ncolumns: {}\n")
    offline.write("dataset-review/tables/lakes.yaml", "table: modelled.rivers\nkey: []\ncolumns: {}\n")
    assert_reported(offline, "declares this table too", "key:")
    assert_reported(offline, "is looked for in tables/rivers.yaml", "table:")


def test_the_approval_of_a_rolling_dataset_covers_its_blocks(offline):
    offline.append("dataset.yaml", "rolling: {schedule: '@daily'}\n")
    catalog = Catalog(Folder(offline.root / "dataset-review"))
    shipment = catalog.shipment(catalog.index.dataset("towns"))
    evidence = Evidence.of(shipment, passed=True, rows={}, digest=contract(offline.root / "cc-mage", shipment))
    offline.file("evidence.json").write_text(evidence.model_dump_json())
    offline.approve("towns")
    assert problems(offline) == []
    offline.replace(TRANSFORMER, "return rows", "return rows.head()")
    assert_reported(offline, "not the approved ones", "production_approved")


@pytest.fixture(scope="module")
def approved_files(shipped_files, copy_offline):
    space = copy_offline(shipped_files)
    space.approve("towns")
    assert space.json("check") == {"problems": [], "awaiting": []}
    return space.root


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("index.yaml", "Test reviewer", "Test author", "someone else must review it"),
        ("index.yaml", "id: CC0-1.0", "id: TBD", "the licence is not resolved"),
        ("index.yaml", "reviewer:", "withdrawn_at: 2030-01-01T00:00:00Z\n          reviewer:", "was withdrawn"),
        ("index.yaml", ' source_sha256: "', f' source_sha256: "{"0" * 64}" # ', "for other bytes"),
        ("index.yaml", 'digest: "', f'digest: "{"0" * 64}" # ', "for other rows"),
        ("dataset.yaml", "type: integer", "type: numeric", "dataset.yaml changed after the evidence"),
        ("expectations.yaml", "0.25", "0.5", "expectations.yaml changed after the evidence"),
        ("evidence.json", '"passed": true', '"passed": false', "the last validation failed"),
        ("evidence.json", "{", "", "no evidence of a clean run"),
    ],
)
def test_an_approval_must_stay_valid(approved_files, copy_offline, file, old, new, message):
    space = copy_offline(approved_files)
    space.replace(file, old, new)
    assert_reported(space, message, "production_approved")
