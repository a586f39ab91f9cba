"""What two spellings must share to be the same name, and the nearest name where they do not."""

import re
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

_NOT_SPELLING = re.compile(r"[^a-z0-9]+")
NEAR_ENOUGH = 70


def words(text: str) -> list[str]:
    return _NOT_SPELLING.sub(" ", (text if text.isascii() else anyascii(text)).lower()).split()


@lru_cache(maxsize=1 << 16)
def fold(text: str) -> str:
    """Without case, accents, spaces and punctuation: `Sant'Agata`, `SANT AGATA` and `Sant-Agatà` agree."""
    return "".join(words(text))


def spellings(name: str, local_name: str) -> list[str]:
    """A bilingual name, folded, in either order."""
    return [fold(name) + fold(local_name), fold(local_name) + fold(name)]


def closest(name: str, known: Iterable[str]) -> str | None:
    """Only ever a suggestion."""
    from rapidfuzz import fuzz

    spelt = " ".join(words(name))

    def likeness(other: str) -> tuple[float, float]:
        theirs = " ".join(words(other))
        whole = fuzz.ratio(spelt, theirs)
        return max(whole, 0.9 * fuzz.token_set_ratio(spelt, theirs)), whole

    best = max(sorted(known), key=likeness, default=None)
    return best if best and likeness(best)[0] >= NEAR_ENOUGH else None
