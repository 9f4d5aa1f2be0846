"""How many lines of room a drill on a line gets for its working."""

from collections.abc import Sequence

from worksheets.core.numbers import Exact, is_fraction
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import calculate, units
from worksheets.puzzles.drill.fraction_forms import is_mixed, terms_of
from worksheets.puzzles.drill.measure import LONGEST_TABLE
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.spaces import spaces_for

_LONG_LINES = 3  # two partial results and their sum
_LONG_DIVIDEND = 3  # digits


def _fraction_lines(signs: str, denominators: set[int], has_mixed: bool) -> int:
    """One to rewrite the fractions, and one more for mixed numbers or for more terms."""
    rewrites = signs in ("*", "/") or len(denominators - {1}) > 1
    return rewrites + (has_mixed or (rewrites and len(signs) > 1))


def usual_working(
    options: Options, specs: Sequence[ProblemSpec], own: Sequence[Problem[Given, Answer]]
) -> int:
    if not options.fractions:
        return 0 if options.multiple_of else _LONG_LINES
    drawn = (
        _fraction_lines(
            space.operations,
            {pool.per_whole for pool in space.operands},
            any(1 < pool.per_whole < max(-pool.units[0], pool.units[-1]) for pool in space.operands),
        )
        for spec in specs
        for space in spaces_for(options, spec)
    )
    typed = (
        _fraction_lines(
            "".join(each.given.operations),
            {terms_of(number)[1] for number in each.given.shown},
            any(map(is_mixed, each.given.shown)),
        )
        for each in own
        if any(map(is_fraction, each.given.shown))
    )
    return max((*drawn, *typed), default=0)


def _is_long(sign: str, one: int, other: int, options: Options) -> bool:
    """From the digits of two factors, or of a divisor and a quotient."""
    is_long = min(one, other) > 10 if sign == "*" else options.digits[0] >= _LONG_DIVIDEND
    return is_long and max(one, other) > LONGEST_TABLE


def _quotient_digits(given: Given) -> int:
    dividend, divisor = given.shown[:2]
    quotient: Exact = dividend // divisor if given.remainder != 0 else calculate(dividend, "/", divisor)
    return units(quotient)


def lines_for(given: Given, options: Options, style: Style) -> int:
    """A section's fractions share their room. Other numbers need it only to multiply or divide at length."""
    if options.working is not None or not style.has_boxes:
        return options.working or 0
    sign = given.operations[0]
    if options.fractions and any(map(is_fraction, given.shown)):
        return options.usual_working
    if sign in "+-" or given.hides_operand:
        return 0
    if given.round_to:
        return options.usual_working
    shown = given.shown
    other = units(shown[0]) if sign == "*" else _quotient_digits(given)
    return options.usual_working * _is_long(sign, other, units(shown[1]), options)


def most_lines(options: Options, spec: ProblemSpec, style: Style) -> int:
    """For any problem of one variant."""
    if options.working is not None or not style.has_boxes:
        return options.working or 0
    sign = spec.variant[0]
    if options.fractions:
        return options.usual_working
    if sign in "+-" or spec.levels == ("expert",):
        return 0
    for space in spaces_for(options, spec):
        pools = (space.operands[0] if sign == "*" else space.result, space.operands[1])
        one, other = (int(pool.largest * pool.per_whole) for pool in pools if pool)
        if space.round_to or _is_long(sign, one, other, options):
            return options.usual_working
    return 0
