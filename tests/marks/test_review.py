"""Follow-up pages and the report. The class is a simulation, which says nothing about learning."""

import random
import re
import shutil

import pytest

from tests.support import INPUTS, cli, pdf_texts

SUBTRACT = {"puzzle": "drill", "operation": "-", "count": 20}
CLASS = [f"Pupil {chr(65 + n % 26)}{n // 26}" for n in range(35)]
PLANTED = {
    "drill/subtract/borrow-across-zero": "borrowing across a zero",
    "drill/subtract/several-borrows": "borrowing more than once",
    "round/round/inner-place": "to an inner place",
}


def givens(sheet):
    return [each["given"] for each in sheet["problems"]]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.sweep
def test_planted_weaknesses_are_found_and_practised(week, seed):
    mix = {"starter": 3, "easy": 3, "medium": 4, "hard": 4}
    sections = (
        {"puzzle": "drill", "operation": "-", "mix": mix},
        {"topic": "round", "level": "medium", "count": 6},
    )
    built, chance = week(*sections, roster=CLASS, grade=4, seed=seed), random.Random(seed)
    weak = dict(zip(CLASS, [*PLANTED] * 4, strict=False))

    def wrong(sheet):
        skill = weak.get(sheet["pupil"]["name"])
        return [
            each["number"] for each in sheet["problems"] if each["skill"] == skill or chance.random() < 0.05
        ]

    reviewed = built.reviewed(built.marked(wrong))
    [report] = pdf_texts(built.folder / "worksheet-report.pdf")
    assert all(words in " ".join(report.split()) for words in PLANTED.values())
    assert all(name in report for name in CLASS)
    fresh = [
        each["skill"] == weak[after["pupil"]["name"]]
        for before, after in zip(built.sheets, reviewed.sheets, strict=True)
        if after["pupil"]["name"] in weak
        for each in after["problems"][:-1]
        if each["given"] not in givens(before)
    ]
    assert len(fresh) > 60 and sum(fresh) >= 0.8 * len(fresh), (sum(fresh), len(fresh))
    pages = pdf_texts(built.folder / "worksheet-review.pdf")
    assert len(pages) == 35 and not re.search("wrong|easy|medium|hard|expert|starter", "".join(pages))


def test_a_page_has_an_example_the_missed_problems_fresh_ones_and_one_that_they_can_do(week):
    built = week({"puzzle": "drill", "operation": "-", "mix": {"starter": 6, "medium": 6, "hard": 6}})
    old = built.sheets[0]["problems"]
    [page] = built.reviewed("--wrong", "7 14 15 16").sheets
    new = page["problems"]
    assert page["sections"][0]["example"]["skill"] == old[13]["skill"] != old[6]["skill"]
    assert givens(page)[:4] == [old[n - 1]["given"] for n in (14, 15, 16, 7)]
    assert {each["skill"] for each in new[4:-1]} == {old[13]["skill"], old[6]["skill"]}
    assert not any(each in givens(built.sheets[0]) for each in givens(page)[4:])
    assert new[-1]["skill"] == old[0]["skill"]


def test_what_does_not_fit_is_of_the_skill_missed_least(week):
    built = week(
        {"topic": "clock", "count": 1}, {"puzzle": "pyramid", "level": "starter", "max": 99, "count": 24}
    )
    [page] = built.reviewed("--wrong", "1-25").sheets
    assert {each["puzzle"] for each in page["problems"]} == {"pyramid"}
    assert len(pdf_texts(built.folder / "worksheet-review.pdf")) == 1


@pytest.mark.parametrize(
    ("level", "expected"), [("easy", ("drill", "medium")), ("expert", ("pyramid", "hard"))]
)
def test_everything_right_brings_the_next_level_or_a_puzzle(week, level, expected):
    [page] = week(SUBTRACT | {"level": level}).reviewed("--wrong", "ok").sheets
    assert {(each["puzzle"], each["level"]) for each in page["problems"]} == {expected}


def test_an_absent_pupil_gets_the_sheet_that_they_missed(week):
    built = week(SUBTRACT, roster=CLASS[:2])
    _, absent = built.reviewed(built.marked(lambda sheet: "absent" if sheet["number"] == 2 else "1")).sheets
    assert (absent["code"], absent["pupil"]["name"]) == (built.sheets[1]["code"], CLASS[1])


def test_a_pupil_with_several_sheets_gets_one_page(week):
    built = week(SUBTRACT, roster=CLASS[:2], sheets=3)
    pages = built.reviewed(built.marked(lambda _: "5")).sheets
    assert [each["pupil"]["name"] for each in pages] == CLASS[:2]
    assert all(givens(each)[4] in givens(pages[0]) for each in built.sheets[::2])


def test_the_teachers_own_problems_are_followed_up(week):
    built = week({"puzzle": "drill", "given": ["302 - 7", "47 + 38", "7 * 8"]})
    [page] = built.reviewed("--wrong", "1").sheets
    assert {each["skill"] for each in page["problems"][:-1]} == {"drill/subtract/borrow-across-zero"}
    assert len(page["problems"]) > 4


def test_a_review_is_the_same_bytes_reprints_and_can_be_reviewed(week):
    built = week(
        SUBTRACT, {"topic": "clock", "count": 2}, roster=CLASS[:3], language="ja", paper="b4", layout="two-up"
    )
    marks = built.marked(lambda _: "2 21")
    reviewed = built.reviewed(marks)
    first = {path.name: path.read_bytes() for path in built.folder.iterdir()}
    built.reviewed(marks, "--force")
    assert first == {path.name: path.read_bytes() for path in built.folder.iterdir()}
    assert cli("reprint", reviewed.record, "-o", built.folder).status == 0
    assert (built.folder / "worksheet-review-reprint.pdf").read_bytes() == first["worksheet-review.pdf"]
    again = reviewed.reviewed(reviewed.marked(lambda _: "1"))
    assert givens(again.sheets[0])[0] == givens(reviewed.sheets[0])[0]
    assert givens(built.reviewed(marks, "--seed", "other").sheets[0]) != givens(reviewed.sheets[0])


@pytest.mark.parametrize("path", sorted((INPUTS / "fe24013").glob("*.json")), ids=lambda path: path.stem)
def test_a_released_record_is_marked_by_sheet_number(week, path, tmp_path):
    built = week(record=tmp_path / shutil.copy(path, tmp_path))
    (marks := tmp_path / "marks.csv").write_text(f"sheet,wrong\n{built.sheets[0]['number']},1\n")
    assert givens(built.reviewed(marks).sheets[0])[0] == givens(built.sheets[0])[0]


def test_the_report_counts(week):
    built = week({"puzzle": "drill", "operation": "-", "level": "hard", "count": 4}, roster=CLASS[:4])
    built.reviewed(built.marked(lambda sheet: ["1 2 3", "4", "absent", ""][sheet["number"] - 1]))
    [report] = pdf_texts(built.folder / "worksheet-report.pdf")
    for expected in (
        "2 marked · 1 absent · 1 not marked",
        "4 of 8 missed, by 2 pupils",
        f"{CLASS[0]} 3/4 3/4",
    ):
        assert expected in report
    assert CLASS[0] in report.partition("Groups")[2] and CLASS[1] not in report.partition("Groups")[2]


@pytest.mark.parametrize(
    "top", [{"language": "ja", "paper": "b5"}, {"language": "de"}, {"paper": "letter"}], ids=str
)
@pytest.mark.thorough
def test_the_report_is_one_page_however_much_was_missed(week, top):
    sections = (
        {"puzzle": "drill", "operation": "*", "count": 30},
        {"topic": "chart", "count": 1},
        {"puzzle": "magic", "count": 2},
    )
    built, chance = week(*sections, roster=CLASS, grade=3, **top), random.Random(1)
    built.reviewed(built.marked(lambda _: [n for n in range(1, 34) if chance.random() < 0.6]))
    [report] = pdf_texts(built.folder / "worksheet-report.pdf")
    assert all(name in report for name in CLASS)


def test_wrong_is_for_one_sheet(week):
    built = week(SUBTRACT, sheets=3)
    assert "Choose one with `--only`" in built.review("--wrong", "3").err
    assert givens(built.reviewed("--wrong", "3", "--only", "2").sheets[0])[0] == givens(built.sheets[1])[2]
    assert built.review().status == 2


@pytest.mark.parametrize("wrong", ["ok", "all"])
@pytest.mark.parametrize(
    ("family", "given"),
    [
        ("place", ["35 * _ = 3500", "hundreds=9 tens=1", "roman=XLIX"]),
        ("round", ["rounded=2160 place=10", "2.696 to 0.01"]),
        ("factors", ["primes 8192", "factors 97"]),
        ("percent", ["125% of _ = 115", "999.5% of 999000 person = _"]),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_teachers_problems_of_several_tasks_are_followed_up(week, family, given, wrong):
    built = week({"puzzle": family, "given": given})
    reviewed = built.reviewed("--wrong", wrong.replace("all", f"1-{len(given)}"))
    assert any(each not in givens(built.sheets[0]) for each in givens(reviewed.sheets[0]))
    assert cli("reprint", reviewed.record, "-o", built.folder).status == 0


def test_a_next_level_with_one_problem_gives_way_to_a_puzzle(week):
    built = week({"puzzle": "pyramid", "task": "all", "given": "top=11 most=4"})
    assert {each["task"] for each in built.reviewed("--wrong", "ok").sheets[0]["problems"]} == {"fill"}
