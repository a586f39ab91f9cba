"""A release's catalog entry and review files: the first, the next, or one with a corrected file."""

import getpass
import re
import subprocess
from datetime import date
from pathlib import Path
from typing import Any

from shipway.authoring.editing import dump, editing, entry_of, load_all, quoted
from shipway.authoring.request import Added, Original, Request
from shipway.authoring.schemas import schema_line
from shipway.authoring.templates import render, write_new
from shipway.catalog.catalog import INDEX, Catalog
from shipway.catalog.done import decision
from shipway.catalog.index import Dataset, License, Quality, Release
from shipway.catalog.locations import Folder
from shipway.catalog.model import snake_case
from shipway.errors import ShipwayError

INHERITED = {
    "pipeline_name",
    "pipeline_version",
    "methodology_url",
    "internal_review_url",
    "license",
    "data_quality",
}


def refuse_redrafting(catalog: Catalog, dataset: Dataset, request: Request) -> None:
    """Options that describe a dataset may be repeated for a later release, but not changed by one."""
    shipment = catalog.shipment(dataset)
    table = next(iter(shipment.tables), None)
    headers = {snake_case(column.source or name): name for name, column in shipment.recipe.columns.items()}
    key = [headers.get(snake_case(header), header) for header in request.key]
    differing = {
        "--key": key and table and sorted(key) != sorted(table.key),
        "--table": request.table and request.table != (table and table.table),
        "--name": request.name not in (None, dataset.name),
        "--publisher": request.publisher not in (None, dataset.publisher.id, dataset.publisher.name),
        "--schedule": request.schedule not in (None, shipment.rolling and shipment.rolling.schedule),
        "--file-only": request.file_only and not shipment.file_only,
        "--pipeline": request.pipeline not in (None, shipment.release.pipeline_name),
    }
    for option in filter(differing.get, differing):
        raise ShipwayError(
            f"{option} differs from what the catalog has for {dataset.id}. Leave it out, or edit "
            f"{shipment.recipe.declared_in} and index.yaml."
        )


def append_release(root: Path, catalog: Catalog, dataset: Dataset, request: Request, original: Original) -> Added:
    previous = dataset.release()
    inherited = previous.model_dump(include=INHERITED)
    release = release_entry(request, original, previous.review_folder, previous.version_number + 1, inherited)
    expectations = load_all(catalog.text(f"{previous.path}/expectations.yaml") or "")
    for document in expectations:
        document.pop("snapshot", None)
        document.ca.comment = None
    added = Added(write_review(root, request, release["path"], expectations))
    if _natural(request.version) < _natural(previous.version) and request.version[0].isdigit():
        added.notes.append(
            f"{request.version} is now the latest release, and once approved it is served instead of "
            f"{previous.version}. If it is older, move its entry up in index.yaml and renumber."
        )
    with editing(root / INDEX) as index:
        entry_of(index, dataset.id, previous.version)["is_latest"] = False
        entry_of(index, dataset.id)["releases"].append(release)
    added.files += [root / INDEX, *_override_reading(root, catalog, previous, request)]
    return added


def replace_file(root: Path, dataset: Dataset, release: Release, request: Request, original: Original) -> Added:
    if release.version != request.version:
        raise ShipwayError(f'{dataset.id} has version "{release.version}", which differs only in letter case.')
    catalog = Catalog(Folder(root))
    if release.file.sha256 == original.file.sha256 and not request.replace:
        overridden = _override_reading(root, catalog, release, request)
        return Added(overridden, [f"{dataset.id} {release.version} has these bytes already."])
    if not request.replace:
        raise ShipwayError(
            f"{dataset.id} {release.version} is in the catalog with other bytes.\nAdd this file as a new --version, "
            "or pass --replace to correct the release. The earlier file is kept."
        )
    decided = decision(dataset, release)
    if decided and decided.digest:
        raise ShipwayError(
            f"{dataset.id} {release.version} is approved, and so frozen.\nAdd a new --version, or run "
            f"`shipway rollback {dataset.id} --version {release.version}` first."
        )
    stem, dot, suffixes = original.file.name.partition(".")
    stored_as = f"{stem[:150]}-{original.file.sha256[:12]}{dot}{suffixes[-30:]}"
    with editing(root / INDEX) as index:
        entry = entry_of(index, dataset.id, release.version)
        entry.update(_provenance(request, original))
        entry["file"]["stored_as"] = stored_as
    return Added([root / INDEX, *_override_reading(root, catalog, release, request)])


def _override_reading(root: Path, catalog: Catalog, release: Release, request: Request) -> list[Path]:
    """A setting such as --sheet applies to this version alone, so that earlier ones still rebuild."""
    usual = catalog.declaration(release).value.read
    asked = {
        key: value
        for key, value in request.read.model_dump(exclude_defaults=True).items()
        if getattr(usual, key) != value
    }
    if not asked:
        return []
    path = root / release.review_folder / "dataset.yaml"
    with editing(path) as declaration:
        override = declaration.setdefault("releases", {}).setdefault(quoted(request.version), {})
        override.setdefault("read", {}).update(asked)
    return [path]


def release_entry(
    request: Request, original: Original, folder: str, number: int, inherited: dict[str, Any]
) -> dict[str, Any]:
    """What only a person can supply is written out empty, so that it is seen to be open."""
    return {
        "version": quoted(request.version),
        "version_number": number,
        "path": f"{folder}/releases/{request.version}",
        "is_latest": True,
        "production_approved": False,
        **_provenance(request, original),
        "released_at": None,
        "pipeline_name": None,
        "pipeline_version": quoted("1"),
        "methodology_url": None,
        "internal_review_url": None,
        "license": License().model_dump(),
        "data_quality": Quality().model_dump(),
        **inherited,
    }


def _provenance(request: Request, original: Original) -> dict[str, Any]:
    file = original.file.model_dump(exclude_none=True) | {"sha256": quoted(original.file.sha256)}
    return {
        "author": request.author or _author(),
        "file": file,
        "source_url": original.url,
        "retrieval_method": "download" if original.url else "manual",
        "retrieved_at": date.today(),
    }


def _natural(version: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", version)]


def _author() -> str:
    try:
        name = subprocess.run(["git", "config", "user.name"], capture_output=True, text=True).stdout.strip()
    except FileNotFoundError:
        name = ""
    return name or getpass.getuser()


def write_review(root: Path, request: Request, path: str, expectations: list[Any]) -> list[Path]:
    written = write_new(
        root / path / "review.md", render("review/review.md", dataset=request.id, version=request.version)
    )
    return written + (
        write_yaml(root, f"{path}/expectations.yaml", "expectations", *expectations) if expectations else []
    )


def write_yaml(root: Path, path: str, schema: str, *documents: Any) -> list[Path]:
    return write_new(root / path, schema_line(root, root / path, schema) + dump(*documents))
