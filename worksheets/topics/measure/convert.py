"""Write an amount in other units."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Several
from worksheets.drawing.figures import Figure
from worksheets.drawing.parts import padded, row
from worksheets.drawing.phrases import line_of
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import (
    Measured,
    amount_of,
    blank_units,
    blanks_text,
    counted,
    expressed,
    in_smallest,
    is_amount,
    is_whole,
    is_written_as,
    numbers_in,
    parts_of,
    require_descending,
    size_of,
    units_of,
)
from worksheets.topics.measure.options import Group, Options, usable_groups
from worksheets.topics.measure.pairs import (
    COMPOUND,
    PAIRS,
    SQUARED_OR_CUBED,
    broken_amount,
    compound_amount,
    fact,
    is_decimal,
    is_within_reach,
    most_wholes,
    wholes,
)
from worksheets.topics.measure.task import UnitsTask
from worksheets.topics.measure.units import UNITS, UnitName, quantity_of, ratio, smallest
from worksheets.topics.measure.writing import amount_figure, numbers_text, say_amounts, unit_boxes

_GIVEN, _SHORT_GIVEN = 26.0, 17.0  # the room before the equals sign
_BESIDE_GIVEN = 12.0  # the equals sign, and half of what is between two columns
_EVERYDAY_FRACTIONS = ("1/2", "1/4", "3/4", "1 1/2")


@dataclass(frozen=True, slots=True)
class Question:
    amount: Annotated[str, Measured()]
    into: Annotated[tuple[str, ...], Several(UnitName(), most=2)]


def answer_boxes(given: Group, into: Group, filling: Filling, style: Style) -> Figure:
    """Their widths follow from the units alone."""
    if into[1:]:
        return unit_boxes(into, (9, 999 if ratio(*into) > 100 else 9), filling, style)
    is_long = quantity_of((*given, *into)) in SQUARED_OR_CUBED or ratio(given[0], into[0]) > 1000
    return unit_boxes(into, [9_999_999 if is_long else 9999 if style.scale > 1 else 99_999], filling, style)


@lru_cache(maxsize=32)
def _widest_given(options: Options, style: Style) -> float:
    amounts = []
    for pair in usable_groups(options, PAIRS):
        most, factor = most_wholes(pair, options), int(ratio(*pair))
        amounts.append(amount_of([most * factor], pair[1:]))
        if pair in COMPOUND:
            amounts.append(amount_of((most, factor - 1), pair))
    return max((amount_figure(each, style).width for each in amounts), default=0)


class Convert(UnitsTask[Question]):
    name, question, groups = "convert", Question, PAIRS
    levels: ClassVar = {
        "starter": "converting_to_smaller_units",
        "easy": "converting_to_smaller_units",
        "medium": "converting_to_larger_units",
        "hard": "decimal_measures",
    }
    cost = 30

    def units(self, question: Question) -> Group:
        return *units_of(question.amount), *question.into

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (pair := options.pick(PAIRS, chance)):
            return None
        if level == "hard":
            question = _with_part_of_a_unit(pair, options, chance)
        else:
            question = _with_whole_units(pair, options, level, chance)
        return question if question and is_within_reach(self.magnitude(question), pair, options) else None

    def answer(self, question: Question) -> Blanks:
        in_smallest((question.amount,), question.into)
        require_descending(question.into)
        if units_of(question.amount) == question.into:
            raise refusal("measure.same_unit")
        return numbers_in(size_of(question.amount), question.into)

    def check(self, question: Question, answer: Blanks) -> bool:
        return is_written_as(counted(question.amount), answer, question.into)

    def level(self, question: Question) -> Level:
        given = units_of(question.amount)
        if not (is_whole(question.amount) and all(isinstance(each, int) for each in self.answer(question))):
            return "hard"
        if ratio(question.into[0], given[-1]) > 1:
            return "medium"
        return "easy" if given[1:] or quantity_of(self.units(question)) in SQUARED_OR_CUBED else "starter"

    def skill(self, question: Question) -> str:
        if (quantity := quantity_of(self.units(question))) in (*SQUARED_OR_CUBED, "time"):
            return quantity
        skills = {
            "starter": "to-smaller",
            "easy": "from-two-units",
            "medium": "to-larger",
            "hard": "decimals",
        }
        return "to-two-units" if question.into[1:] else skills[self.level(question)]

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """Few numbers are answers, so one may come again in another unit."""
        return answer, question.into

    def magnitude(self, question: Question) -> Exact:
        return size_of(question.amount) / UNITS[smallest(self.units(question))].size

    def read(self, text: str) -> Question | None:
        left, _, right = (each.strip() for each in text.partition("="))
        into = blank_units(right) if is_amount(left) else None
        return Question(Measured().read(left), into) if into else None

    def typed(self, question: Question) -> str:
        return f"{question.amount} = {blanks_text(question.into)}"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        boxes = answer_boxes(units_of(question.amount), question.into, filling, style)
        room = max(_GIVEN, _widest_given(options, style))
        spare = style.room / 2 - _BESIDE_GIVEN - boxes.width
        # With two boxes, lining up must not cost the page its second column.
        if question.into[1:] and spare >= (_SHORT_GIVEN if style.scale > 1 else _GIVEN):
            room = min(room, spare)
        given = padded(amount_figure(question.amount, style), room)
        return line_of([row([given, "="], style, 1.4), boxes], style)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        small = smallest(self.units(question))
        facts = [fact(each, small, style) for each in dict.fromkeys(self.units(question)) if each != small]
        [total] = in_smallest((question.amount,), question.into)
        return [*facts, *_down(question.amount, small, style), *_up(total, question.into, style)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(answer, question.into, style)


def _backwards(amount: str, pair: Group) -> Question:
    return Question(expressed(size_of(amount), pair[1]), units_of(amount))


def _with_whole_units(pair: Group, options: Options, level: Level, chance: Chance) -> Question:
    is_compound = pair in COMPOUND and (level == "easy" or (level == "medium" and chance.below(3)))
    whole = amount_of([wholes(pair, options, chance)], pair)
    amount = compound_amount(pair, options, chance) if is_compound else whole
    return _backwards(amount, pair) if level == "medium" else Question(amount, pair[1:])


def _with_part_of_a_unit(pair: Group, options: Options, chance: Chance) -> Question | None:
    # Where measures come before decimals, they bring halves and quarters with them.
    if (
        not options.has_met("decimals")
        and ratio(*pair) % 4 == 0
        and not (is_decimal(pair) and chance.below(4))
    ):
        return Question(f"{chance.pick(_EVERYDAY_FRACTIONS)} {pair[0]}", pair[1:])
    if not (amount := broken_amount(pair, options, chance)):
        return None
    return _backwards(amount, pair) if chance.below(2) else Question(amount, pair[1:])


def _down(amount: str, small: str, style: Style) -> Iterator[str]:
    """The steps to the smallest unit."""
    changed = []
    for number, unit in parts_of(amount):
        changed.append(expressed(UNITS[unit].size * number, small))
        if unit != small and number != 1:
            each = expressed(UNITS[unit].size, small)
            yield say_amounts("why.times", style, count=number, each=each, result=changed[-1])
    if changed[1:]:
        total = expressed(size_of(amount), small)
        yield say_amounts("why.join", style, first=changed[0], second=changed[1], result=total)


def _up(total: str, into: Group, style: Style) -> Iterator[str]:
    """The steps from the smallest unit."""
    [(_, small)], size, large = parts_of(total), size_of(total), UNITS[into[0]].size
    count, result = numbers_in(size, into)[0], expressed(size, *into)
    if into[1:] and size > large and size % large:
        first, second = expressed(large * count, small), expressed(size % large, small)
        yield say_amounts("why.split", style, total=total, first=first, second=second, result=result)
    elif into[0] != small:
        each = expressed(large, small)
        yield say_amounts("why.divide", style, total=total, each=each, count=count, result=result)
