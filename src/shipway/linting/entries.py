"""Rules between the entries of index.yaml, and for the collections that list them."""

from collections.abc import Iterator
from pathlib import Path

from shipway.catalog.catalog import Catalog
from shipway.catalog.documents import Document
from shipway.catalog.index import Collections, Dataset, Index, identity_problems
from shipway.catalog.problems import CatalogError, Problem, nearest


def problems(index: Document[Index], only: str | None) -> Iterator[Problem]:
    yield from identity_problems(index)
    publishers: dict[str, Dataset] = {}
    slugs: dict[str, Dataset] = {}
    folders: dict[str, Dataset] = {}
    for position, dataset in enumerate(index.value.datasets):
        clashes: list[tuple[Dataset, tuple[str | int, ...], str]] = []
        other = publishers.setdefault(dataset.publisher.id, dataset)
        if other.publisher != dataset.publisher:
            message = f"{other.id} gives this publisher another name or url. Make them agree, or choose another id."
            clashes.append((other, ("publisher",), message))
        if dataset.dataset_slug:
            other = slugs.setdefault(dataset.dataset_slug, dataset)
            clashes.append((other, ("dataset_slug",), f"{other.id} has this dataset_slug too. Choose another."))
        for number, release in enumerate(dataset.releases):
            other = folders.setdefault(release.review_folder, dataset)
            message = f"this is the review folder of {other.id}. Give {dataset.id} its own."
            clashes.append((other, ("releases", number, "path"), message))
        for other, place, message in clashes:
            if other.id != dataset.id and only in (None, dataset.id, other.id):
                yield index.problem(("datasets", position, *place), message)


def collection_problems(catalog: Catalog, root: Path, datasets: list[str] | None) -> Iterator[Problem]:
    """`datasets` is None where index.yaml could not be read in full."""
    defined: dict[str, str] = {}
    known = set(datasets or ())
    for file in sorted(root.glob("collections/*.y*ml")):
        try:
            document = catalog.document(f"collections/{file.name}", Collections)
        except CatalogError as error:
            yield from error.problems
            continue
        for position, collection in enumerate(document.value.collections):
            here = ("collections", position)
            if collection.id in defined:
                yield document.problem(here, f"the collection {collection.id} is in {defined[collection.id]} already.")
            defined.setdefault(collection.id, file.name)
            listed = set()
            for number, member in enumerate(collection.datasets):
                there = (*here, "datasets", number)
                if datasets is not None and member.id not in known:
                    hint = nearest(member.id, datasets)
                    yield document.problem(there, f'the catalog has no dataset "{member.id}".{hint}')
                if member.id in listed:
                    yield document.problem(there, f"{member.id} is in this collection twice.")
                listed.add(member.id)
