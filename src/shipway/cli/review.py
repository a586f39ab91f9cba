"""validate, diff, approve and rollback."""

import os

import click

from shipway import settings
from shipway.cli import context
from shipway.progress import say


@click.command()
@context.dataset_argument
@context.version_option
@click.option("--write-snapshot", is_flag=True, help="First record the release's counts in expectations.yaml.")
@context.json_option
def validate(dataset: str, version: str | None, write_snapshot: bool, as_json: bool) -> None:
    """Check the rows that landed, and write validation_report.md."""
    from shipway.authoring import evidence
    from shipway.checks import validation
    from shipway.checks.results import counted, failures
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    catalog = context.catalog(workspace)
    shipment = catalog.shipment(catalog.index.dataset(dataset), version)
    context.connect(workspace)
    with warehouse() as database:
        if write_snapshot:
            evidence.write_snapshot(settings.editable_catalog(workspace), database, shipment)
            shipment = context.catalog(workspace).shipment(shipment.dataset, shipment.version)
        found = validation.validate(database, shipment)
        root = settings.catalog_folder(workspace)
        report = root and evidence.write_report(root, database, found)
    for result in found.results:
        if result.status != "passed":
            say(f"{result.status.capitalize()}: {result.explain(shipment.recipe.file_name)}")
    if as_json:
        checks = [result.model_dump() for result in found.results]
        context.print_json({**found.evidence.model_dump(), "checks": checks, "report": report})
    else:
        verdict = "passed" if found.evidence.passed else f"failed {len(failures(found.results))} of"
        click.echo(f"{shipment} {verdict} {counted(len(found.results), 'check')}")
        if report:
            click.echo(f"  {os.path.relpath(report)}")
    if not found.evidence.passed:
        raise SystemExit(1)


@click.command()
@context.dataset_argument
@click.argument("earlier", metavar="A")
@click.argument("later", metavar="B")
@context.json_option
def diff(dataset: str, earlier: str, later: str, as_json: bool) -> None:
    """Compare two loaded releases by natural key."""
    from shipway.checks.diff import diff as compare
    from shipway.checks.report import describe_diff
    from shipway.checks.rows import read_only
    from shipway.checks.validation import stored_rows
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    catalog = context.catalog(workspace)
    shipment = catalog.shipment(catalog.index.dataset(dataset), later)
    earlier = shipment.dataset.release(earlier).version
    context.connect(workspace)
    with warehouse() as database, read_only(database, dataset):
        own, *children = map(compare, stored_rows(database, shipment, earlier), stored_rows(database, shipment))
    if as_json:
        context.print_json({**own.model_dump(), "child_tables": [child.model_dump() for child in children]})
    else:
        click.echo("\n\n".join(part for table in (own, *children) for part in describe_diff(table)))


@click.command()
@context.dataset_argument
@context.version_option
@click.option("--reviewer", required=True, help="Who reviewed it. Not the release's author.")
def approve(dataset: str, version: str | None, reviewer: str) -> None:
    """Approve a release that meets the definition of done, so that it is served."""
    from shipway.authoring import approval

    click.echo(approval.approve(context.workspace(), dataset, version, reviewer))


@click.command()
@context.dataset_argument
@click.option("--version", help="The release. Defaults to the newest approved one.")
def rollback(dataset: str, version: str | None) -> None:
    """Withdraw an approval, and serve the previous approved release again."""
    from shipway.authoring import approval

    click.echo(approval.rollback(context.workspace(), dataset, version))
