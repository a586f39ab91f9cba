"""Keeps the diff that a validation made, so that a page can show it without reading both releases again."""

from shipway.checks.diff import Diff
from shipway.checks.rows import Rows, query


def remember(before: Rows, after: Rows, found: Diff) -> None:
    after.database.run(query("remember_diff"), diff=found.model_dump_json(), **_identity(before, after))


def recall(before: Rows, after: Rows) -> Diff | None:
    """None unless it was made from the very rows that are loaded now."""
    stored = after.database.value(
        "SELECT diff FROM shipway.comparison "
        "WHERE release_id = {release_id} AND table_name = {table_name} AND digests = {digests}",
        **_identity(before, after),
    )
    return Diff.model_validate(stored) if stored else None


def _identity(before: Rows, after: Rows) -> dict[str, object]:
    digests = [after.database.value(query("loaded_digest"), release_id=side.release_id) for side in (before, after)]
    return {"release_id": after.release_id, "table_name": after.table.table, "digests": digests}
