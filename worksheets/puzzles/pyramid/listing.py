"""Every pyramid with one top, found in two ways that share nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from worksheets.puzzles.pyramid.data import WholeCells
from worksheets.puzzles.pyramid.investigation import Row

# The empty pyramids that are printed, by rows: usually, and at the most. One at least is always left over.
FRAMES = {2: (12, 24), 3: (12, 20), 4: (9, 12)}


@dataclass(frozen=True, slots=True)
class Question:
    top: int
    rows: int
    least: int  # in the bottom row
    most: int | None  # likewise, if there is a limit
    mirrors: bool  # whether a pyramid and its mirror image count as two

    @property
    def highest_end(self) -> int:
        """The largest number that the bottom row could hold if there were no limit."""
        return int(self.top - (2 ** (self.rows - 1) - 1) * self.least)


def _splits(total: int, count: int, least: int, most: int) -> Iterator[Row]:
    """Every way to make a total of no, one or two numbers, in order."""
    if count < 2:
        return iter([(total,) * count])
    return ((first, total - first) for first in range(max(least, total - most), min(most, total - least) + 1))


def _in_order(question: Question) -> Iterator[Row]:
    """By the sum of the middle numbers, each of which counts `rows - 1` times. The ends make up the rest."""
    top, least, inner, weight = question.top, question.least, question.rows - 2, question.rows - 1
    most = top if question.most is None else question.most
    low, high = (
        max(inner * least, -((2 * most - top) // weight)),
        min(inner * most, (top - 2 * least) // weight),
    )
    for total in range(low, high + 1):
        for middle in _splits(total, inner, least, most):
            for left, right in _splits(top - weight * total, 2, least, most):
                if question.mirrors or (middle, left) <= (middle[::-1], right):
                    yield (left, *middle, right)


@lru_cache(maxsize=4096)
def bottoms_of(question: Question) -> tuple[Row, ...]:
    """It stops at the number that is too many for a page."""
    return tuple(islice(_in_order(question), FRAMES[question.rows][-1]))


def frames_for(question: Question) -> int | None:
    """None if it has too many pyramids."""
    return next((count for count in FRAMES[question.rows] if count > len(bottoms_of(question))), None)


def from_the_top(question: Question, wall: WholeCells) -> Iterator[WholeCells]:
    """Every way to finish these upper rows, mirror images included. A row's first cell fixes the rest."""
    if len(wall) == question.rows:
        yield wall
        return
    paths = 2 ** (question.rows - len(wall) - 1)
    low, high = paths * question.least, question.top if question.most is None else paths * question.most
    for first in range(max(low, wall[-1][0] - high), min(high, wall[-1][0] - low) + 1):
        row = [first]
        for above in wall[-1]:
            row.append(above - row[-1])
        if all(low <= value <= high for value in row):
            yield from from_the_top(question, (*wall, tuple(row)))
