"""Half-open periods. `date.min` is an unknown start, and `date.max` no end."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
DAY = timedelta(days=1)


class Held(NamedTuple, Generic[T]):
    value: T
    start: date
    end: date

    def covers(self, day: date) -> bool:
        return self.start <= day < self.end

    def distance(self, day: date) -> int:
        return max((self.start - day).days, (day - self.end).days + 1, 0)


def timeline(points: Iterable[tuple[date, T]], start: date, end: date) -> list[Held[T]]:
    """Each value holds from its day until the next one, and the first from `start`. On one day, the last wins."""
    held: list[Held[T]] = []
    for day, value in sorted({max(day, start): value for day, value in points}.items()):
        if not held:
            held.append(Held(value, start, end))
        elif day < end and value != held[-1].value:
            held[-1:] = [Held(held[-1].value, held[-1].start, day), Held(value, day, end)]
    return held


def nearest(periods: Sequence[Held[T]], day: date) -> T | None:
    """The value on that day, or else the closest in time."""
    if len(periods) < 2:
        return periods[0].value if periods else None
    return min(periods, key=lambda held: (held.distance(day), held.start)).value


def stored(start: date, end: date) -> tuple[date | None, date | None]:
    return None if start == date.min else start, None if end == date.max else end


def held(value: T, valid_from: date | None, valid_to: date | None) -> Held[T]:
    return Held(value, valid_from or date.min, valid_to or date.max)
