"""The values that readers commonly get wrong."""

import json
from datetime import date
from decimal import Decimal

import pytest

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading.survey import suggest_key, survey


@pytest.fixture
def surveyed(save):
    return lambda text: survey(save(text), "t.csv", ReadSettings())


@pytest.mark.parametrize(
    "text",
    [
        "iso,n\nNA,1\n,2\n",
        "town,n\nNone,1\nLota,2\n",
        "istat\n001272\n",
        "k,id\na,9007199254740993\nb,\n",
        "k,year\na,2020\nb,\n",
        "town\nLota\nCoronel;Sur\n",
        "share %,share #\n1,2\n",
        "k,v\na,{{ 7*7 }}\nb,'; --\nc,<b>\n",
        "k,v\na,12E3\nb,15\n",
        "k,v\na,+39\nb,+1\n",
        "k,v\na,123456789012345678901234567890\n",
        "k,v\na,01.10\nb,10.1\n",
    ],
)
def test_a_tidy_file_prints_unchanged(read, text):
    assert read(text) == [line.split(",") for line in text.splitlines()]


def test_only_the_empty_cell_is_null(landed):
    assert landed("iso,n\nNA,1\n,2\nNone,3\n", {"iso": "text", "n": "integer"}) == [
        ("NA", 1),
        (None, 2),
        ("None", 3),
    ]


def test_integers_stay_exact_beside_blanks(landed):
    rows = landed("k,id\na,9007199254740993\nb,\nc,2020.0\n", {"k": "text", "id": "integer"})
    assert rows == [("a", 9007199254740993), ("b", None), ("c", 2020)]


def test_a_trailing_separator_shifts_nothing(read):
    assert read("code,pop\nX1,50,\n") == [["code", "pop"], ["X1", "50"]]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("code,pop\nX1,50\nX2,60,7\n", 3),
        ("code,pop\nX1,50,7\nX2,60,7\n", 2),
        ("code,pop\nX1,50,7,8,9\n", 2),
        ("a,b\nx,y\np,q,r,s\n", 3),
        ("town\nLota\nCoronel,Sur\n", 3),
        ("code,pop\n" + "X,1\n" * 900 + "X,1,2\n" + "X,1\n" * 900, 902),
        ("code,pop,\n" + "X,1,\n" * 900 + "X,1,2\n" + "X,1,\n" * 900, 902),
    ],
    ids=range(7),
)
def test_a_row_with_too_many_values_is_refused(read, text, line):
    with pytest.raises(ShipwayError, match=f"line {line} has more values than the header has names"):
        read(text)


def test_a_late_fraction_is_seen(surveyed, landed):
    text = "n\n" + "7\n" * 30_000 + "7.6\n"
    assert surveyed(text).columns[0].type == "numeric"
    assert landed(text, {"n": "numeric"})[-1] == (Decimal("7.6"),)
    with pytest.raises(ShipwayError, match=r'line 30002, column "n": "7\.6" is not an integer'):
        landed(text, {"n": "integer"})


def test_late_letters_make_a_code_column_text(surveyed):
    assert surveyed("code,n\n" + "10,1\n" * 5000 + "2A,1\n").columns[0].type == "text"


@pytest.mark.parametrize(
    ("headers", "names"),
    [
        ("share %,share #", ["share_pct", "share_count"]),
        ("name,year,value,status,2020Total", ["name", "year", "value", "status", "2020total"]),
        ("Город,人口,?", ["gorod", "ren_kou", "column_3"]),
        ("xmin,Release ID,_source_row", ["file_xmin", "file_release_id", "source_row_2"]),
        ("A,a,a", ["a_2", "a", "a_2_2"]),
    ],
)
def test_columns_get_distinct_usable_names(surveyed, headers, names):
    found = surveyed(f"{headers}\n{','.join('1' * len(names))}\n")
    assert [column.name for column in found.columns] == names


def test_lists_stay_the_same_json(surveyed, landed):
    text = 'v\n"[[""a""],[""b""]]"\n"[""PM [fine]""]"\n'
    assert surveyed(text).columns[0].type == "json"
    assert [json.loads(value) for (value,) in landed(text, {"v": "json"})] == [[["a"], ["b"]], ["PM [fine]"]]


def test_an_ambiguous_date_needs_a_setting_or_a_witness(read, landed):
    with pytest.raises(ShipwayError, match=r'(?s)line 2, column "d": "03/04/2024" is ambiguous.*--date-order'):
        read("d\n03/04/2024\n")
    with pytest.raises(ShipwayError, match=r"In dataset\.yaml, set read\.date_order"):
        landed("d\n03/04/2024\n", {"d": "date"})
    assert read("d\n03/04/2024\n", "--date-order", "mdy")[1] == ["2024-03-04"]
    assert read("d,e\n03/04/2024,25/12/2024\n")[1] == ["2024-04-03", "2024-12-25"]
    assert landed("d\n03/04/24\n", {"d": "date"}, read={"date_format": "%d/%m/%y"}) == [(date(2024, 4, 3),)]


def test_an_ambiguous_number_needs_a_setting_or_a_witness(read):
    for text in ("k;n\na;1.234\n", 'k,n\na,"1,234"\n'):
        with pytest.raises(ShipwayError, match=r'(?s)line 2, column "n": "1.234" is ambiguous.*--decimal'):
            read(text)
    assert read("k;n\na;1.234\n", "--decimal", "comma")[1] == ["a", "1234"]
    assert read("n;m\n1.234;0,5\n")[1] == ["1234", "0.5"]
    assert read("n;m\n1.234;0.5\n")[1] == ["1.234", "0.5"]
    assert read("k,n\na,1.234\n")[1] == ["a", "1.234"]
    assert read("k;n\na;1.234\nb;word\n")[1] == ["a", "1.234"]


def test_a_text_column_is_no_witness(landed):
    with pytest.raises(ShipwayError, match="ambiguous"):
        landed("section;n\n1.1;1.234\n", {"section": "text", "n": "numeric"})


def test_two_decimal_marks_in_one_column_are_refused(landed):
    with pytest.raises(ShipwayError, match=r'line 4, column "n": "3,5" is not a number'):
        landed("k;n\na;1.5\nb;2.5\nc;3,5\n", {"k": "text", "n": "numeric"})


@pytest.mark.parametrize("text", ["k,n\n", "k,n\n,\n\n", ""])
def test_no_rows_is_refused(landed, text):
    with pytest.raises(ShipwayError, match=r"has no rows|is empty"):
        landed(text, {"k": "text", "n": "integer"})


def test_marks_are_proposed_only_among_numbers(surveyed):
    found = surveyed("iso,n,code\nNA,..,01\nIT,2,NA\nFR,NA,02\n")
    assert [(c.type, c.missing, c.has_blanks) for c in found.columns] == [
        ("text", [], False),
        ("integer", ["..", "NA"], True),
        ("text", [], False),
    ]


def test_a_column_is_found_despite_case_and_spacing(surveyed):
    found = surveyed("Town code,n\na,1\n")
    assert found.column(" town  CODE").name == "town_code"
    with pytest.raises(ShipwayError, match='The nearest is "Town code"'):
        found.column("Town cod")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("country,year,total\nIT,2020,1\nIT,2021,2\nFR,2020,3\n", ["country", "year"]),
        ("name,code\nLota,01\nTalca,02\n", ["code"]),
        ("town,pop\nLota,1\nLota,2\n", []),
    ],
)
def test_a_key_is_suggested(save, text, key):
    assert suggest_key(save(text), "t.csv", ReadSettings()) == key
