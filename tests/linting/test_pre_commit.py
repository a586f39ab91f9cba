import os
import re
import shutil
import subprocess

import pytest

from harness import BIN, REPOSITORY

FAULTS = {
    "sql-comments": ("cc-mage/custom/count.sql", "-- one; two\nSELECT 1;\n"),
    "sqlfluff": ("cc-mage/custom/count.sql", "select 1;\n"),
    "ruff": ("cc-mage/custom/count.py", "import os\n"),
    "ruff-format": ("cc-mage/custom/count.py", "COUNT = 'one'\n"),
    "shipway-check": ("dataset-review/collections/themes.yaml", "colections: []\n"),
}


@pytest.fixture
def hooked(offline, tmp_path):
    """A repository with the hooks installed, whose .venv is not on PATH."""
    for name in (".pre-commit-config.yaml", ".sqlfluff", "pyproject.toml"):
        shutil.copy(REPOSITORY / name, offline.root)
    (offline.root / ".venv").symlink_to(BIN.parent)
    path = os.pathsep.join(folder for folder in offline.env["PATH"].split(os.pathsep) if folder != str(BIN))
    offline.env |= {"PATH": path, "PRE_COMMIT_HOME": str(tmp_path / "pre-commit"), "RUFF_NO_CACHE": "true"}
    offline.commit()
    subprocess.run([BIN / "pre-commit", "install"], cwd=offline.root, env=offline.env, check=True, capture_output=True)
    return offline


def commit(space):
    space.git("add", "-A")
    return subprocess.run(["git", "commit", "-m", "Try"], cwd=space.root, env=space.env, capture_output=True, text=True)


@pytest.mark.parametrize("hook", FAULTS)
def test_each_hook_stops_a_commit(hooked, hook):
    hooked.write(*FAULTS[hook])
    done = commit(hooked)
    assert re.findall(r"hook id: (\S+)", done.stdout + done.stderr) == [hook]
    assert hooked.git("rev-list", "--count", "HEAD") == "1\n"


def test_a_clean_commit_passes_every_hook(hooked):
    hooked.append("export_towns_publish.sql", "-- The end.\n")
    hooked.append("transform_towns.py", "\n\n# The end.\n")
    done = commit(hooked)
    assert (done.stdout + done.stderr).count("Passed") == len(FAULTS), done.stderr
    assert hooked.git("rev-list", "--count", "HEAD") == "2\n"
