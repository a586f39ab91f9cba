"""Expectations, reports and diffs."""

import json

import yaml

GOOD = "place,year,value\na,2020,10\na,2021,11\nb,2020,5\nb,2021,6\n"
STORED = "SELECT xmin::text, * FROM modelled.levels ORDER BY release_id, row_id"


def test_a_broken_last_row_changes_nothing(space):
    space.add("levels", "1", GOOD, "--key", "place,year")
    space.append("expectations.yaml", "invariants: {ranges: {value: {min: 0, max: 100}}}\n")
    space.replace("expectations.yaml", "plausibility:\n", "plausibility:\n  jumps: [{column: value, over: year}]\n")
    space("ship", "levels")
    space("validate", "levels", "--write-snapshot")
    snapshot = yaml.safe_load(space.file("expectations.yaml").read_text())["snapshot"]
    assert (snapshot["row_count"], snapshot["group_counts"]["place"]) == ({"equals": 4}, {"a": 2, "b": 2})
    space.approve("levels")
    before = space.sql(STORED)

    space.add("levels", "2", GOOD + "c,2020,101\n")
    assert 'levels.csv, line 6: place = "c", year = "2020", value = "101"' in space.fails("ship", "levels")
    assert space.sql(STORED) == before
    report = space.file("2/validation_report.md")
    assert "**FAILED**" in report.read_text()
    assert "line 6" in space.fails("validate", "levels")
    assert "the last validation failed" in space.fails("approve", "levels", "--reviewer", "Test reviewer")

    space.ship("levels", "2", GOOD + "b,2022,60\n", "--replace")
    assert "**PASSED**" in report.read_text()
    assert "## Warnings\n\n`modelled.levels`: value changes at most 2-fold" in report.read_text()
    assert "1 added, 0 removed, 0 changed" in report.read_text()
    before = space.sql(STORED)
    written = report.read_text(), space.file("2/evidence.json").read_text()
    space("validate", "levels")
    assert (report.read_text(), space.file("2/evidence.json").read_text()) == written

    space.add("levels", "2", GOOD + "b,2022,-1\n", "--replace")
    assert "levels.csv, line 6" in space.fails("ship", "levels")
    assert space.sql(STORED) == before
    assert space.value("SELECT count(*) FROM modelled.levels_latest_v") == 4
    assert space.staging_tables() == []

    space.sql("UPDATE modelled.levels SET value = 7 WHERE place = 'a'")
    assert "edited in the database" in space.fails("validate", "levels", "--version", "1")
    assert json.loads(space.file("1/evidence.json").read_text())["passed"], "an approved release keeps its evidence"


CHECKS = """
table: modelled.facts
structural: {required_not_null: [whole, holed], unique: [whole, kind]}
invariants:
  value_sets: {kind: [a, b], holed: ["01", "02"], whole: [1, 2]}
  ranges: {whole: {min: 1, max: 4}, share: {min: 0, max: 0.5}}
  row_rules: [whole > share]
snapshot:
  row_count: {min: 5}
  distinct_count: {kind: 2, holed: 3}
great_expectations:
  - expect_column_values_to_not_be_null: {column: whole}
  - expect_column_values_to_not_be_null: {column: holed}
  - expect_column_values_to_be_in_set: {column: kind, value_set: [a, b]}
  - expect_column_values_to_be_in_set: {column: holed, value_set: ["01", "02"]}
  - expect_column_values_to_be_in_set: {column: whole, value_set: [1, 2]}
  - expect_column_values_to_be_between: {column: whole, min_value: 1, max_value: 4}
  - expect_column_values_to_be_between: {column: share, min_value: 0, max_value: 0.5}
  - expect_column_pair_values_a_to_be_greater_than_b: {column_A: whole, column_B: share}
  - expect_column_values_to_be_unique: {column: whole}
  - expect_column_values_to_be_unique: {column: kind}
  - expect_table_row_count_to_be_between: {min_value: 5}
  - expect_column_unique_value_count_to_be_between: {column: kind, min_value: 2, max_value: 2}
  - expectation_type: expect_column_unique_value_count_to_be_between
    kwargs: {column: holed, min_value: 3, max_value: 3}
"""


def test_built_in_checks_agree_with_great_expectations(space):
    space.ship("facts", "1", "whole,holed,kind,share\n1,01,a,0.5\n2,,a,0.25\n3,02,b,0.75\n4,01,b,0\n", "--key", "whole")
    space.file("expectations.yaml").write_text(CHECKS)
    checks = json.loads(space.start("validate", "facts", "--json").communicate()[0])["checks"]
    theirs = [check for check in checks if check["tier"] == "great_expectations"]
    ours = checks[-2 * len(theirs) : -len(theirs)]
    assert [check["status"] for check in ours] == [check["status"] for check in theirs]
    assert [check["status"][0] for check in ours] == list("pfppfpfppffpf")
    for own, other in zip(ours[:10], theirs, strict=False):
        assert (own["found"], [s["source_row"] for s in own["samples"]]) == (
            other["found"],
            [s["source_row"] for s in other["samples"]],
        )

    space.file("expectations.yaml").write_text(
        "table: modelled.facts\ngreat_expectations:\n"
        "  - expect_column_values_to_be_between: {column: whole, min_value: 0, max_valu: 1}\n"
    )
    assert 'no argument "max_valu". Did you mean "max_value"?' in space.fails("run", "facts")


def test_a_row_rule_cannot_write(space):
    space.sql("CREATE SEQUENCE counter")
    space.add("levels", "1", GOOD, "--key", "place,year")
    space.append("expectations.yaml", "invariants: {row_rules: [\"nextval('counter') > 0\"]}\n")
    assert "read-only transaction" in space.fails("ship", "levels")
    space.file("expectations.yaml").write_text("table: modelled.levels\nprofile: {numeric: [place]}\n")
    assert 'expectations.yaml:2: "place" is not a number' in space.fails("ship", "levels")
    space.file("expectations.yaml").write_text("table: modelled.levels\ninvariants: {ranges: {place: {max: 500}}}\n")
    assert 'expectations.yaml:2: "place" is text' in space.fails("ship", "levels")


def test_the_diff_of_the_raw_cdiac_files(space, shared_data):
    for version in ("2015", "2018"):
        file = shared_data / "cdiac/fossil-co2-by-nation" / version / "fossil-fuel-co2-emissions-by-nation.csv"
        space("add", file, "--id", "cdiac", "--version", version, "--key", "Year,Country")
    space("ship", "--all")
    diff = space.json("diff", "cdiac", "2015", "2018")
    assert (diff["added"], diff["removed"], diff["columns"]["total"]) == (730, 4, 2769)
    assert diff["changed"] + diff["unchanged"] == 16506 - 4
    changes = [abs(int(mover["change"])) for mover in diff["movers"] if mover["column"] == "total"]
    assert changes == sorted(changes, reverse=True)


SAVED = {
    "semicolons": b"Code;Town;Day;Share\r\n001;Forl\xec;31/01/2024;1,5\r\n002;None;01/02/2024;1.234,25\r\n",
    "title": "Towns, 2024\n\nShare, CODE ,town,Day\n"
    "1.5,001,Forlì,2024-01-31\n\n1234.25,002,None,2024-02-01\n\nSource: us\n".encode(),
    "utf16": 'Code\tTown\tDay\tShare\n="001"\t Forlì \t31 Jan 2024\t1.50\n="002"\tNone\t1 Feb 2024\t1,234.25\n'.encode(
        "utf-16"
    ),
}


def test_a_file_saved_another_way_gives_an_empty_diff(space):
    space.add(
        "towns",
        "clean",
        "Code,Town,Day,Share\n001,Forlì,2024-01-31,1.5\n002,None,2024-02-01,1234.25\n",
        "--key",
        "Code",
    )
    for version, saved in SAVED.items():
        space.add("towns", version, saved)
    space("ship", "--all")
    for version in SAVED:
        diff = space.json("diff", "towns", "clean", version)
        assert (diff["added"], diff["removed"], diff["changed"], diff["unchanged"]) == (0, 0, 0, 2)
    space.add("towns", "excel", "Totals below\nCode,Town,Day,Share\n1,Forlì,2024-01-31,1.5\n2,None,2024-02-01,2\n")
    assert "no code starts with 0" in space.json("ship", "towns")[0]["warnings"][0]
    assert "left out line 1" in space.file("excel/validation_report.md").read_text()
    space.add("towns", "ambiguous", "Code,Town,Day,Share\n001,Forlì,03/04/2024,1.5\n")
    assert "date_order" in space.fails("ship", "towns")
