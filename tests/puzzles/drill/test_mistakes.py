"""The task `mistake`. The results in `KNOWN` were worked out digit by digit, apart from the code."""

import re
from collections import Counter
from fractions import Fraction

import pytest

from tests.support import Pages, config, drawn, generated, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.countries import COUNTRIES
from worksheets.drawing.figures import Box
from worksheets.words import family_folder, own_phrases

MISTAKE = {"puzzle": "drill", "task": "mistake"}
KNOWN = [
    ("47 + 38 = 85", "none"),
    ("47 + 38 = 75", "forgot-carry"),
    ("47 + 38 = 715", "carry-written-down"),
    ("27 + 16 = 61", "wrong-digit-carried"),
    ("7 + 8 = 5", "forgot-ten"),
    ("7 + 5 = 11", "miscounted"),
    ("342 + 25 = 592", "not-lined-up"),
    ("3.5 + 1.25 = 1.60", "points-not-lined-up"),
    ("8 - 3 = 11", "added"),
    ("8 + 3 = 5", "subtracted"),
    ("-3 + 8 = -5", "wrong-sign"),
    ("52 - 38 = 26", "smaller-from-larger"),
    ("70 - 26 = 50", "zero-minus-digit"),
    ("52 - 38 = 24", "not-reduced"),
    ("502 - 137 = 465", "across-zero"),
    ("502 - 137 = 375", "zero-not-nine"),
    ("7 * 8 = 49", "neighbouring-fact"),
    ("27 * 3 = 61", "forgot-carry"),
    ("27 * 3 = 621", "carry-written-down"),
    ("27 * 3 = 121", "carry-added-first"),
    ("23 * 3 = 29", "not-multiplied"),
    ("203 * 3 = 639", "times-zero"),
    ("47 * 36 = 423", "not-shifted"),
    ("123 * 204 = 2952", "not-shifted"),
    ("50 * 4 = 20", "zero-dropped"),
    ("1.2 * 3.4 = 40.8", "point-misplaced"),
    ("1.2 * 3 = 36", "point-left-out"),
    ("816 / 4 = 24", "zero-left-out"),
    ("841 / 4 = 21 R 1", "zero-left-out"),
    ("6.12 / 3 = 2.4", "zero-left-out"),
    ("17 / 5 = 2 R 7", "remainder-too-large"),
    ("27 / 7 = 4 R 1", "quotient-too-large"),
    ("75 / 5 = 11", "not-passed-on"),
    ("7.44 / 1.2 = 0.62", "point-not-moved"),
    ("2.5 / 0.7 = 3 R 4", "remainder-point"),
    ("1/2 + 1/3 = 2/5", "denominators-added"),
    ("4/5 - 1/3 = 1/5", "numerators-not-changed"),
    ("5/8 - 1/3 = 4/5", "denominators-subtracted"),
    ("5/8 - 2/8 = 3", "denominator-dropped"),
    ("3 1/5 - 1 4/5 = 2 3/5", "smaller-fraction-from-larger"),
    ("3 1/5 - 1 4/5 = 2 2/5", "whole-not-reduced"),
    ("2/3 * 4 = 8/12", "both-terms-multiplied"),
    ("2 1/5 * 3 = 6 1/5", "only-whole-part"),
    ("2/5 * 3/5 = 6/5", "denominator-kept"),
    ("2 1/2 * 1 1/3 = 2 1/6", "parts-multiplied-apart"),
    ("2/3 * 4/5 = 5/6", "inverted"),
    ("2/3 / 4/5 = 8/15", "not-inverted"),
    ("2/3 / 4/5 = 6/5", "wrong-one-inverted"),
]
WITH_OPTIONS = [
    ("2 / 3 = 0.6", {"round_to": "0.1"}, "not-rounded-up"),
]


@pytest.mark.parametrize(("given", "options", "name"), [(a, {}, b) for a, b in KNOWN] + WITH_OPTIONS)
def test_a_typed_mistake_is_named(given, options, name):
    [found] = problems(MISTAKE | {"given": given} | options)
    assert found["skill"].endswith("/" + name)
    assert found["blanks"][0] == ("right" if name == "none" else "wrong")


def test_every_error_that_has_words_is_tried_here():
    named = {key[5:] for key in own_phrases(family_folder("drill"), "en") if key.startswith("slip.")}
    assert named == {each[-1] for each in KNOWN + WITH_OPTIONS} - {"none"}


def exact(number):
    return Fraction(str(number))


@pytest.mark.parametrize(
    "options",
    [
        {"operation": ["add", "subtract"]},
        {"operation": "multiply", "level": "hard"},
        {"remainder": "some"},
        {"operation": ["add", "subtract", "multiply"], "decimals": 1},
        {"operation": ["subtract", "divide"], "fractions": "unlike"},
    ],
    ids=str,
)
def test_the_verdict_and_the_answer_are_true(options):
    for each in problems(MISTAKE | options | {"count": 20}, grade=5):
        given, answer = each["given"], each["answer"]
        (left, right), [sign] = map(exact, given["operands"]), given["operations"]
        true = {"+": left + right, "-": left - right, "*": left * right, "/": left / right}[sign], 0
        true = divmod(left, right) if "remainder" in options else true
        assert (exact(answer["result"]), answer["remainder"]) == true
        is_right = (exact(given["result"]), given["remainder"]) == true
        assert each["blanks"][:2] == (["right"] if is_right else ["wrong", answer["result"]])


def test_about_a_quarter_are_right_in_no_fixed_number_or_place():
    record, _ = generated(MISTAKE | {"operation": "subtract", "count": 8}, grade=3, sheets=25)
    sheets = [[each["blanks"] == ["right"] for each in sheet["problems"]] for sheet in record["sheets"]]
    counts = Counter(map(sum, sheets))
    assert min(counts) == 1 and len(counts) > 1 and 35 < sum(map(sum, sheets)) < 65
    assert all(0 < sum(place) < 15 for place in zip(*sheets, strict=True))


def written(given, country, **options):
    """The rows of the child's work, as they are read from the page."""
    [(_, sheet, _)] = drawn(MISTAKE | {"given": given} | options, country=country)
    rows = {}
    for ink in sorted(texts(sheet), key=lambda ink: ink.left):
        if ink.shape.text.isdigit():
            rows.setdefault(round(ink.top + ink.bottom), []).append(ink.shape.text)
    return [" ".join(rows[y]) for y in sorted(rows)]


@pytest.mark.parametrize(
    ("given", "country", "rows"),
    [
        ("478 + 256 = 734", "us", ["1 1", "4 7 8", "2 5 6", "7 3 4"]),
        ("478 + 256 = 724", "us", ["1", "4 7 8", "2 5 6", "7 2 4"]),
        ("478 + 256 = 724", "england", ["4 7 8", "2 5 6", "7 2 4", "1"]),
        ("27 + 16 = 61", "germany", ["2 7", "1 6", "3", "6 1"]),
        ("52 - 38 = 26", "us", ["5 2", "3 8", "2 6"]),
        ("52 - 38 = 24", "japan", ["10", "5 2", "3 8", "2 4"]),
        ("502 - 137 = 465", "us", ["9 12", "5 0 2", "1 3 7", "4 6 5"]),
        ("502 - 137 = 375", "us", ["4 10 12", "5 0 2", "1 3 7", "3 7 5"]),
        ("21 * 34 = 147", "us", ["2 1", "3 4", "8 4", "6 3", "1 4 7"]),
        ("21 * 34 = 147", "germany", ["2 1 3 4", "6 3", "8 4", "1 4 7"]),
        ("816 / 4 = 24", "japan", ["2 4", "4 8 1 6", "8", "1 6", "1 6", "0"]),
        ("95 / 4 = 22 R 7", "japan", ["2 2 7", "4 9 5", "8", "1 5", "8", "7"]),
    ],
)
def test_the_working_is_the_childs(given, country, rows):
    assert written(given, country) == rows


def test_a_child_who_adds_on_forgets_a_carry():
    section = {"given": "502 - 137 = 465", "subtraction_method": "add-on"}
    assert written(section.pop("given"), "germany", **section) == ["5 0 2", "1 3 7", "1", "4 6 5"]
    pages = Pages(config(MISTAKE | section | {"given": "502 - 137 = 465"}, language="de"))
    assert "Ein Übertrag wurde vergessen." in pages.text()


@pytest.mark.parametrize("country", COUNTRIES)
def test_printed_partial_products_add_up_and_at_most_one_is_wrong(country):
    section = MISTAKE | {"operation": "multiply", "level": "hard", "left": "12-99", "count": 8}
    for problem, sheet, _ in drawn(section, country=country, grade=5):
        digits = [ink for ink in texts(sheet) if ink.shape.text.isdigit() and ink.shape.size > 12]
        ones, rows = max(ink.shape.x for ink in digits), Counter()
        for ink in digits:
            rows[ink.shape.y] += int(ink.shape.text) * 10 ** round((ones - ink.shape.x) / 7)
        *partials, total = [rows[y] for y in sorted(rows)][1 if country == "germany" else 2 :]
        left, right = problem.given.operands
        assert total == problem.given.result == (sum(partials) or total)
        wrong = set(partials) - {left * (right % 10), left * (right - right % 10)}
        assert len(wrong) <= (problem.measures["mistake"] != "none")


@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_only_the_key_names_the_error_and_any_name_fits(language):
    pages = Pages(config(*(MISTAKE | {"given": given} for given, _ in KNOWN), language=language, grade=3))
    pages.assert_well_made()
    sheet, key = (
        "".join(ink.shape.text for page in each for ink in texts(page)) for each in (pages.pupil, pages.key)
    )
    words = {"en": "denominators were added", "ja": "どうしもたしている", "de": "Nenner wurden addiert"}[
        language
    ]
    assert words in key and words not in sheet


def test_a_wrong_drill_and_a_right_one_leave_the_same_room():
    def frame(given):
        [(_, sheet, _)] = drawn(MISTAKE | {"given": given})
        return [
            ink.shape for ink in sheet if ink.shape.role in ("guide", "blank") or isinstance(ink.shape, Box)
        ]

    assert frame("52 - 38 = 26") == frame("52 - 38 = 14") and frame("7 * 8 = 49") == frame("7 * 8 = 56")


def test_the_page_promises_a_right_one_only_if_it_has_one():
    assert "Some of these are right" in Pages(config(MISTAKE)).text()
    assert "may be right" in Pages(config(MISTAKE | {"given": [each for each, _ in KNOWN[1:4]]})).text()


def test_options_hold_for_the_printed_result_too():
    found = problems(MISTAKE | {"max": 100, "carries": 1, "left": "20-59", "count": 30})
    assert all(20 <= each["given"]["operands"][0] < 60 and each["given"]["result"] <= 100 for each in found)
    assert {each["level"] for each in found} == {"easy"}


@pytest.mark.parametrize(
    ("options", "top", "form"),
    [({}, {"grade": 3}, "column"), ({}, {"grade": 1}, "line"), ({"tables": 7}, {}, "line")],
)
def test_columns_are_the_default_where_they_are_taught(options, top, form):
    assert {each["given"]["form"] for each in problems(MISTAKE | options | {"count": 4}, **top)} == {form}


@pytest.mark.parametrize("top", [{"levels": list(LEVELS)}, {"sheets": 5}])
def test_a_level_or_a_ramp_never_changes_the_task(top):
    ramp = {"ramp": "starter-expert"} if "sheets" in top else {}
    for section, task in (({"puzzle": "drill"}, "calculate"), (MISTAKE, "mistake")):
        record, _ = generated(section | ramp | {"count": 2}, **top)
        assert {each["task"] for sheet in record["sheets"] for each in sheet["problems"]} == {task}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"form": "grid"}, "a grid cannot"),
        ({"blank": "left"}, "does not go with"),
        ({"left": 0, "right": 0}, "no chance for a mistake"),
        ({"given": "52 - 38"}, "no blank"),
        ({"given": "52 - 38 = 77"}, r"right result, 14, or a usual wrong one: 26, 24"),
        ({"given": "0 + 0 = 1"}, "no usual mistake"),
        ({"given": "8 / 0 = 0 R 8"}, "divided by 0"),
    ],
)
def test_refusals_give_the_reason(options, words):
    assert re.search(words, refused(MISTAKE | options))


def test_solve_names_the_error():
    found = solve("drill", "--task", "mistake", "17 / 5 = 2 R 7")
    assert (found["measures"]["mistake"], found["blanks"]) == ("remainder-too-large", ["wrong", 3, 2])


@pytest.mark.parametrize(
    ("given", "column"),
    [
        ("2552 + 5729 = 7281", ["In the thousands"]),
        ("502 - 137 = 375", ["In the tens"]),
        ("52 - 38 = 26", ["In the ones"]),
        ("2.75 + 1.18 = 3.83", ["In the tenths"]),
        ("342 + 25 = 592", []),
        ("47 + 38 = 85", []),
    ],
)
def test_the_key_names_the_column_that_went_wrong(given, column):
    [(_, sheet, key)] = drawn(MISTAKE | {"given": given})
    named = [[ink.shape.text for ink in texts(each) if "In the" in ink.shape.text] for each in (sheet, key)]
    assert named == [[], column]


def test_the_commonest_error_does_not_fill_the_pages():
    record, _ = generated(MISTAKE | {"operation": "subtract", "count": 4}, grade=4, sheets=20)
    errors = [[each["measures"]["mistake"] for each in sheet["problems"]] for sheet in record["sheets"]]
    assert sum(each.count("not-reduced") > 1 for each in errors) <= 6
