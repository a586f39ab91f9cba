"""The reference pipeline with several sources. The tests share one database, and each leaves it usable."""

import json

import pytest
import yaml

from harness import copy_of_repository
from shipway.authoring.pipeline import dump_metadata

PIPELINE = "cl_finance_opportunity_to_modelled"
GRANTS, LOANS, CALLS, LOOKUP = "cl-fomento-grants", "cl-fomento-loans", "cl-fund-calls", "cl-sector-actions"
PARENT, CHILD = "modelled.finance_opportunity", "modelled.finance_opportunity_action"
SOURCES = "JOIN modelled.dataset_release USING (release_id) JOIN modelled.publisher_datasource USING (dataset_id)"
JOINING = (
    "opportunity_id,title,status,sectors,applicants\n"
    '007,Rain gardens,open,"[""water""]","[""community""]"\n'
    '008,Heat pumps,closed,"[""energy""]","[""business""]"\n'
)


@pytest.fixture(scope="module")
def finance(make_space):
    space = make_space(copy_of_repository)
    for dataset in (GRANTS, LOANS, CALLS, LOOKUP):
        space("upload", dataset)
    space("run", PIPELINE)
    return space


def rows_of(space, dataset, table, columns):
    query = f"SELECT {columns} FROM {table} AS t {SOURCES} WHERE datasource_name = %s ORDER BY t.source_row, t.row_id"
    return space.sql(query, dataset)


def row_versions(space, *datasets):
    return [rows_of(space, dataset, table, "row_id, t.xmin::text") for dataset in datasets for table in (PARENT, CHILD)]


def correct(space, dataset, name, old, new):
    """Replace the release with its sample file, edited."""
    text = (space.root / "samples/finance" / name).read_text()
    assert old in text
    space("add", space.write(name, text.replace(old, new)), "--id", dataset, "--version", "2025", "--replace")


def test_release_id_tells_the_source(finance):
    counts = f"SELECT publisher_name, datasource_name, count(*) FROM {PARENT} {SOURCES} GROUP BY 1, 2 ORDER BY 2"
    assert finance.sql(counts) == [
        ("Agencia Ficticia de Fomento", GRANTS, 5),
        ("Agencia Ficticia de Fomento", LOANS, 3),
        ("Imaginary Climate Fund", CALLS, 3),
    ]
    assert rows_of(finance, CALLS, PARENT, "opportunity_id, source_row") == [("F-01", 1), ("F-02", 2), ("F-04", 4)]


def test_each_source_and_the_lookup_has_its_own_prefix(finance):
    assert sorted("/".join(key.split("/")[1:3]) for key in finance.keys("raw_data/")) == [
        "agencia_ficticia_de_fomento/cl_fomento_grants",
        "agencia_ficticia_de_fomento/cl_fomento_loans",
        "imaginary_climate_fund/cl_fund_calls",
        "imaginary_climate_fund/cl_sector_actions",
    ]


def test_the_vocabulary_is_shared_and_local_detail_is_in_extras(finance):
    query = f"SELECT status, sectors, applicants, extras FROM {PARENT} WHERE sectors ? 'waste' ORDER BY opportunity_id"
    assert finance.sql(query) == [
        ("closed", ["waste"], ["business"], {"term_months": 60}),
        (
            "closed",
            ["waste", "energy"],
            ["business", "local_government"],
            {"countries": ["AR", "CL"], "window": "Mitigation"},
        ),
        ("open", ["waste", "nature"], ["local_government", "community"], {"region": "Valparaíso"}),
    ]


def test_the_child_table_follows_the_lookup(finance):
    joined = f"SELECT count(*) FROM {CHILD} JOIN {PARENT} USING (release_id, opportunity_id, source_row)"
    assert finance.value(joined) == finance.value(f"SELECT count(*) FROM {CHILD}") == 23
    actions = finance.sql(f"SELECT sector, action_id FROM {CHILD} WHERE opportunity_id = 'F-04' ORDER BY 1, 2")
    assert actions == [("energy", "efficient_lighting"), ("energy", "rooftop_solar"), ("waste", "organics_diversion")]


@pytest.mark.parametrize("dataset", [GRANTS, LOANS, CALLS])
def test_the_committed_evidence_and_report_are_reproduced(finance, dataset):
    files = [finance.file(f"{dataset}/releases/2025/{name}") for name in ("evidence.json", "validation_report.md")]
    committed = [file.read_text() for file in files]
    finance("validate", dataset)
    assert [file.read_text() for file in files] == committed


def test_each_source_is_served_once_it_is_approved(finance):
    finance.approve(GRANTS)
    for table in (PARENT, CHILD):
        assert finance.sql(f"SELECT DISTINCT datasource_name FROM {table}_latest_v {SOURCES}") == [(GRANTS,)]


def test_refreshing_one_source_leaves_the_others_untouched(finance):
    others = row_versions(finance, GRANTS, CALLS)
    correct(finance, LOANS, "fomento_creditos_2025.csv", "Transporte, Energía", "Agua")
    finance("ship", LOANS)
    assert rows_of(finance, LOANS, PARENT, "sectors")[0] == (["water"],)
    assert finance.sql(f"SELECT action_id FROM {CHILD} WHERE opportunity_id = 'C-001'") == [("water_reuse",)]
    assert row_versions(finance, GRANTS, CALLS) == others
    assert finance.staging_tables() == []


def test_an_unknown_array_element_is_refused_with_its_line(finance):
    before = row_versions(finance, GRANTS, LOANS, CALLS)
    correct(finance, LOANS, "fomento_creditos_2025.csv", "Residuos;Empresas", "Residuos;Empresas, Cooperativas")
    message = finance.fails("ship", LOANS)
    assert "applicants is one of" in message and "line 4" in message and "Cooperativas" in message
    assert row_versions(finance, GRANTS, LOANS, CALLS) == before


def test_a_child_without_its_parent_holds_back_both_tables(finance):
    before = row_versions(finance, CALLS)
    block = finance.file("transform_finance_opportunity_action.py")
    original = block.read_text()
    finance.replace(block.name, "into(rows,", 'into(rows.replace({"opportunity_id": {"F-02": "F-99"}}),')
    try:
        message = finance.fails("run", CALLS)
    finally:
        block.write_text(original)
    assert f"opportunity_id is in {PARENT}.opportunity_id" in message and "F-99" in message
    assert row_versions(finance, CALLS) == before


def test_add_joins_a_source_to_the_pipeline(finance):
    others = row_versions(finance, GRANTS, LOANS, CALLS)
    finance.add("city-fund", "1", JOINING, "--pipeline", PIPELINE)
    assert finance.json("ship", "city-fund")[0]["rows"] == {PARENT: 2, CHILD: 0}
    file = finance.file(f"{PIPELINE}/metadata.yaml")
    metadata = yaml.safe_load(file.read_text())
    [actions] = [block for block in metadata["blocks"] if block["uuid"] == "transform_finance_opportunity_action"]
    actions["upstream_blocks"].append("transform_city_fund")
    file.write_text(dump_metadata(metadata))

    assert finance.json("ship", "city-fund")[0]["rows"] == {PARENT: 2, CHILD: 3}
    assert rows_of(finance, "city-fund", PARENT, "opportunity_id, sectors") == [("007", ["water"]), ("008", ["energy"])]
    assert row_versions(finance, GRANTS, LOANS, CALLS) == others


def test_add_joins_a_source_to_the_table_with_a_pipeline_of_its_own(finance):
    others = row_versions(finance, GRANTS, LOANS, CALLS)
    finance.ship("river-fund", "1", JOINING, "--table", PARENT)
    assert rows_of(finance, "river-fund", PARENT, "title, currency") == [("Rain gardens", None), ("Heat pumps", None)]
    assert json.loads(finance.file("river-fund/releases/1/evidence.json").read_text())["rows"] == {PARENT: 2}
    assert row_versions(finance, GRANTS, LOANS, CALLS) == others
    assert finance.value(f"SELECT count(*) FROM {PARENT}_latest_v") == 5
