"""The five levels, and how a count is shared among them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

Level = Literal["starter", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("starter", "easy", "medium", "hard", "expert")
UP_TO_HARD = LEVELS[:4]


def apportion(count: int, weights: Sequence[int | Fraction]) -> list[int]:
    """Share `count` by largest remainder. A tie goes to the earlier weight."""
    total = sum(weights)
    exact = [Fraction(count * weight, total) for weight in weights]
    shares = [int(share) for share in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: shares[index] - exact[index])
    for index in by_remainder[: count - sum(shares)]:
        shares[index] += 1
    return shares
