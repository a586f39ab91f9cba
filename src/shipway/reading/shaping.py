"""From a tidy table to the declared rows: unpivot, value maps, filters, casts and aggregation."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import Aggregate, Column, Recipe
from shipway.errors import ShipwayError
from shipway.reading import filters, limits
from shipway.reading.binding import Binding, bind
from shipway.reading.casting import TooManyDigits, cast, narrowest
from shipway.reading.cells import among, clean, lost, without
from shipway.reading.columnar import as_text
from shipway.reading.corrections import apply_edits, plan_edit, stale
from shipway.reading.faults import BadValues, quote
from shipway.reading.headers import distinct_headers, find_header
from shipway.reading.table import SOURCE_ROW, TIDIED_BY, describe_row, make_batch, row_numbers

_HEADER = "_source_header"
_BATCH_ROWS = 250_000


@dataclass(frozen=True)
class Shaped:
    """`read * scale == len(rows) + sum(dropped.values())`."""

    rows: pa.Table
    read: int
    scale: int
    """The rows that an unpivot makes of each source row."""
    dropped: dict[str, int]
    """Each declared rule, and the rows that it dropped, counted after scaling."""


def shape(tidy: pa.Table, recipe: Recipe) -> Shaped:
    if not tidy.num_rows:
        raise ShipwayError(f"{recipe.file_name} has no rows.\nUpload the complete file.")
    if SOURCE_ROW not in tidy.column_names:
        tidy = tidy.append_column(SOURCE_ROW, row_numbers(1, tidy.num_rows))
    headers = distinct_headers(name for name in tidy.column_names if name != SOURCE_ROW)
    binding = bind(recipe, headers)
    batches = _text_batches(tidy, headers, recipe)
    dropped: dict[str, int] = {}
    text = pa.Table.from_batches(
        _filter(named, recipe, dropped) for batch in batches for named in _name(batch, recipe, binding)
    )
    if not text.num_rows:
        raise ShipwayError(
            f"{recipe.file_name}: every row is dropped, by {'; '.join(dropped)}.\n"
            f"Check the file, and the rules in {recipe.declared_in}."
        )
    names = [name for name, column in recipe.columns.items() if not column.derived]
    with ThreadPoolExecutor(pa.cpu_count()) as pool:
        typed = list(pool.map(lambda name: _typed(text, name, recipe), names))
    rows = pa.table([*typed, text[SOURCE_ROW]], names=[*names, "source_row"])
    if recipe.aggregate:
        rows = _aggregate(rows, recipe.aggregate, recipe)
        dropped["merged into another row by aggregate"] = text.num_rows - rows.num_rows
    return Shaped(rows, tidy.num_rows, len(binding.unpivoted) or 1, dropped)


def _text_batches(tidy: pa.Table, headers: list[str], recipe: Recipe) -> list[pa.RecordBatch]:
    """What `write_tidy` wrote is ready. Any other table is cleaned and corrected here."""
    ready = TIDIED_BY in (tidy.schema.metadata or {})
    batches = []
    for batch in tidy.to_batches(_BATCH_ROWS):
        columns = [as_text(values) for values in batch.drop_columns(SOURCE_ROW).columns]
        rows = batch[SOURCE_ROW].cast(pa.int64())
        batches.append(make_batch(headers, columns if ready else map(clean, columns), rows))
    if ready or not recipe.corrections:
        return batches
    edits = [plan_edit(correction, recipe, headers) for correction in recipe.corrections]
    corrected = [apply_edits(batch, edits) for batch in batches]
    for index, edit in enumerate(edits):
        # A tidy copy that has been through pandas has lost its mark, but holds the corrected value.
        made = (among(batch[edit.header].fill_null(""), [edit.correction.to]) for batch in batches)
        if not any(counts[index] for _, counts in corrected) and not any(hit.true_count for hit in made):
            raise stale(edit, recipe)
    return [batch for batch, _ in corrected]


def _name(batch: pa.RecordBatch, recipe: Recipe, binding: Binding) -> list[pa.RecordBatch]:
    """Text under the declared names: one batch, or one for each unpivoted header."""

    def read(header: str, column: Column) -> pa.Array:
        values = without(batch[binding.found[header]], [*recipe.missing, *column.missing])
        return filters.mapped(values, column)

    def constant(value: str | None) -> pa.Array:
        return pa.repeat(pa.scalar(value, pa.string()), batch.num_rows)

    shared = {
        name: constant(column.value) if column.source is None else read(column.source, column)
        for name, column in recipe.columns.items()
        if not column.derived
    }
    for rule in recipe.filters:
        if rule.column not in recipe.columns:
            shared[rule.column] = read(rule.column, Column())
    shared[SOURCE_ROW] = batch[SOURCE_ROW]
    if not (unpivot := recipe.unpivot):
        return [pa.record_batch(shared)]
    labels, values = recipe.columns[unpivot.names_to].map, recipe.columns[unpivot.values_to]
    return [
        pa.record_batch(
            shared
            | {
                unpivot.names_to: constant(labels.get(find_header(label, list(labels)) or label, label)),
                unpivot.values_to: read(header, values),
                _HEADER: pa.DictionaryArray.from_arrays(pa.repeat(pa.scalar(0, "int8"), len(batch)), [header]),
            }
        )
        for header, label in binding.unpivoted.items()
    ]


def _filter(batch: pa.RecordBatch, recipe: Recipe, dropped: dict[str, int]) -> pa.RecordBatch:
    """A row that several rules would drop counts under the first."""
    rules = [
        (filters.describe(rule), filters.drops(rule, batch[rule.column], recipe.columns.get(rule.column)))
        for rule in recipe.filters
    ]
    if recipe.unpivot and recipe.unpivot.drop_missing:
        name = recipe.unpivot.values_to
        rules.append((f"{name} is missing (unpivot.drop_missing)", batch[name].is_null()))
    if not rules:
        return batch
    keep = pa.repeat(True, batch.num_rows)
    for label, drops in rules:
        before, keep = keep.true_count, pc.and_not(keep, drops)
        dropped[label] = dropped.get(label, 0) + before - keep.true_count
    return batch.filter(keep)


def _typed(text: pa.Table, name: str, recipe: Recipe) -> pa.ChunkedArray:
    column = recipe.columns[name]
    type = column.type or "text"
    try:
        typed = cast(text[name], type)
    except TooManyDigits:
        raise ShipwayError(
            f"{recipe.file_name}, column {quote(column.source or name)}: its values need more than "
            f"{limits.DIGITS} digits together.\nDeclare it as double or text in {recipe.declared_in}."
        ) from None
    if typed.null_count == text[name].null_count:
        return typed
    bad = text.filter(lost(text[name], typed))
    first = bad.slice(0, 1).to_pylist()[0]
    if column.value is not None:
        raise ShipwayError(
            f"{recipe.declared_in}: the value {quote(column.value)} of column {name} is not of type {type}.\n"
            "Correct the value or the type."
        )
    if recipe.unpivot and name == recipe.unpivot.names_to:
        raise ShipwayError(
            f"{recipe.file_name}: the header {quote(first[_HEADER])} is unpivoted, but gives no {type} "
            f"for {name}.\nIgnore or map that header in {recipe.declared_in}."
        )
    place = f"{recipe.file_name}, {describe_row(first[SOURCE_ROW])}"
    header = column.source or first[_HEADER]
    raise BadValues(place, header, first[name], type, bad.num_rows).error(recipe.declared_in)


def _aggregate(rows: pa.Table, aggregate: Aggregate, recipe: Recipe) -> pa.Table:
    """A merged row keeps the source row of its first part."""
    functions = {name: function for function, names in aggregate for name in names} | {"source_row": "min"}
    keys = [name for name in rows.column_names if name not in functions]
    # Arrow's sums wrap around silently, so exact numbers are added in its widest type.
    wide = {
        name: rows[name].cast(pa.decimal256(limits.DIGITS, getattr(rows[name].type, "scale", 0)))
        for name in aggregate.sum
        if recipe.columns[name].type != "double"
    }
    parts = pa.table({name: wide.get(name, rows[name]) for name in rows.column_names})
    merged = parts.group_by(keys, use_threads=False).aggregate(list(functions.items()))
    columns = {}
    for name in rows.column_names:
        values = merged[f"{name}_{functions[name]}" if name in functions else name]
        try:
            if pa.types.is_decimal(values.type):
                values = values.cast(pa.int64()) if rows[name].type == pa.int64() else narrowest(values)
        except ValueError:
            raise ShipwayError(
                f"{recipe.file_name}: a sum of {name} is too large for its type.\n"
                f"Declare a wider one in {recipe.declared_in}."
            ) from None
        columns[name] = values
    return pa.table(columns)
