"""Any kind of chart under its title, and the two that are only read: pie charts and two-way tables."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from worksheets.core.numbers import Exact
from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    LABEL,
    LINE,
    SMALLEST,
    Circle,
    Figure,
    Placed,
    Role,
    Shape,
    Size,
    Text,
    beside,
    even_columns,
    rule,
    scaled,
    size_around,
    stacked,
)
from worksheets.drawing.parts import padded, value_text
from worksheets.drawing.plane import toward
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import Style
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
_TITLE, _BETWEEN_VALUES = 6.0, 3.0
_NARROWEST, _WIDEST = 90.0, 135.0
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


def problem_size(style: Style, is_young: bool) -> Size:
    """The same for any data, and such that two go on a page."""
    return Size(max(_NARROWEST, min(_WIDEST, style.room)), 83.0 if is_young else 90.0)


def plotted(chart: Chart) -> Sequence[Exact]:
    """What the marks of the chart stand for, from left to right."""
    if chart.kind == "box-plot":
        return five_numbers(chart.values)
    return chart.frequencies if chart.kind in SAMPLES else chart.values


def within(figure: Figure, width: float) -> Figure:
    return scaled(figure, min(1, width / figure.width))


def listed(values: Sequence[Value], width: float, style: Style) -> Figure:
    """Values in even rows and columns."""
    texts = [stacked_line(value_text(each, style), style, CELL_DIGITS, "given") for each in values]
    pitch = size_around(texts).width + _BETWEEN_VALUES
    columns = even_columns(len(texts), int((width + _BETWEEN_VALUES) / pitch))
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
    """It takes all of `size`. With no values it is ready to be drawn in. A table's `hidden` cells show a ?."""
    title = style.lines([title_of(chart, style)], LABEL, "given", bold=style.country.language != "ja")
    room = Size(size.width, size.height - _TITLE)
    if chart.kind == "pie":
        body = _pie(chart, room, style)
    elif chart.kind == "two-way":
        body = _two_way(chart, hidden, room, style)
    else:
        body = _DRAWN[chart.kind](chart, list(map(float, values)), role, room, style)
    whole = stacked(
        [within(each, size.width) for each in (title, body) if each.width], _TITLE - title.height, "middle"
    )
    spare = max(0, size.height - whole.height)
    return Figure(
        size.width, whole.height + spare, (Placed(whole, (size.width - whole.width) / 2, spare / 3),)
    )


def _pie(chart: Chart, size: Size, style: Style) -> Figure:
    """Marked in percent round its rim, clockwise from the top."""
    side = size.height
    centre, radius = (side / 2 + 1, side / 2), side / 2 - 5
    shapes: list[Shape] = [Circle(*centre, radius, weight=LINE + 0.1)]
    for percent in range(0, 100, 100 // PIE_MARKS):
        angle = 90 - 3.6 * percent
        shapes.append(rule(*toward(centre, angle, radius), *toward(centre, angle, radius + 1.2), "hint"))
        if percent % 10 == 0:
            text = str(percent) if percent else "0%"
            shapes.append(Text(*toward(centre, angle, radius + 3.7), text, SMALLEST, "hint"))
    key = []
    starts, letters = accumulate([0, *chart.percents]), style.say("sectors")
    for letter, start, share, label in zip(
        letters, starts, chart.percents, item_labels(chart, style), strict=False
    ):
        shapes.append(rule(*centre, *toward(centre, 90 - 3.6 * start, radius), weight=LINE + 0.1))
        reach = radius * (0.62 if share > 10 else 0.8)
        shapes.append(Text(*toward(centre, 90 - 3.6 * (start + share / 2), reach), letter, SMALLEST + 1))
        key.append(beside([style.lines([letter], SMALLEST + 1, "given"), label], 2.5))
    words = frame_word(chart, "whole", style, total=style.written(sum(chart.counts)))
    legend = stacked([*key, Figure(0, 1), small(words, style)], 0.6)
    return beside([Figure(side + 2, side, tuple(shapes)), legend], 6, "middle")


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
    return stacked([Figure(0, 0), table(cells, style, [least] * len(cells[0]), SMALLEST + 1)], 1.5)
