"""How a child gets to a perfect ring. Every argument rests on one fact: no total may come twice."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from worksheets.puzzles.necklace.data import Beads, Given, Ring, Step
from worksheets.puzzles.necklace.rings import known_runs, orders, run_count


class Attempt(NamedTuple):
    ring: Ring
    twice: int | None  # a total that it repeats; with none, it is perfect


def clash(beads: Beads) -> tuple[Ring, Ring] | None:
    """Two short runs with one total."""
    made: dict[int, Ring] = {}
    for _, numbers in known_runs(beads):
        if sum(numbers) in made:
            return numbers, made[sum(numbers)]
        made[sum(numbers)] = numbers
    return None


def filling_order(beads: Beads, ring: Ring) -> tuple[Step, ...]:
    """Smallest first. The least total not yet made must be a bead, as any smaller bead would be a repeat."""
    blanks = (Step(place, ring[place]) for place, bead in enumerate(beads) if bead is None)
    return tuple(sorted(blanks, key=lambda step: step.value))


def bead_sets(given: Given) -> list[Ring]:
    """The sets worth trying: different numbers with the right sum, among them 1 and 2."""
    if given.numbers:
        return [tuple(sorted(given.numbers))]
    size = len(given.beads)
    rest = run_count(size) - 3
    return [(1, 2, *more) for more in combinations(range(3, rest + 1), size - 2) if sum(more) == rest]


def kept_apart(numbers: Ring) -> list[tuple[int, int]]:
    """The pairs that would make the number on another bead."""
    return [pair for pair in combinations(numbers, 2) if sum(pair) in numbers]


def attempts(numbers: Ring) -> Iterator[Attempt]:
    """Each ring of these beads, from 1 on, in which no such pair are neighbours."""
    for ring in orders(numbers):
        if not any(one + other in numbers for one, other in pairwise((*ring, ring[0]))):
            found = clash(ring)
            yield Attempt(ring, sum(found[0]) if found else None)
