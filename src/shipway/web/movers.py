"""A comparison's largest movers, named for people."""

from typing import Any

from psycopg2.sql import Identifier

from shipway.checks.diff import Diff
from shipway.checks.rows import Rows
from shipway.warehouse.database import compose, listed


def by_column(diff: Diff, rows: Rows, *, named: bool) -> dict[str, list[dict[str, Any]]]:
    """Each is labelled by its key. `named` puts the first other text before it, at the cost of a scan."""
    table, keys = rows.table, [list(mover.key.values()) for mover in diff.movers]
    texts = [name for name, column in table.columns.items() if column.type == "text" and name not in table.key]
    names = {}
    if named and texts and keys:
        found = rows.run(
            "SELECT ARRAY[{key}], left({name}, 60) FROM {rows} AS r WHERE ARRAY[{key}] IN ({keys})",
            key=listed(compose("{c}::text", c=Identifier(name)) for name in table.identity),
            name=Identifier(texts[0]),
            keys=listed(compose("{key}::text[]", key=key) for key in keys),
        )
        names = {tuple(key): name for key, name in found}
    grouped: dict[str, list[dict[str, Any]]] = {}
    for mover, key in zip(diff.movers, keys, strict=True):
        label = " · ".join(filter(None, [names.get(tuple(key)), *key]))
        grouped.setdefault(mover.column, []).append(mover.model_dump() | {"label": label})
    return grouped
