"""Proposes a column's type from all of its values, one batch at a time."""

from dataclasses import dataclass, field

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import ColumnType
from shipway.reading import dates, limits, numbers
from shipway.reading.cells import among, lost, made_of, matches, null_where
from shipway.reading.faults import Undecided, quote
from shipway.reading.spelling import MISSING_MARKS, Speller

# A leading zero or plus, and an exponent on a whole number (12E3), are signs of a code. 09.148543 is not.
_CODE = r"[-+]?0\d.*|\d+[eE]\d+|\+\d[\d ]*"
_PADDED_FRACTION = r"-?0\d+[.,]\d{5,}"
_WIDER: dict[frozenset[str], ColumnType] = {
    frozenset({"integer", "numeric"}): "numeric",
    frozenset({"date", "timestamp"}): "timestamp",
}


@dataclass
class Evidence:
    """What one column's values have shown so far."""

    header: str
    type: ColumnType | None = None
    has_blanks: bool = False
    marks: set[str] = field(default_factory=set)
    whole_digits: int = 0
    scale: int = 0
    doubt: Undecided | None = None
    remark: str | None = None
    """Why a column of mostly numbers is text."""

    def add(self, values: pa.Array, rows: pa.Array, speller: Speller) -> None:
        self.has_blanks |= values.null_count > 0
        recorded = speller.table.types.get(self.header)
        if recorded not in (None, "numeric"):
            self.type = recorded
            if recorded == "double" and pc.equal(values, "nan").true_count:
                self.marks.add("nan")
            return
        if self.type == "text":
            return
        if (is_mark := among(values, MISSING_MARKS)).true_count:
            self.marks.update(values.filter(is_mark).unique().to_pylist())
            values = null_where(values, is_mark)
        if values.null_count < len(values):
            found = self._classify(values, rows, speller)
            found = "numeric" if recorded and found == "integer" else found
            self.type = found if self.type in (None, found) else _WIDER.get(frozenset({self.type, found}), "text")

    def conclusion(self) -> ColumnType:
        if self.type is None or self.type == "text":
            return "text"
        if self.doubt:
            raise self.doubt
        if self.type == "numeric" and self.whole_digits + self.scale > limits.DIGITS:
            return "double" if self.scale else "text"
        return self.type

    def _classify(self, values: pa.Array, rows: pa.Array, speller: Speller) -> ColumnType:
        first = values[pc.index(values.is_valid(), True).as_py()].as_py()
        if first.lower() in ("true", "false"):
            return "boolean" if _all(values, matches(values, "(?i:true|false)")) else "text"
        if first[0] in "[{":
            is_json = _all(values, matches(values, r"(?s)[\[{].*")) and self._spells(values, "json", rows, speller)
            return "json" if is_json else "text"
        date_format = speller.read.date_format
        is_date = any(dates.parse(first, order, date_format) for order in ("dmy", "mdy"))
        if is_date and (date_format or not first.isdecimal()):
            kinds: tuple[ColumnType, ...] = ("date", "timestamp", "timestamptz")
            if found := next((kind for kind in kinds if self._spells(values, kind, rows, speller)), None):
                return found
        return self._classify_numbers(values, rows, speller)

    def _classify_numbers(self, values: pa.Array, rows: pa.Array, speller: Speller) -> ColumnType:
        if numbers.are_plain_integers(values):
            self.whole_digits = max(self.whole_digits, 20)
            digits = pc.ascii_ltrim(values, "-")
            padded = pc.and_(pc.starts_with(digits, "0"), pc.not_equal(digits, "0"))
            return "text" if padded.true_count else "integer"
        if not numbers.are_plain(values) and not _all(values, is_number := matches(values, numbers.ANY_NUMBER)):
            if self.type or is_number.true_count * 2 > len(values) - values.null_count:
                self._remark(values, rows, pc.and_not(values.is_valid(), is_number), speller)
            return "text"
        if matches(values.filter(matches(values, _CODE)), _PADDED_FRACTION).false_count:
            return "text"
        spelled = self._spelled(values, "numeric", rows, speller)
        if spelled is None:
            return "numeric"
        if spelled.null_count > values.null_count:
            self._remark(values, rows, lost(values, spelled), speller)
            return "text"
        whole_digits, scale = numbers.digits(spelled)
        self.whole_digits, self.scale = max(self.whole_digits, whole_digits), max(self.scale, scale)
        return "integer" if made_of(spelled, b"0123456789-") and numbers.are_plain_integers(spelled) else "numeric"

    def _spelled(self, values: pa.Array, type: ColumnType, rows: pa.Array, speller: Speller) -> pa.Array | None:
        """None while the spelling is in doubt, which matters only if the column does not turn out as text."""
        if self.doubt:
            return None
        try:
            return speller.spell(self.header, values, type, rows)
        except Undecided as doubt:
            self.doubt = doubt
            return None

    def _spells(self, values: pa.Array, type: ColumnType, rows: pa.Array, speller: Speller) -> bool:
        spelled = self._spelled(values, type, rows, speller)
        if spelled is None:
            spelled = dates.respell(values, type, "dmy", None)
        return spelled.null_count == values.null_count

    def _remark(self, values: pa.Array, rows: pa.Array, odd: pa.Array, speller: Speller) -> None:
        if matches(values, r"0\d+").true_count:
            return
        index = pc.index(odd, True).as_py()
        self.remark = (
            f"{speller.table.place(rows[index].as_py())}, column {quote(self.header)}: "
            f"{quote(values[index].as_py())} is not a number like the others, so the column is read as text."
        )


def _all(values: pa.Array, mask: pa.Array) -> bool:
    return mask.true_count == len(values) - values.null_count
