"""The level and the carries of a finished calculation, apart from where its blank is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from worksheets.core.levels import LEVELS, Level
from worksheets.core.numbers import Exact, are_ints, count_carries, most_places, places_of
from worksheets.puzzles.drill.data import Equation
from worksheets.puzzles.drill.digits import (
    calculate,
    division_stages,
    magnitude,
    partial_products,
    product_carries,
    sum_carries,
    units,
)
from worksheets.puzzles.drill.fraction_forms import common_denominator, is_mixed, terms_of
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.reach import has_written_levels

N = TypeVar("N", int, Exact)

LONGEST_TABLE = 12
_FIRST_TABLES = (2, 5, 10)


class Measured(NamedTuple):
    level: Level
    carries: int


def measure(equation: Equation, options: Options, fractional: bool) -> Measured:
    signs, operands, result, remainder = equation
    if fractional:
        return _fractions(equation, options.counts_reducing)
    if signs == "*":
        return _product(units(operands[0]), units(operands[1]), options)
    if signs == "/":
        return _quotient(units(operands[1]), units(result), remainder * 10 ** places_of(operands[1]), options)
    return measure_sum(equation, options.make_ten)


def _addends(left: N, operation: str, right: N) -> tuple[N, N]:
    """The addition behind a step. A subtraction borrows in just the columns where its check carries."""
    one, other = (-left if left < 0 else left), (-right if right < 0 else right)
    if not (one and other) or ((left < 0) == (right < 0)) == (operation == "+"):
        return one, other
    return (one - other, other) if one > other else (other - one, one)


@lru_cache(maxsize=256)  # a sum is measured when it is drawn, and soon again when it is solved
def measure_sum(equation: Equation, make_ten: bool) -> Measured:
    operands, carries, is_hard = _in_units(equation.operands), 0, False
    running = operands[0]
    for place, operation in enumerate(equation.operations, 1):
        operand = operands[place]
        first, second = _addends(running, operation, operand)
        carries += count_carries(first, second, make_ten)
        is_hard = is_hard or (carries > 1 and _ripples(first, second))
        running += operand if operation == "+" else -operand
    return Measured(_level(carries, is_hard), carries)


def level_of_sum(first: int, second: int) -> Level:
    carries = count_carries(first, second)
    return _level(carries, carries > 1 and _ripples(first, second))


def _level(carries: int, ripples: bool) -> Level:
    return "hard" if ripples else LEVELS[carries if carries < 2 else 2]


def _in_units(values: Sequence[Exact]) -> Sequence[int]:
    """Counted in the smallest decimal place that any has."""
    if are_ints(values):
        return cast("Sequence[int]", values)
    scale = 10 ** most_places(values)
    return [each.numerator * scale // each.denominator for each in values]


def _ripples(first: int, second: int) -> bool:
    """Whether a carry alone makes the next column carry. Done backwards, that borrows across a zero."""
    carry = False
    while first or second:
        column = first % 10 + second % 10
        if carry and column == 9:
            return True
        carry = column + carry > 9
        first //= 10
        second //= 10
    return False


def is_fact(table: int, other: int, options: Options) -> bool:
    """Tables end at 10 × 10, but those that the section names go on to 12."""
    if table <= 10 and other <= 10:
        return True
    return options.tables is not None and table in options.tables and other <= LONGEST_TABLE


def _carries_by_digit(number: int, digit: int) -> int:
    """One digit times another is recalled, not carried."""
    return sum(map(bool, product_carries(number, digit))) if number > 9 else 0


def _product(left: int, right: int, options: Options) -> Measured:
    if is_fact(left, right, options) or is_fact(right, left, options):
        return Measured("starter" if left in _FIRST_TABLES or right in _FIRST_TABLES else "easy", 0)
    if left <= 9:
        left, right = right, left
    carries = sum(_carries_by_digit(left, int(digit)) for digit in str(right))
    if right <= 9:
        return Measured(LEVELS[min(carries, 2)] if has_written_levels(options, "*") else "medium", carries)
    rows = [row * 10**shift for shift, row in enumerate(partial_products(left, right))]
    return Measured("hard", carries + sum(map(bool, sum_carries(rows))))


def _quotient(divisor: int, quotient: int, remainder: Exact, options: Options) -> Measured:
    if is_fact(divisor, quotient, options):
        if remainder:
            return Measured("medium", count_carries(divisor * quotient, int(remainder), options.make_ten))
        return Measured("starter" if divisor in _FIRST_TABLES else "easy", 0)
    carries = sum(
        _carries_by_digit(divisor, stage.digit)
        + count_carries(stage.taken, stage.taken_from - stage.taken, options.make_ten)
        for stage in division_stages(divisor * quotient + int(remainder), divisor)
    )
    if not has_written_levels(options, "/") or divisor > 9 or "0" in str(quotient):
        return Measured("hard", carries)
    # A place that leaves something over passes it on to the next.
    exchanges = any(int(digit) % divisor for digit in str(divisor * quotient))
    return Measured("medium" if remainder else "easy" if exchanges else "starter", carries)


def _fractions(equation: Equation, counts_reducing: bool) -> Measured:
    """The level rises by one for each complication."""
    operands, result = equation.operands, equation.result
    has_mixed = any(map(is_mixed, operands))
    if equation.operations in ("*", "/"):
        left, right = operands
        unreduced = left.denominator * (right.denominator if equation.operations == "*" else right.numerator)
        if equation.operations == "/" and left.denominator == right.denominator:
            unreduced = right.numerator
        cancels = result.denominator < magnitude(unreduced)
        return Measured(LEVELS[has_mixed + cancels + (magnitude(result) >= 1)], 0)
    carries, regroups, running = 0, False, operands[0]
    for operation, operand in zip(equation.operations, operands[1:], strict=True):
        one, other = _addends(running, operation, operand)
        crosses = one % 1 + other % 1 >= 1
        carries += count_carries(int(one), int(other))
        if crosses:
            carries += 1 + count_carries(int(one) + int(other), 1)
        regroups = regroups or crosses
        running = calculate(running, operation, operand)
    common = common_denominator(operands)
    reduces = counts_reducing and 1 < result.denominator < common
    complications = has_mixed + regroups + reduces + all(terms_of(each)[1] < common for each in operands)
    return Measured(LEVELS[min(complications, 3)], carries)
