"""The territorial sections of a validation report."""

from collections.abc import Iterator

from shipway.catalog.catalog import Shipment
from shipway.checks.report import markdown_table
from shipway.territories.loaded import query
from shipway.warehouse.database import Database

SHOWN = 50
STATUSES = {
    "matched": "Matched",
    "former": "Matched by a name, code or container of another date",
    "alias": "Matched by an alias",
    "suppressed": "Matched to a territory that had ended",
    "ambiguous": "Unresolved: ambiguous",
    "unknown": "Unresolved: unknown",
}


def resolution(database: Database, shipment: Shipment) -> Iterator[str]:
    matches = database.run(query("report_matches"), release_id=shipment.release_id)
    if not matches:
        return
    totals = [(label, sum(m.row_count for m in matches if m.status == status)) for status, label in STATUSES.items()]
    yield "## Territories"
    yield markdown_table(["Resolution", "Rows"], [total for total in totals if total[1]])
    noted = database.row("SELECT * FROM silver.derived_releases WHERE release_id = {id}", id=shipment.release_id)
    yield f"The rows are in {noted.territories:,} territories, {noted.coverage:.2%} of those of their type and date."
    for title, statuses in (("Unresolved", ("unknown", "ambiguous")), ("Ended", ("suppressed",))):
        found = [m for m in matches if m.status in statuses]
        if found:
            rows = [(m.code or m.name, m.within, m.row_count, m.suggestion or m.label or "") for m in found[:SHOWN]]
            header = f"{title} (first {SHOWN} of {len(found):,})" if len(found) > SHOWN else title
            yield markdown_table([header, "Within", "Rows", "Territory" if title == "Ended" else "Suggestion"], rows)
