"""Things that lie along a line, drawn to any length, and the units that are laid under them."""

from worksheets.core.errors import refusal
from worksheets.drawing.figures import LINE, THICK, THIN, Box, Circle, Figure, Line, Shape, rule

LONG_THINGS = ("pencil", "crayon", "ribbon", "brush")
WIDTH = 65.0  # of a figure that is measured with no ruler
HEIGHT = 5.0
_MIDDLE = HEIGHT / 2


def lying(thing: str, length: float) -> Figure:
    """It reaches from x = 0 to exactly `length`. A `line` has a stroke across each end."""
    drawers = {"pencil": _pencil, "crayon": _crayon, "ribbon": _ribbon, "brush": _brush, "line": _line}
    return Figure(length, HEIGHT, tuple(drawers[thing](length)))


def _pencil(length: float) -> list[Shape]:
    neck, lead = length - 6, length - 2
    outline = ((0, 0), (neck, 0), (length, _MIDDLE), (neck, HEIGHT), (0, HEIGHT))
    point = ((lead, HEIGHT / 3), (length, _MIDDLE), (lead, HEIGHT * 2 / 3))
    return [
        Line(outline, closed=True, fill="paper"),
        Line(point, weight=0, closed=True, fill="ink"),
        rule(neck, 0, neck, HEIGHT, weight=THIN),
        *(rule(0, y, neck, y, weight=THIN) for y in (HEIGHT / 3, HEIGHT * 2 / 3)),
    ]


def _crayon(length: float) -> list[Shape]:
    neck = length - 4
    tip = ((neck, 0.6), (length, _MIDDLE - 0.7), (length, _MIDDLE + 0.7), (neck, HEIGHT - 0.6))
    return [
        Line(tip, closed=True, fill="tint"),
        Box(0, 0, neck, HEIGHT, fill="paper"),
        *(Box(x, 0, 1, HEIGHT, weight=THIN, fill="tint") for x in (1.2, neck - 2.2)),
    ]


def _ribbon(length: float) -> list[Shape]:
    stitches = (Line(((0, y), (length, y)), weight=THIN, dashed=True) for y in (0.9, HEIGHT - 0.9))
    return [Box(0, 0, length, HEIGHT, fill="tint"), *stitches]


def _brush(length: float) -> list[Shape]:
    band, hair = length - 8.5, length - 6
    tuft = (
        (hair, 1),
        (hair + 2, -0.6, hair + 4, 1, length, _MIDDLE),
        (hair + 4, HEIGHT - 1, hair + 2, HEIGHT + 0.6, hair, HEIGHT - 1),
    )
    handle = ((0, _MIDDLE - 0.8), (band, 1), (band, HEIGHT - 1), (0, _MIDDLE + 0.8))
    return [
        Line(handle, closed=True, fill="tint"),
        Box(band, 1, hair - band, HEIGHT - 2, fill="paper"),
        Line(tuft, weight=THIN, closed=True, fill="ink"),
    ]


def _line(length: float) -> list[Shape]:
    ends = (rule(x, 1, x, HEIGHT - 1) for x in (0, length))
    return [rule(0, _MIDDLE, length, _MIDDLE, weight=THICK), *ends]


def drop_line(x: float, top: float, bottom: float) -> Line:
    """Leads the eye from the end of a thing to what measures it."""
    return Line(((x, top), (x, bottom)), "hint", THIN, dashed=True)


def cube(width: float) -> Figure:
    """Shaded and with a stud, unlike a box to write in."""
    stud = Circle(width / 2, width / 2, width / 4, weight=THIN)
    return Figure(width, width, (Box(0, 0, width, width, fill="tint"), stud))


def clip(width: float) -> Figure:
    """A paper clip, whose wire reaches both ends."""
    wire = (
        (3.5, 1.2),
        (width - 2.6, 1.2),
        (width - 1.2, 1.2, width - 1.2, 3, width - 2.6, 3),
        (1.5, 3),
        (-0.5, 3, -0.5, 0.3, 1.5, 0.3),
        (width - 1.8, 0.3),
        (width + 0.6, 0.3, width + 0.6, 3.9, width - 1.8, 3.9),
        (3, 3.9),
    )
    return Figure(width, 4.2, (Line(wire, weight=LINE - 0.05),))


def require_room(needed: int, room: int) -> None:
    if needed > room:
        raise refusal("measure.past_the_end", needed=needed, room=room)
