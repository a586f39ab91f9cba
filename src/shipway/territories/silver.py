"""Makes a placed release's Silver rows: its matches, and its attributes or services."""

from typing import Any

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.model import fingerprint
from shipway.catalog.territorial import Services, Territory
from shipway.errors import ShipwayError
from shipway.territories import bulk, registry
from shipway.territories.loaded import LOCK, Loaded, query, releases_declaring
from shipway.territories.matches import Match
from shipway.territories.resolving import match_places, place_of
from shipway.territories.variables import dimensions, variables
from shipway.warehouse.database import Database, compose, listed, relation

MATCHES = ("release_id", "code", "name", "within", "period", "day", "status", "territory_id", "suggestion", "row_count")
DERIVED = (
    "territory_matches",
    "unresolved_rows",
    "attribute_layouts",
    "attribute_rows",
    "territory_boundaries",
    "services",
    "service_identifiers",
    "service_attributes",
    "service_categories",
)


def refresh(database: Database) -> None:
    """Bring the registry, and all that is made from it, up to date in one commit."""
    with database.transaction():
        database.lock(LOCK)
        registry.refresh(database)
        # A release that has just landed has no statistics, and passes for one row: a nested loop then takes minutes.
        database.run("SET LOCAL work_mem = '128MB'; SET LOCAL enable_nestloop = off")
        revision = registry.revision(database)
        made = {row.release_id: row for row in database.run("SELECT * FROM silver.derived_releases")}
        for release in releases_declaring(database, "registry"):
            if getattr(made.pop(release.shipment.release_id, None), "inputs", None) != release.inputs:
                _clear(database, release.shipment.release_id)
                _note(database, release)
        for release in releases_declaring(database, "territory"):
            if declared := release.shipment.territorial.placed:
                earlier = made.pop(release.shipment.release_id, None)
                if not earlier or (earlier.inputs, earlier.revision) != (release.inputs, revision):
                    _derive(database, release, declared, earlier and earlier.matches)
        for release_id in made:
            _clear(database, release_id)


def placed_rows(shipment: Shipment, declared: Territory) -> Composable:
    """The release's rows, each with `_territory_id`, `_day`, `_status` and `_suggestion`."""
    parts = {part: compose("coalesce({c}::text, '')", c=column) for part, column in _identifying(declared).items()}
    store, release_id = relation(shipment.tables[0].store), shipment.release_id
    return compose("({rows})", rows=compose(query("placed_rows"), store=store, release_id=release_id, **parts))


def _identifying(declared: Territory) -> dict[str, Composable]:
    named = {"code": declared.code, "name": declared.name, "within": declared.within, "period": declared.at_column}
    return {part: _column(name) for part, name in named.items()}


def _column(name: str | None) -> Composable:
    return Identifier("src", name) if name else SQL("NULL::text")


def _derive(database: Database, release: Loaded, declared: Territory, earlier: str | None) -> None:
    shipment = release.shipment
    distinct = database.run(
        query("distinct_places"),
        **_identifying(declared),
        store=relation(shipment.tables[0].store),
        id=shipment.release_id,
    )
    places = [place_of(shipment, declared, *row[:4]) for row in distinct]
    try:
        matches = match_places(database, shipment, declared, places)
    except ShipwayError as error:
        # The registry has lost what this release needs. That must not fail the load that changed the registry.
        matches = [Match("unknown", suggestion=str(error))] * len(places)
    rows = [
        (shipment.release_id, *place[:3], row.dated or "", place.day, m.status, m.territory_id, m.suggestion, row.size)
        for row, place, m in zip(distinct, places, matches, strict=True)
    ]
    outcome = fingerprint([release.inputs, repr(rows)])
    if outcome != earlier:
        _clear(database, shipment.release_id)
        bulk.copy(database, "silver.territory_matches", MATCHES, rows)
        if any(match.territory_id is None for match in matches):
            database.run(query("fill_unresolved"), rows=placed_rows(shipment, declared))
        _fill(database, shipment, declared)
    _note(database, release)
    database.run(
        query("note_coverage"),
        release_id=shipment.release_id,
        matches=outcome,
        min_coverage=None if shipment.territorial.services else declared.min_coverage,
    )


def _fill(database: Database, shipment: Shipment, declared: Territory) -> None:
    common = {"rows": placed_rows(shipment, declared), "release_id": shipment.release_id}
    attributes = {name: name for name in variables(shipment)}
    if services := shipment.territorial.services:
        _fill_services(database, shipment, services, common | {"attributes": _pairs(attributes, shipment)})
        return
    keys = [compose("{label}, {c}", label=name, c=_column(name)) for name in dimensions(shipment)]
    database.run(
        query("fill_attributes"),
        type_code=declared.type,
        source=shipment.dataset.id,
        dimensions=compose("jsonb_build_object({keys})", keys=listed(keys)) if keys else SQL("NULL::jsonb"),
        **_arrays(attributes, shipment),
        **common,
    )
    if declared.boundary:
        database.run(query("fill_boundaries"), boundary=_column(declared.boundary), **common)


def _fill_services(database: Database, shipment: Shipment, services: Services, common: dict[str, Any]) -> None:
    database.run(
        query("fill_services"),
        type_code=services.type,
        label=services.label,
        identifiers=_pairs(services.identifiers, shipment),
        categories=_pairs({name: name for name in services.categories}, shipment),
        **{part: _column(getattr(services, part)) for part in ("name", "address", "latitude", "longitude")},
        **common,
    )


def _arrays(labelled: dict[str, str], shipment: Shipment) -> dict[str, Any]:
    """The labels, a row's values as text, and their types. Geometry is left out."""
    types = {name: column.type for name, column in shipment.tables[0].columns.items()}
    kept = {label: name for label, name in labelled.items() if types[name] != "geometry"}
    texts = listed(compose("{c}::text", c=_column(name)) for name in kept.values())
    return {
        "labels": list(kept),
        "texts": compose("ARRAY[{texts}]::text[]", texts=texts),
        "types": [types[name] for name in kept.values()],
    }


def _pairs(labelled: dict[str, str], shipment: Shipment) -> Composable:
    """A row's columns as rows."""
    return compose(
        "unnest({labels}::text[], {texts}, {types}::text[]) WITH ORDINALITY AS pair (label, value, data_type, place)",
        **_arrays(labelled, shipment),
    )


def _note(database: Database, release: Loaded) -> None:
    database.run(
        query("note_derived"), release_id=release.shipment.release_id, digest=release.digest, inputs=release.inputs
    )


def _clear(database: Database, release_id: str) -> None:
    for table in (*DERIVED, "derived_releases"):
        database.run("DELETE FROM {t} WHERE release_id = {id}", t=Identifier("silver", table), id=release_id)
