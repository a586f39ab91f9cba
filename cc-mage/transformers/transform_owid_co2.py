from shipway.mage.transform import (
    assert_declared_columns,
    assert_required_values,
    assert_row_count,
    drop_rows,
    shape,
    times,
)

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer

KG_PER_MT = 1_000_000_000


@transformer
def transform(source, **kwargs):
    """Million tonnes of CO2 to kg. From 1959 the file also has former states and names under today's."""
    rows = shape(source)
    twice = rows["actor_id"].isin(["CSHH", "YUCS", "ANHH", "ZANZIBAR"]) | (rows["actor_name"] == "Macau")
    rows = drop_rows(rows, twice & (rows["year"] >= 1959), "Also counted under today's countries and names")
    kg = times(rows.pop("mt"), KG_PER_MT)
    is_bunker = rows["actor_id"] == "INTERNATIONAL_TRANSPORT"
    return rows.assign(emissions_kg=kg.mask(is_bunker, 0), bunkers_kg=kg.where(is_bunker, 0))


@test
def has_the_declared_columns(rows):
    assert_declared_columns(rows)


@test
def has_the_required_values(rows):
    assert_required_values(rows)


@test
def accounts_for_every_source_row(rows):
    assert_row_count(rows)
