"""What lists, archives and change lists say about one type of territory."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from shipway.catalog.territorial import ChangeKind

Kind = tuple[str, str]
"""A country, and one of its territory types."""


class Fact(NamedTuple):
    """A territory as a list has it on `day`, or as an archive has it from `day` until `until`."""

    code: str
    day: date
    until: date | None = None
    name: str | None = None
    local_name: str | None = None
    subtype: str | None = None
    permanent: str | None = None
    identifiers: tuple[tuple[str, str], ...] = ()
    container: tuple[str, str] | None = None
    """A type and a code."""


class Change(NamedTuple):
    kind: ChangeKind
    classification: str
    code: str
    other_code: str | None
    day: date
    day_is_known: bool = True
    """If not, `day` is the first of its year."""
    name: str | None = None
    other_name: str | None = None
    container: tuple[str, str] | None = None
    """That of the territory after the change."""

    @property
    def new_code(self) -> str:
        return self.other_code or self.code if self.kind in ("renamed", "recoded") else self.code

    @property
    def moves_land(self) -> tuple[str, str] | None:
        """The codes of the giver and the taker."""
        if not self.other_code or self.kind in ("renamed", "recoded"):
            return None
        return (self.code, self.other_code) if self.kind in ("suppressed", "ceded") else (self.other_code, self.code)


@dataclass
class Evidence:
    label: str
    rank: int
    scheme: str
    language: str | None = None
    facts: list[Fact] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    complete_on: set[date] = field(default_factory=set)
    aliases: list[tuple[str, date, str]] = field(default_factory=list)
    """A code, a day on which it was valid, and a further name."""
