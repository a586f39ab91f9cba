"""Columns of text: what is done to every value, whatever its type."""

import unicodedata
from collections.abc import Callable, Collection

import pyarrow as pa
import pyarrow.compute as pc

NULL = pa.scalar(None, pa.string())


def text_bytes(values: pa.Array) -> bytes:
    """All the values end to end. Searching these is many times faster than searching each value."""
    _, offsets, data = values.buffers()
    if data is None or not len(values):
        return b""
    bounds = memoryview(offsets)[: (values.offset + len(values) + 1) * 4].cast("i")
    return bytes(memoryview(data)[bounds[values.offset] : bounds[-1]])


def made_of(values: pa.Array, alphabet: bytes) -> bool:
    return not text_bytes(values).translate(None, alphabet)


def castable(values: pa.Array, type: pa.DataType) -> bool:
    try:
        # A failing cast is slow, as it describes every failure, so a few values are tried first.
        values.slice(0, 64).cast(type)
        values.cast(type)
    except pa.ArrowInvalid:
        return False
    return True


def matches(values: pa.Array, pattern: str) -> pa.Array:
    return pc.match_substring_regex(values, f"^(?:{pattern})$").fill_null(False)


def among(values: pa.Array, choices: Collection[str]) -> pa.Array:
    return pc.is_in(values, pa.array(list(choices), pa.string()))


def occurrences(columns: list[pa.Array], character: str) -> pa.Array:
    """How often each row holds the character."""
    counts = pa.repeat(0, len(columns[0]))
    for values in columns:
        if character.encode() in text_bytes(values):
            counts = pc.add(counts, pc.count_substring(values, character).fill_null(0))
    return counts


def null_where(values: pa.Array, mask: pa.Array) -> pa.Array:
    return pc.if_else(mask, NULL, values) if pc.any(mask).as_py() else values


def without(values: pa.Array, marks: Collection[str]) -> pa.Array:
    return null_where(values, among(values, marks)) if marks else values


def lost(before: pa.Array, after: pa.Array) -> pa.Array:
    """Which values were there before and are NULL after."""
    return pc.and_(before.is_valid(), after.is_null())


def each_distinct(values: pa.Array, change: Callable[[str], str | None]) -> pa.Array:
    """Apply a Python function, once for each distinct value."""
    encoded = values.dictionary_encode()
    changed = [change(value) for value in encoded.dictionary.to_pylist()]
    return pa.array(changed, pa.string()).take(encoded.indices)


def clean(values: pa.Array) -> pa.Array:
    """Undo what saving does to a value: padding, `="0123"` and decomposed accents. Empty becomes NULL."""
    data = text_bytes(values)
    if b'"' in data:
        values = pc.replace_substring_regex(values, r'^\s*="([^"]*)"\s*$', r"\1")
    if not data.isascii():
        values = pc.utf8_trim_whitespace(values)
        if not unicodedata.is_normalized("NFC", data.decode(errors="replace")):
            values = each_distinct(values, lambda value: unicodedata.normalize("NFC", value))
    elif any(space in data for space in b" \t\n\r"):
        values = pc.ascii_trim_whitespace(values)
    if pc.min(pc.binary_length(values)).as_py() == 0:
        values = null_where(values, pc.equal(values, ""))
    return values
