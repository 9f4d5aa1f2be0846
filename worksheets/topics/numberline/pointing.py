"""Boxes and cards over a number line, with arrows down to it."""

from collections.abc import Sequence
from fractions import Fraction

from worksheets.core.numbers import as_decimal, is_fraction, places_of
from worksheets.core.numerals import equal_forms, value_of
from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    BOX,
    THICK,
    THIN,
    Box,
    Circle,
    Figure,
    Placed,
    Shape,
    rule,
    scaled,
    stacked,
)
from worksheets.drawing.numerals import SMALL_NUMERAL, numeral_box, numeral_figure
from worksheets.drawing.parts import framed, row
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.task import Filling
from worksheets.topics.numberline.options import Options
from worksheets.topics.numberline.ruler import line_width, ruler, spread
from worksheets.topics.numberline.scale import Scale

_POINTER, _ABOVE_TICK = 5.4, 1.3  # an arrow's height, and how far its tip stays off the line
OTHER_FORMS = 22.0  # the room for them beside a fraction's box
_TO_DRAW_IN = 14.0  # lines that cross need some slope


def decimal_form(value: Value | None, options: Options) -> list[str]:
    """A fraction as a decimal, if it has a short one and the grade could write that."""
    if value is None or isinstance(value, str) or not (is_fraction(value) and options.has_met("decimals")):
        return []
    return [str(as_decimal(value))] if value.denominator > 1 and 1000 % value.denominator == 0 else []


def other_forms(value: Value | None, mixed: bool, style: Style) -> Figure:
    """To stand after an answer on the key."""
    return _equal_to([] if value is None or isinstance(value, str) else equal_forms(value, mixed)[1:], style)


def _equal_to(others: Sequence[str], style: Style) -> Figure:
    parts = (numeral_figure(text, style, "working") for each in others for text in ("=", each))
    line = scaled(row(parts, style, 0.8), SMALL_NUMERAL)
    return scaled(line, min(1, (OTHER_FORMS - 1) / (line.width or 1)))


def boxes_over(
    scale: Scale, ticks: tuple[int, ...], filling: Filling, options: Options, style: Style
) -> Figure:
    mixed = options.is_mixed
    tall, share = "/" in scale.step, line_width(style) / len(ticks)
    width = min(_box_width(scale, style), share - 1)
    after = OTHER_FORMS if tall and share >= width + OTHER_FORMS else 0
    height = FRACTION_BOX if tall else BOX
    line, figure = ruler(scale, height + 0.8 + _POINTER + _ABOVE_TICK, style, mixed, ticks)
    arrows, values = line._replace(y=line.y - _ABOVE_TICK), [scale.value(each) for each in ticks]
    pitch = min(share, width + max(after, 2))
    middles = spread([line.x(each) for each in values], pitch, width / 2, figure.width - width / 2 - after)
    shapes = list(figure.shapes)
    for n, (value, x) in enumerate(zip(values, middles, strict=True)):
        shapes.append(Placed(numeral_box(filling[n], width, style, tall, mixed), x - width / 2))
        shapes += [rule(x, height, line.x(value), arrows.y - _POINTER, weight=THICK), *arrows.pointer(value)]
        if after and filling:
            rows = other_forms(filling[n], mixed, style), _equal_to(decimal_form(filling[n], options), style)
            others = stacked((each for each in rows if each.width), 0)
            shapes.append(Placed(others, x + width / 2 + 1, (height - others.height) / 2))
    return Figure(figure.width, figure.height, tuple(shapes))


def _box_width(scale: Scale, style: Style) -> float:
    """From the lengths of the line's ends and its step."""
    whole = len(str(int(max(scale.value(scale.intervals), -scale.low))))
    places = 0 if "/" in scale.step else max(places_of(scale.low), places_of(value_of(scale.step)))
    widest = "-" * (scale.low < 0) + "8" * whole + ("." + "8" * places if places else "")
    return max(BOX + 2, style.width(style.decimal(widest), bold=True) + (12 if "/" in scale.step else 5))


def cards_over(scale: Scale, numerals: Sequence[str], filling: Filling, mixed: bool, style: Style) -> Figure:
    """The cards are evenly spaced, whatever their numbers."""
    contents = [numeral_figure(each, style) for each in numerals]
    height = max(
        8, *(each.height + 2.5 * ("/" in text) for each, text in zip(contents, numerals, strict=True))
    )
    line, figure = ruler(scale, height + _TO_DRAW_IN, style, mixed)
    share = figure.width / len(numerals)
    width = min(share - 1, max(BOX + 2, *(each.width + 4 for each in contents)))
    frame = Figure(width, height, (Box(0, 0, width, height, "hint", THIN, radius=3),))
    arrows = line._replace(y=line.y - _ABOVE_TICK)
    overhang = Fraction(line.high - line.low, 100)
    shapes: list[Shape] = list(figure.shapes)
    for n, content in enumerate(contents):
        x = share * (n + 0.5)
        shapes += [Placed(framed(frame, content), x - width / 2), Circle(x, height, 0.7, fill="ink")]
        if (value := filling[n]) is not None and not isinstance(value, str):
            place = min(max(value, line.low - overhang), line.high + overhang)  # a wrong one may be far off
            shapes.append(rule(x, height, line.x(place), arrows.y - _POINTER, "answer", THICK))
            shapes += arrows.pointer(place, "answer")
    return Figure(figure.width, figure.height, tuple(shapes))
