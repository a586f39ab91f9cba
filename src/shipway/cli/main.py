"""The `shipway` command."""

import atexit
import gc
import os
import sys

import click

from shipway.cli import authoring, browse, check, review, services, shipping, spatial, territories
from shipway.cli.fetch import fetch
from shipway.cli.read import read
from shipway.cli.sql import sql
from shipway.errors import ShipwayError


class InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=InOrder,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    commands=[
        authoring.init,
        read,
        authoring.add,
        fetch,
        shipping.ship,
        shipping.upload,
        shipping.run,
        shipping.trigger,
        review.validate,
        review.diff,
        *check.commands,
        review.approve,
        review.rollback,
        sql,
        *territories.commands,
        *spatial.commands,
        *browse.commands,
        services.up,
        services.down,
        services.status,
        services.env,
    ],
)
@click.version_option(package_name="shipway")
def shipway() -> None:
    """Ship vetted open datasets from a publisher's file to a checked, versioned PostgreSQL table."""


def main() -> None:
    # Importing Mage and pandas makes a million objects that are never garbage. Walking them costs half a second.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)
    try:
        shipway()
    except Exception as error:
        if os.environ.get("SHIPWAY_TRACEBACK") or (message := _explain(error)) is None:
            raise
        click.echo(message, err=True)
        sys.exit(1)


def _explain(error: Exception) -> str | None:
    """None for a fault in Shipway itself, which keeps its traceback."""
    if isinstance(error, ShipwayError | OSError):
        return str(error)
    import psycopg2
    from pydantic import ValidationError

    from shipway.warehouse.database import explain

    if isinstance(error, ValidationError):  # its own text would repeat the value, which may hold a password
        faults = (f"{' '.join(map(str, e['loc']))}: {e['msg'].removeprefix('Value error, ')}." for e in error.errors())
        return "\n".join(faults)
    return f"PostgreSQL: {explain(error)}" if isinstance(error, psycopg2.Error) else None
