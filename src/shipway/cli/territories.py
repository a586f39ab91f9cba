"""The territorial commands."""

import click

commands: list[click.Command] = []
