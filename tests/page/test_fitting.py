"""Making a sheet fit its paper, and the settings that shape it."""

import json

import pytest

import worksheets
from tests.support import Pages, cli, config, generated, pdf_texts, refused, texts
from worksheets.words.japanese import for_grade

SUMS = {"puzzle": "drill", "count": 6}
FIVE = [
    {"puzzle": "pyramid", "title": "Wall", "count": 1},
    {"puzzle": "magic", "title": "Square", "count": 1},
    {"puzzle": "drill", "form": "column", "title": "Columns", "count": 1},
    {"topic": "clock", "title": "Time", "count": 1},
    {"topic": "round", "title": "Round", "count": 1},
]


def words(page):
    return [ink.shape.text for ink in texts(page)]


def test_a_young_grades_grid_shrinks_a_little_to_fit():
    pages = Pages(
        config(
            {"puzzle": "drill", "form": "grid", "operation": "*", "left": "1-10", "right": "1-10"},
            grade=2,
            paper="b5",
        )
    )
    boxes = [ink for ink in pages.pupil[0] if ink.shape.role == "blank"]
    assert len(pages.pupil) == 1 and len(boxes) == 100 and min(ink.bottom - ink.top for ink in boxes) >= 11


def test_review_sets_small_sections_side_by_side():
    assert len(Pages(config(*FIVE, grade=3)).pupil) == 2
    pages = Pages(config(*FIVE, grade=3, layout="review"))
    pages.assert_well_made()
    [page] = pages.pupil
    assert (
        len({round(ink.left) for ink in texts(page) if ink.shape.text in [each["title"] for each in FIVE]})
        == 2
    )


def test_review_gives_a_wide_problem_the_whole_page():
    Pages(config(SUMS, {"puzzle": "pyramid", "rows": 8, "count": 1}, layout="review")).assert_well_made()


@pytest.mark.parametrize("layout", ["standard", "review", "timed"])
def test_lines_follow_their_section_and_take_room(layout, tmp_path):
    source = config(SUMS | {"lines": 3}, {"puzzle": "pyramid"}, layout=layout)
    pages = Pages(source)
    pages.assert_well_made()
    [page] = pages.pupil
    lines = [ink for ink in page if ink.shape.role == "guide" and ink.top == ink.bottom]
    heading = next(ink for ink in texts(page) if ink.shape.text == "Number pyramids")
    assert len(lines) == 3 and (lines[-1].top < heading.top or lines[-1].right < heading.left)
    sheet, _, record = worksheets.build(source, tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()


def test_shuffle_mixes_neighbours_that_share_an_instruction(tmp_path):
    sections = (
        SUMS | {"title": "Mixed", "example": True},
        SUMS | {"operation": "-"},
        {"puzzle": "pyramid", "count": 2},
    )
    [plain], [mixed], [swapped] = (
        generated(*sections, **top)[0]["sheets"]
        for top in ({}, {"shuffle": True}, {"shuffle": True, "swap": 5})
    )
    order = [each["section"] for each in mixed["problems"]]
    assert sorted(order) == [0] * 6 + [1] * 6 + [2] * 2 != order and order[-2:] == [2, 2]
    assert sorted(str(each["given"]) for each in mixed["problems"]) == sorted(
        str(each["given"]) for each in plain["problems"]
    )
    assert [
        new["number"] for old, new in zip(mixed["problems"], swapped["problems"], strict=True) if old != new
    ] == [5]
    sheet, _, record = worksheets.build(config(*sections, shuffle=True), tmp_path)
    assert pdf_texts(sheet)[0].count("Mixed") == pdf_texts(sheet)[0].count("Example") == 1
    assert cli("reprint", record, "-o", tmp_path).err == ""
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()
    assert "share an instruction" in generated(SUMS, sections[2], shuffle=True)[1][0]


@pytest.mark.parametrize("before", range(1, 8))
def test_an_example_never_ends_a_page(before):
    wide = {"puzzle": "pyramid", "rows": 7, "count": 2, "example": True}
    for page in Pages(config({"puzzle": "drill", "count": 4 * before}, wide)).pupil:
        if label := next((ink for ink in texts(page) if ink.shape.text == "Example"), None):
            assert any(
                ink.shape.bold and ink.shape.text == str(4 * before + 1) and ink.top >= label.top
                for ink in texts(page)
            )


def test_a_remedy_is_never_in_use_already():
    many = {"puzzle": "pyramid", "count": 40}
    assert "compact" in refused(many, pages=1) and "larger paper" in refused(many, pages=1)
    assert "compact" not in refused(many, pages=1, layout="compact")
    assert "larger paper" not in refused(many | {"count": 99}, pages=1, paper="a3")
    assert "one sheet to a leaf" in refused({"puzzle": "pyramid", "rows": 10, "max": 99999}, layout="two-up")


def test_large_print_enlarges_every_word_and_number():
    def sizes(layout):
        [page, *_] = Pages(config({"puzzle": "pyramid", "count": 2}, layout=layout)).pupil
        return {
            ink.shape.text: ink.shape.size * ink.scale for ink in texts(page) if not ink.shape.text.isdigit()
        }

    usual, large = sizes("standard"), sizes("large-print")
    shared = usual.keys() & large.keys()
    assert {"Name", "/ 2", "3 + 4 =", "1 / 1"} <= shared and all(
        large[text] > 1.15 * usual[text] for text in shared
    )


def test_the_compact_keys_columns_line_up_and_use_the_width():
    pages = Pages(config({"puzzle": "drill", "max": 9999, "count": 20}, roster=list("ABCDEF"), key="compact"))
    lefts = {}
    for ink in texts(pages.key[0]):
        if ink.shape.text.startswith("("):
            lefts.setdefault(ink.shape.text, set()).add(round(ink.left, 2))
    assert len(lefts) == 20 and all(len(each) == 1 for each in lefts.values())
    assert max(max(each) for each in lefts.values()) > pages.context.left + 0.85 * pages.context.width


def test_any_series_prints_its_day():
    assert ["Day 2" in words(page) for page in Pages(config(SUMS, sheets=2)).pupil] == [False, True]
    assert "Day 1" not in words(Pages(config(SUMS)).pupil[0])


@pytest.mark.parametrize(("language", "units"), [("en", {"min", "sec"}), ("ja", {"分", "びょう"})])
def test_the_time_field(language, units):
    pages = Pages(
        config(SUMS, layout={"fields": ["name", "date", "time"]}, language=language, grade=3, roster=["Ann"])
    )
    pages.assert_well_made()
    assert units <= set(words(pages.pupil[0]))


def test_no_key_leaves_no_other_sheets_key_beside_the_sheet(tmp_path):
    worksheets.build(config(SUMS), tmp_path)
    assert [path.name for path in worksheets.build(config(SUMS, key="none", seed=2), tmp_path)] == [
        "worksheet-2.pdf",
        "worksheet-2.json",
    ]
    *_, record = worksheets.build(config(SUMS, key="none", seed=3), tmp_path, force=True)
    assert not (tmp_path / "worksheet-answers.pdf").exists() and json.loads(record.read_bytes())["sheets"]
    assert len(cli("reprint", record, "--key", "filled", "-o", tmp_path).out.splitlines()) == 2


@pytest.mark.parametrize("order", ["ascending", "descending"])
def test_problems_can_go_by_their_numbers(order):
    [sheet] = generated({"topic": "round", "to": 10, "order": order, "count": 9})[0]["sheets"]
    numbers = [each["given"]["number"] for each in sheet["problems"]]
    assert numbers == sorted(numbers, reverse=order == "descending")


def test_a_partly_taught_word_has_its_reading_above_it():
    pages = Pages(config({"topic": "round"}, language="ja", grade=4))
    pages.assert_well_made()
    word, reading = (
        next(ink for ink in texts(pages.pupil[0]) if ink.shape.text == text)
        for text in ("四捨五入", "ししゃごにゅう")
    )
    assert reading.bottom < word.top and word.left - 0.1 <= reading.left and pages.untaught() == []
    assert (
        for_grade("筆《ひっ》算《さん》で", 3) == "ひっさんで"
        and for_grade("筆《ひっ》算《さん》で", 4) == "筆算で"
    )


@pytest.mark.parametrize("form", ["line", "stack"])
@pytest.mark.parametrize(("paper", "language"), [("a4", "ja"), ("a4", "de"), ("letter", "en")])
@pytest.mark.parametrize("grade", [2, 4])
def test_a_hundred_timed_facts_fit_one_page(form, paper, language, grade):
    facts = {"puzzle": "drill", "form": form, "operation": "*", "left": "1-12", "right": "1-12", "count": 100}
    pages = Pages(config(facts, layout="timed", paper=paper, language=language, grade=grade))
    pages.assert_well_made()
    assert len(pages.pupil) == len(pages.key) == 1
