"""`python -m shipway.mage.server PROJECT PORT READY_FILE`: Mage's server, closed to other sites."""

import os
import sys
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"

# Mage's pages otherwise load analytics and fonts from other hosts.
CONTENT_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: ws://127.0.0.1:* ws://localhost:*"


def main(project: str, port: str, ready_file: str) -> None:
    os.environ["MAGE_REPO_PATH"] = project
    from mage_ai.settings.repo import set_repo_path

    set_repo_path(project)
    from mage_ai.data_preparation.variable_manager import clean_variables
    from mage_ai.server import server
    from mage_ai.server.setup import initialize_globals

    # Imported before Mage forks its workers, so that no run pays for it.
    import shipway.mage.blocks
    import shipway.mage.transform  # noqa: F401

    _refuse_other_sites(port)
    _stay_offline()
    _rescue_stranded_runs()
    _signal_when_ready(server, Path(ready_file))
    initialize_globals()
    clean_variables()
    server.start_server(host=HOST, port=port, project=project)


def _refuse_other_sites(port: str) -> None:
    """Mage lets any origin call its API, and sends block output to any websocket."""
    from tornado.web import RequestHandler

    hosts = {f"{name}:{port}" for name in (HOST, "localhost")}
    execute = RequestHandler._execute

    async def guarded(handler: RequestHandler, transforms: Any, *args: Any, **kwargs: Any) -> None:
        origin = handler.request.headers.get("Origin", f"http://{handler.request.host}")
        if handler.request.host in hosts and origin.removeprefix("http://") in hosts:
            handler.set_header("Content-Security-Policy", CONTENT_POLICY)
            await execute(handler, transforms, *args, **kwargs)
        else:
            handler._transforms = transforms
            handler.set_status(403)
            handler.finish()

    RequestHandler._execute = guarded  # type: ignore[method-assign,assignment]


def _stay_offline() -> None:
    """Every page load would ask the package index for a newer Mage, which Shipway could not use."""
    from mage_ai.api.resources import ProjectResource
    from mage_ai.server.constants import VERSION

    async def this_version() -> str:
        return VERSION

    ProjectResource.get_latest_version = this_version


def _rescue_stranded_runs() -> None:
    """Mage's worker pool exits when its queue looks empty, which it does while a job is on its way in.

    That run would stay queued until the next one came. The scheduler calls clean_up_jobs on every round.
    """
    from mage_ai.orchestration.queue.process_queue import ProcessQueue

    clean_up_jobs = ProcessQueue.clean_up_jobs

    def clean_up_and_rescue(jobs: ProcessQueue) -> None:
        clean_up_jobs(jobs)
        if not jobs.queue.empty() and not jobs.is_worker_pool_alive():
            jobs.start_worker_pool()

    ProcessQueue.clean_up_jobs = clean_up_and_rescue


def _signal_when_ready(server: Any, ready_file: Path) -> None:
    """The port opens well before the owner can sign in. Mage's start ends by entering this loop."""
    get_messages = server.get_messages

    def last_step(*args: Any, **kwargs: Any) -> None:
        ready_file.touch()
        get_messages(*args, **kwargs)

    server.get_messages = last_step


if __name__ == "__main__":
    main(*sys.argv[1:])
