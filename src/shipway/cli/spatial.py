"""The spatial commands."""

import click

commands: list[click.Command] = []
