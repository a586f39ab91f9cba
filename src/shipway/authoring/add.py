"""`shipway add`: drafts a dataset, or appends a release to one."""

import getpass
import subprocess
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from shipway import settings
from shipway.authoring import drafting, pipeline
from shipway.authoring.editing import catalog_lock, dump, editing, entry_of, load_all, quoted
from shipway.authoring.schemas import schema_line
from shipway.authoring.templates import render, write_new
from shipway.catalog.catalog import INDEX, Catalog, table_path
from shipway.catalog.done import decision
from shipway.catalog.index import Dataset, File, License, Quality, Release
from shipway.catalog.locations import Folder
from shipway.catalog.model import Model, PipelineName, Slug, TableName, Version, snake_case
from shipway.catalog.recipe import ReadSettings
from shipway.catalog.spatial import SEGMENTS
from shipway.errors import ShipwayError
from shipway.reading.survey import Survey, suggest_key, survey
from shipway.services import local, postgres
from shipway.storage import originals
from shipway.warehouse import existing
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace

INHERITED = {
    "pipeline_name",
    "pipeline_version",
    "methodology_url",
    "internal_review_url",
    "license",
    "data_quality",
}
RESERVED_SCHEMAS = ("raw_data", "shipway", "pg_", "information_schema")
REGISTRY = ("modelled.dataset_release", "modelled.publisher_datasource")


class Request(Model):
    origin: str
    id: Slug
    version: Version
    key: list[str] = []
    table: TableName | None = None
    read: ReadSettings = ReadSettings()
    name: str | None = None
    publisher: str | None = None
    publisher_url: str | None = None
    pipeline: PipelineName | None = None
    lookup: bool = False
    author: str | None = None
    replace: bool = False


@dataclass(frozen=True)
class Original:
    path: Path
    file: File
    url: str | None


@dataclass
class Added:
    files: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def add(workspace: Workspace, request: Request, original: Original | None = None) -> Added:
    """index.yaml is written last, so a failure leaves the catalog as it was."""
    root = settings.editable_catalog(workspace)
    original = original or _obtain(workspace, request.origin)
    with catalog_lock(workspace):
        catalog = Catalog(Folder(root))
        dataset = catalog.index.find(request.id)
        if dataset is None:
            return _add_dataset(workspace, root, catalog, request, original)
        _refuse_redrafting(catalog, dataset, request)
        for release in dataset.releases:
            if release.version.casefold() == request.version.casefold():
                return _replace(root, dataset, release, request, original)
        return _add_release(root, catalog, dataset, request, original)


def _obtain(workspace: Workspace, origin: str) -> Original:
    url, local_path = None, None
    if origin.startswith(("http://", "https://")):
        path, name = originals.download(workspace, origin)
        url = origin
    else:
        given = Path(origin).absolute()
        if not given.is_file():
            raise ShipwayError(f"{origin} is neither a file nor an http(s) URL.")
        path, name = originals.keep(workspace, given), given.name
        if given.resolve().is_relative_to(workspace.root.resolve()):
            local_path = given.resolve().relative_to(workspace.root.resolve()).as_posix()
    return Original(path, File(name=name, sha256=path.name, size=path.stat().st_size, local_path=local_path), url)


def _add_dataset(workspace: Workspace, root: Path, catalog: Catalog, request: Request, original: Original) -> Added:
    for other in catalog.index.datasets:
        if snake_case(other.id) == snake_case(request.id):
            raise ShipwayError(f"{request.id} would share its S3 prefix with {other.id}. Choose another id.")
    name = request.pipeline or f"data_{snake_case(request.id)}_to_modelled"
    joined = _tables_of_pipeline(catalog, name)
    if request.lookup and not joined:
        raise ShipwayError("A lookup is read by a pipeline that exists. Name it with --pipeline.")
    if request.read.roads and (request.key or request.table not in (None, SEGMENTS)):
        raise ShipwayError(f"Roads go into {SEGMENTS}. Leave out --key and --table: --way-id names a layer's own ids.")
    own = SEGMENTS if request.read.roads else next(iter(joined), f"modelled.{snake_case(request.id)[:54]}")
    table = request.table or own
    if joined and table != joined[0]:
        raise ShipwayError(f"{name} loads {joined[0]}, not {table}. Leave out --table or --pipeline.")
    found = survey(original.path, original.file.name, request.read)
    draft = drafting.lookup(found) if request.lookup else _draft(workspace, catalog, request, original, found, table)
    read = request.read.model_dump(exclude_defaults=True)
    declaration = {**({"read": read} if read else {}), **draft.declaration}
    declaration |= {"child_tables": joined[1:]} if joined[1:] and not request.lookup else {}

    publisher: dict[str, Any] = {"id": snake_case(request.publisher or "")[:80].strip("_") or "unknown"}
    publisher |= {"name": request.publisher or "Unknown publisher", "url": request.publisher_url}
    known = (other.publisher for other in catalog.index.datasets)
    if same := next(
        (p for p in known if request.publisher in (p.id, p.name) and request.publisher_url in (None, p.url)),
        None,
    ):
        publisher = same.model_dump()
    folder = f"reviews/{publisher['id']}/{request.id}"
    release = _release(request, original, folder, 1, {"pipeline_name": name})
    entry = {
        "id": request.id,
        "name": request.name or request.id,
        "dataset_url": None,
        "publisher": publisher,
        "description": None,
        "dataset_slug": request.id,
        "dataset_name": {"en": request.name},
        "releases": [release],
    }

    added = Added(notes=[*found.notes, *draft.notes])
    added.files += _write_yaml(root, f"{folder}/dataset.yaml", "dataset", declaration)
    if not added.files:
        added.notes.append(f"{folder}/dataset.yaml was there already, and is used as it is.")
    added.files += _write_yaml(root, table_path(table), "table", draft.table) if draft.table else []
    if request.read.roads:
        path = root / table_path(SEGMENTS)
        added.files += write_new(path, schema_line(root, path, "table") + render("pipeline/ways_base.yaml"))
    added.files += write_new(root / folder / "README.md", render("review/README.md", dataset=request.id))
    added.files += _write_review(root, request, release["path"], [draft.expectations] if draft.expectations else [])
    tables = Catalog(Folder(root)).shipment(Dataset.model_validate(entry)).tables
    if pipeline.metadata_file(workspace.mage_project, name).exists():
        added.files += pipeline.join(workspace.mage_project, name, request.id, lands=bool(tables))
    else:
        added.files += pipeline.create(workspace.mage_project, name, request.id, tables)
    with editing(root / INDEX) as index:
        index["datasets"].append(entry)
        index["datasets"].fa.set_block_style()
    added.files.append(root / INDEX)
    return added


def _draft(
    workspace: Workspace, catalog: Catalog, request: Request, original: Original, found: Survey, table: str
) -> drafting.Draft:
    if request.read.roads:
        return drafting.roads(found)
    if table.startswith(RESERVED_SCHEMAS) or table in (*REGISTRY, SEGMENTS) or table.endswith("_latest_v"):
        raise ShipwayError(f"Shipway needs the name {table} itself. Choose another with --table.")
    key = [found.column(header) for header in request.key]
    if declared := catalog.find_table(table):
        if not (request.table or request.pipeline):
            raise ShipwayError(f"{table} belongs to another dataset. Join it, or name a new one, with --table.")
        return drafting.shared_table(found, declared, key)
    if request.table and (not local.is_local(workspace) or postgres.exists(workspace)):
        local.connect(workspace)
        with warehouse() as database:
            ours = database.value("SELECT 1 FROM shipway.managed_table WHERE store = {table}", table=table)
            if not ours and (definition := existing.describe(database, table)):
                return drafting.existing_table(found, table, definition, key)
    if not key and request.read.tags:
        key = [found.column("osm_type"), found.column("osm_id")]
    if key:
        return drafting.own_table(found, table, key)
    key = [found.column(header) for header in suggest_key(original.path, original.file.name, request.read)]
    draft = drafting.own_table(found, table, key)
    chosen = ", ".join(column.name for column in key) or "each row's place in the file, as no columns are unique"
    draft.notes.append(f"No --key was given, so the key is {chosen}. Change it in dataset.yaml if that is wrong.")
    return draft


def _tables_of_pipeline(catalog: Catalog, name: str) -> list[str]:
    for dataset in catalog.index.datasets:
        if dataset.release().pipeline_name == name and (
            tables := catalog.tables(catalog.declaration(dataset.release()))
        ):
            return [table.table for table in tables]
    return []


def _refuse_redrafting(catalog: Catalog, dataset: Dataset, request: Request) -> None:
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
        "--pipeline": request.pipeline not in (None, shipment.release.pipeline_name),
    }
    for option in filter(differing.get, differing):
        raise ShipwayError(
            f"{option} differs from what the catalog has for {dataset.id}. Leave it out, or edit "
            f"{shipment.recipe.declared_in} and index.yaml."
        )


def _add_release(root: Path, catalog: Catalog, dataset: Dataset, request: Request, original: Original) -> Added:
    previous = dataset.release()
    inherited = previous.model_dump(include=INHERITED)
    release = _release(request, original, previous.review_folder, previous.version_number + 1, inherited)
    expectations = load_all(catalog.text(f"{previous.path}/expectations.yaml") or "")
    for document in expectations:
        document.pop("snapshot", None)
        document.ca.comment = None
    added = Added(_write_review(root, request, release["path"], expectations))
    with editing(root / INDEX) as index:
        entry_of(index, dataset.id, previous.version)["is_latest"] = False
        entry_of(index, dataset.id)["releases"].append(release)
    added.files += [root / INDEX, *_override_reading(root, catalog, previous, request)]
    return added


def _replace(root: Path, dataset: Dataset, release: Release, request: Request, original: Original) -> Added:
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


def _release(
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


def _author() -> str:
    try:
        name = subprocess.run(["git", "config", "user.name"], capture_output=True, text=True).stdout.strip()
    except FileNotFoundError:
        name = ""
    return name or getpass.getuser()


def _write_review(root: Path, request: Request, path: str, expectations: list[Any]) -> list[Path]:
    written = write_new(
        root / path / "review.md", render("review/review.md", dataset=request.id, version=request.version)
    )
    return written + (
        _write_yaml(root, f"{path}/expectations.yaml", "expectations", *expectations) if expectations else []
    )


def _write_yaml(root: Path, path: str, schema: str, *documents: Any) -> list[Path]:
    return write_new(root / path, schema_line(root, root / path, schema) + dump(*documents))
