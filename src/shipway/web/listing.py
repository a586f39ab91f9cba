"""The catalogue: every dataset, searched and filtered."""

from dataclasses import dataclass
from functools import cache
from statistics import mean

import pycountry
from anyascii import anyascii

from shipway.exporting.attribution import title
from shipway.warehouse.registry import release_states
from shipway.web.shelf import collections
from shipway.web.visit import Edition, Visit, current, editions

FACETS = ("collection", "country", "licence", "quality", "approval")
Options = dict[str, str]
"""A filter's values, and their labels."""


@dataclass(frozen=True)
class Entry:
    edition: Edition
    score: float | None
    facets: dict[str, Options]
    words: str


def entries(visit: Visit) -> list[Entry]:
    with visit.shelf.catalog() as catalog:
        datasets, themes = catalog.index.datasets, collections(catalog, visit.database)
    states = release_states(visit.database, datasets)
    faults = dict(visit.database.run("SELECT release_id, reason FROM datastore.quality WHERE layer = 'silver'"))
    variables = "SELECT dataset, string_agg(variable || ' ' || display_name, ' ') FROM datastore.variable_definitions"
    columns = dict(visit.database.run(f"{variables} GROUP BY 1"))
    found = [
        _entry(current(editions(dataset, states)), themes.get(dataset.id, {}), faults, columns.get(dataset.id))
        for dataset in datasets
    ]
    return sorted(found, key=lambda entry: (not entry.edition.loaded, _plain(title(entry.edition.dataset))))


def matching(visit: Visit, among: list[Entry]) -> list[Entry]:
    words = _plain(visit.given("q")).split()
    filters = {facet: value for facet in FACETS if (value := visit.given(facet))}
    return [
        entry
        for entry in among
        if all(word in entry.words for word in words) and all(v in entry.facets[f] for f, v in filters.items())
    ]


def options(among: list[Entry]) -> dict[str, Options]:
    return {facet: dict(sorted({item for entry in among for item in entry.facets[facet].items()})) for facet in FACETS}


def _entry(edition: Edition, themes: Options, faults: dict[str, str | None], columns: str | None) -> Entry:
    dataset, release = edition.dataset, edition.release
    scores = [score for _, score in release.data_quality if score is not None]
    score = mean(scores) if scores else None
    quality = {f"{least}-up": f"Scored {least} or more" for least in (2, 3, 4) if (score or 0) >= least}
    if score is None:
        quality["unscored"] = "Not scored"
    if edition.release_id in faults:
        quality |= {"in-review": "Checks need a look"} if faults[edition.release_id] else {"passed": "Checks passed"}
    approval = "approved" if edition.approved else "unapproved" if edition.loaded else "not-loaded"
    facets = {
        "collection": themes,
        "country": {code: _country(code) for code in dataset.coverage.countries},
        "licence": {release.license.id or "unresolved": release.license.id or "Unresolved"},
        "quality": quality,
        "approval": {approval: approval.replace("-", " ").capitalize()},
    }
    texts = [dataset.id, dataset.name, dataset.description, dataset.publisher.name, columns, *dataset.coverage.regions]
    texts += [*dataset.dataset_name.values(), *themes.values(), *facets["country"].values()]
    return Entry(edition, score, facets, _plain(" ".join(filter(None, texts))))


@cache
def _country(code: str) -> str:
    try:
        return pycountry.countries.lookup(code).name
    except LookupError:
        return code


def _plain(text: str) -> str:
    return anyascii(text).casefold()
