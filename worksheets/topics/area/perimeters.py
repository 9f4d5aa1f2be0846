"""Find the distance round a shape with straight sides, or a side from it."""

from dataclasses import replace
from functools import reduce
from math import dist
from operator import add
from typing import ClassVar

from worksheets.drawing.plane import sides
from worksheets.topics.area import flat
from worksheets.topics.area.areas import some_l_shape, some_u_shape
from worksheets.topics.area.kinds import Dice, Fields, Kind
from worksheets.topics.area.measured import Measured
from worksheets.topics.area.sketch import Givens, Sketch
from worksheets.topics.area.terms import Term


def _some_polygon(dice: Dice) -> Fields:
    """Its longest side is well under the rest together, or it would be a sliver."""
    count = dice.chance.pick((3, 3, 4, 4, 5))
    lengths = [dice.chance.between(dice.longest // 3, dice.longest) for _ in range(count)]
    longest = lengths.index(max(lengths))
    lengths[longest] = min(lengths[longest], (sum(lengths) - lengths[longest]) * 4 // 5)
    return {"sides": lengths}


def _last_side(n: Givens) -> list[Term]:
    known = reduce(add, n.sides)
    return [known, n.perimeter - known.result]


def _other_side(perimeter: Term, side: Term) -> list[Term]:
    half = perimeter / 2
    return [half, half.result - side]


def _rectangle(n: Givens) -> list[Term]:
    """In two steps, since perimeters are taught before brackets."""
    half = n.height + n.width
    return [half, half.result * 2]


def _u_shape(n: Givens) -> list[Term]:
    around = n.width + n.height + n.width + n.height
    return [around, around.result + n.side + n.side]


def _l_shape(n: Givens) -> list[Term]:
    across, up = n.width - n.top, n.height - n.side
    return [across, up, n.width + n.side + across.result + up.result + n.top + n.height]


_RECTANGLE = Kind("rectangle", "medium", "rectangle", "width height", "perimeter", _rectangle, flat.rectangle)
_SQUARE = Kind("square", "medium", "square", "side", "perimeter", lambda n: [n.side * 4], flat.square)
_POLYGON = Kind(
    "all-sides", "easy", "polygon", "sides", "perimeter", lambda n: [reduce(add, n.sides)], flat.polygon,
    _some_polygon,
)  # fmt: skip


class Perimeter(Measured):
    name = "perimeter"
    levels: ClassVar = {
        "starter": "perimeter",
        "easy": "perimeter",
        "medium": "perimeter",
        "hard": "area_of_rectangles",
    }
    finds = ("perimeter",)
    kinds = (
        replace(
            _RECTANGLE, skill="on-squares", level="starter", needs="width height grid",
            working=lambda n: [n.width + n.height + n.width + n.height],
            sample=lambda dice: dice.up_to(9).lengths("width") | dice.up_to(5).lengths("height"),
        ),
        _POLYGON,
        _RECTANGLE,
        _SQUARE,
        Kind(
            "regular", "medium", "regular", "side count", "perimeter", lambda n: [n.side * n.count],
            flat.regular, lambda dice: dice.lengths("side") | {"count": dice.chance.pick((3, 5, 6, 8))},
            note="regular",
        ),
        Kind(
            "l-shape", "hard", "l-shape", "width height top side", "perimeter", _l_shape, flat.l_shape,
            lambda dice: some_l_shape(dice) | dice.turn(), allows="turn",
        ),
        Kind(
            "u-shape", "hard", "u-shape", "width height gap side", "perimeter", _u_shape, flat.u_shape,
            lambda dice: some_u_shape(dice) | {"turn": dice.chance.pick((0, 180))}, allows="turn",
        ),
        _POLYGON.backwards("last-side", "medium", "sides", _last_side),
        _RECTANGLE.backwards("missing-side", "hard", "height", lambda n: _other_side(n.perimeter, n.width)),
        _RECTANGLE.backwards("missing-side", "hard", "width", lambda n: _other_side(n.perimeter, n.height)),
    )  # fmt: skip

    def measure(self, asks: str, n: Givens, sketch: Sketch) -> float:
        return sum(dist(*side) for side in sides(sketch.outlines[0]))
