"""`shipway add`: drafts a dataset, or appends a release to one."""

from pathlib import Path
from typing import Any

from shipway import settings
from shipway.authoring import drafting, pipeline
from shipway.authoring.editing import catalog_lock, editing, quoted
from shipway.authoring.releases import (
    append_release,
    refuse_redrafting,
    release_entry,
    replace_file,
    write_review,
    write_yaml,
)
from shipway.authoring.request import Added, Original, Request
from shipway.authoring.schedule import add_schedule
from shipway.authoring.schemas import schema_line
from shipway.authoring.templates import render, write_new
from shipway.catalog.catalog import INDEX, Catalog, table_path
from shipway.catalog.index import Dataset, File
from shipway.catalog.locations import Folder
from shipway.catalog.model import snake_case
from shipway.catalog.rolling import Rolling
from shipway.catalog.spatial import SEGMENTS
from shipway.errors import ShipwayError
from shipway.reading.survey import Survey, suggest_key, survey
from shipway.services import local, postgres
from shipway.storage import originals
from shipway.warehouse import existing
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace

RESERVED_SCHEMAS = ("raw_data", "shipway", "pg_", "information_schema")
REGISTRY = ("modelled.dataset_release", "modelled.publisher_datasource")


def add(workspace: Workspace, request: Request, original: Original | None = None) -> Added:
    """index.yaml is written last, so a failure leaves the catalog as it was."""
    root = settings.editable_catalog(workspace)
    original = original or _obtain(workspace, request.origin)
    with catalog_lock(workspace):
        catalog = Catalog(Folder(root))
        dataset = catalog.index.find(request.id)
        if dataset is None:
            return _add_dataset(workspace, root, catalog, request, original)
        refuse_redrafting(catalog, dataset, request)
        for release in dataset.releases:
            if release.version.casefold() == request.version.casefold():
                return replace_file(root, dataset, release, request, original)
        return append_release(root, catalog, dataset, request, original)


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
    name = request.pipeline or f"data_{snake_case(request.id)}_to_{'files' if request.file_only else 'modelled'}"
    joined = _tables_of_pipeline(catalog, name)
    if request.lookup and not joined:
        raise ShipwayError("A lookup is read by a pipeline that exists. Name it with --pipeline.")
    if request.read.roads and (request.key or request.table not in (None, SEGMENTS)):
        raise ShipwayError(f"Roads go into {SEGMENTS}. Leave out --key and --table: --way-id names a layer's own ids.")
    own = SEGMENTS if request.read.roads else next(iter(joined), f"modelled.{snake_case(request.id)[:54]}")
    table = request.table or own
    if joined and table != joined[0]:
        raise ShipwayError(f"{name} loads {joined[0]}, not {table}. Leave out --table or --pipeline.")
    rolling = request.schedule and Rolling(schedule=request.schedule)
    if request.file_only:
        if joined or request.key or request.table:
            raise ShipwayError(
                "A file-only dataset has no table. Leave out --key and --table, and any other's --pipeline."
            )
        draft = drafting.Draft({"file_only": True})
    else:
        found = survey(original.path, original.file.name, request.read)
        draft = (
            drafting.lookup(found) if request.lookup else _draft(workspace, catalog, request, original, found, table)
        )
        draft.notes.extend(found.notes)
    read = request.read.model_dump(exclude_defaults=True)
    declaration = {**({"read": read} if read else {}), **draft.declaration}
    declaration |= {"rolling": {"schedule": quoted(rolling.schedule)}} if rolling else {}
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
    release = release_entry(request, original, folder, 1, {"pipeline_name": name})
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

    added = Added(notes=draft.notes)
    added.files += write_yaml(root, f"{folder}/dataset.yaml", "dataset", declaration)
    if not added.files:
        added.notes = [f"{folder}/dataset.yaml was there already, and is used as it is."]
    added.files += write_yaml(root, table_path(table), "table", draft.table) if draft.table else []
    if request.read.roads:
        path = root / table_path(SEGMENTS)
        added.files += write_new(path, schema_line(root, path, "table") + render("pipeline/ways_base.yaml"))
    added.files += write_new(root / folder / "README.md", render("review/README.md", dataset=request.id))
    added.files += write_review(root, request, release["path"], [draft.expectations] if draft.expectations else [])
    shipment = Catalog(Folder(root)).shipment(Dataset.model_validate(entry))
    tables = shipment.tables
    if joined or (tables and pipeline.metadata_file(workspace.mage_project, name).exists()):
        added.files += pipeline.join(workspace.mage_project, name, request.id, lands=bool(tables))
    elif tables:
        added.files += pipeline.create(workspace.mage_project, name, request.id, tables)
    added.files = list(dict.fromkeys([*added.files, *add_schedule(workspace.mage_project, shipment)]))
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
