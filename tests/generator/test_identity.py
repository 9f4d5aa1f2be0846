"""What stays the same when something else changes."""

import json
import re

import pytest

import worksheets
from tests.support import cli, config, generated, pdf_texts, refused

SUMS = {"puzzle": "drill", "count": 8}
SECTIONS = [
    SUMS,
    {"puzzle": "drill", "operation": "subtract", "count": 8},
    {"puzzle": "pyramid", "count": 3, "example": True},
    {"topic": "round", "count": 4},
]


def by_section(*sections, **top):
    record, _ = generated(*sections, **top)
    return [
        [[each["given"] for each in sheet["problems"] if each["section"] == n] for sheet in record["sheets"]]
        for n in range(len(sections))
    ]


def test_moving_adding_or_removing_a_section_changes_no_other():
    whole = by_section(*SECTIONS, sheets=3)
    assert by_section(*reversed(SECTIONS), sheets=3) == whole[::-1]
    assert [by_section(each, sheets=3)[0] for each in SECTIONS] == whole


def test_sections_that_differ_only_in_their_words_keep_their_problems_when_swapped():
    first, second = (SUMS | {"title": title, "max": 9999} for title in ("Monday", "Tuesday"))
    one, other = by_section(first, second)
    assert one != other and by_section(second, first) == [other, one]
    assert by_section(first) == by_section(first | {"title": "Mended"})


@pytest.mark.parametrize("seed", range(5))
def test_only_a_problem_that_would_repeat_is_changed_by_another_section(seed):
    small, larger = SUMS | {"max": 8}, SUMS | {"max": 10}
    [[alone]], [[first], [second]] = by_section(larger, seed=seed), by_section(small, larger, seed=seed)
    taken = [sorted(each["operands"]) for each in first]
    assert all(each in second for each in alone if sorted(each["operands"]) not in taken)
    assert len({str(each) for each in first + second}) == 16


def test_sections_share_a_small_supply_without_repeats():
    twin = {"puzzle": "drill", "max": 6, "count": 5}  # 15 fit
    record, warned = generated(twin, twin, twin)
    assert len({str(each["given"]) for each in record["sheets"][0]["problems"]}) == 15 and not warned
    assert "repeat" in generated(twin, twin, twin, twin)[1][0]


def sheets(*sections, **top):
    return [sheet["problems"] for sheet in generated(*sections, **top)[0]["sheets"]]


@pytest.mark.parametrize("top", [{}, {"sheets": 4, "roster": ["Ann", {"name": "Ben", "level": "easy"}]}])
def test_swap_redraws_those_problems_at_their_level_and_no_other(top):
    plain, once, twice = (sheets(*SECTIONS, swap=swap, **top) for swap in (None, [3, 18], [3, 18, 18]))
    for before, after, again in zip(plain, once, twice, strict=True):
        assert [new["number"] for old, new in zip(before, after, strict=True) if old != new] == [3, 18]
        assert [new["number"] for old, new in zip(after, again, strict=True) if old != new] == [18]
        assert again[17] != before[17]
        assert [each["level"] for each in again] == [each["level"] for each in before]


def test_swap_brings_no_repeat_into_a_series():
    few = {"puzzle": "drill", "max": 7, "count": 6}  # 21 fit
    assert len({str(each["given"]) for sheet in sheets(few, sheets=3, swap=[1]) for each in sheet}) == 18


def test_swap_says_what_it_cannot_do():
    assert "only 8" in refused(SUMS, swap=[9])
    assert "your own" in generated({"puzzle": "drill", "given": "3 + 4"}, swap=1)[1][0]
    assert "no other problem" in generated({"puzzle": "drill", "max": 3, "count": 3}, swap=2)[1][0]


def test_a_flag_that_takes_a_list_may_be_repeated(tmp_path):
    for name, flags in (("a", ["--swap", 3, "--swap", 7]), ("b", ["--swap", "3,7"])):
        assert cli("make", "drill", "--seed", 1, *flags, "-o", tmp_path / name).status == 0
    assert (tmp_path / "a/drill.json").read_bytes() == (tmp_path / "b/drill.json").read_bytes()


def codes(*sections, **top):
    return [sheet["code"] for sheet in generated(*sections, **top)[0]["sheets"]]


def test_a_code_follows_the_problems_and_their_order_alone():
    one, other = SECTIONS[:2]
    assert codes(one, other) == codes(one, other, paper="b5", language="ja", title="Mine", key="steps")
    assert len({*codes(one, other), *codes(other, one), *codes(one, other, swap=1), *codes(one, seed=2)}) == 4


@pytest.mark.parametrize("key", ["filled", "steps", "compact"])
def test_the_code_is_on_the_sheet_and_its_key_in_place_of_the_files_name(key, tmp_path):
    sheet, answers, record = worksheets.build(config(SUMS, key=key, language="ja"), tmp_path)
    code = json.loads(record.read_bytes())["sheets"][0]["code"]
    assert re.fullmatch("[0-9A-Z]{4}-[0-9A-Z]{4}", code)
    for text in (pdf_texts(sheet)[0], pdf_texts(answers)[0]):
        assert code in text and re.findall("[a-z]+", text) == ["test"]


def test_find_and_reprint_take_a_code_as_it_is_read_off_paper(tmp_path, monkeypatch):
    source = config(SUMS, roster=list("ABCD"), versions=2, sheets=10)
    *_, record = worksheets.build(source, tmp_path / "term" / "week")
    worksheets.build(config(SUMS, seed=2), tmp_path)
    (tmp_path / "other.json").write_text("[1")
    code = next(each["code"] for each in json.loads(record.read_bytes())["sheets"] if "0" in each["code"])
    typed = code.lower().replace("0", "o").replace("-", "")
    assert cli("find", typed, tmp_path).out == f"{record}\n"
    monkeypatch.chdir(tmp_path / "term")
    assert cli("find", code).out.strip().endswith("worksheet.json")
    assert cli("reprint", record, "--only", typed).status == 0
    assert [code in text for text in pdf_texts(tmp_path / "term/out/worksheet-reprint.pdf")] == [True, True]
    for arguments, words in (
        (["ZZZZ-ZZZZ"], "no record"),
        (["hello"], "not the code"),
        ([code, "nowhere"], "no file"),
    ):
        run = cli("find", *arguments)
        assert (run.status, run.out) == (1, "") and words in run.err


def sams(key):
    return [{"name": "Sam", key: value} for value in (3, 7)]


@pytest.mark.parametrize("key", ["number", "id"])
@pytest.mark.parametrize("stays", [0, 1])
def test_two_of_one_name_keep_their_problems_and_history_when_the_other_leaves(key, stays, tmp_path):
    few = {"puzzle": "drill", "max": 9, "count": 18}  # 36 fit
    both = sams(key)
    *_, record = worksheets.build(config(few, roster=both), tmp_path)
    had = sheets(few, roster=both)[stays]
    assert sheets(few, roster=[both[stays]]) == [had]
    later, warned = generated(few, roster=[both[stays]], after=record)
    assert len({str(each["given"]) for each in had + later["sheets"][0]["problems"]}) == 36 and not warned


def test_a_renumbered_pupil_keeps_their_history(tmp_path):
    few = {"puzzle": "drill", "max": 9, "count": 18}
    *_, record = worksheets.build(config(few, roster=[{"name": "Ann", "number": 4}]), tmp_path)
    assert generated(few, roster=[{"name": "Ann", "number": 3}], after=record)[1] == []
    [had] = json.loads(record.read_bytes())["sheets"]
    [later] = sheets(few, roster=[{"name": "Ann", "number": 3}], after=record)
    assert len({str(each["given"]) for each in had["problems"] + later}) == 36


@pytest.mark.filterwarnings("ignore:.*only their order")
def test_pupils_who_cannot_be_told_apart_are_named(tmp_path):
    assert "pupils of one name: Sam" in generated(SUMS, roster=["Sam", "Ann", "Sam"])[1][0]
    *_, record = worksheets.build(config(SUMS, roster=["Sam", "Sam"]), tmp_path)
    [warning] = generated(SUMS, roster=["Sam"], after=record)[1]
    assert "not certain" in warning and "Sam" in warning


@pytest.mark.parametrize("heading", ["Student ID", "SIS User ID", "学籍番号", "Student Number"])
def test_a_schools_id_is_stored_only_as_a_hash(heading, tmp_path):
    (tmp_path / "a.csv").write_text(f"{heading},Name\n20261234,Sam\n20265678,Sam\n", encoding="utf-8")
    record, warned = generated(SUMS, roster=tmp_path / "a.csv")
    assert not warned and "20261234" not in json.dumps(record)
    assert sheets(SUMS, roster=[{"name": "Sam", "id": 20265678}]) == [record["sheets"][1]["problems"]]
