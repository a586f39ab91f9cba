"""The registry as a function of its evidence, so that the order of loading cannot matter."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from shipway.territories.dating import reconcile
from shipway.territories.evidence import Change, Evidence, Kind
from shipway.territories.linking import Life, link
from shipway.territories.names import fold, spellings
from shipway.territories.periods import DAY, Held, nearest, timeline


class Name(NamedTuple):
    text: str
    kind: str


class Link(NamedTuple):
    source: "Unit"
    dest: "Unit"
    classification: str
    effect: str
    day: date
    day_is_known: bool


@dataclass(eq=False, repr=False)
class Unit:
    """One territory through time."""

    kind: Kind
    start: date
    end: date
    codes: list[Held[str]] = field(default_factory=list)
    identifiers: dict[str, list[Held[str]]] = field(default_factory=dict)
    """In schemes other than the main one."""
    names: list[Held[Name]] = field(default_factory=list)
    containers: list[Held["Unit"]] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    """Those to it and from it."""
    subtype: str | None = None
    known_on: date = date.min
    id: int = 0

    def exists_on(self, day: date) -> bool:
        return self.start <= day < self.end

    def code_on(self, day: date) -> str:
        return nearest(self.codes, day) or ""

    def name_on(self, day: date) -> str:
        name = nearest([held for held in self.names if held.value.kind in ("official", "former")], day)
        return name.text if name else max((held.value.text for held in self.names), key=len, default=self.code_on(day))

    @property
    def successors(self) -> list["Unit"]:
        return list({link.dest: None for link in self.links if link.effect == "succession" and link.source is self})

    @property
    def end_reason(self) -> str | None:
        if self.end == date.max:
            return None
        return {0: "no_known_successor", 1: "merged"}.get(len(self.successors), "split")


Holders = dict[tuple[Kind, str], list[Held[Unit]]]


def build(found: dict[Kind, Evidence]) -> list[Unit]:
    """Containers come before their members."""
    units: list[Unit] = []
    holders: Holders = defaultdict(list)
    for kind, evidence in sorted(found.items(), key=lambda item: (item[1].rank, item[0])):
        facts, changes = reconcile(evidence.facts, evidence.changes)
        lives = link(facts, changes, evidence.complete_on)
        own = [_unit(kind, life) for life in lives]
        _one_holder_at_a_time(own, lives)
        holders |= holders_of(own)
        country = holders[(kind[0], "country"), kind[0]]
        is_top = evidence.rank == min((e.rank for k, e in found.items() if k[0] == kind[0] and e.rank), default=None)
        for unit, life in zip(own, lives, strict=True):
            unit.containers = _containers(unit, life, holders)
            unit.containers += [Held(held.value, unit.start, unit.end) for held in country if is_top]
        _relate(kind, changes, holders)
        for code, day, name in evidence.aliases:
            if named := nearest(holders[kind, code], day):
                _add_aliases(named, [name])
        units += own
    return units


def holders_of(units: Iterable[Unit]) -> Holders:
    holders: Holders = defaultdict(list)
    for unit in units:
        for code, start, end in unit.codes:
            holders[unit.kind, code].append(Held(unit, start, end))
    return holders


def _unit(kind: Kind, life: Life) -> Unit:
    start, end = life.start, life.end
    points = defaultdict(list)
    for fact in life.facts:
        for scheme, value in fact.identifiers:
            points[scheme].append((fact.day, value))
    unit = Unit(
        kind,
        start,
        end,
        codes=timeline(life.codes, start, end),
        identifiers={scheme: timeline(values, start, end) for scheme, values in points.items()},
        subtype=next((fact.subtype for fact in reversed(life.facts) if fact.subtype), None),
        known_on=min(life.last_seen, end - DAY),
    )
    _name(unit, life)
    return unit


def _name(unit: Unit, life: Life) -> None:
    """Sources spell a name in several ways. A list's spelling is preferred, then a change's, then the archive's."""
    listed = [fact for fact in life.facts if fact.name and not fact.until]
    archived = [fact for fact in life.facts if fact.name and fact.until]
    new_names = [(change.day, name) for change in life.changes if (name := _new_name(change))]
    old_names = [(change.day - DAY, change.name) for change in life.changes if change.name and change.kind != "created"]
    written = (
        [(f.day, f.name or "") for f in archived] + old_names + new_names + [(f.day, f.name or "") for f in listed]
    )
    best = {fold(name): name for _, name in written}
    for fact in (*archived, *listed):
        if fact.name and fact.local_name:
            best |= dict.fromkeys(spellings(fact.name, fact.local_name), best[fold(fact.name)])

    points = []
    for fact in archived:
        renamed = min((day for day, _ in new_names if day > fact.day), default=date.max)
        seen = (other for other in listed if fact.day <= other.day < min(fact.until or date.max, renamed))
        points.append((fact.day, next(seen, fact).name or ""))
    points += new_names + [(fact.day, fact.name or "") for fact in listed]
    points += [(day, name) for day, name in old_names[:1] if all(day < other for other, _ in points)]
    for name, start, end in timeline([(day, best[fold(name)]) for day, name in points], unit.start, unit.end):
        unit.names.append(Held(Name(name, "official" if end == unit.end else "former"), start, end))

    local = [(fact.day, fact.local_name) for fact in (*archived, *listed) if fact.local_name]
    best = {fold(name): name for _, name in local}
    unit.names += timeline([(day, Name(best[fold(name)], "local")) for day, name in local], unit.start, unit.end)
    _add_aliases(unit, [name for _, name in reversed(written)])


def _new_name(change: Change) -> str | None:
    if change.kind == "created":
        return change.name
    is_new = change.kind == "renamed" or fold(change.other_name or "") != fold(change.name or "")
    return change.other_name if change.kind != "suppressed" and is_new else None


def _add_aliases(unit: Unit, names: list[str]) -> None:
    known = {fold(held.value.text) for held in unit.names}
    for name in names:
        if fold(name) not in known:
            known.add(fold(name))
            unit.names.append(Held(Name(name, "alias"), unit.start, unit.end))


def _one_holder_at_a_time(units: list[Unit], lives: list[Life]) -> None:
    """Where two territories claim a secondary identifier, it passes on when the later one is first seen with it."""
    claims = defaultdict(list)
    for unit, life in zip(units, lives, strict=True):
        for scheme, periods in unit.identifiers.items():
            for value, start, end in periods:
                seen = min(max(fact.day, start) for fact in life.facts if (scheme, value) in fact.identifiers)
                claims[scheme, value].append((seen, Held(unit, start, end)))
        unit.identifiers = {}
    for (scheme, value), found in claims.items():
        found.sort(key=lambda claim: claim[0])
        free_from = date.min
        for (_, (unit, start, end)), (taken, _) in pairwise([*found, (date.max, found[0][1])]):
            if (start := max(start, free_from)) < (end := min(end, taken)):
                unit.identifiers.setdefault(scheme, []).append(Held(value, start, end))
                free_from = end


def _containers(unit: Unit, life: Life, holders: Holders) -> list[Held[Unit]]:
    said = [(change.day, change.container) for change in life.changes if change.kind in ("created", "recoded")]
    points = defaultdict(list)
    for day, container in [*said, *((fact.day, fact.container) for fact in life.facts)]:
        if container and (found := nearest(holders[(unit.kind[0], container[0]), container[1]], day)):
            points[container[0]].append((day, found))
    # A container says nothing of the time before a recoding, when there may have been another.
    recodings = [held.start for held in unit.codes[1:]]
    periods = []
    for own in points.values():
        first = min(day for day, _ in own)
        since = max((day for day in recodings if day <= first), default=unit.start)
        periods += [Held(c, max(start, c.start), min(end, c.end)) for c, start, end in timeline(own, since, unit.end)]
    return [held for held in periods if held.start < held.end]


def _relate(kind: Kind, changes: list[Change], holders: Holders) -> None:
    """Land that leaves a territory on the day that it ends is a succession, however the change is coded."""
    links: dict[Link, None] = {}
    for change in changes:
        giver, taker = change.moves_land or (change.new_code, change.new_code)
        before = change.day - DAY if change.moves_land else change.day
        source, dest = nearest(holders[kind, giver], before), nearest(holders[kind, taker], change.day)
        if not (source and dest) or (source is dest) != (change.kind in ("renamed", "recoded")):
            continue
        succeeds = (source.end == change.day or change.kind == "suppressed") and source.end < dest.end
        effect = change.kind if source is dest else "succession" if succeeds else "transfer"
        links[Link(source, dest, change.classification, effect, change.day, change.day_is_known)] = None
    for found in links:
        for party in {found.source, found.dest}:
            party.links.append(found)
