"""Reads the registry's evidence from the loaded releases that declare `registry`."""

import re
from collections import defaultdict
from datetime import date
from typing import Any

from psycopg2.sql import SQL, Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.territorial import COUNTRY, Changes, Level, Registry
from shipway.territories.evidence import Change, Evidence, Fact, Kind
from shipway.territories.periods import DAY
from shipway.warehouse.database import Database, compose, listed, relation

Row = dict[str | None, Any]


def read_evidence(database: Database, shipments: list[Shipment]) -> dict[Kind, Evidence]:
    """Where two releases disagree, the later one in `shipments` wins."""
    found: dict[Kind, Evidence] = {}
    for shipment in shipments:
        if not (registry := shipment.territorial.registry):
            continue
        found.setdefault((registry.country, COUNTRY), _country(registry.country))
        for level in registry.levels:
            first = Evidence(level.type, level.rank, registry.scheme)
            evidence = found.setdefault((registry.country, level.type), first)
            evidence.label, evidence.language = level.label or evidence.label, registry.language or evidence.language
        levels = {level.type: found[registry.country, level.type] for level in registry.levels}
        rows, lowest = _rows(database, shipment, registry), levels[registry.levels[-1].type]
        day = date.max
        if registry.changes:
            lowest.changes = _updated(lowest.changes, [_change(row, registry, registry.changes) for row in rows])
        elif registry.periods:
            _read_archive(rows, registry, levels)
        else:
            day = registry.day(shipment.version, shipment.recipe.declared_in)
            for position, evidence in enumerate(levels.values()):
                evidence.facts += dict.fromkeys(filter(None, (_fact(row, registry, position, day) for row in rows)))
                evidence.complete_on |= {day} if registry.complete else set()
        for alias in shipment.territorial.aliases.aliases:
            levels.get(alias.type or "", lowest).aliases.append((alias.code, day, alias.name))
    return found


def event_code(text: str) -> str:
    return re.split(r"\s*-", text)[0]


def _country(code: str) -> Evidence:
    import pycountry

    name = getattr(pycountry.countries.get(alpha_3=code), "name", code)
    return Evidence("Country", 0, "iso", "en", [Fact(code, date.min, date.max, name)])


def _rows(database: Database, shipment: Shipment, registry: Registry) -> list[Row]:
    names, table = registry.columns, shipment.tables[0]
    casts = {name: "date" if table.columns[name].type.startswith(("date", "timestamp")) else "text" for name in names}
    rows = database.run(
        "SELECT {columns} FROM {store} WHERE release_id = {release_id} ORDER BY source_row, row_id",
        columns=listed(
            compose("{c}::{t} AS {label}", c=Identifier(name), t=SQL(casts[name]), label=Identifier(f"value_{number}"))
            for number, name in enumerate(names)
        ),
        store=relation(table.store),
        release_id=shipment.release_id,
    )
    return [dict(zip(names, row, strict=True)) for row in rows]


def _code(row: Row, registry: Registry, level: Level) -> str | None:
    return row[level.code] if level.code else row[registry.levels[-1].code][: level.code_prefix]


def _container(row: Row, registry: Registry, position: int) -> tuple[str, str] | None:
    above = registry.levels[position - 1]
    code = position and _code(row, registry, above)
    return (above.type, code) if code else None


def _fact(row: Row, registry: Registry, position: int, day: date, until: date | None = None) -> Fact | None:
    level = registry.levels[position]
    if not (code := _code(row, registry, level)):
        return None
    identifiers = {scheme: row[column] for scheme, column in level.identifiers.items() if row[column]}
    return Fact(
        code,
        day,
        until,
        name=row.get(level.name),
        local_name=row.get(level.local_name),
        subtype=row.get(level.subtype),
        permanent=identifiers.get(level.permanent or ""),
        identifiers=tuple(identifiers.items()),
        container=_container(row, registry, position),
    )


def _read_archive(rows: list[Row], registry: Registry, levels: dict[str, Evidence]) -> None:
    """The periods are the lowest level's. A container lasts from its first member's start to its last one's end."""
    assert registry.periods
    first, last = registry.periods.first_day, registry.periods.last_day
    spans = [
        (row, row[first] or date.min, row[last] + DAY if row[last] and row[last].year < 9999 else date.max)
        for row in rows
    ]
    for position, evidence in enumerate(levels.values()):
        facts = [fact for row, start, end in spans if (fact := _fact(row, registry, position, start, end))]
        by_code = defaultdict(list)
        for fact in facts:
            by_code[fact.code].append(fact)
        if position < len(levels) - 1:
            facts = [
                max(own, key=lambda fact: (fact.until, fact.day))._replace(day=min(fact.day for fact in own))
                for own in by_code.values()
            ]
            mentioned = {(f.code, f.day, value) for own in by_code.values() for f in own for _, value in f.identifiers}
            evidence.aliases += sorted(mentioned)
        # An archive is restated whole, so a newer one replaces what an older one said of the same codes.
        evidence.facts = [fact for fact in evidence.facts if not (fact.until and fact.code in by_code)] + facts


def _change(row: Row, registry: Registry, changes: Changes) -> Change:
    level, classification = registry.levels[-1], event_code(row[changes.event])
    change = Change(
        kind=changes.kinds[classification],
        classification=classification,
        code=row[level.code],
        other_code=row[changes.other_code],
        day=row[changes.date] or date(int(row[changes.year]), 1, 1),
        day_is_known=bool(row[changes.date]),
        name=row.get(level.name),
        other_name=row.get(changes.other_name),
    )
    after = row | {level.code: change.new_code}
    return change._replace(container=_container(after, registry, len(registry.levels) - 1))


def _updated(older: list[Change], newer: list[Change]) -> list[Change]:
    """Change lists add up. An event that both have is the newer one's, unless only the older dates it."""

    def event(change: Change) -> tuple[Any, ...]:
        return change.kind, change.code, change.other_code, change.day.year

    dated = {event(change) for change in older if change.day_is_known}
    newer = [change for change in newer if change.day_is_known or event(change) not in dated]
    restated = set(map(event, newer))
    return [change for change in older if event(change) not in restated] + newer
