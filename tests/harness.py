"""Drives the real `shipway` command against real PostgreSQL, S3 and Mage servers."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import boto3
import psycopg2

from shipway.authoring.editing import editing, entry_of
from shipway.authoring.init import init
from shipway.catalog.index import Quality

REPOSITORY = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
GIT_IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "Test author"), ("EMAIL", "author@example.invalid"))
}


def clean_environment():
    """Without the developer's own settings, so that no test can reach a real database or bucket."""
    ours = ("SHIPWAY_", "AWS_", "PG", "MAGE_", "GIT_DIR", "GIT_INDEX", "GITHUB_")
    kept = {name: value for name, value in os.environ.items() if name == "SHIPWAY_HOME" or not name.startswith(ours)}
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    return kept | GIT_IDENTITY | {"PATH": path, "AWS_EC2_METADATA_DISABLED": "true"}


@dataclass
class Space:
    """A workspace, and the settings that its commands run with."""

    root: Path
    env: dict = field(default_factory=clean_environment)

    def start(self, *arguments, **env):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [BIN / "shipway", *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.root, env=self.env | env, stdin=subprocess.DEVNULL, **pipes)

    def __call__(self, *arguments, **env):
        """Run a command that must succeed, and return its stdout."""
        out, err = (process := self.start(*arguments, **env)).communicate(timeout=240)
        assert process.returncode == 0, err
        return out

    def fails(self, *arguments, **env):
        """Run a command that must fail with a message, and return that."""
        out, err = (process := self.start(*arguments, **env)).communicate(timeout=240)
        assert process.returncode in (1, 2), out + err
        assert "Traceback" not in err, err
        return err or out

    def json(self, *arguments, **env):
        return json.loads(self(*arguments, "--json", **env))

    def settings(self):
        return dict(shlex.split(line)[0].split("=", 1) for line in self("env").splitlines())

    def connect(self):
        connection = psycopg2.connect(self.env.get("SHIPWAY_DATABASE_URL") or self.settings()["SHIPWAY_DATABASE_URL"])
        connection.autocommit = True
        return connection

    def sql(self, query, *parameters):
        with closing(self.connect()) as connection, connection.cursor() as cursor:
            cursor.execute(query, parameters or None)
            return cursor.fetchall() if cursor.description else None

    def value(self, query, *parameters):
        [(value,)] = self.sql(query, *parameters)
        return value

    @property
    def s3(self):
        keys = {name.lower(): self.env[name] for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")}
        return boto3.client("s3", endpoint_url=self.env["AWS_ENDPOINT_URL"], region_name="us-east-1", **keys)

    @property
    def bucket(self):
        return self.env["SHIPWAY_BUCKET"]

    def keys(self, prefix=""):
        return [
            found["Key"] for found in self.s3.list_objects_v2(Bucket=self.bucket, Prefix=prefix).get("Contents", [])
        ]

    def git(self, *arguments):
        done = subprocess.run(
            ["git", *map(str, arguments)], cwd=self.root, env=self.env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def commit(self):
        self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-qm", "Save")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def file(self, pattern):
        [path] = self.root.rglob(pattern)
        return path

    def replace(self, pattern, old, new):
        path = self.file(pattern)
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def append(self, pattern, text):
        path = self.file(pattern)
        path.write_text(path.read_text() + text)

    def add(self, dataset, version, text, *options):
        self.write(f"{dataset}.csv", text)
        return self(
            "add",
            f"{dataset}.csv",
            "--id",
            dataset,
            "--version",
            version,
            "--author",
            "Test author",
            *options,
        )

    def ship(self, dataset, version, text, *options):
        self.add(dataset, version, text, *options)
        return self("ship", dataset, "--version", version)

    @property
    def index(self):
        return self.root / "dataset-review/catalog/index.yaml"

    def complete(self, dataset):
        """Fill in what the definition of done leaves to a person, with invented values."""
        with editing(self.index) as index:
            entry = entry_of(index, dataset)
            entry["dataset_name"]["en"] = entry["dataset_name"]["en"] or "Test data"
            for release in entry["releases"]:
                release["license"] = {
                    "id": "CC0-1.0",
                    "name": "CC0",
                    "url": "https://example.org",
                    "commercial_use": True,
                }
                release["data_quality"] = dict.fromkeys(Quality.model_fields, 3)
                release["released_at"] = "2024-01-31"
                release["methodology_url"] = release["internal_review_url"] = "https://example.org/notes"

    def approve(self, dataset, *options):
        self.complete(dataset)
        return self("approve", dataset, "--reviewer", "Test reviewer", *options)

    def staging_tables(self):
        return self.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'raw_data'")


def empty_workspace(root):
    init(root)
    return root


def copy_of_repository(root):
    """The repository's own catalog, pipelines and samples, so that no test writes into the checkout."""
    for name in ("cc-mage", "dataset-review", "samples"):
        shutil.copytree(REPOSITORY / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(REPOSITORY / ".gitignore", root)
    return root


def wait_until(condition, seconds=150):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
