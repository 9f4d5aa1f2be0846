"""Sheets at several levels that one key marks."""

import json

import pytest

import worksheets
from tests.support import Pages, cli, config, generated, refused, solve, texts
from worksheets.core.typed import cells_text

LEVELS = ["easy", "medium", "hard"]
CLASS = [{"name": f"Pupil {n}", "level": LEVELS[n % 3]} for n in range(7)] + ["Unlevelled"]


def shared(*sections, **top):
    record, warned = generated(*sections, **{"same_answers": True, "levels": LEVELS} | top)
    return record["sheets"], warned


def column(sheets, key):
    return [[problem[key] for problem in sheet["problems"]] for sheet in sheets]


def all_equal(items):
    return all(each == items[0] for each in items)


@pytest.mark.parametrize(
    "section",
    [
        {"puzzle": "pyramid"},
        {"puzzle": "pyramid", "operation": "*"},
        {"puzzle": "pyramid", "decimals": 1},
        {"puzzle": "magic"},
    ],
    ids=str,
)
def test_a_puzzle_is_the_same_finished_one_with_other_clues(section):
    sheets, warned = shared(section)
    assert all_equal(column(sheets, "answer")) and not warned
    assert [set(each) for each in column(sheets, "level")] == [{level} for level in LEVELS]


def test_each_sheet_is_measured_at_its_own_level():
    sheets, _ = shared({"puzzle": "pyramid", "count": 3})
    for sheet, level in zip(sheets, LEVELS, strict=True):
        for problem in sheet["problems"]:
            assert solve("pyramid", cells_text(problem["given"]["cells"]))["level"] == level


@pytest.mark.parametrize(
    "section",
    [
        {"puzzle": "drill", "operation": "-"},
        {"puzzle": "drill", "operation": "*"},
        {"puzzle": "drill", "form": "column", "decimals": 1},
        {"puzzle": "pyramid", "task": "mental"},
        {"topic": "round"},
        {"topic": "percent"},
    ],
    ids=str,
)
def test_the_child_writes_the_same_on_every_sheet(section):
    sheets, _ = shared(section | {"count": 8}, sheets=2)
    for day in (sheets[:3], sheets[3:]):
        assert all_equal(column(day, "blanks")) and not all_equal(column(day, "given"))
    assert column(sheets, "blanks")[0] != column(sheets, "blanks")[3]


def test_levels_with_no_result_in_common_give_way_with_one_warning():
    sheets, warned = shared({"puzzle": "drill", "max": 999}, levels=["easy", "hard"])
    assert all_equal(column(sheets, "blanks"))
    assert [set(each) for each in column(sheets, "level")] == [{"easy"}, {"medium"}]
    assert len(warned) == 1 and "medium for hard" in warned[0]


def test_a_class_has_the_same_answers_and_one_key_page():
    sections = (
        {"puzzle": "pyramid", "level": "medium", "count": 3},
        {"puzzle": "drill", "operation": "-", "count": 6},
    )
    pages = Pages(config(*sections, roster=CLASS, same_answers=True))
    pages.assert_well_made()
    assert (len(pages.pupil), len(pages.key), pages.job.warnings) == (8, 1, [])
    legend = " ".join(ink.shape.text for ink in texts(pages.key[0]))
    assert all(sheet.code in legend for sheet in pages.job.sheets) and "Pupil" not in legend
    answers = [
        [spec.family.shared_answer(each) for spec, each in sheet.problems] for sheet in pages.job.sheets
    ]
    assert all_equal(answers)
    assert [sheet.problems[0][1].level for sheet in pages.job.sheets] == [*(LEVELS * 3)[:7], "medium"]


def test_a_group_keeps_its_shares():
    groups = {"top": {"medium": 1, "hard": 3}}
    sheets, _ = shared({"puzzle": "pyramid", "count": 8}, levels=["easy", "top"], groups=groups)
    assert column(sheets, "level")[1] == ["medium"] * 2 + ["hard"] * 6


def test_swap_changes_one_problem_on_every_sheet():
    before, after = (shared({"puzzle": "magic", "count": 4}, swap=swap)[0] for swap in (None, [2]))
    assert all_equal(column(after, "answer"))
    for old, new in zip(column(before, "given"), column(after, "given"), strict=True):
        assert [one == other for one, other in zip(old, new, strict=True)] == [True, False, True, True]


@pytest.mark.parametrize(("key", "count"), [("filled", 2), ("compact", 1), ("steps", 6)])
def test_it_works_with_a_secret_and_through_reprint(key, count, tmp_path):
    source = config(
        {"puzzle": "pyramid", "secret": "YES"}, levels=LEVELS, same_answers=True, sheets=2, key=key
    )
    assert len(Pages(source).key) == count
    _, answers, record = worksheets.build(source, tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint-answers.pdf").read_bytes() == answers.read_bytes()
    stored = json.loads(record.read_bytes())
    assert all_equal([sheet["sections"][0]["secret"] for sheet in stored["sheets"][:3]])


@pytest.mark.parametrize(
    "section", [{"topic": "clock"}, {"puzzle": "necklace"}, {"puzzle": "drill", "form": "grid"}], ids=str
)
def test_a_family_that_cannot_says_so(section):
    assert "too few answers in common" in refused(section, levels=LEVELS, same_answers=True)


def test_it_warns_where_it_has_no_effect():
    assert "no effect without" in generated({"puzzle": "magic"}, same_answers=True)[1][0]
    assert (
        "`versions` has no effect"
        in generated({"puzzle": "magic", "count": 1}, same_answers=True, roster=CLASS, versions=2)[1][0]
    )
