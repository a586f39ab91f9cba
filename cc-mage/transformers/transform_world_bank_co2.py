from shipway.mage.transform import assert_declared_columns, assert_required_values, assert_row_count, shape, times

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer

KG_PER_KT = 1_000_000


@transformer
def transform(source, **kwargs):
    """Kilotonnes of CO2 to kg."""
    rows = shape(source)
    kg = times(rows.pop("kt"), KG_PER_KT)
    return rows.assign(emissions_kg=kg, bunkers_kg=0)


@test
def has_the_declared_columns(rows):
    assert_declared_columns(rows)


@test
def has_the_required_values(rows):
    assert_required_values(rows)


@test
def accounts_for_every_source_row(rows):
    assert_row_count(rows)
