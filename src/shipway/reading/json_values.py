"""JSON text, parsed and written without changing a number."""

from decimal import Decimal
from typing import Any

import simplejson

from shipway.reading import limits


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f'an object has the key "{max(found, key=keys.count)}" twice')
    return found


_DECODER = simplejson.JSONDecoder(parse_float=Decimal, object_pairs_hook=_unique_keys, allow_nan=True)


def parse(text: str) -> Any:
    """Raises ValueError."""
    try:
        return _DECODER.decode(text)
    except RecursionError:
        raise ValueError(f"it is nested more than {limits.JSON_DEPTH} deep, which is the limit") from None


def write(value: Any) -> str:
    """Raises ValueError."""
    level = [value]
    for _ in range(limits.JSON_DEPTH + 1):
        nested = [item for item in level if isinstance(item, dict | list)]
        if not nested:
            return simplejson.dumps(value, ensure_ascii=False, allow_nan=True, default=str)
        level = [child for item in nested for child in (item.values() if isinstance(item, dict) else item)]
    raise ValueError(f"it is nested more than {limits.JSON_DEPTH} deep, which is the limit")


def storable(text: str) -> str | None:
    """The text, if jsonb takes it: no NaN, NUL or half of a surrogate pair."""
    try:
        written = simplejson.dumps(parse(text), ensure_ascii=False, allow_nan=False)
        written.encode()
    except (ValueError, RecursionError):
        return None
    return None if "\\u0000" in written.replace("\\\\", "") else text
