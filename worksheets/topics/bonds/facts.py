"""The four facts that three numbers make."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import permutations, product
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import Figure, Shape, beside, stacked
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.operations import INVERSE, OPERATIONS
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.bonds.counters import Disc
from worksheets.topics.bonds.options import LARGEST, Options

_ASK: dict[str, Level] = {"results": "easy", "pairs": "medium", "whole": "hard"}
_PRODUCTS_FROM_GRADE = 3  # where a country begins its tables sooner, it has only a few of them
_BOX, _DISC, _WHOLE_DISC, _BOND = 10.0, 4.3, 5.4, 18.6

Fact = tuple[int, str, int, int]


@dataclass(frozen=True, slots=True)
class Question:
    first: Annotated[int, Whole(1, LARGEST - 1)]
    second: Annotated[int, Whole(1, LARGEST - 1)]
    facts: Annotated[str, Choice("+", "*")] = "+"
    ask: Annotated[str, Choice(*_ASK)] = "pairs"

    @property
    def whole(self) -> int:
        return self.first + self.second if self.facts == "+" else self.first * self.second

    @property
    def lines(self) -> list[Fact]:
        orders = list(permutations((self.first, self.second)))
        joined = [(one, self.facts, other, self.whole) for one, other in orders]
        return joined + [(self.whole, INVERSE[self.facts], one, other) for one, other in orders]

    def is_blank(self, line: int, place: int) -> bool:
        """One part is always printed in a fact, so that the four have only one order."""
        return place == 2 or (self.ask != "results" and place == (1 if line < 2 else 0))


class FactFamily(TopicTask[Options, Question]):
    name = "family"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "fact_families", "hard": "fact_families"}
    uses = ("max", "whole", "facts")
    most_on_a_page = 6

    def questions(self, options: Options) -> Iterator[Question]:
        for facts in options.facts or ("+*" if (options.for_grade or 0) >= _PRODUCTS_FROM_GRADE else "+"):
            usual = 20 if options.has_met("bridging_ten") else 10
            most = options.asked_or(usual if facts == "+" else LARGEST)
            pairs = permutations(range(1, most) if facts == "+" else range(2, 10), 2)
            for (first, second), ask in product(pairs, _ASK):
                if (question := Question(first, second, facts, ask)).whole <= most:
                    yield question

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.whole)
        if options.facts and question.facts not in options.facts:
            yield "facts"

    def variant(self, question: Question) -> str:
        return question.facts

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return frozenset((question.first, question.second)), question.facts

    def answer(self, question: Question) -> Blanks:
        if question.first == question.second:
            raise refusal("bonds.equal_parts", part=question.first)
        if question.whole > LARGEST:
            raise refusal("bonds.whole_too_large", whole=question.whole, most=LARGEST)
        written = (
            number
            for line, (left, _, right, result) in enumerate(question.lines)
            for place, number in enumerate((left, right, result))
            if question.is_blank(line, place)
        )
        return (*[question.whole] * (question.ask == "whole"), *written)

    def check(self, question: Question, answer: Blanks) -> bool:
        """Every fact as it is filled in is true, and has the three numbers of the circles."""
        values = [int(each) for each in answer]
        whole = values.pop(0) if question.ask == "whole" and values else question.whole
        if len(values) != (4 if question.ask == "results" else 8):
            return False
        for line, (left, sign, right, _) in enumerate(question.lines):
            a, b, c = (
                values.pop(0) if question.is_blank(line, n) else each
                for n, each in enumerate((left, right, 0))
            )
            if (
                sorted((a, b, c)) != sorted((question.first, question.second, whole))
                or OPERATIONS[sign](a, b) != c
            ):
                return False
        return True

    def level(self, question: Question) -> Level:
        return _ASK[question.ask]

    def skill(self, question: Question) -> str:
        return "add-subtract" if question.facts == "+" else "multiply-divide"

    def magnitude(self, question: Question) -> int:
        return question.whole

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        values = iter(filling.values)
        bond = _bond(question, next(values, None) if question.ask == "whole" else None, style)
        lines = []
        for line, (left, sign, right, result) in enumerate(question.lines):
            a, b, c = (
                box(next(values, None), _BOX, style)
                if question.is_blank(line, place)
                else padded(printed(number, style), _BOX, "middle")
                for place, number in enumerate((left, right, result))
            )
            signs = [padded(printed(each, style), 4.4, "middle") for each in (style.sign(sign), "=")]
            lines.append(row([a, signs[0], b, signs[1], c], style, 0.65))
        return beside([bond, stacked(lines, 1)], 5.6)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        values = {"left": question.first, "right": question.second, "whole": question.whole}
        return [style.say("why.sums" if question.facts == "+" else "why.products", **values)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        facts = (
            f"{left} {style.sign(sign)} {right} = {result}" for left, sign, right, result in question.lines
        )
        return "; ".join(map(unbroken, facts))


def _bond(question: Question, written: Value | None, style: Style) -> Figure:
    whole = Disc(_BOND / 2, 14.5, _WHOLE_DISC)
    left, right = (Disc(x, 28.5, _DISC) for x in (_DISC, _BOND - _DISC))
    shapes: list[Shape] = [whole.stem(left), whole.stem(right)]
    shapes += whole.shapes(None if question.ask == "whole" else question.whole, written, style)
    shapes += [*left.shapes(question.first, None, style), *right.shapes(question.second, None, style)]
    return Figure(_BOND, left.y + _DISC, tuple(shapes))
