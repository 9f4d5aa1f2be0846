"""Write two or three fractions over their least common denominator."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import lcm, prod
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Written
from worksheets.core.problems import Blanks
from worksheets.core.readers import Several
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import Item, padded, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import SMALL, Options
from worksheets.topics.fraction.terms import LARGEST, Terms, TypedTerms, proper
from worksheets.topics.fraction.writing import number, term_boxes, text_of, told

_ADVANCED = (*SMALL, 14, 15, 16, 18, 20)
_FIRST_LARGEST, _USUAL_LARGEST = 24, 60  # common denominators
_NUMBER_WIDTH = 8.5


@dataclass(frozen=True, slots=True)
class Question:
    fractions: Annotated[tuple[Terms, ...], Several(TypedTerms(), most=3)]

    @property
    def denominators(self) -> list[int]:
        return [each.below for each in self.fractions]

    @property
    def common(self) -> int:
        return lcm(*self.denominators)


class Common(TopicTask[Options, Question]):
    name = "common"
    question = Question
    levels: ClassVar = {
        "easy": "",
        "medium": "common_denominators",
        "hard": "common_denominators",
        "expert": "common_denominators",
    }
    uses = ("denominators",)
    most_on_a_page = 12

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        pool = options.denominators_or(_ADVANCED if options.is_advanced else options.small_denominators)
        denominators = [chance.pick(pool) for _ in range(3 if level == "expert" else 2)]
        usual = _USUAL_LARGEST if options.is_advanced else _FIRST_LARGEST
        if len(set(denominators)) < len(denominators):
            return None
        if lcm(*denominators) > usual and not options.denominators:
            return None
        return Question(tuple(chance.pick(proper(each)) for each in denominators))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(*question.denominators)

    def answer(self, question: Question) -> Blanks:
        common = question.common
        if len(set(question.denominators)) < 2:
            raise refusal("fraction.nothing_to_match")
        for each in question.fractions:
            # Reducing it first would give another least denominator.
            if each.factor > 1:
                raise refusal("fraction.not_lowest", value=str(each), lowest=str(each.lowest))
        if common > LARGEST:
            raise refusal("fraction.large_common", value=common, most=LARGEST)
        return tuple(Terms(above * common // below, common).written for above, below in question.fractions)

    def check(self, question: Question, answer: Blanks) -> bool:
        least = next(n for n in count(1) if not any(n % each for each in question.denominators))
        return all(
            isinstance(written, Written) and written == given.value and written.terms[1] == least
            for given, written in zip(question.fractions, answer, strict=True)
        )

    def level(self, question: Question) -> Level:
        if len(question.fractions) > 2:
            return "expert"
        if question.common in question.denominators:
            return "easy"
        return "medium" if question.common == prod(question.denominators) else "hard"

    def skill(self, question: Question) -> str:
        names = {"easy": "multiple", "medium": "product", "hard": "shared-factor", "expert": "three"}
        return names[self.level(question)]

    def magnitude(self, question: Question) -> Exact:
        return question.common

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        givens = _listed(
            [padded(number(each, style), _NUMBER_WIDTH, "middle") for each in question.fractions], style
        )
        boxes = _listed([term_boxes(filling[n], style) for n in range(len(question.fractions))], style)
        figure = row([givens, "→", boxes], style, 1.5)
        return figure if figure.width <= style.room else stacked([givens, row(["→", boxes], style)], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        common = question.common
        *others, last = map(style.written, question.denominators)
        listed = style.say("and", others=style.say("list_comma").join(others), last=last)
        steps = told("why.common", style, denominators=listed, common=common)
        for each, written in zip(question.fractions, self.answer(question), strict=True):
            if each.below != common:
                steps += told("why.expand", style, start=each, end=written, factor=common // each.below)
        return steps

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return text_of(answer, style, style.say("comma") + " ")


def _listed(figures: list[Figure], style: Style) -> Figure:
    items: list[Item] = [item for each in figures for item in (style.say("comma"), each)]
    return row(items[1:], style, 1)
