"""A two-way table."""

from collections.abc import Collection

from worksheets.drawing.arranging import with_height
from worksheets.drawing.figures import SMALLEST, Figure, Size
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell, Entry, table
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.labels import CELL_DIGITS, item_heading, scale_label, small
from worksheets.topics.chart.wording import row_name


def two_way_table(chart: Chart, hidden: Collection[tuple[int, ...]], size: Size, style: Style) -> Figure:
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
        cells.append([with_height(label, 8), *(Entry(each, size=CELL_DIGITS) for each in texts)])
    least = min(19, size.width / len(cells[0]) - 4)
    return table(cells, style, [least] * len(cells[0]), SMALLEST + 1)
