"""All perfect rings of a size, by the multiplier theorem.

The running sums of a perfect ring of n beads are a planar difference set modulo n(n − 1) + 1. Some shift of
such a set is fixed by every prime that divides n − 1, so it is a union of the orbits of those primes.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import gcd

from worksheets.puzzles.necklace.data import Beads, Ring
from worksheets.puzzles.necklace.rings import run_count, upright, views

Marks = tuple[int, ...]


@cache
def perfect_rings(size: int) -> tuple[Ring, ...]:
    """Each ring once, upright, in rising order."""
    modulus = run_count(size)
    rings = {
        upright(tuple(after - before for before, after in pairwise([*marks, marks[0] + modulus])))
        for marks in map(sorted, _unions((), 0, _orbits(size - 1, modulus), size))
    }
    return tuple(sorted(rings))


def fillings(beads: Beads) -> list[Ring]:
    """Every way to fill the blanks that makes the ring perfect."""
    return [
        view
        for ring in perfect_rings(len(beads))
        for view in views(ring)
        if all(bead in (None, value) for bead, value in zip(beads, view, strict=True))
    ]


def _orbits(order: int, modulus: int) -> list[Marks]:
    # Products of multipliers are multipliers, so every divisor will do.
    multipliers = [divisor for divisor in range(2, order + 1) if order % divisor == 0]
    orbits: list[Marks] = []
    seen: set[int] = set()
    for first in range(modulus):
        if first not in seen:
            orbit = [first]
            for mark in orbit:
                orbit += {mark * multiplier % modulus for multiplier in multipliers}.difference(orbit)
            seen.update(orbit)
            orbits.append(tuple(orbit))
    return sorted(orbits, key=len)


def _unions(marks: Marks, distances: int, orbits: list[Marks], size: int) -> Iterator[Marks]:
    """The ways to add orbits to `marks` until there are `size`, with no distance twice."""
    if len(marks) == size:
        yield marks
        return
    if not orbits or (size - len(marks)) % gcd(*map(len, orbits)):
        return
    fitting = [
        (orbit, more)
        for orbit in orbits
        if len(marks) + len(orbit) <= size
        and (more := _joined(marks, distances, orbit, run_count(size))) is not None
    ]
    for position, (orbit, more) in enumerate(fitting, 1):
        yield from _unions(marks + orbit, more, [later for later, _ in fitting[position:]], size)


def _joined(marks: Marks, distances: int, orbit: Marks, modulus: int) -> int | None:
    """The distances, one bit each, once the orbit has joined the marks. None if one comes twice."""
    for mark in orbit:
        for other in marks:
            gap = abs(mark - other)
            bit = 1 << min(gap, modulus - gap)
            if distances & bit:
                return None
            distances |= bit
        marks += (mark,)
    return distances
