"""What the database holds of a release. Tables are as they were loaded, whatever the catalog says by now."""

from dataclasses import dataclass

from shipway.catalog.declaration import Table
from shipway.checks.rows import Rows
from shipway.warehouse.database import Database, statement


def query(name: str) -> str:
    return statement(name, "shipway.lineage")


@dataclass(frozen=True)
class Held(Rows):
    count: int


def held_tables(database: Database, release_id: str) -> list[Held]:
    """Empty for a release that is not loaded."""
    found = [(Table.model_validate(row.declared), row) for row in database.run(query("held"), release_id=release_id)]
    return [Held(database, table, table.store, release_id, row.row_count) for table, row in found]
