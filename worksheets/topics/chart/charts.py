"""Any kind of chart under its title, in the room that a problem has."""

from collections.abc import Collection, Sequence

from worksheets.core.grades import is_young
from worksheets.core.numbers import Exact
from worksheets.core.problems import Value
from worksheets.drawing.arranging import rows_of
from worksheets.drawing.figures import (
    LABEL,
    POINT,
    Figure,
    Placed,
    Role,
    Size,
    even_columns,
    scaled,
    size_around,
    stacked,
)
from worksheets.drawing.parts import padded, value_text
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import LEADING, Style
from worksheets.topics.chart.axes import bar_chart, histogram, line_graph
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.labels import CELL_DIGITS, title_of
from worksheets.topics.chart.marks import picture_chart, sorting, tally_chart
from worksheets.topics.chart.measures import five_numbers
from worksheets.topics.chart.pie import pie_chart
from worksheets.topics.chart.plots import box_plot, line_plot
from worksheets.topics.chart.settings import SAMPLES
from worksheets.topics.chart.two_way import two_way_table

GAP = 1.0
TITLE = LABEL * POINT * LEADING + GAP  # the room that it takes
_BETWEEN_VALUES, _MOST_IN_A_ROW = 3.0, 10
_NARROWEST, _WIDE, _ENLARGEMENT = 90.0, 158.0, 1.15
_USUAL, _FOR_THE_YOUNG = Size(160, 86), Size(130, 78)
_SMALL_PAGE, _ON_A_SMALL_PAGE = 125.0, 75.0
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
    return stacked(rows_of(cells, columns, _BETWEEN_VALUES, "middle"), 0)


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
        return pie_chart(chart, size, style)
    if chart.kind == "two-way":
        return two_way_table(chart, hidden, size, style)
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
