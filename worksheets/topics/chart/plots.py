"""Charts over a number line: line plots and box plots."""

from collections.abc import Sequence
from fractions import Fraction

from worksheets.drawing.figures import (
    LINE,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Circle,
    Figure,
    Placed,
    Role,
    Shape,
    Size,
    rule,
    size_around,
)
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.paths import cross
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import Style
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.labels import scale_label, setting_word, small

_MARGIN, _WIDEST_STEP, _TALLEST_MARK = 7.0, 15.0, 5.5
_BOX_HEIGHT, _BOX_PLOT_HEIGHT, _LINE_PLOT_HEIGHT = 11.0, 38.0, 52.0


def _axis(chart: Chart, size: Size, style: Style, note: str = "") -> tuple[NumberLine, list[Shape]]:
    """Along the foot of the room. Where its numbers would touch, only some are printed."""
    places, caption = chart.places, small(scale_label(chart, style), style)
    width = min(size.width - 2 * _MARGIN, (len(places) - 1) * _WIDEST_STEP * max(1, chart.parts // 2))
    texts = [style.written(chart.number(each)) for each in places]
    labels = [stacked_line(each, style, SMALLEST + 1, "given") for each in texts]
    widest, tallest = size_around(labels)
    left, y = (size.width - width) / 2, size.height - caption.height - tallest - 2.2
    line = NumberLine(places[0], places[-1], left, left + width, y)
    every = 1 + int((widest + 0.5) * (len(places) - 1) / width)
    shapes = [line.line(), *(line.tick(each, each.denominator == 1) for each in places)]
    for place, label in list(zip(places, labels, strict=True))[::every]:
        shapes.append(Placed(label, line.x(place) - label.width / 2, y + 2 + (tallest - label.height) / 2))
    key, foot = small(note, style), size.height - caption.height
    start = min((size.width - caption.width) / 2, size.width - key.width - caption.width - 4)
    return line, [*shapes, Placed(caption, start, foot), Placed(key, size.width - key.width, foot)]


def line_plot(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    """Of crosses where it is met with the ruler, and of dots where it is met with the median."""
    has_dots = chart.about.frame == "results" or not style.country.has_met("line_plots", 5)
    size = Size(size.width, min(size.height, _LINE_PLOT_HEIGHT))
    one = setting_word(chart.setting, "single", style)
    line, shapes = _axis(chart, size, style, f"{'●' if has_dots else 'X'} = {one}")
    pitch = min(_TALLEST_MARK, (line.y - 2.5) / max(chart.frequencies))
    reach = min(pitch, (line.right - line.left) / len(chart.places)) * 0.32
    for place, count in zip(chart.places, values, strict=False):
        for n in range(min(len(chart.values), int(count))):
            x, y = line.x(place), line.y - 2.2 - (n + 0.5) * pitch
            if has_dots:
                shapes.append(Circle(x, y, reach * 0.9, role, fill="ink"))
            else:
                shapes += cross(x, y, reach, role)
    return Figure(*size, tuple(shapes))


def box_plot(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    size = Size(size.width, min(size.height, _BOX_PLOT_HEIGHT))
    line, shapes = _axis(chart, size, style)
    for value in range(int(line.low), int(line.high) + 1, int(chart.interval) // chart.parts):
        weight = THIN if value % chart.interval else LINE
        shapes += [rule(line.x(value), 1, line.x(value), line.y - 1, "guide", weight), line.tick(value)]
    if values:
        least, lower, median, upper, greatest = (line.x(Fraction(each)) for each in values)
        y, half = line.y / 2, _BOX_HEIGHT / 2
        shapes += [
            Box(lower, y - half, upper - lower, _BOX_HEIGHT, role, THICK),
            rule(median, y - half, median, y + half, role, THICK),
            rule(least, y, lower, y, role, THICK),
            rule(upper, y, greatest, y, role, THICK),
            *(rule(x, y - half / 2, x, y + half / 2, role, THICK) for x in (least, greatest)),
        ]
    return Figure(*size, tuple(shapes))
