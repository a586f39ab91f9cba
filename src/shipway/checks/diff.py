"""What changed between two releases, by natural key."""

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.model import Model
from shipway.catalog.spatial import SEGMENTS
from shipway.checks.rows import Rows, query
from shipway.warehouse.database import columns, compose, listed

EXAMPLES = 5
MEASURES = ("integer", "numeric", "double")

Key = dict[str, str | None]


class Mover(Model):
    column: str
    key: Key
    before: str
    after: str
    change: str


class Diff(Model):
    table: str
    added: int
    removed: int
    changed: int
    unchanged: int
    columns: dict[str, int]
    """For each column outside the key, the rows in which it changed."""
    movers: list[Mover]
    """For each numeric column, its largest changes."""
    added_examples: list[Key]
    removed_examples: list[Key]


def diff(before: Rows, after: Rows) -> Diff:
    table = after.table
    stored = after.database.column_types(after.held_in)
    key = list(table.identity)
    values = [name for name in table.columns if name not in key and name in stored]
    if table.table == SEGMENTS:
        values.remove("id")  # like the row id, it differs in every release
    differs = {name: compose("earlier.{c} IS DISTINCT FROM later.{c}", c=Identifier(name)) for name in values}
    pairs = compose("{a} AS earlier FULL JOIN {b} AS later ON {same}", a=before.sql, b=after.sql, same=_same_key(after))
    both = SQL("earlier.row_id IS NOT NULL AND later.row_id IS NOT NULL")
    totals = after.database.row(
        query("diff"),
        pairs=pairs,
        any_differs=SQL(" OR ").join([SQL("false"), *differs.values()]),
        column_counts=listed(
            compose("count(*) FILTER (WHERE {both} AND {d})", both=both, d=d) for d in differs.values()
        ),
    )
    counts = dict(zip(values, totals.column_counts, strict=True))

    def examples(side: str, other: str, count: int) -> list[Key]:
        only = (
            "SELECT ARRAY[{key}] FROM {pairs} WHERE {other}.row_id IS NULL "
            "ORDER BY {side}.source_row, {side}.row_id LIMIT {most}"
        )
        parts = {
            "key": _texts(key, side),
            "pairs": pairs,
            "side": Identifier(side),
            "other": Identifier(other),
        }
        found = after.database.run(only, most=EXAMPLES, **parts) if count else []
        return [dict(zip(key, row[0], strict=True)) for row in found]

    movers = [
        Mover(
            column=name,
            key=dict(zip(key, row.row_key, strict=True)),
            before=row.was,
            after=row.now,
            change=row.moved,
        )
        for name in values
        if counts[name] and table.columns[name].type in MEASURES
        for row in after.database.run(
            query("movers"),
            pairs=pairs,
            row_key=_texts(key, "later"),
            measure=Identifier(name),
            most=EXAMPLES,
        )
    ]
    return Diff(
        table=table.table,
        added=totals.added,
        removed=totals.removed,
        changed=totals.changed,
        unchanged=totals.matched - totals.changed,
        columns=counts,
        movers=movers,
        added_examples=examples("later", "earlier", totals.added),
        removed_examples=examples("earlier", "later", totals.removed),
    )


def _same_key(rows: Rows) -> Composable:
    """Arrays compare NULL as equal to NULL, and can still be hash-joined."""
    return SQL(" AND ").join(
        compose("ARRAY[{a}] = ARRAY[{b}]", a=columns([name], of="earlier"), b=columns([name], of="later"))
        for name in rows.table.identity
    )


def _texts(names: list[str], side: str) -> Composable:
    return listed(compose("{c}::text", c=Identifier(side, name)) for name in names)
