"""The five emissions sources, from the publishers' files to kg of CO2."""

from decimal import Decimal

import pytest

from harness import copy_of_repository

DATASETS = ["cdiac-fossil-co2", "edgar-co2", "owid-co2", "world-bank-co2", "gcp-national-emissions"]
OF_RELEASE = (
    "FROM modelled.emissions WHERE release_id = "
    "(SELECT release_id FROM shipway.load_ledger WHERE dataset = %s AND version = %s LIMIT 1)"
)


@pytest.fixture(scope="module")
def shipped(make_space, shared_data):
    space = make_space(copy_of_repository)
    for dataset in DATASETS:
        space("ship", dataset, "--all", SHIPWAY_MIRROR=str(shared_data))
    return space


@pytest.mark.parametrize(
    ("dataset", "version", "where", "kg"),
    [
        ("cdiac-fossil-co2", "2015", "actor_id = 'ITA_SMR' AND year = 2010", 110_543 * 3_667_000),
        ("cdiac-fossil-co2", "2018", "actor_id = 'ITA_SMR' AND year = 2010", 110_543 * 3_667_000),
        (
            "edgar-co2",
            "v4.3.2-ft2016",
            "actor_id = 'ITA_SMR_VAT' AND year = 2016 AND sector = 'transport'",
            93_232_000_000,
        ),
        ("owid-co2", "2020-12", "actor_id = 'ITA' AND year = 2016", 353_487_000_000),
        ("world-bank-co2", "2022", "actor_id = 'ITA' AND year = 2010", 405_270_000_000),
        (
            "gcp-national-emissions",
            "2019",
            "actor_id = 'ITA' AND year = 2016",
            pytest.approx(Decimal("96.476") * 3_664_000_000, abs=2_000_000),
        ),
    ],
)
def test_a_plain_sum_gives_the_published_value_in_kg(shipped, dataset, version, where, kg):
    assert shipped.value(f"SELECT sum(emissions_kg) {OF_RELEASE} AND {where}", dataset, version) == kg


@pytest.mark.parametrize(("version", "source_rows"), [("2015", 16_506), ("2018", 17_232)])
def test_every_cdiac_row_is_accounted_for(shipped, version, source_rows):
    release = ("cdiac-fossil-co2", version)
    [(read, scale, dropped)] = shipped.sql(
        "SELECT rows_read, scale, dropped FROM shipway.load_ledger WHERE dataset = %s AND version = %s", *release
    )
    [(landed, traced)] = shipped.sql(f"SELECT count(*), count(DISTINCT source_row) {OF_RELEASE}", *release)
    assert read == traced == source_rows
    assert landed == read * scale - sum(dropped.values())


def test_a_dot_is_missing_and_not_zero(shipped):
    flaring = f"SELECT count(*) {OF_RELEASE} AND fuel = 'flaring' AND year = 1751"
    assert [shipped.value(flaring, "cdiac-fossil-co2", version) for version in ("2015", "2018")] == [0, 1]


def test_countries_and_bunkers_add_up_to_the_world(shipped):
    [(national, bunkers)] = shipped.sql(
        f"SELECT sum(emissions_kg), sum(bunkers_kg) {OF_RELEASE} AND year = 2018", "gcp-national-emissions", "2019"
    )
    assert float(bunkers) == pytest.approx(338.35529672567 * 3.664e9)
    assert float(national + bunkers) == pytest.approx(9981.646894153 * 3.664e9)


def test_former_states_are_not_counted_beside_their_successors(shipped):
    last_year = f"SELECT max(year) {OF_RELEASE} AND actor_id IN ('CSHH', 'YUCS', 'SUHH')"
    assert shipped.value(last_year, "owid-co2", "2020-12") == 1958


def test_historical_and_combined_entities_keep_their_own_ids(shipped):
    ids = dict(shipped.sql(f"SELECT DISTINCT actor_name, actor_id {OF_RELEASE}", "cdiac-fossil-co2", "2018"))
    assert len(set(ids.values())) == len(ids)
    wanted = {
        "USSR": "SUHH",
        "FRENCH INDO-CHINA": "FRENCH_INDO_CHINA",
        "FEDERAL REPUBLIC OF GERMANY": "WEST_GERMANY",
        "SUDAN": "SDN_SSD",
        "NAMIBIA": "NAM",
        "NIGER": "NER",
    }
    assert {name: ids[name] for name in wanted} == wanted
