"""Circle the coins and notes that pay a price exactly."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Whole
from worksheets.drawing.figures import SMALLEST, Figure, Text, stacked
from worksheets.drawing.style import Style
from worksheets.families.amounts import CURRENCIES
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.money.currencies import (
    LARGEST,
    PIECES,
    form_for,
    has_cents,
    is_mixed,
    pieces_of,
    refuse_unreal,
)
from worksheets.topics.money.options import Options
from worksheets.topics.money.tags import for_sale, shelf
from worksheets.topics.money.tray import CIRCLING_GAP, ROWS, in_rows, tray
from worksheets.topics.money.writing import money_text

_NEEDED = {"starter": (2, 2), "easy": (3, 4), "medium": (3, 6), "hard": (3, 5)}
_LEAST_SPARE, _NOTE = 2, 3.6


@dataclass(frozen=True, slots=True)
class Question:
    currency: Annotated[str, Choice(*CURRENCIES)]
    price: Annotated[int, Whole(1, LARGEST)]
    purse: Annotated[tuple[int, ...], PIECES]
    decimal: Annotated[bool | None, Flag()] = None


@lru_cache(maxsize=4096)
def _ways(price: int, purse: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every different handful that makes the price, from the one with the fewest pieces."""
    handfuls: list[tuple[int, ...]] = [()]
    for value, count in sorted(Counter(purse).items(), reverse=True):
        handfuls = [
            each + (value,) * more
            for each in handfuls
            for more in range(min(count, (price - sum(each)) // value), -1, -1)
        ]
    return sorted((each for each in handfuls if sum(each) == price), key=len)


def _fewest(currency: str, price: int) -> int:
    """How many pieces it takes when none is lacking."""
    total = 0
    for value in reversed(pieces_of(currency)):
        count, price = divmod(price, value)
        total += count
    return total


class Pay(TopicTask[Options, Question]):
    name = "pay"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "paying", "medium": "paying", "hard": "money_in_two_units"}
    uses = ("max", "coins", "decimal")
    open = True
    most_on_a_page = 8

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.checked()

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        currency = options.currency
        pieces, most = options.two_units() if level == "hard" else options.one_unit(chance)
        purse: list[int] = []
        for _ in range(chance.between(*_NEEDED[level])):
            if fitting := [each for each in pieces if sum(purse) + each <= most]:
                purse.append(chance.pick(fitting))
        price = sum(purse)
        if len(purse) < _NEEDED[level][0] or price in pieces:
            return None
        # A piece worth far more than the price would tempt nobody.
        tempting = [each for each in pieces if each <= 2 * price]
        purse += [chance.pick(tempting) for _ in range(_LEAST_SPARE + chance.below(2))]
        purse.sort(reverse=True)
        # The narrow tray of yen holds only three coins in a row, or a note and a coin.
        rows = ROWS + (level == "hard" and not has_cents(currency))
        if len(in_rows(currency, purse, CIRCLING_GAP)) > rows:
            return None
        return Question(currency, price, tuple(purse), options.decimal_for(is_mixed(currency, price)))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        form = form_for(question.currency, [question.price], question.price, question.decimal)
        return options.violated_by(question.currency, question.purse, question.price, form)

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return shelf(question.price)

    def answer(self, question: Question) -> Blanks:
        refuse_unreal(question.currency, question.purse, question.decimal)
        if not (ways := _ways(question.price, question.purse)):
            raise refusal("money.cannot_pay", price=question.price)
        return ways[0]

    def check(self, question: Question, answer: Blanks) -> bool:
        left = list(question.purse)
        for each in answer:
            left.remove(int(each))
        return sum(question.purse) - sum(left) == question.price

    def level(self, question: Question) -> Level:
        needed = len(self.answer(question))
        if is_mixed(question.currency, question.price):
            return "hard"
        if needed > _fewest(question.currency, question.price):
            return "medium"
        return "easy" if needed > 2 else "starter"

    def skill(self, question: Question) -> str:
        names = {
            "starter": "two-coins",
            "easy": "largest-first",
            "medium": "coin-lacking",
            "hard": "two-units",
        }
        return names[self.level(question)]

    def is_short(self, question: Question) -> bool:
        return False

    def magnitude(self, question: Question) -> Exact:
        return len(self.answer(question))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        currency, purse, wanted = question.currency, question.purse, Counter(filling.values)
        ringed = [n for n, each in enumerate(purse) if purse[:n].count(each) < wanted[each]]
        money = tray(currency, purse, ROWS, style, ringed)
        note = Text(money.width / 2, _NOTE / 2 + 0.5, style.say("other_ways"), SMALLEST, "working")
        foot = Figure(money.width, _NOTE, (note,) if filling and _has_other_ways(question) else ())
        thing = for_sale(currency, [question.price], shelf(question.price), question.decimal, style)
        return stacked([stacked([thing, money], 1), foot], 0)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        way = _ways(question.price, question.purse)[0]
        largest = max(each for each in question.purse if each <= question.price)
        key = "why.pay" if way[0] == largest else "why.pay_without"
        price = money_text(question.currency, question.price, style, question.decimal)
        return [
            style.say(key, coin=money_text(question.currency, largest, style)),
            f"{_added(question.currency, way, style)} = {price}",
        ]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        added = _added(question.currency, answer, style)
        return style.say("for_example", way=added) if _has_other_ways(question) else added


def _has_other_ways(question: Question) -> bool:
    return len(_ways(question.price, question.purse)) > 1


def _added(currency: str, pieces: Blanks, style: Style) -> str:
    return " + ".join(money_text(currency, int(each), style) for each in pieces)
