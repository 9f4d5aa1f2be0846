"""Runs of neighbours, and rings that differ only by turning or flipping."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import TypeVar

from worksheets.puzzles.necklace.data import Beads, Ring, Run

T = TypeVar("T")


def run_count(size: int) -> int:
    """Also the sum of a perfect ring."""
    return size * (size - 1) + 1


def strip_to(last: int) -> tuple[int, ...]:
    return tuple(range(1, last + 1))


def places(run: Run, size: int) -> list[int]:
    start, length = run
    return [(start + step) % size for step in range(length)]


def known_runs(beads: Beads) -> Iterator[tuple[Run, Ring]]:
    """Each run that has no blank, with its numbers, shortest first. The whole ring comes once."""
    size, twice = len(beads), beads * 2
    for length in range(1, size + 1):
        for start in range(size if length < size else 1):
            numbers = tuple(filter(None, twice[start : start + length]))
            if len(numbers) == length:
                yield (start, length), numbers


def runs_by_total(beads: Beads) -> dict[int, list[Run]]:
    found: dict[int, list[Run]] = {}
    for run, numbers in known_runs(beads):
        found.setdefault(sum(numbers), []).append(run)
    return found


def views(ring: Sequence[T]) -> list[tuple[T, ...]]:
    """Each different way to lay the ring down."""
    sides = tuple(ring), tuple(reversed(ring))
    return list(dict.fromkeys(side[turn:] + side[:turn] for side in sides for turn in range(len(ring))))


def orders(numbers: Ring) -> Iterator[Ring]:
    """Each ring of three or more different numbers once, beginning with the first."""
    return ((numbers[0], *rest) for rest in permutations(numbers[1:]) if rest[0] < rest[-1])


def upright(beads: Beads) -> Ring:
    """The one view that stands for them all, with 0 for a blank."""
    return min(views([bead or 0 for bead in beads]))
