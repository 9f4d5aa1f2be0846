"""Amounts on the page, in the country's symbols, and boxes to write them in."""

from collections.abc import Iterable, Sequence

from worksheets.core.numbers import Number
from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, DIGITS, LABEL, POINT, Figure, Text, beside
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import box, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import parts_of

_SYMBOL = 13.0  # in points
_IN_WORDS = ("s", "min", "h", "day", "mile", "cup")
_RAISED = str.maketrans({"2": "²", "3": "³", "C": "°C", "F": "°F"})
_BEFORE_UNIT, _BETWEEN_PARTS = 0.8, 1.5
_ANY_NUMBER = 2  # chooses the form of a word that follows a box


def symbol(unit: str, style: Style, count: Value = _ANY_NUMBER) -> str:
    if unit in _IN_WORDS:
        return style.say("symbol." + unit, count=count)
    if unit == "L" and "l" in style.country.units:
        return "ℓ"  # a plain l would be taken for a 1
    return (unit.lower() if unit.lower() in style.country.units else unit).translate(_RAISED)


def numbers_text(numbers: Iterable[Value], units: Iterable[str], style: Style) -> str:
    parts = (
        style.say(
            "amount",
            number=number if isinstance(number, str) else style.written(number),
            unit=symbol(unit, style, number),
        )
        for number, unit in zip(numbers, units, strict=True)
    )
    return unbroken(" ".join(parts))


def amount_text(amount: str, style: Style) -> str:
    numbers, units = zip(*parts_of(amount), strict=True)
    return numbers_text(numbers, units, style)


def say_amounts(key: str, style: Style, **values: str | Number) -> str:
    """A phrase in which each text among the values is an amount."""
    texts = {
        name: amount_text(each, style) if isinstance(each, str) else style.written(each)
        for name, each in values.items()
    }
    return style.say(key, **texts)


def with_unit(number: Figure | Number, unit: str, style: Style) -> Figure:
    text = symbol(unit, style) if isinstance(number, Figure) else symbol(unit, style, number)
    baseline = BOX * 0.35 + (DIGITS - _SYMBOL) * POINT * 0.36
    label = Figure(style.width(text, _SYMBOL), BOX * 0.7, (Text(0, baseline, text, _SYMBOL, anchor="start"),))
    return row([number, label], style, _BEFORE_UNIT)


def amount_figure(amount: str, style: Style) -> Figure:
    return beside((with_unit(*each, style) for each in parts_of(amount)), _BETWEEN_PARTS, "middle")


def unit_boxes(
    units: Sequence[str], widest: Sequence[int], filling: Filling, style: Style, height: float = BOX
) -> Figure:
    """A box before each unit, with room for the number at its place in `widest`."""
    boxes = (
        with_unit(box(filling[n], style.box_width([widest[n]]), style, height), unit, style)
        for n, unit in enumerate(units)
    )
    return beside(boxes, _BETWEEN_PARTS, "middle")


def prompt(text: str, width: float, style: Style) -> Figure:
    return style.paragraph(text, width, LABEL + 1, "given")
