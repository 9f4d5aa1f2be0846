"""A question about a rate. Which of its numbers are given tells what it asks for."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from worksheets.core.errors import refusal
from worksheets.core.numbers import Number
from worksheets.core.readers import Choice, Flag
from worksheets.families.amounts import Positive
from worksheets.topics.ratio.settings import NAMES, UNITS, Setting, setting_named

GIVENS = {
    "rate": ("quantity", "total"),
    "total": ("rate", "quantity"),
    "quantity": ("rate", "total"),
    "scale": ("quantity", "total", "other_quantity"),
    "compare": ("quantity", "total", "other_quantity", "other_total"),
}
_FINDS = {names: find for find, names in GIVENS.items()}
_NUMBERS = ("rate", *GIVENS["compare"])


@dataclass(frozen=True, slots=True)
class Question:
    setting: Annotated[str, Choice(*NAMES)]
    unit: Annotated[str, Choice(*UNITS)]  # of the totals; the setting has that of the quantities
    rate: Annotated[Number | None, Positive()] = None
    quantity: Annotated[Number | None, Positive()] = None
    total: Annotated[Number | None, Positive()] = None
    other_quantity: Annotated[Number | None, Positive()] = None
    other_total: Annotated[Number | None, Positive()] = None
    minutes: Annotated[bool | None, Flag()] = None  # the time is in minutes, though the speed is per hour

    @property
    def scene(self) -> Setting:
        return setting_named(self.setting, self.unit)

    @property
    def find(self) -> str:
        given = tuple(name for name in _NUMBERS if getattr(self, name) is not None)
        if given not in _FINDS:
            raise refusal("ratio.odd_givens")
        return _FINDS[given]

    @property
    def quantity_unit(self) -> str:
        return "min" if self.minutes else self.scene.per

    @property
    def to_each(self) -> int:
        """How many of the quantity's unit the rate is for."""
        return 60 if self.minutes else 1

    def number(self, name: str) -> Fraction:
        return Fraction(getattr(self, name))

    @property
    def rates(self) -> list[Fraction]:
        """The rate, or the two that are compared."""
        if self.rate:
            return [Fraction(self.rate)]
        pairs = ((self.total, self.quantity), (self.other_total, self.other_quantity))
        return [Fraction(total * self.to_each, quantity) for total, quantity in pairs if total and quantity]

    @property
    def answer_unit(self) -> str:
        return self.quantity_unit if self.find == "quantity" else self.unit
