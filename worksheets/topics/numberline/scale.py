"""A line with even ticks, of which some have labels, and its drawing."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from worksheets.core.numbers import Exact, Number
from worksheets.core.numerals import denominator_of, number_over, numeral_of, stepped, value_of
from worksheets.drawing.figures import DIGITS, SMALLEST, Figure, Placed, Shape, scaled
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.numerals import numeral_figure
from worksheets.drawing.style import Style

_WIDEST = 160.0
_LABEL_SIZES = (14, 12, 10.5, SMALLEST)
_UNDER_DIGITS = 1.2  # the empty space at the foot of a label
_BELOW = 2.0  # from the line to its labels


def line_width(style: Style) -> float:
    return min(style.room, _WIDEST)


class Scale(NamedTuple):
    low: Exact
    step: str
    intervals: int
    every: int  # intervals from one label to the next

    def value(self, tick: int) -> Exact:
        return stepped(self.low, value_of(self.step), tick)

    def number(self, tick: int) -> Number:
        return _number(self.low, self.step, tick)

    def tick_of(self, value: Exact) -> Fraction:
        return Fraction(value - self.low, value_of(self.step))

    @property
    def labelled(self) -> list[int]:
        return [*range(0, self.intervals, self.every), self.intervals]

    @property
    def label_length(self) -> int:
        """About how many characters its labels need along the line."""
        ends = (str(self.number(each)) for each in (0, self.every, self.intervals))
        longest = max(max(map(len, each.split("/"))) * 4 // 3 - 1 for each in ends)
        return (max(1, longest) + 1) * (self.intervals // self.every + 1)


@lru_cache(maxsize=4096)
def _number(low: Exact, step: str, tick: int) -> Number:
    return number_over(stepped(low, value_of(step), tick), denominator_of(step))


@lru_cache(maxsize=512)
def ruler(
    scale: Scale, y: float, style: Style, mixed: bool, unlabelled: tuple[int, ...] = ()
) -> tuple[NumberLine, Figure]:
    """The line at the height `y`, and a figure of it with its ticks and labels."""
    width = line_width(style)
    labels = {tick: numeral_figure(numeral_of(scale.number(tick), mixed), style) for tick in scale.labelled}
    widest = max(each.width for each in labels.values())
    for size in _LABEL_SIZES:
        share = size / DIGITS
        margin = max(4, widest * share / 2)
        line = NumberLine(scale.low, scale.value(scale.intervals), margin, width - margin, y)
        pitch = (width - 2 * margin) / scale.intervals
        is_clear = all(
            (after - before) * pitch >= (labels[before].width + labels[after].width) * share / 2 + 2
            for before, after in pairwise(labels)
        )
        if is_clear:
            break
    height = max(each.height for each in labels.values()) * share
    shapes: list[Shape] = [line.line()]
    for tick in range(scale.intervals + 1):
        is_fifth = denominator_of(scale.step) == 1 and scale.every % 10 == 0 and tick % 5 == 0
        shapes.append(line.tick(scale.value(tick), long=tick in labels or is_fifth))
    for n, (tick, label) in enumerate(labels.items()):
        if tick not in unlabelled:
            # Labels that would touch even at the smallest size go in two rows.
            top = y + _BELOW + (0 if is_clear else n % 2 * height) + (height - label.height * share) / 2
            shapes.append(Placed(scaled(label, share), margin + tick * pitch - label.width * share / 2, top))
    tallest = height / share * _LABEL_SIZES[0] / DIGITS - _UNDER_DIGITS * ("/" not in scale.step)
    return line, Figure(width, y + _BELOW + max(tallest, 0 if is_clear else 2 * height), tuple(shapes))


def spread(wanted: Sequence[float], pitch: float, least: float, most: float) -> list[float]:
    """Rising positions near those wanted, which are at least `pitch` apart and within the limits."""
    places: list[float] = []
    for each in wanted:
        places.append(max(each, places[-1] + pitch if places else least))
    for n in reversed(range(len(places))):
        places[n] = min(places[n], most - (len(places) - 1 - n) * pitch)
    return places
