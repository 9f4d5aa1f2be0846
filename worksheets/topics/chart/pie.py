"""A pie chart, with its key."""

from itertools import accumulate
from math import ceil

from worksheets.drawing.arranging import rows_of
from worksheets.drawing.figures import (
    LINE,
    SMALLEST,
    Circle,
    Figure,
    Line,
    Shape,
    Size,
    Text,
    beside,
    flowed_rows,
    rule,
    stacked,
)
from worksheets.drawing.plane import arc, toward
from worksheets.drawing.style import Style
from worksheets.topics.chart.data import PIE_MARKS, Chart
from worksheets.topics.chart.labels import frame_word, item_labels, small

_SECTOR_FILLS = ("#d4d4d4", "#f0f0f0", "#c2c2c2", "#ffffff", "#e4e4e4", "#f7f7f7")


def pie_chart(chart: Chart, size: Size, style: Style) -> Figure:
    """Marked in percent round its rim, clockwise from the top."""
    letters = style.say("sectors")
    key = [
        beside([style.lines([letter], SMALLEST + 1, "given"), label], 1.2)
        for letter, label in zip(letters, item_labels(chart, style), strict=False)
    ]
    across = ceil(len(key) / len(flowed_rows(key, size.width - 4, 4)))
    legend = stacked(rows_of(key, across, 4), 0, "middle")
    total = small(frame_word(chart, "whole", style, total=style.written(sum(chart.counts))), style)
    side = min(size.height - legend.height - total.height - 2, size.width - 2)
    centre, radius = (side / 2 + 1, side / 2), side / 2 - 5
    sectors = list(zip(accumulate([0, *chart.percents]), chart.percents, strict=False))
    shapes: list[Shape] = [
        Line(
            (*arc(centre, radius, 90 - 3.6 * start, 90 - 3.6 * (start + share)), centre),
            weight=0,
            closed=True,
            fill=fill,
        )
        for (start, share), fill in zip(sectors, _SECTOR_FILLS, strict=False)
    ]
    shapes.append(Circle(*centre, radius, weight=LINE + 0.1))
    for percent in range(0, 100, 100 // PIE_MARKS):
        angle = 90 - 3.6 * percent
        shapes.append(rule(*toward(centre, angle, radius), *toward(centre, angle, radius + 1.2), "hint"))
        if percent % 10 == 0:
            text = str(percent) if percent else "0%"
            shapes.append(Text(*toward(centre, angle, radius + 3.7), text, SMALLEST, "hint"))
    for letter, (start, share) in zip(letters, sectors, strict=False):
        shapes.append(rule(*centre, *toward(centre, 90 - 3.6 * start, radius), weight=LINE + 0.1))
        reach = radius * (0.62 if share > 10 else 0.8)
        shapes.append(Text(*toward(centre, 90 - 3.6 * (start + share / 2), reach), letter, SMALLEST + 1))
    return stacked([Figure(side + 2, side, tuple(shapes)), legend, total], 1, "middle")
