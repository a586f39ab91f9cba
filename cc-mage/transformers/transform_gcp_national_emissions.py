from shipway.mage.transform import assert_declared_columns, assert_required_values, assert_row_count, shape, times

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer

KG_CO2_PER_MT_CARBON = 3_664_000_000  # the workbook's own factor: 3.664 t of CO2 for each t of carbon


@transformer
def transform(source, **kwargs):
    """Million tonnes of carbon to kg of CO2. Bunker fuels belong to no country."""
    rows = shape(source)
    kg = times(rows.pop("mt_carbon"), KG_CO2_PER_MT_CARBON)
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
