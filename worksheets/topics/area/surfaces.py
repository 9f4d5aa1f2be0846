"""Find a surface area from a net or from a picture of the solid."""

from dataclasses import replace
from typing import ClassVar

from worksheets.topics.area import nets, solids
from worksheets.topics.area.kinds import Dice, Fields, Kind
from worksheets.topics.area.measured import Measured
from worksheets.topics.area.sketch import Givens, Sketch, enclosed
from worksheets.topics.area.terms import Term
from worksheets.topics.area.volumes import small, some_cuboid


def _cuboid(n: Givens) -> list[Term]:
    half = n.width * n.depth + n.width * n.height + n.depth * n.height
    return [half, half.result * 2]


def _prism(n: Givens) -> list[Term]:
    end, walls = n.base * n.height / 2, (n.base + n.height + n.slant) * n.depth
    return [end, walls, end.result * 2 + walls.result]


def _pyramid(n: Givens) -> list[Term]:
    wall = n.side * n.slant / 2
    return [wall, n.side * n.side + wall.result * 4]


def _some_prism(dice: Dice) -> Fields:
    return dice.triple("base", "height", "slant") | dice.lengths("depth")


_CUBE = Kind(
    "cube", "medium", "cube", "side", "surface", lambda n: [n.side * n.side * 6], solids.cube,
    lambda dice: small(dice).lengths("side"),
)  # fmt: skip
_CUBOID = Kind(
    "cuboid", "medium", "cuboid", "width depth height", "surface", _cuboid, solids.cuboid, some_cuboid
)
_PRISM = Kind(
    "prism", "hard", "prism", "base height slant depth", "surface", _prism, solids.prism, _some_prism
)


class Surface(Measured):
    name = "surface"
    levels: ClassVar = {"easy": "surface_area", "medium": "surface_area", "hard": "surface_area"}
    uses = ("shape", "unit", "max", "numbers", "working")
    finds = ("area",)
    lines = 3
    picture_height = 56.7
    kinds = (
        replace(_CUBE, skill="cube-net", level="easy", needs="side net", sketch=nets.cube, note="net"),
        replace(
            _CUBOID,
            skill="cuboid-net",
            level="easy",
            needs="width depth height net",
            sketch=nets.cuboid,
            note="net",
        ),
        _CUBE,
        _CUBOID,
        replace(
            _PRISM, skill="prism-net", needs="base height slant depth net", sketch=nets.prism, note="net"
        ),
        Kind(
            "pyramid-net",
            "hard",
            "pyramid",
            "side slant",
            "surface",
            _pyramid,
            nets.pyramid,
            allows="net",
            note="net",
        ),
        _PRISM,
    )

    def measure(self, asks: str, n: Givens, sketch: Sketch) -> float:
        return sum(map(enclosed, getattr(nets, n.shape)(n).outlines))
