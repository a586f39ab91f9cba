"""What the ledger and OpenMetadata say of a dataset."""

from typing import Any

from shipway.checks import rows
from shipway.checks.results import Result
from shipway.web.reader import query
from shipway.web.visit import Visit

MOST_LOADS = 20


def loads(visit: Visit) -> list[Any]:
    """Newest first."""
    ids = [edition.release_id for edition in visit.editions.values()]
    return visit.database.run(query("loads"), release_ids=ids, most=MOST_LOADS)


def checks(visit: Visit) -> list[Result]:
    """Of the release's last audit, with those that did not pass first."""
    audit = visit.database.row(rows.query("last_audit"), release_id=visit.edition.release_id)
    results = [Result.model_validate(result) for result in (audit.checks if audit else [])]
    return sorted(results, key=lambda result: ("failed", "warning", "passed").index(result.status))


def notes(visit: Visit) -> dict[tuple[str, str], Any]:
    """By table and column."""
    found = visit.database.run("SELECT * FROM shipway.openmetadata_note WHERE table_name = ANY({t})", t=[*visit.tables])
    return {(note.table_name, note.column_name): note for note in found}


def last_sync(visit: Visit) -> Any:
    return visit.database.row("SELECT * FROM shipway.openmetadata_sync WHERE dataset = {id}", id=visit.dataset.id)
