"""Faults in a workspace's files, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from shipway.errors import ShipwayError


@dataclass(frozen=True, order=True)
class Problem:
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class CatalogError(ShipwayError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def nearest(word: str, choices: Iterable[str]) -> str:
    """A sentence to follow "unknown ...", with its leading space."""
    known = list(choices)
    if close := get_close_matches(word, known, n=1, cutoff=0.5):
        return f' Did you mean "{close[0]}"?'
    return f" Choose from: {', '.join(known[:20])}." if known else ""
