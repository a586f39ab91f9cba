"""Runs a pipeline in this process, through the same Mage executor as a trigger's run."""

import atexit
import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, TextIO

import psycopg2

from shipway.errors import ShipwayError
from shipway.mage.imports import deferring_unused_libraries
from shipway.mage.request import mage_run
from shipway.warehouse import ledger, staging
from shipway.warehouse.database import explain
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace


def run_pipeline(workspace: Workspace, name: str, variables: dict[str, Any]) -> str | None:
    """Return the id of the load that it published, or None where a fetch found nothing to load."""
    if not (workspace.mage_project / "pipelines" / name / "metadata.yaml").is_file():
        raise ShipwayError(f"There is no pipeline {name} in {workspace.mage_project / 'pipelines'}.")
    scratch = _start_mage(workspace)
    from shipway.mage.frames import passed_in_memory

    with _quiet(workspace), passed_in_memory():
        executor, run = _prepare(workspace, name, variables)
        kwargs = run.get_variables()
        try:
            executor.execute(global_vars=kwargs, pipeline_run_id=run.id)
        except BaseException as error:
            message = _explain(workspace, error, run, scratch)
            with suppress(ShipwayError, psycopg2.Error), warehouse() as database:
                ledger.record_failure(database, mage_run(kwargs), message)
                staging.sweep(database)
            if isinstance(error, Exception) and not isinstance(error, ShipwayError):
                raise ShipwayError(message) from None
            raise
        finally:
            ledger.release_lease(name)
            shutil.rmtree(scratch / workspace.mage_project.name / "pipelines", ignore_errors=True)
    with warehouse() as database:
        published = "SELECT load_id FROM shipway.load WHERE mage_run = {run} AND outcome = 'published'"
        if load_id := database.value(published, run=mage_run(kwargs)):
            return load_id
        if variables.get("source_fetch") and not any(
            block.block_uuid == "load_catalog" and block.status == "completed" for block in run.block_runs
        ):
            return None
        ledger.record_failure(database, mage_run(kwargs), "The pipeline ended without publishing.")
        staging.sweep(database)
    raise ShipwayError(f"{name} ended without publishing. Run `shipway check` to see what it lacks.")


@cache
def _start_mage(workspace: Workspace) -> Path:
    """Mage gets a data folder and a metadata database of its own, so that no other run or scheduler shares them."""
    scratch = Path(tempfile.mkdtemp(prefix="run-", dir=workspace.private("tmp")))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    os.environ.update(
        MAGE_DATA_DIR=str(scratch),
        MAGE_REPO_PATH=str(workspace.mage_project),
        MAGE_DATABASE_CONNECTION_URL=f"sqlite:///{scratch / 'mage.db'}",
    )
    with _quiet(workspace), deferring_unused_libraries():
        from mage_ai.data_preparation.executors import executor_factory  # noqa: F401
        from mage_ai.orchestration.db import db_connection, engine
        from mage_ai.orchestration.db.models import base, oauth, schedules, secrets, tags  # noqa: F401
        from mage_ai.settings.repo import set_repo_path
        from sqlalchemy import event

        event.listen(engine, "checkout", lambda connection, *_: connection.execute("PRAGMA synchronous = OFF"))
        set_repo_path(str(workspace.mage_project))
        base.Base.metadata.create_all(engine)
        db_connection.start_session()
    return scratch


def _prepare(workspace: Workspace, name: str, variables: dict[str, Any]) -> tuple[Any, Any]:
    from mage_ai.data_preparation.executors.pipeline_executor import PipelineExecutor
    from mage_ai.data_preparation.models.pipeline import Pipeline
    from mage_ai.orchestration.db.models.schedules import PipelineRun, PipelineSchedule

    project = str(workspace.mage_project)
    try:
        pipeline = Pipeline.get(name, repo_path=project)
    except Exception as error:  # Mage raises plain Exception
        raise ShipwayError(f"Mage cannot open {name}: {error}\nRun `shipway check`.") from None
    schedule = PipelineSchedule.create(
        name=f"cli_{secrets.token_hex(4)}", pipeline_uuid=name, repo_path=project, schedule_type="api"
    )
    run = PipelineRun.create(
        pipeline_schedule_id=schedule.id,
        pipeline_uuid=name,
        execution_date=datetime.now(UTC),
        status=PipelineRun.PipelineRunStatus.RUNNING,
        variables=variables,
    )
    return PipelineExecutor(pipeline, execution_partition=run.execution_partition), run


@cache
def _log(workspace: Workspace) -> TextIO:
    """Mage's logging handlers keep the stream that they first saw, so it stays open."""
    folder = workspace.private("logs")
    for old in sorted(folder.glob("run-*.log"))[:-50]:
        old.unlink(missing_ok=True)
    return (folder / f"run-{datetime.now(UTC):%Y%m%dT%H%M%S}-{os.getpid()}.log").open("a", buffering=1)


@contextmanager
def _quiet(workspace: Workspace) -> Iterator[None]:
    with redirect_stdout(_log(workspace)), redirect_stderr(_log(workspace)):
        yield


def _explain(workspace: Workspace, error: BaseException, run: Any, scratch: Path) -> str:
    if isinstance(error, ShipwayError):
        return str(error)
    if isinstance(error, psycopg2.errors.RaiseException):
        return explain(error)
    if not isinstance(error, Exception):
        return "Interrupted."
    cause = explain(error) if isinstance(error, psycopg2.Error) else f"{type(error).__name__}: {error}"
    log = Path(_log(workspace).name)
    if "Failed to pass tests" in cause:
        # Mage prints a failed assertion and raises without it.
        printed = "".join(file.read_text() for file in scratch.rglob("*.log"))
        cause = (
            "\n".join(dict.fromkeys(re.findall(r'"message": "((?:FAIL: |AssertionError)[^\n]*?)", "', printed)))
            or cause
        )
    block = next((block.block_uuid for block in run.block_runs if block.status == "failed"), "a block")
    return f"{run.pipeline_uuid} failed in {block}: {cause}\nMage's log: {log}"
