"""Count coins and notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag
from worksheets.drawing.figures import LABEL, POINT, Figure, stacked
from worksheets.drawing.no_break import NO_BREAK
from worksheets.drawing.style import LEADING, Style
from worksheets.families.amounts import CURRENCIES
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.money.currencies import (
    MONEY,
    PIECES,
    Form,
    amount_of,
    form_for,
    is_mixed,
    large_unit,
    numbers_in,
    refuse_unreal,
)
from worksheets.topics.money.options import Options
from worksheets.topics.money.tray import ROWS, in_rows, tray, tray_width
from worksheets.topics.money.writing import answer_boxes, money_text, numbers_text

_COUNTS = {"starter": (2, 8), "easy": (3, 7), "medium": (4, 8), "hard": (4, 8), "expert": (5, 10)}
_TWO_UNITS = ("hard", "expert")
_MOST_KINDS_IN_WORDS, _LINES_OF_WORDS = 3, 4


@dataclass(frozen=True, slots=True)
class Question:
    currency: Annotated[str, Choice(*CURRENCIES)]
    coins: Annotated[tuple[int, ...], PIECES]  # and notes, as they lie
    decimal: Annotated[bool | None, Flag()] = None

    @property
    def form(self) -> Form:
        return form_for(self.currency, self.coins, sum(self.coins), self.decimal)


class Count(TopicTask[Options, Question]):
    name = "count"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "coins",
        "medium": "paying",
        "hard": "money_in_two_units",
        "expert": "money_in_two_units",
    }
    uses = ("max", "coins", "decimal", "words")
    most_on_a_page = 10

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.checked()

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        pieces, most = options.two_units() if level in _TWO_UNITS else options.one_unit(chance)
        if level == "starter" or options.words:
            pieces = chance.sample(pieces, 1 if level == "starter" else _MOST_KINDS_IN_WORDS)
        unit, coins = large_unit(options.currency), list[int]()
        if level == "expert":  # it takes several of the larger coins to make a unit
            pieces += 3 * [each for each in pieces if unit <= 10 * each < 10 * unit]
        for _ in range(chance.between(*_COUNTS[level])):
            if fitting := [each for each in pieces if sum(coins) + each <= most]:
                coins.append(chance.pick(fitting))
        coins = chance.shuffled(coins) if level in ("medium", "expert") else sorted(coins, reverse=True)
        if len(coins) < _COUNTS[level][0] or len(in_rows(options.currency, coins)) > _rows(
            options.currency, level
        ):
            return None
        if level in _TWO_UNITS and not sum(coins) % unit:
            return None
        question = Question(options.currency, tuple(coins))
        return replace(question, decimal=options.decimal_for(question.form == "both"))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.currency, question.coins, sum(question.coins), question.form)

    def answer(self, question: Question) -> Blanks:
        refuse_unreal(question.currency, question.coins, question.decimal)
        return numbers_in(sum(question.coins), question.form)

    def check(self, question: Question, answer: Blanks) -> bool:
        piles = Counter(question.coins).items()
        return amount_of(answer, question.form) == sum(value * count for value, count in piles)

    def level(self, question: Question) -> Level:
        coins, unit = question.coins, large_unit(question.currency)
        small = sum(each for each in coins if each < unit)
        if small >= unit:
            return "expert"
        if 0 < small < sum(coins):
            return "hard"
        if len(set(coins)) == 1:
            return "starter"
        return "easy" if list(coins) == sorted(coins, reverse=True) else "medium"

    def skill(self, question: Question) -> str:
        return {
            "starter": "one-kind",
            "easy": "largest-first",
            "medium": "unsorted",
            "hard": "two-units",
            "expert": "exchanging",
        }[self.level(question)]

    def magnitude(self, question: Question) -> Exact:
        return len(question.coins)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        if options.words:
            money = _in_words(question, style)
        else:
            money = tray(
                question.currency, question.coins, _rows(question.currency, self.level(question)), style
            )
        return stacked([money, answer_boxes(question.currency, question.form, style, filling)], 1.5, "end")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        currency = question.currency
        coins, unit = sorted(question.coins, reverse=True), large_unit(currency)

        def counted(pieces: Sequence[int]) -> str:
            totals = (
                money_text(currency, each, style, question.decimal and is_mixed(currency, each))
                for each in accumulate(pieces)
            )
            return " → ".join(totals)

        large, small = [each for each in coins if each >= unit], [each for each in coins if each < unit]
        if not (large and small):
            key = "why.one_kind" if len(set(coins)) == 1 else "why.largest_first"
            return [style.say(key, coin=money_text(currency, coins[0], style)), counted(coins)]
        return [
            style.say("why.large", steps=counted(large)),
            style.say("why.small", steps=counted(small)),
            style.say(
                "why.together", total=self.answer_text(question, self.answer(question), options, style)
            ),
        ]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(question.currency, answer, question.form, style)


def _rows(currency: str, level: Level) -> int:
    """With no half dollar, the coins that make a dollar take a row of their own."""
    return ROWS + (level == "expert" and currency == "dollar")


def _in_words(question: Question, style: Style) -> Figure:
    currency, piles = question.currency, []
    for value, count in Counter(question.coins).items():
        key = (
            "notes"
            if value in MONEY[currency].notes
            else f"us_coins.{value}"
            if currency == "dollar"
            else "coins"
        )
        pile = style.say(key, count=count, value=money_text(currency, value, style))
        piles.append(re.sub(r"(?<=^\d) ", NO_BREAK, pile))  # a count stays with its word
    *others, last = piles
    listed = style.say("list", others=style.say("comma").join(others), last=last) if others else last
    words = style.paragraph(style.say("you_have", money=listed), tray_width(currency), LABEL + 1, "given")
    height = max(words.height, _LINES_OF_WORDS * (LABEL + 1) * POINT * LEADING)
    return Figure(tray_width(currency), height, words.shapes)
