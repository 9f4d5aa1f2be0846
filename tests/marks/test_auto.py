"""Levels and facts that follow each pupil's marks."""

import pytest

from tests.support import cli, generated, pdf_texts, refused

SUBTRACT = {"puzzle": "drill", "operation": "-", "count": 20}
AUTO = SUBTRACT | {"level": "auto"}
CLASS = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]


def after(*weeks):
    """Each week with what gives its marks."""
    return {
        "after": [str(each.record) for each, _ in weeks],
        "marks": [str(each.marked(wrong)) for each, wrong in weeks],
    }


def usual_level(sheet):
    levels = [each["level"] for each in sheet["problems"]]
    return max(levels, key=levels.count)


def givens(sheet):
    return [each["given"] for each in sheet["problems"]]


def test_levels_move_one_step_and_the_key_says_why(week):
    entries = ["ok", "1 2", "1-3", "1-8", "1-9", "1-20"]
    first = week(SUBTRACT | {"level": "medium"}, roster=CLASS)
    second = week(AUTO, roster=CLASS, **after((first, lambda sheet: entries[sheet["number"] - 1])))
    assert list(map(usual_level, second.sheets)) == ["hard", "hard", "medium", "medium", "easy", "easy"]
    key = pdf_texts(second.record.with_name(f"{second.name}-answers.pdf"))
    assert "medium → hard, after 18 of 20 right" in key[1] and "→" not in key[2]
    assert "medium" not in "".join(pdf_texts(second.record.with_suffix(".pdf")))
    assert cli("reprint", second.record, "--key", "compact", "-o", second.folder).status == 0
    compact = pdf_texts(second.folder / f"{second.name}-reprint-answers.pdf")[0]
    assert "medium → easy, after 0 of 20" in " ".join(compact.split())


def test_each_section_follows_its_own_operation(week):
    sections = [{"puzzle": "drill", "operation": each, "count": 10} for each in "+-"] + [
        {"topic": "round", "count": 4}
    ]
    first = week(*(each | {"level": "medium"} for each in sections), roster=CLASS[:1])
    second = week(
        *(each | {"level": "auto"} for each in sections),
        roster=CLASS[:1],
        **after((first, lambda _: "11-20 24")),
    )
    by_section = [
        [each["level"] for each in second.sheets[0]["problems"] if each["section"] == n] for n in range(3)
    ]
    assert [max(each, key=each.count) for each in by_section] == ["hard", "easy", "medium"]


def test_with_no_marks_a_pupil_has_their_own_level_or_the_usual_one(week):
    first = week(SUBTRACT | {"level": "medium"}, roster=CLASS[:2])
    roster = ["Ann", {"name": "Ben", "level": "starter"}, "Newcomer"]
    sheets = week(
        AUTO, roster=roster, **after((first, lambda sheet: "ok" if sheet["number"] == 1 else "absent"))
    ).sheets
    levels = [{each["level"] for each in sheet["problems"]} for sheet in sheets]
    assert levels[:2] == [{"hard"}, {"starter"}] and len(levels[2]) > 1


def test_a_missed_fact_comes_back_until_it_has_been_right_twice(week):
    weeks = [(week(SUBTRACT | {"level": "easy"}), lambda _: "1-4")]
    fact, seen = givens(weeks[0][0].sheets[0])[0], []
    for is_right in (True, False, True, True, True):
        built = week(AUTO, **after(*weeks))
        numbers = [n for n, each in enumerate(givens(built.sheets[0]), 1) if each == fact]
        seen.append(len(numbers))
        missed = () if is_right else numbers
        weeks.append((built, lambda _, missed=missed: missed))
        assert len(built.sheets[0]["problems"]) == 20
    assert seen == [1, 1, 1, 1, 0]


def test_in_a_series_a_fact_comes_back_twice(week):
    first = week(SUBTRACT | {"level": "easy"})
    sheets = week(AUTO, sheets=4, **after((first, lambda _: "1-4"))).sheets
    assert [givens(first.sheets[0])[0] in givens(each) for each in sheets] == [True, True, False, False]


def test_a_grid_yields_no_fact(week):
    grid = {"puzzle": "drill", "form": "grid", "count": 3}
    first = week(grid)
    second = week(grid | {"level": "auto"}, **after((first, lambda _: "1")))
    assert not any(each in givens(first.sheets[0]) for each in givens(second.sheets[0]))


def test_tables_find_their_records_in_any_order(week):
    marked = [(week(SUBTRACT | {"level": "easy"}, roster=CLASS), lambda _: "ok")]
    marked.append((week(AUTO, roster=CLASS, **after(*marked)), lambda _: "ok"))
    lists = after(*marked)
    record, _ = generated(AUTO, roster=CLASS, after=lists["after"][::-1], marks=lists["marks"])
    assert set(map(usual_level, record["sheets"])) == {"hard"}


def test_it_works_with_the_same_answers(week):
    first = week({"puzzle": "pyramid", "level": "medium", "count": 4}, roster=CLASS[:2])
    marks = after((first, lambda sheet: "ok" if sheet["number"] == 1 else "1-4"))
    one, other = week(
        {"puzzle": "pyramid", "level": "auto"}, roster=CLASS[:2], same_answers=True, **marks
    ).sheets
    assert [usual_level(one), usual_level(other)] == ["hard", "easy"]
    assert [each["answer"] for each in one["problems"]] == [each["answer"] for each in other["problems"]]


def test_marks_that_cannot_be_used_say_so(week):
    lists = after((week(SUBTRACT, roster=CLASS), lambda _: "ok"))
    assert "needs the records" in refused(AUTO, marks=lists["marks"])
    assert "has no effect without" in generated(SUBTRACT, roster=CLASS, **lists)[1][0]
    assert "none of these marks" in generated(AUTO, roster=["Zed"], **lists)[1][0]
    other = week(SUBTRACT, roster=CLASS, seed="other")
    assert "belong to another" in refused(AUTO, after=str(other.record), marks=lists["marks"])


@pytest.mark.parametrize("level", ["starter", "expert"])
def test_a_level_at_the_end_stays(week, level):
    first = week(SUBTRACT | {"level": level})
    [sheet] = week(AUTO, **after((first, lambda _: "ok" if level == "expert" else "1-20"))).sheets
    assert usual_level(sheet) == level and "moves" not in sheet
