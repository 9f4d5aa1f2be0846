"""Decimal division with a remainder, and rounded quotients."""

from decimal import ROUND_HALF_UP, Decimal

import pytest

import worksheets
from tests.puzzles.drill.brute import drills
from tests.support import Pages, cli, config, refused, solve


def decimals(problem):
    answer = problem["answer"]
    return [Decimal(each) for each in (*answer["operands"], answer["result"], answer["remainder"])]


@pytest.mark.parametrize(
    "options",
    [{"decimals": 1}, {"decimals": 2, "right": "1.1-9.9"}, {"decimals": 1, "blank": "operand"}],
    ids=str,
)
def test_a_decimal_leaves_a_remainder_beside_a_whole_quotient(options):
    for problem in drills(remainder="some", **options):
        dividend, divisor, quotient, remainder = decimals(problem)
        assert divmod(dividend, divisor) == (quotient, remainder) and remainder > 0


def test_half_of_mixed_decimal_divisions_leave_nothing():
    found = drills(remainder="mixed", decimals=1, right="1.1-9.9")
    assert sum(each["answer"]["remainder"] == 0 for each in found) == 10
    assert all(isinstance(each["answer"]["result"], int) and len(each["blanks"]) == 2 for each in found)


@pytest.mark.parametrize("place", ["1", "0.1", "0.01", "0.001"])
@pytest.mark.parametrize("options", [{}, {"decimals": 1, "right": "1.1-9.9"}], ids=str)
def test_a_quotient_is_rounded_to_its_place(place, options):
    for problem in drills(round_to=place, **options):
        dividend, divisor, result, _ = decimals(problem)
        assert str(result) == str((dividend / divisor).quantize(Decimal(place), ROUND_HALF_UP))
        assert result * divisor != dividend


@pytest.mark.parametrize(
    ("text", "flags", "blanks"),
    [
        ("2.5 / 0.7 = _ R _", [], [3, "0.4"]),
        ("2.5 / 0.7", ["--remainder", "some"], [3, "0.4"]),
        ("_ / 0.7 = 3 R 0.4", [], ["2.5"]),
        ("1 / 4", ["--round-to", "0.1"], ["0.3"]),
        ("5.9 / 3", ["--round-to", "0.1"], ["2.0"]),
    ],
)
def test_typed_quotients(text, flags, blanks):
    assert solve("drill", text, *flags)["blanks"] == blanks


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"round_to": "0.5"}, "0.01"),
        ({"round_to": "0.1", "remainder": "some"}, "does not go with `remainder`"),
        ({"round_to": "0.1", "operation": "+"}, "for ÷ only"),
        ({"round_to": "0.1", "level": "expert"}, "has a blank operand"),
        ({"round_to": "0.1", "given": "_ / 3 = 2"}, "`round_to`"),
        ({"round_to": "0.1", "given": "1/2 / 3"}, "can be rounded"),
        ({"given": "2.5 / 0.7 = 3.5 R _"}, "whole quotient"),
    ],
)
def test_what_cannot_be_rounded_is_refused(options, words):
    assert words in refused({"puzzle": "drill", **options})


@pytest.mark.parametrize("language", ["en", "ja", "de"])
@pytest.mark.parametrize("form", [{}, {"form": "column"}, {"short_division": True}], ids=str)
@pytest.mark.parametrize("cut", [{"remainder": "mixed"}, {"round_to": "0.01"}], ids=str)
def test_each_fills_one_page(language, form, cut):
    pages = Pages(config({"puzzle": "drill", "decimals": 1, **form, **cut}, language=language, key="steps"))
    pages.assert_well_made()
    assert len(pages.pupil) == 1


def test_they_survive_a_reprint(tmp_path):
    sections = (
        {"puzzle": "drill", "given": ["5.9 / 3", "7 / 9"], "round_to": "0.1", "form": "column"},
        {"puzzle": "drill", "decimals": 1, "remainder": "some", "count": 2},
    )
    _, key, record = worksheets.build(config(*sections), tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint-answers.pdf").read_bytes() == key.read_bytes()
