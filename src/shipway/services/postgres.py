"""The local PostgreSQL server, with PostGIS."""

import os
import pwd
import shutil
import subprocess
from pathlib import Path
from signal import SIGINT
from typing import Any

from shipway.errors import ShipwayError
from shipway.services.daemon import HOST, Daemon, free_port
from shipway.services.passwords import password
from shipway.services.tools import binary
from shipway.workspace import Workspace, home

SETTINGS = {
    "listen_addresses": HOST,
    "unix_socket_directories": "",
    "shared_buffers": "512MB",
    "max_wal_size": "4GB",
    "timezone": "UTC",
}


def daemon(workspace: Workspace) -> Daemon:
    return Daemon(workspace, "postgres")


def exists(workspace: Workspace) -> bool:
    return workspace.has_state and (workspace.state / "postgres" / "data").exists()


def url(workspace: Workspace, port: int | None = None) -> str:
    return f"postgresql://shipway:{password(workspace, 'postgres')}@{HOST}:{port or daemon(workspace).port}/shipway"


def start(workspace: Workspace) -> None:
    import psycopg2

    server = daemon(workspace)
    folder, port = workspace.state / "postgres", free_port(server.port)
    if not exists(workspace):
        _initialise(workspace, folder)

    def ready() -> bool:
        try:
            psycopg2.connect(url(workspace, port), connect_timeout=2).close()
        except psycopg2.OperationalError:
            return False
        return True

    options = [f"--{name}={value}" for name, value in {**SETTINGS, "port": port}.items()]
    server.start([str(binary("postgres")), "-D", str(folder / "data"), *options], port, ready, folder, **_account())


def stop(workspace: Workspace) -> bool:
    return daemon(workspace).stop(SIGINT, stops_its_children=True)


def _account() -> dict[str, Any]:
    """Popen's options for running PostgreSQL, which refuses root."""
    prefix = binary("postgres").parents[1]
    options: dict[str, Any] = {"env": {"PROJ_DATA": str(prefix / "share/proj"), "PATH": os.defpath}}
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    return options


def _initialise(workspace: Workspace, folder: Path) -> None:
    """Builds the cluster under another name, so that an interrupted start leaves no half of one."""
    account, draft = _account(), folder / "draft"
    folder.mkdir(mode=0o700, exist_ok=True)
    shutil.rmtree(draft, ignore_errors=True)
    password_file = folder / "password"
    password_file.write_text(password(workspace, "postgres"))
    if "user" in account:
        for path in (folder, password_file):
            os.chown(path, account["user"], account["group"])
    single = [binary("postgres"), "--single", "-D", draft, "-c", "exit_on_error=on"]
    initdb = [
        binary("initdb"),
        "-D",
        draft,
        "-U",
        "shipway",
        "-A",
        "scram-sha-256",
        "--pwfile",
        password_file,
    ]
    locale = ["-E", "UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
    steps: list[tuple[list[Any], str]] = [
        ([*initdb, *locale, "--no-sync"], ""),
        ([*single, "-F", "postgres"], "CREATE DATABASE shipway\n"),
        ([*single, "-F", "shipway"], "CREATE EXTENSION postgis\n"),
        ([binary("initdb"), "--sync-only", "-D", draft], ""),
    ]
    try:
        for command, statement in steps:
            subprocess.run(command, input=statement, cwd=folder, capture_output=True, text=True, check=True, **account)
    except (subprocess.CalledProcessError, PermissionError) as error:
        hint = f"\nAs root, the user `nobody` must be able to reach {home()} (SHIPWAY_HOME)." * ("user" in account)
        raise ShipwayError(f"Could not create the local database: {getattr(error, 'stderr', error)}{hint}") from None
    finally:
        password_file.unlink()
    draft.rename(folder / "data")
