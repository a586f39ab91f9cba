"""sql."""

import csv
import sys
from typing import Any

import click

from shipway.cli import context


@click.command()
@click.argument("query")
@context.json_option
def sql(query: str, as_json: bool) -> None:
    """Run SQL. Prints a table on a terminal, and CSV with a header when piped. `-` reads standard input."""
    from psycopg2.extensions import new_type, register_type, string_types

    from shipway.warehouse.migrate import warehouse

    context.connect(context.workspace())
    with warehouse() as database, database.connection.cursor() as cursor:
        if not as_json:
            # Values are printed as PostgreSQL spells them.
            register_type(new_type(tuple(string_types), "AS_SENT", lambda value, _: value), cursor)
        cursor.execute(sys.stdin.read() if query == "-" else query)
        if cursor.description is None:
            click.echo(cursor.statusmessage)
            return
        header = [column.name for column in cursor.description]
        if as_json:
            context.print_json([dict(zip(header, row, strict=True)) for row in cursor])
        elif sys.stdout.isatty():
            print_table(header, cursor.fetchall())
        else:
            writer = csv.writer(sys.stdout, lineterminator="\n")
            writer.writerow(header)
            writer.writerows(cursor)


def print_table(header: list[str], rows: list[Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    def cell(value: Any) -> Text:
        if value is None:
            return Text("NULL", style="dim")
        return Text("".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in str(value)))

    table = Table(*(Column(cell(name), overflow="fold") for name in header), box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*map(cell, row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)
