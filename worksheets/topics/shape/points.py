"""Lettered points on a coordinate grid: choosing, grading, drawing and telling the way to them."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.drawing.figures import LABEL, Figure, Role, Shape, flowed_rows, stacked
from worksheets.drawing.style import Style
from worksheets.topics.shape.axes import REACH, SIGNED_REACH, Axes
from worksheets.topics.shape.grids import Spot, Spots, pair_text, paired
from worksheets.topics.shape.pictures import LETTERS, letter

POINTS = Spots(-REACH, REACH, most=len(LETTERS))
LEVELS: dict[Level, str] = {"easy": "", "medium": "coordinates", "hard": "four_quadrants"}


def numbers_at(level: Level) -> list[int]:
    """The numbers of four quadrants lie just below and to the left of the axes, so points keep off there."""
    if level == "hard":
        return [n for n in range(-SIGNED_REACH, SIGNED_REACH + 1) if n not in (-1, 0)]
    return list(range(1, REACH + 1))


def scattered(count: int, level: Level, chance: Chance) -> list[Spot] | None:
    spots = list(zip(*(chance.sample(numbers_at(level), count) for _ in "xy"), strict=True))
    if level == "medium":
        spots[0] = chance.pick([(spots[0][0], 0), (0, spots[0][1])])
    is_clear = all(dist(*each) > 2 for each in combinations(spots, 2))
    return chance.shuffled(spots) if is_clear else None


def level_of(numbers: Sequence[int]) -> Level:
    return "hard" if min(numbers) < 0 else "medium" if 0 in numbers else "easy"


def skill_of(numbers: Sequence[int]) -> str:
    return {"easy": "first-quadrant", "medium": "on-an-axis", "hard": "four-quadrants"}[level_of(numbers)]


def distinct(numbers: Sequence[int]) -> list[Spot]:
    spots = paired(numbers)
    if len(set(spots)) < len(spots):
        raise refusal("shape.same_point")
    return spots


def dots(axes: Axes, spots: Sequence[Spot], style: Style, role: Role) -> list[Shape]:
    return [each for n, spot in enumerate(spots[: len(LETTERS)]) for each in axes.dot(spot, n, style, role)]


def listed(spots: Sequence[Spot], width: float, style: Style) -> Figure:
    named = (f"{letter(n, style)} {pair_text(each, style)}" for n, each in enumerate(spots))
    return stacked(flowed_rows([style.lines([each], LABEL, "given") for each in named], width, 2.5), 0)


def way_to(spot: Spot, index: int, style: Style) -> str:
    x, y = spot
    across = style.say("why.left" if x < 0 else "why.right", count=abs(x))
    return style.say(
        "why.down" if y < 0 else "why.up", letter=letter(index, style), across=across, count=abs(y)
    )
