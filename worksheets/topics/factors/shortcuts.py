"""Keeps a page of common factors or multiples from being answered by one trick."""

from collections.abc import Hashable, Sequence
from math import gcd, lcm, prod

from worksheets.core.levels import Level

SMALL = 20
_SHORT_LISTS = 30  # the least common multiple at which they end


def multiple_level(numbers: Sequence[int]) -> Level:
    """For two numbers. Those whose product is the answer share their levels with others."""
    least = lcm(*numbers)
    if least in numbers or least <= SMALL:
        return "easy"
    return "hard" if gcd(*numbers) > 1 and least > _SHORT_LISTS else "medium"


def trick_or_answer(numbers: Sequence[int], answer: int, level: Level) -> Hashable:
    """A likeness by which a page has few answers that can be copied, and few that are just the product."""
    return level, "copy" if answer in numbers else "product" if answer == prod(numbers) else answer
