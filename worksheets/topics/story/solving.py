"""An equation's unknown, found by undoing its operations one at a time."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, as_decimal, as_fraction
from worksheets.families.amounts import LARGEST
from worksheets.families.operations import INVERSE, OPERATIONS
from worksheets.topics.story.equations import Equation, Operation, Term, leaves_of, parsed

MOST = 1000 * LARGEST


class Solution(NamedTuple):
    calculation: Term  # of known numbers alone
    answer: Number


def value_of(term: Term, known: Mapping[str, Number]) -> Exact:
    if not isinstance(term, Operation):
        return known[term] if isinstance(term, str) else term
    return OPERATIONS[term.sign](value_of(term.left, known), value_of(term.right, known))


def isolated(equation: Equation, unknown: str) -> Term:
    """The calculation that gives `unknown`, which occurs once."""
    side, other = equation[:2] if unknown in leaves_of(equation.left) else equation[1::-1]
    while isinstance(side, Operation):
        left, sign, right = side
        if unknown in leaves_of(left):
            side, other = left, Operation(other, INVERSE[sign], right)
        elif sign in "+*":
            side, other = right, Operation(other, INVERSE[sign], left)
        else:
            side, other = right, Operation(left, sign, other)
    return other


def is_halving(equation: Equation) -> bool:
    """Two equal parts, as in `n + n = 10`. Two blanks could differ, so it takes a letter."""
    left = equation.left
    return isinstance(left, Operation) and left.sign == "+" and left.left == left.right == "n"


def in_kind(value: Exact, kind: str) -> Number:
    return as_fraction(value) if kind == "fractions" else as_decimal(value)


@lru_cache(maxsize=4096)
def solution_of(text: str) -> Solution:
    equation = parsed(text)
    unknowns = [each for each in equation.leaves if isinstance(each, str)]
    if any(len(each) > 1 for each in unknowns) or not equation.operations:
        raise refusal("story.odd_equation", value=text)
    if is_halving(equation) and len(unknowns) == 2:
        calculation: Term = Operation(equation.right, "/", 2)
    elif len(unknowns) == 1:
        calculation = isolated(equation, unknowns[0])
    else:
        raise refusal("story.one_blank", found=len(unknowns), several=bool(unknowns))
    try:
        value = value_of(calculation, {})
    except ZeroDivisionError:
        value = None
    if value is None or not _holds(equation, unknowns[0], value):
        if all(_holds(equation, unknowns[0], each) for each in (MOST + 1, MOST + 2)):
            raise refusal("story.any_number", value=text, several=True)
        raise refusal("story.no_number", value=text)
    if any(
        max(abs(each.numerator) // each.denominator, each.denominator) > MOST
        for each in (value, *equation.numbers)
    ):
        raise refusal("story.too_large", limit=MOST)
    answer = _ended(equation, calculation) if equation.ending else in_kind(value, equation.kind)
    return Solution(calculation, answer)


def _holds(equation: Equation, unknown: str, value: Exact) -> bool:
    known = {unknown: as_fraction(value)}
    try:
        return value_of(equation.left, known) == value_of(equation.right, known)
    except ZeroDivisionError:
        return False


def _ended(equation: Equation, division: Term) -> int:
    if isinstance(division, Operation) and division.sign == "/" and isinstance(equation.right, str):
        dividend, divisor = value_of(division.left, {}), value_of(division.right, {})
        if all(each > 0 and each.denominator == 1 for each in (dividend, divisor)):
            quotient, rest = divmod(int(dividend), int(divisor))
            return {"round up": quotient + bool(rest), "round down": quotient}.get(equation.ending, rest)
    raise refusal("story.not_a_division", ending=equation.ending)
