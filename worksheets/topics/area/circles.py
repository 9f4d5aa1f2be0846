"""A circle's radius and diameter, its circumference and its area. π is 3.14, and the page says so."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.drawing.style import Style
from worksheets.families.amounts import exact
from worksheets.topics.area import discs
from worksheets.topics.area.kinds import Dice, Fields, Kind, Working, givens
from worksheets.topics.area.measured import Measured
from worksheets.topics.area.options import Options
from worksheets.topics.area.question import Question
from worksheets.topics.area.sketch import Givens, Sketch
from worksheets.topics.area.terms import PI, Term

_PARTS = {"circle": 1, "semicircle": 2, "quarter": 4}


def some_diameter(dice: Dice) -> Fields:
    return {"diameter": 2 * dice.chance.between(2, dice.longest * 3 // 4)}


def radius_term(n: Givens) -> Term:
    radius: Term = n.radius or n.diameter / 2
    return radius


def _shared(whole: Term, n: Givens) -> Term:
    return whole if n.shape == "circle" else whole / _PARTS[n.shape]


def _area(n: Givens) -> list[Term]:
    radius = radius_term(n)
    return [radius, _shared(radius.result * radius.result * PI, n)]


def _way_round(n: Givens) -> list[Term]:
    diameter = n.diameter or n.radius * 2
    rim = _shared(diameter * PI, n)
    return [rim] if n.shape == "circle" else [rim, rim.result + diameter]


def _ring(n: Givens) -> list[Term]:
    difference = n.radius * n.radius - n.hole * n.hole
    return [difference, difference.result * PI]


def _one_ball(n: Givens) -> list[Term]:
    diameter = n.width / n.count
    return [diameter, diameter.result / 2]


def _kind(skill: str, level: Level, shape: str, given: str, asks: str, working: Working) -> Kind:
    sample = some_diameter if given == "diameter" else None
    sketch, has_pi = getattr(discs, shape), asks not in ("radius", "diameter")
    return Kind(skill, level, shape, f"{given} find", asks, working, sketch, sample, has_pi=has_pi)


_CIRCUMFERENCE = _kind("circumference", "medium", "circle", "diameter", "circumference", _way_round)
_BALLS = Kind(
    "box-of-balls", "easy", "balls", "radius count find", "width", lambda n: [n.radius * 2 * n.count],
    discs.balls, lambda dice: dice.lengths("radius") | {"count": dice.chance.between(2, 4)}, note="balls",
)  # fmt: skip


class Circles(Measured):
    name = "circle"
    levels: ClassVar = {
        "starter": "parts_of_circles",
        "easy": "parts_of_circles",
        "medium": "circumference",
        "hard": "area_of_circles",
    }
    finds = ("length", "perimeter", "area")
    kinds = (
        _kind("diameter", "starter", "circle", "radius", "diameter", lambda n: [n.radius * 2]),
        _kind("radius", "starter", "circle", "diameter", "radius", lambda n: [n.diameter / 2]),
        _BALLS,
        _BALLS.backwards("ball-in-a-box", "easy", "radius", _one_ball, needs="width count find"),
        _CIRCUMFERENCE,
        _kind("circumference-from-radius", "medium", "circle", "radius", "circumference", _way_round),
        _CIRCUMFERENCE.backwards(
            "from-circumference", "medium", "diameter", lambda n: [n.circumference / PI]
        ),
        _kind("area", "hard", "circle", "radius", "area", _area),
        _kind("area-from-diameter", "hard", "circle", "diameter", "area", _area),
        _kind("half-area", "hard", "semicircle", "radius", "area", _area),
        _kind("half-area", "hard", "semicircle", "diameter", "area", _area),
        _kind("quarter-area", "hard", "quarter", "radius", "area", _area),
        _kind("half-perimeter", "hard", "semicircle", "radius", "perimeter", _way_round),
        _kind("half-perimeter", "hard", "semicircle", "diameter", "perimeter", _way_round),
        _kind("quarter-perimeter", "hard", "quarter", "radius", "perimeter", _way_round),
        replace(
            _kind("ring", "hard", "ring", "radius hole", "area", _ring),
            sample=lambda dice: dice.rising("hole", "radius"),
        ),
    )

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """One circle would otherwise serve two problems."""
        full = self.kind_of(question).completed(question, exact(Fraction(answer[0])))
        return discs.radius_of(givens(full, float))

    def measure(self, asks: str, n: Givens, sketch: Sketch) -> float:
        radius, share = discs.radius_of(n), 1 / _PARTS.get(n.shape, 1)
        hole = n.hole or 0
        # Unrolled, a ring is a trapezium between its two rims, and a disc is a triangle.
        found = {
            "radius": radius,
            "diameter": radius + radius,
            "width": sketch.extent[0],
            "circumference": 6.28 * radius,
            "perimeter": radius + 6.28 * radius * share + radius,
            "area": 6.28 * (radius + hole) * (radius - hole) * share / 2,
        }
        return float(found[asks])

    def instruction(self, options: Options, style: Style) -> str:
        is_alike = options.find in (("area",), ("perimeter",))
        return style.say("task." + (options.find[0] if options.find and is_alike else "circle"))

    def _name(self, kind: Kind, style: Style) -> str:
        name = style.term("shaded" if kind.shape == "ring" else "quantity." + kind.asks)
        return style.term("asked_by_name", name=name)
