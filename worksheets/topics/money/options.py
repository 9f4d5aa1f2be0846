"""A money section's options."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.chance import Chance
from worksheets.core.readers import Flag, Whole
from worksheets.families.amounts import currency_of
from worksheets.families.task import TopicOptions
from worksheets.topics.money.currencies import (
    CENTS,
    LARGEST,
    PIECES,
    Form,
    has_cents,
    large_unit,
    pieces_of,
    refuse_unreal,
)

_USUAL_MAX, _USUAL_YEN = 100, 10_000


class Options(TopicOptions):
    max: Annotated[int | None, Whole(5, LARGEST)] = Field(
        None, description="The largest number of a unit: 20 allows 20p and £20. Default: by grade."
    )
    coins: Annotated[tuple[int, ...] | None, PIECES] = Field(
        None, description="The coins and notes to use, in cents, pence or yen: 1, 5, 10, 100. Default: all."
    )
    decimal: Annotated[bool | None, Flag()] = Field(
        None, description="Amounts have a decimal point: £3.20, not £3 and 20p. Default: by grade."
    )
    words: Annotated[bool, Flag()] = Field(
        False, description="The money to count is told in words: 2 dimes and 3 pennies."
    )

    @property
    def currency(self) -> str:
        return currency_of(self.country)

    @property
    def pieces(self) -> list[int]:
        return sorted(set(self.coins or pieces_of(self.currency)))

    @property
    def largest_amount(self) -> int:
        if has_cents(self.currency):
            return CENTS * (self.max or self.usual_largest(_USUAL_MAX))
        return self.max or (_USUAL_YEN if self.for_grade is None else self.usual_largest(_USUAL_YEN))

    def checked(self) -> "Options":
        if not self.is_own:
            refuse_unreal(self.currency, self.coins or (), self.decimal, is_option=True)
        return self

    def one_unit(self, chance: Chance) -> tuple[list[int], int]:
        """Only small coins or, less often, only large pieces; and the most that they may come to."""
        unit, most = large_unit(self.currency), self.largest_amount
        small = [each for each in self.pieces if each < unit]
        if not small or (has_cents(self.currency) and self.pieces[-1] >= unit and chance.below(4) == 0):
            return [each for each in self.pieces if unit <= each <= most], most
        most = most // CENTS if has_cents(self.currency) else most
        return [each for each in small if each <= most], min(most, unit - 1)

    def two_units(self) -> tuple[list[int], int]:
        """The same for amounts in both units. Their own level allows them, however young the grade."""
        most = self.largest_amount if self.max else max(self.largest_amount, 10 * large_unit(self.currency))
        return [each for each in self.pieces if each <= most], most

    def decimal_for(self, is_mixed: bool) -> bool | None:
        """Unasked, only an amount in two units has a point."""
        is_usual = is_mixed and self.has_met("money_as_decimals")
        return (is_usual if self.decimal is None else self.decimal) or None

    def violated_by(self, currency: str, pieces: Iterable[int], amount: int, form: Form) -> Iterator[str]:
        if self.max and amount > self.max * (CENTS if has_cents(currency) and form != "small" else 1):
            yield "max"
        if self.coins and not set(pieces) <= set(self.coins):
            yield "coins"
        if self.decimal is not None and self.decimal != (form == "decimal"):
            yield "decimal"
