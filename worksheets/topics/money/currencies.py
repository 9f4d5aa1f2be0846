"""Each currency's coins and notes, and the forms of an amount. Amounts are in the smallest unit."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

from worksheets.core.errors import refusal
from worksheets.core.numbers import Written
from worksheets.core.problems import Blanks
from worksheets.core.readers import Several, Whole
from worksheets.countries import COUNTRIES, Money, country_named
from worksheets.families.amounts import currency_of

# 45p, £3, £3 and 20p, £3.20. A currency with one unit is always `small`.
Form = Literal["small", "whole", "both", "decimal"]

CENTS = 100
LARGEST = 99_999
PIECES = Several(Whole(1, LARGEST), most=16)
MONEY: dict[str, Money] = {currency_of(each): each.money for each in map(country_named, COUNTRIES)}


def has_cents(currency: str) -> bool:
    return bool(MONEY[currency].part)


def large_unit(currency: str) -> int:
    """What small coins add up to: a pound, a dollar or a euro, or else the least note."""
    return CENTS if has_cents(currency) else MONEY[currency].notes[0]


@cache
def pieces_of(currency: str) -> tuple[int, ...]:
    return (*MONEY[currency].coins, *MONEY[currency].notes)


def refuse_unreal(
    currency: str, pieces: Iterable[int], decimal: bool | None, is_option: bool = False
) -> None:
    for each in pieces:
        if each not in pieces_of(currency):
            known = [str(piece) for piece in pieces_of(currency)]
            raise refusal("money.no_such_coin", *["coins"] * is_option, value=each, choices=known)
    if decimal and not has_cents(currency):
        raise refusal("money.no_decimals", *["decimal"] * is_option)


def is_mixed(currency: str, amount: int) -> bool:
    """Whether it has both large units and small ones."""
    return all(divmod(amount, large_unit(currency)))


def form_for(currency: str, amounts: Sequence[int], most: int, decimal: bool | None) -> Form:
    """For an amount up to `most` that is worked out from `amounts`."""
    if decimal:
        return "decimal"
    if has_cents(currency) and not any(each % CENTS for each in amounts):
        return "whole"
    return "both" if has_cents(currency) and most >= CENTS else "small"


def numbers_in(amount: int, form: Form) -> Blanks:
    whole, small = divmod(amount, CENTS)
    if form == "decimal":
        return (Written(f"{whole}.{small:02}"),)
    return {"small": (amount,), "whole": (whole,), "both": (whole, small)}[form]


def amount_of(numbers: Blanks, form: Form) -> object:
    """What a child's numbers are worth, for a check."""
    worths = {"small": [1], "both": [CENTS, 1]}.get(form, [CENTS])
    return sum(worth * each for worth, each in zip(worths, numbers, strict=True) if not isinstance(each, str))
