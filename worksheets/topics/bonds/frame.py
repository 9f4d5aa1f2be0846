"""Read a ten or twenty frame: how many counters, and how many more would fill it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.arranging import centred
from worksheets.drawing.figures import LABEL, Figure, stacked
from worksheets.drawing.parts import Item, box, padded, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.bonds.counters import WIDTH, Counter, counter, frames
from worksheets.topics.bonds.options import Options

_BOX, _FRAME_ROOM = 12.0, 15.2


@dataclass(frozen=True, slots=True)
class Question:
    counters: Annotated[int, Whole(0, 20)]
    ask: Annotated[str, Choice("count", "fill")] = "count"

    @property
    def size(self) -> int:
        return 10 if self.counters <= 10 else 20


class Frame(TopicTask[Options, Question]):
    name = "frame"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "teen_numbers", "hard": "bridging_ten"}
    uses = ("max",)
    most_on_a_page = 8

    def questions(self, options: Options) -> Iterator[Question]:
        yield from map(Question, range(1, 21))
        yield from (Question(counters, "fill") for counters in range(1, 20) if counters != 10)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and (question.size if question.ask == "fill" else question.counters) > options.max:
            yield "max"

    def answer(self, question: Question) -> Blanks:
        counters = question.counters
        if question.ask == "count":
            return (counters,) if counters <= 10 else (counters - 10, counters)
        if counters == question.size:
            raise refusal("bonds.frame_full", counters=counters)
        return (question.size - counters,)

    def check(self, question: Question, answer: Blanks) -> bool:
        places = [n < question.counters for n in range(question.size)]
        if question.ask == "fill":
            return answer == (places.count(False),)
        return answer == ((sum(places[10:]), sum(places)) if places[10:] else (sum(places),))

    def level(self, question: Question) -> Level:
        if question.ask == "fill":
            return "easy" if question.size == 10 else "hard"
        return "starter" if question.size == 10 else "medium"

    def skill(self, question: Question) -> str:
        skills = {"starter": "count", "easy": "make-ten", "medium": "ten-and-ones", "hard": "make-twenty"}
        return skills[self.level(question)]

    def magnitude(self, question: Question) -> int:
        return question.counters

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        counters: list[Counter] = ["black"] * question.counters
        frame = centred(frames(counters, question.size, style), WIDTH, _FRAME_ROOM)
        first, second = (box(filling[n], _BOX, style) for n in (0, 1))
        plus, equals = _signs(options, style)
        items: list[Item]
        if question.ask == "fill":
            items = [question.counters, plus, first, equals, question.size]
        elif question.size == 20:
            items = [10, plus, first, equals, second]
        else:
            items = [Figure(6, 6, tuple(counter("black", 3, 3, 2.6))), first]
        sentence = padded(row(items, style, 1.5), WIDTH, "middle")
        return stacked([frame, sentence], 2.5, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        counters, size = question.counters, question.size
        if question.ask == "fill":
            return [style.say("why.fill", rest=size - counters)]
        full = 10 if counters > 10 else 5
        if counters <= full:
            return [style.say("why.few", whole=counters)]
        return [style.say("why.whole", left=full, right=counters - full, whole=counters)]


def _signs(options: Options, style: Style) -> list[Item]:
    """Or words, for children who meet bonds before signs."""
    if options.has_met("bonds_with_signs"):
        return ["+", "="]
    return [style.lines([style.say(word)], LABEL, "given") for word in ("and", "make")]
