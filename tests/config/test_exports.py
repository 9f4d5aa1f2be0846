"""Class lists as schools' systems export them."""

import zipfile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font

import worksheets
from tests.config.test_rosters import ods, saved
from tests.support import INPUTS, Pages, cli, config, generated, pdf_texts, refused, texts

LISTS = INPUTS / "lists"
ONE = {"puzzle": "pyramid", "count": 1}
TWO = ["Ruby Hale", "Owen Nash"]


def read(roster, **top):
    record, warned = generated(ONE, roster=roster, **top)
    return [sheet["pupil"] for sheet in record["sheets"]], warned


def names(roster, **top):
    pupils, warned = read(roster, **top)
    assert warned == []
    return [each["name"] for each in pupils]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("oneroster-empty-preferred.csv", TWO),
        ("preferred-whole-name.csv", TWO),
        ("preferred-some-empty.csv", ["Bobby Hale", "Owen Nash", "Mia Cole"]),
        ("webuntis.csv", ["Lena Berger", "Tim Krüger"]),
        ("staff-rows.csv", TWO),
        ("left-pupils.csv", ["Ruby Hale"]),
        ("canvas-test-student.csv", ["Hale, Ruby", "Nash, Owen"]),
        ("heading-spanish.csv", ["Ana Ruiz", "Luis Gil"]),
        ("heading-french.csv", ["Léa Roux", "Hugo Blanc"]),
        ("first-row-absent.tsv", ["Ann Lee", "Ben Roy", "Cara Smith", "Dan Wu"]),
    ],
)
def test_exports(file, expected):
    assert names(LISTS / file) == expected


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        (
            "Name,Preferred Name\nRobert Hale,Bobby\nOwen Nash,\nMia Cole,Mia Cole\n",
            {},
            ["Bobby Hale", "Owen Nash", "Mia Cole"],
        ),
        ("First,Last,Preferred Last Name\nRuby,Hale-Cole,Hale\nOwen,Nash,\n", {}, TWO),
        ("Name,First Name\nRuby Hale,Ruby\nNash,Owen\n", {}, TWO),
        ("First,Last\nLee,Lee\n", {}, ["Lee Lee"]),
        ("Nombre,Apellidos\nAna,Ruiz Gil\n", {}, ["Ana Ruiz Gil"]),
        ("Cognome;Nome\nRossi;Gia\n", {}, ["Gia Rossi"]),
        ("Naam\nFenna\n", {}, ["Fenna"]),
        ("Student,Email,Who\n100234,rh@example.org,Ruby Hale\n", {}, ["Ruby Hale"]),
        ("rhale21,Ruby Hale\nonash22,Owen Nash\n", {}, TWO),
        *[(f"Ruby Hale,{mark}\nOwen Nash,88\n", {}, TWO) for mark in ("-", "87.5", "欠席", "n/a")],
        ("No,Name\n1,Ruby Hale\n2,0\n3,Owen Nash\n4,\n5,\n6,\n", {}, TWO),
        ("氏名,備考\n青木,\n井上,転出\n", {}, ["青木"]),
        ('Student\n"Hale, Ruby"\nOwen Nash\n', {"name_order": "given-first"}, TWO),
        ("First,Last\nAn,Nguyen\n", {"name_order": "family-first"}, ["Nguyen An"]),
        ("Berger;Lena;2\nKrüger;Tim;2\n", {"column": ["B", "A"]}, ["Lena Berger", "Tim Krüger"]),
        ("x;y\n", {"column": "B, A"}, ["y x"]),
    ],
)
def test_names(text, settings, expected, tmp_path):
    assert names({"file": saved(tmp_path, text), **settings}) == expected


@pytest.mark.parametrize(
    "headings",
    [
        "姓,名,姓（ふりがな）,名（ふりがな）",
        "姓,名,ふりがな(姓),ふりがな(名)",
        "姓,名,フリガナ,フリガナ",
        "姓,名,読み方,",
    ],
)
def test_a_reading_may_be_split_in_two(headings, tmp_path):
    [pupil], _ = read(saved(tmp_path, f"{headings}\n青木,春,あおき,はる\n"))
    assert (pupil["name"], pupil["reading"]) == ("青木 春", "あおき はる")


def test_numbers_and_readings_stay_with_their_pupils():
    def facts(file):
        return [(each["number"], each["name"], each["reading"]) for each in read(LISTS / file)[0]]

    assert facts("oneroster-japan.csv") == [(5, "青木 春", "アオキ ハル"), (6, "井上 誠", "イノウエ マコト")]
    blocks = facts("two-blocks.xlsx")
    assert [each[0] for each in blocks] == list(range(1, 9)) and blocks[6] == (
        7,
        "グエン ミン",
        "ぐえん みん",
    )


@pytest.mark.parametrize("file", ["usernames-only.csv", "no-names.csv"])
def test_logins_ids_and_levels_are_never_names(file):
    assert "no column of this class list has names" in refused(ONE, roster=LISTS / file)


def test_no_pupil_vanishes_without_a_word(tmp_path):
    for file in ("formula-error.xlsx", "formula-error.xls"):
        pupils, [warning] = read(LISTS / file)
        assert len(pupils) == 2 and "row 3" in warning and "no name" in warning
    book = Workbook()
    for row in ("Name", "Ann", "#REF!", "=Z9"):
        book.active.append([row])
    book.save(tmp_path / "a.xlsx")
    assert "rows 3, 4" in read(tmp_path / "a.xlsx")[1][0]
    assert "row 1" in read(saved(tmp_path, "Ann Lee,late\nBen Roy,88\n"))[1][0]


def test_hidden_rows_are_kept_and_named(tmp_path):
    book = Workbook()
    sheet = book.create_sheet("Class")
    for name in ("Name", "Ann", "Ben"):
        sheet.append([name])
    sheet.row_dimensions[3].hidden = True
    book.save(tmp_path / "a.xlsx")
    pupils, [warning] = read(tmp_path / "a.xlsx")
    assert len(pupils) == 2 and "hidden rows" in warning and warning.splitlines()[0].endswith(": 3")


def ods_row(*cells):
    tags = (
        f'<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>'
        for text, more in cells
    )
    return f"<table:table-row>{''.join(tags)}</table:table-row>"


def test_merged_levels_fill_down_and_ruby_is_no_part_of_a_name(tmp_path):
    def levels(roster):
        return [
            (each["pupil"]["name"], each["problems"][0]["level"])
            for each in generated(ONE | {"level": "easy"}, roster=roster)[0]["sheets"]
        ]

    assert levels(LISTS / "merged-level.xlsx") == [
        ("Ann Lee", "hard"),
        ("Ben Roy", "hard"),
        ("Cy Dunn", "starter"),
    ]
    ruby = (
        "<text:ruby><text:ruby-base>青木</text:ruby-base><text:ruby-text>あおき</text:ruby-text></text:ruby>"
    )
    rows = (
        ods_row(("氏名", ""), ("レベル", ""))
        + ods_row((ruby, ""), ("hard", 'table:number-rows-spanned="2"'))
        + ods_row(("井上", ""))
    )
    assert levels(ods(tmp_path / "a.ods", rows)) == [("青木", "hard"), ("井上", "hard")]


def test_empty_formatted_cells_do_not_count_towards_the_limit(tmp_path):
    book = load_workbook(LISTS / "merged-level.xlsx")
    book.active["XFD900"].font = Font(bold=True)
    book.save(tmp_path / "a.xlsx")
    padding = b"".join(
        b'<row r="%d">%b</row>' % (n, b'<c r="Z%d" s="1"></c>' % n * 50) for n in range(1000, 11_000)
    )
    with (
        zipfile.ZipFile(tmp_path / "a.xlsx") as old,
        zipfile.ZipFile(tmp_path / "b.xlsx", "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", padding + b"</sheetData>"))
    assert len(names(tmp_path / "b.xlsx")) == 3


def test_a_schools_own_levels_get_one_error_that_says_how_to_map_them(tmp_path):
    file = saved(tmp_path, "氏名,レベル\n青木,基礎\n井上,標準\n上田,基礎\n江藤,発展\n")
    error = refused(ONE, roster=file)
    assert error.count("groups: {") == 1 and "groups: {基礎: easy, 標準: medium}" in error
    record, _ = generated(ONE, roster=file, groups={"基礎": "easy", "標準": "medium", "発展": "hard"})
    assert [sheet["problems"][0]["level"] for sheet in record["sheets"]] == ["easy", "medium", "easy", "hard"]


@pytest.mark.parametrize(
    ("text", "language", "shown"),
    [
        ("学年,組,氏名\n5,7,青木\n", "ja", {"5", "7"}),
        ("5年7組 名簿,\n番号,氏名\n3,青木\n", "ja", {"5", "7"}),
        ("Name,Year,Class\nAnn,3,B\n", "en", {"Class", "3B"}),
        ("Name;Klasse\nLena;3a\n", "de", {"Klasse", "3a"}),
    ],
)
def test_the_header_takes_the_year_and_class_from_the_list(text, language, shown, tmp_path):
    def header(**more):
        pages = Pages(
            config(
                {"puzzle": "drill", "given": "11 + 12"},
                roster={"file": saved(tmp_path, text), **more},
                language=language,
            )
        )
        pages.assert_well_made()
        return {ink.shape.text for ink in texts(pages.pupil[0])}

    assert shown <= header(header=True) and not shown & header()
    sheet, _, record = worksheets.build(
        config(ONE, roster={"file": tmp_path / "class.csv", "header": True}, language=language), tmp_path
    )
    assert cli("reprint", record, "-o", tmp_path).err == ""
    assert pdf_texts(tmp_path / "worksheet-reprint.pdf") == pdf_texts(sheet)
    assert "no year or class" in read({"pupils": ["Ann"], "header": True})[1][0]


@pytest.mark.parametrize("command", [["build", "pyramid-mix"], ["make", "drill"]])
def test_a_build_says_in_one_line_whom_it_read(command, tmp_path):
    run = cli(*command, "--roster", LISTS / "staff-rows.csv", "-o", tmp_path)
    [line] = run.err.splitlines()
    assert all(
        part in line for part in ("2 pupils", '"givenName" (B)', '"familyName" (C)', *TWO, "passed over: 2")
    )
    assert len(run.out.splitlines()) == 3 and "Dunn" not in run.err


def test_check_lists_every_pupil():
    run = cli("check", "pyramid-mix", "--roster", LISTS / "two-blocks.xlsx")
    assert run.out == "pyramid-mix: ok\n" and len(run.err.splitlines()) == 9
    assert "  6  齋藤 葵  さいとう あおい" in run.err.splitlines()


def test_a_total_is_no_pupil_even_beside_a_number(tmp_path):
    (tmp_path / "class.csv").write_text("No,Name\n1,Ruby Hale\n2,Owen Nash\n2,Total\n")
    pupils, [warning] = read(tmp_path / "class.csv")
    assert [each["name"] for each in pupils] == TWO and "row 4" in warning


def test_an_id_saved_as_a_decimal_is_the_same_pupil(tmp_path):
    for name, ending in (("a.csv", ""), ("b.csv", ".0")):
        (tmp_path / name).write_text(f"sourcedId,Name\n12345678{ending},Ruby Hale\n")
    assert read(tmp_path / "a.csv") == read(tmp_path / "b.csv")
