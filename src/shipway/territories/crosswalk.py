"""Where the values of one day's territories belong on another day's map. Nothing is ever apportioned."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from shipway.territories.evidence import Kind
from shipway.territories.history import Link, Unit
from shipway.territories.periods import DAY


@dataclass(frozen=True)
class Crosswalk:
    targets: dict[Unit, Unit]
    """One for each source. A value that cannot be placed stays on a territory that is not on the map."""
    flags: dict[Unit, set[str]]


def crosswalk(units: list[Unit], sources: Iterable[Unit], since: date, day: date, level: Kind) -> Crosswalk:
    """`units` are all the territories of the sources' type, and `since` is the day that the values are for."""
    flags: dict[Unit, set[str]] = defaultdict(set)
    targets: dict[Unit, Unit] = {}

    def reach(unit: Unit) -> set[Unit]:
        found = _later(unit, day) if unit.end <= day else _earlier(unit, day, since)
        for stranded in (other for other in found if not other.exists_on(day)):
            flags[_lifted(stranded, level, day)].add(
                "no_known_successor" if stranded.end <= day else "no_known_predecessor"
            )
        return {_lifted(other, level, day) for other in found}

    for unit in sources:
        found = reach(unit)
        targets[unit] = (
            next(iter(found)) if len(found) == 1 else _lifted(unit, level, day) if unit.exists_on(day) else unit
        )
        for party in {*found, targets[unit]} if len(found) > 1 else ():
            flags[party].add("split")

    first, last = sorted((since, day))
    for link in {link for unit in units for link in unit.links if _is_a_transfer_between(link, first, last)}:
        parties = reach(link.source) | reach(link.dest)
        for party in parties if len(parties) > 1 else ():
            flags[party].add("partial_transfer")
    return Crosswalk(targets, dict(flags))


def _later(unit: Unit, day: date) -> set[Unit]:
    if unit.end > day or not unit.successors:
        return {unit}
    return {found for successor in unit.successors for found in _later(successor, day)}


def _earlier(unit: Unit, day: date, since: date) -> set[Unit]:
    """Itself if it existed, and whatever it has taken in since."""
    taken = {link.source for link in unit.links if link.effect == "succession" and day < link.day <= since} - {unit}
    found = {earlier for source in taken for earlier in _earlier(source, day, since)}
    return found | {unit} if unit.exists_on(day) or not found else found


def _lifted(unit: Unit, level: Kind, day: date) -> Unit:
    """Its container at that level: on the day, or else its last or first one. Without any, itself."""
    if unit.kind == level:
        return unit
    when = max(unit.start, min(day, unit.end - DAY))
    above = (_lifted(held.value, level, day) for held in unit.containers if held.covers(when))
    return next((found for found in above if found.kind == level and found.exists_on(day)), unit)


def _is_a_transfer_between(link: Link, first: date, last: date) -> bool:
    """One that has only a year counts if it may have been."""
    latest = link.day if link.day_is_known else link.day.replace(month=12, day=31)
    return link.effect == "transfer" and first < last and first < latest and link.day <= last
