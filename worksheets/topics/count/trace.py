"""Trace a numeral and then write it, beside as many dots."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import THIN, Box, Circle, Figure, Placed, Shape, Size, beside
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.count.numerals import CELL, Look, numeral
from worksheets.topics.count.options import MOST, Options
from worksheets.topics.count.things import in_fives

_CELLS = 4
_DOTS = Size(18, CELL.height)
_GUIDE, _GUIDE_GREY = 0.15, "#d0d0d0"


@dataclass(frozen=True, slots=True)
class Question:
    numeral: Annotated[int, Whole(0, MOST)]
    grey: Annotated[int, Whole(0, _CELLS)] = _CELLS  # the cells to trace; the others have a starting dot


class Trace(TopicTask[Options, Question]):
    name = "trace"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": ""}
    uses = ("max", "min")
    most_on_a_page = 7

    def questions(self, options: Options) -> Iterator[Question]:
        numbers = options.numbers(0, MOST if options.max or (options.min or 0) >= 10 else 10)
        return (Question(number, grey) for number in numbers for grey in (_CELLS, 2, 1))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.numeral)

    def answer(self, question: Question) -> Blanks:
        return (question.numeral,)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (sum(dot.fill == "ink" for dot in _dots(question.numeral)),)

    def level(self, question: Question) -> Level:
        return "starter" if question.grey == _CELLS else "easy" if question.grey > 1 else "medium"

    def skill(self, question: Question) -> str:
        return "two-digits" if question.numeral >= 10 else "one-digit"

    def magnitude(self, question: Question) -> int:
        return question.numeral

    def is_short(self, question: Question) -> bool:
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        number, hand, written = question.numeral, style.country.counting.numerals, filling[0]
        answer = [] if written is None else [numeral(int(written), hand, "answer")]
        looks: list[Look] = ["grey" if n < question.grey else "dot" for n in range(_CELLS)]
        cells = [_cell(numeral(number, hand, look), *answer) for look in looks]
        return beside([Figure(*_DOTS, tuple(_dots(number))), numeral(number, hand, "model"), *cells], 0.8)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        return [style.say("why.trace")]


def _dots(number: int) -> list[Circle]:
    """Black among the empty places of whole tens, so that 0 has a picture too."""
    return [
        Circle(x, y, side * 0.4, "given", THIN, "ink" if n < number else "")
        for n, (x, y, side) in enumerate(in_fives(10 if number <= 10 else 20, _DOTS, 3.3))
    ]


def _cell(*numerals: Figure) -> Figure:
    width, height = CELL
    shapes: list[Shape] = [
        Box((width - _GUIDE) / 2, 0, _GUIDE, height, "hint", 0, fill=_GUIDE_GREY),
        Box(0, (height - _GUIDE) / 2, width, _GUIDE, "hint", 0, fill=_GUIDE_GREY),
        Box(0, 0, width, height, "blank", radius=1),
    ]
    return Figure(width, height, (*shapes, *map(Placed, numerals)))
