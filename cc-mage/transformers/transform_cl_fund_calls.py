import json

from shipway.mage.transform import assert_declared_columns, assert_required_values, assert_row_count, drop_rows, shape

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer


@transformer
def transform(calls, **kwargs):
    """The fund's calls that are open to Chile. The others are counted in the report, under the reason."""
    rows = shape(calls)
    rows["countries"] = rows["countries"].map(json.loads)
    rows = drop_rows(rows, rows["countries"].map(lambda countries: "CL" not in countries), "Not open to Chile")
    rows["extras"] = [json.dumps(detail) for detail in rows[["countries", "window"]].to_dict("records")]
    return rows.drop(columns=["countries", "window"])


@test
def has_the_declared_columns(rows):
    assert_declared_columns(rows)


@test
def has_the_required_values(rows):
    assert_required_values(rows)


@test
def accounts_for_every_source_row(rows):
    assert_row_count(rows)
