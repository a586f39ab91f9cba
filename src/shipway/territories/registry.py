"""Writes the territories' history to Silver, keeping every id, and reads it back."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from shipway.catalog.model import fingerprint
from shipway.catalog.problems import nearest as did_you_mean
from shipway.errors import ShipwayError
from shipway.territories import bulk, history
from shipway.territories.evidence import Evidence, Kind
from shipway.territories.history import Link, Name, Unit
from shipway.territories.loaded import LOCK, query, releases_declaring
from shipway.territories.periods import held, nearest, stored
from shipway.territories.sources import read_evidence
from shipway.warehouse.database import Database

PERIOD = ("valid_from", "valid_to")
COLUMNS = {
    "territory_identifiers": ("territory_id", "country", "type_code", "scheme", "identifier", *PERIOD),
    "territory_names": ("territory_id", "name", "language", "kind", *PERIOD),
    "territory_containments": ("member_id", "container_id", "container_type", *PERIOD),
    "territory_relationships": ("source_id", "dest_id", "classification", "effect", "valid_from", "day_is_known"),
}
TERRITORY = ("id", "country", "type_code", "label", "subtype", *PERIOD, "end_reason", "known_code", "known_on")


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One state of the registry."""

    revision: str
    ranks: dict[Kind, int]
    schemes: dict[Kind, str]
    units: dict[int, Unit]

    def kind(self, type_code: str | None, country: str | None = None) -> Kind:
        """With no type named, the lowest."""
        if not self.ranks:
            raise ShipwayError(
                "The territory registry is empty. Ship the datasets that declare `registry` first: "
                "`shipway ship --all` does so."
            )
        kinds = [kind for kind in self.ranks if country in (None, kind[0])]
        lowest = {kind[0]: kind[1] for kind in sorted(kinds, key=lambda kind: (self.ranks[kind], kind))}
        found = [kind for kind in kinds if kind[1] == (type_code or lowest[kind[0]])]
        if not found:
            raise ShipwayError(
                f'The registry has no territories of type "{type_code}"{f" in {country}" if country else ""}.'
                f"{did_you_mean(type_code or '', sorted({kind[1] for kind in kinds}))}\n"
                "Correct the type, or ship a dataset whose `registry` key lists it."
            )
        if len(found) > 1:
            choices = ", ".join(f"{code} in {where}" for where, code in sorted(found))
            raise ShipwayError(f"The registry has {choices}. Give the type and the country.")
        return found[0]

    def of_kind(self, kind: Kind) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.kind == kind]


_snapshots: dict[str, Snapshot] = {}


def revision(database: Database) -> str:
    return database.value("SELECT revision::text FROM silver.registry_state")


def read(database: Database) -> Snapshot:
    """Kept in memory until the registry changes."""
    with database.transaction():
        if (current := revision(database)) not in _snapshots:
            database.lock(LOCK)
            current = revision(database)
            _snapshots.clear()
            _snapshots[current] = _read(database, current)
        return _snapshots[current]


def refresh(database: Database) -> None:
    """Work the history out again if a source has changed. Every loaded release counts, approved or not."""
    with database.transaction():
        database.lock(LOCK)
        sources = releases_declaring(database, "registry")
        inputs = fingerprint([source.inputs for source in sources])
        if inputs != database.value("SELECT inputs FROM silver.registry_state"):
            write(database, read_evidence(database, [source.shipment for source in sources]))
            database.run("UPDATE silver.registry_state SET inputs = {inputs}", inputs=inputs)


def write(database: Database, found: dict[Kind, Evidence]) -> None:
    units = history.build(found)
    with database.transaction():
        database.lock(LOCK)
        for (country, code), evidence in found.items():
            parts = {"label": evidence.label, "rank": evidence.rank, "scheme": evidence.scheme}
            database.run(query("note_type"), country=country, code=code, **parts)
        gone = _give_ids(database, units)
        database.run("CREATE TEMP TABLE built (LIKE silver.territories)")
        bulk.copy(database, "pg_temp.built", TERRITORY, map(_territory, units))
        database.run(query("upsert_territories"))
        rows: dict[str, list[tuple[Any, ...]]] = {table: [] for table in COLUMNS}
        for unit in units:
            for table, row in _rows(unit, found[unit.kind]):
                rows[table].append(row)
        for table, names in COLUMNS.items():
            bulk.make_equal(database, f"silver.{table}", names, rows[table])
        database.run(query("finish_registry"), gone=gone)


def _give_ids(database: Database, units: list[Unit]) -> list[int]:
    """Returns the ids that no territory has any more."""
    holders, gone = history.holders_of(units), []
    for row in database.run("SELECT id, country, type_code, known_code, known_on FROM silver.territories ORDER BY id"):
        unit = nearest(holders[(row.country, row.type_code), row.known_code], row.known_on)
        if unit and not unit.id:
            unit.id = row.id
            continue
        gone.append(row.id)
        if unit:
            database.run(query("retire_id"), retired_id=row.id, territory_id=unit.id)
    new = [unit for unit in units if not unit.id]
    drawn = "SELECT nextval(pg_get_serial_sequence('silver.territories', 'id')) FROM generate_series(1, {count})"
    for unit, (number,) in zip(new, database.run(drawn, count=len(new)), strict=True):
        unit.id = number
    return gone


def _territory(unit: Unit) -> tuple[Any, ...]:
    described = (unit.id, *unit.kind, unit.name_on(date.max), unit.subtype, *stored(unit.start, unit.end))
    return *described, unit.end_reason, unit.code_on(unit.known_on), unit.known_on


def _rows(unit: Unit, evidence: Evidence) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for scheme, periods in (unit.identifiers | {evidence.scheme: unit.codes}).items():
        for value, start, end in periods:
            yield "territory_identifiers", (unit.id, *unit.kind, scheme, value, *stored(start, end))
    for name, start, end in unit.names:
        language = evidence.language if name.kind in ("official", "former") else None
        yield "territory_names", (unit.id, name.text, language, name.kind, *stored(start, end))
    for container, start, end in unit.containers:
        yield "territory_containments", (unit.id, container.id, container.kind[1], *stored(start, end))
    for source, dest, *rest in unit.links:
        yield "territory_relationships", (source.id, dest.id, *rest)


def _read(database: Database, current: str) -> Snapshot:
    def rows(table: str) -> list[Any]:
        return database.run(f"SELECT {', '.join(COLUMNS[table])} FROM silver.{table}")

    types = {(row.country, row.code): row for row in database.run("SELECT * FROM silver.territory_types")}
    units = {
        row.id: Unit((row.country, row.type_code), row.valid_from or date.min, row.valid_to or date.max, id=row.id)
        for row in database.run("SELECT id, country, type_code, valid_from, valid_to FROM silver.territories")
    }
    for number, country, type_code, scheme, value, *period in rows("territory_identifiers"):
        unit, is_main = units[number], scheme == types[country, type_code].scheme
        (unit.codes if is_main else unit.identifiers.setdefault(scheme, [])).append(held(value, *period))
    for number, name, _, kind, *period in rows("territory_names"):
        units[number].names.append(held(Name(name, kind), *period))
    for member, container, _, *period in rows("territory_containments"):
        units[member].containers.append(held(units[container], *period))
    for source, dest, *rest in rows("territory_relationships"):
        for party in {source, dest}:
            units[party].links.append(Link(units[source], units[dest], *rest))
    ranks = {kind: row.hierarchy_level for kind, row in types.items()}
    return Snapshot(current, ranks, {kind: row.scheme for kind, row in types.items()}, units)
