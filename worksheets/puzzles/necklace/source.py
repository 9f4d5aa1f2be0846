"""Candidates for each task."""

from collections.abc import Iterator
from itertools import combinations, groupby, islice, pairwise

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.necklace.data import LARGEST_DRAWN_BEAD, Given, Ring
from worksheets.puzzles.necklace.options import Options
from worksheets.puzzles.necklace.perfect import perfect_rings
from worksheets.puzzles.necklace.rings import orders, run_count, runs_by_total, strip_to, views
from worksheets.puzzles.necklace.sizes import (
    blank_counts,
    kinds,
    largest_sum,
    total_count,
    usable_rings,
)
from worksheets.puzzles.necklace.solve import STARTER_RUN

_CLASSIC = 5  # beads; only one such ring is perfect
_MOST_LISTED_RINGS = 2000


def _cost(size: int) -> int:
    return 1 + size * size // 6


def _rings(size: int, largest: int, most: int) -> Iterator[Ring]:
    """Each ring of different beads whose sum is at most `most`, once."""
    for numbers in _rising(size, 1, largest, most):
        yield from orders(numbers)


def _rising(count: int, low: int, high: int, most: int) -> Iterator[Ring]:
    if not count:
        yield ()
        return
    for first in range(low, high - count + 2):
        if sum(range(first, first + count)) > most:
            return
        yield from ((first, *rest) for rest in _rising(count - 1, first + 1, high, most - first))


class Totals(Source[Given]):
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options = options
        self._kinds = kinds(options, spec)
        self.cost = _cost(max(size for _, size in self._kinds))

    def _largest(self, size: int) -> int:
        # Many totals need larger beads, or too few of them are made in only one way.
        usual = max(9, 2 * size - 1, 2 * (self._options.totals or 0))
        return min(self._options.largest or usual, LARGEST_DRAWN_BEAD)

    @staticmethod
    def _askable(ring: Ring, level: Level) -> list[int]:
        longest = STARTER_RUN if level == "starter" else len(ring)
        made = sorted(runs_by_total(ring).items())
        return [total for total, runs in made if len(runs) == 1 and runs[0][1] <= longest]

    def _asked(self, ring: Ring, level: Level, chance: Chance) -> Given | None:
        """A total of one bead needs no adding, so most of those are passed over."""
        count, askable = total_count(self._options, level), self._askable(ring, level)
        sums = [total for total in askable if total not in ring]
        spare = max(level == "starter", count - len(ring))
        totals = sums + chance.sample((total for total in askable if total in ring), spare)
        return (
            Given(ring, tuple(sorted(chance.sample(totals, count))), None) if len(totals) >= count else None
        )

    def propose(self, chance: Chance) -> Given | None:
        level, size = chance.pick(self._kinds)
        return self._asked(tuple(chance.sample(strip_to(self._largest(size)), size)), level, chance)

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        listed: list[tuple[Ring, Level]] = []
        for level, size in self._kinds:
            largest = self._largest(size)
            rings = _rings(size, largest, size * largest)
            listed += ((ring, level) for ring in islice(rings, _MOST_LISTED_RINGS + 1))
            if len(listed) > _MOST_LISTED_RINGS:
                yield from super().everything(chance)
        # One problem on each ring comes first, so that every ring is on offer early.
        yield from (self._asked(ring, level, chance) for ring, level in listed)
        for ring, level in listed:
            yield None
            for totals in combinations(self._askable(ring, level), total_count(self._options, level)):
                yield Given(ring, totals, None)


class Missing(Source[Given]):
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._sizes = [size for _, size in kinds(options, spec)]
        self._largest = options.largest or LARGEST_DRAWN_BEAD
        self.cost = _cost(max(self._sizes))

    def propose(self, chance: Chance) -> Given | None:
        size = chance.pick(self._sizes)
        # Cuts in one length of string give every ring that is no longer the same chance.
        cuts = sorted(chance.sample(strip_to(min(largest_sum(size), size * self._largest)), size))
        ring = tuple(after - before for before, after in pairwise([0, *cuts]))
        if len(set(ring)) < size or max(ring) > self._largest:
            return None
        return Given(ring, strip_to(sum(ring)), None)

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        for size in self._sizes:
            for ring in _rings(size, self._largest, largest_sum(size)):
                yield Given(chance.pick(views(ring)), strip_to(sum(ring)), None)


class Complete(Source[Given]):
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options = options
        self._rings = usable_rings(options, spec)
        # The classic ring is left to `everything`, and so comes last: it would give an `arrange` away.
        by_size = groupby(self._rings, key=len)
        self._first = [list(rings) for size, rings in by_size if size != _CLASSIC or options.beads]
        self.cost = _cost(max(map(len, self._rings)))

    @staticmethod
    def _given(ring: Ring, blanks: list[int]) -> Given:
        beads = tuple(None if bead in blanks else bead for bead in ring)
        return Given(beads, strip_to(sum(ring)), None)

    def propose(self, chance: Chance) -> Given:
        ring = chance.pick(views(chance.pick(chance.pick(self._first))))
        return self._given(ring, chance.sample(ring, chance.pick(blank_counts(len(ring), self._options))))

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        for ring in self._rings:
            for count in blank_counts(len(ring), self._options):
                for blanks in combinations(ring, count):
                    yield self._given(chance.pick(views(ring)), list(blanks))


class Arrange(Source[Given]):
    cost = 10

    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        rings = usable_rings(options, spec)
        sizes = list(dict.fromkeys(map(len, rings)))
        # An unlisted ring may be answered by any that is perfect, so all must be within `largest`.
        free = [size for size in sizes if set(perfect_rings(size)) <= set(rings) and not options.listed]
        if options.listed is None:
            free = [size for size in free if size <= _CLASSIC or options.beads]
        sets = [] if options.listed is False else [tuple(sorted(ring)) for ring in rings]
        self._all = [self._given(size, None) for size in free]
        self._all += [self._given(len(numbers), numbers) for numbers in sets]
        # The others are reached through `everything`, once these are used.
        first = [given for given in self._all if options.beads or len(given.beads) == sizes[0]]
        unlisted = [given for given in first if not given.numbers and len(given.beads) <= _CLASSIC]
        self._first = unlisted or [given for given in first if given.numbers] or first

    @staticmethod
    def _given(size: int, numbers: Ring | None) -> Given:
        return Given((None,) * size, strip_to(run_count(size)), numbers)

    def propose(self, chance: Chance) -> Given | None:
        return chance.pick(self._first) if self._first else None

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        return iter(self._all)
