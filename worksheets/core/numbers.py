"""Exact numbers: whole, decimal and fractional, of either sign. No float ever holds a value."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.spelling import plain


class Written(Fraction):
    """A number that is not whole, with the way it is written: `1.25`, `7/4` or `2/6`.

    It compares and calculates as a Fraction. Give a result its notation with `as_decimal` or `as_fraction`.
    """

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number

    @classmethod
    def from_float(cls, value: float) -> Any:
        # Fraction compares with floats through this, and expects its own constructor.
        return Fraction(value)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Written({self.text!r})"

    def __format__(self, spec: str) -> str:
        return format(self.text, spec)

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.text,)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def is_fraction(self) -> bool:
        return "/" in self.text

    @property
    def terms(self) -> tuple[int, int]:
        """The numerator and denominator of a fraction as it is written, reduced or not."""
        above, below = self.text.split("/")
        return int(above), int(below)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        stored = core_schema.str_schema(pattern=r"^-?[0-9]{1,20}(\.[0-9]{1,20}|/[1-9][0-9]{0,19})$")
        return core_schema.no_info_after_validator_function(cls, stored)


class AsTyped(Written):
    """For printing alone: a fraction stays improper, as the teacher typed it."""

    __slots__ = ()


Number = int | Written
Exact = int | Fraction
_INT = frozenset([int])


def decimal_places(value: Exact) -> int | None:
    """How many places write `value` exactly, or None if its decimal never ends."""
    denominator = value.denominator
    return next((n for n in range(denominator.bit_length()) if 10**n % denominator == 0), None)


def places_of(value: Exact) -> int:
    """Its decimal places. A decimal that never ends has none."""
    return 0 if value.denominator == 1 else decimal_places(value) or 0


def most_places(values: Iterable[Exact | None]) -> int:
    """Of any of them. None is a blank."""
    return max([places_of(each) for each in values if each and type(each) is not int] or [0])


def as_decimal(value: Exact) -> Number:
    """`value` without trailing zeros. One whose decimal never ends stays a fraction."""
    if value.denominator == 1 or not (places := decimal_places(value)):
        return as_fraction(value)
    whole, rest = divmod(int(abs(value) * 10**places), 10**places)
    return Written(f"{'-' if value < 0 else ''}{whole}.{rest:0{places}}")


def as_fraction(value: Exact, denominator: int | None = None) -> Number:
    """`value` in lowest terms, or over a multiple of its denominator. A whole value is an int."""
    if value.denominator == 1:
        return int(value)
    below = denominator or value.denominator
    return Written(f"{value.numerator * (below // value.denominator)}/{below}")


def is_fraction(value: object) -> bool:
    # Most values are whole, and `isinstance` is slow with Fraction's abstract base.
    return type(value) is not int and isinstance(value, Written) and value.is_fraction


def are_ints(values: Iterable[object]) -> bool:
    """Those that are can skip the slow arithmetic of fractions."""
    return _INT.issuperset(map(type, values))


def digits_swapped(units: int) -> int:
    """With its last two digits the other way round."""
    tens, ones = divmod(abs(units) % 100, 10)
    return units + 9 * (ones - tens) * (-1 if units < 0 else 1)


def count_carries(left: int, right: int, make_ten: bool = False) -> int:
    """The columns that carry in `left + right`, neither negative. `make_ten` lets a sum of ten go free."""
    if make_ten and left + right == 10:
        return 0
    count = carry = 0
    while left or right:
        carry = left % 10 + right % 10 + carry > 9
        count += carry
        left //= 10
        right //= 10
    return count


_NUMBER = re.compile(r"([+-]?) ?(?:(?:(\d+) )?(\d+) ?/ ?(\d+)|(\d+|\d*\.\d+))", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", re.ASCII)
_DIGITS_WITH_COMMA = re.compile(r"[+-]?\d+(,\d+)+", re.ASCII)


def read_number(typed: str) -> Number:
    """A number as a teacher types it: `12`, `-3`, `1,000`, `1.5`, `3/4` or `1 3/4`."""
    text = plain(typed)
    # In Germany 1.000 is a thousand, and elsewhere it is one.
    if re.fullmatch(r"-?[1-9]\d{0,2}\.\d00", text):
        raise refusal("point_in_number", value=text, whole=text.replace(".", ""))
    if _THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    elif _DIGITS_WITH_COMMA.fullmatch(text):
        raise refusal("comma_in_number", value=text, point=text.replace(",", ".", 1))
    found = _NUMBER.fullmatch(text)
    if not found:
        raise refusal("not_a_number", value=typed)
    if sum(map(str.isdigit, text)) > limits.NUMBER_DIGITS:
        raise refusal("number_too_long", value=typed, limit=limits.NUMBER_DIGITS)
    sign, whole, above, below, decimal = found.groups()
    direction = -1 if sign == "-" else 1
    if decimal:
        return as_decimal(direction * Fraction(decimal))
    if int(below) == 0:
        raise refusal("not_a_number", value=typed)
    return as_fraction(direction * (int(whole or 0) + Fraction(int(above), int(below))), int(below))
