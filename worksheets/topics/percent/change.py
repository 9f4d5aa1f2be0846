"""A price goes down or up by a percentage."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag
from worksheets.drawing.figures import LABEL, Figure, stacked
from worksheets.drawing.parts import box, padded, value_text
from worksheets.drawing.phrases import (
    GAP,
    around,
    column_width,
    line_of,
    phrase,
    problem_of,
    unwritten,
    working_lines,
)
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
from worksheets.families.sole import sole
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.percent.forms import MOST_PERCENT, wari_of, wari_text
from worksheets.topics.percent.options import Options
from worksheets.topics.percent.pictures import tag

# What each costs in dollars, pounds or euros.
_PRICES = {
    "book": (6, 24),
    "cap": (8, 25),
    "ball": (8, 30),
    "shirt": (10, 30),
    "cake": (10, 35),
    "umbrella": (8, 30),
    "game": (15, 50),
    "bag": (20, 60),
    "shoes": (25, 80),
    "watch": (20, 90),
    "jacket": (30, 95),
    "racket": (30, 95),
    "tent": (60, 200),
    "bike": (120, 360),
}
_HANDY, _OTHER = (10, 20, 25, 30, 40, 50), (5, 8, 12, 15, 35, 45)
_MOST_RISE = 30


@dataclass(frozen=True, slots=True)
class Question:
    price: Annotated[Number, Positive()]  # the old one, or the new one where the old one is asked for
    percent: Annotated[Number, Positive(MOST_PERCENT)]
    currency: Annotated[str, Choice(*CURRENCIES)]
    direction: Annotated[str, Choice("down", "up")] = "down"
    find: Annotated[str, Choice("new", "both", "old")] = "new"  # both: the change, and then the new price
    item: Annotated[str | None, Choice(*_PRICES)] = None
    wari: Annotated[bool | None, Flag()] = None  # the rate is printed as 3割

    @property
    def rate(self) -> Fraction:
        return Fraction(self.percent, 100)

    @property
    def sign(self) -> str:
        return "+" if self.direction == "up" else "-"

    @property
    def factor(self) -> Fraction:
        return 1 + self.rate if self.direction == "up" else 1 - self.rate


class Change(TopicTask[Options, Question]):
    name = "change"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "percent_change", "hard": "percent_change", "expert": ""}
    uses = ("percents", "direction", "working")
    most_on_a_page = 10

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        """Where all prices go one way, the instruction can say which."""
        if options.direction:
            return options
        if own:
            return options.changed(direction=sole(each.direction for each in own))
        may_rise = options.has_met("percent_change") and min(options.percents or _HANDY) <= _MOST_RISE
        return options if may_rise else options.changed(direction="down")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        percent = chance.pick(options.percents or (_OTHER if level == "hard" else _HANDY))
        direction = options.direction or ("up" if percent <= _MOST_RISE and chance.below(2) else "down")
        item, currency = chance.pick(list(_PRICES)), currency_of(options.country)
        scale, rate = price_scale(currency), Fraction(percent, 100)
        # Only at level hard does a price end in cents.
        step = 1 if scale > 1 or (level == "hard" and percent % 5 == 0) else min(rate.denominator, 25)
        low, high = _PRICES[item]
        if not (prices := range(low + -low % step, high + 1, step)):
            return None
        price = chance.pick(prices) * scale
        if level == "expert":
            price = int(price * (1 + rate if direction == "up" else 1 - rate))
        wari = options.has_met("wari_and_bu") and percent % 10 == 0 and chance.below(2) == 0
        find = {"easy": "both", "expert": "old"}.get(level, "new")
        return Question(price, percent, currency, direction, find, item, wari or None) if price > 0 else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.percent)
        if options.direction not in (None, question.direction):
            yield "direction"

    def variant(self, question: Question) -> str:
        """Discounts are of two kinds, so that they outnumber rises."""
        return question.direction + "-large" * (question.direction == "down" and question.percent > 20)

    def answer(self, question: Question) -> Blanks:
        if question.factor <= 0:
            raise refusal("percent.no_price_left", value=question.percent)
        if question.wari:
            wari_of(question.rate)
        price, factor = question.price, question.factor
        values = {
            "new": [price * factor],
            "both": [price * question.rate, price * factor],
            "old": [price / factor],
        }
        return tuple(exact(each, question.currency) for each in values[question.find])

    def check(self, question: Question, answer: Blanks) -> bool:
        *change, found = (Fraction(each) for each in answer)
        old, new = (found, question.price) if question.find == "old" else (question.price, found)
        moved = new - old if question.direction == "up" else old - new
        return 100 * moved == question.percent * old and change == [moved] * (question.find == "both")

    def level(self, question: Question) -> Level:
        if question.find != "new":
            return "easy" if question.find == "both" else "expert"
        return "hard" if question.percent % 10 and question.percent % 25 else "medium"

    def skill(self, question: Question) -> str:
        return (
            "old-price" if question.find == "old" else {"down": "discount", "up": "rise"}[question.direction]
        )

    def magnitude(self, question: Question) -> Exact:
        return question.price

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """A page of prices should not sell one thing twice."""
        return question.item or answer

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(f"task.change_{options.direction}" if options.direction else "task.change")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        is_backwards, currency = question.find == "old", question.currency
        price = amount_text(question.price, currency, style)
        name = style.lines([style.say("item." + (question.item or "any"))], LABEL - 1, "given")
        ticket = tag(
            stacked(
                [name, phrase(style.say("now", price=price) if is_backwards else price, style)], 0, "middle"
            )
        )
        rate = (
            wari_text(wari_of(question.rate), style)
            if question.wari
            else amount_text(question.percent, "percent", style)
        )
        words = style.say(question.direction, rate=rate)
        parts = [line_of([ticket, phrase(words, style)], style, 2)]
        steps = _steps(question, options, style) if filling else []
        parts.append(working_lines(steps, options.working, style, bool(filling)))
        labels = [question.direction, "new"] if question.find == "both" else [question.find]
        width = style.box_width([largest_as_long(question.price, 5)])
        answers = [
            [
                style.lines([style.say("label." + label)], LABEL - 1, "given"),
                line_of(
                    around(amount_text(GAP, currency, style), box(filling[n], width, style), style), style
                ),
            ]
            for n, label in enumerate(labels)
        ]
        # Two answers share a line, each under its label.
        figures = answers[0] if len(answers) == 1 else [stacked(each, 0, "middle") for each in answers]
        return problem_of([*parts, padded(line_of(figures, style, 3), column_width(style))])

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        left = amount_text(question.factor * 100, "percent", style)
        key = (
            "old"
            if question.find == "old"
            else "factor"
            if _is_at_once(question, options)
            else question.direction
        )
        steps = unwritten(_steps(question, options, style), options.working, style)
        return [style.say("why." + key, percent=left), *steps]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return "; ".join(amount_text(value_text(each, style), question.currency, style) for each in answer)


def _is_at_once(question: Question, options: Options) -> bool:
    return options.works_in_decimals and question.find == "new"


def _steps(question: Question, options: Options, style: Style) -> list[str]:
    price, rate, currency = question.price, question.rate, question.currency
    if question.find == "old" or _is_at_once(question, options):
        sign = "/" if question.find == "old" else "*"
        return [
            calculation(1, question.sign, rate, style),
            calculation(price, sign, question.factor, style, currency),
        ]
    if options.works_in_decimals:
        first = calculation(price, "*", rate, style, currency)
    else:
        amounts = {"whole": price, "part": price * rate}
        texts = {name: amount_text(each, currency, style) for name, each in amounts.items()}
        first = style.say("statement.of", percent=amount_text(question.percent, "percent", style), **texts)
    return [first, calculation(price, question.sign, price * rate, style, currency)]
