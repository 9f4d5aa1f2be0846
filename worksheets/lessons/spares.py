"""Answers that no problem of a section has, but that a child could believe in."""

import re
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import chain

from worksheets.core.chance import Chance
from worksheets.core.numbers import Number, Written, as_decimal, places_of
from worksheets.core.problems import Blanks, Value

_STEPS = (1, -1, 2, -2, 10, -10, 3, -3)


def spares(answers: Sequence[Blanks], others: Collection[Blanks], count: int, chance: Chance) -> list[Blanks]:
    """Up to `count`: first the answers of `others`, which are like problems, and then near misses."""
    misses = [(*each[:-1], miss) for each in answers for miss in _near_misses(each[-1])]
    found = dict.fromkeys(chain(chance.shuffled(others), chance.shuffled(misses)))
    return [each for each in found if each not in answers][:count]


def answer_bank(answers: Sequence[Blanks], others: Collection[Blanks], chance: Chance) -> tuple[Blanks, ...]:
    """Where every possible answer is in use, as with < and >, the spare is one of them again."""
    [spare] = spares(answers, others, 1, chance) or [chance.pick(answers)]
    bank = chance.shuffled([*answers, spare])
    if list(answers) in (bank[1:], bank[:-1]):
        bank.reverse()
    return tuple(bank)


def _near_misses(value: Value) -> Iterator[Value]:
    """Written as `value` is, and of the same sign."""
    if isinstance(value, str):
        if time := re.fullmatch(r"(\d+)(:\d\d)", value):
            hours = (int(time[1]) + step for step in (1, -1))
            yield from (f"{hour}{time[2]}" for hour in hours if 0 < hour < 24)
        return
    for step in _STEPS:
        miss: Number
        if isinstance(value, int):
            miss = value + step
        elif value.is_fraction:
            miss = Written(f"{value.terms[0] + step}/{value.terms[1]}")
        else:
            miss = as_decimal(value + Fraction(step, 10 ** places_of(value)))
        if (miss > 0) == (value >= 0) and miss and (isinstance(value, int) or miss.denominator > 1):
            yield miss
