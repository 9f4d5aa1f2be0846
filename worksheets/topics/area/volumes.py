"""Find a volume by counting cubes or by multiplying, or an edge from the volume."""

from dataclasses import replace
from functools import reduce
from operator import add
from typing import ClassVar

from worksheets.drawing.style import Style
from worksheets.topics.area import solids
from worksheets.topics.area.areas import some_l_shape
from worksheets.topics.area.circles import radius_term, some_diameter
from worksheets.topics.area.discs import radius_of
from worksheets.topics.area.kinds import Dice, Fields, Kind
from worksheets.topics.area.measured import Measured
from worksheets.topics.area.options import Options
from worksheets.topics.area.sketch import Givens, Sketch, enclosed
from worksheets.topics.area.terms import PI, Term, term

_LONGEST_EDGE = 10  # of a solid, unless `max` is large; three factors soon grow


def small(dice: Dice) -> Dice:
    return dice if dice.longest > 14 else dice.up_to(_LONGEST_EDGE)


def some_cuboid(dice: Dice) -> Fields:
    return small(dice).lengths("width", "depth", "height")


def _steps_down(dice: Dice, rows: int, highest: int) -> Fields:
    behind, stacks = [highest] * dice.chance.between(3, 5), []
    for row in range(rows):
        heights: list[int] = []
        for limit in behind:
            most = min([limit, *heights[-1:]])
            fall = dice.chance.pick((0, 0, 1, 1, 2) if highest > 1 else (0, 0, 0, 1)) if row or heights else 0
            heights.append(max(most - fall, 0 if row and heights else 1))
        behind = heights
        stacks.append("".join(map(str, heights)).rstrip("0"))
    return {"stacks": tuple(stacks)}


def _some_in_sight(dice: Dice) -> Fields:
    size = dice.chance.between(2, 4)
    return _steps_down(dice, *dice.chance.pick(((1, size), (size, 1))))


def _some_block(dice: Dice) -> Fields:
    height, width, depth = (dice.chance.between(2, most) for most in (4, 6, 4))
    return {"stacks": (str(height) * width,) * depth}


def _is_in_sight(n: Givens) -> bool:
    return len(n.stacks) == 1 or max("".join(n.stacks)) == "1"


def _is_block(n: Givens) -> bool:
    return len(set(n.stacks)) == len(set(n.stacks[0])) == 1


def _layers(n: Givens) -> list[Term]:
    heights = [each for row in solids.heights_of(n.stacks) for each in row]
    return [reduce(add, (term(sum(each > layer for each in heights)) for layer in range(max(heights))))]


def _block(n: Givens) -> list[Term]:
    layer = term(len(n.stacks)) * len(n.stacks[0])
    return [layer, layer.result * int(n.stacks[0][0])]


def _joined(n: Givens) -> list[Term]:
    rest = n.width - n.top
    return [rest, n.depth * n.top * n.height + n.depth * rest.result * n.side]


def _prism(n: Givens) -> list[Term]:
    end = (n.top + n.base if n.top else n.base) * n.height / 2
    return [end, end.result * n.depth]


def _cylinder(n: Givens) -> list[Term]:
    radius = radius_term(n)
    return [radius, radius.result * radius.result * PI * n.height]


def _missing_height(n: Givens) -> list[Term]:
    floor = n.depth * n.width
    return [floor, n.volume / floor.result]


_STACKS = Kind(
    "hidden-cubes", "easy", "cubes", "stacks", "volume", _layers, solids.cubes,
    lambda dice: _steps_down(dice, dice.chance.between(2, 3), dice.chance.between(2, 4)), note="cube",
    note_with_no_unit="hidden",
)  # fmt: skip
_CUBOID = Kind(
    "cuboid", "medium", "cuboid", "width depth height", "volume", lambda n: [n.depth * n.width * n.height],
    solids.cuboid, some_cuboid,
)  # fmt: skip
_PRISM = Kind(
    "triangular-prism", "hard", "prism", "base height depth", "volume", _prism, solids.prism,
    lambda dice: small(dice).lengths("base", "height") | dice.lengths("depth"), idea="volume_of_prisms",
)  # fmt: skip
_CYLINDER = Kind(
    "cylinder", "hard", "cylinder", "radius height", "volume", _cylinder, solids.cylinder,
    lambda dice: {"radius": dice.chance.between(2, dice.longest // 2)} | dice.lengths("height"),
    idea="volume_of_prisms", has_pi=True,
)  # fmt: skip


class Volume(Measured):
    name = "volume"
    levels: ClassVar = {
        "starter": "counting_cubes",
        "easy": "counting_cubes",
        "medium": "volume_of_cuboids",
        "hard": "volume_of_cuboids",
    }
    finds = ("volume",)
    kinds = (
        replace(
            _STACKS, skill="cubes-in-sight", level="starter", sample=_some_in_sight, suits=_is_in_sight,
            note_with_no_unit="",
        ),
        replace(_STACKS, skill="layers", working=_block, sample=_some_block, suits=_is_block),
        _STACKS,
        replace(
            _CUBOID, skill="fractional-edges", level="hard",
            suits=lambda n: any(each % 1 for each in (n.width, n.depth, n.height)),
        ),
        _CUBOID,
        Kind(
            "cube", "medium", "cube", "side", "volume", lambda n: [n.side * n.side * n.side], solids.cube,
            lambda dice: small(dice).lengths("side"),
        ),
        _CUBOID.backwards("missing-edge", "hard", "height", _missing_height),
        Kind(
            "joined-cuboids", "hard", "l-shape", "width height top side depth", "volume", _joined,
            solids.joined, lambda dice: some_l_shape(small(dice)) | small(dice).lengths("depth"),
        ),
        replace(_PRISM, allows="slant"),
        replace(
            _PRISM, skill="trapezium-prism", needs="base top height depth",
            sample=lambda dice: small(dice).rising("top", "base") | small(dice).lengths("height", "depth"),
        ),
        _CYLINDER,
        replace(
            _CYLINDER, needs="diameter height",
            sample=lambda dice: some_diameter(small(dice)) | dice.lengths("height"),
        ),
    )  # fmt: skip

    def measure(self, asks: str, n: Givens, sketch: Sketch) -> float:
        if n.shape == "cylinder":
            return float(0.785 * (2 * radius_of(n)) ** 2 * n.height)
        return float(sum(map(enclosed, sketch.outlines)) * (n.depth or n.side or 1))

    def instruction(self, options: Options, style: Style) -> str:
        is_only_counted = options.shape == ("cubes",) and options.counted_units("volume_of_cuboids") == (
            None,
        )
        return style.say("count_cubes") if is_only_counted else super().instruction(options, style)
