"""A fraction as it is written, in which 6/8 is not 3/4."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import gcd
from typing import NamedTuple, TypeVar

from worksheets.core.errors import refusal
from worksheets.core.numbers import Written
from worksheets.core.readers import Reader, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.no_break import NO_BREAK

T = TypeVar("T")
LARGEST = 1_000


class Terms(NamedTuple):
    above: int
    below: int

    def __str__(self) -> str:
        return f"{self.above}/{self.below}"

    @property
    def value(self) -> Fraction:
        return Fraction(self.above, self.below)

    @property
    def written(self) -> Written:
        return Written(str(self))

    @property
    def factor(self) -> int:
        """The greatest that both have."""
        return gcd(self.above, self.below)

    @property
    def lowest(self) -> "Terms":
        return Terms(self.above // self.factor, self.below // self.factor)

    @property
    def mixed(self) -> str:
        whole, rest = divmod(self.above, self.below)
        return mixed_text(whole, Terms(rest, self.below)) if rest else str(whole)

    @property
    def other_forms(self) -> list[str]:
        """Those that a teacher accepts as well: mixed, and in lowest terms."""
        forms = [self.mixed, *([str(self.lowest)] if self.lowest.below > 1 else []), self.lowest.mixed]
        return [each for each in dict.fromkeys(forms) if each != str(self)]


def mixed_text(whole: int | None, part: Terms) -> str:
    return f"{whole}{NO_BREAK}{part}" if whole else str(part)


def spread(items: Sequence[T], most: int) -> Sequence[T]:
    """At most that many, evenly spaced, so that a wide bound does not make a list long."""
    return items if len(items) <= most else [items[n * len(items) // most] for n in range(most)]


@cache
def proper(below: int) -> Sequence[Terms]:
    """Some that are under one and in lowest terms: all of them, up to twelfths."""
    return [Terms(each, below) for each in spread([n for n in range(1, below) if gcd(n, below) == 1], 10)]


class TypedTerms(Reader[Terms]):
    """`6/8`, or the two numbers that a record holds."""

    def read(self, raw: object) -> Terms:
        text = "/".join(map(scalar, raw)) if isinstance(raw, list | tuple) else plain(scalar(raw))
        found = re.fullmatch(r"([0-9]{1,9}) ?/ ?([0-9]{1,9})", text)
        if not found or not all(1 <= int(each) <= LARGEST for each in found.groups()):
            raise refusal("fraction.not_a_fraction", value=text, most=LARGEST)
        return Terms(int(found[1]), int(found[2]))

    def write(self, value: Terms) -> object:
        return str(value)
