import gzip
import io
import json
import zipfile
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import limits
from shipway.reading.survey import survey
from shipway.reading.table import describe_row

TABLE = [["code", "town", "pop"], ["01", "San José", "1.5"], ["02", "Lota", ""]]
CSV = "code,town,pop\n01,San José,1.5\n02,Lota,\n"
RECORDS = [{"code": "01", "town": "San José", "pop": 1.5}, {"code": "02", "town": "Lota"}]


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def workbook(**sheets):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                for position, cell in enumerate(row):
                    if cell == "#DIV/0!":
                        sheet.write_formula(number, position, "=1/0", None, cell)
                    else:
                        sheet.write(number, position, cell)
    return out.getvalue()


def open_document(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Data">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def parquet(table):
    out = io.BytesIO()
    pq.write_table(table, out)
    return out.getvalue()


FORMATS = {
    "csv": CSV.encode(),
    "fixed width": "code  town       pop\n01    San José   1.5\n02    Lota\n".encode(),
    "xlsx": workbook(Data=[["Towns"], [], TABLE[0], ["01", "San José", 1.5], ["02", "Lota"]], Empty=[]),
    "ods": open_document(TABLE),
    "json": json.dumps({"meta": {"page": 1}, "data": {"towns": RECORDS}}).encode(),
    "json lists": json.dumps(TABLE).encode(),
    "json lines": "\n".join(map(json.dumps, RECORDS)).encode(),
    "parquet": parquet(pa.Table.from_pylist(RECORDS)),
    "xml": '<?xml version="1.0" encoding="iso-8859-1"?><r>'
    '<t code="01"><town>San José</town><pop>1.5</pop></t>'
    '<t code="02"><town>Lota</town><pop/></t></r>'.encode("latin-1"),
    "html": b"<html><table><tr><th>code<th>town<th>pop<tr><td>01<td>San<br>Jos&eacute;<td>1.5"
    b"<tr><td>02<td><a>Lota</a><td></table>",
}
WRAPPERS = {"bare": bytes, "gzip": gzip.compress, "zip": lambda data: zipped({"d/t": data, "README.txt": ""})}


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_is_known_by_its_content(read, landed, kind, wrapper):
    content = WRAPPERS[wrapper](FORMATS[kind])
    assert read(content, name="download") == TABLE
    assert landed(content, {"code": "text", "town": "text", "pop": "numeric"}, name="download") == [
        ("01", "San José", Decimal("1.5")),
        ("02", "Lota", None),
    ]


@pytest.mark.parametrize("kind", ["xlsx", "ods", "json", "json lines", "parquet", "xml", "html"])
@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_file_cut_short_is_refused(read, kind, wrapper):
    with pytest.raises(ShipwayError, match="cut short"):
        read(WRAPPERS[wrapper](FORMATS[kind])[:-12], name="download")


def test_spreadsheet_cells(read, ship):
    rows = [
        ["n", 2020, "day", "ok"],
        [7, 1.234, date(2024, 4, 3), True],
        [1e16, 1e-7, date(2024, 1, 2), False],
    ]
    assert read(workbook(Data=rows), "--decimal", "comma") == [
        ["n", "2020", "day", "ok"],
        ["7", "1.234", "2024-04-03", "true"],
        ["10000000000000000", "0.0000001", "2024-01-02", "false"],
    ]
    with pytest.raises(ShipwayError, match='row 4, column "n": "#DIV/0!" is not a number'):
        ship(workbook(Data=[[], ["k", "n"], ["a", 1.5], ["b", "#DIV/0!"]]), {"k": "text", "n": "numeric"})


@pytest.mark.parametrize(
    ("content", "choices", "options"),
    [
        (workbook(Old=[["x"]], Data=TABLE), '"Old", "Data"', ["--sheet", "data"]),
        (zipped({"a.csv": CSV, "b.csv": "x\n1\n"}), '"a.csv", "b.csv"', ["--member", "a.csv"]),
        (json.dumps({"a": RECORDS, "b": []}), '"a", "b"', ["--records", "a"]),
        (b"<table id=x><tr><td>menu</table>" + FORMATS["html"], '"x", "2"', ["--sheet", "2"]),
    ],
    ids=["workbook", "zip", "json", "html"],
)
def test_several_tables_are_named_and_one_is_chosen(read, content, choices, options):
    with pytest.raises(ShipwayError, match=f"{options[0]}.*{choices}"):
        read(content, name="download")
    assert read(content, *options, name="download") == TABLE


def test_an_added_sheet_needs_no_setting(read, landed):
    assert read(workbook(Notes=[["About this file"]], Data=TABLE)) == TABLE
    assert landed(workbook(Other=[["x"], [1]], Data=[["n"], [2]]), {"n": "integer"}) == [(2,)]
    with pytest.raises(ShipwayError, match="several sheets"):
        landed(workbook(Old=[["n"], [1]], New=[["n"], [2]]), {"n": "integer"})


def test_members_make_one_traceable_table(ship):
    members = {"1.csv": "k,n\na,1\n", "2.csv": "k,n\n", "3.csv": "N;K\n\n2;b\n"}
    columns = {"k": "text", "n": "integer", "file": "text"}
    settings = {"member": "*", "member_column": "file"}
    rows = ship(zipped(members), columns, read=settings).rows.to_pylist()
    assert [(row["k"], row["n"], row["file"], describe_row(row["source_row"])) for row in rows] == [
        ("a", 1, "1.csv", "member 1, line 2"),
        ("b", 2, "3.csv", "member 3, line 3"),
    ]
    with pytest.raises(ShipwayError, match=r'4\.csv has other columns than .*1\.csv: "m", "n"'):
        ship(zipped(members | {"4.csv": "k,m\nc,3\n"}), columns, read=settings)


def test_json_keeps_numbers_and_nested_values(read):
    text = '[{"n": 0.12345678901234567890123, "id": 9007199254740993, "v": [["a"], {"x": 1.10}]}]'
    assert read(text)[1] == ["0.12345678901234567890123", "9007199254740993", '[["a"], {"x": 1.10}]']
    assert read('{"h": {"t": [1, 2], "v": [3, null]}}', "--records", "h") == [
        ["t", "v"],
        ["1", "3"],
        ["2", ""],
    ]
    with pytest.raises(ShipwayError, match='the key "n" twice'):
        read('[{"n": 1, "n": 2}]')


def test_parquet_types_are_kept(save, ship):
    table = pa.table(
        {
            "code": ["12", "NA"],
            "ratio": [1e-300, float("nan")],
            "huge": pa.array([2**64 - 1, None], pa.uint64()),
            "price": [Decimal("1.234"), Decimal("0.000")],
            "at": pa.array([datetime(2024, 1, 1, 12, tzinfo=UTC), None], pa.timestamp("ns", "Europe/Rome")),
            "tags": [["PM [fine]"], []],
        }
    )
    found = survey(save(parquet(table)), "t.parquet", ReadSettings()).columns
    assert [column.type for column in found] == [
        "text",
        "double",
        "numeric",
        "numeric",
        "timestamptz",
        "json",
    ]
    columns = {c.name: {"from": c.header, "type": c.type, "missing": c.missing} for c in found}
    assert ship(parquet(table), columns).rows.to_pydict() == table.to_pydict() | {
        "ratio": [1e-300, None],
        "tags": ['["PM [fine]"]', "[]"],
        "source_row": [1, 2],
    }


SDMX = '<m:Data xmlns:m="http://www.sdmx.org/resources/sdmxml/schemas/v2_1/message"><m:Header/>{}</m:Data>'
GENERIC = """<m:DataSet><Series><SeriesKey><Value id="REF_AREA" value="072006"/></SeriesKey>
<Obs><ObsDimension value="2001"/><ObsValue value="3047"/>
<Attributes><Value id="UNIT" value="N"/></Attributes></Obs>
</Series></m:DataSet>"""
SPECIFIC = """<m:DataSet><Group REF_AREA="072006" UNIT="N"/><Group REF_AREA="082053" UNIT="X"/>
<Series REF_AREA="072006"><Obs TIME_PERIOD="2001" OBS_VALUE="3047"/></Series></m:DataSet>"""


@pytest.mark.parametrize("data_set", [GENERIC, SPECIFIC], ids=["generic", "structure-specific"])
def test_sdmx_observations(read, data_set):
    assert read(SDMX.format(data_set), name="d.xml") == [
        ["REF_AREA", "TIME_PERIOD", "OBS_VALUE", "UNIT"],
        ["072006", "2001", "3047", "N"],
    ]


def test_xml_records_keep_their_group(read):
    text = '<r><region id="a"><town>X</town><town>Y</town></region><region id="b"><town>Z</town></region></r>'
    assert read(text, "--records", "town", name="d.xml") == [
        ["region.id", "town"],
        ["a", "X"],
        ["a", "Y"],
        ["b", "Z"],
    ]


def test_xml_cannot_include_another_file(read, save):
    other = save("private")
    text = f'<!DOCTYPE r [<!ENTITY x SYSTEM "{other.as_uri()}">]><r><t><v>&x;</v></t></r>'
    with pytest.raises(ShipwayError, match="not valid XML"):
        read(text, name="d.xml")


def test_html_spans_and_footnote_marks(read):
    page = """<table><tr><th rowspan=2>region<th colspan=2>People<tr><th>M<th>F
    <tr><td rowspan=2>North<td>1<td>2<tr><td>3<td>4</table>"""
    assert read(page, "--header-rows", "2", name="p.html") == [
        ["region", "People M", "People F"],
        ["North", "1", "2"],
        ["North", "3", "4"],
    ]
    assert read("<table><tr><th>n<tr><td>12<sup>3</sup></table>", name="p.html")[1] == ["12^3"]
    with pytest.raises(ShipwayError, match="web page without a table"):
        read("<!DOCTYPE html><html><body>Service unavailable</body></html>")


def test_fixed_width_without_gaps_needs_widths(read):
    assert read("idtownn\n01Lota7\n", "--widths", "2,4,1") == [["id", "town", "n"], ["01", "Lota", "7"]]


def test_a_dataset_can_bring_its_own_reader(landed):
    code = (
        "import pandas as pd\n\n"
        "def read(path):\n"
        "    pairs = [pair.split('=') for pair in path.read_text().split()]\n"
        "    return pd.DataFrame({'k': [k for k, _ in pairs], 'n': [int(n) for _, n in pairs]})\n"
    )
    declared = {
        "columns": {"k": "text", "n": "integer"},
        "read": {"function": "r.py:read"},
        "function_code": code,
    }
    assert landed("a=1 b=2", **declared) == [("a", 1), ("b", 2)]
    with pytest.raises(ShipwayError, match=r"r\.py, line 5: ValueError"):
        landed("a=x", **declared)


def test_limits(read, monkeypatch):
    with pytest.raises(ShipwayError, match="more than 20,000 columns"):
        read("a," * 20_001 + "\n")
    for depth in (200, 100_000):
        with pytest.raises(ShipwayError, match="nested more than 100 deep"):
            read('[{"v": ' + "[" * depth + "]" * depth + "}]")
    with pytest.raises(ShipwayError, match="archives inside one another"):
        read(gzip.compress(gzip.compress(gzip.compress(gzip.compress(CSV.encode())))))
    monkeypatch.setattr(limits, "FILE_BYTES", 10_000)
    for bomb in (gzip.compress(b"0" * 20_000), zipped({"t.csv": b"0" * 20_000})):
        with pytest.raises(ShipwayError, match="bytes when unpacked"):
            read(bomb)
