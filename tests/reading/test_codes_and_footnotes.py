import pytest
import xlsxwriter

from shipway.catalog.recipe import ReadSettings
from shipway.reading.survey import survey


def test_a_number_formatted_with_leading_zeros_is_a_code(read, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        book.add_worksheet("Notes").write(0, 0, "About this file")
        sheet, padded = book.add_worksheet("Data"), book.add_format({"num_format": "000000"})
        sheet.write_row(1, 26, ["code", "people"])
        for row, code in enumerate((1272, 103001), 2):
            sheet.write(row, 26, code, padded)
            sheet.write(row, 27, 7, book.add_format({"num_format": "0.00"}))
        sheet.write_blank(9, 40, None, padded)
    assert read(tmp_path / "t.xlsx") == [["code", "people"], ["001272", "7"], ["103001", "7"]]


@pytest.mark.parametrize("codes", [("001", "002"), ("ITA", "FRA"), ("2023-01", "2023-02")])
def test_a_short_padded_footnote_under_codes_is_left_out(read, codes):
    body = "code,men,women\n" + "".join(f"{code},1,2\n" for code in codes)
    assert read(body + "Provisional data,,\nSource ISTAT,,\n") == read(body)


def test_a_few_words_under_names_stay_and_are_pointed_out(save):
    found = survey(save("country,men,women\nItaly,1,2\nFrance,3,4\nSan Marino,,\n"), "t.csv", ReadSettings())
    assert found.rows == 3
    assert found.notes == ["t.csv, line 4 has only its first value. If it is a note, set read.last_row."]
