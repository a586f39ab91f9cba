"""Resolves a release's rows as its `territory` key declares, and refuses it above its tolerance."""

from datetime import date, datetime
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.catalog import Shipment
from shipway.catalog.territorial import COUNTRY, Territory
from shipway.checks.results import counted
from shipway.errors import ShipwayError
from shipway.reading.table import describe_row
from shipway.territories.declared import check, require_columns
from shipway.territories.matches import Match, Place
from shipway.warehouse.database import Database

SHOWN = 20


def resolve_rows(database: Database, shipment: Shipment, rows: pa.Table) -> tuple[pa.Table, dict[str, int]]:
    """The rows with their `into` column, and those that were dropped, by reason."""
    check(shipment, rows)
    declared = shipment.territorial.territory
    if declared is None:
        return rows, {}
    given = [declared.code, declared.name, declared.within, declared.at_column]
    require_columns(shipment, given, rows.column_names, "is not read from the file")
    positions, distinct = _distinct(rows, given)
    places = [place_of(shipment, declared, *values) for values in distinct]
    matches = match_places(database, shipment, declared, places)

    codes = pa.array([match.code for match in matches], pa.string())
    counts = np.bincount(positions)
    unresolved = [index for index, match in enumerate(matches) if match.code is None]
    if (total := int(counts[unresolved].sum())) > declared.tolerance:
        lines = [
            f"  {describe_row(rows['source_row'][int(np.argmax(positions == index))].as_py())}: "
            f"{explain(places[index], matches[index])} ({counted(counts[index])})"
            for index in unresolved[:SHOWN]
        ]
        raise ShipwayError(_refusal(shipment, declared, total, lines, len(unresolved) - len(lines)))
    if not declared.into:
        return rows, {}
    kept = [name for name in rows.column_names if name != declared.into]
    rows = rows.select(kept).append_column(declared.into, codes.take(positions))
    if declared.type != COUNTRY:
        return rows, {}
    dropped: dict[str, int] = {}
    for index in unresolved:
        reason = f"the country {explain(places[index], matches[index])}"
        dropped[reason] = dropped.get(reason, 0) + int(counts[index])
    return rows.filter(pc.is_valid(rows[declared.into])), dropped


def match_places(database: Database, shipment: Shipment, declared: Territory, places: list[Place]) -> list[Match]:
    aliases = shipment.territorial.aliases
    if declared.type == COUNTRY:
        from shipway.territories.countries import Countries

        return list(map(Countries(aliases).match, places))
    from shipway.territories import registry
    from shipway.territories.gazetteer import Gazetteer

    known = registry.read(database)
    gazetteer = Gazetteer(known, known.kind(declared.type, declared.country), aliases, declared.scheme)
    return list(map(gazetteer.match, places))


def place_of(shipment: Shipment, declared: Territory, code: Any, name: Any, within: Any, when: Any) -> Place:
    texts = ("" if value is None else str(value) for value in (code, name, within))
    return Place._make([*texts, date.max if declared.type == COUNTRY else _day(shipment, declared, when)])


def explain(place: Place, match: Match) -> str:
    return f"{place} is {match.status}" + (f", perhaps {match.suggestion}" if match.suggestion else "")


def _day(shipment: Shipment, declared: Territory, when: Any) -> date:
    if not declared.at_column:
        return declared.day(shipment.version, shipment.recipe.declared_in)
    if isinstance(when, date) and not isinstance(when, datetime):
        return when
    if isinstance(when, int) and 0 < when < 10_000:
        return date(when, 12, 31)
    raise ShipwayError(
        f'{shipment.recipe.file_name}: "{declared.at_column}" is the at_column, but holds {when}.\n'
        f"It needs a date, or a year as an integer, in every row. See {shipment.recipe.declared_in}."
    )


def _distinct(rows: pa.Table, names: list[str | None]) -> tuple[np.ndarray, list[tuple[Any, ...]]]:
    """Each combination of these columns once, and for each row the position of its own."""
    positions = np.zeros(len(rows), np.int64)
    for name in filter(None, names):
        encoded = rows[name].combine_chunks().dictionary_encode(null_encoding="encode")
        combined = positions * len(encoded.dictionary) + encoded.indices.to_numpy()
        positions = pa.array(combined).dictionary_encode().indices.to_numpy().astype(np.int64)
    first = rows.take(np.unique(positions, return_index=True)[1])
    values = [first[name].to_pylist() if name else [None] * len(first) for name in names]
    return positions, list(zip(*values, strict=True))


def _refusal(shipment: Shipment, declared: Territory, total: int, lines: list[str], more: int) -> str:
    aliases = f"{shipment.release.review_folder}/{declared.aliases or 'aliases.yaml'}"
    return "\n".join(
        [
            f"{shipment.recipe.file_name}: no {declared.type} was found for {counted(total)}, "
            f"and the tolerance is {declared.tolerance}.",
            *lines,
            *([f"  and {more:,} more"] if more else []),
            f"Add `- {{name: ..., code: ...}}` under `aliases` in {aliases}"
            + ("." if declared.aliases else ", and name that file in territory.aliases."),
            f"Or, in {shipment.recipe.declared_in}, drop aggregates with a filter or raise territory.tolerance.",
            "Nothing was published.",
        ]
    )
