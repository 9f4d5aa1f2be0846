"""The digits that each place needs, so that a section lines up and no box gives its answer away."""

from collections.abc import Iterable
from functools import lru_cache
from math import lcm

from worksheets.core.numbers import Exact, Number, Written
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import magnitude, places_of
from worksheets.puzzles.drill.fraction_spaces import largest_denominator
from worksheets.puzzles.drill.options import MOST_DIGITS, Options
from worksheets.puzzles.drill.pools import Pool, Space
from worksheets.puzzles.drill.spaces import spaces_for

Room = tuple[int, int, int]  # for the left operand, the right one and the result


def widest(rooms: Iterable[Room]) -> Room:
    left, right, result = (min(MOST_DIGITS, max(each)) for each in zip((1, 1, 1), *rooms, strict=True))
    return left, right, result


def _whole_digits(value: Exact) -> int:
    return len(str(int(magnitude(value))))


def _fraction_digits(value: Exact, denominator: int) -> int:
    """Those of a mixed number's whole part, and those of its denominator."""
    return (magnitude(value) >= 1) * _whole_digits(value) + len(str(denominator))


def digits_of(value: Number) -> int:
    if isinstance(value, Written) and value.is_fraction:
        return _fraction_digits(value, value.terms[1])
    return _whole_digits(value) + places_of(value)


@lru_cache(maxsize=256)
def room_for(options: Options, spec: ProblemSpec) -> Room:
    return widest(_room_in(space) for space in spaces_for(options, spec))


def _room_in(space: Space) -> Room:
    left, right, *_ = space.operands
    if space.result is None:
        return _fraction_room(space)

    def digits(pool: Pool, per_whole: int) -> int:
        return _whole_digits(pool.largest) + len(str(per_whole)) - 1

    # A dividend grows by the zeros that its quotient needs.
    per_left = right.per_whole * space.result.per_whole if space.operations == "/" else left.per_whole
    return (
        digits(left, per_left),
        digits(right, right.per_whole),
        digits(space.result, space.result.per_whole),
    )


def _fraction_room(space: Space) -> Room:
    left, right, *_ = pools = space.operands
    if space.operations == "*":
        result = _fraction_digits(left.largest * right.largest, left.per_whole * right.per_whole)
    elif space.operations == "/":
        denominator = min(largest_denominator(space), left.per_whole * int(right.largest * right.per_whole))
        result = _fraction_digits(left.largest * right.per_whole, denominator)
    else:
        result = _fraction_digits(sum(pool.largest for pool in pools), lcm(left.per_whole, right.per_whole))
    first, *later = (_fraction_digits(pool.largest, pool.per_whole) for pool in pools)
    return first, max(later), result


def own_room(problem: Problem[Given, Answer], places: int) -> Room:
    """`places` are the section's decimal places, at which sums in columns line up."""
    given, answer = problem.given, problem.answer
    if answer.cells:
        cells = max(digits_of(cell) for row in answer.cells for cell in row)
        return max(map(digits_of, given.top or ())), max(map(digits_of, given.side or ())), cells
    terms = answer.terms
    digits = list(map(digits_of, terms))
    if given.form == "column" and given.operations == ("/",):
        digits[0] = _whole_digits(terms[0]) + places_of(terms[1]) + places_of(terms[2])
    elif given.form == "column" and given.operations == ("*",):
        digits[2] = _whole_digits(terms[2]) + places_of(terms[0]) + places_of(terms[1])
    elif given.form == "column":
        digits = [_whole_digits(each) + max(places, *map(places_of, terms)) for each in terms]
    if given.hides_operand:
        digits[given.terms.index(None)] = max(digits)
    return digits[0], max(digits[1:-1]), digits[-1]
