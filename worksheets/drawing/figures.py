"""Drawings as data. Lengths are in millimetres from the top left, and type is in points.

A figure is drawn at its smallest: boxes `BOX` high and digits at `DIGITS`. The page may enlarge it.
"""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import Literal, NamedTuple

from worksheets.core.value_class import value_class

POINT = 25.4 / 72  # in millimetres

BOX = 10.0  # the height of a box to write in
DIGITS = 16.0  # numbers that the child calculates with
LABEL = 11.0  # words inside a figure
SMALLEST = 9.0  # still over 7 pt on the most reduced page

THIN, LINE, THICK = 0.15, 0.3, 0.5

# given    part of the problem
# blank    a place to write in; it must be at least BOX high
# hint     a label or an aid
# guide    a ruling to write along: grey, and never part of the problem
# answer   on a key: coloured, and for text bold and underlined too
# working  on a key: coloured, like carries and partial products
Role = Literal["given", "blank", "hint", "guide", "answer", "working"]
Anchor = Literal["start", "middle", "end"]
# A fill is "" for none, "paper", "ink" for the role's colour, "tint" for a pale one, or "#rrggbb".
Fill = str
# A line to (x, y), or a Bézier curve to (x, y) given as (x1, y1, x2, y2, x, y).
Segment = tuple[float, ...]


class Size(NamedTuple):
    width: float
    height: float


class Text(NamedTuple):
    """One line of text. `y` is the middle of its digits and capitals."""

    x: float
    y: float
    text: str
    size: float = DIGITS
    role: Role = "given"
    anchor: Anchor = "middle"
    bold: bool = False
    underline: bool = True  # of an answer


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    role: Role = "given"
    weight: float = LINE
    radius: float = 0
    fill: Fill = ""
    dashed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    role: Role = "given"
    weight: float = LINE
    fill: Fill = ""
    dashed: bool = False


class Line(NamedTuple):
    """A path from its first point through the other segments. A weight of 0 only fills."""

    points: tuple[Segment, ...]
    role: Role = "given"
    weight: float = LINE
    closed: bool = False
    fill: Fill = ""
    dashed: bool = False


class Icon(NamedTuple):
    """A character of the picture font, centred in a square. `pictures.py` names those that draw well."""

    x: float
    y: float
    width: float
    height: float
    character: str
    role: Role = "given"


class Pixels(NamedTuple):
    size: tuple[int, int]
    rgb: bytes


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    pixels: Pixels


class Placed(NamedTuple):
    """A figure inside another, with its top left corner at (x, y)."""

    figure: "Figure"
    x: float = 0
    y: float = 0
    scale: float = 1


Shape = Text | Box | Circle | Line | Icon | Picture | Placed


@value_class
class Figure:
    """Shapes in painting order. Set `repeats` on a cached figure that many pages show: it is stored once."""

    width: float
    height: float
    shapes: tuple[Shape, ...] = ()
    repeats: bool = False
    numbers: int = 0  # of a problem's label: the number that it gives the figure placed after it

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)


def rule(x1: float, y1: float, x2: float, y2: float, role: Role = "given", weight: float = LINE) -> Line:
    return Line(((x1, y1), (x2, y2)), role, weight)


def size_around(items: Iterable[Figure | Size]) -> Size:
    """The least room that holds any one of them."""
    listed = list(items)
    return Size(max(each.width for each in listed), max(each.height for each in listed))


def even_columns(count: int, most: int) -> int:
    """The fewest columns that need no more rows than `most` columns do."""
    return ceil(count / ceil(count / max(1, most)))


def aligned(spare: float, align: Anchor) -> float:
    return {"start": 0, "middle": spare / 2, "end": spare}[align]


def beside(figures: Iterable[Figure], gap: float = 4, align: Anchor = "start") -> Figure:
    """Figures from left to right."""
    row = list(figures)
    height = max((figure.height for figure in row), default=0)
    shapes, x = [], 0.0
    for figure in row:
        shapes.append(Placed(figure, x, aligned(height - figure.height, align)))
        x += figure.width + gap
    return Figure(max(0, x - gap), height, tuple(shapes))


def stacked(figures: Iterable[Figure], gap: float = 3, align: Anchor = "start") -> Figure:
    """Figures from top to bottom."""
    column = list(figures)
    width = max((figure.width for figure in column), default=0)
    shapes, y = [], 0.0
    for figure in column:
        shapes.append(Placed(figure, aligned(width - figure.width, align), y))
        y += figure.height + gap
    return Figure(width, max(0, y - gap), tuple(shapes))


def flowed_rows(figures: Iterable[Figure], width: float, gap: float) -> list[Figure]:
    """Figures from left to right, in as many rows as `width` needs."""
    rows: list[list[Figure]] = []
    used = width
    for figure in figures:
        if not rows or used + gap + figure.width > width:
            rows.append([])
            used = -gap
        rows[-1].append(figure)
        used += gap + figure.width
    return [beside(row, gap) for row in rows]


def flowed(figures: Iterable[Figure], width: float, gap: float = 4) -> Figure:
    return stacked(flowed_rows(figures, width, gap), gap)


def scaled(figure: Figure, scale: float) -> Figure:
    if scale == 1:
        return figure
    return Figure(figure.width * scale, figure.height * scale, (Placed(figure, 0, 0, scale),))


def without_working(figure: Figure) -> Figure:
    """A key's figure with only its answers written in."""
    shapes = tuple(
        shape._replace(figure=without_working(shape.figure)) if isinstance(shape, Placed) else shape
        for shape in figure.shapes
        if getattr(shape, "role", "") != "working"
    )
    return figure if shapes == figure.shapes else Figure(figure.width, figure.height, shapes)


def leaves(figure: Figure, x: float = 0, y: float = 0, scale: float = 1) -> Iterator[tuple[Shape, Placed]]:
    """Every drawn shape, with where the figure that holds it ends up."""
    here = Placed(figure, x, y, scale)
    for shape in figure.shapes:
        if isinstance(shape, Placed):
            yield from leaves(shape.figure, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
        else:
            yield shape, here
