"""Dials, jugs, thermometers and the litre boxes of Japanese classrooms."""

from functools import lru_cache
from typing import NamedTuple

from worksheets.drawing.arranging import rows_of
from worksheets.drawing.figures import (
    LABEL,
    LINE,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Shape,
    Text,
    rule,
    scaled,
    stacked,
)
from worksheets.drawing.plane import arc, toward
from worksheets.drawing.style import Style
from worksheets.topics.measure.writing import numbers_text, symbol

WIDTH, HEIGHT = 47.0, 46.0
_RADIUS = 22.0
_CENTRE = (WIDTH / 2, _RADIUS + 0.5)
_NEEDLE = ((_RADIUS - 1.2, 0), (_RADIUS - 3.4, 0.3), (-3, 0.5), (-3, -0.5), (_RADIUS - 3.4, -0.3))
_SPAN = 36.0  # of an upright scale
_LITRE, _DECILITRE = 17.0, 7.0  # the sides of their boxes


class Marks(NamedTuple):
    unit: str
    top: int
    step: int  # between numbers
    tick: int  # between marks
    low: int = 0

    @property
    def values(self) -> range:
        return range(self.low, self.top + 1, self.tick)

    def share(self, value: int) -> float:
        return (value - self.low) / (self.top - self.low)

    def reach(self, value: int) -> float:
        """Numbered marks are longest, and then those halfway between two."""
        is_half = 2 * value % self.step == 0 and self.step > 2 * self.tick
        return 3.6 if value % self.step == 0 else 2.7 if is_half else 1.8

    def weight(self, value: int) -> float:
        return THIN if value % self.step else LINE

    @property
    def has_kilograms(self) -> bool:
        return self.unit == "g" and self.top > 1000


def dial(marks: Marks, value: int, style: Style) -> Figure:
    angle = 90 - 360 * marks.share(value)
    outline = (toward(toward(_CENTRE, angle, along), angle + 90, across) for along, across in _NEEDLE)
    needle = Line(tuple(outline), weight=THIN, closed=True, fill="ink")
    hub = Circle(*_CENTRE, 1.1, fill="paper")
    return Figure(WIDTH, HEIGHT, (Placed(_face(marks)), needle, hub, Placed(_dial_numbers(marks, style))))


@lru_cache(maxsize=64)
def _face(marks: Marks) -> Figure:
    x, y = _CENTRE
    foot = Line(((x - 13, y + 17), (x - 18, HEIGHT), (x + 18, HEIGHT), (x + 13, y + 17)), fill="tint")
    shapes: list[Shape] = [foot, Circle(x, y, _RADIUS, weight=THICK, fill="paper")]
    for value in marks.values[:-1]:
        angle = 90 - 360 * marks.share(value)
        ends = (toward(_CENTRE, angle, each) for each in (_RADIUS, _RADIUS - marks.reach(value)))
        shapes.append(Line(tuple(ends), weight=marks.weight(value)))
    return Figure(WIDTH, HEIGHT, tuple(shapes), repeats=True)


@lru_cache(maxsize=64)
def _dial_numbers(marks: Marks, style: Style) -> Figure:
    """Each is on a patch of paper, so that the needle passes behind it."""
    (x, y), labels = _CENTRE, []
    for value in range(0, marks.top, marks.step):
        angle, text = 90 - 360 * marks.share(value), _dial_label(marks, value, style)
        across = toward(_CENTRE, angle, _RADIUS - 4.3 - style.width(text, SMALLEST) / 2)[0]
        labels.append(Text(across, toward(_CENTRE, angle, _RADIUS - 5.9)[1], text, SMALLEST))
    # One full turn brings the needle back to 0.
    labels.append(Text(x, y - _RADIUS + 9.8, _dial_label(marks, marks.top, style), SMALLEST))
    labels.append(Text(x, y + 7, symbol(marks.unit, style), LABEL))
    shapes: list[Shape] = []
    for each in labels:
        width = style.width(each.text, each.size) + 0.4
        shapes += [Box(each.x - width / 2, each.y - 1.5, width, 3, weight=0, radius=0.8, fill="paper"), each]
    return Figure(WIDTH, HEIGHT, tuple(shapes), repeats=True)


def _dial_label(marks: Marks, value: int, style: Style) -> str:
    if marks.unit == "g" and value and value % 1000 == 0:
        return numbers_text([value // 1000], ["kg"], style)
    return style.ungrouped.written(value)


def _level(marks: Marks, value: int, foot: float) -> float:
    return foot - _SPAN * marks.share(value)


@lru_cache(maxsize=64)
def _upright_marks(marks: Marks, style: Style, foot: float, way: int) -> Figure:
    """They reach from x = 0 to the right (`way` is 1) or the left (-1). Their numbers are on the right."""
    shapes: list[Shape] = []
    for value in marks.values:
        y = _level(marks, value, foot)
        shapes.append(rule(0, y, way * 1.4 * marks.reach(value), y, weight=marks.weight(value) + 0.05))
        if value % marks.step == 0:
            shapes.append(
                Text(6 if way > 0 else 1.2, y, style.ungrouped.written(value), SMALLEST, anchor="start")
            )
    return Figure(16, HEIGHT, tuple(shapes), repeats=True)


def jug(marks: Marks, value: int, style: Style) -> Figure:
    """Its numbers are outside, where the water cannot cross them. A tank of litres has no handle."""
    left, right, level, foot = 8.0, 31.0, _level(marks, value, HEIGHT - 2), HEIGHT - 2
    handle = Line(arc((left, 21), 6.5, 90, 270, 1.9), weight=2 * THICK)
    shapes: tuple[Shape, ...] = (
        Box(left, level, right - left, foot - level, weight=0, fill="tint"),
        rule(left, level, right, level),
        Line(((left, 3), (left, foot), (right, foot), (right, 6), (right + 3, 3)), weight=THICK, closed=True),
        *([] if marks.unit == "L" else [handle]),
        Placed(_upright_marks(marks, style, foot, -1), right),
        Text(left + 7, 5.6, symbol(marks.unit, style), LABEL),
    )
    return Figure(WIDTH, HEIGHT, shapes)


def thermometer(marks: Marks, value: int, style: Style) -> Figure:
    x, foot = WIDTH / 2 - 4, HEIGHT - 6.8
    level = _level(marks, value, foot)
    shapes = (
        Box(x - 11, 0, 29, HEIGHT, radius=3),
        Box(x - 1.4, 1.2, 2.8, foot + 1.3, radius=1.4),
        Box(x - 1.4, level, 2.8, foot + 3 - level, weight=0, fill="ink"),
        Circle(x, foot + 3.7, 2.4, fill="ink"),
        Placed(_upright_marks(marks, style, foot, 1), x + 1.4),
        Text(x - 6, 5, symbol(marks.unit, style), LABEL),
    )
    return Figure(WIDTH, HEIGHT, shapes)


def _vessel(side: float, tenths: int, is_marked: bool) -> Figure:
    level = side * (1 - tenths / 10)
    marks = (rule(0, side * n / 10, 5 if n == 5 else 3, side * n / 10, weight=THIN) for n in range(1, 10))
    water = Box(0, level, side, side - level, weight=THIN, fill="tint")
    walls = Line(((0, 0), (0, side), (side, side), (side, 0)), weight=THICK, closed=True)
    return Figure(side, side, (water, *(marks if is_marked else ()), walls))


def _labelled(vessel: Figure, unit: str, style: Style) -> Figure:
    label = style.lines([numbers_text([1], [unit], style)], SMALLEST, "given")
    return stacked([label, vessel], 0, "middle")


def boxes(marks: Marks, value: int, style: Style) -> Figure:
    """Litre boxes, of which the last is partly full."""
    litres, rest = divmod(value, 10)
    fills = [10] * litres + [rest] * bool(rest)
    return _in_rows([_labelled(_vessel(_LITRE, each, True), "L", style) for each in fills], [])


def cups(marks: Marks, value: int, style: Style) -> Figure:
    """Full litre boxes, and full decilitre ones."""
    large = [_labelled(_vessel(_LITRE, 10, False), "L", style)] * (value // 10)
    return _in_rows(large, [_labelled(_vessel(_DECILITRE, 10, False), "dL", style)] * (value % 10))


def _in_rows(large: list[Figure], small: list[Figure]) -> Figure:
    content = stacked([*rows_of(large, 2, 3), *rows_of(small, 5, 1.8)], 0.3)
    content = scaled(content, min(1.6, WIDTH / content.width, HEIGHT / content.height))
    return Figure(WIDTH, HEIGHT, (Placed(content, (WIDTH - content.width) / 2, HEIGHT - content.height),))
