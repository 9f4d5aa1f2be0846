"""Numbers held as text, so that each prints as it was typed: `0.50`, `4/4`, `7/4` or `1 3/4`."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, Written, as_decimal, as_fraction, is_fraction
from worksheets.core.readers import Amount, Reader, Several, scalar
from worksheets.core.spelling import plain

T = TypeVar("T")

LARGEST = 10_000_000
KINDS = ("whole", "decimals", "fractions", "negatives")
FRACTION = re.compile(r"(-?)(?:(\d+) )?(\d+)/(\d+)")


class Numeral(Reader[str]):
    metavar = "NUMBER"

    def __init__(self, positive: bool = False) -> None:
        self.positive = positive

    def read(self, raw: object) -> str:
        value = Amount(-LARGEST, LARGEST).read(raw)
        if self.positive and value <= 0:
            raise refusal("out_of_range", value=value, low="0.0001", high=LARGEST)
        text = re.sub(r"[+,]| ?(/) ?|(-) ", r"\1\2", plain(scalar(raw))).strip()
        if denominator_of(text) > 100 or len(places := text.partition(".")[2]) > 4:
            raise refusal("too_fine", value=text)
        if places:
            return f"{'-' * (value < 0)}{int(abs(Fraction(value)))}.{places}"
        return text if "/" in text else str(value)


class Numerals(Several[T]):
    """A list in which `1,250` and `1 3/4` can each be one number."""

    def split(self, text: str) -> list[str]:
        text = plain(text).strip("[]")
        pieces = re.split(r"; ?|, ", text)
        is_bare = " " not in text and not re.search(r",0\d\d", text)
        if len(pieces) == 1 and (is_bare or re.search(r"/\d+,|,-?\d+ \d+/", text)):
            pieces = text.split(",")
        pieces = [each.strip() for each in pieces]
        return [word for each in pieces for word in ([each] if FRACTION.fullmatch(each) else each.split())]


@lru_cache(maxsize=4096)
def value_of(numeral: str) -> Exact:
    if found := FRACTION.fullmatch(numeral):
        size = int(found[2] or 0) + Fraction(int(found[3]), int(found[4]))
        return -size if found[1] else size
    return Fraction(numeral) if "." in numeral else int(numeral)


def stepped(first: Exact, step: Exact, count: int) -> Exact:
    """`first + count * step`, in ints, which is many times faster than in fractions."""
    above = first.numerator * step.denominator + count * step.numerator * first.denominator
    below = first.denominator * step.denominator
    return Fraction(above, below) if above % below else above // below


def denominator_of(numeral: str) -> int:
    """As it is written, and 1 where there is none."""
    return int(numeral.partition("/")[2] or 1)


def is_improper(numeral: str) -> bool:
    return "/" in numeral and " " not in numeral and not -1 < value_of(numeral) < 1


def kind_of(numerals: Iterable[str]) -> str:
    text = "".join(numerals)
    marks = {"-": "negatives", "/": "fractions", ".": "decimals"}
    return next((kind for mark, kind in marks.items() if mark in text), "whole")


def number_over(value: Exact, denominator: int) -> Number:
    """Over `denominator` where that can be done, and a decimal if the denominator is 1."""
    if denominator == 1:
        return as_decimal(value)
    return as_fraction(value, None if denominator % value.denominator else denominator)


def numeral_of(number: Number, mixed: bool) -> str:
    if not (mixed and isinstance(number, Written) and number.is_fraction and abs(number) > 1):
        return str(number)
    above, below = number.terms
    return f"{'-' * (above < 0)}{abs(above) // below} {abs(above) % below}/{below}"


def equal_forms(number: Number, mixed: bool) -> list[str]:
    """Each way to write it that a teacher would accept, with the usual one first."""
    if not is_fraction(number):
        return [str(number)]
    forms = ((number, mixed), (number, not mixed), (as_fraction(number), mixed))
    return list(dict.fromkeys(numeral_of(*each) for each in forms))
