"""A newcomer's first commands, on local services that Shipway starts by itself."""

import json
import shutil
import subprocess

import psycopg2
import pytest
import requests

from harness import BIN, REPOSITORY, Space, copy_of_repository, empty_workspace


@pytest.fixture
def local_space(tmp_path):
    (space := Space(tmp_path / "my data")).root.mkdir()
    yield space
    space("down", "--destroy")


def test_three_commands_from_the_wheel(local_space, tmp_path):
    uv = [BIN / "uv", "--quiet"]
    subprocess.run([*uv, "build", "--out-dir", tmp_path / "dist", REPOSITORY], check=True)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    subprocess.run(
        [*uv, "pip", "install", "--python", BIN / "python", "--no-deps", "--target", tmp_path / "site", wheel],
        check=True,
    )
    assert (tmp_path / "site/shipway/references/pipeline-skeleton/workspace/cc-mage/metadata.yaml").is_file()
    space = local_space
    space.env["PYTHONPATH"] = str(tmp_path / "site")

    space.write("towns.csv", "code,name,country\n001272,Torino,IT\n000002,Windhoek,NA\n")
    space("init", ".")
    space("add", "towns.csv", "--id", "my-towns", "--version", "2024", "--key", "code")
    space("ship", "my-towns")
    query = "SELECT code, country FROM modelled.my_towns ORDER BY 1"
    assert space("sql", query) == "code,country\n000002,NA\n001272,IT\n"

    settings = space.settings()
    with pytest.raises(psycopg2.OperationalError, match="password"):
        psycopg2.connect(settings["SHIPWAY_DATABASE_URL"], password="wrong")
    assert requests.get(f"{settings['AWS_ENDPOINT_URL']}/shipway", timeout=30).status_code == 403
    assert space.value("SELECT ST_AsText(ST_Point(1, 2))") == "POINT(1 2)"

    copy = Space(shutil.copytree(space.root, tmp_path / "copy", symlinks=True))
    assert copy.json("status")["services"]["database"]["state"] == "stopped", "a copy gets services of its own"
    copy("down", "--destroy")
    assert space("down") == "Stopped S3, PostgreSQL\n"
    space.root = space.root.rename(tmp_path / "moved")
    assert space("sql", query).count("\n") == 3
    assert space.json("status")["releases"] == [
        {"dataset": "my-towns", "version": "2024", "rows": 2, "standing": "awaiting approval"}
    ]


def test_the_demo_reproduces_the_committed_reports(local_space):
    space = local_space
    copy_of_repository(space.root)
    space.commit()
    done = subprocess.run(
        [BIN / "python", "samples/demo.py"], cwd=space.root, env=space.env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.index("Italy,2023,330.718") < done.stdout.index("Italy,2021,226.196")
    assert "Try next" in done.stdout
    assert space.value("SELECT count(*) FROM modelled.population_napoli WHERE province = 'NA'") == 2 * 92
    assert space.value("SELECT count(*) FROM modelled.dataset_release WHERE is_latest") == 0
    assert space.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("arguments", "env", "message"),
    [
        (["sql", "SELECT 1"], {"SHIPWAY_BUCKET": "b"}, "SHIPWAY_DATABASE_URL is not"),
        (
            ["sql", "SELECT 1"],
            {"SHIPWAY_BUCKET": "b", "SHIPWAY_DATABASE_URL": "postgresql://u:hunter2%@h"},
            "not valid",
        ),
        (["ship", "towns"], {}, 'no dataset "towns"'),
        (["add", "absent.csv", "--id", "a", "--version", "1"], {}, "neither a file nor"),
        (["add", "http://127.0.0.1:1/a.csv?api_key=hunter2", "--id", "a", "--version", "1"], {}, "cannot hold"),
        (["add", "absent.csv", "--id", "../a", "--version", "1"], {}, "--id"),
    ],
)
def test_a_mistake_gets_one_message(local_space, arguments, env, message):
    empty_workspace(local_space.root)
    found = local_space.fails(*arguments, **env)
    assert message in found
    assert "hunter2" not in found


def test_the_committed_schemas_are_current(tmp_path):
    for made in (empty_workspace(tmp_path) / "dataset-review/schemas").iterdir():
        committed = REPOSITORY / "dataset-review/schemas" / made.name
        assert json.loads(made.read_text()) == json.loads(committed.read_text()), "run `shipway init .`"
