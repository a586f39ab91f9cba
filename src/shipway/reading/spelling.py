"""Rewrites a file's values in the one spelling of their type, deciding from the file what `1.234` means."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ColumnType, ReadSettings
from shipway.reading import dates, json_values, numbers
from shipway.reading.cells import (
    NULL,
    among,
    each_distinct,
    matches,
    null_where,
    text_bytes,
    without,
)
from shipway.reading.faults import Undecided, quote
from shipway.reading.table import RawTable

MISSING_MARKS = frozenset(
    {".", "..", "...", "....", "…", "-", "--", "---", "–", "—", ":", "\\N", "#N/A", "NaN", "nan", "NAN"}
    | {"NA", "N/A", "n/a", "n.a.", "N.A.", "n.d.", "N.D.", "n/d", "k.A.", "null", "NULL", "None"}
)
"""What publishers write for "no value". These are only ever proposed, and only among numbers or dates."""
_TRUTH = dict.fromkeys(["true", "t", "yes", "y", "1"], "true") | dict.fromkeys(["false", "f", "no", "n", "0"], "false")
_FORMS = {
    "uuid": "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    "geometry": "010[1-7]0000[26AE]0.+",  # how hexadecimal EWKB with an SRID starts
}


def spell_wordlike(values: pa.Array, type: ColumnType) -> pa.Array:
    """The types that no setting affects. NULL where a value is not of the type."""
    if type in _FORMS:
        values = pc.ascii_lower(values) if type == "uuid" else values
        return null_where(values, pc.invert(matches(values, _FORMS[type])))
    if type == "boolean":
        return each_distinct(values, lambda value: _TRUTH.get(value.lower()))
    if type == "json":
        return each_distinct(values, json_values.storable)
    if b"\0" in text_bytes(values):
        return null_where(values, pc.match_substring(values, "\0"))
    return values


@dataclass(frozen=True)
class Speller:
    """Decides a column's decimal mark or date order when a value first depends on it, and keeps to that."""

    table: RawTable
    read: ReadSettings
    codes: Collection[str] = ()
    """Headers known to hold text, whose values say nothing about numbers and dates."""
    _marks: dict[str, str] = field(default_factory=dict)
    _orders: dict[str, str] = field(default_factory=dict)

    def spell(self, header: str, values: pa.Array, type: ColumnType, rows: pa.Array) -> pa.Array:
        """NULL where a value is not of the type. Raises Undecided."""
        if type in ("integer", "numeric", "double"):
            return self._spell_numbers(header, values, type, rows)
        if type in dates.ARROW_TYPES:
            return self._spell_dates(header, values, type, rows)
        return spell_wordlike(values, type)

    def _spell_numbers(self, header: str, values: pa.Array, type: ColumnType, rows: pa.Array) -> pa.Array:
        if numbers.are_plain_integers(values):
            return values
        if self.table.types.get(header) in ("numeric", "double"):
            # Text among a column's true numbers: nothing says what a lone comma means.
            spelled = numbers.respell(null_where(values, matches(values, "[^.,]*,[^.,]*")), "point")
        else:
            spelled = numbers.respell(values, self._decimal_mark(header, values, rows))
        if type == "double":
            if spelled.null_count == values.null_count:
                return spelled
            return pc.coalesce(spelled, pc.if_else(among(values, ["inf", "-inf"]), values, NULL))
        spelled = numbers.without_exponents(spelled)
        return numbers.as_integers(spelled) if type == "integer" else spelled

    def _spell_dates(self, header: str, values: pa.Array, type: ColumnType, rows: pa.Array) -> pa.Array:
        if not self.read.date_format and dates.are_iso(values, type):
            return values if type == "date" else pc.replace_substring(values, " ", "T")
        return dates.respell(values, type, self._date_order(header, values, rows), self.read.date_format)

    def _decimal_mark(self, header: str, values: pa.Array, rows: pa.Array) -> str:
        if known := self.read.decimal or self._marks.get(header):
            return known
        open_to_doubt = numbers.needs_mark(values)
        if not open_to_doubt.true_count:
            return "point"
        usual = self.table.point_is_usual and b"," not in text_bytes(values)
        mark = numbers.mark_shown(values) or self._search(
            header, numbers.mark_shown, _are_numbers, batches=1 if usual else None
        )
        if not mark and not usual:
            example = self._example(header, values, rows, open_to_doubt)
            raise Undecided(
                f"{example} is ambiguous: its mark may be a decimal mark or a thousands separator, "
                "and no other value settles it.",
                "decimal",
                "point or comma, whichever is the file's decimal mark",
            )
        return self._marks.setdefault(header, mark or "point")

    def _date_order(self, header: str, values: pa.Array, rows: pa.Array) -> str | None:
        known = self.read.date_order or self._orders.get(header)
        if known or self.read.date_format:
            return known
        open_to_doubt = dates.needs_order(values)
        if not open_to_doubt.true_count:
            return None
        order = dates.order_shown(values) or self._search(header, dates.order_shown, _are_dates)
        if not order:
            example = self._example(header, values, rows, open_to_doubt)
            raise Undecided(
                f"{example} is ambiguous: the day or the month may come first, and no other date settles it.",
                "date_order",
                "dmy or mdy",
            )
        return self._orders.setdefault(header, order)

    def _search(
        self,
        header: str,
        shown: Callable[[pa.Array], str | None],
        is_witness: Callable[[pa.Array], bool],
        batches: int | None = None,
    ) -> str | None:
        """What the rest of the column shows, or else what all the other columns of its kind agree on."""
        others = {
            other: set[str | None]()
            for other in self.table.headers
            if other != header and other not in self.codes and other not in self.table.types
        }
        for batch in islice(self.table.batches(), batches):
            if own := shown(batch[header]):
                return own
            for other in list(others):
                values = without(batch[other], MISSING_MARKS).drop_null()
                if is_witness(values):
                    others[other].add(shown(values))
                else:
                    del others[other]
        verdicts = {verdict for seen in others.values() for verdict in seen if verdict}
        return verdicts.pop() if len(verdicts) == 1 else None

    def _example(self, header: str, values: pa.Array, rows: pa.Array, mask: pa.Array) -> str:
        index = pc.index(mask, True).as_py()
        place = self.table.place(rows[index].as_py())
        return f"{place}, column {quote(header)}: {quote(values[index].as_py())}"


def _are_numbers(values: pa.Array) -> bool:
    return matches(values, numbers.ANY_NUMBER).false_count == 0


def _are_dates(values: pa.Array) -> bool:
    return dates.needs_order(values).false_count == 0
