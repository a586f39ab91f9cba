"""up, down, status and env."""

import os
import shlex
from typing import Any

import click

from shipway import settings
from shipway.cli import context
from shipway.workspace import Workspace


@click.command()
@click.option("--no-ui", is_flag=True, help="Leave out the Mage server.")
def up(no_ui: bool) -> None:
    """Start the local PostgreSQL, S3 and Mage servers. With your own database and bucket, only Mage."""
    from shipway.services import local
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    context.connect(workspace)
    with warehouse():
        pass
    if not no_ui:
        local.start_ui(workspace)
    _print_services(_services(workspace))
    if not no_ui:
        click.echo("`shipway env` prints the Mage login and the connection settings.")


@click.command()
@click.option("--destroy", is_flag=True, help="Also delete the local database and bucket.")
def down(destroy: bool) -> None:
    """Stop the local servers. Their data is kept."""
    from shipway.services import local

    workspace = context.workspace()
    stopped = local.stop(workspace)
    click.echo(f"Stopped {', '.join(stopped)}" if stopped else "Nothing was running")
    if destroy:
        local.destroy(workspace)
        click.echo("Deleted the local database and bucket")


@click.command()
@context.json_option
def status(as_json: bool) -> None:
    """Show the servers, and where each release stands. Starts nothing."""
    from shipway.cli.sql import print_table

    workspace = context.workspace()
    services = _services(workspace)
    releases = _releases(workspace, services["database"]["state"] != "stopped")
    state = workspace.state if workspace.has_state else None
    if as_json:
        context.print_json({"services": services, "local_state": state, "releases": releases})
        return
    _print_services(services)
    if state:
        click.echo(f"{'state':<9} {state}")
    if releases:
        click.echo()
        print_table(list(releases[0]), [["" if cell is None else cell for cell in row.values()] for row in releases])


@click.command()
def env() -> None:
    """Print the settings as NAME=value lines, passwords included. Starts the local database if need be."""
    from shipway.services import local, ui
    from shipway.warehouse.database import libpq_variables

    workspace = context.workspace()
    targets = context.connect(workspace)
    variables = {"SHIPWAY_DATABASE_URL": targets.database_url, "SHIPWAY_BUCKET": targets.bucket}
    variables |= local.variables(workspace) if local.is_local(workspace) else {}
    variables |= libpq_variables()
    variables |= ui.variables(workspace) if workspace.has_state and ui.daemon(workspace).process() else {}
    for name, value in variables.items():
        click.echo(f"{name}={shlex.quote(value)}")


def _services(workspace: Workspace) -> dict[str, dict[str, str | None]]:
    from shipway.services import local, postgres, s3, ui

    def own(server: Any, scheme: str) -> dict[str, str | None]:
        if workspace.has_state and server.daemon(workspace).process():
            return {"state": "running", "address": f"{scheme}127.0.0.1:{server.daemon(workspace).port}"}
        return {"state": "stopped", "address": None}

    services = {"database": own(postgres, ""), "bucket": own(s3, "http://"), "mage": own(ui, "http://")}
    if not local.is_local(workspace):
        from shipway.warehouse.database import libpq_variables

        where = libpq_variables()
        services["database"] = {
            "state": "external",
            "address": f"{where.get('PGHOST', '')}/{where.get('PGDATABASE', '')}",
        }
        services["bucket"] = {"state": "external", "address": f"s3://{settings.targets().bucket}"}
    return services


def _print_services(services: dict[str, dict[str, str | None]]) -> None:
    for name, service in services.items():
        click.echo(f"{name:<9} {service['state']:<9} {service['address'] or ''}".rstrip())


def _releases(workspace: Workspace, has_database: bool) -> list[dict[str, Any]]:
    from shipway.services import local
    from shipway.warehouse import registry
    from shipway.warehouse.database import connect
    from shipway.warehouse.migrate import is_installed

    datasets = context.catalog(workspace).index.datasets
    states = {}
    if has_database:
        if local.is_local(workspace):
            os.environ.update(local.variables(workspace))
        with connect() as database:
            states = registry.release_states(database, datasets) if is_installed(database) else {}
    return [
        {
            "dataset": dataset.id,
            "version": release.version,
            "rows": state and state.rows_landed,
            "standing": registry.standing(state) if has_database else "unknown while the database is stopped",
        }
        for dataset in datasets
        for release in dataset.releases
        for state in [states.get(dataset.release_id(release.version))]
    ]
