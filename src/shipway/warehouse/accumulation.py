"""Keeps a rolling dataset's earlier rows beside those of its newest file."""

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.declaration import Table
from shipway.warehouse import ledger
from shipway.warehouse.database import Database, columns, compose, listed, relation, statement
from shipway.warehouse.registry import release_states
from shipway.warehouse.staging import Scratch


def accumulate(database: Database, load: ledger.Load, shipment: Shipment) -> None:
    """Copy them into the candidate, so that the audit sees the whole release and publishing stays one swap."""
    state = release_states(database, [shipment.dataset])[shipment.release_id]
    entry = ledger.entry(database, load.load_id, shipment.release_id)
    carried, nulls = dict(entry.carried or {}), dict(entry.nulls)
    database.run(statement("forget_carried"), release_id=shipment.release_id)
    with database.transaction():
        for table in shipment.tables:
            names = list(database.column_types(table.store))
            if not (state.load_id and names):
                continue
            candidate = relation(Scratch.of(load, table).candidate)
            watched = [name for name in nulls if name in names and table is shipment.tables[0]]
            kept = database.row(
                statement("carry_rows"),
                candidate=candidate,
                store=relation(table.store),
                names=columns(names),
                release_id=shipment.release_id,
                retained=_retained(shipment, table, candidate),
                load_id=load.load_id,
                stored_load=state.load_id,
                contracts=[entry.contract, *state.served_digests],
                null_counts=listed(compose("count(*) - count({c})", c=Identifier(name)) for name in watched),
            )
            nulls |= {name: nulls[name] + kept.row_count for name in nulls if name not in names}  # a new column
            carried[table.table] = carried.get(table.table, 0) + kept.row_count
            nulls |= {name: nulls[name] + count for name, count in zip(watched, kept.nulls, strict=True)}
        ledger.record(database, load, shipment.release_id, carried=carried, nulls=nulls)


def _retained(shipment: Shipment, table: Table, candidate: Composable) -> Composable:
    """Counted back from the file's newest row, and never from the future: a forecast must not age the rest."""
    retention = shipment.rolling and shipment.rolling.retention
    if not retention or retention.column not in table.columns:
        return SQL("TRUE")
    return compose(
        "coalesce(stored.{c} >= (SELECT least(max({c}), now()) FROM {candidate} HAVING count({c}) > 0) "
        "- {days} * interval '1 day', TRUE)",
        c=Identifier(retention.column),
        candidate=candidate,
        days=retention.days,
    )
