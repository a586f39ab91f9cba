"""The table that a build block made: its shape, its key, and its seal once it has passed."""

import psycopg2.errors
from psycopg2.sql import Identifier

from shipway.catalog.declaration import PROVENANCE, Table
from shipway.checks.conditions import Condition
from shipway.checks.inspection import evaluate
from shipway.checks.results import Result
from shipway.checks.rows import Rows
from shipway.errors import ShipwayError
from shipway.warehouse import tables
from shipway.warehouse.database import Database, columns, compose, connect, relation
from shipway.warehouse.encoding import column_types, definitions
from shipway.warehouse.ledger import Load
from shipway.warehouse.staging import Scratch


def conform(database: Database, load: Load, table: Table) -> None:
    """Give the candidate the table's exact columns. Only those that no source declares may be absent."""
    name = Scratch.of(load, table).candidate
    built, wanted = database.column_types(name), column_types(table)
    if not built:
        raise ShipwayError(f"Nothing has been built for {table.table}. Run its build block before export_audit.")
    shipments = load.plan.shipments_into(table)
    declared = {column for s in shipments for column in (s.recipe.columns if s.tables[0] == table else table.columns)}
    faults = [f'"{column}" is not declared' for column in built if column not in wanted]
    for column, kind in wanted.items():
        if column not in built and (column in declared or column in PROVENANCE):
            faults.append(f'"{column}" is missing')
        elif built.get(column, kind) != kind:
            faults.append(f'"{column}" is {built[column]}, not {kind}')
    if database.value("SELECT relpersistence <> 'p' FROM pg_class WHERE oid = shipway.quoted({n})::regclass", n=name):
        faults.append("the table is unlogged, so a crash would empty it")
    if faults:
        raise ShipwayError(
            f"The rows built for {table.table} do not match its declaration: {'; '.join(faults)}.\n"
            "Correct the declaration, the transformer or the build block. Nothing was published."
        )
    for column in wanted.keys() - built.keys():
        database.run("ALTER TABLE {t} ADD {column}", t=relation(name), column=definitions({column: wanted[column]}))
    try:
        database.run(
            "ALTER TABLE {t} DROP CONSTRAINT IF EXISTS of_this_run, ALTER row_id SET NOT NULL, "
            "ALTER release_id SET NOT NULL, ADD CONSTRAINT of_this_run CHECK (release_id IN {ids})",
            t=relation(name),
            ids=tuple(shipment.release_id for shipment in shipments),
        )
    except psycopg2.IntegrityError:
        raise ShipwayError(
            f"Rows built for {table.table} lack a row_id, or carry a release_id that this run does not load.\n"
            "Nothing was published."
        ) from None


def index(load: Load, table: Table) -> bool:
    """Builds the indexes on a connection of its own. False where two rows share an id."""
    name, shipments = Scratch.of(load, table).candidate, load.plan.shipments_into(table)
    with connect() as database:
        database.run("SET maintenance_work_mem = '256MB'")
        try:
            database.run(
                "CREATE UNIQUE INDEX IF NOT EXISTS {index} ON {t} ({key})",
                index=_key_index(name),
                t=relation(name),
                key=columns(tables.PRIMARY_KEY),
            )
        except psycopg2.errors.UniqueViolation:
            return False
        if len(shipments) == 1 and not tables.has_partition(database, table, shipments[0].release_id):
            for create in tables.index_statements(table, name):
                database.run("{create}", create=create)
    return True


def repeated_keys(rows: Rows) -> Result:
    repeated = compose("row_id IN (SELECT row_id FROM {rows} AS r GROUP BY row_id HAVING count(*) > 1)", rows=rows.sql)
    result = evaluate(rows, Condition("accounting", key_check(rows.table), repeated, []))
    together = compose("min(checked.source_row) OVER (PARTITION BY checked.row_id), checked.row_id, checked.source_row")
    return result.model_copy(update={"samples": rows.samples(repeated, [], together)})


def key_check(table: Table) -> str:
    return f"no two rows have the same key ({', '.join(table.identity)})"


def seal(database: Database, load: Load, table: Table) -> None:
    name = Scratch.of(load, table).candidate
    database.run(
        "ALTER TABLE {t} ADD PRIMARY KEY USING INDEX {index};"
        "CREATE TRIGGER audited BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON {t} "
        "EXECUTE FUNCTION shipway.refuse_change();"
        "UPDATE shipway.load_table SET audited = shipway.quoted({name})::regclass "
        "WHERE load_id = {load_id} AND table_name = {table_name}",
        t=relation(name),
        index=_key_index(name),
        name=name,
        load_id=load.load_id,
        table_name=table.table,
    )


def _key_index(candidate: str) -> Identifier:
    return Identifier(tables.index_name(candidate, list(tables.PRIMARY_KEY)))
