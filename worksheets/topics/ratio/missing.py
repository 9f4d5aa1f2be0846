"""Complete two equal ratios: 3 : 4 = □ : 12."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal, places_of, read_number
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure
from worksheets.drawing.parts import box, padded, printed
from worksheets.drawing.phrases import line_of, problem_of, unwritten, working_lines
from worksheets.drawing.style import Style
from worksheets.families.amounts import Positive, amount_text, calculation, exact
from worksheets.families.blanks import TYPED_BLANK, marks_blank
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.terms import GIVEAWAY, ratio_row, ratio_text, simplest

_TERM = rf" ?({TYPED_BLANK}|x|[-.,/\d]+) ?"
_TYPED = re.compile(f"{_TERM}:{_TERM}={_TERM}:{_TERM}")
_LINES = 2


@dataclass(frozen=True, slots=True)
class Question:
    """a : b = c : d, with one left out."""

    a: Annotated[Number | None, Positive()] = None
    b: Annotated[Number | None, Positive()] = None
    c: Annotated[Number | None, Positive()] = None
    d: Annotated[Number | None, Positive()] = None

    @property
    def terms(self) -> tuple[Number | None, ...]:
        return self.a, self.b, self.c, self.d

    @property
    def way(self) -> tuple[Fraction, Fraction, Fraction]:
        """The term beside the blank, its match in the full ratio, and the blank's match."""
        at = self.terms.index(None)
        beside, its_match, match = (Fraction(self.terms[at ^ n] or 0) for n in (1, 3, 2))
        return beside, its_match, match


class Missing(TopicTask[Options, Question]):
    name = "missing"
    question = Question
    levels: ClassVar = {"easy": "ratios", "medium": "ratios", "hard": "ratios"}
    uses = ("max", "working")
    most_on_a_page = 14

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.around_own(max(int(self.magnitude(each)) for each in own)) if own else options

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (base := simplest(2, min(9, options.largest // 3), chance)):
            return None
        most = max(3, min(options.largest // max(base), max(12, options.largest // 10)))
        full, other = (
            chance.sample(range(2, most + 1), 2) if level == "hard" else (1, chance.between(2, most))
        )
        if GIVEAWAY in (full, other):
            return None
        scales: list[Exact] = [other, full] if level == "medium" else [full, other]
        if level == "hard" and options.has_met("decimals") and chance.below(3) == 0:
            scales[0] = Fraction(full, 10)
        terms: list[Number | None] = [as_decimal(each * scale) for scale in scales for each in base]
        terms[2 + chance.below(2)] = None
        return Question(*(terms[2:] + terms[:2] if chance.below(4) == 0 else terms))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and self.magnitude(question) > options.max:
            yield "max"

    def answer(self, question: Question) -> Blanks:
        if (blanks := question.terms.count(None)) != 1:
            raise refusal("ratio.one_blank", several=blanks > 1)
        return (exact(_missing(question)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [found] = answer
        a, b, c, d = (Fraction(found if each is None else each) for each in question.terms)
        return a * d == b * c

    def level(self, question: Question) -> Level:
        by_skill: dict[str, Level] = {"multiply": "easy", "divide": "medium"}
        return by_skill.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        beside, its_match, _ = question.way
        if any(places_of(each) for each in question.way):
            return "decimals"
        return "multiply" if beside % its_match == 0 else "simplify-first" if its_match % beside else "divide"

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """A page should go through its factors before it uses one again."""
        beside, its_match, _ = question.way
        return beside / its_match

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        return Question(
            *(None if each == "x" or marks_blank(each) else read_number(each) for each in found.groups())
        )

    def typed(self, question: Question) -> str:
        return "{}:{} = {}:{}".format(*("_" if each is None else each for each in question.terms))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        blank = box(filling[0], style.box_width([options.largest, 100]), style)
        items = [blank if each is None else each for each in question.terms]
        left = padded(ratio_row(items[:2], style), ratio_row([options.largest - 1, blank], style).width)
        line = line_of([left, printed("=", style), ratio_row(items[2:], style)], style, 2)
        steps = _method(question, style)[1] if filling else []
        return problem_of([line, working_lines(steps, options.lines(_LINES), style, bool(filling))])

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        idea, steps = _method(question, style)
        return [idea, *unwritten(steps, options.lines(_LINES), style)]


def _missing(question: Question) -> Fraction:
    beside, its_match, match = question.way
    return match * beside / its_match


def _method(question: Question, style: Style) -> tuple[str, list[str]]:
    beside, its_match, match = question.way
    for sign, large, small in (("*", beside, its_match), ("/", its_match, beside)):
        if large % small == 0:
            idea = style.say(
                "why.times" if sign == "*" else "why.divided", factor=amount_text(large / small, None, style)
            )
            return idea, [
                calculation(large, "/", small, style),
                calculation(match, sign, large / small, style),
            ]
    lowest, lowest_beside = (match / its_match).as_integer_ratio()
    way = -1 if question.terms.index(None) % 2 else 1
    first = " = ".join(
        ratio_text(each[::way], style) for each in ((match, its_match), (lowest, lowest_beside))
    )
    factor = beside / lowest_beside
    second = f"{calculation(beside, '/', lowest_beside, style)}  →  {calculation(lowest, '*', factor, style)}"
    return style.say("why.simplify_first"), [first, second]
