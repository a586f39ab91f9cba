"""Random histories, told as lists and changes, against a simulation that knows where each plot of land is."""

from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shipway.territories import history, registry
from shipway.territories.crosswalk import crosswalk
from shipway.territories.evidence import Change, Evidence, Fact
from shipway.warehouse.database import Database

TOWN = ("ITA", "town")
STEPS = ["merge", "absorb", "split", "secede", "transfer", "rename", "recode"]


@dataclass(frozen=True)
class Town:
    permanent: str
    name: str
    plots: frozenset


@dataclass
class World:
    maps: dict = field(default_factory=dict)
    """For each day, the town that has each code."""
    changes: list = field(default_factory=list)


@st.composite
def worlds(draw):
    """A freed code is the first to be given out again."""
    numbers, world = count(), World()

    def town(plots):
        number = next(numbers)
        return Town(f"P{number}", f"Town {number}", frozenset(plots))

    def free_code():
        return next(code for code in map(str, count(1)) if code not in towns)

    def change(kind, code, other, **names):
        world.changes.append(Change(kind, kind, code, other, day, **names))

    def found(plots, givers):
        code = free_code()
        towns[code] = town(plots)
        for giver in givers:
            change("created", code, giver, name=towns[code].name)
        return code

    towns = {str(code): town(range(code * 8, code * 8 + 8)) for code in range(1, 6)}
    world.maps[date(2000, 1, 1)] = dict(towns)
    for year, step in enumerate(draw(st.lists(st.sampled_from(STEPS), min_size=1, max_size=8)), 2001):
        day, (a, *others) = date(year, 1, 1), draw(st.permutations(sorted(towns)))
        b, plots = next(iter(others), None), sorted(towns[a].plots)
        part, rest = frozenset(plots[::2]), frozenset(plots[1::2])
        if step == "merge" and b:
            new = found(towns.pop(a).plots | towns.pop(b).plots, [a, b])
            change("suppressed", a, new)
            change("suppressed", b, new)
        elif step == "absorb" and b:
            towns[b] = replace(towns[b], plots=towns[b].plots | towns.pop(a).plots)
            change("suppressed", a, b)
            change("gained", b, a)
        elif step == "split" and rest:
            del towns[a]
            change("suppressed", a, found(part, [a]))
            change("suppressed", a, found(rest, [a]))
        elif step == "secede" and rest:
            towns[a] = replace(towns[a], plots=rest)
            found(part, [a])
        elif step == "transfer" and b and rest:
            towns[a], towns[b] = replace(towns[a], plots=rest), replace(towns[b], plots=towns[b].plots | part)
            change("ceded", a, b)
        elif step == "rename":
            change("renamed", a, a, name=towns[a].name, other_name=f"Name of {year}")
            towns[a] = replace(towns[a], name=f"Name of {year}")
        elif step == "recode":
            new = free_code()
            towns[new] = towns.pop(a)
            change("recoded", a, new)
        world.maps[day] = dict(towns)
    return world


def told(world, days, with_changes=True):
    facts = [
        Fact(code, day, name=town.name, permanent=town.permanent, identifiers=(("permanent", town.permanent),))
        for day in days
        for code, town in world.maps[day].items()
    ]
    changes = world.changes if with_changes else []
    return {TOWN: Evidence("Town", 1, "main", facts=facts, changes=changes, complete_on=set(days))}


def assert_no_overlap(units):
    groups = defaultdict(list)
    for unit in units:
        assert (unit.codes[0].start, unit.codes[-1].end) == (unit.start, unit.end)
        groups[unit, "name"] = [held for held in unit.names if held.value.kind in ("official", "former")]
        for scheme, periods in (unit.identifiers | {"main": unit.codes}).items():
            for held in periods:
                groups[unit, scheme].append(held)
                groups[scheme, held.value].append(held)
    for periods in groups.values():
        assert all(held.start < held.end for held in periods)
        assert all(a.end <= b.start for a, b in pairwise(sorted(periods, key=lambda held: held.start)))


@settings(max_examples=200)
@given(worlds(), st.data())
def test_one_list_and_the_changes_give_every_map_and_conserve_sums(world, data):
    days = st.sampled_from(sorted(world.maps))
    units = history.build(told(world, [min(world.maps), *data.draw(st.lists(days, max_size=3))]))
    assert_no_overlap(units)
    for day, towns in world.maps.items():
        found = sorted((unit.code_on(day), unit.name_on(day)) for unit in units if unit.exists_on(day))
        assert found == sorted((code, town.name) for code, town in towns.items())

    def people(unit, day):
        return sum(2**plot for plot in world.maps[day][unit.code_on(day)].plots)

    since, day = data.draw(days), data.draw(days)
    sources = [unit for unit in units if unit.exists_on(since)]
    walk, sums = crosswalk(units, sources, since, day, TOWN), Counter()
    for unit in sources:
        sums[walk.targets[unit]] += people(unit, since)
    assert sums.total() == sum(2**plot for plot in range(8, 48))
    for unit in units:
        if unit not in walk.flags:
            assert sums[unit] == (people(unit, day) if unit.exists_on(day) else 0)


@given(worlds())
def test_without_changes_no_successor_is_guessed(world):
    units = history.build(told(world, list(world.maps), with_changes=False))
    assert len(units) == len({town.permanent for towns in world.maps.values() for town in towns.values()})
    assert {unit.end_reason for unit in units} <= {None, "no_known_successor"}


CODES, DAYS = st.sampled_from("1234"), st.integers(2000, 2005).map(lambda year: date(year, 1, 1))
KINDS = st.sampled_from(["created", "suppressed", "renamed", "recoded", "gained", "ceded"])


@settings(max_examples=300)
@given(
    st.lists(st.tuples(CODES, DAYS, st.none() | st.integers(1, 4), st.sampled_from(["A", "B", "C", None])), max_size=8),
    st.lists(st.builds(Change, KINDS, st.just("X"), CODES, CODES, DAYS, st.booleans()), max_size=5),
)
def test_periods_never_overlap_even_where_sources_contradict_each_other(rows, changes):
    facts = [
        Fact(code, day, years and day.replace(day.year + years), name, None, None, name, (("p", name or "-"),))
        for code, day, years, name in rows
    ]
    complete = {fact.day for fact in facts if not fact.until and fact.day.year % 2}
    units = history.build({TOWN: Evidence("Town", 1, "main", facts=facts, changes=changes, complete_on=complete)})
    assert_no_overlap(units)
    for since, day in ((date(1999, 1, 1), date(2010, 1, 1)), (date(2010, 1, 1), date(1999, 1, 1))):
        assert crosswalk(units, units, since, day, TOWN).targets.keys() == set(units)


@pytest.fixture(scope="module")
def database(make_space):
    with closing(make_space().connect()) as connection:
        yield Database(connection)


@settings(max_examples=15)
@given(worlds(), st.data())
def test_ids_survive_snapshots_in_any_order(database, world, data):
    registry.write(database, {})
    order, ids = data.draw(st.permutations(list(world.maps))), {}
    for loaded in range(1, len(order) + 1):
        registry.write(database, told(world, order[:loaded]))
        found = "SELECT identifier, territory_id FROM silver.territory_identifiers WHERE scheme = 'permanent'"
        earlier, ids = ids, dict(database.run(found))
        assert earlier.items() <= ids.items()
