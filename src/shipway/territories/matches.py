"""How a row names its territory, and what became of that."""

from datetime import date
from typing import Literal, NamedTuple

Status = Literal["matched", "alias", "former", "suppressed", "ambiguous", "unknown"]


class Place(NamedTuple):
    """A part that the row does not give is empty."""

    code: str = ""
    name: str = ""
    within: str = ""
    day: date = date.max

    def __str__(self) -> str:
        return f'"{self.code or self.name}"' + (f" ({self.within})" if self.within else "")


class Match(NamedTuple):
    status: Status
    code: str | None = None
    label: str | None = None
    territory_id: int | None = None
    suggestion: str | None = None
    """For an unresolved place, the codes and names that it may stand for."""
