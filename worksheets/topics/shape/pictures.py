"""A shape on a square card, and the parts that the tasks put around it."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from worksheets.core.problems import Value
from worksheets.drawing.figures import LABEL, Figure, Line, Role, Segment, flowed, stacked
from worksheets.drawing.parts import choices, overlaid
from worksheets.drawing.paths import open_arrowhead, points_of, traced
from worksheets.drawing.plane import (
    Point,
    direction,
    equal_marks,
    midpoint,
    sides,
    square_corner,
    toward,
    turned,
)
from worksheets.drawing.style import Style
from worksheets.topics.shape.catalogue import names_of
from worksheets.topics.shape.flats import POLYGON_SHAPES
from worksheets.topics.shape.measuring import angles_of, equal_groups, parallel_pairs
from worksheets.topics.shape.names import term_for
from worksheets.topics.shape.outlines import outline
from worksheets.topics.shape.solids import SOLIDS, sketch

LETTERS = "abcdef"
YES_OR_NO = ("yes", "no")
_SIZES = (1, 1, 0.85, 0.85, 0.65, 0.65)  # by form


def scaled_into(
    lines: Sequence[Line], turn: int, width: float, height: float, share: float = 1
) -> list[Line]:
    """Turned, and then as large as `share` of the room allows, in its middle."""
    xs, ys = zip(*turned((point for line in lines for point in traced(line)), turn), strict=True)
    scale = share * min((width - 1) / (max(xs) - min(xs)), (height - 1) / (max(ys) - min(ys)))
    left, top = (width - scale * (max(xs) + min(xs))) / 2, (height - scale * (max(ys) + min(ys))) / 2

    def moved(segment: Segment) -> Segment:
        return tuple(
            each for x, y in turned(points_of(segment), turn) for each in (left + x * scale, top + y * scale)
        )

    return [line._replace(points=tuple(map(moved, line.points))) for line in lines]


@lru_cache(maxsize=4096)
def card(shape: str, form: int, turn: int, side: float, is_marked: bool = False, margin: float = 0) -> Figure:
    """With `is_marked`, a polygon shows its equal sides and right angles."""
    lines = sketch(shape, form) if shape in SOLIDS else [outline(shape, form)]
    placed = scaled_into(lines, turn, side, side, _SIZES[form - 1] * (1 - 2 * max(margin, is_marked) / side))
    figure = Figure(side, side, tuple(placed))
    if not (is_marked and shape in POLYGON_SHAPES):
        return figure
    corners = corners_on(figure)
    groups = enumerate(equal_groups(corners), 1)
    marks = [mark for strokes, group in groups for each in group for mark in equal_marks(*each, strokes)]
    if "trapezium" in names_of(shape):  # the others' parallels follow from their other marks
        marks += parallel_marks(corners)
    return overlaid(figure, [*marks, *right_angle_marks(corners)])


def corners_on(figure: Figure) -> list[Point]:
    """Of the polygon on a card."""
    polygon = next(each for each in figure.shapes if isinstance(each, Line))
    return [(x, y) for x, y in polygon.points]


def right_angle_marks(corners: Sequence[Point], role: Role = "given") -> list[Line]:
    arms = zip(sides(corners), angles_of(corners), strict=True)
    return [square_corner(arm[0], direction(*arm), role) for arm, angle in arms if angle == 90]


def parallel_marks(corners: Sequence[Point], role: Role = "given") -> list[Line]:
    """Arrowheads. The sides of a pair have as many, and they point the same way."""
    marks = []
    for count, pair in enumerate(parallel_pairs(corners), 1):
        along = direction(*pair[0])
        for tip in (
            toward(midpoint(*side), along, 1.1 * (n - count / 2) + 1) for side in pair for n in range(count)
        ):
            marks.append(Line(open_arrowhead(tip, along, 140, 1.5), role))
    return marks


def letter(index: int, style: Style) -> str:
    return style.say("value." + LETTERS[index])


def to_circle(words: Mapping[str, str], chosen: Collection[Value], style: Style) -> list[Figure]:
    """Several may be circled, so each is a choice of its own."""
    return [
        choices({value: text}, value if value in chosen else None, style, LABEL)
        for value, text in words.items()
    ]


def name_list(names: Sequence[str], chosen: Collection[Value], style: Style) -> Figure:
    return stacked(to_circle({each: term_for(each, style) for each in names}, chosen, style), 0.3, "middle")


def word_row(values: Sequence[str], chosen: Collection[Value], width: float, style: Style) -> Figure:
    return flowed(to_circle({each: style.say("value." + each) for each in values}, chosen, style), width, 2)
