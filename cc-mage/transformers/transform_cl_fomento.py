import json

from shipway.mage.transform import assert_declared_columns, assert_required_values, assert_row_count, shape

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer

SECTORS = {"Agua": "water", "Energía": "energy", "Naturaleza": "nature", "Residuos": "waste", "Transporte": "transport"}
APPLICANTS = {
    "Empresas": "business",
    "Gobiernos regionales": "regional_government",
    "Juntas de vecinos": "community",
    "Municipios": "local_government",
}
LOCAL_DETAIL = ["region", "annual_rate_percent", "term_months"]


def translated(cell, vocabulary):
    """A label that is not listed stays as it is, so the audit's value set names it with its source line."""
    labels = [label.strip() for label in cell.split(",")]
    return json.dumps([vocabulary.get(label, label) for label in labels])


@transformer
def transform(grants, loans, **kwargs):
    """The agency's two files in the shared vocabulary. Each row keeps the release_id of its own file."""
    rows = shape(grants, loans)
    rows["sectors"] = rows.pop("sector_labels").map(lambda cell: translated(cell, SECTORS), na_action="ignore")
    rows["applicants"] = rows.pop("applicant_labels").map(lambda cell: translated(cell, APPLICANTS), na_action="ignore")
    rows["extras"] = [
        json.dumps({name: value for name, value in detail.items() if value is not None})
        for detail in rows[LOCAL_DETAIL].to_dict("records")
    ]
    return rows.drop(columns=LOCAL_DETAIL)


@test
def has_the_declared_columns(rows):
    assert_declared_columns(rows)


@test
def has_the_required_values(rows):
    assert_required_values(rows)


@test
def accounts_for_every_source_row(rows):
    assert_row_count(rows)
