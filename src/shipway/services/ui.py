"""The local Mage server."""

import hashlib
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from shipway.services.daemon import HOST, Daemon, answers, free_port
from shipway.services.passwords import password
from shipway.workspace import Workspace

EMAIL = "owner@shipway.invalid"


def daemon(workspace: Workspace) -> Daemon:
    return Daemon(workspace, "mage")


def variables(workspace: Workspace) -> dict[str, str]:
    return {
        "SHIPWAY_MAGE_URL": f"http://{HOST}:{daemon(workspace).port}",
        "SHIPWAY_MAGE_EMAIL": EMAIL,
        "SHIPWAY_MAGE_PASSWORD": password(workspace, "mage"),
    }


def trigger_token(workspace: Workspace, trigger_id: int) -> str:
    """From the server's own database: its API hides tokens, so that saving a trigger puts none in git."""
    file = workspace.private("mage") / workspace.mage_project.name / "mage-ai.db"
    with closing(sqlite3.connect(file, timeout=30)) as database:
        return database.execute("SELECT token FROM pipeline_schedule WHERE id = ?", [trigger_id]).fetchone()[0]


def is_current(workspace: Workspace) -> bool:
    """A server keeps the settings that it started with, and must not load into yesterday's database."""
    server = daemon(workspace)
    return server.process() is not None and server.record["note"] == _settings_mark(workspace)


def start(workspace: Workspace) -> None:
    server = daemon(workspace)
    server.stop()
    port, data = free_port(server.port), workspace.private("mage")
    signal = data / "ready"
    signal.unlink(missing_ok=True)
    environment = os.environ | {
        "MAGE_DATA_DIR": str(data),
        "MAGE_PUBLIC_HOST": f"http://{HOST}:{port}",
        "JUPYTER_RUNTIME_DIR": str(data / "kernels"),
        "IPYTHONDIR": str(data / "ipython"),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)]),
        "REQUIRE_USER_AUTHENTICATION": "1",
        "DEFAULT_OWNER_EMAIL": EMAIL,
        "DEFAULT_OWNER_USERNAME": "owner",
        "DEFAULT_OWNER_PASSWORD": password(workspace, "mage"),
        "JWT_SECRET": password(workspace, "jwt"),
        "HIDE_API_TRIGGER_TOKEN": "1",
        "DISABLE_AUTO_BROWSER_OPEN": "1",
        "DISABLE_AUTORELOAD": "1",
        "SCHEDULER_TRIGGER_INTERVAL": os.environ.get("SCHEDULER_TRIGGER_INTERVAL", "0.5"),
        "PYTHONWARNINGS": "ignore:urllib3 (",  # as shipway/__init__.py does, for the notebook's kernel
        "SERVER_VERBOSITY": "warning",
    }
    command = [
        sys.executable,
        "-P",
        "-m",
        "shipway.mage.server",
        str(workspace.mage_project),
        str(port),
        str(signal),
    ]

    def ready() -> bool:
        return signal.exists() and answers(f"http://{HOST}:{port}/api/status")

    server.start(command, port, ready, data, _settings_mark(workspace), env=environment)


def _settings_mark(workspace: Workspace) -> str:
    read_by_blocks = (
        "SHIPWAY_DATABASE",
        "SHIPWAY_BUCKET",
        "SHIPWAY_ALLOWED",
        "SHIPWAY_CATALOG",
        "SHIPWAY_OPENMETADATA",
        "AWS_",
        "GITHUB_API",
    )
    settings = sorted(item for item in os.environ.items() if item[0].startswith(read_by_blocks))
    return hashlib.sha256(repr([workspace.root, settings]).encode()).hexdigest()
