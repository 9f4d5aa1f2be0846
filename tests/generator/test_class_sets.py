import json

import pytest

import worksheets
from tests.support import config, pdf_texts

SECTION = {"puzzle": "pyramid", "count": 3}


def sheets(section=SECTION, **top):
    return worksheets.generate(config(section, **top))["sheets"]


def givens(sheet):
    return tuple(str(each["given"]) for each in sheet["problems"])


@pytest.mark.filterwarnings("ignore:.*repeat")
@pytest.mark.parametrize(
    "section", [SECTION, SECTION | {"rows": 3, "max": 7, "level": "starter"}], ids=["plenty", "few"]
)
def test_a_pupils_problems_depend_on_nobody_else(section):
    def by_name(roster):
        found = sheets(section, roster=roster, sheets=6)
        return {
            name: [givens(sheet) for sheet in found if sheet["pupil"]["name"] == name]
            for name in ("Ann", "Ben")
        }

    before = by_name(["Ann", "Ben", "Cy"])
    assert before == by_name([{"name": "Di", "level": "hard"}, "Ben", "Ann"])
    assert before["Ann"] != before["Ben"]


def test_two_pupils_of_one_name_get_different_sheets():
    first, second = sheets(roster=["Ann Lee", "Ann Lee"])
    assert givens(first) != givens(second)


def test_versions_are_dealt_in_turn():
    found = [givens(sheet) for sheet in sheets(roster=list("ABCDE"), versions=2)]
    assert found == [*found[:2] * 2, found[0]] and found[0] != found[1]


def test_a_pupils_level_replaces_only_the_bounds_that_contradict_it():
    roster = [
        {"name": "A", "level": "starter"},
        {"name": "B", "level": "hard"},
        {"name": "C", "level": "medium"},
    ]
    found = sheets(SECTION | {"subtractions": 3, "carries": "0-2", "rows": 4}, roster=roster)
    assert [{each["level"] for each in sheet["problems"]} for sheet in found] == [
        {"starter"},
        {"hard"},
        {"medium"},
    ]
    assert all(each["measures"]["carries"] <= 2 for sheet in found for each in sheet["problems"])
    assert {each["measures"]["subtractions"] for each in found[2]["problems"]} == {3}


def test_levels_give_look_alike_sheets():
    found = sheets({"puzzle": "pyramid"}, levels=["starter", "hard"])
    assert [(sheet["mark"], sheet["problems"][0]["level"]) for sheet in found] == [
        (0, "starter"),
        (1, "hard"),
    ]
    assert found[0]["sections"] == found[1]["sections"] and len(found[0]["problems"]) == len(
        found[1]["problems"]
    )


@pytest.mark.parametrize(
    ("settings", "days", "expected"),
    [
        ({}, 6, "easy easy medium medium hard hard"),
        ({}, 2, "easy hard"),
        ({"subtractions": 1}, 2, "easy easy"),
        ({"subtractions": "1-4", "rows": 4}, 4, "easy easy medium medium"),
    ],
)
def test_a_ramp_rises_through_the_levels_that_the_settings_allow(settings, days, expected):
    found = sheets(SECTION | {"ramp": "easy-hard"} | settings, sheets=days)
    assert [sheet["problems"][0]["level"] for sheet in found] == expected.split()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_compact_key_stays_within_five_pages_with_larger_numbers(paper, tmp_path):
    roster = [f"Pupil {n}" for n in range(35)]
    source = config({"puzzle": "pyramid", "count": 8, "max": 999}, roster=roster, key="compact", paper=paper)
    assert len(pdf_texts(worksheets.build(source, tmp_path)[1])) <= 5


def test_each_days_class_set_lies_together():
    found = sheets(roster=["Ann", "Ben"], sheets=2)
    order = [(sheet["number"], sheet["day"], sheet["pupil"]["name"]) for sheet in found]
    assert order == [(1, 1, "Ann"), (2, 1, "Ben"), (3, 2, "Ann"), (4, 2, "Ben")]


@pytest.mark.parametrize("roster", [None, ["Ann"]])
def test_after_goes_on_from_a_record(roster, tmp_path):
    few = {"puzzle": "pyramid", "count": 5, "rows": 3, "max": 10, "level": "starter"}  # 50 fit
    *_, record = worksheets.build(config(few, sheets=5, roster=roster), tmp_path)
    later = config(few, sheets=5, roster=roster, after=record)
    both = sheets(few, sheets=5, roster=roster) + worksheets.generate(later)["sheets"]
    assert [sheet["number"] for sheet in both] == list(range(1, 11))
    assert len({given for sheet in both for given in givens(sheet)}) == 50
    assert "Day 6" in pdf_texts(worksheets.build(later, tmp_path)[0])[0]


def test_after_takes_several_records(tmp_path):
    few = {"puzzle": "pyramid", "count": 10, "rows": 3, "max": 10, "level": "starter"}  # 50 fit
    records = []
    for _ in range(5):
        records.append(worksheets.build(config(few, after=list(records) or None), tmp_path)[2])
    found = [sheet for record in records for sheet in json.loads(record.read_bytes())["sheets"]]
    assert [sheet["day"] for sheet in found] == [1, 2, 3, 4, 5]
    assert len({given for sheet in found for given in givens(sheet)}) == 50


@pytest.mark.parametrize("first_roster", [None, ["Ann"]])
def test_after_avoids_records_that_did_not_follow_each_other(first_roster, tmp_path):
    few = {"puzzle": "pyramid", "count": 15, "rows": 3, "max": 10, "level": "starter"}  # 50 fit
    records = [
        worksheets.build(config(few, seed=seed, roster=roster), tmp_path)[2]
        for seed, roster in (("first", first_roster), ("second", ["Ann"]))
    ]
    had = {given for record in records for given in givens(json.loads(record.read_bytes())["sheets"][0])}
    [later] = sheets(few, roster=["Ann"], after=records)
    assert had.isdisjoint(givens(later))
