"""Each table is declared once, under a name of its own."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from shipway.catalog.catalog import INDEX, Catalog, table_path
from shipway.catalog.declaration import Table
from shipway.catalog.index import Index
from shipway.catalog.problems import CatalogError, Problem


def problems(catalog: Catalog, only: str | None) -> Iterator[Problem]:
    declarers: dict[str, str] = {}
    bare_names: dict[str, tuple[str, str]] = {}
    for dataset in catalog.document(INDEX, Index).value.datasets:
        with suppress(CatalogError):  # reported with the release
            declared = catalog.declaration(dataset.release())
            own = declared.value.table
            if own and declared.value.key is not None:
                first = declarers.setdefault(own, dataset.id)
                if first != dataset.id and only in (None, dataset.id, first):
                    yield declared.problem(["key"], f"{first} declares {own} too. Remove `key` here to share it.")
            for name in filter(None, [own, *declared.value.child_tables]):
                other, user = bare_names.setdefault(name.split(".")[1], (name, dataset.id))
                if other != name and only in (None, dataset.id, user):
                    message = f"{name} and {other} (of {user}) differ only in their schema. Rename one."
                    yield declared.problem(["table" if name == own else "child_tables"], message)


def file_problems(catalog: Catalog, root: Path) -> Iterator[Problem]:
    """Also of the files in tables/ that no dataset uses yet."""
    for file in root.glob("tables/*.y*ml"):
        path = f"tables/{file.name}"
        try:
            document = catalog.document(path, Table)
        except CatalogError as error:
            yield from error.problems
        else:
            name = document.value.table
            if table_path(name) != path:
                yield document.problem(["table"], f"{name} is looked for in {table_path(name)}. Rename this file.")
