"""A scale as a figure, and places along it that keep apart."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from worksheets.core.numerals import denominator_of, numeral_of
from worksheets.drawing.figures import DIGITS, SMALLEST, Figure, Placed, Shape, scaled
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.numerals import numeral_figure
from worksheets.drawing.style import Style
from worksheets.topics.numberline.scale import Scale

_WIDEST = 160.0
_LABEL_SIZES = (14, 12, 10.5, SMALLEST)
_UNDER_DIGITS = 1.2  # the empty space at the foot of a label
_BELOW = 2.0  # from the line to its labels


def line_width(style: Style) -> float:
    return min(style.room, _WIDEST)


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
