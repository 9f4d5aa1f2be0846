"""Share an amount in a ratio, or go from one share or their difference to the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Whole
from worksheets.drawing.figures import LABEL, Box, Figure, Shape, Text, flowed, stacked
from worksheets.drawing.parts import box, row, value_text
from worksheets.drawing.phrases import GAP, around, column_width, unwritten, working_lines
from worksheets.drawing.style import Style
from worksheets.families.amounts import (
    CURRENCIES,
    Positive,
    amount_text,
    calculation,
    currency_of,
    exact,
    price_scale,
)
from worksheets.families.places import largest_as_long
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.sentences import sentences
from worksheets.topics.ratio.terms import Terms, ratio_text, simplest

_NAMES = "ABC"
_MEASURES = ("cm", "g", "ml", "sticker")
_MOST_CELLS, _CELL_WIDTH, _CELL_HEIGHT = 10, 6.5, 4.2
_LINES = 2


@dataclass(frozen=True, slots=True)
class Question:
    amount: Annotated[Number, Positive()]
    ratio: Annotated[tuple[int, ...], Terms(Whole(1, 100), most=3)]
    unit: Annotated[str | None, Choice(*CURRENCIES, *_MEASURES)] = None
    # What `amount` is: all the shares, A's alone, or the difference between A's and B's.
    known: Annotated[str, Choice("total", "first", "difference")] = "total"
    bar: Annotated[bool | None, Flag()] = None  # a bar model helps

    @property
    def known_parts(self) -> int:
        first, second, *_ = self.ratio
        return {"total": sum(self.ratio), "first": first, "difference": abs(first - second)}[self.known]

    @property
    def asked(self) -> range:
        return range(self.known == "first", len(self.ratio))


class Share(TopicTask[Options, Question]):
    name = "share"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "ratios", "hard": "ratios"}
    uses = ("parts", "working")
    most_on_a_page = 10

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (
            ratio := simplest(options.parts or 2, 5 if level == "easy" or options.parts == 3 else 8, chance)
        ):
            return None
        unit = chance.pick([currency_of(options.country)] * 2 + list(_MEASURES))
        scale = price_scale(unit) // 2 or (10 if unit in ("g", "ml") and options.has_met("hundreds") else 1)
        part = chance.between(2, max(2, min(12, options.largest // sum(ratio) + 3))) * scale
        known = chance.pick(("first", "first", "difference")) if level == "hard" else "total"
        parts = Question(1, ratio, known=known).known_parts
        return Question(part * parts, ratio, unit, known, level == "easy" or None) if parts > 1 else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.parts not in (None, len(question.ratio)):
            yield "parts"

    def answer(self, question: Question) -> Blanks:
        if len(question.ratio) < 2:
            raise refusal("ratio.term_count")
        if not question.known_parts:
            raise refusal("ratio.no_difference")
        if question.bar and max(question.ratio) > _MOST_CELLS:
            raise refusal("ratio.no_bar", limit=_MOST_CELLS)
        part = Fraction(question.amount, question.known_parts)
        return tuple(exact(part * question.ratio[n], question.unit) for n in question.asked)

    def check(self, question: Question, answer: Blanks) -> bool:
        shares = [Fraction(each) for each in (*[question.amount] * (question.known == "first"), *answer)]
        known = {"total": sum(shares), "first": shares[0], "difference": abs(shares[0] - shares[1])}
        in_ratio = len({share / term for share, term in zip(shares, question.ratio, strict=True)}) == 1
        return in_ratio and known[question.known] == question.amount

    def level(self, question: Question) -> Level:
        return "easy" if question.bar else "medium" if question.known == "total" else "hard"

    def skill(self, question: Question) -> str:
        return "from-" + question.known

    def magnitude(self, question: Question) -> Exact:
        return Fraction(question.amount, price_scale(question.unit))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        count, (first, second, *_) = len(question.ratio), question.ratio
        text = style.say(
            "share." + question.known,
            amount=amount_text(question.amount, question.unit, style),
            stuff=style.say("stuff." + ("money" if question.unit in CURRENCIES else question.unit or "any")),
            people=style.say(f"people.{count}"),
            ratio=ratio_text(question.ratio, style),
            more=_NAMES[first < second],
            less=_NAMES[first > second],
        )
        width = style.box_width([largest_as_long(question.amount, 3)]) + 1
        gap = amount_text(GAP, "piece" if question.unit == "sticker" else question.unit, style)
        answers = [
            row([_NAMES[at], *around(gap, box(filling[n], width, style), style)], style, 1.2)
            for n, at in enumerate(question.asked)
        ]
        steps = _steps(question, style) if filling else []
        problem = stacked(
            [
                sentences(text, 2 if question.known == "total" else 3, style),
                *([_bars(question.ratio)] if question.bar else []),
                working_lines(steps, options.lines(_LINES), style, bool(filling)),
            ],
            0,
        )
        return stacked([problem, flowed(answers, column_width(style), 3)], 2.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        idea = style.say("why.share_" + question.known, count=question.known_parts)
        return [idea, *unwritten(_steps(question, style), options.lines(_LINES), style)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        amounts = (amount_text(value_text(each, style), question.unit, style) for each in answer)
        return "; ".join(f"{_NAMES[at]} {each}" for at, each in zip(question.asked, amounts, strict=True))


def _steps(question: Question, style: Style) -> list[str]:
    part, unit = Fraction(question.amount, question.known_parts), question.unit
    first = calculation(question.amount, "/", question.known_parts, style, unit)
    if question.known != "first":
        terms = question.ratio if question.known == "total" else sorted(question.ratio[:2], reverse=True)
        sign = " + " if question.known == "total" else " − "
        first = f"{sign.join(map(str, terms))} = {question.known_parts}  →  {first}"
    return [
        first,
        "     ".join(calculation(part, "*", question.ratio[n], style, unit) for n in question.asked),
    ]


def _bars(ratio: tuple[int, ...]) -> Figure:
    shapes: list[Shape] = []
    for n, count in enumerate(ratio):
        top = n * (_CELL_HEIGHT + 1)
        shapes.append(Text(1.5, top + _CELL_HEIGHT / 2, _NAMES[n], LABEL))
        shapes += [
            Box(5 + at * _CELL_WIDTH, top, _CELL_WIDTH, _CELL_HEIGHT, fill="tint") for at in range(count)
        ]
    return Figure(5 + max(ratio) * _CELL_WIDTH, len(ratio) * (_CELL_HEIGHT + 1) - 1, tuple(shapes))
