"""The printed rules and the options, applied to a finished drill."""

from collections.abc import Iterator
from functools import cache

from worksheets.core.bounds import allows
from worksheets.core.numbers import Exact, is_fraction
from worksheets.core.problems import Problem
from worksheets.puzzles.drill.data import Answer, Equation, Given, equations
from worksheets.puzzles.drill.digits import magnitude
from worksheets.puzzles.drill.measure import measure
from worksheets.puzzles.drill.options import Options


def running_totals(equation: Equation) -> list[Exact]:
    """The partial results of a sum, and its result."""
    total, *later = equation.operands
    pairs = zip(equation.operations, later, strict=True)
    return [total := total + each if sign == "+" else total - each for sign, each in pairs]


def _is_true(equation: Equation) -> bool:
    operations, operands, result, remainder = equation
    if operations == "/":
        dividend, divisor = operands
        is_proper = 0 <= remainder < magnitude(divisor) and (not remainder or result.denominator == 1)
        return dividend == divisor * result + remainder and is_proper
    made = operands[0] * operands[1] if operations == "*" else running_totals(equation)[-1]
    return made == result and remainder == 0


def _keeps_givens(given: Given, answer: Answer) -> bool:
    if given.form == "grid":
        return list(map(len, answer.cells or ())) == [len(given.top or ())] * len(given.side or ())
    told, found = (*given.terms, given.remainder), (*answer.terms, answer.remainder)
    return len(told) == len(found) and False not in [a in (None, b) for a, b in zip(told, found, strict=True)]


def obeys_rules(given: Given, answer: Answer) -> bool:
    fits = _keeps_givens(given, answer)
    if given.round_to:
        dividend, divisor, result = answer.terms if fits else (0, 0, 0)
        span = given.round_to * divisor
        is_nearest = -span <= 2 * (dividend - result * divisor) < span
        return is_nearest and result % given.round_to == 0 and answer.remainder == 0
    return fits and all(map(_is_true, equations(given, answer)))


def allows_carries(carries: int, operations: str, options: Options) -> bool:
    """Beside sums, products and quotients need not carry, since the tables never do."""
    if options.carries and options.adds and operations in ("*", "/"):
        return carries <= options.carries.high
    return allows(options.carries, carries)


def violated_bounds(equation: Equation, options: Options) -> Iterator[str]:
    operations, operands, result, _ = equation
    left, right, most = options.left, options.right, options.max
    if left and operands[0] not in left:
        yield "left"
    if right and not all(map(right.__contains__, operands[1:])):
        yield "right"
    if options.result and result not in options.result:
        yield "result"
    if most is not None:
        numbers = (*operands, *(running_totals(equation) if len(operands) > 2 else ()), result)
        if max(numbers) > most or -min(numbers) > most:
            yield "max"
    if options.tables and operations in ("*", "/"):
        factors = operands if operations == "*" else operands[1:]
        if not any(each in options.tables for each in factors):
            yield "tables"
    if not options.doubles and len(set(operands)) < len(operands):
        yield "doubles"
    if options.multiple_of:
        are_round = [each % options.multiple_of == 0 for each in operands]
        if not {"*": any(are_round), "/": are_round[0]}.get(operations, all(are_round)):
            yield "multiple_of"


@cache
def blank_places(blank: str | None, terms: int) -> range:
    """Where `blank` lets the blank be. The result comes after the operands."""
    places = {
        "result": range(terms, terms + 1),
        "left": range(1),
        "right": range(1, terms),
        "operand": range(terms),
    }
    return places.get(blank or "any", range(terms + 1))


def violated_options(problem: Problem[Given, Answer], options: Options) -> Iterator[str]:
    given = problem.given
    if given.form != options.chosen_form:
        yield "form"
    if not set(given.operations).issubset(options.operation):
        yield "operation"
    if len(given.operations) + 1 != options.terms:
        yield "terms"
    if given.operations == ("/",) and given.round_to != options.round_to:
        yield "round_to"
    if options.blank and given.form != "grid":
        places = blank_places(options.blank, len(given.terms) - 1)
        if any(each is None and place not in places for place, each in enumerate(given.terms)):
            yield "blank"
    if given.top and options.across not in (None, len(given.top)):
        yield "across"
    if given.side and options.down not in (None, len(given.side)):
        yield "down"
    for equation in equations(given, problem.answer):
        yield from violated_bounds(equation, options)
        if options.carries:
            fractional = any(map(is_fraction, equation.operands))
            if not allows_carries(
                measure(equation, options, fractional).carries, equation.operations, options
            ):
                yield "carries"
        if equation.operations == "/" and options.remainder == ("none" if equation.remainder else "some"):
            yield "remainder"
