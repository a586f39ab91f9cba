"""Finds the registry's territory for a code, or for a name within a container, at a date."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property

from shipway.catalog.problems import nearest as did_you_mean
from shipway.catalog.territorial import Aliases
from shipway.errors import ShipwayError
from shipway.territories.evidence import Kind
from shipway.territories.history import Unit
from shipway.territories.matches import Match, Place, Status
from shipway.territories.names import closest, fold, spellings
from shipway.territories.periods import Held, nearest
from shipway.territories.registry import Snapshot

Index = dict[str, list[Held[Unit]]]
MAX_SUGGESTED = 200
"""Suggestions are slow, and a file that needs more has a wrong column or type."""


class Gazetteer:
    def __init__(self, registry: Snapshot, kind: Kind, aliases: Aliases, scheme: str | None = None) -> None:
        self.units = registry.of_kind(kind)
        self.codes = _index((held, unit) for unit in self.units for held in unit.codes)
        self.identifiers = self.codes
        if scheme not in (None, registry.schemes[kind]):
            self.identifiers = _index((h, unit) for unit in self.units for h in unit.identifiers.get(scheme or "", []))
            if not self.identifiers:
                known = {registry.schemes[kind], *(name for unit in self.units for name in unit.identifiers)}
                raise ShipwayError(f'No {kind[1]} has a "{scheme}" code.{did_you_mean(scheme or "", sorted(known))}')
        self.aliases: dict[tuple[str, str], str] = {}
        for alias in aliases.aliases:
            if _key(alias.code) not in self.codes:
                raise ShipwayError(f'The alias "{alias.name}" leads to "{alias.code}", which no {kind[1]} has had.')
            if self.aliases.setdefault((_key(alias.name), _key(alias.within or "")), alias.code) != alias.code:
                raise ShipwayError(f'The alias file gives "{alias.name}" two codes. Tell them apart with `within`.')
        self._known_as: dict[Unit, set[str]] = {}
        self._suggested = 0

    @cached_property
    def names(self) -> Index:
        return _index((held, unit) for unit in self.units for held in _spellings(unit))

    def match(self, place: Place) -> Match:
        """What held on the day comes first, then a territory's other names and codes, then one that had ended."""
        key, within, day = _key(place.code or place.name), _key(place.within), place.day
        alias = self.aliases.get((key, within)) or self.aliases.get((key, ""))
        if alias and (unit := nearest(self.codes[_key(alias)], day)):
            return _found("alias", unit, day)
        known = (self.identifiers if place.code else self.names).get(key, [])
        within = "" if place.code else within
        if within:
            known = [held for held in known if self._is_in(held.value, within)]
        for status, units in self._candidates(known, within, day):
            if len(set(units)) == 1:
                return _found(status, units[0], day)
            if units:
                return Match("ambiguous", suggestion=_described(units, day))
        return Match("unknown", suggestion=_described([held.value for held in known] or self._near(place), day))

    def _candidates(self, known: list[Held[Unit]], within: str, day: date) -> Iterator[tuple[Status, list[Unit]]]:
        yield "matched", [h.value for h in known if h.covers(day) and (not within or self._is_in(h.value, within, day))]
        yield "former", [held.value for held in known if held.value.exists_on(day)]
        yield "suppressed", _last_holders([held for held in known if held.value.end <= day])

    def _is_in(self, unit: Unit, within: str, day: date | None = None) -> bool:
        """Without a day, at any time."""
        containers = (held.value for held in unit.containers if day is None or held.covers(day))
        return not within or any(within in self._keys(above) or self._is_in(above, within, day) for above in containers)

    def _keys(self, unit: Unit) -> set[str]:
        if unit not in self._known_as:
            periods = (unit.codes, _spellings(unit), *unit.identifiers.values())
            self._known_as[unit] = {_key(held.value) for own in periods for held in own}
        return self._known_as[unit]

    def _near(self, place: Place) -> list[Unit]:
        """The same name in another container, or else the closest name in this one."""
        self._suggested += 1
        if not place.name or self._suggested > MAX_SUGGESTED:
            return []
        if same := [held.value for held in self.names.get(_key(place.name), []) if held.value.exists_on(place.day)]:
            return same
        current = [unit for unit in self.units if unit.exists_on(place.day) or unit.successors]
        named = defaultdict(list)
        for unit in [unit for unit in current if self._is_in(unit, _key(place.within))] or current:
            for held in unit.names:
                named[held.value.text].append(unit)
        return named.get(closest(place.name, named) or "", [])


def _key(text: str) -> str:
    """Spreadsheets drop a code's leading zeros."""
    folded = fold(text)
    return folded.lstrip("0") or "0" if folded.isdigit() else folded


def _index(periods: Iterable[tuple[Held[str], Unit]]) -> Index:
    index: Index = {}
    for (text, start, end), unit in periods:
        if key := _key(text):
            index.setdefault(key, []).append(Held(unit, start, end))
    return index


def _spellings(unit: Unit) -> list[Held[str]]:
    """Each name, each half of one with a slash, and each pair of an official and a local name."""
    local = [held.value.text for held in unit.names if held.value.kind == "local"]
    found = []
    for (text, kind), start, end in unit.names:
        paired = [both for other in local if kind != "local" for both in spellings(text, other)]
        found += [Held(spelling, start, end) for spelling in {text, *text.split("/"), *paired}]
    return found


def _last_holders(periods: list[Held[Unit]]) -> list[Unit]:
    """A name or code that was handed on means its last holder. Those who had it at the same time stay in doubt."""
    handed_on = max((held.start for held in periods), default=date.min)
    return [held.value for held in periods if held.end > handed_on]


def _found(status: Status, unit: Unit, day: date) -> Match:
    return Match(status, unit.code_on(day), unit.name_on(day), unit.id)


def _described(units: list[Unit], day: date) -> str | None:
    def one(unit: Unit) -> str:
        when = f" (from {unit.start})" if unit.start > day else f" (until {unit.end})" if unit.end <= day else ""
        return f"{unit.code_on(day)} {unit.name_on(day)}{when}"

    return " or ".join(sorted(set(map(one, units)))) or None
