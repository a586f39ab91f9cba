"""Reads a catalog, and resolves a release into everything that loading it needs."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import Any, TypeVar

from pydantic import ValidationError

from shipway.catalog.consistency import feed_problems, misplaced_checks
from shipway.catalog.declaration import Declaration, Table
from shipway.catalog.documents import Document, M, parse, parse_all
from shipway.catalog.expectations import Expectations
from shipway.catalog.index import Dataset, File, Index, Release, identity_problems
from shipway.catalog.locations import Location
from shipway.catalog.model import Model, fingerprint
from shipway.catalog.problems import CatalogError, Problem, nearest
from shipway.catalog.recipe import Column, Reading, Recipe
from shipway.catalog.rolling import Rolling
from shipway.catalog.source import Source
from shipway.catalog.spatial import Spatial
from shipway.catalog.spatial import resolve as resolve_spatial
from shipway.catalog.territorial import Territorial
from shipway.catalog.territorial import resolve as resolve_territorial
from shipway.errors import ShipwayError

T = TypeVar("T")
INDEX = "catalog/index.yaml"


class Shipment(Model):
    """One release, with its declaration and expectations resolved."""

    dataset: Dataset
    version: str
    recipe: Recipe
    tables: list[Table]
    """Its own table, then its children. A lookup has none."""
    expectations: list[Expectations]
    lookups: dict[str, tuple[str, str]] = {}
    """The version and checksum of each lookup of its pipeline: as approved, or else the newest."""
    source: Source | None = None
    rolling: Rolling | None = None
    file_only: bool = False
    territorial: Territorial = Territorial()
    spatial: Spatial = Spatial()

    @property
    def release(self) -> Release:
        return self.dataset.release(self.version)

    @property
    def release_id(self) -> str:
        return self.dataset.release_id(self.version)

    @property
    def pipeline(self) -> str:
        if self.release.pipeline_name is None:
            raise ShipwayError(f"{self} has no pipeline_name in index.yaml.")
        return self.release.pipeline_name

    @property
    def arguments(self) -> str:
        """How a command names this release."""
        return f"{self.dataset.id} --version {self.version}"

    @property
    def is_feed(self) -> bool:
        """Each fetch is another file of this one release, and not a new release."""
        return bool(self.rolling or self.file_only)

    def with_file(self, file: File, retrieved_at: date | None) -> "Shipment":
        release = self.release.model_copy(update={"file": file, "retrieved_at": retrieved_at})
        releases = [release if entry.version == self.version else entry for entry in self.dataset.releases]
        return self.model_copy(update={"dataset": self.dataset.model_copy(update={"releases": releases})})

    def expectations_of(self, table: Table) -> Expectations:
        written = (document for document in self.expectations if document.table == table.table)
        return next(written, Expectations(table=table.table))

    def declaration_fingerprint(self) -> str:
        layers = self.model_dump(mode="json", include={"territorial", "spatial", "lookups"}, exclude_defaults=True)
        return fingerprint([self.recipe.fingerprint(), [table.key for table in self.tables], layers])

    def expectations_fingerprint(self) -> str:
        return fingerprint([e.model_dump(mode="json", exclude_defaults=True) for e in self.expectations])

    def __str__(self) -> str:
        return f"{self.dataset.id} {self.version}"


class Catalog:
    """Reads each file at most once, so that it stays one view however long it is held."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self._files: dict[str, bytes | None] = {}
        self._documents: dict[str, Document[Any]] = {}

    def shown(self, path: str) -> str:
        return f"{self.location.label}/{path}"

    def text(self, path: str) -> str | None:
        if path not in self._files:
            self._files[path] = self.location.read(path)
        content = self._files[path]
        try:
            return None if content is None else content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise CatalogError([Problem(self.shown(path), 1, "not UTF-8. Save it as UTF-8.")]) from None

    def required_text(self, path: str) -> str:
        if (text := self.text(path)) is None:
            raise CatalogError([Problem(self.shown(path), 1, "this file is missing.")])
        return text

    def document(self, path: str, model: type[M]) -> Document[M]:
        if path not in self._documents:
            self._documents[path] = parse(self.required_text(path), self.shown(path), model)
        return self._documents[path]

    def is_unchanged(self) -> bool:
        files = self._files.items() if self.location.can_change else ()
        return all(self.location.read(path) == content for path, content in files)

    @cached_property
    def index(self) -> Index:
        document = self.document(INDEX, Index)
        if problems := list(identity_problems(document)):
            raise CatalogError(problems)
        return document.value

    def declaration(self, release: Release) -> Document[Declaration]:
        return self.document(f"{release.review_folder}/dataset.yaml", Declaration)

    def find_table(self, name: str) -> Table | None:
        """The table's declaration: in tables/, or else with the dataset that gives it a key."""
        path = table_path(name)
        if self.text(path) is not None:
            document = self.document(path, Table)
            if document.value.table != name:
                raise CatalogError([document.problem(["table"], f"this file must declare {name}.")])
            return document.value
        for dataset in self.document(INDEX, Index).value.datasets:
            declared = self.declaration(dataset.release())
            if declared.value.table == name and declared.value.key is not None:
                return _inline_table(declared)
        return None

    def tables(self, declared: Document[Declaration]) -> list[Table]:
        declaration = declared.value
        tables = []
        for name in filter(None, [declaration.table, *declaration.child_tables]):
            if name == declaration.table and declaration.key is not None:
                if self.text(table_path(name)) is not None:
                    message = f"{table_path(name)} declares this table too. Remove `key` here."
                    raise CatalogError([declared.problem(["key"], message)])
                tables.append(_inline_table(declared))
            elif table := self.find_table(name):
                tables.append(table)
            else:
                message = f"{name} is not declared. Give `key` here, or write {table_path(name)}."
                raise CatalogError([declared.problem(["table"], message)])
        return tables

    def shipment(self, dataset: Dataset, version: str | None = None) -> Shipment:
        release = dataset.release(version)
        declared = self.declaration(release)
        tables = self.tables(declared)
        if problems := list(feed_problems(declared, tables)):
            raise CatalogError(problems)
        return Shipment(
            dataset=dataset,
            version=release.version,
            recipe=self._recipe(dataset, release, declared, tables),
            tables=tables,
            expectations=self._expectations(release, tables) if tables else [],
            lookups=self._lookups(release) if tables else {},
            source=declared.value.source,
            rolling=declared.value.rolling,
            file_only=declared.value.file_only,
            territorial=resolve_territorial(declared.value, release.review_folder, self.required_text),
            spatial=resolve_spatial(declared.value, release.review_folder, self.required_text),
        )

    def _lookups(self, release: Release) -> dict[str, tuple[str, str]]:
        approved = release.approval.lookups if release.approval and release.production_approved else {}
        found = {}
        for dataset in self._by_pipeline.get(release.pipeline_name, []):
            declaration = self.declaration(dataset.release()).value
            if not (declaration.table or declaration.file_only):
                used = dataset.release(approved.get(dataset.id))
                found[dataset.id] = (used.version, used.file.sha256)
        return found

    @cached_property
    def _by_pipeline(self) -> dict[str | None, list[Dataset]]:
        datasets = defaultdict(list)
        for dataset in self.document(INDEX, Index).value.datasets:
            datasets[dataset.release().pipeline_name].append(dataset)
        return datasets

    def _recipe(
        self, dataset: Dataset, release: Release, declared: Document[Declaration], tables: list[Table]
    ) -> Recipe:
        reading = _reading_of(declared.value, release.version)
        versions = [entry.version for entry in dataset.releases]
        unpivot = reading.unpivot
        made = (unpivot.names_to, unpivot.values_to) if unpivot else ()
        in_table = tables[0].columns if tables else {}
        columns, ignore = {}, list(reading.ignore)
        problems = [
            declared.problem(["releases", version], f'no version "{version}".{nearest(version, versions)}')
            for version in declared.value.releases
            if version not in versions
        ]
        for name, column in {**dict.fromkeys(made, Column()), **reading.columns}.items():
            from_file = column.value is None and not column.derived and name not in made
            source = (column.source or name) if from_file else None
            table_type = in_table[name].type if name in in_table else None
            if not (column.type or table_type):
                problems.append(declared.problem(["columns", name], f'column "{name}" needs a type.'))
            elif column.type and table_type and column.type != table_type:
                message = f'"{name}" is {table_type} in {tables[0].table}. Leave its type out here.'
                problems.append(declared.problem(["columns", name], message))
            if column.since and column.since not in versions[: versions.index(release.version) + 1]:
                ignore += [source] if source else []
            else:
                columns[name] = column.model_copy(update={"source": source, "type": column.type or table_type})
        if problems:
            raise CatalogError(problems)
        script = reading.read.function and f"{release.review_folder}/{reading.read.function.split(':')[0]}"
        return Recipe(
            **{**dict(reading), "columns": columns, "ignore": ignore},
            file_name=release.file.name,
            declared_in=declared.path,
            function_code=self.required_text(script) if script else None,
        )

    def _expectations(self, release: Release, tables: list[Table]) -> list[Expectations]:
        path = f"{release.path}/expectations.yaml"
        documents = parse_all(self.required_text(path), self.shown(path), Expectations)
        if problems := list(misplaced_checks(documents, tables)):
            raise CatalogError(problems)
        return [document.value for document in documents]


def at_one_state(location: Location, read: Callable[[Catalog], T]) -> T:
    """Call `read` again if the catalog was edited while it was reading."""
    for _ in range(5):
        catalog = Catalog(location)
        result = read(catalog)
        if catalog.is_unchanged():
            return result
    raise ShipwayError(f"{location.label} keeps changing while it is read. Try again when the edit is done.")


def table_path(name: str) -> str:
    return f"tables/{name.split('.')[1]}.yaml"


def _reading_of(declaration: Declaration, version: str) -> Reading:
    settings = declaration.model_dump(include=set(Reading.model_fields), exclude_unset=True)
    override = declaration.releases.get(version, Reading()).model_dump(exclude_unset=True)
    columns = settings.get("columns", {})
    override["read"] = settings.get("read", {}) | override.get("read", {})
    override["columns"] = columns | {
        name: columns.get(name, {}) | column for name, column in override.get("columns", {}).items()
    }
    return Reading.model_validate(settings | override)


def _inline_table(declared: Document[Declaration]) -> Table:
    declaration = declared.value
    columns = {
        name: column.model_dump(include={"type", "description", "unit"}, exclude_none=True)
        for name, column in declaration.columns.items()
    }
    try:
        return Table.model_validate({**declaration.model_dump(include={"table", "key", "indexes"}), "columns": columns})
    except ValidationError as error:
        raise CatalogError(
            declared.problem(e["loc"], f'column "{e["loc"][1]}" needs a type.')
            if e["type"] == "missing"
            else declared.problem(["key"], e["msg"].removeprefix("Value error, ") + ".")
            for e in error.errors()
        ) from None
