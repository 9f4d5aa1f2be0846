"""A triangle's givens, answer and steps, as the record stores them.

Its six cells are numbered: the inner ones top, left and right, then the outer ones left, right and bottom.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import Literal, TypeVar

from worksheets.core.numbers import Exact, Number, as_decimal
from worksheets.core.typed import Spellings

T = TypeVar("T")
Operation = Literal["+", "*"]
Clues = tuple[Number | None, ...]

INNER = (0, 1, 2)
NEIGHBOURS = {3: (0, 1), 4: (0, 2), 5: (1, 2)}  # of each outer cell


@dataclass(frozen=True, slots=True)
class Given:
    operation: Operation
    inner: Clues
    outer: Clues
    spellings: Spellings | None = None  # of the six cells, which keep them as they were typed

    @property
    def cells(self) -> Clues:
        return self.inner + self.outer


@dataclass(frozen=True, slots=True)
class Answer:
    inner: tuple[Number, ...]
    outer: tuple[Number, ...]

    @property
    def cells(self) -> tuple[Number, ...]:
        return self.inner + self.outer


@dataclass(frozen=True, slots=True)
class Step:
    cell: int
    operation: str  # one of + - * /
    operands: tuple[int, int]  # cells


def combined(operation: Operation, first: Exact, second: Exact) -> Exact:
    return first + second if operation == "+" else first * second


def finished(operation: Operation, inner: Sequence[Exact]) -> Answer:
    outer = (combined(operation, *pair) for pair in combinations(inner, 2))
    return Answer(tuple(map(as_decimal, inner)), tuple(map(as_decimal, outer)))


def opposite(cell: int) -> int:
    return 5 - cell


def turns(cells: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """The six cells in each way that the triangle can be turned or mirrored."""
    for order in permutations(INNER):
        yield (*(cells[each] for each in order), *(cells[opposite(each)] for each in reversed(order)))
