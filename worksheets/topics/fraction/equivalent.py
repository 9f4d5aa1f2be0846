"""Fill in the missing term of two equal fractions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from math import gcd
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import BOX, Figure, stacked
from worksheets.drawing.parts import box, fraction, padded, row
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import SMALL, Options
from worksheets.topics.fraction.shapes import MOST_PARTS, whole
from worksheets.topics.fraction.terms import LARGEST, Terms, TypedTerms
from worksheets.topics.fraction.writing import TERM_BOX, number, told

_TERM = rf"([0-9]{{1,9}}|{TYPED_BLANK})"
_TYPED = re.compile(rf"{_TERM} ?/ ?{_TERM} ?= ?{_TERM} ?/ ?{_TERM}( with bars)?", re.IGNORECASE)
_FROM_TABLES = (*SMALL, 14, 15, 16, 18, 20, 21, 24, 25, 27, 28, 30, 32, 35, 36, 40)
_LARGEST_MADE, _MOST_USUAL_BARS, _LARGEST_FACTOR = 100, 12, 10
_BAR = 6.5


@dataclass(frozen=True, slots=True)
class Question:
    known: Annotated[Terms, TypedTerms()]
    numerator: Annotated[int | None, Whole(1, LARGEST)] = None  # of the other fraction, which has one of them
    denominator: Annotated[int | None, Whole(1, LARGEST)] = None
    blank_first: Annotated[bool | None, Flag()] = None
    bars: Annotated[bool | None, Flag()] = None

    @property
    def factor(self) -> Fraction:
        """From the known fraction's terms to the other's."""
        if self.numerator:
            return Fraction(self.numerator, self.known.above)
        return Fraction(self.denominator or 0, self.known.below)

    @property
    def other(self) -> Terms:
        above, below = (each * self.factor.numerator // self.factor.denominator for each in self.known)
        return Terms(above, below)


class Equivalent(TopicTask[Options, Question]):
    name = "equivalent"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "equivalent_fractions",
        "medium": "common_denominators",
        "hard": "reducing",
    }
    uses = ("denominators",)
    most_on_a_page = 18

    def questions(self, options: Options) -> Iterator[Question]:
        usual = _FROM_TABLES if options.is_advanced else options.small_denominators
        pool = [each for each in options.denominators_or(usual) if each <= _LARGEST_MADE]
        for first, second in permutations(pool, 2):
            shared = gcd(first, second)
            if max(first, second) > _LARGEST_FACTOR * shared and not options.denominators:
                continue
            for count in range(1, min(shared, _MOST_USUAL_BARS)):
                known, above = Terms(count * first // shared, first), count * second // shared
                yield Question(known, None, second)
                yield Question(known, above)
                if max(first, second) <= _MOST_USUAL_BARS and shared in (first, second):
                    yield Question(known, None, second, bars=True)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.denominators:
            yield from options.violated_by(question.known.below, question.other.below)

    def variant(self, question: Question) -> str:
        return "denominator" if question.numerator else "numerator"

    def answer(self, question: Question) -> Blanks:
        if (question.numerator is None) == (question.denominator is None):
            raise refusal("fraction.one_blank")
        missing = question.factor * (question.known.below if question.numerator else question.known.above)
        if missing.denominator > 1 or missing > LARGEST:
            raise refusal("fraction.no_term", value=str(missing), most=LARGEST)
        parts = max(question.known.below, question.other.below)
        if question.bars and (parts > MOST_PARTS or question.known.value > 1):
            raise refusal("fraction.no_bars", most=MOST_PARTS)
        return (int(missing),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [term] = (Fraction(each) for each in answer)
        above, below = question.known
        return above * (question.denominator or term) == below * (question.numerator or term)

    def level(self, question: Question) -> Level:
        if question.bars:
            return "starter"
        factor = question.factor
        return "easy" if factor.denominator == 1 else "medium" if factor.numerator == 1 else "hard"

    def skill(self, question: Question) -> str:
        names = {"starter": "bars", "easy": "multiply", "medium": "divide", "hard": "two-steps"}
        return names[self.level(question)]

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        terms = [int(each) if each.isdigit() else None for each in found.groups()[:4]]
        if terms.count(None) != 1:
            raise refusal("fraction.one_blank")
        blank_first = None in terms[:2]
        known, other = (terms[2:], terms[:2]) if blank_first else (terms[:2], terms[2:])
        return Question(
            TypedTerms().read(known), other[0], other[1], blank_first or None, bool(found[5]) or None
        )

    def typed(self, question: Question) -> str:
        sides = [str(question.known), f"{question.numerator or '_'}/{question.denominator or '_'}"]
        return " = ".join(sides[:: -1 if question.blank_first else 1]) + " with bars" * bool(question.bars)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        blank, order = box(filling[0], TERM_BOX, style), -1 if question.blank_first else 1
        other = fraction(question.numerator or blank, question.denominator or blank, style)
        left, right = [padded(number(question.known, style), BOX, "middle"), other][::order]
        figure = row([left, "=", right], style)
        if not question.bars:
            return figure
        (above, below), (shaded, parts) = question.known, question.other
        bars = [
            whole("bar", below, range(above), _BAR),
            whole("bar", parts, range(shaded if filling else 0), _BAR, "working"),
        ]
        return stacked([stacked(bars[::order], 1), figure], 2.5, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        known, other = question.known, question.other
        if 1 in question.factor.as_integer_ratio():
            return _scaling(known, other, style)
        return _scaling(known, known.lowest, style) + _scaling(known.lowest, other, style)


def _scaling(start: Terms, end: Terms, style: Style) -> list[str]:
    factor = max(start.below, end.below) // min(start.below, end.below)
    key = "why.multiply" if end.below >= start.below else "why.divide"
    return told(key, style, factor=factor, start=start, end=end)
