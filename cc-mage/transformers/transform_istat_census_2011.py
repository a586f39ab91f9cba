from shipway.mage.transform import assert_declared_columns, assert_required_values, assert_row_count, shape

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer


@transformer
def transform(source, **kwargs):
    """shape() also resolves each comune. Density is not in the file."""
    rows = shape(source)
    return rows.assign(density=rows["population"] / rows["area_km2"].astype("string[pyarrow]").astype(float))


@test
def has_the_declared_columns(rows):
    assert_declared_columns(rows)


@test
def has_the_required_values(rows):
    assert_required_values(rows)


@test
def accounts_for_every_source_row(rows):
    assert_row_count(rows)
