"""Amounts of money in text, and the boxes to write them in."""

import re

from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure
from worksheets.drawing.no_break import NO_BREAK
from worksheets.drawing.parts import box, row, value_text
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.money.currencies import MONEY, Form, form_for, has_cents, numbers_in

_BOX, _LONG_BOX = 18.0, 26.0


def _pattern(currency: str, form: Form, style: Style) -> str:
    """With `{}` for each number."""
    money = MONEY[currency]
    if not money.part:
        return style.say("yen", amount="{}")
    if currency == "euro":
        whole, small = (f"{{}}{NO_BREAK}{sign}" for sign in (money.whole, money.part))
        both = f"{whole}{NO_BREAK}{small}"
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
