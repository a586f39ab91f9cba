"""What most commands start from."""

import json
from typing import TYPE_CHECKING, Any

import click

from shipway import settings
from shipway.workspace import Workspace

if TYPE_CHECKING:
    from shipway.catalog.catalog import Catalog

dataset_argument = click.argument("dataset", metavar="ID")
version_option = click.option("--version", help="The release. Defaults to the catalog's latest.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def workspace() -> Workspace:
    found = Workspace.find()
    settings.load_dotenv(found)
    return found


def connect(space: Workspace) -> settings.Targets:
    from shipway.services import local

    return local.connect(space)


def catalog(space: Workspace) -> "Catalog":
    from shipway.catalog.catalog import Catalog

    if settings.catalog_is_in_s3():
        connect(space)
    return Catalog(settings.catalog_location(space))


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2, default=str, ensure_ascii=False))
