"""Real files, read with no settings but a sheet name."""

import subprocess
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest

SHEETS = {".xlsx": "Territorial Emissions", ".xls": "Variazioni"}
COMUNE = "Codice Comune formato alfanumerico"


def total(rows, start):
    header = next(header for header in rows[0] if header.startswith(start))
    return sum(Decimal(row[header]) for row in rows if row[header])


def count(rows, header, value):
    return sum(row[header] == value for row in rows)


def cell(rows, header, *keys):
    (row,) = (row for row in rows if set(keys) <= set(row.values()))
    return row[header]


def comuni(rows):
    return count(rows, "Sigla automobilistica", "NA"), cell(rows, COMUNE, "None"), len(rows[0])


KNOWN = [
    (
        "cdiac/*/2015/*",
        16506,
        lambda r: (cell(r, "Total", "2010", "ITALY (INCLUDING SAN MARINO)"), r[0]["Per Capita"]),
        ("110543", ""),
    ),
    ("cdiac/*/2018/*", 17232, lambda r: cell(r, "Total", "2010", "ITALY (INCLUDING SAN MARINO)"), "110543"),
    (
        "datahub/*/*",
        249,
        lambda r: (cell(r, "ISO3166-1-Alpha-2", "Namibia"), count(r, "Continent", "NA")),
        ("NA", 41),
    ),
    (
        "dwd/*/*",
        1350,
        lambda r: (count(r, "Bundesland", "Berlin"), r[0]["Bundesland"]),
        (21, "Baden-Württemberg"),
    ),
    ("ec-jrc/*/*/*", 1034, lambda r: round(float(cell(r, "2016", "ITA_SMR_VAT", "Transport"))), 93232),
    (
        "global-carbon-project/*/*/*",
        60,
        lambda r: (round(float(cell(r, "Italy", "2016")), 3), len(r[0])),
        (96.476, 231),
    ),
    (
        "iccu/*/*/*",
        11591,
        lambda r: (count(r, "codice istat comune", "058091"), count(r, "latitudine", ""), r[0]["latitudine"]),
        (675, 73, "37.3361677"),
    ),
    (
        "istat/elenco-comuni/2019*/*",
        7914,
        lambda r: (*comuni(r), total(r, "Popolazione")),
        (92, "001168", 23, 59433744),
    ),
    (
        "istat/elenco-comuni/2020*/*",
        7904,
        lambda r: (*comuni(r), total(r, "Popolazione")),
        (92, "001168", 23, 59433744),
    ),
    ("istat/elenco-comuni/2024*/*", 7896, comuni, (92, "001168", 26)),
    (
        "istat/popolazione-comuni/*/*",
        7901,
        lambda r: (total(r, "totale"), cell(r, "totale", "058091")),
        (58840177, "2748109"),
    ),
    ("istat/sdmx*/*ESITO.csv", 3, lambda r: cell(r, "dimensionValueDescription", "M"), "morto"),
    ("istat/sdmx*/*ITTER107.csv", 11410, lambda r: r[0]["dimensionValueID"], "ITNI"),
    ("istat/sdmx*/*DATO22.csv", 7, lambda r: r[0]["dimensionValueID"], "ROADACC"),
    ("istat/sdmx*/*FREQ.xml", 8, lambda r: cell(r, "Name.en", "A"), "annual"),
    (
        "istat/sdmx*/data.csv",
        36,
        lambda r: (total(r, "OBS_VALUE"), cell(r, "OBS_VALUE", "082053", "2001")),
        (113849, "3764"),
    ),
    ("istat/situas-api/aree*", 2261, lambda r: len({row["PRO_COM_T"] for row in r}), 2261),
    (
        "istat/situas-comuni*/*/*",
        7894,
        lambda r: (total(r, "popolazione_residente"), cell(r, "codice_istat", "Alghero")),
        (58943464, "112001"),
    ),
    (
        "istat/unita*/*/*",
        8092,
        lambda r: (total(r, "POP_2011"), round(total(r, "SUPERFICIE"), 4)),
        (59426732, Decimal("302063.1173")),
    ),
    (
        "istat/variazioni*/2019*/*",
        2164,
        lambda r: (Counter(row["Tipo variazione"] for row in r), count(r, list(r[0])[-1], "")),
        ({"AP": 807, "AQ": 501, "CD": 39, "CE": 185, "CS": 315, "ES": 317}, 946),
    ),
    (
        "istat/variazioni*/2025*/*",
        11,
        lambda r: (len(r[0]), cell(r, list(r[0])[-2], "Monza")),
        (14, "2009-06-30"),
    ),
    (
        "mimit/*/*/*",
        24563,
        lambda r: (count(r, "Provincia", "NA"), sum(v.count('"') for row in r for v in row.values())),
        (873, 40),
    ),
    ("ministero-interno/*/*", 19364, lambda r: Counter(row["STATO"] for row in r), {"A": 7894, "C": 11470}),
    (
        "owid/*/*/*",
        24016,
        lambda r: (cell(r, "co2", "ITA", "2016"), count(r, "iso_code", "")),
        ("353.487", 4599),
    ),
    (
        "statistik-berlin*/*/*/*",
        448,
        lambda r: (sum(int(row["E_E"]) for row in r), r[0]["RAUMID"]),
        (3769962, "01011101"),
    ),
    (
        "world-bank/*/*/*",
        266,
        lambda r: (cell(r, "2010", "ITA"), sum(bool(v) for row in r for v in list(row.values())[4:])),
        ("405270", 13319),
    ),
]


@pytest.mark.parametrize(("pattern", "rows", "measure", "known"), KNOWN, ids=[case[0] for case in KNOWN])
def test_row_counts_and_known_values(read, shared_data, pattern, rows, measure, known):
    (path,) = shared_data.glob(pattern)
    headers, *body = read(path, *(["--sheet", SHEETS[path.suffix]] if path.suffix in SHEETS else []))
    assert len(body) == rows
    assert measure([dict(zip(headers, row, strict=True)) for row in body]) == known


def test_countries_across_a_workbook_become_rows(ship, shared_data):
    (path,) = shared_data.glob("global-carbon-project/*/*/*")
    columns = {
        "year": {"from": "column 1", "type": "integer"},
        "country": {"type": "text"},
        "mtc": {"type": "numeric"},
    }
    unpivot = {"names_to": "country", "values_to": "mtc", "others": True}
    shaped = ship(path, columns, read={"sheet": SHEETS[".xlsx"]}, unpivot=unpivot, missing=["NaN"])
    assert (shaped.read, shaped.scale) == (60, 230)
    assert round(cell(shaped.rows.to_pylist(), "mtc", "Italy", 2016), 3) == Decimal("96.476")


def test_years_across_a_file_become_rows(ship, shared_data):
    (path,) = shared_data.glob("world-bank/*/*/*")
    columns = {
        "iso": {"from": "Country Code", "type": "text"},
        "year": {"type": "integer"},
        "kt": {"type": "numeric"},
    }
    unpivot = {"names_to": "year", "values_to": "kt", "matching": r"\d{4}", "drop_missing": True}
    rows = ship(path, columns, unpivot=unpivot, ignore=["Country Name", "Indicator Name", "Indicator Code"]).rows
    assert rows.num_rows == 13319
    assert cell(rows.to_pylist(), "kt", "ITA", 2010) == 405270


def run_shipway(*arguments, cwd):
    program = Path(sys.executable).with_name("shipway")
    return subprocess.run([program, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def test_the_command_needs_no_workspace(save):
    path = save("town;n\nCittà;1,5\n".encode("utf-16"))
    result = run_shipway("read", path.name, cwd=path.parent)
    assert (result.returncode, result.stdout, result.stderr) == (0, "town,n\nCittà,1.5\n", "")


def test_a_refused_file_prints_one_message_and_no_rows(save):
    path = save("town;n\nLota;1.234\n")
    result = run_shipway("read", path.name, cwd=path.parent)
    assert (result.returncode, result.stdout) == (1, "")
    assert "--decimal" in result.stderr
    assert "Traceback" not in result.stderr
