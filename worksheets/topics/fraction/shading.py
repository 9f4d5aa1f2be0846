"""Shade a fraction of a picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import SMALLEST, Figure, beside, stacked
from worksheets.drawing.parts import padded
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import Options
from worksheets.topics.fraction.shapes import KINDS, MOST_CELLS, WIDTH, can_cut, refuse_undrawable, wholes
from worksheets.topics.fraction.terms import Terms, TypedTerms, proper
from worksheets.topics.fraction.writing import number, told

_NAMED = (2, 3, 4, 8)  # the first unit fractions, which have words
_NUMBER_WIDTH, _NAMED_WIDTH, _NOTE = 13.0, 20.0, 5.0
_MOST_USUAL_PARTS = 16


@dataclass(frozen=True, slots=True)
class Question:
    shade: Annotated[Terms, TypedTerms()]
    picture: Annotated[str, Choice(*KINDS)] = "bar"
    parts: Annotated[int | None, Whole(2, MOST_CELLS)] = None  # None is as many as the denominator

    @property
    def denominator(self) -> int:
        return self.shade.below

    @property
    def cut(self) -> int:
        return self.parts or self.denominator


class Shade(TopicTask[Options, Question]):
    name = "shade"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "fractions",
        "medium": "equivalent_fractions",
        "hard": "mixed_numbers",
    }
    uses = ("denominators", "picture")
    open = True
    most_on_a_page = 10

    def questions(self, options: Options) -> Iterator[Question]:
        for picture, below in product(options.pictures, options.weighted_parts):
            for above in range(1, below) if can_cut(picture, below) else ():
                yield Question(Terms(above, below), picture)
                if options.can_pair(picture, below):
                    yield Question(Terms(below + above, below), picture)
            most = max(_MOST_USUAL_PARTS, 2 * below if options.denominators else 0)
            for parts in range(2 * below, most + 1, below):
                if can_cut(picture, parts):
                    yield from (Question(each, picture, parts) for each in proper(below))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.denominator, picture=question.picture)

    def variant(self, question: Question) -> str:
        return question.picture

    def answer(self, question: Question) -> Blanks:
        """How many parts, wherever they lie."""
        count, rest = divmod(question.shade.above * question.cut, question.denominator)
        if rest or question.cut == 1:
            raise refusal("fraction.no_whole_parts", fraction=str(question.shade), parts=question.cut)
        refuse_undrawable(question.picture, question.cut, count)
        return (count,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [count] = answer
        return Fraction(count) / question.cut == question.shade.value

    def level(self, question: Question) -> Level:
        if question.shade.value > 1:
            return "hard"
        if question.cut != question.denominator:
            return "medium"
        return "easy" if question.shade.above > 1 else "starter"

    def skill(self, question: Question) -> str:
        names = {"starter": "unit", "easy": "several-parts", "medium": "other-parts", "hard": "over-one"}
        return names[self.level(question)]

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        shaded = range(min(int(filling[0] or 0), 2 * question.cut))
        count = 1 + (question.shade.value > 1)
        picture = wholes(question.picture, question.cut, count, shaded, style, "answer")
        asked, width = number(question.shade, style), _NUMBER_WIDTH
        if not options.has_met("fractions"):
            width = _NAMED_WIDTH
            if question.shade.above == 1 and question.denominator in _NAMED:
                words = style.lines([style.say(f"unit.{question.denominator}")], SMALLEST)
                asked = stacked([asked, words], 0, "middle")
        anywhere = [self.answer_text(question, filling.values, options, style)] if filling else []
        note = padded(style.lines(anywhere, SMALLEST, "working"), WIDTH, "middle")
        figure = beside([padded(asked, width, "middle"), picture], 3, "middle")
        return stacked([figure, Figure(WIDTH, _NOTE, note.shapes)], 0.3, "end")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        (above, below), parts, [count] = question.shade, question.cut, self.answer(question)
        values = {"fraction": question.shade, "unit": Terms(1, below), "above": above, "parts": parts}
        key = "why.shade" if parts == below else "why.shade_other"
        return told(key, style, **values, shaded=count, equal=Terms(int(count), parts))

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return style.say("any_counters" if question.picture == "set" else "any_parts", count=answer[0])
