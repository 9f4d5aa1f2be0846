"""Levels that come from a pupil, from a ramp, or from nobody."""

from collections import Counter
from statistics import mean

import pytest

from tests.support import families_and_country, generated, refused
from worksheets.config.bundled import presets
from worksheets.core.levels import LEVELS
from worksheets.families import family
from worksheets.families.topic import Topic
from worksheets.pipeline import document_for, make_job

CLASS = [
    {"name": name, "level": level}
    for name, level in (("Ann", "easy"), ("Ben", "medium"), ("Cy", "hard"), ("Di", "hard"))
]
GRADED = [preset for preset in presets() if preset.country and preset.sections]
DRAWN = [preset for preset in GRADED if "given" not in preset.data["sections"][0]]


def sort_of(preset):
    """A topic's presets differ little within a task, so one stands for them all."""
    first = preset.data["sections"][0]
    return (first["puzzle"], first.get("task")) if isinstance(family(first["puzzle"]), Topic) else preset.name


SORTS = list({sort_of(each): each for each in DRAWN}.values())
each_preset = pytest.mark.parametrize("preset", SORTS, ids=lambda preset: preset.name)


def from_preset(preset, change=lambda section: section, **top):
    data = dict(preset.data)
    return generated(*map(change, data.pop("sections")), **data, **top)


def levels(sheet):
    return Counter(each["level"] for each in sheet["problems"])


def kinds(sheet):
    """Each drill's signs, and whether it has a remainder, decimals or fractions."""
    drills = [each for each in sheet["problems"] if each["puzzle"] == "drill" and "result" in each["answer"]]
    numbers = [str(n) for each in drills for n in (*each["answer"]["operands"], each["answer"]["result"])]
    return {sign for each in drills for sign in each["given"]["operations"]}, {
        mark for mark in "./" if mark in "".join(numbers)
    }


@each_preset
@pytest.mark.sweep(preset=lambda preset: [preset.country, preset.grade])
def test_every_preset_takes_a_class_of_three_levels_and_keeps_its_kind(preset):
    record, warned = from_preset(preset, roster=[{"name": "Eve"}, *CLASS[:3]])
    usual, *others = record["sheets"]
    assert all(kinds(sheet) == kinds(usual) for sheet in others)
    moved = [
        pupil["name"]
        for pupil, sheet in zip(CLASS, others, strict=False)
        if set(levels(sheet)) != {pupil["level"]}
    ]
    nearest = [each for each in warned if "nearest" in each]
    assert len(nearest) == bool(moved) and all(name in nearest[0] for name in moved)


@pytest.mark.parametrize("preset", [each for each in GRADED if each not in DRAWN], ids=lambda each: each.name)
def test_a_preset_of_fixed_problems_says_that_levels_do_not_change_it(preset):
    _, warned = from_preset(preset, roster=CLASS)
    assert any("level" in each for each in warned)


def test_the_nearest_level_comes_with_one_warning_that_names_the_pupils():
    section = {"puzzle": "drill", "max": 99, "count": 4}
    record, [warning] = generated(section, section | {"operation": "-"}, roster=CLASS)
    assert [set(levels(sheet)) for sheet in record["sheets"]] == [{"easy"}, {"easy"}, {"expert"}, {"expert"}]
    assert (
        "easy for medium in section 1, 2 (Ben)" in warning and "(Cy, Di)" in warning and "Ann" not in warning
    )


def test_a_level_keeps_a_drills_remainders():
    [preset] = [each for each in GRADED if each.name == "germany-3-division-with-remainders"]
    record, _ = from_preset(preset, levels=["easy", "medium", "hard"])
    assert all(each["answer"]["remainder"] for sheet in record["sheets"] for each in sheet["problems"])


def test_number_bonds_keep_their_blank():
    record, _ = generated({"puzzle": "drill", "result": 10, "count": 6}, levels=["starter", "easy"])
    assert {each["given"]["result"] for sheet in record["sheets"] for each in sheet["problems"]} == {10}


@pytest.mark.parametrize(
    ("task", "expected"), [("garbage", ["garbage"] * 3), (None, ["score", "garbage", "compare"])]
)
def test_a_level_changes_a_puzzles_task_only_if_none_is_stated(task, expected):
    record, warned = generated({"puzzle": "chain", "task": task, "count": 1}, roster=CLASS[:3])
    assert [sheet["problems"][0]["task"] for sheet in record["sheets"]] == expected
    assert len(warned) == bool(task)


def test_a_groups_shares_go_to_the_nearest_levels():
    groups = {"mixed": {"starter": 1, "easy": 1, "medium": 2}}
    record, _ = generated({"puzzle": "drill", "max": 99, "count": 8}, groups=groups, levels=["mixed"])
    assert levels(record["sheets"][0]) == {"starter": 2, "easy": 6}


def test_a_sections_own_level_is_never_replaced():
    assert "starter, easy, medium, hard" in refused({"topic": "round", "level": "expert"})


def size(sheet):
    return mean(max(*each["answer"]["operands"], each["answer"]["result"]) for each in sheet["problems"])


@pytest.mark.parametrize("roster", [None, CLASS[:1]])
@pytest.mark.sweep
def test_a_ramp_with_one_level_rises_by_size(roster):
    section = {
        "puzzle": "drill",
        "operation": "+-",
        "form": "column",
        "max": 99,
        "count": 16,
        "ramp": "easy-hard",
    }
    record, warned = generated(section, sheets=20, grade=2, roster=roster)
    weeks = [mean(map(size, record["sheets"][day : day + 4])) for day in range(0, 20, 4)]
    assert weeks == sorted(weeks) and weeks[-1] > 1.5 * weeks[0] and not warned
    assert len({str(each["given"]) for sheet in record["sheets"] for each in sheet["problems"]}) == 320


@each_preset
@pytest.mark.sweep(preset=families_and_country)
def test_every_presets_ramp_rises_or_says_that_it_cannot(preset):
    def ramped(section):
        fixed = ("level", "mix", "secret", "answer_bank")  # a self-check may refuse a level that is asked for
        return {key: value for key, value in section.items() if key not in fixed} | {"ramp": "easy-hard"}

    job = make_job(
        document_for(preset.data | {"sections": [ramped(preset.data["sections"][0])], "sheets": 3, "seed": 1})
    )
    first, *_, last = (sheet.parts[0] for sheet in job.sheets)

    def height(part):
        return mean(LEVELS.index(each.level) for each in part.problems), mean(
            map(part.section.family.magnitude, part.problems)
        )

    assert height(last) > height(first) or "ramp_is_flat" in [each.code for each in job.warnings]


def test_a_ramp_that_cannot_rise_warns():
    _, warned = generated({"topic": "clock", "step": 60, "ramp": "starter-hard", "count": 4}, sheets=2)
    assert "cannot rise" in warned[0]


@pytest.mark.parametrize(
    "section",
    [
        {"puzzle": "drill", "count": 6},
        {"puzzle": "drill", "max": 10, "count": 20},
        {"puzzle": "pyramid", "count": 6},
        {"topic": "clock"},
    ],
    ids=["sums", "few", "pyramid", "clock"],
)
def test_with_no_level_every_pupil_gets_the_same_counts(section):
    record, _ = generated(section, roster=[f"Pupil {n}" for n in range(12)], sheets=4, grade=3)
    for day in range(1, 5):
        first, *others = (levels(sheet) for sheet in record["sheets"] if sheet["day"] == day)
        assert others == [first] * 11
    assert len(levels(record["sheets"][0])) > 1


def test_fixed_shares_cause_no_early_repeat():
    record, warned = generated({"puzzle": "drill", "max": 10, "count": 15}, sheets=3)  # 45 fit
    assert (
        len({str(each["given"]) for sheet in record["sheets"] for each in sheet["problems"]}) == 45
        and not warned
    )
