"""Writes what a validation found into the release's review folder."""

from pathlib import Path

from shipway import layers
from shipway.authoring.editing import dump, load_all
from shipway.catalog.catalog import Catalog, Shipment
from shipway.catalog.done import decision
from shipway.catalog.evidence import evidence_path, read_evidence
from shipway.catalog.locations import Folder
from shipway.checks import snapshot
from shipway.checks.report import report
from shipway.checks.validation import Validation, stored_rows
from shipway.warehouse.database import Database
from shipway.workspace import write_atomically


def write_report(root: Path, database: Database, validation: Validation) -> Path | None:
    """None where the files are left alone, because they are the record of what was approved."""
    shipment, evidence = validation.shipment, validation.evidence
    decided = decision(shipment.dataset, shipment.release)
    if decided and decided.digest and not (evidence.passed and evidence.digest == decided.digest):
        return None
    path = root / shipment.release.path / "validation_report.md"
    # A database that lacks the previous release must not erase the comparison that another one made.
    cannot_compare = validation.changes is None and shipment.dataset.before(shipment.release)
    unchanged = read_evidence(Catalog(Folder(root)), shipment.release) == evidence
    if not (cannot_compare and unchanged and evidence.passed and path.exists()):
        sections = layers.report_sections(database, shipment) if validation.landed else []
        write_atomically(path, report(validation, sections))
    write_atomically(root / evidence_path(shipment.release), evidence.model_dump_json(indent=2) + "\n")
    return path


def write_snapshot(root: Path, database: Database, shipment: Shipment) -> None:
    path = root / shipment.release.path / "expectations.yaml"
    documents = load_all(path.read_text(encoding="utf-8-sig"))
    for rows in stored_rows(database, shipment):
        if not any(document["table"] == rows.table.table for document in documents):
            documents.append({"table": rows.table.table})
        document = next(document for document in documents if document["table"] == rows.table.table)
        document["snapshot"] = snapshot.measure(rows, shipment.expectations_of(rows.table))
    write_atomically(path, dump(*documents))
