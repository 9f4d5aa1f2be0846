"""What the figures of angles share: arms, arcs, arrowheads and the box for degrees."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.core.problems import Value
from worksheets.drawing.arranging import centred
from worksheets.drawing.figures import LABEL, LINE, THIN, Figure, Line, Placed, Role
from worksheets.drawing.parts import Item, box, choices, row
from worksheets.drawing.plane import Point, arc, toward
from worksheets.drawing.style import Style

ORIGIN: Point = (0, 0)
STROKE = LINE + 0.1
LINES_WIDTH = 46.0  # of the room for a pair of lines or a ray
_BOX = 18.0
_NAMES_WIDTH = 65.0


def arm(angle: float, length: float, role: Role = "given", weight: float = STROKE) -> Line:
    return Line((ORIGIN, toward(ORIGIN, angle, length)), role, weight)


def angle_arc(vertex: Point, radius: float, start: float, end: float, role: Role = "given") -> Line:
    return Line(arc(vertex, radius, start, end), role, THIN + 0.1)


def wedge(vertex: Point, radius: float, start: float, end: float) -> Line:
    return Line((*arc(vertex, radius, start, end), vertex), weight=0, closed=True, fill="tint")


def arrowhead(tip: Point, angle: float, length: float = 2.6) -> Line:
    barbs = (toward(tip, angle + side, length) for side in (158, -158))
    return Line((tip, *barbs), weight=THIN, closed=True, fill="ink")


def in_room(figure: Figure, width: float, height: float) -> Figure:
    """In the middle of a place that is at least this large."""
    return centred(figure, max(width, figure.width), max(height, figure.height))


def degrees_box(value: Value | None, style: Style) -> Figure:
    return row([box(value, _BOX, style), "°"], style, 0.8)


def names_to_circle(names: Sequence[str], chosen: Value | None, style: Style) -> Figure:
    """Always in the same order, and in two rows if one would be long."""
    texts = [style.term("value." + name) for name in names]
    # A noun that ends every name, as Winkel does, goes on a second line.
    has_noun = len({each.split()[-1] for each in texts}) == 1 and all(" " in each for each in texts)
    figures = [style.lines(each.rsplit(" ", has_noun), LABEL, "given", anchor="middle") for each in texts]
    height = max(each.height for each in figures)
    words: dict[Value, Item] = {
        name: Figure(each.width, height, (Placed(each, 0, height - each.height),))
        for name, each in zip(names, figures, strict=True)
    }
    gap = 4 if len(names) == 2 else 0.5
    return choices(words, chosen, replace(style, room=min(style.room, _NAMES_WIDTH)), LABEL, gap)
