"""The flat shapes, with what a teacher knows of each. Givens hold their names, so these must never change.

A symmetrical shape stands with a line of symmetry upright. Corners run anticlockwise.
"""

from math import radians, sin
from typing import Literal, NamedTuple

from worksheets.drawing.plane import Point, toward

Corners = tuple[Point, ...]
Flaw = Literal["", "open", "bent", "rounded"]


class Flat(NamedTuple):
    """A count is None where it would be unclear, as that of a rectangle's equal sides is."""

    names: str
    forms: tuple[Corners, ...]
    lines: int = 0  # of symmetry
    half_turn: bool = False
    right_angles: int | None = None
    parallels: int | None = None
    equal_sides: int | None = None
    flaw: Flaw = ""


def _plotted(*forms: str) -> tuple[Corners, ...]:
    pairs = ([each.split(",") for each in form.split()] for form in forms)
    return tuple(tuple((float(x), -float(y)) for x, y in form) for form in pairs)


def _triangles(*base_angles: tuple[int, int]) -> tuple[Corners, ...]:
    return tuple(
        ((0, 0), (1, 0), toward((0, 0), left, sin(radians(right)) / sin(radians(left + right))))
        for left, right in base_angles
    )


def regular(count: int) -> Corners:
    return tuple(toward((0, 0), -90 + (n + 0.5) * 360 / count, 1) for n in range(count))


def _regular(count: int, names: str) -> Flat:
    is_even = count % 2 == 0
    return Flat(names, (regular(count),), count, is_even, 4 * (count == 4), is_even * count // 2, count)


_STAR = tuple(toward((0, 0), 90 + 36 * n, 0.45 if n % 2 else 1) for n in range(10))

POLYGON_SHAPES = {
    "equilateral": _regular(3, "triangle equilateral acute"),
    "isosceles": Flat("triangle isosceles acute", _triangles((70, 70), (75, 75)), 1, False, 0, 0, 2),
    "obtuse-isosceles": Flat("triangle isosceles obtuse", _triangles((35, 35), (30, 30)), 1, False, 0, 0, 2),
    "right-isosceles": Flat("triangle isosceles right", _triangles((45, 45)), 1, False, 1, 0, 2),
    "right": Flat("triangle scalene right", _triangles((90, 35), (28, 90)), 0, False, 1, 0, 0),
    "triangle": Flat("triangle scalene acute", _triangles((77, 44), (44, 77)), 0, False, 0, 0, 0),
    "obtuse": Flat("triangle scalene obtuse", _triangles((112, 27), (24, 118)), 0, False, 0, 0, 0),
    "square": _regular(4, "quadrilateral parallelogram rectangle rhombus square"),
    "rectangle": Flat(
        "quadrilateral parallelogram rectangle", _plotted("0,0 5,0 5,3 0,3", "0,0 3,0 3,7 0,7"), 2, True, 4, 2
    ),
    "rhombus": Flat(
        "quadrilateral parallelogram rhombus",
        _plotted("0,-3 5,0 0,3 -5,0", "0,-3 2,0 0,3 -2,0"),
        2,
        True,
        0,
        2,
        4,
    ),
    "parallelogram": Flat(
        "quadrilateral parallelogram", _plotted("0,0 6,0 8,3 2,3", "2,0 8,0 6,3.5 0,3.5"), 0, True, 0, 2
    ),
    "trapezium": Flat(
        "quadrilateral trapezium", _plotted("0,0 9,0 4,4 1,4", "4,0 7,0 8.2,4 0,4"), 0, False, 0, 1, 0
    ),
    "isosceles-trapezium": Flat(
        "quadrilateral trapezium", _plotted("0,0 7,0 5,4 2,4", "0,0 9,0 7,3 2,3"), 1, False, 0, 1, 2
    ),
    "right-trapezium": Flat(
        "quadrilateral trapezium", _plotted("0,0 7,0 3,4 0,4", "0,0 8,0 8,3 2.5,3"), 0, False, 2, 1, 0
    ),
    "kite": Flat(
        "quadrilateral kite", _plotted("0,-8.2 3,0 0,3.9 -3,0", "0,-7 3,0 0,2.2 -3,0"), 1, False, 0, 0
    ),
    "quadrilateral": Flat("quadrilateral", _plotted("0,0 9,0 5,6 1.5,5", "0,0 6,0 9,6 -2,3"), 0, False, 0, 0),
    "regular-pentagon": _regular(5, "pentagon"),
    "pentagon": Flat("pentagon", _plotted("1,0 6,0 9,4 3,7 -1,3", "0,0 8,0 9,4 4,3 1,8")),
    "house": Flat(
        "pentagon", _plotted("0,0 6,0 6,4.5 3,6.5 0,4.5", "0,0 4,0 4,4.5 2,7.5 0,4.5"), 1, False, 2, 1
    ),
    "regular-hexagon": _regular(6, "hexagon"),
    "hexagon": Flat("hexagon", _plotted("2,0 6,0 9,3 7,7 1,6 -1,3", "0,0 7,0 9,4 6,7 4,4 0,6")),
    "long-hexagon": Flat("hexagon", _plotted("2,0 8,0 10,3 8,6 2,6 0,3"), 2, True, 0, 3),
    "heptagon": _regular(7, ""),
    "regular-octagon": _regular(8, "octagon"),
    "letter-l": Flat("hexagon", _plotted("0,0 4,0 4,2 2,2 2,7 0,7")),
    "letter-t": Flat("octagon", _plotted("2,0 4,0 4,5 6,5 6,7 0,7 0,5 2,5"), 1),
    "letter-u": Flat("octagon", _plotted("0,0 6,0 6,6 4,6 4,2 2,2 2,6 0,6"), 1),
    "letter-z": Flat("octagon", _plotted("2,0 7,0 7,2 4,2 4,7 -1,7 -1,5 2,5"), 0, True),
    "letter-h": Flat("", _plotted("0,0 2,0 2,3 4,3 4,0 6,0 6,8 4,8 4,5 2,5 2,8 0,8"), 2, True),
    "letter-n": Flat("", _plotted("0,0 2,0 2,5 5,0 7,0 7,8 5,8 5,3 2,8 0,8"), 0, True),
    "letter-f": Flat("", _plotted("0,0 2,0 2,3 5,3 5,5 2,5 2,7 6,7 6,9 0,9")),
    "arrow": Flat("", _plotted("2,0 4,0 4,4 6,4 3,8 0,4 2,4"), 1),
    "cross": Flat("", _plotted("1,0 2,0 2,1 3,1 3,2 2,2 2,3 1,3 1,2 0,2 0,1 1,1"), 4, True),
    "star": Flat("", (_STAR,), 5),
    "tree": Flat("", _plotted("-1,0 1,0 1,2 4,2 1.5,5 3,5 0,9 -3,5 -1.5,5 -4,2 -1,2"), 1),
    "crown": Flat("", _plotted("-3,0 3,0 4,5 1.6,3 0,6 -1.6,3 -4,5"), 1),
    "flag": Flat("", _plotted("0,0 1.5,0 1.5,4 7,4 5,6 7,8 0,8")),
    "boat": Flat("", _plotted("2,0 7,0 9,2 4,2 4,3 8,3 3,9 3,2 0,2")),
    "windmill": Flat(
        "octagon", _plotted("1.5,0 1.5,4.5 0,1.5 -4.5,1.5 -1.5,0 -1.5,-4.5 0,-1.5 4.5,-1.5"), 0, True
    ),
}
_FLAWS: tuple[Flaw, ...] = ("open", "bent", "rounded")
# What each near miss nearly is.
NEARLY = {
    f"{flaw}-{name}": name
    for name in ("triangle", "square", "rectangle", "regular-hexagon")
    for flaw in _FLAWS
}
FLATS = (
    POLYGON_SHAPES
    | {"circle": Flat("circle", ()), "oval": Flat("", ()), "semicircle": Flat("", ())}
    | {
        f"{flaw}-{name}": Flat("", POLYGON_SHAPES[name].forms, flaw=flaw)
        for name in dict.fromkeys(NEARLY.values())
        for flaw in _FLAWS
    }
)


def corners_of(shape: str, form: int = 1) -> Corners:
    forms = FLATS[shape].forms
    return forms[(form - 1) % len(forms)]
