"""Read points, and use them for distances, missing corners and perimeters."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice
from worksheets.drawing.figures import LABEL, Figure, Shape, beside, flowed
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.families.amounts import calculation
from worksheets.families.task import Filling
from worksheets.topics.shape.asking import Prompting
from worksheets.topics.shape.axes import Axes
from worksheets.topics.shape.grids import (
    Spot,
    cross,
    edges_of,
    is_slanting,
    paired,
    pairs_text,
    require_outline,
    unpaired,
)
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.pictures import letter
from worksheets.topics.shape.points import (
    LEVELS,
    POINTS,
    distinct,
    dots,
    level_of,
    listed,
    numbers_at,
    scattered,
    skill_of,
    way_to,
)

_BOX, _TWO_PAIRS = 10.0, 68.0
_HOW_MANY = {"point": range(1, 7), "distance": (2,), "missing-corner": (3,), "perimeter": (4, 6)}


@dataclass(frozen=True, slots=True)
class Question:
    points: Annotated[tuple[int, ...], POINTS]
    ask: Annotated[str, Choice(*_HOW_MANY)] = "point"


def _corners(axes: Axes, outline: Sequence[Spot], style: Style) -> list[Shape]:
    """All but the last, which the child finds."""
    joined = ((n, spot, (outline[n - 1], outline[n + 1])) for n, spot in enumerate(outline[:-1]))
    return [each for n, spot, others in joined for each in axes.dot(spot, n, style, "given", others)]


def _pair_of_boxes(index: int, values: Sequence[Value | None], style: Style) -> Figure:
    before, between, after = f"{letter(index, style)} {style.say('pair', x='#', y='#')}".split("#")
    words = [style.lines([each.strip(" ")], LABEL + 1, "given") for each in (before, between, after)]
    first, second = (box(each, _BOX, style) for each in values)
    return beside([words[0], first, words[1], second, words[2]], 0.8, "middle")


def _outline_name(spots: Sequence[Spot]) -> str:
    """The narrowest of three names for the parallelogram that has these three corners."""
    first, second, diagonal = (
        (x2 - x1) ** 2 + (y2 - y1) ** 2 for (x1, y1), (x2, y2) in edges_of(spots, True)
    )
    if first + second != diagonal:
        return "parallelogram"
    return "square" if first == second else "rectangle"


def _length(start: Spot, end: Spot, style: Style) -> str:
    """By a difference on one side of an axis, and by a sum across it."""
    low, high = sorted(next(each for each in zip(start, end, strict=True) if each[0] != each[1]))
    far, near = sorted((abs(low), abs(high)), reverse=True)
    return calculation(far, "+" if low < 0 < high else "-", near, style) if near else style.written(far)


class Coordinates(Prompting[Question]):
    name = "coordinates"
    question = Question
    levels: ClassVar = LEVELS
    asks: ClassVar = {
        "point": ("easy", "medium", "hard"),
        "distance": ("medium", "hard"),
        "missing-corner": ("medium", "hard"),
        "perimeter": ("hard",),
    }
    most_on_a_page = 6

    def sample_asking(self, ask: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if ask == "point":
            points = scattered(2, level, chance)
            return Question(unpaired(points), ask) if points else None
        (left, right), (low, high) = (chance.sample(numbers_at(level), 2) for _ in "xy")
        if min(abs(left - right), abs(low - high)) < 2:
            return None
        spots = [(left, low), (right, low), (right, high), (left, high)]
        if ask == "missing-corner" and not chance.below(3):
            lean = chance.pick((-2, -1, 1, 2))
            spots[2:] = [(x + lean, y) for x, y in spots[2:]]
        if not set(unpaired(spots)) <= set(numbers_at(level)):
            return None
        if chance.below(2):
            spots = [(y, x) for x, y in spots]
        return Question(unpaired(spots[: min(_HOW_MANY[ask])]), ask)

    def ask_of(self, question: Question) -> str:
        return question.ask

    def answer(self, question: Question) -> Blanks:
        spots, ask = distinct(question.points), question.ask
        if len(spots) not in _HOW_MANY[ask]:
            raise refusal("shape.point_count", value=ask, count=min(_HOW_MANY[ask]))
        if ask == "point":
            return question.points
        if ask != "distance":
            require_outline(spots, True)
        if ask == "missing-corner":
            corner = tuple(a - b + c for a, b, c in zip(*spots, strict=True))
            axes = Axes.around(question.points)
            if min(corner) < axes.low or max(corner) > axes.high:
                raise refusal("shape.off_the_grid", low=axes.low, high=axes.high)
            return corner
        if is_slanting(spots, True):
            raise refusal("shape.slanting_length")
        edges = edges_of(spots, ask == "perimeter")
        return (sum(abs(x2 - x1) + abs(y2 - y1) for (x1, y1), (x2, y2) in edges),)

    def check(self, question: Question, answer: Blanks) -> bool:
        spots = paired(question.points)
        if question.ask == "point":
            return paired(answer) == spots
        if question.ask == "missing-corner":
            # Any three corners of a parallelogram span half of it.
            (a, b, c), [d] = spots, paired(answer)
            return cross(a, b, c) == cross(b, c, d) == cross(c, d, a) == cross(d, a, b)
        way_round = sum(dist(spots[n - 1], each) for n, each in enumerate(spots))
        return answer == (way_round / (2 if question.ask == "distance" else 1),)

    def level(self, question: Question) -> Level:
        level = level_of(question.points)
        return "medium" if level == "easy" and question.ask != "point" else level

    def skill(self, question: Question) -> str:
        return skill_of(question.points) if question.ask == "point" else question.ask

    def prompt(self, question: Question, options: Options, style: Style) -> str:
        if question.ask != "missing-corner":
            return super().prompt(question, options, style)
        return style.term("corner_of", shape=style.term("a." + _outline_name(paired(question.points))))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        spots, axes = paired(question.points), Axes.around(question.points)
        if question.ask == "point":
            grid = axes.figure(dots(axes, spots, style, "given"), style)
            rows = (_pair_of_boxes(n, [filling[2 * n], filling[2 * n + 1]], style) for n in range(len(spots)))
            return self.prompted(
                question, options, style, grid, flowed(rows, min(_TWO_PAIRS, style.room), 1.5)
            )
        if question.ask == "missing-corner":
            [last] = paired(self.answer(question))
            outline = [*spots, last]
            paths, marks = [axes.path(spots, "given")], _corners(axes, outline, style)
            if filling:
                paths.append(axes.path([spots[2], last, spots[0]], "working"))
                marks += axes.dot(last, 3, style, "working", spots[::2])
            reply = _pair_of_boxes(3, [filling[0], filling[1]], style)
            return self.prompted(question, options, style, axes.figure(marks, style, paths), reply)
        path = axes.path(spots, "working", len(spots) > 2)
        grid = (
            axes.figure(dots(axes, spots, style, "working"), style, [path])
            if filling
            else axes.figure([], style)
        )
        reply = beside(
            [listed(spots, grid.width - _BOX, style), box(filling[0], _BOX + 3, style)], 3, "middle"
        )
        return self.prompted(question, options, style, grid, reply)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        spots = paired(question.points)
        if question.ask == "point":
            return [style.say("why.from_origin"), *(way_to(each, n, style) for n, each in enumerate(spots))]
        if question.ask == "missing-corner":
            move = (spots[2][0] - spots[1][0], spots[2][1] - spots[1][1])
            return [style.say("why.same_move"), way_to(move, 3, style)]
        edges = edges_of(spots, question.ask == "perimeter")
        if question.ask == "distance":
            return [style.say("why.distance", length=_length(*edges[0], style))]
        lengths = " + ".join(str(round(dist(*each))) for each in edges)
        return [style.say("why.perimeter", lengths=lengths, total=self.answer(question)[0])]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return pairs_text(answer, style) or str(answer[0])
