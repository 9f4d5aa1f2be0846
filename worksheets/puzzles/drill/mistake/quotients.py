"""The errors that children make in dividing."""

from collections.abc import Iterator

from worksheets.core.numbers import Number, most_places, places_of
from worksheets.puzzles.drill.data import Given
from worksheets.puzzles.drill.digits import Stage, calculate, division_stages, rounded, units
from worksheets.puzzles.drill.measure import is_fact
from worksheets.puzzles.drill.mistake.sums import in_borrowing, scaled_down
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.slip import Slip


def _in_decimals(given: Given, quotient: Number, remainder: Number) -> Iterator[Slip]:
    dividend, divisor = given.shown
    if place := given.round_to:
        cut = calculate(dividend, "/", divisor) // place * place
        yield Slip("not-rounded-up", rounded(cut, place))
        return
    if remainder:
        yield Slip("remainder-point", quotient, units(remainder, most_places(given.shown)))
        return
    own, moved, digits = places_of(quotient), places_of(divisor), units(quotient)
    if not digits:
        return
    yield Slip("point-left-out", digits)
    if moved and places_of(dividend) and digits % 10:
        yield Slip("point-not-moved", scaled_down(digits, own + moved))
    whole, _, places = str(quotient).partition(".")
    if places.count("0") == 1:
        stages = tuple(division_stages(digits * units(divisor), units(divisor)))
        yield Slip("zero-left-out", scaled_down(int(whole + places.replace("0", "")), own - 1), stages=stages)
    for slip in _in_the_last_digit(given, digits * units(divisor), units(divisor)):
        if not slip.remainder:
            yield slip._replace(result=scaled_down(int(slip.result), own))


def _in_the_last_digit(given: Given, dividend: int, divisor: int) -> Iterator[Slip]:
    quotient, remainder = divmod(dividend, divisor)
    *earlier, last = division_stages(dividend, divisor, with_zeros=True)
    is_written = given.form == "column"

    def off_by(name: str, step: int, taken: int, rest: int) -> Iterator[Slip]:
        if 0 < last.digit + step < 10 if is_written else quotient + step > 0:
            stage = Stage(0, last.digit + step, last.taken_from, taken)
            yield Slip(name, quotient + step, rest, stages=(*earlier, stage))

    if remainder or (is_written and earlier):
        yield from off_by("remainder-too-large", -1, last.taken - divisor, remainder + divisor)
    if remainder:
        yield from off_by("quotient-too-large", 1, last.taken + divisor, divisor - remainder)
    if last.digit and (divisor < 10 or not earlier):
        for step in (1, -1):
            yield from off_by("neighbouring-fact", step, last.taken, remainder)
    if not is_written:
        return
    # With a remainder that is small enough, nothing warns the child of these.
    lost = divisor % 10 * last.digit // 10 * 10
    if divisor > 9 and remainder + lost < divisor:
        yield from off_by("forgot-carry", 0, last.taken - lost, remainder + lost)
    for slip in in_borrowing(last.taken_from, last.taken, 0):
        if slip.name == "smaller-from-larger" and slip.result < divisor:
            yield from off_by(slip.name, 0, last.taken, int(slip.result))


def quotient_slips(given: Given, quotient: Number, remainder: Number, options: Options) -> Iterator[Slip]:
    dividend, divisor = given.shown
    if given.round_to or not (
        isinstance(dividend, int) and isinstance(divisor, int) and isinstance(quotient, int)
    ):
        yield from _in_decimals(given, quotient, remainder)
        return
    if not quotient:
        return
    yield from _in_the_last_digit(given, dividend, divisor)
    if is_fact(divisor, quotient, options):
        return
    stages = division_stages(dividend, divisor)
    if str(quotient).count("0") == 1:
        yield Slip("zero-left-out", int(str(quotient).replace("0", "")), remainder, stages=tuple(stages))
    for stage in stages if divisor < 10 else ():
        lost = stage.taken_from - stage.taken
        # The work goes on as if the digit had been that much smaller.
        if stage.place and 0 < lost <= stage.taken_from % 10:
            smaller = dividend - lost * 10**stage.place
            worked = [
                each._replace(taken_from=stage.taken_from) if each.place == stage.place else each
                for each in division_stages(smaller, divisor, with_zeros=True)
            ]
            made, rest = divmod(smaller, divisor)
            yield Slip("not-passed-on", made, rest, stages=tuple(worked), operands=(smaller, divisor))
