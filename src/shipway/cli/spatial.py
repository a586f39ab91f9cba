"""The spatial commands."""

import click

from shipway.cli import context


@click.command()
@context.json_option
def mappings(as_json: bool) -> None:
    """List the mappings onto road segments, and the materialized views."""
    from shipway.checks.report import markdown_table
    from shipway.spatial import views
    from shipway.spatial.hooks import coverage
    from shipway.spatial.statements import query
    from shipway.warehouse.migrate import warehouse

    context.connect(context.workspace())
    with warehouse() as database:
        results = database.run(query("results"))
        waiting = {item.view.name: views.awaited(database, item.view) for item in views.in_order(database)}
    if as_json:
        listed = [{"name": name, "waiting_for": names} for name, names in waiting.items()]
        context.print_json({"mappings": [result._asdict() for result in results], "views": listed})
        return
    rows = [
        (
            result.table_name,
            f"{result.dataset} {result.version}",
            f"{result.roads} {result.road_version}",
            coverage(result),
            "yes" if result.served else "no",
        )
        for result in results
    ]
    click.echo(markdown_table(["Mapping", "Layer", "Roads", "Coverage", "Served"], rows))
    for name, names in waiting.items():
        click.echo(f"{name}: {'waiting for ' + ', '.join(names) if names else 'built'}")


commands: list[click.Command] = [mappings]
