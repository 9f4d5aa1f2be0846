"""Solving a triangle from its clues, and naming the technique that it needs."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import count, islice
from math import gcd, isqrt, prod

from worksheets.core.errors import Message, Refusal, message, refusal
from worksheets.core.levels import LEVELS, Level
from worksheets.core.numbers import Exact, as_decimal, places_of
from worksheets.core.problems import Solved
from worksheets.core.typed import spelt_places
from worksheets.puzzles.triangle.data import (
    INNER,
    NEIGHBOURS,
    Answer,
    Given,
    Operation,
    Step,
    combined,
    finished,
    opposite,
)
from worksheets.puzzles.triangle.options import LARGEST, Options, smallest_step

Known = dict[int, Exact]  # by cell

_INVERSE = {"+": "-", "*": "/"}
_METHODS = {  # by level
    "+": ("adding", "adding-and-subtracting", "subtracting-twice", "subtraction-chain", "half-the-total"),
    "*": ("multiplying", "multiplying-and-dividing", "dividing-twice", "division-chain", "common-factors"),
}


def where(cell: int) -> Message:
    return message(f"triangle.cell_{cell}")


def level_of(clues: Iterable[int]) -> Level:
    """Of a triangle that has clues in these cells, and enough of them."""
    shown = set(clues)
    missing = [cell for cell in INNER if cell not in shown]
    if len(missing) == 2:
        # The side opposite one missing number joins the other to the given one.
        return "medium" if all(opposite(cell) in shown for cell in missing) else "hard"
    return "expert" if missing[2:] else LEVELS[len(missing)]


def solve(given: Given, options: Options, limit: int) -> Solved[Answer]:
    clues: Known = {cell: clue for cell, clue in enumerate(given.cells) if clue is not None}
    search = _Search(given, clues, options)
    known = dict(clues)
    try:
        if clues.keys() == NEIGHBOURS.keys():
            known[0] = _top_from_outer(given.operation, clues)
        steps = search.deduce(known)
    except Refusal as refused:
        return Solved("none", reason=refused.errors[0])
    found = list(islice(search.completions(known), max(2, limit + 1)))
    answers = tuple(found[:limit])
    if missing := [cell for cell in INNER if cell not in known]:
        code = "triangle.several_answers" if found[1:] else "triangle.needs_trials"
        reason = message(code, cell=where(missing[0]))
        return Solved(
            "several" if found[1:] else "unique", answers, complete=not found[limit:], reason=reason
        )
    if len(clues) == len(known):
        return Solved("unique", answers, reason=message("triangle.no_blanks"))
    if large := [cell for cell, value in known.items() if not -LARGEST <= value <= LARGEST]:
        reason = message("triangle.too_long", cell=where(large[0]), limit=LARGEST)
        return Solved("unique", answers, reason=reason)
    level = level_of(clues)
    return Solved("unique", answers, level, steps, {"method": _METHODS[given.operation][LEVELS.index(level)]})


def _top_from_outer(operation: Operation, clues: Known) -> Exact:
    """The three outer numbers hold each inner one twice."""
    if operation == "+":
        return Fraction(sum(clues.values()), 2) - clues[opposite(0)]
    product = int(prod(clues.values()))
    if isqrt(product) ** 2 != product:
        raise refusal("triangle.no_factors")
    return Fraction(isqrt(product), clues[opposite(0)])


class _Search:
    """In the kind of number that the clues show or the options allow."""

    def __init__(self, given: Given, clues: Known, options: Options) -> None:
        self._operation = given.operation
        places = max(options.decimals, spelt_places(given.spellings), *map(places_of, clues.values()))
        self._step = smallest_step(places)
        self._negatives = options.negatives or any(clue < 0 for clue in clues.values())

    def deduce(self, known: Known) -> tuple[Step, ...]:
        """Add to `known` all that single steps give, and refuse what then cannot be."""
        steps = []
        while step := self._next_step(known):
            first, second = (known[cell] for cell in step.operands)
            if step.operation == self._operation:
                known[step.cell] = combined(self._operation, first, second)
            else:
                known[step.cell] = first - second if step.operation == "-" else Fraction(first, second)
            steps.append(step)
        for cell, pair in NEIGHBOURS.items():
            if known.keys() >= {cell, *pair}:
                made = combined(self._operation, known[pair[0]], known[pair[1]])
                if made != known[cell]:
                    values = {"value": as_decimal(known[cell]), "made": as_decimal(made)}
                    raise refusal("triangle.no_answer", cell=where(cell), **values)
        for cell, value in known.items():
            if value % self._step or (value < 0 and not self._negatives):
                raise refusal(self._wrong_kind(value), cell=where(cell), value=as_decimal(value))
        return tuple(steps)

    def _wrong_kind(self, value: Exact) -> str:
        if self._operation == "*":
            return "triangle.no_factors"
        if value % self._step:
            return "triangle.not_whole" if self._step == 1 else "triangle.more_places"
        return "triangle.below_zero"

    def _next_step(self, known: Known) -> Step | None:
        """Inner numbers come first, so that each outer one that is missing takes an addition."""
        for cell, (first, second) in NEIGHBOURS.items():
            if cell in known and (first in known) != (second in known):
                had, found = (first, second) if first in known else (second, first)
                return Step(found, _INVERSE[self._operation], (cell, had))
        for cell, pair in NEIGHBOURS.items():
            if cell not in known and known.keys() >= set(pair):
                return Step(cell, self._operation, pair)
        return None

    def completions(self, known: Known) -> Iterator[Answer]:
        """Every answer, and there may be no end of them. `known` has been through `deduce`."""
        sides = {
            cell: [known[side] for side, pair in NEIGHBOURS.items() if cell in pair and side in known]
            for cell in INNER
            if cell not in known
        }
        if not sides:
            yield finished(self._operation, [known[cell] for cell in INNER])
            return
        # No value that suits its own sides fails later, if the cell with the most sides goes first.
        cell = max(sides, key=lambda each: len(sides[each]))
        for value in self._values(sides[cell]):
            further = known | {cell: value}
            self.deduce(further)
            yield from self.completions(further)

    def _values(self, sides: list[Exact]) -> Iterable[Exact]:
        if self._operation == "*":
            common = gcd(*map(int, sides))  # 0 for no sides, which every number divides
            factors: Iterable[int] = range(1, common + 1) if sides else count(1)
            return (each for each in factors if common % each == 0)
        units = range(min(sides) // self._step + 1) if sides and not self._negatives else count()
        return (each * self._step for each in units)
