"""The table of marks: written, and read back as teachers save it."""

import csv
import datetime
import io

import openpyxl
import pytest

from tests.support import cli
from worksheets.core.errors import Refusal
from worksheets.marks.entries import missed_numbers
from worksheets.marks.reading import read_marks
from worksheets.marks.table import open_marks
from worksheets.record.reading import open_record

SUMS = {"puzzle": "drill", "count": 20}
CLASS = [
    {"name": "山田 太郎", "number": 3},
    {"name": "=Anna", "number": 1},
    {"name": "Zoë Müller", "number": 2},
]
DATES = ("5-Mar", "3月5日", "2026-03-05", "3/5/2026", "03. Mai", "05.03.2026", "46086", "03-05")


@pytest.fixture(autouse=True)
def no_region(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


def blank_rows(built, delimiter=","):
    run = cli("marks", built.record, "-o", built.folder)
    data = (built.folder / run.out.strip()).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def saved(built, rows, delimiter=",", encoding="utf-8"):
    path = built.folder / ("saved.xlsx" if encoding == "xlsx" else "saved.csv")
    if encoding == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)
    return path


def first_problems(reviewed):
    return {each["pupil"]["name"]: each["problems"][0]["given"] for each in reviewed.sheets}


def test_the_table_is_in_register_order_and_names_stay_text(week):
    built = week(SUMS, roster=CLASS)
    codes = [each["code"] for each in built.sheets]
    assert blank_rows(built) == [
        ["sheet", "code", "number", "name", "wrong"],
        ["2", codes[1], "1", "'=Anna", ""],
        ["3", codes[2], "2", "Zoë Müller", ""],
        ["1", codes[0], "3", "山田 太郎", ""],
    ]


def test_a_german_table_has_semicolons(week):
    assert blank_rows(week(SUMS, language="de"), ";")[0] == ["sheet", "code", "number", "name", "wrong"]


def test_a_table_is_never_replaced(week):
    built = week(SUMS)
    path = built.marked(lambda _: "3 7")
    before = path.read_bytes()
    assert cli("marks", built.record, "-o", built.folder).out.strip().endswith("worksheet-2-marks.csv")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("3 7 12", {3, 7, 12}),
        ("3,7", {3, 7}),
        ("3, 7;12", {3, 7, 12}),
        ("3、7", {3, 7}),
        ("３　７", {3, 7}),
        ("③⑦⑫", {3, 7, 12}),
        ("❸", {3}),
        ("3-5 9", {3, 4, 5, 9}),
        ("3〜5", {3, 4, 5}),
        ("3番と7番", {3, 7}),
        ("3番から5番", {3, 4, 5}),
        ("問3、問7", {3, 7}),
        ("#3 & #7", {3, 7}),
        ("Q3, Q7.", {3, 7}),
        ("Nr. 3 und 7", {3, 7}),
        ("3. 7. 12.", {3, 7, 12}),
        ("'3-5", {3, 4, 5}),
        ("OK", set()),
        ("なし", set()),
        ("Absent", None),
        ("欠席", None),
        ("fehlt", None),
    ],
)
def test_entries(entry, expected):
    assert missed_numbers(entry, 20) == expected


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        *((each, "marks_date") for each in DATES),
        ("3.1", "marks_decimal"),
        ("3,1", "marks_decimal"),
        ("21", "marks_beyond_sheet"),
        ("3 0", "marks_beyond_sheet"),
        *((each, "marks_unreadable") for each in ("5-3", "good", "-", ",", "3x")),
    ],
)
def test_doubtful_entries_are_refused(entry, code):
    with pytest.raises(Refusal) as refused:
        missed_numbers(entry, 20, may_be_decimal=True)
    assert refused.value.errors[0].code == code


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "cp932"), (";", "cp1252"), ("\t", "utf-16"), (",", "xlsx")]
)
@pytest.mark.parametrize("columns", [(0, 1, 2, 3, 4), (4, 3), (4, 0)], ids=["all", "names", "sheets"])
@pytest.mark.sweep("encoding", "columns")
def test_a_table_is_read_however_it_was_sorted_and_saved(week, delimiter, encoding, columns):
    built = week(SUMS | {"max": 20}, roster=CLASS)  # small sums, whose follow-ups are soon found
    headings, *rows = blank_rows(built)
    for row, entry in zip(rows, ("4,7", "12", "9 15"), strict=True):
        row[4] = entry
    noted = zip([headings, *rows[::-1]], ["Notes", "good", "", "5"], strict=True)
    table = [[row[at] for at in columns] + [note] for row, note in noted]
    firsts = first_problems(built.reviewed(saved(built, [["Week 1"], [], *table], delimiter, encoding)))
    for sheet, numbers in zip(built.sheets, ((9, 15), (4, 7), (12,)), strict=True):
        assert firsts[sheet["pupil"]["name"]] in [sheet["problems"][n - 1]["given"] for n in numbers]


def test_commas_need_no_quotes_in_a_text_editor(week):
    built = week(SUMS)
    (path := built.folder / "typed.csv").write_text("sheet,wrong\n1,3,7\n")
    given = [each["given"] for each in built.reviewed(path).sheets[0]["problems"][:2]]
    assert all(built.sheets[0]["problems"][n - 1]["given"] in given for n in (3, 7))


@pytest.mark.parametrize(
    ("column", "value", "expected"),
    [
        (4, datetime.date(2026, 3, 5), "looks like a date"),
        (4, 3.1, "may have been taken for a decimal"),
        (4, 27, "there is no problem 27"),
        (1, "K7M2-9QX4", "these marks belong to another"),
        (3, "山田 太郎", "but sheet 3 has Zoë Müller"),
        (0, 9, 'no sheet or pupil "9"'),
        (5, 7, "its column has no heading"),
    ],
)
def test_an_error_names_its_row(week, column, value, expected):
    built = week(SUMS, roster=CLASS)
    rows = [[*row[:4], row[4] or "ok", None] for row in blank_rows(built)]
    rows[2][column] = value
    run = built.review(saved(built, rows, encoding="xlsx"))
    assert run.status == 1 and "saved.xlsx:3: row 3" in run.err and expected in run.err
    assert not list(built.folder.glob("*review*"))


def test_an_empty_cell_is_not_full_marks(week):
    built = week(SUMS, roster=CLASS)
    run = built.review(built.marked(lambda sheet: "ok" if sheet["number"] == 1 else ""))
    assert run.err.count("warning") == 1 and "=Anna, Zoë Müller" in run.err
    assert len(built.reviewed(built.folder / "worksheet-marks.csv").sheets) == 1
    assert "no problem has been marked" in built.review(built.marked(lambda _: "")).err


def test_copies_of_one_sheet_are_marked_by_name(week):
    built = week(SUMS)
    reviewed = built.reviewed(saved(built, [["name", "wrong"], ["Ann", "3"], ["Ben", "7"]]))
    problems = built.sheets[0]["problems"]
    assert first_problems(reviewed) == {"Ann": problems[2]["given"], "Ben": problems[6]["given"]}


def test_a_name_alone_does_not_choose_between_two_sheets(week):
    built = week(SUMS, roster=CLASS, sheets=2)
    assert (
        "any of the sheets 3, 6" in built.review(saved(built, [["name", "wrong"], ["Zoë Müller", "3"]])).err
    )


def missed(built, text):
    (path := built.folder / "typed.csv").write_text(text, encoding="utf-8")
    marks = read_marks(open_marks(path), open_record(built.record).sheets)
    return {each.sheet.number: each.missed for each in marks.results}


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("1E+00;;3E+00", {1: {3}}),
        ("1,20E+01;;1.2E+01", {12: {12}}),
        ("2.00;;7,00", {2: {7}}),
        ("1E+01;Pupil L;3", {12: {3}}),
        (";Pupil O’C;3", {3: {3}}),
    ],
)
def test_a_cell_is_read_in_any_number_format(week, row, expected):
    names = [f"Pupil {letter}" for letter in "ABCDEFGHIJKL"]
    built = week(SUMS, roster=[name.replace(" C", " O'C") for name in names])
    assert missed(built, f"sheet;name;wrong\n{row}\n") == expected


@pytest.mark.parametrize("row", ["1E+01,3", "1,1E+01"])
def test_a_number_that_lost_its_last_digit_is_refused(week, row):
    with pytest.raises(Refusal) as refused:
        missed(week(SUMS), f"sheet,wrong\n{row}\n")
    assert refused.value.errors[0].code == "marks_rounded"


def test_a_long_entry_is_read_to_its_end(week):
    entry = ", ".join(map(str, range(1, 121)))
    built = week({"puzzle": "drill", "max": 100, "count": 120})
    assert missed(built, f"sheet\twrong\n1\t{entry}\n") == {1: set(range(1, 121))}


def test_a_register_number_with_a_zero_tells_two_of_one_name_apart(week):
    built = week(SUMS, roster=[{"name": "Ann", "number": 1}, {"name": "Ann", "number": 2}])
    assert missed(built, "number,name,wrong\n02,Ann,3\n") == {2: {3}}
