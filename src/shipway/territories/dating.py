"""Makes changes and archive agree on dates: a change's own date wins, and else it takes the archive's."""

from collections import defaultdict
from datetime import date

from shipway.territories.evidence import Change, Fact
from shipway.territories.names import fold

SAME_EVENT_WITHIN_DAYS = 550
"""From the change's date, or from the middle of its year."""


def reconcile(facts: list[Fact], changes: list[Change]) -> tuple[list[Fact], list[Change]]:
    periods = defaultdict(list)
    for fact in facts:
        if fact.until:
            periods[fact.code].append(fact)
    moved: dict[tuple[str, date | None], date] = {}
    dated = []
    stated = {(change.new_code, change.day) for change in changes if change.day_is_known and _is_a_boundary(change)}
    for change in changes:
        about = change.day if change.day_is_known else change.day.replace(month=7)
        boundaries = _boundaries(change, periods[change.new_code])
        day, owner = min(boundaries, key=lambda found: abs(found[0] - about), default=(date.max, ""))
        if abs(day - about).days <= SAME_EVENT_WITHIN_DAYS:
            if not change.day_is_known:
                change = change._replace(day=day, day_is_known=True)
            elif (change.new_code, day) not in stated:
                moved[owner, day] = change.day
        dated.append(change)
    return [_moved(fact, moved) if fact.until and moved else fact for fact in facts], _with_their_pairs(changes, dated)


def _is_a_boundary(change: Change) -> bool:
    return change.kind not in ("gained", "ceded")


def _boundaries(change: Change, periods: list[Fact]) -> list[tuple[date, str]]:
    """The archive's days that could be this very change, each with the territory whose day it is."""
    if not _is_a_boundary(change):
        return []
    if change.kind == "suppressed":
        starts = {(_owner(fact), fact.day) for fact in periods}
        return [(f.until, _owner(f)) for f in periods if f.until and (_owner(f), f.until) not in starts]
    if change.kind == "renamed":
        periods = [fact for fact in periods if fold(change.other_name or "") in _spellings(fact)]
    ends = {(_owner(fact), fact.until) for fact in periods}
    return [(fact.day, _owner(fact)) for fact in periods if (_owner(fact), fact.day) not in ends]


def _spellings(fact: Fact) -> set[str]:
    return {fold(fact.name or ""), fold(f"{fact.name}{fact.local_name or ''}")}


def _owner(fact: Fact) -> str:
    return fact.permanent or fact.code


def _moved(fact: Fact, moved: dict[tuple[str, date | None], date]) -> Fact:
    day = moved.get((_owner(fact), fact.day), fact.day)
    until = moved.get((_owner(fact), fact.until), fact.until or date.max)
    return fact._replace(day=day, until=until) if day < until else fact


def _with_their_pairs(written: list[Change], dated: list[Change]) -> list[Change]:
    """A merger is written from both sides, and a side without a date takes the other's."""
    pairs = list(zip(written, dated, strict=True))
    days = {(old.moves_land, old.day.year): new.day for old, new in pairs if new.day_is_known and _is_a_boundary(new)}
    return [
        new._replace(day=day, day_is_known=True)
        if not new.day_is_known and old.moves_land and (day := days.get((old.moves_land, old.day.year)))
        else new
        for old, new in pairs
    ]
