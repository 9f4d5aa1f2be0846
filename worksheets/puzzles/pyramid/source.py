"""Candidates: a pattern of clues laid over a finished pyramid."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from worksheets.core.chance import Chance
from worksheets.core.numbers import Number, as_decimal, as_fraction
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.pyramid.data import Answer, Given
from worksheets.puzzles.pyramid.fillings import Fillings
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.orders import EXACT_ROWS
from worksheets.puzzles.pyramid.patterns import Pattern, Patterns
from worksheets.puzzles.pyramid.wall import wall_of

# Six rows cost as much as seven, because their search for the best order is exact.
_COST_BY_ROWS = {2: 2, 3: 2, 4: 4, 5: 10, 6: 30, 7: 35, 8: 65, 9: 100, 10: 160}
_EXPERT_COST_BY_ROWS = _COST_BY_ROWS | {5: 16, 6: 60}
_MOST_COST_OF_PARTS = 25  # what decimals or fractions add
_CELLS_PER_COST = 48  # a node of the search for fillings works out a cell in each row
_MOST_FILLINGS = 2000
_PATTERN_TRIES = 3


class Pyramids(Source[Given]):
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        is_expert = spec.task == "fill" and "expert" in spec.levels
        cost = (_EXPERT_COST_BY_ROWS if is_expert else _COST_BY_ROWS)[options.rows]
        self.cost = cost + (0 if options.denominators == (1,) else min(cost, _MOST_COST_OF_PARTS))
        self.aims = spec.task == "fill"
        self._options = options
        self._wall = wall_of(options.rows)
        self._patterns = Patterns(options, spec)
        self._suits = lru_cache(maxsize=4096)(self._patterns.suits)
        self._fillings = [Fillings(options, per_whole) for per_whole in options.denominators]

    def propose(self, chance: Chance) -> Given | None:
        fillings = chance.pick(self._fillings)
        cells = fillings.draw(chance)
        pattern = self._patterns.draw(chance) if cells else None
        if cells is None or pattern is None or not self._suits(pattern):
            return None
        return self._given(cells, fillings.per_whole, pattern)

    def alike(self, problem: Problem[Given, Answer], chance: Chance) -> Given | None:
        values = [each for row in problem.answer.cells for each in row if each is not None]
        pattern = self._patterns.draw(chance)
        if len(values) != self._wall.size or pattern is None or not self._suits(pattern):
            return None
        for per_whole in self._options.denominators:
            if all(per_whole % each.denominator == 0 for each in values):
                return self._given([int(each * per_whole) for each in values], per_whole, pattern)
        return None

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        found: list[tuple[list[int], int]] = []
        rows = self._wall.rows
        stretch = self.cost * _CELLS_PER_COST // max(4, rows)
        if self._options.carries and rows > EXACT_ROWS:
            stretch //= 2  # counting the carries of long numbers doubles the work
        for fillings in self._fillings:
            for node, cells in enumerate(fillings.all(), 1):
                if cells:
                    found.append((cells, fillings.per_whole))
                if node % stretch == 0:
                    # The search runs from small numbers up, so keep sampling beside it.
                    yield self.propose(chance) if found else None
                if len(found) > _MOST_FILLINGS:
                    yield from super().everything(chance)
        if not found:
            return
        # One pattern for each pyramid comes first, so that every answer is on offer early.
        for cells, per_whole in found:
            for _ in range(_PATTERN_TRIES):
                if (pattern := self._patterns.draw(chance)) and self._suits(pattern):
                    yield self._given(cells, per_whole, pattern)
                    break
                yield None
        for pattern in self._patterns.all():
            yield None
            if self._suits(pattern):
                yield from (self._given(cells, per_whole, pattern) for cells, per_whole in found)

    def _given(self, cells: list[int], per_whole: int, pattern: Pattern) -> Given:
        clues = pattern.clues
        shown: list[Number | None] = [
            value if clues >> cell & 1 else None for cell, value in enumerate(cells)
        ]
        if per_whole > 1:
            written = as_fraction if self._options.fractions else as_decimal
            shown = [None if value is None else written(Fraction(value, per_whole)) for value in shown]
        asked = None if pattern.asked is None else self._wall.positions[pattern.asked]
        return Given(self._options.operation, self._wall.in_rows(shown), asked)


class Templates(Source[Given]):
    """Empty, but for a top that the options name."""

    def __init__(self, options: Options) -> None:
        self._options, self._wall = options, wall_of(options.rows)
        self._fillings = [Fillings(options, per_whole) for per_whole in options.denominators]

    def propose(self, chance: Chance) -> Given | None:
        options, top = self._options, None
        if options.top:
            # The top of a finished pyramid is one that a child can reach.
            fillings = chance.pick(self._fillings)
            if (cells := fillings.draw(chance)) is None:
                return None
            top = (as_fraction if options.fractions else as_decimal)(Fraction(cells[0], fillings.per_whole))
        return Given(options.operation, self._wall.in_rows([top, *[None] * (self._wall.size - 1)]))
