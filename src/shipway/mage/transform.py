"""What a transformer and its `@test`s call."""

from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.catalog import Shipment
from shipway.checks.accounting import equation
from shipway.checks.results import counted
from shipway.errors import ShipwayError
from shipway.mage.frames import LOAD, SOURCE, TABLE, TIDIED, load_of, marked, to_arrow, to_frame
from shipway.reading import shaping
from shipway.reading.table import TIDIED_BY, describe_row
from shipway.territories.resolving import resolve_rows
from shipway.warehouse import ledger
from shipway.warehouse.database import connect


def shape(*sources: pd.DataFrame) -> pd.DataFrame:
    """Rename, cast, filter, unpivot and resolve each loader's rows as its dataset.yaml declares, and union them."""
    load = load_of(*sources)
    by_id = {source.release_id: source for source in load.plan.sources}
    parts = []
    with connect() as database:
        for frame in sources:
            if SOURCE not in frame:
                raise ShipwayError("shape() takes a loader's rows, as the loader gave them.")
            source = by_id[frame[SOURCE].iloc[0]]
            tidy = to_arrow(frame.drop(columns=[LOAD, SOURCE, TIDIED], errors="ignore"))
            metadata = {TIDIED_BY: frame[TIDIED].iloc[0]} if TIDIED in frame else None
            shaped = shaping.shape(tidy.replace_schema_metadata(metadata), source.recipe)
            rows, unresolved = resolve_rows(database, source, shaped.rows)
            nulls = {name: rows[name].null_count for name in rows.column_names}
            dropped = shaped.dropped | unresolved
            ledger.record(database, load, source.release_id, scale=shaped.scale, dropped=dropped, nulls=nulls)
            parts.append(marked(rows, **{"release_id": source.release_id, LOAD: load.load_id}))
    return to_frame(pa.concat_tables(parts, promote_options="permissive"))


def drop_rows(rows: pd.DataFrame, where: pd.Series, reason: str) -> pd.DataFrame:
    """Leave out the rows where the condition is true. The ledger and the report count them under the reason."""
    load, unwanted = load_of(rows), where.fillna(False).astype(bool)
    with connect() as database:
        for source in _sources_of(load, rows):
            dropped = ledger.entry(database, load.load_id, source.release_id).dropped
            count = int((unwanted & (rows["release_id"] == source.release_id)).sum())
            ledger.record(database, load, source.release_id, dropped=dropped | {reason: dropped.get(reason, 0) + count})
    return rows[~unwanted].reset_index(drop=True)


def times(values: pd.Series, factor: int) -> pd.Series:
    """Convert a `numeric` column's unit exactly. Plain `*` overflows on a column with many digits."""
    exact = pa.array(values)
    if not pa.types.is_decimal(exact.type):
        return values * factor
    wide = exact.cast(pa.decimal256(exact.type.precision, exact.type.scale))
    product = pc.multiply(wide, pa.scalar(Decimal(factor)))
    return pd.Series(product, index=values.index, dtype=pd.ArrowDtype(product.type))


def into(rows: pd.DataFrame, table: str) -> pd.DataFrame:
    """Send these rows to one of the dataset's `child_tables`."""
    return rows.assign(**{TABLE: table}).reset_index(drop=True)


def assert_declared_columns(rows: pd.DataFrame) -> None:
    for source in _sources_of(load_of(rows), rows):
        in_table = source.tables[0].columns
        wanted = [name for name, column in source.recipe.columns.items() if name in in_table and not column.derived]
        if missing := [name for name in wanted if name not in rows]:
            raise ShipwayError(f"The transformer gave no {', '.join(missing)} for {source}.\nNothing was published.")


def assert_required_values(rows: pd.DataFrame) -> None:
    """The columns that expectations.yaml lists under required_not_null have no gaps."""
    for source in _sources_of(load_of(rows), rows):
        for name in source.expectations_of(source.tables[0]).structural.required_not_null:
            if name in rows and rows[name].hasnans:
                lines = rows.loc[rows[name].isna() & (rows["release_id"] == source.release_id), "source_row"]
                if len(lines):
                    more = f" ({counted(len(lines) - 1, 'more row')} like it)" * (len(lines) > 1)
                    raise ShipwayError(
                        f'{source.recipe.file_name}, {describe_row(lines.iloc[0])}: "{name}" has no value{more}.\n'
                        f"Correct it, or take it out of required_not_null in {source.release.path}/expectations.yaml."
                        "\nNothing was published."
                    )


def assert_row_count(rows: pd.DataFrame) -> None:
    load = load_of(rows)
    counts = rows["release_id"].value_counts()
    with connect() as database:
        for source in _sources_of(load, rows):
            entry = ledger.entry(database, load.load_id, source.release_id)
            if counts[source.release_id] != ledger.rows_expected(entry):
                raise ShipwayError(
                    f"{source}: {equation(entry)}, but the transformer gave {counted(counts[source.release_id])}.\n"
                    f"Drop rows with a filter in {source.recipe.declared_in} or with drop_rows(), and look for a "
                    "join that loses or repeats some.\nNothing was published."
                )


def _sources_of(load: ledger.Load, rows: pd.DataFrame) -> list[Shipment]:
    present = set(rows["release_id"].unique())
    return [source for source in load.plan.sources if source.release_id in present and source.tables]
