"""Reducing, like fractions as they stand, and the room and the key for working."""

import json
from fractions import Fraction
from math import gcd, lcm

import pytest

import worksheets
from tests.puzzles.drill.brute import assert_right, drills, numbers
from tests.support import Pages, cli, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Line

LIKE = {"puzzle": "drill", "fractions": "like", "max": 1}


def below(text):
    return int(str(text).partition("/")[2] or 1)


def working(given, **options):
    [(_, _, key)] = drawn({"puzzle": "drill", "given": given, **options})
    return " ".join(ink.shape.text for ink in texts(key) if ink.shape.role == "working")


@pytest.mark.parametrize(
    ("top", "options", "reduces"),
    [
        ({"language": "ja", "grade": 3}, {}, False),
        ({"language": "ja", "grade": 5}, {}, True),
        ({"language": "ja", "grade": 3}, {"reduce": True}, True),
        ({"country": "england", "grade": 5}, {}, False),
        ({"country": "england", "grade": 6}, {}, True),
        ({"country": "us", "grade": 6}, {}, False),
        ({"country": "us"}, {}, True),
        ({}, {"reduce": False}, False),
    ],
)
def test_reducing_follows_the_country_and_the_grade(top, options, reduces):
    eighths = LIKE | {"left": "1/8", "right": "1/8", "denominators": 8, "count": 1} | options
    pages = Pages(config(eighths, **top))
    assert str(pages.job.sheets[0].parts[0].problems[0].answer.result) == ("1/4" if reduces else "2/8")
    assert (
        any(word in pages.text() for word in ("lowest terms", "simplest form", "約分", "やくぶん")) == reduces
    )


def test_the_language_changes_no_fraction():
    english, japanese = (
        [
            (each["given"], each["level"])
            for each in drills(8, {"grade": 5, "language": name}, fractions="unlike")
        ]
        for name in ("en", "ja")
    )
    assert english == japanese


def test_like_fractions_need_not_be_in_lowest_terms():
    found = {tuple(each["given"]["operands"]) for each in drills(28, denominators=8, max=1)}
    assert found == {(f"{a}/8", f"{b}/8") for a in range(1, 8) for b in range(1, 9 - a)}


def test_eighths_and_quarters_of_equal_value_are_two_problems():
    assert len({str(each["given"]) for each in drills(34, denominators=[4, 8], max=1)}) == 34


@pytest.mark.parametrize("operation", "+-*/")
def test_answers_that_keep_their_denominator_are_right(operation):
    for problem in drills(12, operation=operation, fractions="unlike", reduce=False):
        assert_right(problem)
        (left, right), result = problem["answer"]["operands"], problem["answer"]["result"]
        kept = {"*": below(left) * below(right), "/": below(left) * Fraction(right).numerator}
        assert below(result) in (1, kept.get(operation, lcm(below(left), below(right))))
    assert solve("drill", "1/8 + _ = 3/8", "--no-reduce")["blanks"] == ["2/8"]


@pytest.mark.parametrize("seed", range(5))
def test_a_sheet_that_asks_for_reducing_has_its_share(seed):
    found = drills(12, {"seed": seed}, operation="+-", fractions="unlike")
    common = [lcm(*(each.denominator for each in numbers(problem)[:2])) for problem in found]
    assert sum(gcd(int(numbers(p)[2] * n), n) > 1 for p, n in zip(found, common, strict=True)) >= 4


def test_a_sheet_where_nothing_can_be_reduced_does_not_ask():
    assert "lowest" not in Pages(config(LIKE | {"fractions": "unlike", "denominators": [2, 4, 8]})).text()


def test_three_terms_have_three_denominators():
    found = drills(20, operation="+-", fractions="unlike", terms=3)
    assert sum(len(set(map(below, each["given"]["operands"]))) == 3 for each in found) >= 12
    for problem in found:
        assert_right(problem)


@pytest.mark.parametrize(
    ("given", "options", "lines"),
    [
        ("1/8 + 3/8", {}, 0),
        ("1/2 + 1/3", {}, 1),
        ("2 1/2 - 1 2/3", {}, 2),
        ("1/2 + 1/3", {"working": 0}, 0),
        ("7 + 8", {"working": 4}, 4),
        ("7 * 8", {}, 0),
        ("79 * 26", {}, 3),
    ],
)
def test_the_room_for_working(given, options, lines):
    [(_, sheet, _)] = drawn({"puzzle": "drill", "given": given, **options})
    ruled = [ink for ink in sheet if isinstance(ink.shape, Line) and ink.shape.role == "guide"]
    [box] = [ink for ink in sheet if ink.shape.role == "blank"]
    assert len(ruled) == lines and all(ink.bottom <= box.bottom for ink in ruled)


def test_only_a_line_has_lines_for_working():
    assert "`working` does not go with" in refused({"puzzle": "drill", "form": "column", "working": 2})


@pytest.mark.parametrize(
    ("given", "options", "expected"),
    [
        ("1/2 + 1/6", {}, "= 3 6 + 1 6 = 4 2 6 3"),
        ("1/2 + 1/6", {"reduce": False}, "or 2 3 = 3 6 + 1 6"),
        ("3/4 + 1/2", {}, "or 5 4 = 3 4 + 2 4 = 5 4"),
        ("2 1/2 - 1 2/3", {}, "= 2 3 6 − 1 4 6 = 1 9 6 − 1 4 6"),
        ("2/3 * 3/8", {}, "= 2 1 × 3 1 3 1 × 8 4"),
        ("2/3 / 5/7", {"working": 2}, "= 2 3 × 7 5 = 2 × 7 3 × 5"),
        ("5/6 - _ = 1/2", {"working": 2}, "= 5 6 − 1 2 = 5 6 − 3 6 = 2 1 6 3"),
        ("3/4 + 4/4", {"working": 0}, "or 7 4"),
    ],
)
def test_the_key_works_in_stacked_fractions(given, options, expected):
    assert working(given, **options) == expected


@pytest.mark.parametrize("key", ["filled", "steps"])
@pytest.mark.parametrize(
    "options", [{}, {"negatives": True}, {"blank": "operand"}, {"reduce": False}], ids=str
)
def test_no_key_has_a_fraction_with_a_slash(key, options):
    section = {"puzzle": "drill", "operation": "+-*/", "fractions": "unlike", "max": 4, "count": 16}
    pages = Pages(config(section | options, key=key, language="ja", grade=6))
    pages.assert_well_made()
    assert not [ink for page in pages.key for ink in texts(page) if "/" in ink.shape.text.replace("/ ", "")]


def test_a_record_without_the_new_options_keeps_its_lines_and_its_answers(tmp_path):
    source = config({"puzzle": "drill", "fractions": "unlike", "working": 0, "count": 16})
    sheet, _, path = worksheets.build(source, tmp_path)
    record = json.loads(path.read_bytes())
    for name in ("reduce", "working", "counts_reducing", "usual_working"):
        del record["sheets"][0]["sections"][0]["options"][name]
    path.write_text(json.dumps(record), encoding="utf-8")
    assert cli("reprint", path, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()


def test_the_record_of_a_typed_sum_reduces_as_its_key_does():
    typed = {"puzzle": "drill", "given": "1/8 + 1/8"}
    assert [problems(typed, country="japan", grade=grade)[0]["blanks"] for grade in (3, 5)] == [
        ["2/8"],
        ["1/4"],
    ]
