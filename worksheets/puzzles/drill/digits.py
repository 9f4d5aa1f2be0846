"""Arithmetic digit by digit, as it is done on paper. It serves both the measures and the keys."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from worksheets.core.numbers import Exact, Number, Written, places_of


def calculate(left: Exact, operation: str, right: Exact) -> Exact:
    if operation == "+":
        return left + right
    if operation == "-":
        return left - right
    if operation == "*":
        return left * right
    if isinstance(left, int) and isinstance(right, int) and left % right == 0:
        return left // right
    return Fraction(left) / right


def rounded(value: Exact, place: Exact) -> Number:
    """Halves go up. The zeros up to that place are kept: 2.0."""
    count, places = int((2 * value + place) // (2 * place)), places_of(place)
    whole, rest = divmod(count, 10**places)
    return Written(f"{whole}.{rest:0{places}}") if places else whole


def magnitude(value: Exact) -> Exact:
    return -value if value < 0 else value


def units(value: Exact, places: int | None = None) -> int:
    """The digits without sign or point: 125 for 1.25, or 1250 at three places."""
    scale: int = 10 ** (places_of(value) if places is None else places)
    return abs(value.numerator) * scale // value.denominator


def sum_carries(addends: Sequence[int]) -> list[int]:
    """What each column carries out, from the right."""
    carries, place, largest = [], 1, max(addends, default=0)
    while place <= largest:
        place *= 10
        carries.append(sum([each % place for each in addends]) // place)
    return carries


def product_carries(number: int, digit: int) -> list[int]:
    """What each column carries out when `number` is multiplied by one digit, from the right."""
    carries, carry = [], 0
    while number:
        number, last = divmod(number, 10)
        carry = (last * digit + carry) // 10
        carries.append(carry)
    return carries


def partial_products(left: int, right: int) -> list[int]:
    """`left` times each digit of `right`, from the ones up and not yet shifted."""
    return [left * int(digit) for digit in reversed(str(right))]


class Stage(NamedTuple):
    """One subtraction of a long division."""

    place: int  # of its quotient digit, from the right
    digit: int
    taken_from: int
    taken: int


def division_stages(dividend: int, divisor: int, with_zeros: bool = False) -> list[Stage]:
    """A zero within the quotient needs no subtraction, but `with_zeros` writes one out."""
    stages: list[Stage] = []
    rest, text = 0, str(dividend)
    for index, brought in enumerate(text, 1):
        rest = rest * 10 + int(brought)
        if (digit := rest // divisor) or (with_zeros and stages):
            stages.append(Stage(len(text) - index, digit, rest, digit * divisor))
            rest %= divisor
    return stages
