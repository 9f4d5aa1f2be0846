"""Turn an improper fraction into a mixed number, or back."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, is_fraction
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import Options
from worksheets.topics.fraction.shapes import MOST_PARTS, SHAPES, refuse_undrawable, wholes
from worksheets.topics.fraction.terms import LARGEST, Terms, TypedTerms, mixed_text, proper, spread
from worksheets.topics.fraction.writing import equation, number, text_of, told, with_others

_TABLES_END = 10
_MOST_DENOMINATORS = 30
_NUMBER_WIDTH = 16.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    whole: Annotated[int | None, Whole(1, 99)] = None
    fraction: Annotated[Terms, TypedTerms()]
    picture: Annotated[str | None, Choice(*SHAPES)] = None

    @property
    def improper(self) -> Terms:
        above, below = self.fraction
        return Terms((self.whole or 0) * below + above, below)


class Mixed(TopicTask[Options, Question]):
    name = "mixed"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "mixed_numbers", "medium": "mixed_numbers", "hard": "reducing"}
    uses = ("denominators", "to")
    most_on_a_page = 18

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        options.refuse_other_forms(self.name)
        return options

    def questions(self, options: Options) -> Iterator[Question]:
        for below in spread(options.denominators_or(options.small_denominators), _MOST_DENOMINATORS):
            forms: list[tuple[int, str | None]] = [(whole, None) for whole in range(1, 2 * _TABLES_END)]
            if below <= MOST_PARTS and options.can_pair("bar", below):
                forms += [(1, "bar"), (1, "circle")]
            for (whole, picture), part in product(forms, proper(below)):
                yield Question(whole=whole, fraction=part, picture=picture)
                if (above := whole * below + part.above) <= LARGEST:
                    yield Question(fraction=Terms(above, below), picture=picture)
            for whole in range(2, min(_TABLES_END, LARGEST // below) + 1):
                yield Question(fraction=Terms(whole * below, below))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.fraction.below, to=self.variant(question))

    def variant(self, question: Question) -> str:
        return "improper" if question.whole else "mixed"

    def answer(self, question: Question) -> Blanks:
        above, below = question.improper
        if bool(question.whole) != (question.fraction.value < 1):
            raise refusal("fraction.not_mixed", value=mixed_text(question.whole, question.fraction))
        if question.picture:
            refuse_undrawable(question.picture, below, above)
        if question.whole:
            return (question.improper.written,)
        whole, rest = divmod(above, below)
        return (whole, Terms(rest, below).written) if rest else (whole,)

    def check(self, question: Question, answer: Blanks) -> bool:
        first, *rest = answer
        total = sum(Fraction(each) for each in answer)
        if question.whole:
            is_in_form = is_fraction(first) and not rest
        else:
            is_in_form = isinstance(first, int) and all(0 < Fraction(each) < 1 for each in rest)
        return is_in_form and total == (question.whole or 0) + question.fraction.value

    def level(self, question: Question) -> Level:
        if question.picture:
            return "starter"
        whole = int(question.improper.value)
        return "easy" if whole == 1 else "medium" if whole <= _TABLES_END else "hard"

    def skill(self, question: Question) -> str:
        return "to-whole" if question.improper.lowest.below == 1 else f"to-{self.variant(question)}"

    def magnitude(self, question: Question) -> Exact:
        return question.improper.above

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(f"convert.{options.to}" if options.to else "task.mixed")

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """1 3/7 and 10/7 would answer each other."""
        return (question.whole or 0) + question.fraction.value

    def is_short(self, question: Question) -> bool:
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        given, (above, below) = number(question.fraction, style, question.whole), question.improper
        figure = equation(given, _NUMBER_WIDTH, _others(question), style, filling)
        if not question.picture:
            return figure
        return stacked([wholes(question.picture, below, 1 + (above > below), range(above), style), figure], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        above, below = terms = question.improper
        whole, rest = divmod(above, below)
        key = "why.to_improper" if question.whole else "why.to_mixed" if rest else "why.to_whole"
        values = {"above": above, "below": below, "whole": whole, "rest": rest}
        return told(key, style, **values, one=Terms(below, below), improper=terms, mixed=terms.mixed)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return with_others(text_of(answer, style), _others(question), style)


def _others(question: Question) -> list[str]:
    lowest = question.improper.lowest
    if lowest == question.improper or lowest.below == 1:
        return []
    return [str(lowest) if question.whole else lowest.mixed]
