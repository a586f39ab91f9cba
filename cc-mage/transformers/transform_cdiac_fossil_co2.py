from shipway.mage.transform import assert_declared_columns, assert_required_values, assert_row_count, shape

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer

KG_CO2_PER_KT_CARBON = 3_667_000  # CDIAC's own factor: 3.667 t of CO2 for each t of carbon


@transformer
def transform(source, **kwargs):
    """Thousand tonnes of carbon to kg of CO2. Total becomes what the fuels leave over, so the rows add up to it."""
    rows = shape(source)
    kg = rows.pop("kt_carbon") * KG_CO2_PER_KT_CARBON
    is_total, is_bunker = rows["fuel"] == "unallocated", rows["fuel"] == "bunkers"
    fuels = kg.mask(is_total | is_bunker, 0).groupby(rows["source_row"]).transform("sum")
    rows["emissions_kg"] = kg.mask(is_total, kg - fuels).mask(is_bunker, 0)
    rows["bunkers_kg"] = kg.where(is_bunker, 0)
    return rows


@test
def has_the_declared_columns(rows):
    assert_declared_columns(rows)


@test
def has_the_required_values(rows):
    assert_required_values(rows)


@test
def accounts_for_every_source_row(rows):
    assert_row_count(rows)
