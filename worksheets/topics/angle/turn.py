"""Find the degrees in a part of a full turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import OneOf, Whole
from worksheets.drawing.figures import THIN, Circle, Figure, Placed, Shape, stacked
from worksheets.drawing.plane import toward
from worksheets.drawing.style import Style
from worksheets.families.amounts import calculation
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.angle.marks import ORIGIN, angle_arc, arm, arrowhead, degrees_box, wedge
from worksheets.topics.angle.options import Options

_CUTS = (2, 3, 4, 5, 6, 8, 9, 10, 12)
_RADIUS = 15.0


@dataclass(frozen=True, slots=True)
class Question:
    parts: Annotated[int, Whole(1, _CUTS[-1] - 1)]
    of: Annotated[int, OneOf(*_CUTS)]


class Turn(TopicTask[Options, Question]):
    name = "turn"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "degrees"}
    most_on_a_page = 12

    def questions(self, options: Options) -> Iterator[Question]:
        return (Question(parts, of) for of in _CUTS for parts in range(1, of))

    def answer(self, question: Question) -> Blanks:
        if question.parts >= question.of:
            raise refusal("angle.whole_turn", parts=question.parts, of=question.of)
        return (360 // question.of * question.parts,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [size] = answer
        return Fraction(size) / 360 == Fraction(question.parts, question.of)

    def level(self, question: Question) -> Level:
        return "medium" if self.skill(question) == "several-parts" else "easy"

    def skill(self, question: Question) -> str:
        if 4 * question.parts % question.of == 0:
            return "quarter-turns"
        return "one-part" if question.parts == 1 else "several-parts"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        part = 360 / question.of
        end, reach = 90 - part * question.parts, 0.6 * _RADIUS
        shapes: list[Shape] = [wedge(ORIGIN, _RADIUS, 90, end), Circle(*ORIGIN, _RADIUS)]
        shapes += [arm(90 - part * n, _RADIUS, weight=THIN) for n in range(question.of)]
        shapes += [arm(90, _RADIUS), arm(end, _RADIUS), angle_arc(ORIGIN, reach, 90, end)]
        shapes.append(arrowhead(toward(ORIGIN, end, reach), end - 83, 2.2))
        side = 2 * _RADIUS + 1
        circle = Figure(side, side, (Placed(Figure(side, side, tuple(shapes)), side / 2, side / 2),))
        return stacked([circle, degrees_box(filling[0], style)], 2, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        lines = [
            style.say("why.turn", parts=question.parts, of=question.of),
            calculation(360, "/", question.of, style),
        ]
        return lines + [calculation(360 // question.of, "*", question.parts, style)] * (question.parts > 1)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return f"{answer[0]}°"
