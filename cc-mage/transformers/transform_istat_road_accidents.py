from shipway.mage.transform import assert_declared_columns, assert_required_values, assert_row_count, shape

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer


@transformer
def transform(source, **kwargs):
    """shape() renames and casts as dataset.yaml declares. Logic of your own goes after it."""
    rows = shape(source)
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
