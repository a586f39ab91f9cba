"""resolve, search, gold and cube."""

import sys
from dataclasses import asdict
from datetime import date, datetime
from pathlib import Path
from typing import Any

import click

from shipway.cli import context
from shipway.cli.read import read_settings, reading_options
from shipway.progress import say

A_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
A_DAY = click.DateTime(["%Y-%m-%d"])
SHOWN = 20


@click.command()
@click.argument("file", type=A_FILE)
@click.option("--name", metavar="COL", help="The column with the territory's name.")
@click.option("--province", "--within", "within", metavar="COL", help="The column that tells equal names apart.")
@click.option("--code", metavar="COL", help="The column with its code, which comes before the name.")
@click.option("--at", type=A_DAY, metavar="DATE", help="The day that the file is for. Default: today.")
@click.option("--type", "type_code", metavar="TYPE", help="`country`, or a type of the registry. Default: its lowest.")
@click.option("--country", metavar="ISO3", help="Needed where the registry has several.")
@click.option("--aliases", type=A_FILE, help="An alias file.")
@reading_options
def resolve(
    file: Path, at: datetime | None, type_code: str | None, country: str | None, aliases: Path | None, **options: Any
) -> None:
    """Print a file as CSV with territory_code and territory_name added, empty where unresolved."""
    headers = [options.pop(part) for part in ("code", "name", "within")]
    if not any(headers[:2]):
        raise click.UsageError("Give --name, --code or both.")
    from shipway.catalog.documents import parse
    from shipway.catalog.territorial import COUNTRY, Aliases
    from shipway.checks.results import counted
    from shipway.territories import registry
    from shipway.territories.countries import Countries
    from shipway.territories.files import resolve_file
    from shipway.territories.gazetteer import Gazetteer
    from shipway.territories.resolving import explain
    from shipway.warehouse.migrate import warehouse

    reviewed = parse(aliases.read_text("utf-8-sig", "replace"), str(aliases), Aliases).value if aliases else Aliases()
    known: Gazetteer | Countries
    if type_code == COUNTRY:
        known = Countries(reviewed)
    else:
        context.connect(context.workspace())
        with warehouse() as database:
            snapshot = registry.read(database)
        known = Gazetteer(snapshot, snapshot.kind(type_code, country), reviewed)
    day = at.date() if at else date.today()
    found = resolve_file(file, read_settings(options), headers, day, known, sys.stdout.buffer)
    unresolved = [place for place, match in found.matches.items() if match.code is None]
    ended = [place for place, match in found.matches.items() if match.status == "suppressed"]
    for place in [*unresolved[:SHOWN], *ended[:SHOWN]]:
        say(f"{explain(place, found.matches[place])} ({counted(found.rows[place])})")
    left, former = (sum(found.rows[place] for place in places) for places in (unresolved, ended))
    total = found.rows.total()
    say(f"Resolved {total - left:,} of {counted(total)}, {former:,} of them to a territory that had ended.")


@click.command()
@click.argument("words", nargs=-1, required=True)
@context.json_option
def search(words: tuple[str, ...], as_json: bool) -> None:
    """Find loaded datasets and their variables. Case and accents do not matter."""
    from shipway import settings
    from shipway.cli.sql import print_table
    from shipway.territories import datastore
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    context.connect(workspace)
    with warehouse() as database:
        if folder := settings.catalog_folder(workspace):
            datastore.note_themes(database, folder)
        found = datastore.search(database, " ".join(words))
    if as_json:
        context.print_json([row._asdict() for row in found])
    elif found:
        print_table(list(found[0]._fields), [(*row[:-1], ", ".join(row.variables)) for row in found])
    else:
        say("No loaded dataset has all of these words.")


@click.command()
@context.dataset_argument
@click.option("--at", type=A_DAY, metavar="DATE", required=True, help="The day whose territories the table has.")
@click.option("--level", metavar="TYPE", help="A higher type of territory. Default: the dataset's own.")
@click.option("--version", help="The release. Default: the served one, or else the newest loaded.")
@click.option("--csv", "as_csv", is_flag=True, help="Also print the table as CSV.")
@context.json_option
def gold(dataset: str, at: datetime, level: str | None, version: str | None, as_csv: bool, as_json: bool) -> None:
    """Build a dataset's wide table on the territories of any date."""
    if as_csv and as_json:
        raise click.UsageError("Give --csv or --json, not both.")
    from shipway.territories import gold as building
    from shipway.warehouse.migrate import warehouse

    workspace = context.workspace()
    context.catalog(workspace).index.dataset(dataset)
    context.connect(workspace)
    with warehouse() as database:
        built = building.build(database, dataset, at.date(), level, version)
        if as_csv:
            building.write_csv(database, built, sys.stdout.buffer)
    if as_json:
        context.print_json(asdict(built))
    else:
        (say if as_csv else click.echo)(str(built))


@click.command()
@click.argument("structure", type=A_FILE)
@click.option("--yearly", is_flag=True, help="Every period is a year, so time is an integer.")
def cube(structure: Path, yearly: bool) -> None:
    """Print the dataset.yaml keys of an SDMX dataflow's fact table, from its data structure in SDMX-ML."""
    import yaml

    from shipway.fetching.sdmx_structure import parse_data_structure
    from shipway.territories.cubes import declaration

    drafted = declaration(parse_data_structure(structure.read_bytes(), structure.name), yearly=yearly)
    click.echo(yaml.safe_dump(drafted, sort_keys=False, default_flow_style=None, width=120), nl=False)


commands: list[click.Command] = [resolve, search, gold, cube]
