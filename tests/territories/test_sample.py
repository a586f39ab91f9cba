"""Declaring, resolving, serving and Gold, on the bundled excerpt of five comuni."""

import json
from decimal import Decimal

import psycopg2
import pytest

from harness import REPOSITORY, copy_of_repository
from publishers.jsf import PATH, TABLE, JsfServer
from publishers.situas import SituasServer
from shipway.territories.variables import aggregation_comment

MERGED = "012144"


@pytest.fixture(scope="module")
def sample(make_space):
    space = make_space(copy_of_repository)
    space.refusal = space.fails("ship", "sample-population")
    space("ship", "--all", "sample-population", "sample-comuni-changes", "sample-comuni")
    return space


def declare(space, dataset, text):
    space.file(f"{dataset}/dataset.yaml").write_text(f"table: modelled.{dataset}\n{text}")


def test_a_dataset_says_when_the_registry_is_missing(sample):
    assert "The territory registry is empty" in sample.refusal


def test_the_mage_block_shows_the_merger_and_gold_is_served_only_with_its_source(sample):
    gold = "gold.sample_population_comune_20230101"
    [(name, residents, percent, flags)] = sample.sql(
        f"SELECT territory_name, residents, percent_women, flags FROM {gold} WHERE territory_code = %s", MERGED
    )
    assert (name, residents, flags) == ("Bardello con Malgesso e Bregano", 1598 + 821 + 1215, None)
    assert round(percent, 2) == round(Decimal(100 * 1854) / residents, 2)

    def served():
        return [sample.value(f"SELECT count(*) FROM {name}_latest_v") for name in (gold, "silver.territory_attributes")]

    assert served() == [0, 0]
    sample.approve("sample-population")
    assert served() == [3, 15]
    sample("rollback", "sample-population")
    assert served() == [0, 0]


def test_postgresql_refuses_overlapping_periods(sample):
    for name in ("territory_identifiers", "territory_names", "territory_containments"):
        with pytest.raises(psycopg2.errors.ExclusionViolation):
            sample.sql(f"INSERT INTO silver.{name} SELECT * FROM silver.{name}")


def test_each_rule_and_a_missing_member(sample, table):
    rows = "town,year,n,rate,grade,note\nBardello,2020,1,10,a,x\nMalgeso,2020,2,30,b,y\nBesozzo,2020,4,50,c,z\n"
    sample.add("rules", "1", rows + "Bardello,2021,8,70,d,w\n", "--key", "town,year")
    declaration = """key: [town, year]
columns:
  town: {type: text}
  year: {type: integer}
  n: {type: integer, aggregation: sum}
  rate: {type: integer%s}
  grade: {type: text, aggregation: last}
  note: {type: text, aggregation: none}
  code: {type: text, derived: true}
territory: {type: comune, name: town, at_column: year, into: code%s}
"""
    declare(sample, "rules", declaration % ("", ""))
    assert '"Malgeso" is unknown, perhaps 012095 Malgesso' in sample.fails("ship", "rules")
    assert sample.value("SELECT tag FROM datastore.quality WHERE dataset = 'rules' AND layer = 'bronze'") == (
        "bronze-in-revisione"
    )

    sample.file("rules/dataset.yaml").with_name("aliases.yaml").write_text("aliases: [{name: Malgeso, code: '012095'}]")
    declare(sample, "rules", declaration % ("", ", aliases: aliases.yaml"))
    sample("ship", "rules")
    assert sample.value("SELECT code FROM modelled.rules WHERE n = 2") == "012095"
    assert "rate: for Gold, perhaps aggregation: mean by" in sample.fails("gold", "rules", "--at", "2023-06-01")

    declare(sample, "rules", declaration % (", aggregation: mean", ", aliases: aliases.yaml"))
    sample("ship", "rules")
    found = [list(row.values()) for row in table(sample("gold", "rules", "--at", "2023-06-01", "--csv"))]
    assert [[row[0], *row[2:]] for row in found] == [
        ["012013", "2020", "4", "50", "c", "z", ""],
        [MERGED, "2020", "3", "20", "b", "", "missing_member"],
        [MERGED, "2021", "8", "70", "d", "", "missing_member"],
    ]

    sample.approve("rules")
    served = "SELECT count(*) FROM gold.rules_comune_20230601_latest_v"
    assert sample.value(served) == 3
    sample.ship("rules", "later", (sample.root / "rules.csv").read_text().replace(",z", ",=1+1"))
    sample.approve("rules")
    assert sample.value(served) == 0, "it was built from a release that is no longer the served one"
    assert "'=1+1" in sample("gold", "rules", "--at", "2023-06-01", "--csv")


def test_tobacconists_from_a_jsf_portal_are_counted_once_in_each_territory(sample, table):
    towns = ["BARDELLO", "BREGANO", "GAVIRATE"]
    with JsfServer() as portal:
        portal.rows = [[f"{number:03}", towns[number % 3], "VA"] for number in range(23)]
        sample.write("portal.yaml", json.dumps({"jsf": {"url": portal.url(PATH), "table": TABLE}}))
        sample("fetch", "tobacconists", "--source", "portal.yaml", "--key", "Code", "--version", "2024-01-01")
    sample.add("licences", "2024-06-01", "code,name,province\n000,Bardello,VA\n900,Besozzo,Varese\n", "--key", "code")
    for dataset in ("tobacconists", "licences"):
        sample.append(
            f"{dataset}/dataset.yaml",
            "territory: {type: comune, name: name, within: province}\n"
            "services: {type: tobacconist, identifiers: {licence: code}}\n",
        )
    sample("ship", "--all", "tobacconists", "licences")
    counts = table(sample("gold", "tobacconists", "--at", "2024-01-01", "--csv"))
    assert {row["territory_code"]: row["services"] for row in counts} == {"012013": "0", "012072": "7", MERGED: "16"}
    sample.approve("tobacconists")
    sample.approve("licences")
    assert sample.value("SELECT sum(services) FROM silver.service_counts_latest_v") == 24


def test_a_situas_report_extends_the_history_and_silver_follows(sample):
    events = json.loads((REPOSITORY / "samples/territories/changes-2023.json").read_text())["resultset"]
    invented = {"ANNO": 2021, "PRO_COM_T": "012013", "COMUNE": "Besozzo Finto", "PRO_COM_T_REL": "012013"}
    invented |= {"COMUNE_REL": "Besozzo", "DATA_INIZIO_AMMINISTRATIVA": "2021-03-01T00:00:00Z"}
    ids = set(sample.sql("SELECT id, label FROM silver.territories"))
    with SituasServer() as situas:
        source = {"situas": {"base": situas.url("/publish"), "report": 129, "date": "1991-01-01"}}
        sample.append("sample-comuni-changes/dataset.yaml", f"source: {json.dumps(source)}\n")
        for version, event in (("bad", "ZZ-Ignota"), ("good", "CD-Cambio denominazione")):
            situas.reports["129"] = [*events, invented | {"DESC_COD_VARIAZIONE": event}]
            sample("fetch", "sample-comuni-changes", "--version", version)
    assert 'has the event "ZZ-Ignota"' in sample.fails("ship", "sample-comuni-changes", "--version", "bad")
    sample("ship", "sample-comuni-changes")
    former = sample.sql("SELECT name, valid_to::text FROM silver.territory_names WHERE kind = 'former'")
    assert former == [("Besozzo Finto", "2021-03-01")]
    assert set(sample.sql("SELECT id, label FROM silver.territories")) == ids
    assert sample.value("SELECT count(*) FROM silver.territory_relationships WHERE effect = 'succession'") == 6
    assert sample.value(
        "SELECT bool_and(revision = (SELECT revision FROM silver.registry_state)) FROM "
        "silver.derived_releases WHERE matches IS NOT NULL"
    )


def test_another_country_takes_only_a_dataset(sample, table):
    sample.add("gemeinden", "2024-01-01", "ags,name,land\n0901,Besozzo,BY\n0902,Erfunden,BY\n", "--key", "ags")
    levels = "[{type: land, rank: 1, code: land}, {type: gemeinde, rank: 2, code: ags, name: name}]"
    sample.append(
        "gemeinden/dataset.yaml", f"registry: {{country: DEU, scheme: ags, complete: true, levels: {levels}}}"
    )
    sample("ship", "gemeinden")
    assert "Give the type and the country" in sample.fails("resolve", "gemeinden.csv", "--name", "name")
    for country, codes in (("DEU", ["0901", "0902"]), ("ITA", ["012013", ""])):
        rows = table(sample("resolve", "gemeinden.csv", "--name", "name", "--country", country))
        assert [row["territory_code"] for row in rows] == codes


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gold", "sample-population", "--at", "2023-01-01", "--level", "regoine"], 'Did you mean "regione"'),
        (["gold", "sample-comuni", "--at", "2023-01-01"], "with no `territory`"),
        (
            ["resolve", "samples/territories/population-2022.csv", "--code", "cod", "--type", "comune"],
            'Did you mean "code"',
        ),
    ],
)
def test_a_mistake_gets_one_message(sample, arguments, message):
    assert message in sample.fails(*arguments)


@pytest.mark.parametrize(
    ("name", "kind", "rule"),
    [("residents", "integer", "sum"), ("Densità", "double", "mean_area"), ("year", "integer", "none")],
)
def test_a_rule_is_suggested_for_numbers(name, kind, rule):
    assert aggregation_comment(name, kind).endswith(f"aggregation: {rule}")
    assert aggregation_comment(name, "text") is None
