"""From the work as printed to the right work, and to the error that lies between them."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from worksheets.core.errors import message
from worksheets.core.numbers import Number, as_decimal, as_fraction, is_fraction
from worksheets.core.problems import Problem, Solved
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.mistake.fractions import fraction_slips
from worksheets.puzzles.drill.mistake.products import product_slips
from worksheets.puzzles.drill.mistake.quotients import quotient_slips
from worksheets.puzzles.drill.mistake.sums import sum_slips
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.slip import Slip
from worksheets.puzzles.drill.solve import is_too_long, solve

NO_SLIP = "none"
_MOST_SUGGESTED = 6
_NAMED_PLACES = range(-3, 6)
# These spoil the whole result, or move its digits.
_IN_NO_ONE_COLUMN = (
    "not-lined-up",
    "points-not-lined-up",
    "carry-written-down",
    "added",
    "subtracted",
    "wrong-sign",
)


def question_of(given: Given) -> Given:
    """The drill as it stood before the child worked it."""
    left, right, *_ = given.shown
    spellings = given.spellings and (*given.spellings[:-1], None)
    return replace(
        given,
        result=None,
        remainder=None if given.remainder and right and left % right else 0,
        spellings=spellings if any(spellings or ()) else None,
    )


def as_calculation(problem: Problem[Given, Answer]) -> Problem[Given, Answer]:
    return problem._replace(given=question_of(problem.given))


def _candidates(question: Given, result: Number, remainder: Number, options: Options) -> Iterator[Slip]:
    has_fractions = any(map(is_fraction, (*question.shown, result)))
    if min(*question.shown, result) < 0:
        yield Slip("wrong-sign", as_fraction(-result) if has_fractions else as_decimal(-result))
        return
    if has_fractions:
        slips = fraction_slips(question, result, options.reduces)
    elif question.operations == ("*",):
        slips = product_slips(question, options)
    elif question.operations == ("/",):
        slips = quotient_slips(question, result, remainder, options)
    else:
        slips = sum_slips(question, result)
    # Without its remainder, a division would be read as one that has to come out exactly.
    yield from (each for each in slips if each.result >= 0 and (each.remainder or not remainder))


def slips_of(question: Given, answer: Answer, options: Options) -> list[Slip]:
    """Every usual error that changes the result. Of two with one result the first counts, so add new last."""
    right = answer.terms[-1], answer.remainder or 0
    return [
        each
        for each in _candidates(question, *right, options)
        if (each.result, each.remainder) != right and not is_too_long(each.result)
    ]


def is_right(given: Given, answer: Answer) -> bool:
    return (given.result, given.remainder) == (answer.result, answer.remainder)


def slip_in(given: Given, answer: Answer, options: Options) -> Slip | None:
    slips = [] if is_right(given, answer) else slips_of(question_of(given), answer, options)
    return next(
        (each for each in slips if (each.result, each.remainder) == (given.result, given.remainder)), None
    )


def place_of(slip: Slip, given: Given, answer: Answer) -> int | None:
    """The power of ten of the first column that goes wrong in a sum or a difference."""
    if not set(given.operations) <= {"+", "-"} or slip.name in _IN_NO_ONE_COLUMN:
        return None
    error = Fraction(slip.result - answer.terms[-1])
    return next(
        (n for n in _NAMED_PLACES if error % Fraction(10) ** n == 0 != error % Fraction(10) ** (n + 1)), None
    )


def solve_mistake(given: Given, options: Options) -> Solved[Answer]:
    question = question_of(given)
    solved = solve(question, options, 2)
    if solved.level is None:
        return solved
    [answer] = solved.answers
    slip = slip_in(given, answer, options)
    if slip or is_right(given, answer):
        return solved._replace(measures={**solved.measures, "mistake": slip.name if slip else NO_SLIP})
    works: list[Answer | Slip] = [answer, *slips_of(question, answer, options)]
    results = [f"{each.result} R {each.remainder}" if each.remainder else str(each.result) for each in works]
    right, *wrong = list(dict.fromkeys(results))[:_MOST_SUGGESTED]
    code = "drill.unusual_mistake" if wrong else "drill.no_usual_mistake"
    return solved._replace(level=None, reason=message(code, right=right, wrong=wrong))
