"""What a declaration does to the rows."""

from datetime import UTC, datetime
from decimal import Decimal

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipway.errors import ShipwayError
from shipway.reading.shaping import shape
from shipway.reading.tidy import read_tidy, write_tidy

KN = {"k": "text", "n": "integer"}
LONG = {"k": "text", "year": {"type": "integer"}, "v": {"type": "numeric"}}
YEARS = {"names_to": "year", "values_to": "v"}


def test_a_bad_value_is_located_and_counted(ship):
    with pytest.raises(ShipwayError) as caught:
        ship(
            'k,Residents\n"a\nb",1\nc,1 204*\nd,x\n',
            {"k": "text", "n": {"from": "Residents", "type": "integer"}},
        )
    assert str(caught.value) == (
        't.csv, line 4, column "Residents": "1 204*" is not an integer (1 more row like it).\n'
        "Declare a correction or a missing-value mark in dataset.yaml."
    )


def test_a_failure_leaves_no_tidy_file(save, declare, tmp_path):
    with pytest.raises(ShipwayError):
        write_tidy(save("k,n\na,1\nb,x\n"), declare(KN), tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("type", "value"),
    [
        ("integer", "0x10"),
        ("integer", "9223372036854775808"),
        ("integer", "1.5"),
        ("numeric", "NaN"),
        ("numeric", "1-2"),
        ("numeric", "1" * 80),
        ("double", "1e999"),
        ("double", "1e-999"),
        ("boolean", "maybe"),
        ("date", "2023-02-29"),
        ("date", "2024-01-01 10:00"),
        ("date", "45365"),
        ("timestamp", "2024-01-01T10:00:00Z"),
        ("timestamp", "2024-01-01T10:00:00.1234567"),
        ("timestamptz", "2024-01-01T10:00:00"),
        ("json", "[NaN]"),
        ("json", '["\\u0000"]'),
        ("text", "a\0b"),
    ],
)
def test_nothing_is_rounded_or_lost(ship, declare, type, value):
    text = 'k,v\na,"{}"\n'.format(value.replace('"', '""'))
    with pytest.raises(ShipwayError, match='column "v"'):
        ship(text, {"k": "text", "v": type})
    with pytest.raises(ShipwayError, match='column "v"'):
        shape(read_tidy(text.encode(), "t.csv"), declare({"k": "text", "v": type}))


def test_types(ship):
    columns = {"n": "numeric", "d": "double", "b": "boolean", "t": "timestamp", "z": "timestamptz"}
    constants = {"c": {"type": "integer", "value": "7"}, "later": {"type": "text", "derived": True}}
    text = "n,d,b,t,z\n-12.500,1e-3,Yes,14/3/2024 1:05 PM,2024-03-14T13:05:00+01:00\n"
    rows = ship(text, columns | constants).rows
    assert rows.schema.field("n").type == pa.decimal128(3, 1)
    assert rows.to_pylist() == [
        {
            "n": Decimal("-12.5"),
            "d": 0.001,
            "b": True,
            "t": datetime(2024, 3, 14, 13, 5),
            "z": datetime(2024, 3, 14, 12, 5, tzinfo=UTC),
            "c": 7,
            "source_row": 2,
        }
    ]


@given(st.lists(st.none() | st.tuples(st.integers(-(10**36), 10**36), st.integers(-30, 5)), min_size=1))
def test_decimals_are_exact(declare, parts):
    values = [part and Decimal(f"{part[0]}e{part[1]}") for part in parts]
    tidy = pa.table({"v": pa.array([None if v is None else str(v) for v in values], pa.string())})
    rows = shape(tidy, declare({"v": "numeric"})).rows
    rows.validate(full=True)
    assert rows["v"].to_pylist() == values


def test_every_column_is_mapped_or_ignored(landed):
    with pytest.raises(ShipwayError, match=r'(?s)new_notes: \{from: "New notes", type: text\}.*- "New notes"'):
        landed("k,n,New notes\na,1,x\n", KN)
    with pytest.raises(ShipwayError, match=r'no column "Residents"\. It has "Resident"'):
        landed("Resident\n1\n", {"n": {"from": "Residents", "type": "integer"}})
    assert landed("k,n,Notes\na,1,x\n", KN, ignore=["notes", "Gone"]) == [("a", 1)]


def test_marks_and_maps(landed):
    columns = {"k": {"from": "k", "type": "text", "map": {"UK": "GB"}}}
    columns["n"] = {"from": "n", "type": "integer", "missing": ["NA"], "map": {"<5": "3"}}
    rows = landed("k,n\nNA,NA\nUK,<5\n..,2\n", columns, missing=[".."])
    assert rows == [("NA", None), ("GB", 3), (None, 2)]


@pytest.mark.parametrize("selection", [{"matching": r"Y(\d{4})"}, {"columns": {"Y2020": "2020", "Y2021": "2021"}}])
def test_years_across_columns(ship, selection):
    unpivot = YEARS | selection | {"drop_missing": True}
    shaped = ship("k,Y2020,Y2021\na,1.5,\nb,..,2\n", LONG, unpivot=unpivot, missing=[".."])
    assert [tuple(row.values()) for row in shaped.rows.to_pylist()] == [
        ("a", 2020, Decimal("1.5"), 2),
        ("b", 2021, 2, 3),
    ]
    assert (shaped.scale, list(shaped.dropped.values())) == (2, [2])


def test_countries_across_columns(landed):
    columns = {
        "year": "integer",
        "country": {"type": "text", "map": {"Italy": "IT"}},
        "v": {"type": "integer"},
    }
    unpivot = {"names_to": "country", "values_to": "v", "others": True}
    filters = [{"column": "country", "equals": "World", "reason": "A total"}]
    rows = landed("year,ITALY,Spain,World\n2020,1,2,about 3\n", columns, unpivot=unpivot, filters=filters)
    assert rows == [(2020, "IT", 1), (2020, "Spain", 2)]


def test_a_new_column_that_is_no_year_stops_an_unpivot(ship):
    with pytest.raises(ShipwayError, match='neither mapped nor ignored: "Growth"'):
        ship("k,2020,Growth\na,1,2\n", LONG, unpivot=YEARS | {"matching": r"\d{4}"})
    with pytest.raises(ShipwayError, match='the header "Growth" is unpivoted, but gives no integer'):
        ship("k,2020,Growth\na,1,2\n", LONG, unpivot=YEARS | {"others": True})


@pytest.mark.parametrize(
    ("rule", "kept"),
    [
        ({"column": "k", "equals": "IT"}, [2, 3]),
        ({"column": "k", "in": ["IT", "OWID_WRL"]}, [3]),
        ({"column": "k", "not_in": ["IT"]}, [1]),
        ({"column": "k", "empty": True}, [1, 2]),
        ({"column": "k", "matches": "OWID_.*"}, [1, 3]),
        ({"column": "n", "equals": "2.0"}, [1, 3]),
        ({"column": "Kind", "equals": "region"}, [1]),
    ],
)
def test_filters(ship, rule, kept):
    text = "k,n,Kind\nIT,1,country\nOWID_WRL,2,region\n,3,region\n"
    shaped = ship(text, KN, ignore=["Kind"], filters=[rule | {"reason": "Not a country"}])
    assert shaped.rows["n"].to_pylist() == kept
    assert [label.startswith("Not a country (") for label in shaped.dropped] == [True]


def test_dropping_every_row_is_refused(ship):
    with pytest.raises(ShipwayError, match="every row is dropped"):
        ship("k,n\na,1\n", KN, filters=[{"column": "k", "equals": "a", "reason": "Test data"}])


def test_corrections_apply_and_fail_when_stale(landed, declare):
    fix = [{"column": "n", "from": "12*", "to": "12", "where": {"k": "a"}, "reason": "A footnote mark"}]
    assert landed("k,n\na,12*\nb,5\n", KN, corrections=fix) == [("a", 12), ("b", 5)]
    by_hand = read_tidy(b"k,n\na,12*\n", "t.csv")
    assert shape(by_hand, declare(KN, corrections=fix)).rows["n"].to_pylist() == [12]
    with pytest.raises(ShipwayError, match='"A footnote mark" no longer matches anything'):
        landed("k,n\na,12\nb,12*\n", KN, corrections=fix)


def test_aggregate(ship):
    columns = KN | {"v": "numeric"}
    shaped = ship("k,n,v\na,1,9.5\nb,,1\na,2,0.75\n", columns, aggregate={"sum": ["n", "v"]})
    assert [tuple(row.values()) for row in shaped.rows.to_pylist()] == [
        ("a", 3, Decimal("10.25"), 2),
        ("b", None, 1, 3),
    ]
    assert shaped.rows.schema.types[1:3] == [pa.int64(), pa.decimal128(4, 2)]
    with pytest.raises(ShipwayError, match="a sum of n is too large"):
        ship(f"k,n\na,{2**63 - 1}\na,1\n", KN, aggregate={"sum": ["n"]})


def test_a_csv_uploaded_by_hand_is_shaped_alike(declare):
    tidy = read_tidy(b'\xef\xbb\xbfK,n\r\n"NA\nx", 1\r\n\r\n007,..\r\n', "t.csv")
    assert shape(tidy, declare(KN, missing=[".."])).rows.to_pydict() == {
        "k": ["NA\nx", "007"],
        "n": [1, None],
        "source_row": [2, 5],
    }
    with pytest.raises(ShipwayError, match='neither mapped nor ignored: "n"'):
        shape(tidy, declare({"k": "text"}))
    with pytest.raises(ShipwayError, match=r"t\.csv is neither Parquet nor"):
        read_tidy(b"k,n\na,1,2\n", "t.csv")
