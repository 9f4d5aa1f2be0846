"""Write a fraction in its lowest terms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import gcd
from typing import Annotated, ClassVar

from worksheets.core.levels import Level
from worksheets.core.numbers import Written, as_fraction
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import BOX, Figure
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import Options
from worksheets.topics.fraction.terms import Terms, TypedTerms
from worksheets.topics.fraction.writing import equation, number, text_of, told, with_others

_TYPED = re.compile(rf"(?:simplify|reduce|kürze|約分) ?([^=]+?)(?: ?= ?{TYPED_BLANK})?", re.IGNORECASE)
_FIRST_LARGEST, _USUAL_LARGEST, _LARGEST_MADE = 24, 72, 200  # denominators
_LARGEST_LOWEST, _LARGEST_FACTOR = 12, 16
_HARD = ("hidden-factor", "over-one")


@dataclass(frozen=True, slots=True)
class Question:
    simplify: Annotated[Terms, TypedTerms()]


class Simplify(TopicTask[Options, Question]):
    name = "simplify"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "equivalent_fractions", "hard": "reducing"}
    uses = ("denominators",)
    most_on_a_page = 18

    def questions(self, options: Options) -> Iterator[Question]:
        usual = range(4, (_USUAL_LARGEST if options.is_advanced else _FIRST_LARGEST) + 1)
        for below in options.denominators_or(usual):
            for above in range(2, min(3 * below // 2, _LARGEST_MADE)):
                factor = gcd(above, below)
                is_usual = below <= _LARGEST_LOWEST * factor and factor <= _LARGEST_FACTOR
                # A few are over one, which a child must not turn upside down.
                is_wanted = above < below or (above == below + factor and below <= 4 * factor)
                if 1 < factor < below <= _LARGEST_MADE and is_wanted and (is_usual or options.denominators):
                    yield Question(Terms(above, below))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.simplify.below)

    def answer(self, question: Question) -> Blanks:
        return (as_fraction(question.simplify.value),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [written] = answer
        above, below = written.terms if isinstance(written, Written) else (int(written), 1)
        is_lowest = all(above % each or below % each for each in range(2, below + 1))
        return is_lowest and above * question.simplify.below == below * question.simplify.above

    def level(self, question: Question) -> Level:
        skill = self.skill(question)
        return "medium" if skill == "several-steps" else "hard" if skill in _HARD else "easy"

    def skill(self, question: Question) -> str:
        factor = rest = question.simplify.factor
        if factor == 1:
            return "already-lowest"
        if question.simplify.above > question.simplify.below:
            return "over-one"
        while (shared := gcd(rest, 2 * 3 * 5)) > 1:
            rest //= shared
        return "hidden-factor" if rest > 1 else "one-step" if factor in (2, 3, 5) else "several-steps"

    def read(self, text: str) -> Question | None:
        found = _TYPED.fullmatch(text)
        return Question(TypedTerms().read(found[1])) if found else None

    def typed(self, question: Question) -> str:
        return f"simplify {question.simplify}"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        terms = question.simplify
        return equation(number(terms, style), BOX + 2, _others(terms), style, filling)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        terms = question.simplify
        if terms.factor == 1:
            return told("why.already", style)
        values = {"above": terms.above, "below": terms.below, "factor": terms.factor}
        end = terms.lowest if terms.lowest.below > 1 else terms.lowest.above
        return told("why.simplify", style, **values, start=terms, end=end)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return with_others(text_of(answer, style), _others(question.simplify), style)


def _others(terms: Terms) -> list[str]:
    return terms.lowest.other_forms if terms.lowest.below > 1 else []
