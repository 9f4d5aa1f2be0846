"""A table of proportion, and the pairs of amounts that it can be about."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Number
from worksheets.core.readers import Choice, Flag, Several
from worksheets.families.amounts import CURRENCIES, Positive
from worksheets.families.blanks import OrBlank

_MOST_COLUMNS = 8


class Pairing(NamedTuple):
    proportion: str
    constants: Sequence[int]  # y for one x, or x times y
    is_price: bool = False


PAIRINGS = {
    "tickets": Pairing("direct", range(3, 9), is_price=True),
    "ribbon": Pairing("direct", range(2, 6), is_price=True),
    "water": Pairing("direct", range(3, 16)),
    "wire": Pairing("direct", (6, 8, 9, 12, 15, 20, 25, 30)),
    "walk": Pairing("direct", range(50, 85, 5)),
    "books": Pairing("direct", range(4, 16)),
    "flour": Pairing("direct", (20, 25, 30, 40, 50, 60)),
    "rectangle": Pairing("inverse", (24, 36, 48, 60, 72)),
    "tank": Pairing("inverse", (60, 72, 90, 120, 180)),
    "journey": Pairing("inverse", (24, 36, 48, 60)),
    "job": Pairing("inverse", (24, 36, 48, 60, 72)),
    "cutting": Pairing("inverse", (120, 180, 240, 360)),
}


@dataclass(frozen=True, slots=True)
class Question:
    x: Annotated[tuple[Number | None, ...], Several(OrBlank(Positive()), most=_MOST_COLUMNS)]
    y: Annotated[tuple[Number | None, ...], Several(OrBlank(Positive()), most=_MOST_COLUMNS)]
    proportion: Annotated[str, Choice("direct", "inverse")] = "direct"
    setting: Annotated[str | None, Choice(*PAIRINGS)] = None  # it names the rows and their units
    currency: Annotated[str | None, Choice(*CURRENCIES)] = None
    equation: Annotated[bool | None, Flag()] = None  # y = □ × x is asked for too

    @property
    def full(self) -> list[tuple[Number, Number]]:
        """The columns that have both their numbers."""
        return [(x, y) for x, y in zip(self.x, self.y, strict=True) if x and y]

    @property
    def constants(self) -> list[Fraction]:
        return [Fraction(y, x) if self.proportion == "direct" else Fraction(x * y) for x, y in self.full]

    @property
    def constant(self) -> Fraction:
        return self.constants[0]

    def refuse_if_odd(self) -> None:
        if len(self.x) != len(self.y) or not (self.equation or None in self.x + self.y):
            raise refusal("ratio.odd_rows")
        if not self.full or (None, None) in zip(self.x, self.y, strict=True):
            raise refusal("ratio.open_table", several=True)
        if len(set(self.constants)) > 1:
            raise refusal("ratio.not_proportional", value=self.proportion)
        pairing = PAIRINGS[self.setting] if self.setting else Pairing(self.proportion, ())
        if (pairing.proportion, pairing.is_price) != (self.proportion, bool(self.currency)):
            raise refusal("ratio.odd_setting")
