"""Pipeline conventions. Blocks and triggers beyond the standard ones are welcome."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from shipway.authoring.pipeline import FOLDERS, RAW_SQL
from shipway.catalog.catalog import Catalog
from shipway.catalog.documents import Document
from shipway.catalog.model import PipelineName
from shipway.catalog.problems import CatalogError, Problem, nearest
from shipway.linting import python_blocks, sql_blocks
from shipway.linting.mage_files import Block, Configuration, Metadata, Triggers, project_files
from shipway.linting.python_blocks import PythonBlock
from shipway.linting.releases import Entry
from shipway.linting.sql_blocks import SqlBlock

PREFIXES = {kind: f"{prefix}_" for prefix, kind in FOLDERS.items()}
IN_ORDER = ("load_catalog", "export_registry", "export_staging", "export_audit", "export_serve")
NAME: TypeAdapter[str] = TypeAdapter(PipelineName)


@dataclass(frozen=True)
class Source:
    """A dataset that names the pipeline."""

    entry: Entry
    tables: tuple[str, ...] = ()
    is_read: bool = True


@dataclass(frozen=True)
class Code:
    path: str
    examined: PythonBlock | SqlBlock


def source(catalog: Catalog, entry: Entry) -> Source:
    try:
        declaration = catalog.declaration(entry.release).value
    except CatalogError:  # reported with the release
        return Source(entry, is_read=False)
    tables = tuple(filter(None, [declaration.table, *declaration.child_tables]))
    return Source(entry, tables, not declaration.file_only)


def problems(
    project: Path, names: set[str], sources: dict[str, dict[str, Source]], *, all_known: bool
) -> Iterator[Problem]:
    """`all_known` is false where index.yaml could not be read in full, so that `sources` may lack some."""
    files = project_files(project)
    for name in names:
        own = sources.get(name, {})
        if files.location.read(f"pipelines/{name}/metadata.yaml") is None:
            message = f"there is no {files.shown(f'pipelines/{name}/metadata.yaml')}."
            yield from (source.entry.problem("pipeline_name", message) for source in own.values() if source.is_read)
            continue
        for found in (_of_blocks(files, name, own, all_known), _of_triggers(files, name, needed=bool(own))):
            try:
                yield from found
            except CatalogError as error:
                yield from error.problems


def _of_blocks(files: Catalog, name: str, sources: dict[str, Source], all_known: bool) -> Iterator[Problem]:
    document = files.document(f"pipelines/{name}/metadata.yaml", Metadata)
    yield from _of_settings(document, name)
    code, complete = {}, True
    for section in ("blocks", "callbacks", "conditionals"):
        for position, block in enumerate(getattr(document.value, section) or []):
            if section == "blocks":
                yield from _of_entry(document, position, block)
            if block.file is None:
                continue
            if (text := files.text(block.file)) is None:
                complete = False
                yield document.problem((section, position), f"there is no {files.shown(block.file)}.")
            else:
                code[block.uuid] = found = Code(files.shown(block.file), _examine(text, block.language))
                yield from (Problem(found.path, *fault) for fault in found.examined.faults)
    if complete and any(source.tables for source in sources.values()):
        yield from _of_loaders(document, code, sources, all_known)
        yield from _of_publishing(document, code, {table for source in sources.values() for table in source.tables})


@cache
def _examine(text: str, language: str) -> PythonBlock | SqlBlock:
    """Pipelines share blocks, and most transformers are the template's."""
    return sql_blocks.examine(text) if language == "sql" else python_blocks.examine(text)


def _of_settings(document: Document[Metadata], name: str) -> Iterator[Problem]:
    try:
        NAME.validate_python(name)
    except ValidationError as error:
        yield document.problem(["uuid"], error.errors()[0]["msg"].removeprefix("Value error, ") + ".")
    if document.value.uuid != name:
        yield document.problem(["uuid"], f"uuid must be the folder's name, {name}.")
    for variable in document.value.variables or {}:
        if variable.startswith("source_"):
            yield document.problem(["variables", variable], f"{variable} would apply to every run. Remove it.")


def _of_entry(document: Document[Metadata], position: int, block: Block) -> Iterator[Problem]:
    here = ("blocks", position)
    prefix = PREFIXES.get(block.type, "")
    if not block.uuid.rpartition("/")[2].startswith(prefix):
        yield document.problem((*here, "uuid"), f"the name of a {block.type} starts with {prefix}: {block.uuid}.")
    if block.language == "sql" and block.file:
        for key, value in block.configuration or Configuration():
            if value != RAW_SQL[key]:
                message = f"the SQL block {block.uuid} needs {key}: {str(RAW_SQL[key]).lower()}."
                yield document.problem((*here, "configuration", key), message)
    blocks = {other.uuid: other for other in document.value.blocks}
    for side, opposite in (("upstream_blocks", "downstream_blocks"), ("downstream_blocks", "upstream_blocks")):
        for name in getattr(block, side):
            if name not in blocks:
                yield document.problem((*here, side), f'this pipeline has no block "{name}".{nearest(name, blocks)}')
            elif block.uuid not in getattr(blocks[name], opposite):
                message = f"Mage keeps an edge at both its ends: add {block.uuid} to the {opposite} of {name}."
                yield document.problem((*here, side), message)


def _of_loaders(
    document: Document[Metadata], code: dict[str, Code], sources: dict[str, Source], all_known: bool
) -> Iterator[Problem]:
    loaders: dict[str, set[str]] = {dataset: set() for dataset in sources}
    parsed = True
    for name, found in code.items():
        if not isinstance(block := found.examined, PythonBlock):
            continue
        parsed &= block.reads is not None
        if block.shaping_line:
            yield Problem(found.path, block.shaping_line, "a loader only reads. Move the rest to a transformer.")
        for line, dataset in block.reads or ():
            if dataset in loaders:
                loaders[dataset].add(name)
            elif all_known and name.endswith("_raw"):
                message = f'no release of "{dataset}" has pipeline_name {document.value.uuid}.'
                yield Problem(found.path, line, message + nearest(dataset, sources))
    staged = document.value.upstream_of("export_staging")
    for dataset, source in sources.items():
        if source.is_read and parsed and not loaders[dataset]:
            message = f'no loader reads {dataset}. Add one that returns read_source(run, "{dataset}").'
            yield document.problem(["blocks"], message)
        elif source.tables and staged and loaders[dataset] and not loaders[dataset] & staged:
            yield document.problem(["blocks"], f"the rows of {dataset} never reach export_staging. Connect them.")


def _of_publishing(document: Document[Metadata], code: dict[str, Code], tables: set[str]) -> Iterator[Problem]:
    metadata = document.value
    positions = {block.uuid: position for position, block in enumerate(metadata.blocks)}
    sql = {name: found.examined for name, found in code.items() if isinstance(found.examined, SqlBlock)}
    builds = [name for name, block in sql.items() if block.builds and not block.publishes]
    publishes = [name for name, block in sql.items() if block.publishes]
    drops = [name for name, block in sql.items() if block.drops_staging]

    if not metadata.run_pipeline_in_one_process:
        message = "set run_pipeline_in_one_process to true, or another run may sweep this one's staging."
        yield document.problem(["run_pipeline_in_one_process"], message)
    lacking = [f"the block {name}" for name in IN_ORDER if name not in positions]
    lacking += ["a SQL block that builds the candidate"] * (not builds)
    lacking += ["a SQL block that calls shipway.begin_publish and shipway.finish_publish"] * (not publishes)
    lacking += ["a last SQL block that drops staging, such as export_drop_staging"] * (not drops)
    yield from (document.problem(["blocks"], f"this pipeline lacks {part}.") for part in lacking)

    catalog, registry, staging, audit, serve = ([name] * (name in positions) for name in IN_ORDER)
    steps = list(filter(None, [catalog, registry, staging, builds, audit, publishes, serve, drops]))
    for earlier, later in pairwise(steps):
        for name in filter(positions.__contains__, later):
            for missed in set(earlier) - metadata.upstream_of(name) - {name}:
                place = ("blocks", positions[name], "upstream_blocks")
                yield document.problem(place, f"{name} must run after {missed}. Connect them.")

    for name, block in sql.items():
        for line, table in block.unguarded_writes:
            if table in tables:
                message = f"this changes {table} past the audit. Only publishing may: change the candidate instead."
                yield Problem(code[name].path, line, message)


def _of_triggers(files: Catalog, name: str, *, needed: bool) -> Iterator[Problem]:
    path = f"pipelines/{name}/triggers.yaml"
    if not needed and files.text(path) is None:
        return
    document = files.document(path, Triggers)
    triggers = document.value.triggers
    if needed and [trigger.name for trigger in triggers if trigger.schedule_type == "api"] != [f"{name}_api"]:
        yield document.problem(["triggers"], f"expected one API trigger, named {name}_api.")
    for position, trigger in enumerate(triggers):
        faults = {
            "token": trigger.token and "a token must not be in git. Set it to null, and have Mage make a new one.",
            "variables": trigger.variables and "variables would apply to every run. Pass them in the request.",
            "pipeline_uuid": trigger.pipeline_uuid not in (None, name) and f"pipeline_uuid must be {name}.",
        }
        yield from (document.problem(("triggers", position, key), fault) for key, fault in faults.items() if fault)
