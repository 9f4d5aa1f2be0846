"""Candidates for lines and columns, drawn evenly from all that fit."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, count
from math import prod
from typing import Any, NamedTuple

from worksheets.core.bounds import Bound
from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, are_ints, as_decimal, as_fraction, most_places
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.drill.check import allows_carries, blank_places, running_totals, violated_bounds
from worksheets.puzzles.drill.data import LARGEST, Answer, Equation, Given
from worksheets.puzzles.drill.digits import magnitude
from worksheets.puzzles.drill.fraction_forms import is_unreduced
from worksheets.puzzles.drill.fraction_spaces import keeps_denominator, largest_denominator, sum_may_reduce
from worksheets.puzzles.drill.measure import measure
from worksheets.puzzles.drill.numbering import Numbering, Places
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.pools import Pool, Space
from worksheets.puzzles.drill.room import room_for
from worksheets.puzzles.drill.spaces import REDUCING, spaces_for

_REDUCING_TRIES = 24
_MOST_REMEMBERED = 12_000
_SMALL_SPACE = 100_000


class _Fit(NamedTuple):
    """A calculation that keeps to the options, before its blank is chosen."""

    equation: Equation
    space: Space
    level: Level  # if the result is asked for
    denominator: int | None  # that like fractions are written over


def spaces_with_room(options: Options, spec: ProblemSpec) -> tuple[Space, ...]:
    """Empty for a pupil's level whose numbers outgrow the section's boxes, so that it is resolved afresh."""
    fits = all(need <= room for need, room in zip(room_for(options, spec), options.digits, strict=True))
    return spaces_for(options, spec) if fits else ()


def blanks_for(options: Options, spec: ProblemSpec) -> list[int]:
    """A blank operand is expert, and a blank result is any other level."""
    return [
        place
        for place in blank_places(options.blank, options.terms)
        if (spec.levels != ("expert",) if place == options.terms else "expert" in spec.levels)
    ]


def written(value: Exact, options: Options, denominator: int | None = None) -> Number:
    if isinstance(value, int):
        return value
    return as_fraction(value, denominator) if options.fractions else as_decimal(value)


def level_if_fit(equation: Equation, space: Space, options: Options) -> Level | None:
    """The level of a calculation that keeps to the space and the options."""
    operands, result = equation.operands, equation.result
    if not (
        space.result.holds(result)
        if space.result
        else magnitude(result) <= LARGEST and (result >= 0 or options.negatives)
    ):
        return None
    if not all(map(Pool.holds, space.operands, operands)) or any(violated_bounds(equation, options)):
        return None
    if not space.result and space.operations == "/" and result.denominator > largest_denominator(space):
        return None
    level, carries = measure(equation, options, space.result is None)
    return level if not options.carries or allows_carries(carries, equation.operations, options) else None


def _asks(bound: Bound | None, value: Exact) -> bool:
    return bound is not None and value in bound


def _is_trivial(equation: Equation, options: Options) -> bool:
    """Such as + 0, × 1 and n − n, unless a bound or a table asks for it."""
    signs, (left, *later), result, remainder = equation
    first, second = options.left, options.right
    is_forced = first and second and first.low == first.high and second.low == second.high
    if is_forced or (options.tables and signs in ("*", "/") and result):
        return False
    idle = (0, 1, -1) if signs in ("*", "/") else (0,)
    for each in later:
        if each in idle and not _asks(options.right, each):
            return True
    if left in idle and not (signs == "/" and left):
        return not _asks(options.left, left)
    if signs == "/":
        return result in ((0,) if remainder else idle) and not _asks(options.result, result)
    if signs == "*":
        return False
    cancels = len(signs) > 1 and (0 in running_totals(equation)[:-1] or result in (left, later[0]))
    return cancels or (result == 0 and not _asks(options.result, 0))


def _shows_its_kind(equation: Equation, space: Space, options: Options) -> bool:
    """A sheet on fractions, decimals or negatives has them in every problem."""
    operands = equation.operands
    if (
        options.negatives
        and min(*operands, equation.result) >= 0
        and any(pool.units[0] < 0 for pool in space.operands)
    ):
        return False
    if options.fractions:
        pairs = zip(operands, space.operands, strict=True)
        return all(each.denominator > 1 or pool.per_whole == 1 for each, pool in pairs)
    if equation.operations in ("*", "/") and space.operands[1].per_whole > 1 and operands[1].denominator == 1:
        return False
    if equation.operations == "/" and options.remainder == "mixed" and not space.leaves_remainder:
        return True  # a whole quotient of a whole divisor has no decimal anywhere
    shown = (*operands, equation.result) if equation.operations == "/" and not space.round_to else operands
    return not options.decimals or most_places(shown) >= options.decimals


_signs = cache(tuple[str, ...])  # one for all the problems that have them


class Drills(Source[Given]):
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._levels = options, spec.levels
        signs, _, turn = spec.variant.partition(" ")
        self._is_like = keeps_denominator(options, signs)
        in_lowest_terms = bool(options.fractions) and not self._is_like
        self._numberings = [Numbering(space, in_lowest_terms) for space in spaces_with_room(options, spec)]
        # Fractions are drawn evenly by denominator, and all else evenly by calculation.
        self._shares = list(
            accumulate(1 if options.fractions else prod(each.sizes) for each in self._numberings)
        )
        is_whole = not (options.decimals or options.fractions)
        self._tries = 6 if is_whole else 3
        self.aims = all(each.space.result and not each.space.leaves_remainder for each in self._numberings)
        self.cost = 3 if is_whole else 7
        # A pupil's level that the instruction does not fit gets nothing, and so is resolved afresh.
        self._blanks = [
            place
            for place in blanks_for(options, spec)
            if ("result" if place == options.terms else "operand") in options.asked
        ]
        self._reducing = [
            each
            for each in (self._numberings if turn == REDUCING and signs not in ("*", "/") else ())
            if sum_may_reduce([pool.per_whole for pool in each.space.operands])
        ]
        # Samples of a small space, and its listing, meet the same calculations again and again.
        is_small = sum(prod(each.sizes) for each in self._numberings) <= _SMALL_SPACE
        self._graded = lru_cache(_MOST_REMEMBERED)(self._new_graded) if is_small else self._new_graded

    def propose(self, chance: Chance) -> Given | None:
        return self.propose_graded(chance)[0]

    def propose_graded(self, chance: Chance) -> tuple[Given | None, Level | None]:
        if not (self._numberings and self._blanks):
            return None, None
        for _ in range(_REDUCING_TRIES) if self._reducing else ():
            numbering = chance.pick(self._reducing)
            if (places := numbering.draw_reducing(chance)) and numbering.at(places):
                graded = self._graded(numbering, places, chance.pick(self._blanks))
                if graded[0]:
                    return graded
        for _ in range(self._tries):
            numbering = self._numberings[bisect_right(self._shares, chance.below(self._shares[-1]))]
            graded = self._graded(numbering, numbering.draw(chance), chance.pick(self._blanks))
            if graded[0]:
                return graded
        return None, None

    def _new_graded(
        self, numbering: Numbering, places: Places, blank: int
    ) -> tuple[Given | None, Level | None]:
        if not (fit := self._fit(numbering.at(places), numbering.space)):
            return None, None
        return self._given(fit, blank), fit.level if blank == self._options.terms else "expert"

    def alike(self, problem: Problem[Given, Answer], chance: Chance) -> Given | None:
        given, answer = problem.given, problem.answer
        asked = [value for told, value in zip(given.terms, answer.terms, strict=False) if told is None]
        for _ in range(self._tries if len(asked) == 1 and self._numberings and self._blanks else 0):
            numbering, blank = chance.pick(self._numberings), chance.pick(self._blanks)
            fit = self._fit(numbering.draw_with(blank, asked[0], chance), numbering.space)
            if fit and (found := self._given(fit, blank)):
                return found
        return None

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        listings = [(each, each.all(chance)) for each in self._numberings if self._blanks]
        turns = count(1)
        while listings:
            unfinished = []
            for numbering, listing in listings:
                for places in listing:
                    yield from self._givens(numbering, places)
                    unfinished.append((numbering, listing))
                    if next(turns) % self._tries == 0:
                        yield None
                    break
            listings = unfinished

    def _givens(self, numbering: Numbering, places: Places) -> Iterable[Given]:
        if len(self._blanks) == 1:
            return filter(None, self._graded(numbering, places, self._blanks[0])[:1])
        fit = self._fit(numbering.at(places), numbering.space)
        return filter(None, [self._given(fit, blank) for blank in self._blanks]) if fit else ()

    def _fit(self, equation: Equation | None, space: Space) -> _Fit | None:
        options = self._options
        if not (equation and _shows_its_kind(equation, space, options)):
            return None
        below = max(pool.per_whole for pool in space.operands) if self._is_like else None
        if below:
            equation = equation._replace(
                operands=tuple(as_fraction(each, below) for each in equation.operands)
            )
        level = level_if_fit(equation, space, options)
        if not level or _is_trivial(equation, options) or not self._has_fit_partial(equation, space):
            return None
        return _Fit(equation, space, level, below)

    def _given(self, fit: _Fit, blank: int) -> Given | None:
        (equation, space, level, below), options = fit, self._options
        asks_result = blank == options.terms
        if asks_result and level not in self._levels:
            return None
        shown: list[Any] = [*equation.operands, equation.result]
        if not are_ints(shown):
            shown = [each if at == blank else written(each, options, below) for at, each in enumerate(shown)]
        shown[blank] = None
        signs, operands, result = _signs(space.operations), tuple(shown[:-1]), shown[-1]
        if not (below or space.operations == "/"):
            return Given(options.form, signs, result, 0, operands)
        # Where only some divisions leave a remainder, its box must not tell which.
        may_remain = space.leaves_remainder or (space.operations == "/" and options.remainder == "mixed")
        return Given(
            options.form,
            signs,
            result,
            None if asks_result and may_remain and not space.round_to else as_decimal(equation.remainder),
            operands,
            round_to=options.round_to if space.round_to else None,
            denominator=below if below and any(map(is_unreduced, filter(None, shown))) else None,
        )

    def _has_fit_partial(self, equation: Equation, space: Space) -> bool:
        """The hidden results of a long sum are no larger than the first operand or the result may be."""
        if len(equation.operands) < 3:
            return True
        most = max(space.operands[0].largest, space.result.largest if space.result else LARGEST)
        least = -most if self._options.negatives else 0
        return all(least <= each <= most for each in running_totals(equation)[:-1])
