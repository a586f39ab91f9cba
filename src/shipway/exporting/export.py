"""Chooses the release, and writes its folder whole or not at all."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from shipway.catalog.index import Dataset, Release
from shipway.errors import ShipwayError
from shipway.exporting import attribution, descriptor
from shipway.exporting.formats import FORMATS
from shipway.lineage.holdings import held_tables
from shipway.warehouse.database import Database
from shipway.warehouse.registry import release_states


def export(database: Database, dataset: Dataset, version: str | None, kind: str, folder: Path) -> dict[str, Any]:
    """The served release, unless a version is named. Returns the descriptor."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ShipwayError(f"{folder} exists and is not an empty folder. Name a new one.")
    with database.transaction():
        database.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL work_mem = '128MB'")
        states = release_states(database, [dataset])
        release = dataset.release(version) if version else _served(dataset, states)
        release_id = dataset.release_id(release.version)
        if not (tables := held_tables(database, release_id)):
            raise ShipwayError(
                f"{dataset.id} {release.version} has no rows in this database. "
                f"Run `shipway ship {dataset.id} --version {release.version}`."
            )
        state = states[release_id]
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".") as scratch:
            draft, resources = Path(scratch), []
            for rows in tables:
                file = draft / f"{rows.table.table.removeprefix('modelled.')}.{kind}"
                FORMATS[kind].write(rows, file)
                resources.append(descriptor.resource(rows, file))
            facts = {"approved": state.servable, "source_sha256": state.source_sha256, "digest": state.digest}
            package = descriptor.package(dataset, release, resources, facts)
            (draft / "ATTRIBUTION.txt").write_text(
                attribution.notice(dataset, release, approved=state.servable), "utf-8"
            )
            (draft / "datapackage.json").write_text(json.dumps(package, indent=2, ensure_ascii=False) + "\n", "utf-8")
            for file in sorted(draft.iterdir(), key=lambda file: file.name == "datapackage.json"):
                file.rename(folder / file.name)
    return package


def _served(dataset: Dataset, states: dict[str, Any]) -> Release:
    for release in dataset.releases:
        if getattr(states.get(dataset.release_id(release.version)), "served", False):
            return release
    raise ShipwayError(
        f"No approved release of {dataset.id} is served in this database.\n"
        f"Approve one, or export unapproved rows by naming them: --version {dataset.release().version}"
    )
