"""What a child with one misconception writes, as far as it differs from the right work."""

from typing import NamedTuple

from worksheets.core.numbers import Number
from worksheets.puzzles.drill.digits import Stage


class Row(NamedTuple):
    """The top number times one digit of the multiplier."""

    place: int  # of that digit
    value: int
    shift: int
    carries: tuple[int, ...]


class Slip(NamedTuple):
    name: str  # records store it in a skill, so it must never change
    result: Number
    remainder: Number = 0
    # Sums and differences, from the right
    carries: tuple[int, ...] = ()  # what each column carries out, or borrows
    unpaid: int | None = None  # the place that was borrowed from, but not reduced
    shifts: tuple[int, ...] = ()  # how many cells each operand stands too far left
    # Products
    row: Row | None = None
    places: int | None = None  # after the result's point
    # Quotients
    stages: tuple[Stage, ...] = ()
    # Quotients and fractions: what was in effect worked out
    operands: tuple[Number, ...] = ()
    signs: str = ""
