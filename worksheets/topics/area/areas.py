"""Find the area of a shape with straight sides, or a length from its area."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from worksheets.topics.area import flat
from worksheets.topics.area.kinds import Dice, Fields, Kind
from worksheets.topics.area.measured import Measured
from worksheets.topics.area.sketch import Givens, Sketch, enclosed
from worksheets.topics.area.terms import Term


def some_l_shape(dice: Dice) -> Fields:
    return dice.rising("top", "width") | dice.rising("side", "height")


def some_u_shape(dice: Dice) -> Fields:
    """Its notch has room for a label, and leaves walls that are not thin."""
    width = dice.chance.between(dice.longest * 2 // 3, dice.longest)
    gap = dice.chance.between(width // 2, width * 7 // 10)
    height = dice.chance.between(max(3, width // 3), min(dice.longest, gap * 3 // 2))
    side = dice.chance.between(max(2, height * 2 // 5), height * 3 // 4)
    return {"width": width, "gap": gap, "height": height, "side": side}


def _leaning(low: float, high: float) -> Callable[[Dice], Fields]:
    """The top begins between these shares of the base. Some get a slant, which the child must pass over."""

    def sample(dice: Dice) -> Fields:
        found = dice.from_a_third().lengths("base", "height") | dice.turn()
        if low > 1:  # turned upright, such a long shape would be drawn small
            found["turn"] -= found["turn"] % 180
        slanted = dice.triple("lean", "height", "slant")
        is_roomy = slanted["height"] != found["base"] <= 2 * slanted["height"]
        if is_roomy and low < slanted["lean"] / found["base"] < high:
            return found | slanted
        return found | {"lean": round(found["base"] * (low + (high - low) * dice.chance.random()))}

    return sample


def _some_trapezium(dice: Dice) -> Fields:
    found = dice.from_a_third().lengths("height") | dice.rising("top", "base")
    lean = dice.chance.between(0, found["base"] - found["top"])
    return found | {"lean": lean, "turn": dice.chance.pick((0, 0, 180, 90))}


def _l_shape(n: Givens) -> list[Term]:
    rest = n.width - n.top
    return [rest, n.height * n.top + n.side * rest.result]


def _house(n: Givens) -> list[Term]:
    roof = n.height - n.side
    return [roof, n.side * n.width + n.width * roof.result / 2]


def _is_outside(n: Givens) -> bool:
    return bool(flat.lean_of(n) > n.base + 1e-9)


_RECTANGLE = Kind(
    "rectangle", "easy", "rectangle", "width height", "area", lambda n: [n.height * n.width], flat.rectangle
)
_TRIANGLE = Kind(
    "triangle", "hard", "triangle", "base height", "area", lambda n: [n.base * n.height / 2], flat.triangle,
    _leaning(0.2, 0.8), allows="lean slant turn",
)  # fmt: skip
_PARALLELOGRAM = replace(
    _TRIANGLE,
    skill="parallelogram",
    shape="parallelogram",
    working=lambda n: [n.base * n.height],
    sketch=flat.parallelogram,
    sample=_leaning(0.2, 0.7),
)


class Area(Measured):
    name = "area"
    levels: ClassVar = {
        "starter": "area_of_rectangles",
        "easy": "area_of_rectangles",
        "medium": "area_of_rectangles",
        "hard": "area_of_triangles",
    }
    finds = ("area",)
    kinds = (
        replace(
            _RECTANGLE, skill="tiled", level="starter", needs="width height grid",
            sample=lambda dice: dice.up_to(10).lengths("width") | dice.up_to(6).lengths("height"),
        ),
        _RECTANGLE,
        Kind("square", "easy", "square", "side", "area", lambda n: [n.side * n.side], flat.square),
        Kind(
            "split", "medium", "rectangle", "width split height", "area",
            lambda n: [n.height * n.width + n.height * n.split], flat.split_rectangle,
            lambda dice: dice.lengths("height") | dice.up_to(10).rising("split", "width"),
        ),
        Kind(
            "l-shape", "medium", "l-shape", "width height top side", "area", _l_shape, flat.l_shape,
            lambda dice: some_l_shape(dice) | dice.turn(), allows="turn",
        ),
        Kind(
            "u-shape", "medium", "u-shape", "width height gap side", "area",
            lambda n: [n.height * n.width - n.side * n.gap], flat.u_shape,
            lambda dice: some_u_shape(dice) | {"turn": dice.chance.pick((0, 180))}, allows="turn",
        ),
        _RECTANGLE.backwards("missing-side", "medium", "height", lambda n: [n.area / n.width]),
        _RECTANGLE.backwards("missing-side", "medium", "width", lambda n: [n.area / n.height]),
        replace(
            _TRIANGLE, skill="right-triangle", sample=_leaning(0, 0),
            suits=lambda n: flat.lean_of(n) in (0, n.base),
        ),
        replace(_TRIANGLE, skill="triangle-height-outside", sample=_leaning(1.3, 1.8), suits=_is_outside),
        _TRIANGLE,
        replace(
            _PARALLELOGRAM, skill="parallelogram-height-outside", sample=_leaning(1.1, 1.5),
            suits=_is_outside, idea="area_of_trapezia",
        ),
        _PARALLELOGRAM,
        Kind(
            "trapezium", "hard", "trapezium", "base top height", "area",
            lambda n: [(n.top + n.base) * n.height / 2], flat.trapezium, _some_trapezium,
            allows="lean slant turn", idea="area_of_trapezia",
        ),
        Kind(
            "rhombus", "hard", "rhombus", "width height", "area", lambda n: [n.height * n.width / 2],
            flat.rhombus, idea="area_of_trapezia",
        ),
        Kind(
            "house", "hard", "house", "width height side", "area", _house, flat.house,
            lambda dice: dice.lengths("width") | dice.rising("side", "height"), idea="area_of_trapezia",
        ),
        _TRIANGLE.backwards("triangle-height", "hard", "height", lambda n: [n.area * 2 / n.base]),
        _PARALLELOGRAM.backwards("parallelogram-height", "hard", "height", lambda n: [n.area / n.base]),
    )  # fmt: skip

    def measure(self, asks: str, n: Givens, sketch: Sketch) -> float:
        return enclosed(sketch.outlines[0])
