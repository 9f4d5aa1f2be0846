"""Amounts in one unit or two. A question holds each as text, such as `2 L 3 dL`."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, as_fraction, is_fraction, places_of
from worksheets.core.numerals import numeral_of
from worksheets.core.problems import Blanks
from worksheets.core.readers import Amount, Reader, Several, scalar
from worksheets.core.spelling import plain
from worksheets.families.amounts import exact
from worksheets.families.blanks import TYPED_BLANK
from worksheets.topics.measure.units import UNITS, UnitName, counted_down, ratio, require_alike, smallest

_LARGEST, _MOST_PLACES, _FINEST_FRACTION = 10_000_000, 3, 10
_UNIT = r"[^\d\s_=+,./-]{1,12}(?:\^?[23](?![\d.,/]|[^\W\d]))?\.?"
_PART = rf"((?:\d+ )?\d+/\d+|[\d.,]*\d) ?({_UNIT})"
_AMOUNT = re.compile(rf"{_PART}(?: ?{_PART})?")
_BLANKS = re.compile(rf"{TYPED_BLANK} ?({_UNIT})(?: ?{TYPED_BLANK} ?({_UNIT}))?")
BETWEEN = re.compile(rf" ?{TYPED_BLANK} ?")


class Part(NamedTuple):
    number: Number
    unit: str


@lru_cache(maxsize=4096)
def parts_of(amount: str) -> tuple[Part, ...]:
    if not (found := _AMOUNT.fullmatch(amount)):
        raise refusal("measure.not_an_amount", value=amount)
    parts = tuple(_part(found[n], found[n + 1]) for n in (1, 3) if found[n])
    require_descending(tuple(each.unit for each in parts))
    if parts[1:] and not all(isinstance(each.number, int) for each in parts):
        raise refusal("measure.not_an_amount", value=amount)
    return parts


def _part(numeral: str, unit: str) -> Part:
    if numeral.isascii() and numeral.isdigit() and len(numeral) < len(str(_LARGEST)) and unit in UNITS:
        return Part(int(numeral), unit)  # as nearly all generated amounts are, and many times faster
    number = Amount(0, _LARGEST).read(numeral)
    if number.denominator > _FINEST_FRACTION if is_fraction(number) else places_of(number) > _MOST_PLACES:
        raise refusal("measure.too_fine", value=numeral)
    return Part(as_fraction(number) if is_fraction(number) else number, UnitName().read(unit))


@lru_cache(maxsize=256)
def require_descending(units: tuple[str, ...]) -> None:
    require_alike(units)
    if units[1:] and ratio(*units) <= 1:
        raise refusal("measure.larger_first", first=units[0], second=units[1])


def amount_of(numbers: Iterable[Number], units: Iterable[str]) -> str:
    """A part that is 0 is left out, if there is another."""
    parts = list(map(Part, numbers, units))
    kept = [each for each in parts if each.number] or parts[-1:]
    return " ".join(f"{numeral_of(number, mixed=True)} {unit}" for number, unit in kept)


class Measured(Reader[str]):
    metavar = "AMOUNT"

    def read(self, raw: object) -> str:
        parts = parts_of(" ".join(plain(scalar(raw)).split()))
        if not any(each.number for each in parts):
            raise refusal("measure.not_an_amount", value=scalar(raw))
        return amount_of(*zip(*parts, strict=True))


class Amounts(Several[str]):
    """A list whose items have spaces in them."""

    def split(self, text: str) -> list[str]:
        return [each for each in re.split(r";|(?<!\d),|,(?= )", plain(text).strip("[]")) if each.strip()]


def is_amount(text: str) -> bool:
    """Whether it has the form of one, though its numbers or units may be refused."""
    return bool(_AMOUNT.fullmatch(text))


def blank_units(text: str) -> tuple[str, ...] | None:
    """The units of `_ L _ dL`."""
    found = _BLANKS.fullmatch(text)
    return tuple(UnitName().read(each) for each in found.groups() if each) if found else None


def blanks_text(units: Iterable[str]) -> str:
    return " ".join(f"_ {each}" for each in units)


@lru_cache(maxsize=4096)
def units_of(*amounts: str) -> tuple[str, ...]:
    return tuple(each.unit for amount in amounts for each in parts_of(amount))


def numbers_of(amount: str) -> tuple[Number, ...]:
    return tuple(each.number for each in parts_of(amount))


def is_whole(*amounts: str) -> bool:
    return all(isinstance(number, int) for each in amounts for number in numbers_of(each))


@lru_cache(maxsize=4096)
def size_of(amount: str) -> Fraction:
    """In mm, g, mL, s or cm²."""
    return sum((UNITS[unit].size * number for number, unit in parts_of(amount)), Fraction())


@lru_cache(maxsize=4096)
def numbers_in(size: Exact, units: tuple[str, ...]) -> tuple[Number, ...]:
    """With two units, the first takes as many wholes as it can."""
    if not units[1:]:
        return (exact(size / UNITS[units[0]].size),)
    wholes, rest = divmod(size, UNITS[units[0]].size)
    small = exact(rest / UNITS[units[1]].size)
    if not isinstance(small, int):
        raise refusal("inexact_amount", value=small, places=0)
    return exact(wholes), small


def expressed(size: Exact, *units: str) -> str:
    return amount_of(numbers_in(size, units), units)


@lru_cache(maxsize=4096)
def in_smallest(amounts: tuple[str, ...], others: tuple[str, ...] = ()) -> tuple[str, ...]:
    """In the smallest of their units and the `others`. It refuses what a key could not explain so."""
    units = (*units_of(*amounts), *others)
    require_alike(units)
    small = smallest(units)
    for each in units:
        exact(ratio(each, small))
    return tuple(expressed(size_of(each), small) for each in amounts)


def counted(amount: str) -> Exact:
    """For checks: in the smallest unit of its kind, by the facts that a child learns."""
    return sum(counted_down(*each)[0] for each in parts_of(amount))


def is_written_as(count: Exact, answer: Blanks, units: Sequence[str]) -> bool:
    """Whether the answer's numbers make what `counted` gave, with no whole large unit left in the rest."""
    parts = [counted_down(Fraction(number), unit)[0] for number, unit in zip(answer, units, strict=True)]
    return sum(parts) == count and all(0 <= rest < counted_down(1, units[0])[0] for rest in parts[1:])
