"""The worked Italian datasets, from the publishers' own files."""

import csv
from collections import defaultdict

import pytest

from harness import copy_of_repository

FOUNDATION = ["istat-comuni", "istat-comuni-changes", "anpr-comuni", "istat-situas-comuni"]
SAMPLES = ["sample-comuni", "sample-comuni-changes"]
BUILT_ON_IT = ["istat-census-2011", "istat-population", "iccu-libraries", "mimit-fuel-stations", "istat-road-accidents"]
CODELISTS = ["istat-cl-freq", "istat-cl-esito", "istat-cl-tipo-dato22"]
TABLES = [
    "territories",
    "territory_identifiers",
    "territory_names",
    "territory_containments",
    "territory_relationships",
]
COMUNI = """
    SELECT i.identifier, t.id FROM silver.territories AS t
    JOIN silver.territory_identifiers AS i ON i.territory_id = t.id AND i.scheme = 'istat'
    WHERE t.type_code = 'comune'
    AND daterange(t.valid_from, t.valid_to) * daterange(i.valid_from, i.valid_to) @> %s::date
"""


@pytest.fixture(scope="module")
def italy(make_space, shared_data):
    space = make_space(copy_of_repository)
    space.env["SHIPWAY_MIRROR"] = str(shared_data)
    space("ship", "--all", *BUILT_ON_IT, *CODELISTS, *SAMPLES, *FOUNDATION)
    return space


@pytest.fixture(scope="module")
def census(italy, table):
    return {
        row["territory_code"]: row for row in table(italy("gold", "istat-census-2011", "--at", "2019-05-15", "--csv"))
    }


def istat_list(shared_data, version):
    encoding = "utf-8" if version == "2024-02" else "cp1252"
    with (shared_data / f"istat/elenco-comuni/{version}/Elenco-comuni-italiani.csv").open(encoding=encoding) as file:
        return {row[4]: row for row in list(csv.reader(file, delimiter=";"))[1:]}


def history(space):
    """Every row of the registry, with each id replaced by the territory's type, and a code that it had on a day."""
    names = dict(space.sql("SELECT id, concat_ws(' ', type_code, known_on, known_code) FROM silver.territories"))
    assert len(set(names.values())) == len(names)
    return {
        name: sorted(
            repr([names[value] if type(value) is int else value for value in row])
            for row in space.sql(f"SELECT * FROM silver.{name}")
        )
        for name in TABLES
    }


@pytest.mark.parametrize(
    ("version", "day", "count"),
    [("2019-05-15", "2019-05-15", 7914), ("2020-01-01", "2020-01-01", 7904), ("2024-02", "2024-02-22", 7896)],
)
def test_the_comuni_of_a_day_are_those_of_istats_list(italy, shared_data, version, day, count):
    found = [code for code, _ in italy.sql(COMUNI, day)]
    assert sorted(found) == sorted(istat_list(shared_data, version))
    assert len(found) == count


def test_arbus_is_one_territory_through_its_provinces(italy):
    codes = {"2000-01-01": "092001", "2011-10-09": "106001", "2020-01-01": "111001", "2026-07-01": "117001"}
    [arbus] = {dict(italy.sql(COMUNI, day))[code] for day, code in codes.items()}
    provinces = italy.sql(
        "SELECT known_code FROM silver.territory_containments AS c JOIN silver.territories ON id = container_id "
        "WHERE member_id = %s ORDER BY c.valid_from",
        arbus,
    )
    assert provinces == [("092",), ("106",), ("111",), ("117",)]


def test_valsamoggia_has_five_predecessors(italy):
    found = italy.sql(
        "SELECT DISTINCT t.label, t.valid_to::text, t.end_reason FROM silver.territory_relationships "
        "JOIN silver.territories AS t ON t.id = source_id WHERE dest_id = %s ORDER BY 1",
        dict(italy.sql(COMUNI, "2014-01-01"))["037061"],
    )
    names = ["Bazzano", "Castello di Serravalle", "Crespellano", "Monteveglio", "Savigno"]
    assert found == [(name, "2014-01-01", "merged") for name in names]


def test_none_and_na_are_text(italy):
    assert italy.value("SELECT known_code FROM silver.territories WHERE label = 'None'") == "001168"
    napoli = "SELECT label FROM silver.territories JOIN silver.territory_identifiers ON id = territory_id"
    assert italy.value(f"{napoli} WHERE scheme = 'sigla' AND identifier = 'NA'") == "Napoli"


def test_a_comune_that_ends_without_a_change_has_no_known_successor(italy):
    ended = italy.sql("SELECT valid_to::text, end_reason FROM silver.territories WHERE label = 'Monteciccardo'")
    assert ended == [("2020-07-01", "no_known_successor")]


def test_a_reload_changes_nothing(italy):
    def state():
        return [set(italy.sql(f"SELECT xmin::text, * FROM silver.{name}")) for name in TABLES]

    before = state()
    italy.sql("UPDATE silver.registry_state SET inputs = ''")  # so that the history is worked out again
    italy("ship", "istat-comuni", "--version", "2019-05-15")
    assert state() == before


def test_another_order_gives_the_same_history(italy, make_space):
    other = make_space(copy_of_repository)
    other.env["SHIPWAY_MIRROR"] = italy.env["SHIPWAY_MIRROR"]
    other("ship", "istat-comuni", "--version", "2024-02")
    ids = dict(other.sql(COMUNI, "2024-02-22"))
    runs = [
        other.start("ship", "--all", *datasets)
        for datasets in (["istat-situas-comuni", "istat-comuni", *SAMPLES], ["anpr-comuni", "istat-comuni-changes"])
    ]
    for run in runs:
        errors = run.communicate(timeout=600)[1]
        assert run.returncode == 0, errors
    assert history(other) == history(italy)
    assert dict(other.sql(COMUNI, "2024-02-22")) == ids


def test_the_census_on_the_map_of_2019_is_istats_own(census, shared_data):
    legal = {code: int(row[19].replace(".", "")) for code, row in istat_list(shared_data, "2019-05-15").items()}
    assert census.keys() == legal.keys()
    assert sum(int(row["population"] or 0) for row in census.values()) == 59_426_732
    assert {code for code, row in census.items() if row["population"] != str(legal[code])} == {
        "001316",
        "082070",
        "082073",
    }


def test_partial_transfers_are_flagged_and_never_apportioned(census):
    flagged = {code for code, row in census.items() if "partial_transfer" in row["flags"]}
    assert census["001316"]["population"] == ""
    assert {"001316", "001063", "001028", "001265", "001130"} <= flagged
    assert 39 <= len(flagged) < 60
    assert census["037061"]["flags"] == ""


def test_density_is_weighted_by_area(census):
    for row in census.values():
        if row["population"]:
            assert float(row["density"]) == pytest.approx(int(row["population"]) / float(row["area_km2"]))


def test_a_higher_level_keeps_the_total_and_shows_what_is_missing(italy, table):
    rows = table(italy("gold", "istat-population", "--at", "2024-01-01", "--level", "regione", "--csv"))
    assert len(rows) == 20
    assert sum(int(row["population"]) for row in rows) == 58_840_177
    assert "missing_member" in next(row["flags"] for row in rows if row["territory_name"] == "Sicilia")


def test_fuel_stations_resolve_without_an_alias(italy):
    counts = dict(
        italy.sql(
            "SELECT status, sum(m.row_count) FROM silver.territory_matches AS m "
            "JOIN datastore.datasets USING (release_id) WHERE dataset = 'mimit-fuel-stations' GROUP BY 1"
        )
    )
    assert counts["matched"] + counts["former"] + counts["suppressed"] == 24_560
    assert "alias" not in counts
    aside = italy.sql("SELECT record ->> 'comune', suggestion FROM silver.unresolved_rows")
    assert aside == [("MONTEBELLO IONICO", "080053 Montebello Jonico")] * 3
    assert "080053 Montebello Jonico" in italy.file("mimit-fuel-stations/*/*/validation_report.md").read_text()
    roma = "SELECT services FROM silver.service_counts WHERE type_code = 'fuel_station' AND territory_id = %s"
    assert italy.value(roma, dict(italy.sql(COMUNI, "2026-02-09"))["058091"]) == 1032


def test_libraries_resolved_by_name_agree_with_their_published_codes(italy, table):
    codes = defaultdict(set)
    for number, code in italy.sql("SELECT territory_id, identifier FROM silver.territory_identifiers"):
        codes[number].add(code)
    placed = italy.sql(
        "SELECT territory_id, published_code FROM modelled.iccu_libraries JOIN silver.services USING (row_id)"
    )
    assert len(placed) == 11_591
    assert [code for number, code in placed if code not in codes[number]] == []
    counts = table(italy("gold", "iccu-libraries", "--at", "2019-05-15", "--csv"))
    assert next(row["services"] for row in counts if row["territory_code"] == "058091") == "675"


def test_resolve_adds_code_and_name_to_a_file(italy, table):
    wanted = {
        "FORLI',FC": "040012",
        "Bozen,Bolzano": "021008",
        "Bozen - Bolzano,BZ": "021008",
        "Sant’Agata de’ Goti,Campania": "062070",
        "None,TO": "001168",
        "Napoli,NA": "063049",
        "Arbus,Medio Campidano": "111001",
        "Ciano d'Enza,RE": "035018",
        "Bazzano,BO": "037004",
        "Castro,LE": "075096",
        "Castro,": "",
        "Roma,MI": "",
        "Milanno,MI": "",
    }
    italy.write("places.csv", "town,province\n" + "\n".join(wanted))
    rows = table(italy("resolve", "places.csv", "--name", "town", "--province", "province", "--at", "2020-01-01"))
    assert {f"{row['town']},{row['province']}": row["territory_code"] for row in rows} == wanted
    assert rows[7]["territory_name"] == "Canossa"


def test_the_cube_is_typed_from_its_structure_and_has_italian_labels(italy, shared_data):
    drafted = italy("cube", shared_data / "istat/sdmx-41_983/datastructure.xml", "--yearly")
    assert drafted.splitlines()[0] in italy.file("istat-road-accidents/dataset.yaml").read_text()
    labelled = italy.sql(
        "SELECT label, sum(obs_value), sum(obs_value) FILTER (WHERE itter107 = '082053' AND time_period = 2001) "
        "FROM modelled.istat_road_accidents JOIN datastore.cube_dimension_labels "
        "ON (dataset, dimension, code, language) = ('istat-road-accidents', 'esito', esito, 'it') GROUP BY 1"
    )
    assert labelled == [("ferito", 113_849, 3764)]


def test_search_ignores_accents_and_quality_is_tagged(italy):
    for words in (["DENSITA"], ["densità", "unita"]):
        found = italy.json("search", *words)
        assert [(row["dataset"], row["row_count"], row["variables"]) for row in found] == [
            ("istat-census-2011", 8092, ["density"])
        ]
    tags = "SELECT tag FROM datastore.variable_tags WHERE dataset = %s AND variable = 'population' ORDER BY tag"
    assert {tag for (tag,) in italy.sql(tags, "istat-census-2011")} >= {"ISTAT", "bronze-validato", "silver-validato"}
    assert ("silver-in-revisione",) in italy.sql(tags, "istat-population")


def test_boundaries_are_an_optional_geometry(italy, shared_data):
    file = shared_data / "istat/confini-comuni/2023/limits_R_4_municipalities.geojson"
    italy("add", file, "--id", "outlines", "--version", "2023-01-01", "--key", "com_istat_code")
    italy.append("outlines/dataset.yaml", "territory: {type: comune, code: com_istat_code, boundary: geometry}\n")
    italy("ship", "outlines")
    bolzano = italy.value(
        "SELECT label FROM silver.territory_boundaries JOIN silver.territories ON id = territory_id "
        "WHERE ST_Contains(ewkb::geometry, ST_Point(11.354, 46.498, 4326))"
    )
    assert bolzano == "Bolzano"
