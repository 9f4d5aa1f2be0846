"""Measure a length in cubes or paper clips."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import BOX, Figure, Placed, Shape, beside, stacked
from worksheets.drawing.parts import box
from worksheets.drawing.phrases import around
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.measure.options import Options
from worksheets.topics.measure.things import (
    HEIGHT,
    LONG_THINGS,
    WIDTH,
    clip,
    cube,
    drop_line,
    lying,
    require_room,
)

_GUIDE = 2.0  # how far the line at each end of a thing stands out
_PIECES = {"cube": (cube, 10), "clip": (clip, 6)}  # with how many fill the width


@dataclass(frozen=True, slots=True)
class Question:
    piece: Annotated[str, Choice(*_PIECES)]
    length: Annotated[int, Whole(2, 10)]
    thing: Annotated[str, Choice(*LONG_THINGS)] = "pencil"
    before: Annotated[int, Whole(0, 8)] = 0  # spare pieces at each end
    after: Annotated[int, Whole(0, 8)] = 0

    @property
    def laid(self) -> int:
        return self.before + self.length + self.after


class Informal(TopicTask[Options, Question]):
    name, question = "informal", Question
    levels: ClassVar = {"starter": "", "easy": "informal_units", "medium": "informal_units"}
    most_on_a_page = 10

    def questions(self, options: Options) -> Iterator[Question]:
        for piece, (_, most) in _PIECES.items():
            for length in range(2, most + 1):
                spare = most - length
                ends = dict.fromkeys([(0, 0), *((n, spare - n) for n in range(min(spare, 3) + 1))])
                yield from (Question(piece, length, thing, *each) for thing in LONG_THINGS for each in ends)

    def answer(self, question: Question) -> Blanks:
        require_room(question.laid, _PIECES[question.piece][1])
        return (question.length,)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (len(range(question.laid)[question.before : question.laid - question.after]),)

    def level(self, question: Question) -> Level:
        return "medium" if question.before else "easy" if question.after else "starter"

    def skill(self, question: Question) -> str:
        return {"starter": "count-all", "easy": "stop-at-the-end", "medium": "find-the-start"}[
            self.level(question)
        ]

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        drawer, most = _PIECES[question.piece]
        piece = drawer(WIDTH / most)
        left, length = question.before * piece.width, question.length * piece.width
        top = HEIGHT + 2 * _GUIDE
        shapes: tuple[Shape, ...] = (
            *(drop_line(x, 0, top + 2) for x in (left, left + length)),
            Placed(lying(question.thing, length), left, _GUIDE),
            *(Placed(piece, n * piece.width, top) for n in range(question.laid)),
        )
        answer = around(style.say("pieces." + question.piece), box(filling[0], BOX + 4, style), style)
        picture = Figure(WIDTH, top + WIDTH / _PIECES["cube"][1], shapes)
        return stacked([picture, beside(answer, 1.5, "middle")], 2, "end")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        return [style.say("why.pieces", count=question.length)]
