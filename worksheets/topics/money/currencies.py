"""Each currency's coins and notes, and how an amount is written. Amounts are in the smallest unit."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

from worksheets.core.errors import refusal
from worksheets.core.numbers import Written
from worksheets.core.problems import Blanks
from worksheets.core.readers import Several, Whole
from worksheets.countries import COUNTRIES, Money, country_named
from worksheets.drawing.figures import Figure
from worksheets.drawing.parts import box, row, value_text
from worksheets.drawing.style import Style
from worksheets.families.amounts import currency_of
from worksheets.families.task import Filling

# 45p, £3, £3 and 20p, £3.20. A currency with one unit is always `small`.
Form = Literal["small", "whole", "both", "decimal"]

CENTS = 100
LARGEST = 99_999
PIECES = Several(Whole(1, LARGEST), most=16)
MONEY: dict[str, Money] = {currency_of(each): each.money for each in map(country_named, COUNTRIES)}
_BOX, _LONG_BOX = 18.0, 26.0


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


def _pattern(currency: str, form: Form, style: Style) -> str:
    """With `{}` for each number."""
    money = MONEY[currency]
    if not money.part:
        return style.say("yen", amount="{}")
    if currency == "euro":
        whole, small = (f"{{}}\N{NO-BREAK SPACE}{sign}" for sign in (money.whole, money.part))
        both = f"{whole}\N{NO-BREAK SPACE}{small}"
    else:
        whole, small = money.whole + "{}", "{}" + money.part
        both = style.say("both", whole=whole, small=small)
    return {"small": small, "both": both}.get(form, whole)


def numbers_text(currency: str, numbers: Blanks, form: Form, style: Style) -> str:
    return _pattern(currency, form, style).format(*(value_text(each, style) for each in numbers))


def money_text(currency: str, amount: int, style: Style, decimal: bool | None = None) -> str:
    form = form_for(currency, [amount], amount, decimal)
    return numbers_text(currency, numbers_in(amount, form), form, style)


def answer_boxes(currency: str, form: Form, style: Style, filling: Filling) -> Figure:
    """A box for each number, with the signs printed round them."""
    width = _BOX if has_cents(currency) else _LONG_BOX
    boxes = (box(filling[n], width, style) for n in range(2))
    parts = (each.strip() for each in re.split("({})", _pattern(currency, form, style)))
    return row((next(boxes) if each == "{}" else each for each in parts if each), style, 1.2)
