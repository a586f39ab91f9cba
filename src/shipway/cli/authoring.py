"""init and add."""

import csv
import os
from pathlib import Path
from typing import Any

import click

from shipway.cli import context
from shipway.cli.read import read_settings, reading_options
from shipway.errors import ShipwayError
from shipway.progress import say


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def init(folder: Path) -> None:
    """Make an empty workspace."""
    from shipway.authoring.init import init as make

    make(folder)
    click.echo(f"Workspace ready in {folder.resolve()}")
    say("Next, from that folder: shipway add FILE --id ID --version V --key COLUMN")


@click.command()
@click.argument("origin", metavar="FILE_OR_URL")
@click.option("--id", required=True, help="The dataset. A known id gets a new release.")
@click.option("--version", required=True, help="The publisher's label for this release.")
@click.option("--key", metavar="COL,COL", help="The file's headers that identify a row.")
@click.option("--table", help="A new table, another dataset's, or one of your own. Default: modelled.<id>.")
@click.option("--name", help="The dataset's full name, fixed once shipped. Default: the id.")
@click.option("--publisher", help="The publisher's name, or the id of one in the catalog.")
@click.option("--publisher-url", metavar="URL", help="The publisher's site.")
@click.option("--pipeline", help="<prefix>_<source>_<description>. An existing pipeline gains this source.")
@click.option("--lookup", is_flag=True, help="Only let --pipeline read this file: it gets no table.")
@click.option("--schedule", metavar="CRON", help="Make it a rolling dataset: @hourly, @daily or a cron expression.")
@click.option("--file-only", is_flag=True, help="Keep and announce the bytes, and never read them.")
@click.option("--author", help="Who prepared the release. Default: git's user.name.")
@click.option("--replace", is_flag=True, help="Correct an unapproved release. The earlier file is kept.")
@reading_options
def add(key: str | None, table: str | None, **options: Any) -> None:
    """Draft a dataset's catalog entry, review folder and pipeline, or append a release."""
    from pydantic import ValidationError

    from shipway.authoring.add import add as add_release
    from shipway.authoring.request import Request

    workspace = context.workspace()
    read = read_settings({name: options.pop(name) for name in options.keys() - Request.model_fields.keys()})
    options |= {
        "key": [header.strip() for header in next(csv.reader([key]))] if key else [],
        "table": table and (table if "." in table else f"modelled.{table}"),
        "read": read,
    }
    try:
        request = Request.model_validate(options)
        added = add_release(workspace, request)
    except ValidationError as error:
        faults = [
            f"--{' '.join(map(str, e['loc']))}: {e['msg'].removeprefix('Value error, ')}." for e in error.errors()
        ]
        raise ShipwayError("\n".join(faults)) from None
    for file in added.files:
        click.echo(os.path.relpath(file))
    for note in added.notes:
        say(note)
    if request.file_only:
        say(f"Next: shipway fetch {request.id}")
    elif request.lookup:
        say(f"Next: shipway upload {request.id}, then connect its loader to a transformer of {request.pipeline}")
    else:
        say(f"Next: shipway ship {request.id} --version {request.version}")
