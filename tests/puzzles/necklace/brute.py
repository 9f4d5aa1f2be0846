"""Necklaces solved by plain search, with nothing from the product."""

from functools import cache
from itertools import permutations


def runs(ring):
    """The total of each (start, length)."""
    size = len(ring)
    found = {
        (start, length): sum(ring[(start + step) % size] for step in range(length))
        for start in range(size)
        for length in range(1, size)
    }
    return found | {(0, size): sum(ring)}


def is_perfect(ring):
    totals = sorted(runs(ring).values())
    return totals == list(range(1, len(totals) + 1))


def same_ring(ring):
    """Equal for rings that differ by turning or flipping."""
    ring = list(ring)
    return min(tuple(side[turn:] + side[:turn]) for side in (ring, ring[::-1]) for turn in range(len(ring)))


def fillings(beads):
    whole = len(beads) * (len(beads) - 1) + 1
    rest = whole - sum(filter(None, beads))
    found = []
    for values in permutations(range(1, rest + 1), beads.count(None) - 1):
        if sum(values) < rest:
            supply = iter([*values, rest - sum(values)])
            ring = [bead or next(supply) for bead in beads]
            if is_perfect(ring):
                found.append(ring)
    return found


@cache
def perfect_rings(size):
    """Bead after bead from 1, giving up when two stretches of the row have one total."""
    whole = size * (size - 1) + 1

    def grow(row, made):
        if len(row) == size:
            yield from [same_ring(row)] if is_perfect(row) else []
            return
        rest = whole - sum(row)
        for bead in range(1, rest) if len(row) < size - 1 else [rest]:
            if bead not in made:
                new = {sum(row[start:]) + bead for start in range(len(row) + 1)}
                if made.isdisjoint(new):
                    yield from grow([*row, bead], made | new)

    return sorted(set(grow([1], {1})))
