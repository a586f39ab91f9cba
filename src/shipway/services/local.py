"""Points this process at a team's services, or at the workspace's own, which it starts."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from shipway import settings
from shipway.progress import say
from shipway.services import postgres, s3, ui
from shipway.services.passwords import password
from shipway.workspace import MARKER, Workspace, locked


def is_local(workspace: Workspace) -> bool:
    """True too where the settings are what `shipway env` printed for the local services."""
    configured = settings.configured_targets()
    return configured is None or (
        postgres.exists(workspace) and password(workspace, "postgres") in configured.database_url
    )


def is_own_ui(workspace: Workspace, mage_password: str) -> bool:
    return workspace.has_state and mage_password == password(workspace, "mage")


def connect(workspace: Workspace) -> settings.Targets:
    if is_local(workspace):
        with locked(workspace.state / "services.lock"):
            if stopped := [server for server in (postgres, s3) if not server.daemon(workspace).process()]:
                say("Starting the local database and bucket")
                with ThreadPoolExecutor() as pool:
                    list(pool.map(lambda server: server.start(workspace), stopped))
        for name in ("AWS_SESSION_TOKEN", "AWS_SECURITY_TOKEN", "AWS_PROFILE", "AWS_REGION"):
            os.environ.pop(name, None)
        bypass = ",".join(sorted({*os.environ.get("no_proxy", os.environ.get("NO_PROXY", "")).split(","), "127.0.0.1"}))
        os.environ.update(variables(workspace), no_proxy=bypass.lstrip(","))
    return settings.targets()


def variables(workspace: Workspace) -> dict[str, str]:
    return {"SHIPWAY_DATABASE_URL": postgres.url(workspace), **s3.variables(workspace)}


def start_ui(workspace: Workspace) -> dict[str, str]:
    """Call `connect` first. Returns the server's address and login."""
    with locked(workspace.state / "mage.lock"):
        if not ui.is_current(workspace):
            say("Starting Mage")
            ui.start(workspace)
    return ui.variables(workspace)


def stop(workspace: Workspace) -> list[str]:
    """Return the names of the services that were running."""
    if not workspace.has_state:
        return []
    with locked(workspace.state / "mage.lock"), locked(workspace.state / "services.lock"):
        stopped = {
            "Mage": ui.daemon(workspace).stop(),
            "S3": s3.daemon(workspace).stop(),
            "PostgreSQL": postgres.stop(workspace),
        }
    return [name for name, was_running in stopped.items() if was_running]


def destroy(workspace: Workspace) -> None:
    """Stop the local services and delete everything that they hold."""
    if workspace.has_state:
        stop(workspace)
        shutil.rmtree(workspace.state)
        (workspace.root / MARKER).unlink()
