"""The digest of a release's rows."""

from shipway.catalog.declaration import Table
from shipway.catalog.model import fingerprint
from shipway.warehouse import encoding
from shipway.warehouse.database import Database, relation


def digest(totals: dict[str, tuple[int, object]]) -> str:
    """From each table's row count and sum of row hashes."""
    return fingerprint({name: (count, str(hashes)) for name, (count, hashes) in totals.items() if count})


def stored_digest(database: Database, tables: list[Table], release_id: str) -> str:
    scan = "SELECT count(*), sum({row_hash}) FROM {store} WHERE release_id = {id}"
    return digest(
        {
            table.table: database.row(
                scan, row_hash=encoding.row_hash(table), store=relation(table.store), id=release_id
            )
            for table in tables
        }
    )
