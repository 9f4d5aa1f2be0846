"""A problem is printed as it was typed, or refused."""

import json

import pytest

import worksheets
from tests.support import INPUTS, Pages, cli, config, drawn, generated, problems, refused, solve, texts


def printed(given, puzzle="drill", language="en", **options):
    """The sheet's texts in the order that they are drawn, with _ for a box on a line."""
    Pages(config({"puzzle": puzzle, "given": given, **options}, language=language)).assert_well_made()
    [(_, sheet, _)] = drawn({"puzzle": puzzle, "given": given, **options}, language=language)
    boxes = [ink for ink in sheet if ink.shape.role == "blank" and ink.shape.radius]
    return " ".join(getattr(ink.shape, "text", "_") for ink in sheet if ink in boxes or ink in texts(sheet))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("10 = 4 + _", "10 = 4 + _"),
        ("_ = 9 - 4 + 2", "_ = 9 − 4 + 2"),
        ("7/3 + 2/3", "7 3 + 2 3 = _"),
        ("2 1/3 + 2/3", "2 1 3 + 2 3 = _"),
        ("12/4 + 1", "12 4 + 1 = _"),
        ("2.50 + 1.0", "2.50 + 1.0 = _"),
        ("6 ⋅ 7", "6 × 7 = _"),
        ("6 x ○ = 42", "6 × _ = 42"),
        ("1,250 - 375", "1,250 − 375 = _"),
        ("１，２５０－３７５", "1,250 − 375 = _"),
    ],
)
def test_a_drill_keeps_its_form(given, expected):
    assert printed(given) == expected


def test_zeros_stay_in_columns_and_cells():
    assert printed("2.50 - 1.2", form="column").split() == [*"−25.012."]
    assert printed("_; 7/3 1½", "pyramid") == "7 3 1 1 2"
    assert printed("_; 2.50 1.0", "pyramid") == "2.50 1.0"
    assert "3.0 " in printed("4.0 0.5 3.0; _ 2.5 _; _ _ _", "magic")


def test_a_typed_form_survives_a_reprint(tmp_path):
    sections = (
        {"puzzle": "drill", "given": ["10 = 4 + _", "7/3 + 2/3"]},
        {"puzzle": "pyramid", "given": "_; 7/3 4/2"},
    )
    sheet, _, record = worksheets.build(config(*sections), tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()
    record.write_text(
        record.read_text(encoding="utf-8").replace('"spellings": ["7/3"', '"spellings": ["8/3"'),
        encoding="utf-8",
    )
    assert "damaged" in cli("reprint", record, "-o", tmp_path).err


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"given": "½ = ?/4"}, "topic `fraction`"),
        ({"given": "10 = 4 + _", "form": "column"}, "on a line"),
        ({"given": "2.50 * 3", "form": "column"}, "on a line"),
        ({"given": "2,5 + 1"}, "Write 2.5"),
        ({"puzzle": "pyramid", "given": "_; 100,200"}, "100 200"),
    ],
)
def test_what_cannot_be_printed_as_typed_is_refused(section, words):
    assert words in refused({"puzzle": "drill"} | section)


@pytest.mark.parametrize(
    "number",
    [
        "①",
        "⑫ ",
        "⑴",
        "❶",
        "⒈",
        "(1) ",
        "（１）",
        "1) ",
        "1)",
        "1. ",
        "１．　",
        "[1] ",
        "【2】",
        "a) ",
        "(b)",
        "2a) ",
        "Q1 ",
        "Q1. ",
        "問1 ",
        "No. 3 ",
        "#4 ",
        "1\t",
    ],
)
def test_a_question_number_never_joins_the_first_operand(number):
    found = problems({"puzzle": "drill", "given": [f"{number}3+4=", f"{number}1/2+1/4="]})
    assert [each["given"]["operands"] for each in found] == [[3, 4], ["1/2", "1/4"]]


def test_what_only_looks_like_a_question_number_is_kept():
    assert solve("drill", "(3) + 4")["blanks"] == [7] and solve("drill", "1.3 + 4")["blanks"] == ["5.3"]
    assert solve("necklace", "① ③ _ _ ⑤")["blanks"] == [10, 2]


@pytest.mark.parametrize(
    ("given", "operands"),
    [
        ("2,5 + 1,25", ["2.5", "1.25"]),
        ("1.250.000 + 1.250,5", [1250000, "1250.5"]),
        ("1.5 + 2.345", ["1.5", "2.345"]),
        ("12\xa0000 + 5", [12000, 5]),
    ],
)
def test_german_numbers(given, operands):
    assert problems({"puzzle": "drill", "given": given}, language="de")[0]["given"]["operands"] == operands


def test_cells_are_read_in_the_sheets_notation():
    assert problems({"puzzle": "pyramid", "given": "_; 1,250 375"})[0]["blanks"] == [1625]
    assert problems({"puzzle": "pyramid", "given": "_; 2,5 1"}, language="de")[0]["blanks"] == ["3.5"]


def test_a_number_that_could_be_either_shows_both_and_each_works():
    run = cli("check", INPUTS / "sums/german-thousands.yaml")
    assert run.status == 1 and "1250 or 1,25" in run.err and "2345 or 2,345" in run.err
    found = problems({"puzzle": "drill", "given": ["1250 + 375", "1,25 + 375"]}, language="de")
    assert [each["blanks"] for each in found] == [[1625], ["376.25"]]


def test_every_given_flag_counts_and_a_faulty_one_is_named(tmp_path):
    assert cli("make", "drill", "--given", "7*8", "--given", "6*9", "-o", tmp_path).status == 0
    [sheet] = json.loads((tmp_path / "drill.json").read_bytes())["sheets"]
    assert [each["blanks"] for each in sheet["problems"]] == [[56], [54]]
    assert 'problem 2 of `given`, "6*_=7"' in cli("make", "drill", "--given", "7*8", "--given", "6*_=7").err


@pytest.mark.parametrize("blank", "?x○Aあア")
def test_usual_marks_are_blanks_in_every_grid_puzzle(blank):
    for puzzle, text in (
        ("pyramid", "20; 9 _; _ 5 _; 3 _ _ _"),
        ("magic", "8 1 6; _ 5 _; _ _ _"),
        ("necklace", "1 3 _ _ 5"),
    ):
        assert solve(puzzle, text.replace("_", blank)) == solve(puzzle, text)


def test_one_question_mark_in_a_pyramid_is_the_asked_cell():
    assert problems({"puzzle": "pyramid", "given": "?; x x; 1 2 3"})[0]["task"] == "mental"
    assert problems({"puzzle": "pyramid", "given": "?; 1 2", "task": "fill"})[0]["task"] == "fill"


def test_a_template_has_the_top_that_was_asked_for():
    found = problems({"puzzle": "pyramid", "task": "template", "top": 10})
    assert len(found) > 1 and all(each["given"]["cells"] == [[10], [None] * 2, [None] * 3] for each in found)
    assert "at least 8" in refused({"puzzle": "pyramid", "task": "template", "top": 5, "rows": 4})


def test_a_class_that_gets_identical_sheets_is_told():
    roster = [f"Pupil {n}" for n in range(35)]
    [warning] = generated({"puzzle": "necklace", "level": "expert"}, roster=roster)[1]
    assert "35 of the 35 pupils get the same sheet" in warning
    assert generated({"puzzle": "drill", "given": "3 + 4"}, roster=roster)[1] == []


@pytest.mark.parametrize("seed", range(12))
def test_mirrored_pyramids_and_reversed_facts_stay_off_one_sheet(seed):
    walls = {"puzzle": "pyramid", "operation": "*", "max": 144, "mix": {"starter": 3, "easy": 3, "medium": 6}}
    found = [each["answer"]["cells"] for each in problems(walls, seed=seed, grade=4)]
    assert not any(one != other == [row[::-1] for row in one] for one in found for other in found)
    facts = {"puzzle": "drill", "tables": "2-9", "right": "2-9", "count": 16}
    for sections in ([facts | {"count": 32}], [facts, facts]):
        [sheet] = generated(*sections, seed=seed)[0]["sheets"]
        assert len({frozenset(each["given"]["operands"]) for each in sheet["problems"]}) == 32


@pytest.mark.parametrize(
    ("family", "text", "blanks"),
    [
        ("ratio", "x=100,200 y=2,_", [4]),
        ("compare", "ｎｕｍｂｅｒｓ＝９２１，８８９，７８６", [786, 889, 921]),
        ("expression", "x = 1,200 + 5", [1205]),
    ],
)
def test_a_comma_parts_the_numbers_of_a_field(family, text, blanks):
    assert [int(each) for each in solve(family, text)["blanks"]] == blanks


@pytest.mark.parametrize("given", ["_; 999999 999999", "-1000000; 99999 _"])
def test_a_pyramid_that_passes_a_million_can_be_reprinted(tmp_path, given):
    sheet, _, record = worksheets.build(config({"puzzle": "pyramid", "given": given}), tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()


@pytest.mark.parametrize(
    ("family", "text"),
    [("story", "한 has 12 and eats 5. | 12 - 5 = ☐"), ("chart", "kind=bar names=한,Blue,Green values=6,9,4")],
)
def test_a_problem_with_a_character_that_no_font_has_is_refused(tmp_path, family, text):
    assert "given[0]: no font has the character" in refused({"topic": family, "given": text})
    *_, record = worksheets.build(config({"topic": family, "given": text.replace("한", "Mia")}), tmp_path)
    record.write_text(record.read_text(encoding="utf-8").replace("Mia", "한"), encoding="utf-8")
    run = cli("reprint", record, "-o", tmp_path)
    assert run.status == 1 and "U+D55C" in run.err


def test_a_surface_area_beside_a_missing_length_keeps_its_instruction():
    given = ["shape=rectangle width=8 area=40", "shape=cuboid width=6 height=3 depth=2 unit=cm net=true"]
    assert "surface area" in Pages(config({"topic": "area", "given": given})).text()


def test_the_largest_percentages_can_be_reprinted(tmp_path):
    section = {"topic": "percent", "task": "whole", "max": 1_000_000, "percents": 250, "count": 10}
    *_, record = worksheets.build(config(section), tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
