"""The digits that each place needs, so that a section lines up and no box gives its answer away."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import lcm

from worksheets.core.numbers import Exact, Number, Written, is_fraction, places_of
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import magnitude
from worksheets.puzzles.drill.fraction_forms import common_denominator, terms_of
from worksheets.puzzles.drill.fraction_spaces import largest_denominator
from worksheets.puzzles.drill.options import MOST_DECIMALS, MOST_DIGITS, Options
from worksheets.puzzles.drill.pools import Pool, Space
from worksheets.puzzles.drill.spaces import spaces_for

Room = tuple[int, int, int]  # for the left operand, the right one and the result


def widest(rooms: Iterable[Room]) -> Room:
    left, right, result = (min(MOST_DIGITS, max(each)) for each in zip((1, 1, 1), *rooms, strict=True))
    return left, right, result


def _whole_digits(value: Exact) -> int:
    return len(str(abs(value.numerator) // value.denominator))


def _fraction_digits(value: Exact, denominator: int) -> int:
    """Those of a mixed number's whole part, and those of its denominator."""
    return (abs(value.numerator) >= value.denominator) * _whole_digits(value) + len(str(denominator))


def digits_of(value: Number) -> int:
    if isinstance(value, Written) and value.is_fraction:
        return _fraction_digits(value, value.terms[1])
    return _whole_digits(value) + places_of(value)


def room_for(options: Options, spec: ProblemSpec) -> Room:
    return _widest_in(spaces_for(options, spec), options.reduces)


@lru_cache(maxsize=256)
def _widest_in(spaces: tuple[Space, ...], reduces: bool) -> Room:
    return widest(_room_in(space, reduces) for space in spaces)


def _room_in(space: Space, reduces: bool) -> Room:
    left, right, *_ = space.operands
    if space.result is None:
        return _fraction_room(space, reduces)

    def digits(pool: Pool, per_whole: int) -> int:
        return _whole_digits(pool.largest) + len(str(per_whole)) - 1

    # A dividend grows by the zeros that its quotient needs.
    per_left = right.per_whole * space.result.per_whole if space.operations == "/" else left.per_whole
    # A quotient is worked out one place further than it is rounded to.
    further = 10 if space.round_to else 1
    return (
        digits(left, max(left.per_whole, per_left * further)),
        digits(right, right.per_whole),
        digits(space.result, space.result.per_whole * further),
    )


def _fraction_room(space: Space, reduces: bool) -> Room:
    left, right, *_ = pools = space.operands
    if space.operations == "*":
        result = _fraction_digits(left.largest * right.largest, left.per_whole * right.per_whole)
    elif space.operations == "/":
        unreduced = left.per_whole * int(right.largest * right.per_whole)
        denominator = min(largest_denominator(space), unreduced) if reduces else unreduced
        result = _fraction_digits(left.largest * right.per_whole, denominator)
    else:
        common = lcm(*(pool.per_whole for pool in pools))
        result = _fraction_digits(sum(pool.largest for pool in pools), common)
    first, *later = (_fraction_digits(pool.largest, pool.per_whole) for pool in pools)
    return first, max(later), result


def own_room(problem: Problem[Given, Answer], places: int) -> Room:
    """`places` are the section's decimal places, at which sums in columns line up."""
    given, answer = problem.given, problem.answer
    signs = "".join(given.operations)
    if answer.cells:
        top, side = (max(edge or (), key=digits_of) for edge in (given.top, given.side))
        cells = (digits_of(cell) for row in answer.cells for cell in row)
        return digits_of(top), digits_of(side), max(_blank_digits(signs, (top, side, None), places), *cells)
    terms = answer.terms
    digits = list(map(digits_of, terms))
    quotient_places = places_of(given.round_to) + 1 if given.round_to else places_of(terms[-1])
    if given.form == "column" and signs == "/":
        digits[0] = max(digits[0], _whole_digits(terms[0]) + places_of(terms[1]) + quotient_places)
    elif given.form == "column" and signs == "*":
        digits[2] = _whole_digits(terms[2]) + places_of(terms[0]) + places_of(terms[1])
    elif given.form in ("column", "stack") and signs not in ("*", "/"):
        digits = [_whole_digits(each) + max(places, *map(places_of, terms)) for each in terms]
    for place, text in enumerate(given.spellings or ()):
        digits[place] = max(digits[place], sum(map(str.isdigit, text or "")))
    if None in given.terms:
        blank = given.terms.index(None)
        # A long division's grid shows its steps, and so cannot hide how many places they take.
        open_places = MOST_DECIMALS if places and signs == "/" and given.form == "line" else places
        if given.round_to or (given.remainder != 0 and blank == 2):
            open_places = quotient_places
        digits[blank] = max(digits[blank], _blank_digits(signs, given.terms, open_places))
    return digits[0], max(digits[1:-1]), digits[-1]


def _blank_digits(signs: str, terms: Sequence[Number | None], places: int) -> int:
    """As many as the blank could need, going only by the lengths of the numbers that are shown."""
    shown, blank = [each for each in terms if each is not None], terms.index(None)
    wholes = [_whole_digits(each) for each in shown]
    undoes = blank < len(terms) - 1 and not (blank == 1 and signs in ("-", "/"))
    if signs not in ("*", "/"):
        shrinks = signs == ("+" if undoes else "-") and min(shown) >= 0
        most = max(wholes) + (not shrinks)
    elif signs == ("/" if undoes else "*"):
        most, places = sum(wholes), sum(map(places_of, shown))
    else:
        dividend, divisor = reversed(shown) if undoes else shown
        shift = len(str(divisor.denominator)) if magnitude(divisor) < 1 else 1 - _whole_digits(divisor)
        most = max(1, _whole_digits(dividend) + shift)
    if not any(map(is_fraction, shown)):
        return most + places
    if signs not in ("*", "/"):
        return most + len(str(common_denominator(shown)))
    return most + sum(len(str(max(map(abs, terms_of(each))))) for each in shown)
