"""Work out the change."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.drawing.figures import Figure, beside, flowed, stacked
from worksheets.drawing.parts import padded
from worksheets.drawing.style import Style
from worksheets.families.amounts import CURRENCIES
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.money.currencies import (
    CENTS,
    LARGEST,
    Form,
    amount_of,
    form_for,
    has_cents,
    is_mixed,
    large_unit,
    numbers_in,
    refuse_unreal,
)
from worksheets.topics.money.options import Options
from worksheets.topics.money.pieces import piece
from worksheets.topics.money.tags import for_sale, shelf
from worksheets.topics.money.tray import tray_width
from worksheets.topics.money.writing import answer_boxes, money_text, numbers_text

_LEAST_PAID = 5
_MOST_USUAL_UNITS = 20
_MONEY_HEIGHT = 15.5  # of the largest coin


@dataclass(frozen=True, slots=True)
class Question:
    currency: Annotated[str, Choice(*CURRENCIES)]
    prices: Annotated[tuple[int, ...], Several(Whole(1, LARGEST), most=3)]
    paid: Annotated[tuple[int, ...], Several(Whole(1, LARGEST), most=6)]
    decimal: Annotated[bool | None, Flag()] = None

    @property
    def form(self) -> Form:
        return form_for(self.currency, self.prices + self.paid, sum(self.paid) - 1, self.decimal)

    @property
    def shelf(self) -> int:
        """It follows from the change, so that a page of different things has different answers too."""
        return shelf(sum(self.paid) - sum(self.prices))

    @property
    def stops(self) -> list[int]:
        """From the cost to what was paid, by way of the next ten, the next hundred and so on."""
        stops, paid = [sum(self.prices)], sum(self.paid)
        for place in (10, 100, 1000):
            if stops[-1] < (stop := -(-stops[-1] // place) * place) < paid:
                stops.append(stop)
        return [*stops, paid]


class Change(TopicTask[Options, Question]):
    name = "change"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "giving_change",
        "medium": "money_in_two_units",
        "hard": "money_in_two_units",
    }
    uses = ("max", "coins", "decimal")
    most_on_a_page = 10

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.checked()

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        currency, unit, step = options.currency, large_unit(options.currency), 1
        takes_notes = options.has_met("money_in_two_units") or not has_cents(currency)
        if level == "medium" or (level == "hard" and takes_notes):
            pieces, most = options.two_units()
            pieces = [
                each for each in pieces if unit + has_cents(currency) <= each <= _MOST_USUAL_UNITS * unit
            ]
            step = chance.pick((1, 5, 10) if has_cents(currency) else (2, 10, 10))
        else:
            pieces, most = options.one_unit(chance)
            if pieces and pieces[0] >= unit:
                step = unit if has_cents(currency) else CENTS
            elif has_cents(currency) and most == unit - 1 and unit in options.pieces:
                pieces, most = [*pieces, unit], unit
        if not (pieces := [each for each in pieces if each >= _LEAST_PAID * step]):
            return None
        value = chance.pick(pieces[-3:])
        paid = (value,) * (2 if value < unit and 2 * value <= most and chance.below(4) == 0 else 1)
        if level == "starter" and step == 1 and value >= 50:
            step = 10 if value <= CENTS else chance.pick((10, 100))
        # Nobody hands over a coin that is not needed.
        cost = step * chance.between(max(sum(paid) - value, value // 5) // step + 1, (sum(paid) - 1) // step)
        first = step * chance.between(cost // step // 4, cost // step * 3 // 4)
        prices = (first, cost - first) if level == "hard" else (cost,)
        question = Question(currency, prices, paid)
        has_empty_box = question.form == "both" and not is_mixed(currency, sum(paid) - cost)
        if not all(prices) or has_empty_box or 2 * cost == sum(paid):
            return None
        return replace(question, decimal=options.decimal_for(question.form == "both"))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.currency, question.paid, sum(question.paid), question.form)

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.shelf

    def answer(self, question: Question) -> Blanks:
        refuse_unreal(question.currency, question.paid, question.decimal)
        cost, paid = sum(question.prices), sum(question.paid)
        if cost >= paid:
            raise refusal("money.no_change", cost=cost, paid=paid)
        return numbers_in(paid - cost, question.form)

    def check(self, question: Question, answer: Blanks) -> bool:
        return amount_of(answer, question.form) == sum(high - low for low, high in pairwise(question.stops))

    def level(self, question: Question) -> Level:
        if len(question.prices) > 1:
            return "hard"
        currency, [price], paid = question.currency, question.prices, sum(question.paid)
        if paid >= large_unit(currency) + has_cents(currency) and price % large_unit(currency):
            return "medium"
        return "easy" if len(question.stops) > 2 else "starter"

    def skill(self, question: Question) -> str:
        names = {
            "starter": "one-jump",
            "easy": "by-way-of-ten",
            "medium": "two-units",
            "hard": "several-things",
        }
        return names[self.level(question)]

    def magnitude(self, question: Question) -> Exact:
        return sum(question.paid)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        currency, width = question.currency, tray_width(question.currency)
        label = style.lines([style.say("paid")])
        money = flowed((piece(currency, each, style) for each in question.paid), width / 1.7, 1.5)
        paid = beside([label, Figure(0, _MONEY_HEIGHT), money], 1.2, "middle")
        boxes = answer_boxes(currency, question.form, style, filling)
        answer = stacked([style.lines([style.say("change")]), boxes], 0)
        things = for_sale(currency, question.prices, question.shelf, question.decimal, style)
        return padded(stacked([things, paid, answer], 0.5), width, "start")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        def text(amount: int) -> str:
            return money_text(question.currency, amount, style, question.decimal)

        stops, change = question.stops, self.answer_text(question, self.answer(question), options, style)
        lines = []
        if len(question.prices) > 1:
            lines.append(f"{' + '.join(map(text, question.prices))} = {text(stops[0])}")
        if not has_cents(question.currency):  # with one unit it is a plain subtraction
            return [*lines, style.say("why.take_away"), f"{text(stops[-1])} − {text(stops[0])} = {change}"]
        lines.append(style.say("why.count_up", cost=text(stops[0])))
        lines += [f"+ {text(high - low)} → {text(high)}" for low, high in pairwise(stops)]
        return [*lines, style.say("why.change", change=change)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(question.currency, answer, question.form, style)
