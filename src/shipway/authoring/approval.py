"""`shipway approve` and `shipway rollback`: a person's decisions, written to the catalog and the database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from shipway import layers, settings
from shipway.authoring.editing import catalog_lock, editing, entry_of, quoted
from shipway.catalog.catalog import INDEX, Catalog
from shipway.catalog.contract import contract
from shipway.catalog.done import decision, open_in_catalog, open_in_evidence
from shipway.catalog.evidence import read_evidence
from shipway.catalog.index import Dataset, Release
from shipway.catalog.locations import Folder
from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.services import local, postgres
from shipway.warehouse import registry, serving
from shipway.warehouse.database import Database
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace


def approve(workspace: Workspace, dataset_id: str, version: str | None, reviewer: str) -> str:
    root = settings.editable_catalog(workspace)
    with catalog_lock(workspace):
        catalog = Catalog(Folder(root))
        shipment = catalog.shipment(catalog.index.dataset(dataset_id), version)
        dataset, release = shipment.dataset, shipment.release
        if not shipment.tables:
            raise ShipwayError(f"{dataset.id} has no table, and so no rows to approve.")
        evidence = read_evidence(catalog, release)
        open_items = [*open_in_catalog(dataset, release, reviewer), *open_in_evidence(shipment, evidence)]
        if open_items:
            listing = "".join(f"\n  - {item}" for item in open_items)
            raise ShipwayError(f"{shipment} cannot be approved yet:{listing}\nThe entry is in {catalog.shown(INDEX)}.")
        assert evidence
        if shipment.rolling and evidence.digest != contract(workspace.mage_project, shipment):
            raise ShipwayError(
                f"{shipment} cannot be approved yet: its blocks or its source changed after the evidence was "
                f"written.\nRun `shipway ship {shipment.arguments}` and commit evidence.json."
            )
        earlier = decision(dataset, release)
        if earlier and earlier.digest not in (None, evidence.digest):
            raise ShipwayError(
                f"{shipment} is approved for other rows. Run `shipway rollback {shipment.arguments}` first."
            )

        with _database(workspace, required=False) as database:
            state = registry.release_states(database, [dataset]).get(shipment.release_id) if database else None
            decided_here = state and state.decided_at
            at = earlier.at if earlier and earlier.digest else _after_last_decision(release, decided_here)
            if decided_here and decided_here > at:
                raise ShipwayError(
                    f"This database has a later decision on {shipment} ({decided_here:%Y-%m-%d}) than the catalog.\n"
                    f"Update your checkout, or run `shipway rollback {shipment.arguments}` and approve again."
                )
            served = _decide(database, dataset, release, evidence.digest, at)
            if not (earlier and earlier.digest):
                lookups = {name: quoted(used) for name, (used, _) in shipment.lookups.items()}
                approval = {
                    "reviewer": reviewer.strip(),
                    "digest": quoted(evidence.digest),
                    **({} if shipment.rolling else {"source_sha256": quoted(release.file.sha256)}),
                    **({"lookups": lookups} if lookups else {}),
                    "approved_at": quoted(at.isoformat()),
                }
                _write(root, dataset, release, approved=True, approval=approval)
    _follow(dataset, served)
    return f"Approved {shipment}. {served or 'It is not loaded here: commit index.yaml, and the next run serves it.'}"


def rollback(workspace: Workspace, dataset_id: str, version: str | None) -> str:
    """Without a version, withdraws the newest approval."""
    root = settings.editable_catalog(workspace)
    with catalog_lock(workspace), _database(workspace, required=True) as database:
        dataset = Catalog(Folder(root)).index.dataset(dataset_id)
        states = registry.release_states(database, [dataset]) if database else {}

        def is_approved(release: Release) -> bool:
            state = states.get(dataset.release_id(release.version))
            return release.production_approved or bool(state and state.approved_digest)

        considered = [dataset.release(version)] if version else dataset.releases[::-1]
        if (release := next(filter(is_approved, considered), None)) is None:
            raise ShipwayError(f"{' '.join(filter(None, [dataset.id, version]))} has no approval to withdraw.")
        state = states.get(dataset.release_id(release.version))
        at = _after_last_decision(release, state and state.decided_at)
        served = _decide(database, dataset, release, None, at)
        withdrawal = {"withdrawn_at": quoted(at.isoformat())}
        if release.approval is None and state and state.approved_digest:
            # The approval is gone from this catalog, and other databases must still hear of its end.
            was = {"digest": quoted(state.approved_digest), "approved_at": quoted(state.decided_at.isoformat())}
            _write(root, dataset, release, approved=False, approval={"reviewer": "not recorded", **was, **withdrawal})
        else:
            _write(root, dataset, release, approved=False, approval=withdrawal)
    _follow(dataset, served)
    elsewhere = "Commit index.yaml, and other databases follow at their next run."
    return f"Withdrew the approval of {dataset.id} {release.version}. {served or ''} {elsewhere}".replace("  ", " ")


@contextmanager
def _database(workspace: Workspace, *, required: bool) -> Iterator[Database | None]:
    """A transaction that commits after the catalog is written, or None where the workspace has no database."""
    with ExitStack() as stack:
        database = None
        if not local.is_local(workspace) or postgres.exists(workspace):
            try:
                local.connect(workspace)
                database = stack.enter_context(warehouse())
                stack.enter_context(database.transaction())
            except ShipwayError as error:
                if required:
                    raise
                say(f"{error}\nGoing on without the database.")
        yield database


def _decide(
    database: Database | None, dataset: Dataset, release: Release, digest: str | None, at: datetime
) -> str | None:
    """Returns what is now served, or None where this database does not have the release."""
    release_id = dataset.release_id(release.version)
    if database is None or release_id not in registry.release_states(database, [dataset]):
        return None
    registry.lock(database, dataset)
    registry.apply_decisions(database, dataset)
    registry.describe(database, dataset, release)
    registry.record_decision(database, release_id, digest, at)
    serving.serve(database, [dataset.dataset_id])
    states = registry.release_states(database, [dataset])
    if digest and not states[release_id].servable:
        command = f"shipway run {dataset.id} --version {release.version}"
        return f"This database does not hold the approved rows: `{command}` loads and serves them."
    versions = [
        r.version for r in dataset.releases if getattr(states.get(dataset.release_id(r.version)), "served", False)
    ]
    return f"Version {versions[0]} is served." if versions else "No version is served."


def _follow(dataset: Dataset, served: str | None) -> None:
    """After the commit, so that a broken view or Gold table cannot stand in the way of a decision."""
    if served:
        with warehouse() as database:
            try:
                layers.after_serving(database, [dataset.dataset_id])
            except ShipwayError as error:
                raise ShipwayError(f"The decision stands. {served} But what builds on it is behind:\n{error}") from None


def _after_last_decision(release: Release, *others: datetime | None) -> datetime:
    """Now, unless this machine's clock is behind that of an earlier decision."""
    earlier = [release.approval.approved_at, release.approval.withdrawn_at] if release.approval else []
    return max([datetime.now(UTC), *(at + timedelta(microseconds=1) for at in [*earlier, *others] if at)])


def _write(root: Path, dataset: Dataset, release: Release, *, approved: bool, approval: dict[str, Any]) -> None:
    with editing(root / INDEX) as index:
        entry = entry_of(index, dataset.id, release.version)
        entry["production_approved"] = approved
        if "digest" in approval:
            entry["approval"] = approval
        elif release.approval:
            entry["approval"].update(approval)
