"""The tidy copy of a release: the declared columns as text in canonical spelling, in Parquet."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet as pq

from shipway.catalog.recipe import Column, Recipe
from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.reading import filters
from shipway.reading.binding import Binding, bind, columns_fed_by, declared_headers
from shipway.reading.cells import lost, occurrences, without
from shipway.reading.corrections import apply_edits, plan_edit, stale
from shipway.reading.faults import BadValues, Undecided
from shipway.reading.spelling import Speller
from shipway.reading.table import SOURCE_ROW, TIDIED_BY, RawTable, make_batch, row_numbers

NOTES = b"shipway.notes"


def write_tidy(file: Path, recipe: Recipe, out: Path) -> int:
    """Returns the number of rows. Nothing is left at `out` after a failure."""
    from shipway.reading.opening import open_table

    expected = declared_headers(recipe)
    try:
        with open_table(file, recipe.file_name, recipe.read, expected, recipe.function_code) as table:
            binding = bind(recipe, table.headers)
            rows = _write(_tidy_batches(table, recipe, binding), list(binding.found), out, table)
    except BaseException as error:
        out.unlink(missing_ok=True)
        if isinstance(error, Undecided):
            raise error.declared_in(recipe.declared_in) from None
        raise
    for note in table.notes:
        say(note)
    return rows


def _write(batches: Iterator[pa.RecordBatch], headers: list[str], out: Path, table: RawTable) -> int:
    fields = [*((header, pa.string()) for header in headers), (SOURCE_ROW, pa.int64())]
    options = {
        "compression": "zstd",
        "use_dictionary": headers,
        "dictionary_pagesize_limit": 2**18,
        "write_statistics": False,
        "column_encoding": {SOURCE_ROW: "DELTA_BINARY_PACKED"},
    }
    rows = 0
    with (
        pq.ParquetWriter(out, pa.schema(fields, {TIDIED_BY: "1"}), **options) as writer,
        ThreadPoolExecutor(1) as background,
    ):
        writing: Future[None] = background.submit(lambda: None)
        for batch in batches:
            writing.result()
            writing = background.submit(writer.write_batch, batch)
            rows += batch.num_rows
        writing.result()
        writer.add_key_value_metadata({NOTES: json.dumps(table.notes)})
    return rows


def _tidy_batches(table: RawTable, recipe: Recipe, binding: Binding) -> Iterator[pa.RecordBatch]:
    """Reads to the end before it raises, so that the message can count the bad values."""
    edits = [plan_edit(correction, recipe, table.headers) for correction in recipe.corrections]
    columns = {header: _as_one(columns_fed_by(header, recipe, binding)) for header in binding.found}
    codes = {binding.found[header] for header, column in columns.items() if column.type == "text"}
    corrected = replace(table, batches=lambda: (apply_edits(batch, edits)[0] for batch in table.batches()))
    speller = Speller(corrected, recipe.read, codes)
    matched: Counter[int] = Counter()
    faults: dict[str, BadValues] = {}
    first_place = None
    for original in table.batches():
        first_place = first_place or table.place(original[SOURCE_ROW][0].as_py())
        batch, counts = apply_edits(original, edits)
        matched.update(dict(enumerate(counts)))
        rows, tidied, unreadable = batch[SOURCE_ROW], {}, {}
        for header, column in columns.items():
            values = without(batch[binding.found[header]], [*recipe.missing, *column.missing])
            unmapped = without(values, column.map)
            spelled = speller.spell(binding.found[header], unmapped, column.type or "text", rows)
            if spelled.null_count > unmapped.null_count:
                unreadable[header] = lost(unmapped, spelled)
            complete = spelled.null_count == values.null_count
            tidied[header] = spelled if complete else pc.coalesce(spelled, values)
        for header, mask in unreadable.items():
            bad = pc.and_not(mask, _to_be_dropped(tidied, header, recipe, binding))
            if bad.true_count:
                index = pc.index(bad, True).as_py()
                place, value = table.place(rows[index].as_py()), tidied[header][index].as_py()
                first = faults.get(header) or BadValues(place, header, value, columns[header].type or "text", 0)
                faults[header] = replace(first, count=first.count + bad.true_count)
        if not faults:
            yield make_batch(list(tidied), tidied.values(), rows)
    for index, edit in enumerate(edits):
        if not matched[index]:
            raise stale(edit, recipe)
    if faults:
        errors = [str(fault.error(recipe.declared_in)).split("\n") for fault in list(faults.values())[:5]]
        causes, fixes = zip(*errors, strict=True)
        only_first = all(fault.count == 1 and fault.place == first_place for fault in faults.values())
        if only_first and len(faults) > 1 and table.unit != "record":
            fixes += (f"If that {table.unit} holds units or more names, set read.first_row.",)
        raise ShipwayError("\n".join([*causes, *dict.fromkeys(fixes)]))


def _as_one(columns: list[Column]) -> Column:
    """How to tidy a header. One that feeds columns of different types, or none, is left as it is."""
    if not columns or any(column.type != columns[0].type for column in columns):
        return Column(type="text")
    marks = set.intersection(*(set(column.missing) for column in columns))
    left = {value: "" for column in columns for value in (*column.map, *column.missing)}
    return Column(type=columns[0].type, missing=sorted(marks), map={v: "" for v in left if v not in marks})


def _to_be_dropped(tidied: dict[str, pa.Array], header: str, recipe: Recipe, binding: Binding) -> pa.Array:
    """The values under this header that a filter will drop, so that they need not be readable."""
    dropped = pa.repeat(False, len(tidied[header]))
    for rule in recipe.filters:
        column = recipe.columns.get(rule.column)
        if column is None or column.source is not None:
            values = tidied[column.source if column and column.source else rule.column]
        elif recipe.unpivot and header in binding.unpivoted and rule.column == recipe.unpivot.values_to:
            values = tidied[header]
        elif recipe.unpivot and header in binding.unpivoted and rule.column == recipe.unpivot.names_to:
            values = pa.repeat(binding.unpivoted[header], len(dropped))
        else:
            continue
        dropped = pc.or_(dropped, filters.drops(rule, filters.mapped(values, column or Column()), column))
    return dropped


def tidy_notes(data: bytes) -> list[str]:
    """What the reader said when it made this tidy copy, such as the lines that it left out."""
    metadata = pq.read_metadata(pa.BufferReader(data)).metadata if data[:4] == b"PAR1" else None
    return json.loads((metadata or {}).get(NOTES, "[]"))


def read_tidy(data: pa.Buffer | bytes, key: str) -> pa.Table:
    """A tidy object as it is: Parquet, or a comma-separated UTF-8 file read as text."""
    buffer = pa.py_buffer(data)
    try:
        if buffer[:4].to_pybytes() == b"PAR1":
            table = pq.ParquetFile(pa.BufferReader(buffer)).read()
        else:
            table = _read_tidy_csv(buffer)
        if SOURCE_ROW not in table.column_names:
            return table.append_column(SOURCE_ROW, row_numbers(1, table.num_rows))
        position = table.schema.get_field_index(SOURCE_ROW)
        return table.set_column(position, SOURCE_ROW, table[SOURCE_ROW].cast(pa.int64()))
    except (pa.ArrowException, OSError, UnicodeDecodeError, csv.Error) as error:
        raise ShipwayError(
            f"{key} is neither Parquet nor a comma-separated UTF-8 file with one header row: {error}\n"
            "Upload the release with `shipway upload`, or make the file with `shipway read`."
        ) from None


def _read_tidy_csv(buffer: pa.Buffer) -> pa.Table:
    headers = next(csv.reader(io.TextIOWrapper(pa.BufferReader(buffer), "utf-8-sig", newline="")), [])
    table = pyarrow.csv.read_csv(
        pa.BufferReader(buffer),
        pyarrow.csv.ReadOptions(block_size=2**22),
        pyarrow.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        pyarrow.csv.ConvertOptions(
            column_types=dict.fromkeys(headers, pa.string()), null_values=[""], strings_can_be_null=True
        ),
    )
    filled = reduce(pc.or_, (values.is_valid() for values in table.columns))
    if SOURCE_ROW not in headers:
        lines = row_numbers(2 + "".join(headers).count("\n"), table.num_rows)
        breaks = pa.chunked_array([occurrences(batch.columns, "\n") for batch in table.to_batches()], "int64")
        lines = pc.add(lines, pc.subtract(pc.cumulative_sum(breaks), breaks))
        table = table.append_column(SOURCE_ROW, lines)
    return table if pc.all(filled).as_py() else table.filter(filled)
