"""Charts in which marks are counted: tallies, pictures, and things sorted into columns."""

from collections.abc import Sequence
from math import ceil

from worksheets.core.chance import Chance
from worksheets.countries import Country
from worksheets.drawing.arranging import in_middle
from worksheets.drawing.figures import (
    BOX,
    LABEL,
    LINE,
    SMALLEST,
    THIN,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    Size,
    beside,
    rule,
    size_around,
    stacked,
)
from worksheets.drawing.parts import box, overlaid, padded
from worksheets.drawing.pictures import picture
from worksheets.drawing.plane import arc
from worksheets.drawing.style import Style
from worksheets.topics.chart.data import MOST_STEPS, Chart
from worksheets.topics.chart.labels import PICTURE, axis_label, frame_word, item_labels, scale_label, small

# The five strokes in their order, in a square of side 1.
_GATE = (*((x, 0, x, 1) for x in (0.1, 0.37, 0.63, 0.9)), (-0.08, 0.8, 1.08, 0.2))
_SEI = ((0.05, 0, 0.95, 0), (0.52, 0, 0.52, 1), (0.52, 0.48, 0.9, 0.48), (0.22, 0.42, 0.22, 1), (0, 1, 1, 1))
_HEADING, _TALLEST_ROW, _KEY = 5.5, 13.0, 6.5
_LEAST_CELLS = 7


def counts_upwards(country: Country) -> bool:
    """Japan tallies with 正, and stacks its pictures in columns."""
    return country.counting.tally == "sei"


def _rows(
    chart: Chart, labels: Sequence[Figure], width: float, height: float, style: Style
) -> tuple[Figure, float, float]:
    """A table with a row for each item. With it come the left of its empty column, and the rows' height."""
    axis = small(axis_label(chart, style), style)
    left, pitch = size_around([*labels, axis]).width + 4, min(_TALLEST_ROW, (height - _HEADING) / len(labels))
    bottom = _HEADING + pitch * len(labels)
    shapes: list[Shape] = [
        Box(0, 0, width, bottom, "hint"),
        rule(left, 0, left, bottom, "hint"),
        in_middle(axis, left, _HEADING),
        in_middle(small(scale_label(chart, style), style), width - left, _HEADING, left),
    ]
    for n, label in enumerate(labels):
        y = _HEADING + n * pitch
        shapes += [rule(0, y, width, y, "hint", THIN if n else LINE), in_middle(label, left, pitch, 0, y)]
    return Figure(width, bottom, tuple(shapes)), left, pitch


def tally_chart(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    table, left, pitch = _rows(chart, item_labels(chart, style), min(size.width, 95), size.height, style)
    bundle = (table.width - left - 3.5) / max(1, ceil(max(chart.counts) / 5))
    strokes, side = _SEI if counts_upwards(style.country) else _GATE, min(6.5, pitch - 2.6, bundle - 3.5)
    shapes: list[Shape] = []
    for lane, value in enumerate(values):
        for n in range(int(value)):
            x, y = left + 3.5 + n // 5 * (side + 3.5), _HEADING + (lane + 0.5) * pitch - side / 2
            x1, y1, x2, y2 = (each * side for each in strokes[n % 5])
            shapes.append(rule(x + x1, y + y1, x + x2, y + y2, role, LINE + 0.1))
    return overlaid(table, shapes)


def _symbol(chart: Chart, lane: int, share: float, side: float, role: Role) -> Figure:
    """The thing itself, or a circle, which is easy to draw and to halve."""
    if _shows_things(chart, role):
        return picture(chart.items[lane], side)
    centre, radius = (side / 2, side / 2), side * 0.42
    if share >= 1:
        return Figure(side, side, (Circle(*centre, radius, role, fill="tint"),))
    slice_ = Line((*arc(centre, radius, 90, 90 + 360 * share), centre), role, closed=True, fill="tint")
    return Figure(side, side, (slice_,))


def _shows_things(chart: Chart, role: Role) -> bool:
    return chart.about.frame == "things" and chart.interval == 1 and role == "given"


def _key(chart: Chart, shares: Sequence[float], style: Style) -> Figure:
    entries = []
    for share in shares:
        worth = frame_word(chart, "worth", style, count=int(int(chart.interval) * share))
        words = style.lines(["= " + worth], LABEL, "given")
        entries.append(beside([_symbol(chart, 0, share, 5.5, "hint"), words], 1.5, "middle"))
    return beside([small(style.say("key"), style), beside(entries, 5)], 1.5, "middle")


def picture_chart(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    step, has_key = int(chart.interval), not _shows_things(chart, role)
    cells = max(_LEAST_CELLS, ceil(max(chart.counts) / step))
    # A child who reads a half circle works out its worth. One who draws must be told of halves.
    key = _key(chart, (1, 0.5) if role == "answer" and chart.parts == 2 else (1,), style)
    # A picture as a heading would be counted with those beside it.
    labels = item_labels(chart, style, SMALLEST, in_words=not has_key)
    height = size.height - _KEY * has_key
    if is_upright := counts_upwards(style.country):
        table, pitch, rise = _columns(labels, cells, size.width, height)
        side = min(pitch, rise) - 0.6
    else:
        width = min(size.width, 105)
        table, left, pitch = _rows(chart, labels, width, height, style)
        run = (width - left - 3) / cells
        side = min(run, pitch, 9.5) - 0.8
    shapes = list(table.shapes)
    for lane, value in enumerate(values):
        for n in range(min(2 * MOST_STEPS, ceil(value / step))):
            if is_upright:
                cell = pitch, rise, lane * pitch, (cells - 1 - n) * rise
            else:
                cell = run, pitch, left + 1.5 + n * run, _HEADING + lane * pitch
            shapes.append(in_middle(_symbol(chart, lane, value / step - n, side, role), *cell))
    drawn = Figure(*table.size, tuple(shapes))
    return stacked([drawn, key], _KEY - key.height, "middle") if has_key else drawn


def _columns(
    labels: Sequence[Figure], cells: int, width: float, height: float
) -> tuple[Figure, float, float]:
    """Cells that rise from a label. With them come their width and height."""
    widest, tallest = size_around(labels)
    pitch = max(widest + 1, min(15, width / len(labels)))
    bottom, right = height - tallest - 1, pitch * len(labels)
    shapes: list[Shape] = [
        rule(0, y, right, y, "guide", THIN) for y in (n * bottom / cells for n in range(cells))
    ]
    for n, label in enumerate(labels):
        shapes += [
            Box(n * pitch, 0, pitch, height, "hint"),
            in_middle(label, pitch, tallest + 1, n * pitch, bottom),
        ]
    return Figure(right, height, (*shapes, rule(0, bottom, right, bottom))), pitch, bottom / cells


def sorting(chart: Chart, values: Sequence[float], role: Role, size: Size, style: Style) -> Figure:
    """A jumble of things, beside a column of circles to colour and a box for each sort."""
    cells, lanes = max(_LEAST_CELLS, *chart.counts), len(chart.items)
    width = max(lanes * (BOX + 2), size.width * 0.42)
    table, pitch, rise = _columns(item_labels(chart, style), cells, width, size.height - BOX - 1)
    shapes = list(table.shapes)
    for lane in range(lanes):
        count = int(values[lane]) if values else None
        for n in range(cells):
            circle = Circle(
                (lane + 0.5) * pitch, (cells - 0.5 - n) * rise, min(rise, pitch) * 0.4, "hint", THIN
            )
            shapes.append(
                circle._replace(role=role, fill="tint", weight=LINE) if n < (count or 0) else circle
            )
        shapes.append(
            Placed(padded(box(count, pitch - 1, style), pitch, "middle"), lane * pitch, table.height + 1)
        )
    jumble = _jumble(chart, Size(size.width - table.width - 5, size.height))
    return beside([jumble, Figure(table.width, size.height, tuple(shapes))], 5)


def _jumble(chart: Chart, size: Size) -> Figure:
    chance = Chance("jumble", *chart.items, *chart.counts)
    things = [name for name, count in zip(chart.items, chart.counts, strict=True) for _ in range(count)]
    width, height = size.width - 3, size.height - 3
    columns = max(1, round((1.15 * len(things) * width / height) ** 0.5))
    rows = ceil((len(things) + 1) / columns)
    across, down = width / columns, height / rows
    side = min(1.4 * PICTURE, 0.85 * min(across, down))
    shapes: list[Shape] = [Box(0, 0, *size, "hint", radius=3)]
    for name, cell in zip(things, chance.shuffled(range(columns * rows)), strict=False):
        x = 1.5 + cell % columns * across + chance.random() * (across - side)
        y = 1.5 + cell // columns * down + chance.random() * (down - side)
        shapes.append(Placed(picture(name, side), x, y))
    return Figure(*size, tuple(shapes))
