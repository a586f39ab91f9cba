"""upload, run, ship and trigger."""

import os
import shlex
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from shipway.cli import context
from shipway.errors import ShipwayError
from shipway.progress import say

if TYPE_CHECKING:
    from shipway.shipping import Landed

MAGE_SETTINGS = ("SHIPWAY_MAGE_URL", "SHIPWAY_MAGE_EMAIL", "SHIPWAY_MAGE_PASSWORD")


@click.command()
@context.dataset_argument
@context.version_option
@click.option("--print", "only_print", is_flag=True, help="Send nothing: print the `aws s3 cp` commands.")
def upload(dataset: str, version: str | None, only_print: bool) -> None:
    """Put a release's original in files/ and its tidy copy in raw_data/."""
    from shipway.ingestion import upload_release
    from shipway.storage.bucket import Bucket
    from shipway.storage.upload import upload_commands

    workspace = context.workspace()
    catalog = context.catalog(workspace)
    shipment = catalog.shipment(catalog.index.dataset(dataset), version)
    bucket = Bucket(context.connect(workspace).bucket)
    if only_print:
        click.echo("\n".join(upload_commands(workspace, bucket, shipment)))
    else:
        click.echo("\n".join(upload_release(workspace, shipment, force=True)))


@click.command()
@click.argument("name", metavar="ID_OR_PIPELINE")
@context.version_option
@context.json_option
def run(name: str, version: str | None, as_json: bool) -> None:
    """Run the Mage pipeline on what has been uploaded, with its tests and audit."""
    from shipway import shipping
    from shipway.catalog.plan import pipeline_and_variables

    workspace = context.workspace()
    pipeline, variables = pipeline_and_variables(context.catalog(workspace), name, version)
    context.connect(workspace)
    landed = shipping.run(workspace, pipeline, variables)
    if as_json:
        context.print_json([asdict(release) for release in landed])
    else:
        for release in landed:
            print_landed(release)


@click.command()
@click.argument("datasets", metavar="[ID]...", nargs=-1)
@context.version_option
@click.option("--all", "everything", is_flag=True, help="Every release: of each ID, or else of every dataset.")
@context.json_option
def ship(datasets: tuple[str, ...], version: str | None, everything: bool, as_json: bool) -> None:
    """Upload a release, run its pipeline and write its validation report."""
    if (version and everything) or not (everything or len(datasets) == 1):
        raise click.UsageError("Give one ID, or --all with any number of IDs. --version goes with one ID.")
    from shipway import shipping

    workspace = context.workspace()
    catalog = context.catalog(workspace)
    if everything:
        shipments = shipping.in_dependency_order(catalog, datasets)
        if not datasets:
            for name in dict.fromkeys(shipment.dataset.id for shipment in shipments if shipment.rolling):
                say(f"Skipping {name}, which is rolling: ship it by name, and its schedule keeps it current")
            shipments = [shipment for shipment in shipments if not shipment.rolling]
    else:
        shipments = [catalog.shipment(catalog.index.dataset(datasets[0]), version)]
    context.connect(workspace)
    landed, refused = [], []
    for shipment in shipments:
        try:
            landed.append(shipping.ship(workspace, catalog, shipment))
        except ShipwayError as error:
            if not everything:
                raise
            say(str(error))
            refused.append(str(shipment))
        else:
            if not as_json:
                print_landed(landed[-1])
    if as_json:
        context.print_json([asdict(release) for release in landed])
    if refused:
        raise ShipwayError(f"Shipped {len(landed)} of {len(shipments)} releases. Not shipped: {', '.join(refused)}.")


@click.command()
@click.argument("name", metavar="ID_OR_PIPELINE")
@context.version_option
@click.option("--print", "only_print", is_flag=True, help="Start nothing: print the curl command, token included.")
@click.option("--timeout", default=3600.0, show_default=True, help="Seconds to wait for the run.")
def trigger(name: str, version: str | None, only_print: bool, timeout: float) -> None:
    """POST to the pipeline's API trigger, and wait for the run."""
    import json

    from shipway.catalog.plan import pipeline_and_variables
    from shipway.mage.api import MageServer
    from shipway.services import local, ui

    workspace = context.workspace()
    pipeline, variables = pipeline_and_variables(context.catalog(workspace), name, version)
    login = {setting: os.environ.get(setting, "") for setting in MAGE_SETTINGS}
    token = os.environ.get("SHIPWAY_TRIGGER_TOKEN")
    if not login["SHIPWAY_MAGE_URL"] or local.is_own_ui(workspace, login["SHIPWAY_MAGE_PASSWORD"]):
        context.connect(workspace)
        login = local.start_ui(workspace)
    elif not (all(login.values()) and token):
        raise ShipwayError(
            "With SHIPWAY_MAGE_URL, set SHIPWAY_MAGE_EMAIL, SHIPWAY_MAGE_PASSWORD and SHIPWAY_TRIGGER_TOKEN too."
        )
    server = MageServer(*(login[setting] for setting in MAGE_SETTINGS))
    trigger_id = server.trigger_id(pipeline)
    token = token or ui.trigger_token(workspace, trigger_id)
    if only_print:
        body = json.dumps({"pipeline_run": {"variables": variables}})
        click.echo(
            shlex.join(
                [
                    "curl",
                    "-X",
                    "POST",
                    server.trigger_url(trigger_id),
                    "-H",
                    f"Authorization: Bearer {token}",
                    "-d",
                    body,
                ]
            )
        )
        return
    run_id = server.start(trigger_id, token, variables)
    say(f"Waiting for run {run_id} of {pipeline}")
    server.wait(run_id, timeout)
    click.echo(f"Run {run_id} of {pipeline} completed")


def print_landed(landed: "Landed") -> None:
    for warning in landed.warnings:
        say(f"Warning: {warning}")
    tables = ", ".join(f"{count:,} rows in {table}" for table, count in landed.rows.items())
    click.echo(f"{landed.dataset} {landed.version}: {tables}; {landed.standing}")
    if landed.report:
        click.echo(f"  {os.path.relpath(landed.report)}")
