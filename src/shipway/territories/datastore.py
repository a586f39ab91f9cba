"""The catalogue of what is loaded: datasets, variables, themes and code labels, and the search over them."""

from pathlib import Path
from typing import Any

from psycopg2.sql import Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.documents import parse
from shipway.catalog.index import Collections
from shipway.errors import ShipwayError
from shipway.territories import bulk
from shipway.territories.loaded import Loaded, query, releases_of, to_build_on
from shipway.territories.names import words
from shipway.territories.variables import dimensions, variables
from shipway.warehouse.database import Database, relation

LONGEST_WORD = 100
VARIABLE = ("dataset", "variable", "display_name", "data_type", "unit", "source", "aggregation_rule", "words")


def describe(database: Database, dataset_id: str) -> list[Loaded]:
    """Returns the dataset's loaded releases."""
    with database.transaction():
        database.lock(f"datastore:{dataset_id}")
        releases = releases_of(database, dataset_id)
        if current := to_build_on(releases):
            _describe(database, current.shipment)
    return releases


def note_themes(database: Database, catalog: Path) -> None:
    rows: dict[tuple[str, str], str] = {}
    for file in sorted(catalog.glob("collections/*.y*ml")):
        for theme in parse(file.read_text(encoding="utf-8-sig"), str(file), Collections).value.collections:
            rows |= {(member.id, theme.id): _vector(theme.id, theme.name) for member in theme.datasets}
    with database.transaction():
        database.lock("datastore:themes")
        found = [(*key, vector) for key, vector in rows.items()]
        bulk.make_equal(database, "datastore.dataset_themes", ("dataset", "theme", "words"), found)


def search(database: Database, text: str) -> list[Any]:
    """The datasets that have every word, or a word that starts so, with the variables that have any."""
    if not (prefixes := [f"'{word[:LONGEST_WORD]}':*" for word in words(text)]):
        raise ShipwayError("Give at least one word to search for.")
    return database.run(query("search"), every=" & ".join(prefixes), any_word=" | ".join(prefixes))


def _describe(database: Database, shipment: Shipment) -> None:
    dataset, table, territorial = shipment.dataset, shipment.tables[0], shipment.territorial
    declared = shipment.recipe.columns
    texts: dict[str, list[str | None]] = {
        name: [declared[name].description or column.description, declared[name].source, name]
        for name, column in table.columns.items()
        if name in declared
    }
    about = [dataset.id, dataset.name, *dataset.dataset_name.values(), dataset.description, dataset.publisher.name]
    database.run(
        query("note_dataset"),
        dataset=dataset.id,
        release_id=shipment.release_id,
        version=shipment.version,
        title=dataset.dataset_name.get("en") or dataset.name,
        description=dataset.description,
        publisher=dataset.publisher.name,
        table_name=table.table,
        territory_type=territorial.territory and territorial.territory.type,
        words=_vector(*about, *(text for own in texts.values() for text in own)),
    )
    rows = [
        (
            *(dataset.id, name, next(filter(None, texts[name])), kind, declared[name].unit or table.columns[name].unit),
            *(dataset.publisher.name, declared[name].aggregation, _vector(*texts[name])),
            "{" + ",".join(f'"{dimension}"' for dimension in dimensions(shipment)) + "}",
        )
        for name, kind in variables(shipment).items()
    ]
    bulk.copy(database, "datastore.variable_definitions", (*VARIABLE, "dimensions"), rows)
    coded = [(dataset.id, *pair) for pair in territorial.dimensions.items()]
    bulk.copy(database, "datastore.cube_dimensions", ("dataset", "dimension", "codelist"), coded)
    if codelist := territorial.codelist:
        for language, column in codelist.labels.items():
            database.run(
                query("note_labels"),
                dataset=dataset.id,
                codelist=codelist.id,
                code=Identifier(codelist.code),
                language=language,
                label=Identifier(column),
                store=relation(table.store),
                release_id=shipment.release_id,
            )


def _vector(*texts: str | None) -> str:
    """A tsvector of folded words, which is how search ignores accents without an extension."""
    found = {word[:LONGEST_WORD] for text in texts for word in words(text or "")}
    return " ".join(f"'{word}'" for word in sorted(found))
