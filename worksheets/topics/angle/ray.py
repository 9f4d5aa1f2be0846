"""Name a line, a ray or a segment."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import cos, radians
from typing import Annotated, ClassVar

from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import Circle, Figure, Line, Placed, stacked
from worksheets.drawing.plane import fitted, label_off, toward
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.angle.marks import LINES_WIDTH, ORIGIN, STROKE, arrowhead, in_room, names_to_circle
from worksheets.topics.angle.options import Options

_BY_ENDS = ("line", "ray", "segment")
_HEIGHT = 26.0
_LETTERS = ("AB", "CD", "EF", "GH", "JK", "MN", "PQ", "RS", "XY")


@dataclass(frozen=True, slots=True)
class Question:
    ends: Annotated[int, Whole(0, 2)]  # how many of its two points it stops at
    direction: Annotated[int, Whole(0, 359)] = 0


class Ray(TopicTask[Options, Question]):
    name = "ray"
    question = Question
    levels: ClassVar = {"easy": ""}
    most_on_a_page = 12

    def questions(self, options: Options) -> Iterator[Question]:
        return (
            Question(ends, (way + slope) % 360)
            for ends, way, slope in product(range(3), (0, 180), range(-35, 40, 5))
        )

    def variant(self, question: Question) -> str:
        return _BY_ENDS[question.ends]

    def answer(self, question: Question) -> Blanks:
        return (self.variant(question),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [name] = answer
        return {"segment": 0, "ray": 1, "line": 2}.get(str(name)) == len(_open_ends(question))

    def level(self, question: Question) -> Level:
        return "easy"

    def skill(self, question: Question) -> str:
        return self.variant(question)

    def magnitude(self, question: Question) -> Exact:
        return 0

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        ways, open_ends = (question.direction + 180, question.direction), _open_ends(question)
        tips = [toward(ORIGIN, way, 18 if way in open_ends else 10) for way in ways]
        shapes: list[Line | Placed] = [Line(tuple(tips), weight=STROKE)]
        shapes += [arrowhead(tip, way) for tip, way in zip(tips, ways, strict=True) if way in open_ends]
        above = question.direction + (90 if cos(radians(question.direction)) > 0 else -90)
        for way, letter in zip(ways, _LETTERS[question.direction // 5 % len(_LETTERS)], strict=True):
            x, y = toward(ORIGIN, way, 10)
            shapes.append(Placed(Figure(1.6, 1.6, (Circle(0.8, 0.8, 0.7, fill="ink"),)), x - 0.8, y - 0.8))
            shapes.append(label_off((x, y), above, style.lines([letter], role="given"), 0.4))
        drawing = in_room(fitted(shapes), LINES_WIDTH, _HEIGHT)
        return stacked([drawing, names_to_circle(_BY_ENDS, filling[0], style)], 1.5, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        return [style.say("why." + self.variant(question))]


def _open_ends(question: Question) -> tuple[int, ...]:
    """The directions in which it goes on."""
    return (question.direction + 180, question.direction)[question.ends :]
