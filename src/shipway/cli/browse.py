"""browse, trace and export."""

import click

commands: list[click.Command] = []
