"""Complete a figure on squared paper: in a mirror line, or by a half turn about a point."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import SMALLEST, THICK, Circle, Figure, Line, Shape, stacked
from worksheets.drawing.plane import squared_paper
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.shape.grids import (
    KEY_OUTLINE,
    OUTLINE,
    Spot,
    Spots,
    cross,
    is_slanting,
    on_paper,
    paired,
    pairs_text,
    require_outline,
    unpaired,
)
from worksheets.topics.shape.options import Options

_SQUARES, _MIDDLE, _PITCH = 10, 5, 4.8
_IMAGES: dict[str, Callable[[int, int], Spot]] = {
    "vertical": lambda x, y: (_SQUARES - x, y),
    "horizontal": lambda x, y: (x, _SQUARES - y),
    "rising": lambda x, y: (y, x),
    "falling": lambda x, y: (_SQUARES - y, _SQUARES - x),
    "point": lambda x, y: (_SQUARES - x, _SQUARES - y),
}
_LINES: dict[str, tuple[Spot, Spot]] = {
    "vertical": ((_MIDDLE, 0), (_MIDDLE, _SQUARES)),
    "horizontal": ((0, _MIDDLE), (_SQUARES, _MIDDLE)),
    "rising": ((0, 0), (_SQUARES, _SQUARES)),
    "falling": ((0, _SQUARES), (_SQUARES, 0)),
}


@dataclass(frozen=True, slots=True)
class Question:
    corners: Annotated[tuple[int, ...], Spots(0, _SQUARES, most=14)]
    mirror: Annotated[str, Choice(*_IMAGES)]

    @property
    def is_whole(self) -> bool:
        """A whole shape stands apart from its image. Half a shape has ends that its image joins."""
        first, *_, last = paired(self.corners)
        return {_IMAGES[self.mirror](*each) for each in (first, last)} != {first, last}


def _half(level: Level, chance: Chance) -> list[Spot]:
    """Left of the vertical line, from the line and back to it."""
    low = chance.between(1, 2)
    high = _SQUARES - (low if level == "expert" else chance.between(1, 2))
    if level == "starter":
        heights = [low, *sorted(chance.sample(range(low + 1, high), chance.between(1, 3))), high]
        across = chance.sample(range(1, _MIDDLE), len(heights) - 1)
        steps = [(x, y) for n, x in enumerate(across) for y in heights[n : n + 2]]
    else:
        heights = sorted(chance.sample(range(low, high + 1), chance.between(2, 4)))
        steps = [(chance.between(1, _MIDDLE - 1), y) for y in heights]
    return [(_MIDDLE, low), *steps, (_MIDDLE, high)]


def _apart(chance: Chance) -> list[Spot]:
    """Left of the vertical line: up its near side and down its far side."""
    near = sorted(chance.sample(range(1, _SQUARES), chance.between(2, 3)))
    far = sorted(chance.sample(range(near[0], near[-1] + 1), 2), reverse=True)
    return [*((chance.between(3, 4), y) for y in near), *((chance.between(0, 1), y) for y in far)]


def _slanting_half(chance: Chance) -> list[Spot]:
    """Above the rising line."""
    low, high = chance.between(1, 3), chance.between(7, 9)
    spots = [(x, y) for x in range(1, _SQUARES) for y in range(x + 2, _SQUARES) if 2 * low < x + y < 2 * high]
    by_progress = {sum(each): each for each in chance.sample(spots, chance.between(2, 3))}
    return [(low, low), *(by_progress[each] for each in sorted(by_progress)), (high, high)]


class Complete(TopicTask[Options, Question]):
    name = "complete"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "line_symmetry",
        "medium": "slanting_symmetry",
        "hard": "slanting_symmetry",
        "expert": "point_symmetry",
    }
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if level == "hard":
            spots, mirror = _slanting_half(chance), "rising"
            if chance.below(2):
                spots, mirror = [_IMAGES["vertical"](*each) for each in spots], "falling"
        else:
            spots = _apart(chance) if level == "medium" else _half(level, chance)
            mirror = "point" if level == "expert" else "vertical"
            if level != "starter" and options.has_met("slanting_symmetry") and not chance.below(3):
                spots = [_IMAGES["falling"](*each) for each in spots]
                mirror = mirror.replace("vertical", "horizontal")
        if not chance.below(3):
            spots = [_IMAGES[mirror](*each) for each in spots]
        return Question(unpaired(spots), mirror) if all(_bends(spots, level == "medium")) else None

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question

    def answer(self, question: Question) -> Blanks:
        spots = paired(question.corners)
        require_outline(spots, len(spots) > 2 and question.is_whole)
        if line := _LINES.get(question.mirror):
            sides = [cross(*line, each) for each in spots]
            if min(sides) < 0 < max(sides):
                raise refusal("shape.across_the_line")
        image = [_IMAGES[question.mirror](*each) for each in spots]
        if set(image) == set(spots):
            raise refusal("shape.already_complete")
        return unpaired(image)

    def check(self, question: Question, answer: Blanks) -> bool:
        """The line halves the way from a corner to its image, and crosses it squarely."""
        line = _LINES.get(question.mirror)
        for (x1, y1), (x2, y2) in zip(paired(question.corners), paired(answer), strict=True):
            if not line:
                holds = x1 + x2 == y1 + y2 == _SQUARES
            else:
                (x3, y3), (x4, y4) = line
                is_square = (x2 - x1) * (x4 - x3) + (y2 - y1) * (y4 - y3) == 0
                holds = is_square and cross(*line, (x1, y1)) == -cross(*line, (x2, y2))
            if not holds:
                return False
        return True

    def level(self, question: Question) -> Level:
        if question.mirror not in ("vertical", "horizontal"):
            return "expert" if question.mirror == "point" else "hard"
        if question.is_whole:
            return "medium"
        return "easy" if is_slanting(paired(question.corners), False) else "starter"

    def skill(self, question: Question) -> str:
        skills = ("along-the-grid", "slanting-sides", "away-from-the-line", "slanting-line", "half-turn")
        return dict(zip(self.levels, skills, strict=True))[self.level(question)]

    def magnitude(self, question: Question) -> int:
        return len(question.corners)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        def path(spots: list[Spot]) -> Line:
            return Line(on_paper(spots, _SQUARES, _SQUARES, _PITCH), weight=OUTLINE, closed=question.is_whole)

        paper = squared_paper(_SQUARES, _SQUARES, _PITCH)
        shapes: list[Shape] = [*paper.shapes, path(paired(question.corners))]
        if line := _LINES.get(question.mirror):
            shapes.append(Line(on_paper(line, _SQUARES, _SQUARES, _PITCH), weight=THICK, dashed=True))
        else:
            shapes.append(Circle(paper.width / 2, paper.height / 2, 0.9, fill="ink"))
        if drawn := paired(filling.values):
            shapes.append(path(drawn)._replace(role="answer", weight=KEY_OUTLINE))
        grid = Figure(paper.width, paper.height, tuple(shapes))
        caption = style.paragraph(style.term("reflect" if line else "turn_about"), grid.width, SMALLEST)
        return stacked([caption, grid], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        way = {"expert": "point", "hard": "slanting"}.get(self.level(question), "straight")
        return [style.say("why.image." + way), style.say("why.join")]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return pairs_text(answer, style)


def _bends(spots: list[Spot], is_closed: bool) -> Iterator[bool]:
    """Whether each corner is a real one, which a child will not overlook."""
    path = [*spots, *spots[: 2 * is_closed]]
    return (abs(cross(*path[n : n + 3])) > is_slanting(path[n : n + 3], False) for n in range(len(path) - 2))
