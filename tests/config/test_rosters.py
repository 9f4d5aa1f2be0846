import zipfile

import pytest
from openpyxl import Workbook

import worksheets
from tests.support import INPUTS, config, pdf_texts, refused

ROSTERS, LISTS = INPUTS / "rosters", INPUTS / "lists"
pytestmark = pytest.mark.filterwarnings("ignore:(?s).*(only their order|looks like headings|but no name)")
PYRAMID = {"puzzle": "pyramid", "count": 1}
JAPANESE = [(1, "青木 一郎"), (2, "髙橋 花子"), (4, "山﨑 太郎")]
WESTERN = [(None, name) for name in ("Zoë Müller", "José O'Neil", "Ann Lee", "Ann Lee")]


def pupils(roster, **top):
    sheets = worksheets.generate(config(PYRAMID, roster=roster, **top))["sheets"]
    return [(sheet["pupil"]["number"], sheet["pupil"]["name"]) for sheet in sheets]


def saved(folder, text, name="class.csv", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


@pytest.mark.parametrize("path", sorted(ROSTERS.glob("??-*")), ids=lambda path: path.name)
def test_each_roster_gives_its_pupils(path):
    assert pupils(path) == (JAPANESE if path.name.startswith("ja") else WESTERN)


def test_levels_and_names_as_typed(tmp_path):
    section = {"puzzle": "pyramid", "mix": {"medium": 4}}
    source = config(section, roster=ROSTERS / "levels.csv", groups={"support": {"starter": 3, "easy": 1}})
    sheets = worksheets.generate(source)["sheets"]
    levels = [[each["level"] for each in sheet["problems"]] for sheet in sheets]
    assert levels == [["starter"] * 4, ["hard"] * 4, ["starter"] * 3 + ["easy"], ["medium"] * 4]
    texts = pdf_texts(worksheets.build(source, tmp_path)[0])
    for name, text in zip(["𠮷田 一", "Nguyễn Văn An", "Łucja Żak", "<b>A & B</b> {x}"], texts, strict=True):
        assert name in text
        assert not any(word in text.lower() for word in ("starter", "hard", "support", "medium"))
    assert "Łucja Żak" in refused(section, roster=ROSTERS / "levels.csv")


def test_other_columns_reach_no_output_or_message(tmp_path):
    sheet, key, record = worksheets.build(config(PYRAMID, roster=ROSTERS / "ja-excel-cp932.csv"), tmp_path)
    everything = "".join([*pdf_texts(sheet), *pdf_texts(key), record.read_text(encoding="utf-8")])
    assert "髙橋 花子" in everything and "見本町" not in everything and "保護者" not in everything
    headless = saved(tmp_path, "Ann Lee,Elm Road\nBen Roy,Oak Road\n")
    message = refused(PYRAMID, roster=headless)
    assert "A, B" in message and "Road" not in message
    assert pupils({"file": headless, "column": "A"}) == [(None, "Ann Lee"), (None, "Ben Roy")]


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Name;Vorname\nMüller;Zoë\n", "a.csv", [(None, "Zoë Müller")]),
        ("sep=;\nNr.;Name\n7;Lee, Ann\n", "a.csv", [(7, "Lee, Ann")]),
        ("Lee, Ann\n\nRoy, Ben\n", "a.txt", [(None, "Lee, Ann"), (None, "Roy, Ben")]),
        ("Pupil 1\nPupil 2\n", "a.txt", [(None, "Pupil 1"), (None, "Pupil 2")]),
        ("Students\nAnn\n", "a.txt", [(None, "Ann")]),
        ("1. Ann\n2. Ben\n", "a.txt", [(1, "Ann"), (2, "Ben")]),
        ("1,Ann\n3,Ben\n", "a.csv", [(1, "Ann"), (3, "Ben")]),
        ("Pos,Wer\n1,Ann\n", "a.csv", [(1, "Ann")]),
        ("Pupils,\nNo.,Name\n1,Ann\n2,\nNo.,Name\n3,Ben\n,Total\n", "a.csv", [(1, "Ann"), (3, "Ben")]),
        ('Student,ID\n"    Points Possible",\n"Lee, Ann",5\n', "a.csv", [(None, "Lee, Ann")]),
        ("Last name,First name\nDate,Masamune\n", "a.csv", [(None, "Masamune Date")]),
        ("番号,氏名（漢字）,氏名（カナ）\n１,青木　一郎,アオキ\n", "a.csv", [(1, "青木　一郎")]),
        (
            "番号,名前\n1,あおい\n2,かな\n3,めい\n4,欠番\n,平均点\n",
            "a.csv",
            [(1, "あおい"), (2, "かな"), (3, "めい")],
        ),
        ("あおい\nかな\nゆい\n", "a.txt", [(None, "あおい"), (None, "かな"), (None, "ゆい")]),
        ("Max\n空\nPage\n", "a.txt", [(None, "Max"), (None, "空"), (None, "Page")]),
        ("- Ann\n- Ben\n", "a.txt", [(None, "Ann"), (None, "Ben")]),
        ("①青木\n③井上\n", "a.txt", [(1, "青木"), (3, "井上")]),
        ("Preferred Forename,Preferred Surname,Level\nAnn,Lee,-\nHighest,,\n", "a.csv", [(None, "Ann Lee")]),
        ("かな\nゆい\n", "a.txt", [(None, "かな"), (None, "ゆい")]),
        ("Anna List\nBen Child\n", "a.txt", [(None, "Anna List"), (None, "Ben Child")]),
        (
            "Student First Name,Student Last Name,Name (Guardian)\nAnn,Lee,Pat Lee\n",
            "a.csv",
            [(None, "Ann Lee")],
        ),
        ("番号,氏名（保護者）,児童名\n1,青木 父,青木 一郎\n", "a.csv", [(1, "青木 一郎")]),
        ("番号,児童,保護者\n,氏名,氏名\n1,青木 一郎,青木 父\n", "a.csv", [(1, "青木 一郎")]),
        ("No,Name,\n,First,Last\n1,Ann,Lee\n", "a.csv", [(1, "Ann Lee")]),
        ("番号,ふりがな\n,氏名\n1,あおき\n,青木\n2,いとう\n,伊藤\n", "a.csv", [(1, "青木"), (2, "伊藤")]),
        ("番号，氏名，住所\n1，青木，東京都\n", "a.csv", [(1, "青木")]),
        ("#,Name\n#1,Ann\n#N/A,Ben\n", "a.csv", [(1, "Ann"), (None, "Ben")]),
        ("Preferred Name,Legal Last Name,Gender\nAnn,Lee,F\n", "a.csv", [(None, "Ann Lee")]),
        ("Student,First Name,Last Name\n100234,Ann,Lee\n", "a.csv", [(None, "Ann Lee")]),
        ("Nr;Name, Vorname;Klasse\n1;Lee, Ann;2a\n", "a.csv", [(1, "Lee, Ann")]),
        *[
            (f"{heading}\nAnn\n", "a.csv", [(None, "Ann")])
            for heading in (
                "Student Names",
                "Pupil Full Name",
                "Surname Forename",
                "Name des Kindes",
                "園児名",
            )
        ],
        ("Name,Parent name\nAnn,Mrs Lee\n", "a.csv", [(None, "Ann")]),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_forms_of_class_list(text, name, expected, encoding, tmp_path):
    assert pupils(saved(tmp_path, text, name, encoding)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Name\nAnn\nBen\nMedian\n",
        "Name\nAnn\nClass 3B\nName\nBen\n",
        "Oak Class\nAnn\nBen\n",
        "3B Maths\n\nAnn\nBen\n",
        "Name\nAnn\nBen\nPrinted on 12/03/2026\n",
        "Name\nAnn\nBen\nPage 1 of 1\n",
        "No,Name\n1,Ann\n2,Ben\n,Klassenlehrerin: Frau Kurz\n",
        "No,Name\n1,Ann\n2,Ben\n,担任 山田\n",
    ],
)
def test_a_doubtful_row_is_left_out_with_a_warning(text, tmp_path):
    with pytest.warns(UserWarning, match="looks like a note"):
        assert [name for _, name in pupils(saved(tmp_path, text, "a.txt"))] == ["Ann", "Ben"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee;1 High St\nBen Roy;2 High St\n",
        "Ann Lee, 1 High St, Leeds\n",
        "番号 氏名 住所\n1 青木 High St\n",
        "Lee\tAnn\nChild\tBen\nRoy\tHigh St\n",
    ],
)
def test_other_columns_never_become_part_of_a_name(text, tmp_path):
    assert "High" not in refused(PYRAMID, roster=saved(tmp_path, text, "a.txt"))


@pytest.mark.parametrize(
    ("heading", "cell", "level"),
    [
        ("Maths Level", "4", "hard"),
        ("Group", "hard", "hard"),
        ("Stufe", "4", "easy"),
        ("Level (Reading)", "4", "easy"),
    ],
)
def test_which_columns_hold_levels(heading, cell, level, tmp_path):
    def first_level(roster):
        return worksheets.generate(config(PYRAMID | {"level": "easy"}, roster=roster))["sheets"][0][
            "problems"
        ][0]["level"]

    file = saved(tmp_path, f"Name,{heading}\nAnn,{cell}\n")
    assert (first_level(file), first_level({"file": file, "levels": False})) == (level, "easy")


def test_marks_for_reading_are_no_reading(tmp_path):
    roster = saved(tmp_path, "Name,Reading\nAnn,Below expected\n青木,あおき\n")
    sheets = worksheets.generate(config(PYRAMID, roster=roster))["sheets"]
    assert [sheet["pupil"]["reading"] for sheet in sheets] == [None, "あおき"]


def test_cp932_with_latin_letters_beside_kanji(tmp_path):
    assert pupils(saved(tmp_path, "Name\n佐藤A\n", encoding="cp932")) == [(None, "佐藤A")]


def test_inline_rosters():
    assert pupils(["Ann", {"name": "Ben", "number": 4}]) == [(None, "Ann"), (4, "Ben")]
    assert pupils("Ann\nBen\n") == pupils({"pupils": ["Ann", "Ben"]})


def test_an_ambiguous_column_or_worksheet_says_how_to_choose(tmp_path):
    both = saved(tmp_path, "氏名,名前\n青木,一郎\n")
    assert '"氏名" (A), "名前" (B)' in refused(PYRAMID, roster=both)
    assert pupils({"file": both, "column": "名前"}) == [(None, "一郎")]
    book = Workbook()
    for title, name in (("1組", "Ann"), ("2組", "Ben")):
        sheet = book.create_sheet(title)
        sheet["B3"], sheet["B4"] = "Name", name
    book.save(tmp_path / "a.xlsx")
    message = refused(PYRAMID, roster=tmp_path / "a.xlsx")
    assert "1組, 2組" in message and "sheet:" in message
    assert pupils({"file": tmp_path / "a.xlsx", "sheet": "2組"}) == [(None, "Ben")]


def ods(path, rows):
    namespaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    table = f'<table:table table:name="A">{rows}</table:table>'
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
        archive.writestr(
            "content.xml", f"<office:document-content {namespaces}>{body}</office:document-content>"
        )
    return path


def test_ods(tmp_path):
    def row(text, repeats=1):
        cell = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        return f'<table:table-row table:number-rows-repeated="{repeats}">{cell}</table:table-row>'

    empty = '<table:table-cell table:number-columns-repeated="1024"/>'
    padding = f'<table:table-row table:number-rows-repeated="1048000">{empty}</table:table-row>'
    assert pupils(ods(tmp_path / "a.ods", row("Name") + row("Zoë") + padding)) == [(None, "Zoë")]
    assert "past the limit" in refused(PYRAMID, roster=ods(tmp_path / "b.ods", row("Ann", 1_040_000)))


def test_xls():
    assert pupils(ROSTERS / "old-excel.xls") == JAPANESE


def test_readings_can_be_printed(tmp_path):
    roster = {"file": ROSTERS / "ja-title-row.xlsx", "reading": True}
    text = pdf_texts(worksheets.build(config(PYRAMID, roster=roster, language="ja"), tmp_path)[0])[1]
    assert "たかはし はなこ" in text and "髙橋" not in text
    assert "no readings" in refused(PYRAMID, roster=roster | {"file": ROSTERS / "en-clean.txt"})


@pytest.mark.parametrize(
    ("text", "words"),
    [("Name\n", "no pupils"), ('Name\n"Ann\nBen\n', "never closed"), ("Name\nAnn 🦊\n", "Ann 🦊")],
)
def test_a_faulty_class_list(text, words, tmp_path):
    assert words in refused(PYRAMID, roster=saved(tmp_path, text))


def read(folder, text):
    record = worksheets.generate(config(PYRAMID, roster=saved(folder, text)))
    return [sheet["pupil"] for sheet in record["sheets"]]


@pytest.mark.parametrize("numbers", ["12.00;100234.00", "12,0;100234,0", "1.2E+01;1,00234E+05"])
def test_a_number_format_changes_no_number_or_id(tmp_path, numbers):
    assert read(tmp_path, f"No.;ID;Name\n{numbers};Ann") == read(tmp_path, "No.;ID;Name\n12;100234;Ann")


def test_a_rounded_id_is_not_used(tmp_path):
    with pytest.warns(UserWarning, match="has rounded the number or id.*: 2, 3"):
        found = read(tmp_path, "No.,ID,Name\n1,1.23E+11,Ann\n2,1.23E+11,Ben")
    assert [each["id"] for each in found] == ["no-1", "no-2"]
