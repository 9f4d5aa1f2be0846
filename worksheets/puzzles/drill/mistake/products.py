"""The errors that children make in multiplying."""

from collections.abc import Iterator

from worksheets.core.numbers import places_of
from worksheets.puzzles.drill.data import Given
from worksheets.puzzles.drill.digits import product_carries, units
from worksheets.puzzles.drill.mistake.sums import scaled_down
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.product import is_recalled, right_row
from worksheets.puzzles.drill.slip import Row, Slip


def _multiplied(number: int, digit: int, at: int, error: str) -> tuple[int, tuple[int, ...]]:
    """The product and its carries, with `error` made in the column `at`."""
    written, carries = "", [0]
    for place, upper in enumerate(map(int, reversed(str(number)))):
        made = upper * digit + carries[-1]
        if place == at:
            made = {
                "carry-added-first": (upper + carries[-1]) * digit,
                "neighbouring-fact": made + (digit if upper < 5 else -digit),
                "times-zero": made + digit,
                "not-multiplied": upper + carries[-1],
            }.get(error, made)
        carry, last = divmod(made, 10)
        if place == at and error in ("forgot-carry", "carry-written-down"):
            carry, last = 0, last if error == "forgot-carry" else made
        written = f"{last}{written}"
        carries.append(carry)
    return int(f"{carries[-1]}{written}"), tuple(carries[1:-1])


def _errors_in_a_row(number: int, digit: int, is_alone: bool) -> Iterator[tuple[str, int]]:
    """Each with its column. One that a child makes wherever it can comes only where it can be made once."""
    uppers = [int(each) for each in reversed(str(number))]
    carrying = [place for place, carry in enumerate(product_carries(number, digit)[:-1]) if carry]
    yield from (("forgot-carry", place) for place in carrying)
    if is_alone and len(carrying) == 1:
        yield "carry-written-down", carrying[0]
        if uppers[carrying[0] + 1]:
            yield "carry-added-first", carrying[0] + 1
    if is_alone and uppers.count(0) == 1:
        yield "times-zero", uppers.index(0)
    if is_alone and len(uppers) == 2:
        yield "not-multiplied", 1
    if digit > 1:
        yield from (("neighbouring-fact", place) for place, upper in enumerate(uppers) if upper > 1)


def _in_a_fact(first: int, second: int) -> Iterator[tuple[str, int]]:
    if not (first and second):
        yield "times-zero", first + second
        return
    for step in dict.fromkeys((first, -first, second, -second)):
        if abs(step) > 1 and first * second + step:
            yield "neighbouring-fact", first * second + step
    yield "added", first + second


def product_slips(given: Given, options: Options) -> Iterator[Slip]:
    left, right = given.shown
    first, second, places = units(left), units(right), places_of(left) + places_of(right)
    if places:
        # As in a sum, the point goes under the others, or else it is forgotten.
        kept = max(places_of(left), places_of(right)) % places
        name = "point-misplaced" if kept else "point-left-out"
        yield Slip(name, scaled_down(first * second, kept), places=kept)
    if is_recalled(first, second, options):
        for name, value in _in_a_fact(first, second):
            if not (places and name == "added"):
                yield Slip(name, scaled_down(value, places), row=Row(0, value, 0, ()))
        return
    if given.form != "column":
        first, second = max(first, second), min(first, second)
        if first % 10 == 0 and len(str(first).rstrip("0")) == 1 and not places:
            yield Slip("zero-dropped", first * second // 10)
            yield from (
                Slip("neighbouring-fact", first * (second + step)) for step in (1, -1) if 2 < second < 10
            )
            return

    def with_row(name: str, row: Row) -> Slip:
        change = row.value * 10**row.shift - first * (second // 10**row.place % 10) * 10**row.place
        return Slip(name, scaled_down(first * second + change, places), row=row)

    digits = [int(each) for each in reversed(str(second))]
    if last := len(digits) - 1:
        yield with_row("not-shifted", right_row(first, digits[last], last)._replace(shift=last - 1))
    for place, digit in enumerate(digits):
        for error, at in _errors_in_a_row(first, digit, not last) if digit else ():
            value, carries = _multiplied(first, digit, at, error)
            if not (places and error == "carry-written-down"):
                yield with_row(error, Row(place, value, place, carries))
