"""Charts with a numbered scale and ruled lines: bar charts, line graphs and histograms."""

from collections.abc import Sequence
from math import ceil, dist
from typing import NamedTuple

from worksheets.drawing.figures import (
    LINE,
    POINT,
    SMALLEST,
    THICK,
    THIN,
    Circle,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    Size,
    rule,
    size_around,
)
from worksheets.drawing.plane import Point, label_off
from worksheets.drawing.style import Style
from worksheets.topics.chart.data import MOST_STEPS, Chart
from worksheets.topics.chart.labels import axis_label, item_heading, item_labels, scale_label, small

_HEADING = 6.2  # the room for a label above the chart
_WIDEST_LANE, _THICKEST_BAR, _LEAST_STEPS = 24.0, 7.0, 4
_NARROW = 110.0
_FRAMES_ACROSS = ("seen", "passed", "sold")


class Grid(NamedTuple):
    """A place in it is a number of lanes along, and a value."""

    left: float
    top: float
    right: float
    bottom: float
    lanes: float
    highest: int
    across: bool = False  # values grow to the right

    def at(self, lane: float, value: float) -> Point:
        along, up = lane / self.lanes, value / self.highest
        x, y = (up, along) if self.across else (along, 1 - up)
        return self.left + x * (self.right - self.left), self.top + y * (self.bottom - self.top)

    def ruled(self, step: int, parts: int, style: Style) -> list[Shape]:
        shapes: list[Shape] = []
        needed = (
            small(style.written(self.highest), style).width + 0.5 if self.across else SMALLEST * POINT * 0.85
        )
        numbered = step * ceil(needed / dist(self.at(0, 0), self.at(0, step)))  # so that no two touch
        for value in range(0, self.highest + 1, step // parts):
            start, end = self.at(0, value), self.at(self.lanes, value)
            if value % numbered:
                shapes.append(rule(*start, *end, "guide", THIN))
                continue
            foot, way = (end, 270) if self.across else (start, 180)
            shapes.append(rule(*start, *end, "guide", LINE if parts > 1 else THIN))
            shapes.append(
                label_off(foot, way, small(style.written(value), style), 0.3 if self.across else 1.2)
            )
        corners = (self.left, self.top), (self.left, self.bottom), (self.right, self.bottom)
        return [*shapes, Line(corners, weight=LINE + 0.1)]

    def named(self, labels: Sequence[Figure], first: float = 0.5) -> list[Shape]:
        way, gap = (180, 1.5) if self.across else (270, 0.5)
        return [label_off(self.at(first + n, 0), way, each, gap) for n, each in enumerate(labels)]

    def uprights(self, count: int) -> list[Shape]:
        """The first is a whole lane from the scale, so that every interval is as wide."""
        return [rule(*self.at(n + 1, 0), *self.at(n + 1, self.highest), "guide", THIN) for n in range(count)]

    def bar(self, start: float, end: float, value: float, role: Role) -> Line:
        corners = self.at(start, 0), self.at(start, value), self.at(end, value), self.at(end, 0)
        return Line(corners, role, LINE, closed=True, fill="tint")


def _highest(chart: Chart) -> int:
    step = int(chart.interval)
    return step * max(_LEAST_STEPS, ceil(max(chart.counts) / step))


def _upright(
    size: Size, lanes: float, highest: int, up: Figure, along: Figure, foot: float
) -> tuple[Grid, list[Shape]]:
    """In the middle of its room, with a label for each axis."""
    is_narrow = size.width < _NARROW
    margin, after = 3 + 2 * len(str(highest)), 0 if is_narrow else along.width + 2
    width = min(size.width - margin - after, lanes * _WIDEST_LANE)
    left = margin + (size.width - margin - after - width) / 2
    grid = Grid(
        left, _HEADING, left + width, size.height - foot - 0.5 - along.height * is_narrow, lanes, highest
    )
    if is_narrow:
        end = Placed(along, left + (width - along.width) / 2, size.height - along.height)
    else:
        end = Placed(along, grid.right + 2, grid.bottom - along.height / 2)
    return grid, [Placed(up, left - margin, 0), end]


def lies_across(chart: Chart, width: float, style: Style) -> bool:
    """Bars do in some settings, and wherever their names would not fit side by side."""
    axis, lanes = small(axis_label(chart, style), style), len(chart.items)
    grid, _ = _upright(Size(width, 0), lanes, _highest(chart), axis, axis, 0)
    widest = size_around(item_labels(chart, style, SMALLEST)).width
    return widest + 1 > (grid.right - grid.left) / lanes or chart.about.frame in _FRAMES_ACROSS


def bar_chart(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    labels, lanes, highest = item_labels(chart, style, SMALLEST), len(chart.items), _highest(chart)
    scale, axis = small(scale_label(chart, style), style), small(axis_label(chart, style), style)
    widest, tallest = size_around(labels)
    grid, shapes = _upright(size, lanes, highest, scale, axis, tallest)
    pitch = (grid.right - grid.left) / lanes
    if lies_across(chart, size.width, style):
        left = max(widest, axis.width) + 2
        grid = Grid(left, axis.height, size.width - 5, size.height - 2 * scale.height, lanes, highest, True)
        shapes = [
            Placed(axis, left - 1.5 - axis.width, 0),
            Placed(scale, (grid.left + grid.right - scale.width) / 2, size.height - scale.height),
        ]
        pitch = (grid.bottom - grid.top) / lanes
    half = min(0.3, _THICKEST_BAR / pitch / 2)
    shapes += [*grid.ruled(int(chart.interval), chart.parts, style), *grid.named(labels)]
    for lane in range(lanes):
        start, end = lane + 0.5 - half, lane + 0.5 + half
        if values:
            shapes.append(grid.bar(start, end, values[lane], role))
        else:
            # Dashes tell the sides of a bar from the lines of the scale.
            sides = ((grid.at(each, 0), grid.at(each, highest)) for each in (start, end))
            shapes += [Line(each, "guide", LINE, dashed=True) for each in sides]
    return Figure(*size, tuple(shapes))


def line_graph(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    lanes, highest = len(chart.items) + 0.5, _highest(chart)
    scale, axis = small(scale_label(chart, style), style), small(axis_label(chart, style), style)
    grid, _ = _upright(size, lanes, highest, scale, axis, 0)
    room = (grid.right - grid.left) / lanes - 0.3
    labels = [
        style.paragraph(item_heading(chart, each, style), room, SMALLEST, "given") for each in chart.items
    ]
    grid, shapes = _upright(size, lanes, highest, scale, axis, size_around(labels).height)
    shapes += grid.uprights(len(labels))
    shapes += [*grid.ruled(int(chart.interval), chart.parts, style), *grid.named(labels, 1)]
    if points := tuple(grid.at(n + 1, each) for n, each in enumerate(values)):
        shapes += [
            Line(points, role, THICK - 0.1),
            *(Circle(*each, 0.55, role, fill="ink") for each in points),
        ]
    return Figure(*size, tuple(shapes))


def histogram(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    """Its scale is as tall for any data, or an empty one would tell the greatest count."""
    edges = [*chart.places, chart.places[-1] + chart.interval]
    labels = [small(style.written(int(each)), style) for each in edges]
    up = small(axis_label(chart, style) or style.say("frequency"), style)
    along = small(scale_label(chart, style), style)
    grid, shapes = _upright(size, len(edges) + 0.5, MOST_STEPS, up, along, 4.6)
    shapes += [*grid.uprights(len(edges)), *grid.ruled(2, 2, style), *grid.named(labels, 1)]
    shapes += [grid.bar(n + 1, n + 2, each, role) for n, each in enumerate(values)]
    return Figure(*size, tuple(shapes))
