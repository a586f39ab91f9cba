"""browse, trace, export and sync."""

from dataclasses import asdict
from pathlib import Path

import click

from shipway.cli import context
from shipway.errors import ShipwayError
from shipway.progress import say


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="0 takes a free one.")
def browse(port: int) -> None:
    """Serve a read-only site with the catalogue, reports, lineage and maps, on 127.0.0.1."""
    from shipway.web.server import serve

    workspace = context.workspace()
    context.connect(workspace)
    serve(workspace, port, announce=click.echo)


@click.command()
@click.argument("table")
@click.argument("row_id")
@context.json_option
def trace(table: str, row_id: str, as_json: bool) -> None:
    """Name the file, checksum and source row that one row came from."""
    from shipway.lineage import tracing
    from shipway.warehouse.migrate import warehouse

    context.connect(context.workspace())
    with warehouse() as database:
        origin = tracing.trace(database, table, row_id)
    if as_json:
        context.print_json(asdict(origin))
        return
    click.echo(f"Release  {origin.dataset} {origin.version}{'' if origin.approved else ' (not approved)'}")
    click.echo(f"File     {origin.file}\nSHA-256  {origin.sha256}\nPlace    {origin.place}")
    click.echo(f"Loaded   {origin.loaded_at:%Y-%m-%d %H:%M} UTC by {origin.pipeline}")


@click.command()
@context.dataset_argument
@click.option("--to", "folder", type=Path, required=True, metavar="DIR", help="A new or empty folder.")
@click.option("--format", "kind", type=click.Choice(["csv", "parquet", "gpkg"]), default="csv", show_default=True)
@click.option("--version", help="The release, approved or not. Defaults to the served one.")
@context.json_option
def export(dataset: str, folder: Path, kind: str, version: str | None, as_json: bool) -> None:
    """Write a release's tables with a Frictionless datapackage.json and attribution."""
    from shipway.checks.results import counted
    from shipway.exporting.export import export as write
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    entry = context.catalog(workspace).index.dataset(dataset)
    context.connect(workspace)
    with warehouse() as database:
        package = write(database, entry, version, kind, folder)
    if not package["shipway"]["approved"]:
        say(f"{dataset} {package['version']} is not approved, and the export says so.")
    if as_json:
        context.print_json(package)
        return
    for resource in package["resources"]:
        click.echo(f"{folder / resource['path']}: {counted(resource['shipway']['rows'])}")


@click.command()
@click.argument("datasets", metavar="[ID]...", nargs=-1)
def sync(datasets: tuple[str, ...]) -> None:
    """Register loaded datasets in OpenMetadata, and pull descriptions and tags back."""
    from shipway.lineage import hooks, syncing
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    if not hooks.is_configured():
        raise ShipwayError(f"Set {hooks.URL} and {hooks.TOKEN}, in the environment or .env.")
    named = {context.catalog(workspace).index.dataset(dataset).id for dataset in datasets}
    context.connect(workspace)
    with warehouse() as database:
        errors = syncing.sync(database, named or None)
    errors |= dict.fromkeys(sorted(named - errors.keys()), "it has no rows in this database. Ship it first.")
    for dataset in (dataset for dataset, error in errors.items() if not error):
        click.echo(f"{dataset}: synced")
    if failures := [f"{dataset}: {error}" for dataset, error in errors.items() if error]:
        raise ShipwayError("\n".join(failures))


commands: list[click.Command] = [browse, trace, export, sync]
