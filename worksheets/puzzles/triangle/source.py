"""Candidates: three clues laid over a finished triangle."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import ceil, floor

from worksheets.core.chance import Chance
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.triangle.data import NEIGHBOURS, Answer, Given, combined, finished
from worksheets.puzzles.triangle.options import Options, smallest_step
from worksheets.puzzles.triangle.solve import level_of

Pattern = tuple[int, ...]  # the cells that are shown

# Any three cells fix the rest, unless they lie along one side.
_PATTERNS = [each for each in combinations(range(6), 3) if NEIGHBOURS.get(each[2]) != each[:2]]
_TRIES = 20
_MOST_LISTED = 40  # values of an inner number


class Triangles(Source[Given]):
    """Inner numbers are counted in the smallest step, such as tenths."""

    cost = 2
    even_levels = aims = True

    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._step = options, smallest_step(options.decimals)
        per_whole = 10**options.decimals
        low, high = options.inner_range
        self._values: Sequence[int] = range(ceil(low * per_whole), floor(high * per_whole) + 1)
        if options.inner and options.inner.values:
            self._values = [each for each in options.inner.units(per_whole) if each in self._values]
        self._least, self._most = ceil(options.min * per_whole), floor(options.max * per_whole)
        self._patterns = [[each for each in _PATTERNS if level_of(each) == level] for level in spec.levels]

    def propose(self, chance: Chance) -> Given | None:
        for _ in range(_TRIES if self._values else 0):
            inner = [chance.pick(self._values) for _ in range(3)]
            # Equal numbers make a dull triangle, so only the listing has them.
            if len(set(inner)) == 3 and self._suits(inner):
                return self._given(self._finished(inner), self._pattern(chance))
        return None

    def alike(self, problem: Problem[Given, Answer], chance: Chance) -> Given:
        return self._given(problem.answer, self._pattern(chance))

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        if len(self._values) > _MOST_LISTED:
            yield from super().everything(chance)
        # One order of the inner numbers is enough, since the others are the same triangle turned or mirrored.
        found = chance.shuffled(filter(self._suits, combinations_with_replacement(self._values, 3)))
        for inner in sorted(found, key=lambda each: -len(set(each))):
            answer = self._finished(chance.shuffled(inner))
            yield from (self._given(answer, each) for patterns in self._patterns for each in patterns)

    def _suits(self, inner: Sequence[int]) -> bool:
        """It is within the bounds, and has the decimals or the negative numbers that were asked for."""
        options = self._options
        outer = (combined(options.operation, *pair) for pair in combinations(inner, 2))
        return (
            all(self._least <= each <= self._most for each in outer)
            and (not options.decimals or any(each % 10 for each in inner))
            and (not options.negatives or (min(inner) < 0 and 0 not in inner))
        )

    def _pattern(self, chance: Chance) -> Pattern:
        return chance.pick(chance.pick(self._patterns))

    def _finished(self, inner: Sequence[int]) -> Answer:
        return finished(self._options.operation, [each * self._step for each in inner])

    def _given(self, answer: Answer, pattern: Pattern) -> Given:
        clues = tuple([value if cell in pattern else None for cell, value in enumerate(answer.cells)])
        return Given(self._options.operation, clues[:3], clues[3:])
