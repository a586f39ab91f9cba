"""Decides which facts and changes are about the same territory, by going through them in order of time."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

from shipway.territories.evidence import Change, Fact
from shipway.territories.names import fold
from shipway.territories.periods import DAY


@dataclass(eq=False)
class Life:
    """All that is known of one territory, oldest first."""

    start: date
    code: str
    """Its newest."""
    permanent: str | None = None
    codes: list[tuple[date, str]] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    archived_until: date | None = None
    closed_on: date | None = None
    """By a change, by a complete list that lacks it, or by another territory that took its code."""

    @property
    def last_seen(self) -> date:
        return max(day for day, _ in self.codes)

    @property
    def end(self) -> date:
        suppressed = any(change.kind == "suppressed" for change in self.changes)
        by_archive = self.archived_until if self.archived_until and self.archived_until > self.last_seen else None
        return min(self.closed_on or date.max, (not suppressed and by_archive) or date.max)

    def goes_on_in(self, fact: Fact) -> bool:
        """A gap in the archive ends a territory, even if it is founded again under the same codes."""
        return not self.closed_on and not (fact.until and self.archived_until and self.archived_until < fact.day)


def link(facts: list[Fact], changes: list[Change], complete_on: set[date]) -> list[Life]:
    facts_on, changes_on = defaultdict(list), defaultdict(list)
    for fact in facts:
        facts_on[fact.day].append(fact)
    for change in changes:
        changes_on[change.day].append(change)
    sweep = _Sweep()
    for day in sorted({*facts_on, *changes_on}):
        sweep.apply(day, changes_on[day])
        for fact in sorted(facts_on[day], key=lambda fact: not fact.until):
            sweep.attach(fact)
        sweep.close_the_missing(day, {f.code for f in facts_on[day] if not f.until} if day in complete_on else None)
    for change in sorted(changes, key=lambda change: change.day):
        sweep.mention(change, complete_on)
    return [life for life in sweep.lives if life.start < life.end]


@dataclass
class _Sweep:
    lives: dict[Life, None] = field(default_factory=dict)
    by_code: dict[str, Life] = field(default_factory=dict)
    """Each code's most recent holder."""
    by_permanent: dict[str, Life] = field(default_factory=dict)
    displaced: list[Life] = field(default_factory=list)
    seen_complete: bool = False

    def apply(self, day: date, changes: list[Change]) -> None:
        """One day's changes happen at once, so that a code can pass from one territory to another."""
        leaving = [c for c in changes if c.kind == "suppressed" or c.new_code != c.code]
        before = {c.code: self._holder(c.code) or self._begin(c.code, day - DAY) for c in leaving}
        for change in leaving:
            life = before[change.code]
            life.changes.append(change)
            if change.kind == "suppressed":
                life.closed_on = day
            else:
                self._give(life, change.new_code, day)
        for change in changes:
            held = self._holder(change.code)
            if change.kind == "created":
                life = held if held and held.start == day else self._begin(change.code, day, born=True)
                life.changes.append(change)
            elif change.kind in ("renamed", "recoded") and change.new_code == change.code:
                life = before.get(change.code) or held or self._begin(change.code, day)
                life.changes.append(change)

    def attach(self, fact: Fact) -> None:
        same, holder = self.by_permanent.get(fact.permanent or ""), self._holder(fact.code)
        same = same if same and same.goes_on_in(fact) and not (holder and _was_created(holder, after=same)) else None
        holder = holder if holder and _could_be(holder, fact) else None
        if same and holder and same is not holder and not holder.permanent:
            self._join(same, holder)
        life = same or holder or self._begin(fact.code, fact.day, born=bool(fact.until))
        self._give(life, fact.code, fact.day)
        life.facts.append(fact)
        if fact.until:
            life.archived_until = max(life.archived_until or fact.until, fact.until)
        if fact.permanent:
            life.permanent, self.by_permanent[fact.permanent] = fact.permanent, life

    def close_the_missing(self, day: date, listed: set[str] | None) -> None:
        missing = [life for life in self.displaced if self.by_code[life.code] is not life]
        if listed is not None:
            missing += [life for life in self.lives if life.code not in listed]
            self.seen_complete = True
        for life in missing:
            life.closed_on = life.closed_on or day
        self.displaced.clear()

    def mention(self, change: Change, complete_on: set[date]) -> None:
        """A party to a change that nothing else tells of lasts between the complete lists around it."""
        for code, name in ((change.code, change.name), (change.other_code, change.other_name)):
            if code and code not in self.by_code:
                life = self._begin(code, change.day)
                life.start = change.day if any(day < change.day for day in complete_on) else date.min
                life.closed_on = min((day for day in complete_on if day >= change.day), default=None)
                life.facts.append(Fact(code, change.day, name=name))

    def _holder(self, code: str) -> Life | None:
        life = self.by_code.get(code)
        return life if life and life.code == code and not life.closed_on else None

    def _begin(self, code: str, day: date, *, born: bool = False) -> Life:
        """Its start is unknown, unless something shows that it was not there before."""
        life = Life(day if born or self.seen_complete or code in self.by_code else date.min, code)
        self.lives[life] = None
        self._give(life, code, day)
        return life

    def _give(self, life: Life, code: str, day: date) -> None:
        if (earlier := self._holder(code)) and earlier is not life:
            self.displaced.append(earlier)
        life.code, self.by_code[code] = code, life
        life.codes.append((day, code))

    def _join(self, life: Life, other: Life) -> None:
        life.codes += other.codes
        life.facts += other.facts
        life.changes += other.changes
        other.closed_on = date.min
        del self.lives[other]


def _was_created(life: Life, after: Life) -> bool:
    return life is not after and not life.facts and any(change.kind == "created" for change in life.changes)


def _could_be(life: Life, fact: Fact) -> bool:
    """Whether the holder of the fact's code is its territory. A new permanent code needs the same name, or a rename."""
    if not life.goes_on_in(fact) or life.end < fact.day:
        return False
    if not (life.permanent and fact.permanent) or life.permanent == fact.permanent:
        return True
    last = life.facts[-1]
    renamed = any(change.kind == "renamed" and change.day > last.day for change in life.changes)
    return renamed or bool(last.name and fact.name and fold(last.name) == fold(fact.name))
