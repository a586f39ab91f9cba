"""How a table was saved does not change its rows."""

import csv
import gzip
import io
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipway.errors import ShipwayError
from shipway.reading import text as text_module

COLUMNS = {"code": "text", "town": "text", "day": "date", "pop": "integer", "share": "numeric"}
HEADER = "code,town,day,pop,share\n"
BODY = "001272,Città,2024-03-14,12345,0.5\n001273,Forlì,2024-04-03,1234567,-1234.25\n"
PLAIN = HEADER + BODY
ROWS = [
    ("001272", "Città", date(2024, 3, 14), 12345, Decimal("0.5")),
    ("001273", "Forlì", date(2024, 4, 3), 1234567, Decimal("-1234.25")),
]


def respelled(*pairs, text=PLAIN):
    for old, new in pairs:
        text = text.replace(old, new)
    return text


SAME_TABLE = {
    **{name: PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")},
    **{f"separator {mark!r}": respelled((",", mark)) for mark in (";", "\t", "|", ", ")},
    "crlf": respelled(("\n", "\r\n")),
    "cr": respelled(("\n", "\r")),
    "no last line end": PLAIN.rstrip(),
    "ctrl-z": PLAIN + "\x1a",
    "gzip": gzip.compress(PLAIN.encode()),
    "announced separator": "sep=;\n" + respelled((",", ";")),
    "trailing separator": respelled(("\n", ",\n")),
    "padding": respelled((",", " \u00a0, ")),
    "formula codes": respelled(("001272", '="001272"'), ("001273", '"=""001273"""')),
    "decomposed accents": respelled(("à", "a\u0300")),
    "blank rows": respelled(("\n", "\n\n,,,,\n")),
    "title": "Towns of Italy, 2024\n\n" + PLAIN,
    "padded title": "Towns,,,,\nAll ages,,,,\n" + PLAIN,
    "details": "Exported,2024-01-31,by hand\nUnit,people\n\n" + PLAIN,
    "comments": "# Source: ISTAT\n" + PLAIN,
    "group row": "Place,,When,Values,\n" + PLAIN,
    "rule": HEADER + "--,--,--,--,--\n" + BODY,
    "repeated header": HEADER + BODY.replace("\n", "\n" + HEADER, 1),
    "source note": PLAIN + "Source: ISTAT, 2024\n",
    "padded notes": PLAIN + ",,,,\nProvisional data,,,,\n(1) Estimated,,,,\n",
    "a note, then empty rows": PLAIN + "Source: ISTAT,,,,\n" + ",,,,\n" * 1000,
    "decimal comma": respelled((",", ";"), (".", ",")),
    "grouped with points": respelled(
        (",", ";"), (".", ","), (";12345;", ";12.345;"), ("1234567", "1.234.567"), ("-1234", "-1.234")
    ),
    "grouped with commas": respelled((",12345,", ',"12,345",'), ("1234567", '"1,234,567"')),
    "grouped with spaces": respelled(("1234567", "1\u202f234\u202f567"), ("-1234", "−1 234")),
    "exponent": respelled(("0.5", "5e-1")),
    "day first": respelled(("2024-03-14", "14/03/2024"), ("2024-04-03", "03/04/2024")),
    "month first": respelled(("2024-03-14", "3/14/2024"), ("2024-04-03", "4/3/2024")),
    "month names": respelled(("2024-03-14", "14 Mar 2024"), ("2024-04-03", "3 aprile 2024")),
    "midnight": respelled(("-14,", "-14 00:00:00,")),
}


@pytest.mark.parametrize("way", SAME_TABLE)
def test_the_same_table_is_printed_and_landed(read, landed, way):
    assert landed(SAME_TABLE[way], COLUMNS) == ROWS
    assert read(SAME_TABLE[way]) == read(PLAIN)


@pytest.mark.parametrize(
    "text",
    [
        " CODE ,Town,DAY,p op,Share\n" + BODY,
        "".join(",".join(line.split(",")[::-1]) + "\n" for line in PLAIN.splitlines()),
        "one,two,three,four,five\n" + PLAIN,
    ],
)
def test_declared_headers_are_found_wherever_and_however_they_are_written(landed, text):
    assert landed(text, COLUMNS) == ROWS


@pytest.mark.parametrize(
    ("content", "cause", "options"),
    [
        (PLAIN + "Total,,,1246912,\n", 'line 4: the last row is labelled "Total"', ["--totals", "drop"]),
        (HEADER + ",,,people,%\n" + BODY, "line 2: .* may be units", ["--first-row", "3"]),
        (PLAIN + "001274,Bosnia and Herz", "line 4 has only 2 of", ["--last-row", "3"]),
    ],
)
def test_a_doubt_names_the_setting_that_ends_it(read, content, cause, options):
    with pytest.raises(ShipwayError, match=f"(?s){cause}.*{options[0][2:].replace('-', '.')}"):
        read(content)
    assert read(content, *options) == read(PLAIN)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (",2020,,2021,\ntown,M,F,M,F\nLota,1,2,3,4\nTalca,5,6,7,8\n", "town,2020 M,2020 F,2021 M,2021 F"),
        (
            "town,Men,,Women,\n,2020,2021,2020,2021\nLota,1,2,3,4\nTalca,5,6,7,8\n",
            "town,Men 2020,Men 2021,Women 2020,Women 2021",
        ),
        (",ITALY,SPAIN\n,Italy,Spain\n1959,1.5,2\n1960,2,3\n", "column 1,Italy,Spain"),
        ("Ages\ntown,0,5,10\nLota,7,3,4\n", "town,0,5,10"),
        ("Source:,ISTAT\n\ntown,pop\nLota,1\nTalca,2\n", "town,pop"),
        ('"Town\n code",,n,n\na,,1,2\n', "Town code,n,n (2)"),
        (",n\n0,5\n1,6\n", "column 1,n"),
    ],
)
def test_headers(read, text, expected):
    assert read(text)[0] == expected.split(",")


def test_a_file_without_a_header_keeps_its_first_row(read):
    with pytest.raises(ShipwayError, match="looks like data"):
        read("Lota,1.5\nTalca,2\n")
    assert read("Lota,1.5\n", "--header-row", "0") == [["column 1", "column 2"], ["Lota", "1.5"]]


@pytest.mark.parametrize(
    "tail",
    [
        "United States of America,,,\n",
        ",,,\nChile,,,\n",
        "\nOther territories,,,\nAruba,5,,\n",
        "\n*Lota,1,2,3\n",
    ],
)
def test_sparse_last_rows_are_data(read, tail):
    rows = [line.split(",") for line in tail.splitlines() if line.strip(",")]
    assert read("k,a,b,c\nItaly,1,2,3\n" + tail)[2:] == rows


@pytest.mark.parametrize(
    "text",
    ["k,a,b\nx,<5,<5\ny,2,3\nz,3,4\n", "k,a,b\nx,2020,1999\ny,2,3\nz,3,4\n", "k,a\nx,secret\ny,2\nz,3\n"],
)
def test_an_odd_first_row_is_data(read, text):
    assert read(text) == [line.split(",") for line in text.splitlines()]


@pytest.mark.parametrize(
    "text",
    [",a\nx,secret\ny,2\nz,3\n", "name\nSmith, John\nDoe, Jane\n", "a,b\nx,1\ny,2\nz,3\n\nc,d,e\n1,2,3\n"],
)
def test_data_is_never_taken_for_a_title_or_a_header(read, text):
    with pytest.raises(ShipwayError, match=r"read\.(first|header)_row"):
        read(text)


def test_what_is_left_out_is_said(read, capfd):
    read("Towns\n\n" + PLAIN + "\nSource: ISTAT\n")
    assert capfd.readouterr().err.splitlines() == [
        "t.csv: left out line 1, above the header.",
        "t.csv: left out line 7, as notes under the table.",
    ]


def test_short_rows_can_be_padded(read):
    assert read("a,b,c\nx,1\ny,2,3\n", "--short-rows", "pad")[1] == ["x", "1", ""]


def test_a_stray_quote_swallows_no_rows(read):
    assert read('k;street;n\na;"Via Roma;1\nb;Via "Po" 2;2\n')[1:] == [
        ["a", '"Via Roma', "1"],
        ["b", 'Via "Po" 2', "2"],
    ]
    paired = 'k;street;n\na;"Via Roma;1\nb;Tubo 12";2\n'
    with pytest.raises(ShipwayError, match="line 2: a quote opens here and closes in line 3"):
        read(paired)
    with pytest.raises(ShipwayError, match="line 402: a quote opens here"):
        read(paired.replace("n\n", "n\n" + "x;y;1\n" * 400) + "x;y;1\n" * 400)
    assert len(read(paired, "--quoted", "false")) == 3
    with pytest.raises(ShipwayError, match="line 3: a quoted value is not closed"):
        read('k,v\na,"whole"\nb,"cut sh')


def test_other_encodings_are_declared(read):
    assert read("k,town\na,Łódź\n".encode("cp1250"), "--encoding", "cp1250")[1] == ["a", "Łódź"]
    with pytest.raises(ShipwayError, match="line 2: this is not utf-8 text"):
        read(PLAIN.encode("cp1252"), "--encoding", "utf-8")


def test_a_witness_in_a_later_block_settles_an_earlier_one(read, monkeypatch):
    monkeypatch.setattr(text_module, "BLOCK_BYTES", 2**17)
    rows = read("n;d\n" + "1.234;03/04/2024\n" * 20_000 + "1.234.567;13/04/2024\n")
    assert rows[1] == ["1234", "2024-04-03"]


def test_every_row_keeps_its_line_across_blocks(ship, monkeypatch):
    monkeypatch.setattr(text_module, "BLOCK_BYTES", 2**16 + 1000)
    lines, expected = ["line,v"], []
    for row in range(40_000):
        expected.append(len(lines) + 1)
        if 10_000 < row < 20_000:
            lines += [f'{expected[-1]},"one', "two", 'three"']
        else:
            lines += [f"{expected[-1]},plain", *[""] * (row % 7001 == 0)]
    rows = ship("\r\n".join(lines), {"line": "integer", "v": "text"}).rows
    assert rows["source_row"].to_pylist() == rows["line"].to_pylist() == expected
    assert set(rows["v"].to_pylist()) == {"plain", "one\ntwo\nthree"}


WORDS = st.text("abé ,;\t|\"'\n=", min_size=1, max_size=8).map(lambda word: f"x{word}x")
AMOUNTS = st.decimals(-(10**20), 10**20, places=2)


@given(
    rows=st.lists(st.tuples(WORDS, st.integers(-(2**63), 2**63 - 1), AMOUNTS), min_size=1, max_size=5),
    times=st.sampled_from([1, 250]),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    marks=st.sampled_from([",.", ".,", " ,"]),
)
def test_any_table_survives_any_saving(landed, rows, times, separator, line_end, encoding, quoting, marks):
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerow(["word", "count", "amount"])
    spelling = str.maketrans(",.", marks)
    writer.writerows([(word, count, f"{amount:,.2f}".translate(spelling)) for word, count, amount in rows] * times)
    columns = {"word": "text", "count": "integer", "amount": "numeric"}
    assert landed(out.getvalue().encode(encoding), columns) == rows * times


@given(st.text('a1,;."\n\r \0<{[é', max_size=40), st.sampled_from(["t.csv", "t.txt"]))
def test_any_text_is_read_or_refused_with_a_message(read, text, name):
    try:
        rows = read(text, name=name)
    except ShipwayError as error:
        assert name in str(error)
    else:
        assert len({len(row) for row in rows}) == 1
