"""Any kind of chart under its title, and the two that are only read: pie charts and two-way tables."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from math import ceil

from worksheets.core.grades import is_young
from worksheets.core.numbers import Exact
from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    LABEL,
    LINE,
    POINT,
    SMALLEST,
    Circle,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    Size,
    Text,
    beside,
    even_columns,
    flowed_rows,
    rule,
    scaled,
    size_around,
    stacked,
)
from worksheets.drawing.parts import padded, value_text
from worksheets.drawing.plane import arc, toward
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import LEADING, Style
from worksheets.drawing.tables import Cell, Entry, table
from worksheets.topics.chart.axes import bar_chart, histogram, line_graph
from worksheets.topics.chart.data import PIE_MARKS, Chart
from worksheets.topics.chart.labels import frame_word, item_heading, item_labels, scale_label, small, title_of
from worksheets.topics.chart.marks import picture_chart, sorting, tally_chart
from worksheets.topics.chart.measures import five_numbers
from worksheets.topics.chart.plots import box_plot, line_plot
from worksheets.topics.chart.settings import SAMPLES
from worksheets.topics.chart.wording import row_name

CELL_DIGITS = 14.0
GAP = 1.0
TITLE = LABEL * POINT * LEADING + GAP  # the room that it takes
_BETWEEN_VALUES, _MOST_IN_A_ROW = 3.0, 10
_NARROWEST, _WIDE, _ENLARGEMENT = 90.0, 158.0, 1.15
_USUAL, _FOR_THE_YOUNG = Size(160, 86), Size(130, 78)
_SMALL_PAGE, _ON_A_SMALL_PAGE = 125.0, 75.0
_SECTOR_FILLS = ("#d4d4d4", "#f0f0f0", "#c2c2c2", "#ffffff", "#e4e4e4", "#f7f7f7")
_DRAWN = {
    "sort": sorting,
    "tally": tally_chart,
    "picture": picture_chart,
    "bar": bar_chart,
    "line": line_graph,
    "line-plot": line_plot,
    "histogram": histogram,
    "box-plot": box_plot,
}


def problem_size(style: Style) -> Size:
    """The same for any data. Its width keeps the page from enlarging it so much that only one fits."""
    width = style.room / _ENLARGEMENT if style.room > _WIDE else style.room
    widest, height = _FOR_THE_YOUNG if is_young(style.grade) else _USUAL
    if is_young(style.grade) and width < _SMALL_PAGE:
        height = _ON_A_SMALL_PAGE
    return Size(max(_NARROWEST, min(widest, width)), height)


def plotted(chart: Chart) -> Sequence[Exact]:
    """What the marks of the chart stand for, from left to right."""
    if chart.kind == "box-plot":
        return five_numbers(chart.values)
    return chart.frequencies if chart.kind in SAMPLES else chart.values


def listed(values: Sequence[Value], width: float, style: Style) -> Figure:
    """Values in even rows and columns."""
    texts = [stacked_line(value_text(each, style), style, CELL_DIGITS, "given") for each in values]
    pitch = size_around(texts).width + _BETWEEN_VALUES
    columns = even_columns(len(texts), min(_MOST_IN_A_ROW, int((width + _BETWEEN_VALUES) / pitch)))
    pitch = min(pitch + _BETWEEN_VALUES, (width + _BETWEEN_VALUES) / columns)
    cells = [padded(each, pitch - _BETWEEN_VALUES, "middle") for each in texts]
    return stacked(
        (beside(cells[n : n + columns], _BETWEEN_VALUES, "middle") for n in range(0, len(cells), columns)), 0
    )


def chart_figure(
    chart: Chart,
    values: Sequence[Exact],
    role: Role,
    size: Size,
    style: Style,
    hidden: Collection[tuple[int, ...]] = (),
) -> Figure:
    """With no values it is ready to be drawn in. The `hidden` cells of a table show a question mark."""
    if chart.kind == "pie":
        return _pie(chart, size, style)
    if chart.kind == "two-way":
        return _two_way(chart, hidden, size, style)
    return _DRAWN[chart.kind](chart, list(map(float, values)), role, size, style)


def titled(chart: Chart, parts: Sequence[Figure], size: Size, style: Style) -> Figure:
    """The parts in a column under the title, in all of `size`."""
    text = title_of(chart, style)
    # The Japanese fonts have one weight, and bold digits would stand out from it.
    title = style.lines([text], LABEL, "given", bold=max(text, default="") < "\N{IDEOGRAPHIC SPACE}")
    column = [scaled(each, min(1, size.width / each.width)) for each in (title, *parts) if each.width]
    whole = stacked(column, GAP, "middle")
    spare = max(0, size.height - whole.height)
    placed = Placed(whole, (size.width - whole.width) / 2, spare / 3)
    return Figure(size.width, whole.height + spare, (placed,))


def _pie(chart: Chart, size: Size, style: Style) -> Figure:
    """Marked in percent round its rim, clockwise from the top."""
    letters = style.say("sectors")
    key = [
        beside([style.lines([letter], SMALLEST + 1, "given"), label], 1.2)
        for letter, label in zip(letters, item_labels(chart, style), strict=False)
    ]
    across = ceil(len(key) / len(flowed_rows(key, size.width - 4, 4)))
    legend = stacked((beside(key[n : n + across], 4) for n in range(0, len(key), across)), 0, "middle")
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


def _two_way(chart: Chart, hidden: Collection[tuple[int, ...]], size: Size, style: Style) -> Figure:
    """It has its totals only where they are needed to find a hidden number."""
    rows = chart.rows
    headings = [item_heading(chart, each, style) for each in chart.items]
    names = [row_name(chart, n, style) for n in range(len(rows))]
    if hidden:
        rows = [[*each, sum(each)] for each in rows]
        rows.append([sum(each) for each in zip(*rows, strict=True)])
        headings, names = [*headings, style.say("total")], [*names, style.say("total")]
    cells: list[list[Cell]] = [[small(scale_label(chart, style), style), *headings]]
    for n, (name, row) in enumerate(zip(names, rows, strict=True)):
        texts = ("?" if (n, column) in hidden else style.written(each) for column, each in enumerate(row))
        label = style.lines([name], SMALLEST + 1)
        tall = Figure(label.width, 8, (Placed(label, 0, 4 - label.height / 2),))
        cells.append([tall, *(Entry(each, size=CELL_DIGITS) for each in texts)])
    least = min(19, size.width / len(cells[0]) - 4)
    return table(cells, style, [least] * len(cells[0]), SMALLEST + 1)
