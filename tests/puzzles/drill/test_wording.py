"""The title and the instruction fit what is printed."""

import pytest

from tests.support import Pages, config, texts


def said(section, **top):
    """The words of each pupil's page."""
    pages = Pages(config({"puzzle": "drill", **section}, **top))
    return [" ".join(ink.shape.text for ink in texts(page)) for page in pages.pupil]


@pytest.mark.parametrize(
    ("section", "has", "lacks"),
    [
        ({}, "Calculate.", "missing"),
        ({"blank": "operand"}, "Write the missing numbers.", "Calculate"),
        ({"blank": "any"}, "fill in each blank", "missing"),
        ({"given": "7 + _ = 9"}, "Write the missing numbers.", "Calculate"),
        ({"operation": "/", "form": "column"}, "Use long division.", "left over"),
        ({"operation": "/", "form": "column", "level": "expert"}, "missing numbers", "long division"),
        ({"form": "column", "given": ["1 / 0.8", "955 / 9"]}, "where there is a box", "nothing is left"),
        ({"form": "column", "given": ["1 / 0.8"]}, "until nothing is left", "remainder"),
        ({"form": "column", "given": ["1.5 + 2", "84 / 4"]}, "Work in columns.", "nothing is left"),
        ({"form": "column", "decimals": 1, "remainder": "some"}, "whole-number quotient", "nothing is left"),
        ({"form": "column", "decimals": 1, "round_to": "0.1"}, "1 decimal place", "nothing is left"),
        ({"remainder": "mixed"}, "remainder (r) is 0", "missing"),
    ],
    ids=str,
)
def test_the_instruction(section, has, lacks):
    [text] = said(section)
    assert has in text and lacks not in text


def test_plain_sums_in_japanese():
    assert "計算をしましょう。" in said({}, language="ja", grade=3)[0]


def test_each_pupil_gets_the_instruction_of_their_level():
    roster = [{"name": "A", "level": "easy"}, {"name": "B", "level": "expert"}]
    easy, expert = said({"count": 4}, roster=roster)
    assert "Calculate." in easy and "Write the missing numbers." in expert


@pytest.mark.parametrize(
    ("section", "title"),
    [
        ({}, "Addition"),
        ({"operation": "-+", "form": "column"}, "Column addition and subtraction"),
        ({"tables": 7}, "The 7 times table"),
        ({"result": 10}, "Number bonds to 10"),
        ({"remainder": "some"}, "Division with remainders"),
        ({"operation": "*", "fractions": "unlike"}, "Multiplying fractions"),
        ({"operation": "/", "decimals": 1}, "Dividing decimals"),
        ({"operation": "+*"}, "Mixed operations"),
    ],
    ids=str,
)
def test_the_title_names_the_skill(section, title):
    assert title in said(section | {"count": 2})[0]
