"""fetch."""

from pathlib import Path

import click

from shipway.cli import context
from shipway.cli.shipping import print_landed
from shipway.errors import ShipwayError


@click.command()
@context.dataset_argument
@click.option("--version", help="Fills {version} in the source, and names the release. Default: today's date.")
@click.option(
    "--source",
    "source_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="For a new ID: a YAML file with the keys of `source`.",
)
@click.option("--key", metavar="COL,COL", help="For a new ID: the headers that identify a row.")
@context.json_option
def fetch(dataset: str, version: str | None, source_file: Path | None, key: str | None, as_json: bool) -> None:
    """Look for new data at the source. Drafts the next release, or republishes a rolling dataset."""
    from datetime import date

    from shipway import shipping
    from shipway.authoring.fetching import fetch_first, fetch_release
    from shipway.authoring.request import Request
    from shipway.warehouse import bronze
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    catalog = context.catalog(workspace)
    if (source_file or key) and catalog.index.find(dataset):
        raise ShipwayError(f"{dataset} is in the catalog. Its source and key are in its dataset.yaml.")
    context.connect(workspace)
    landed = []
    with warehouse() as database:
        if source_file:
            headers = [header.strip() for header in key.split(",")] if key else []
            request = Request(origin=source_file.name, id=dataset, version=version or str(date.today()), key=headers)
            fetched = fetch_first(workspace, database, request, source_file)
            outcome, message = fetched.outcome, fetched.message
        elif (latest := catalog.shipment(catalog.index.dataset(dataset))).is_feed:
            feed = catalog.shipment(latest.dataset, version)
            shipping.update_pipeline(workspace, feed)
            variables = {"source_versions": {dataset: feed.version}, "source_fetch": True}
            landed = shipping.run(workspace, feed.pipeline, variables)
            outcome, message = bronze.last_outcome(database, dataset)
        else:
            fetched = fetch_release(workspace, database, latest, version)
            outcome, message = fetched.outcome, fetched.message
    if as_json:
        context.print_json({"outcome": outcome, "message": message, "published": bool(landed)})
        return
    click.echo(message)
    for release in landed:
        print_landed(release)
