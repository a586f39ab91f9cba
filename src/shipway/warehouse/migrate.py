"""Brings Shipway's own tables up to date, with Alembic."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shipway.errors import ShipwayError
from shipway.warehouse.database import Database, connect, open_database

MIGRATIONS = Path(__file__).with_name("migrations")


@contextmanager
def warehouse() -> Iterator[Database]:
    """A connection to a database whose Shipway schema is current."""
    with connect() as database:
        known = sorted(file.name.split("_")[0] for file in (MIGRATIONS / "versions").glob("*.py"))
        current = is_installed(database) and database.value("SELECT version_num FROM shipway.schema_version")
        if current and current not in known:
            raise ShipwayError(f"A newer Shipway has upgraded this database to schema {current}. Upgrade Shipway.")
        if current != known[-1]:
            _upgrade()
        yield database


def is_installed(database: Database) -> bool:
    return database.exists("shipway.schema_version")


def _upgrade() -> None:
    from alembic import command
    from alembic.config import Config
    from sqlalchemy import NullPool, create_engine

    database = open_database()
    database.connection.autocommit = False
    engine = create_engine("postgresql+psycopg2://", creator=lambda: database.connection, poolclass=NullPool)
    with engine.begin() as connection:
        database.lock("migrations")
        if not database.value("SELECT to_regnamespace('shipway')"):
            database.run("CREATE SCHEMA shipway")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def run_script(migration: str) -> None:
    """Called by a migration with its `__file__`: runs the .sql file of the same name."""
    from alembic import op

    op.get_bind().connection.cursor().execute(Path(migration).with_suffix(".sql").read_text())
