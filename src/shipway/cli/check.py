"""check."""

import gc
from dataclasses import asdict

import click

from shipway import settings
from shipway.cli import context

MOST_LISTED = 5


@click.command()
@click.argument("dataset", metavar="[ID]", required=False)
@context.json_option
def check(dataset: str | None, as_json: bool) -> None:
    """Lint the catalog and the pipelines, and list what each release lacks for approval."""
    from shipway.linting.workspace import check as lint

    gc.disable()  # every parsed file is kept to the end, so collecting would only walk them again and again
    workspace = context.workspace()
    root = settings.catalog_folder(workspace) or workspace.root / "dataset-review"
    found = lint(root, workspace.mage_project, dataset)
    if as_json:
        context.print_json(asdict(found))
    else:
        lines = []
        listed = dataset or len(found.awaiting) <= MOST_LISTED
        for release in found.awaiting if listed else ():
            state = "is not ready for approval:" if release.open else "is ready for `shipway approve`."
            lines.append(f"{release.dataset} {release.version} ({release.path}:{release.line}) {state}")
            lines += [f"  - {item}" for item in release.open]
        lines += [""] * bool(lines)
        lines += map(str, found.problems)
        lines.append(f"Problems: {len(found.problems)}. Releases awaiting approval: {len(found.awaiting)}.")
        lines += [] if listed else ["`shipway check ID` lists what a dataset's releases lack."]
        click.echo("\n".join(lines))
    if found.problems:
        raise SystemExit(1)


commands: list[click.Command] = [check]
