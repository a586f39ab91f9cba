"""Declared corrections to a file's values."""

from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.recipe import Correction, Recipe
from shipway.errors import ShipwayError
from shipway.reading.faults import quote
from shipway.reading.headers import find_header


@dataclass(frozen=True)
class Edit:
    """A correction in terms of one file's headers."""

    correction: Correction
    header: str
    conditions: dict[str, str]


def plan_edit(correction: Correction, recipe: Recipe, headers: list[str]) -> Edit:
    def locate(name: str) -> str:
        column = recipe.columns.get(name)
        header = find_header(column.source if column and column.source else name, headers)
        if header is None:
            raise ShipwayError(
                f"{recipe.file_name} has no column {quote(name)}, which a correction names.\n"
                f"Use a column that is read from the file, or one of its headers, in {recipe.declared_in}."
            )
        return header

    header = locate(correction.column)
    conditions = {locate(name): value for name, value in correction.where.items()}
    return Edit(correction, header, conditions | {header: correction.value})


def apply_edits(batch: pa.RecordBatch, edits: list[Edit]) -> tuple[pa.RecordBatch, list[int]]:
    """The corrected batch, and the rows that each edit matched. All are matched before any is made."""
    corrected, counts = batch, []
    for edit in edits:
        hit = pa.scalar(True)
        for header, value in edit.conditions.items():
            hit = pc.and_(hit, pc.equal(batch[header].fill_null(""), value))
        counts.append(hit.true_count)
        if hit.true_count:
            new = pc.if_else(hit, pa.scalar(edit.correction.to or None, pa.string()), corrected[edit.header])
            corrected = corrected.set_column(batch.schema.get_field_index(edit.header), edit.header, new)
    return corrected, counts


def stale(edit: Edit, recipe: Recipe) -> ShipwayError:
    sought = " and ".join(f"{quote(value)} under {quote(name)}" for name, value in edit.conditions.items())
    return ShipwayError(
        f"{recipe.file_name}: the correction {quote(edit.correction.reason)} no longer matches anything. "
        f"No row has {sought}.\nRemove or update it in {recipe.declared_in}."
    )
