"""Circle the sensible measure of an everyday thing."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import Figure, Icon, beside, stacked
from worksheets.drawing.parts import choices, padded
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import Amounts, Measured, numbers_of, parts_of, size_of, units_of
from worksheets.topics.measure.options import Group, Options, usable_groups
from worksheets.topics.measure.task import UnitsTask
from worksheets.topics.measure.units import UNITS, quantity_of, ratio
from worksheets.topics.measure.writing import amount_text, prompt, say_amounts

# A picture, and the usual measure in metric units and in customary ones. Records hold the names.
_THINGS = {
    "ant": ("🐜", "5 mm"),
    "ladybird": ("🐞", "7 mm"),
    "coin": ("🪙", "2 mm"),
    "clip": ("📎", "3 cm", "1 in"),
    "key": ("🔑", "6 cm", "2 in"),
    "crayon": ("🖍", "8 cm", "3 in"),
    "pencil": ("✏", "17 cm", "7 in"),
    "shoe": ("👟", "20 cm", "8 in"),
    "carrot": ("🥕", "15 cm", "6 in"),
    "chair": ("🪑", "80 cm", "3 ft"),
    "door": ("🚪", "2 m", "7 ft"),
    "bed": ("🛏", "2 m", "6 ft"),
    "car": ("🚗", "4 m", "15 ft"),
    "giraffe": ("🦒", "5 m", "16 ft"),
    "bus": ("🚌", "10 m", "40 ft"),
    "pool": ("🏊", "25 m", "25 yd"),
    "walk": ("🚶", "4 km", "3 mile"),
    "train": ("🚆", "90 km", "60 mile"),
    "strawberry": ("🍓", "20 g", "1 oz"),
    "egg": ("🥚", "60 g", "2 oz"),
    "apple": ("🍏", "200 g", "7 oz"),
    "ball": ("⚽", "400 g", "1 lb"),
    "baby": ("👶", "3 kg", "7 lb"),
    "cat": ("🐈", "4 kg", "9 lb"),
    "bicycle": ("🚲", "12 kg", "25 lb"),
    "cow": ("🐄", "600 kg"),
    "elephant": ("🐘", "5 t"),
    "lorry": ("🚚", "8 t"),
    "spoon": ("🥄", "5 mL"),
    "glass": ("🥛", "200 mL", "1 cup"),
    "carton": ("🧃", "200 mL", "1 cup"),
    "bowl": ("🥣", "3 dL", "2 cup"),
    "teapot": ("🫖", "1 L", "1 qt"),
    "bucket": ("🪣", "8 L", "2 gal"),
    "bath": ("🛁", "200 L", "50 gal"),
    "clap": ("👏", "1 s"),
    "sprint": ("🏃", "10 s"),
    "teeth": ("🪥", "3 min"),
    "song": ("🎵", "4 min"),
    "lunch": ("🍽", "20 min"),
    "film": ("🎬", "2 h"),
    "sleep": ("😴", "9 h"),
}
_USUAL = [(name, amount) for name, (_, *amounts) in _THINGS.items() for amount in amounts]
# How many times too large or too small a measure may be and still be right, and must be to be plainly wrong.
_CLOSE, _FAR = 2, 5
_PICTURE, _WIDTH = 12.0, 66.0


@dataclass(frozen=True, slots=True)
class Question:
    thing: Annotated[str, Choice(*_THINGS)]
    choices: Annotated[tuple[str, ...], Amounts(Measured(), most=3)]


@lru_cache(maxsize=1024)
def _times_out(thing: str, amount: str) -> Fraction:
    share = size_of(amount) / size_of(_THINGS[thing][1])
    return max(share, 1 / share)


class Sensible(UnitsTask[Question]):
    name, question = "unit", Question
    groups = tuple(dict.fromkeys(units_of(amount) for _, amount in _USUAL))
    levels: ClassVar = {"easy": "rulers", "medium": "rulers", "hard": "converting_to_larger_units"}
    most_on_a_page = 12

    def units(self, question: Question) -> Group:
        return units_of(*question.choices)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        usable = [unit for (unit,) in usable_groups(options, self.groups)]
        thing, right = chance.pick([each for each in _USUAL if units_of(each[1])[0] in usable])
        [(number, unit)] = parts_of(right)
        own = UNITS[unit]
        alike = [
            each
            for each in usable
            if (UNITS[each].quantity, UNITS[each].is_customary) == (own.quantity, own.is_customary)
        ]
        near = sorted(alike, key=lambda each: max(ratio(each, unit), ratio(unit, each)))
        if level == "easy":
            wrong = _far_out(thing, (f"{number} {each}" for each in near))[:2]
        else:
            unit = chance.pick(near[:2]) if level == "hard" else unit
            count = size_of(right) / UNITS[unit].size
            largest = max(999, options.usual_largest(9999)) if options.for_grade else 9999
            if count.denominator > 1 or count > largest:
                return None
            right, wrong = f"{count} {unit}", _neighbours(thing, int(count), [unit, *near], largest, chance)
        return Question(thing, tuple(chance.shuffled([right, *wrong]))) if wrong else None

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.thing

    def _right(self, question: Question) -> str:
        usual = _THINGS[question.thing][1]
        if {UNITS[each].quantity for each in self.units(question)} == {quantity_of(units_of(usual))}:
            right, *wrong = sorted(question.choices, key=lambda each: _times_out(question.thing, each))
            if wrong and _times_out(question.thing, right) <= _CLOSE < _FAR <= _times_out(
                question.thing, wrong[0]
            ):
                return right
        raise refusal("measure.no_sensible_choice", usual=usual, close=_CLOSE, far=_FAR)

    def answer(self, question: Question) -> Blanks:
        return (self._right(question).lower(),)

    def check(self, question: Question, answer: Blanks) -> bool:
        usual = size_of(_THINGS[question.thing][1])
        return answer == tuple(
            each.lower() for each in question.choices if usual / 3 < size_of(each) < usual * 3
        )

    def level(self, question: Question) -> Level:
        if len(set(map(numbers_of, question.choices))) == 1:
            return "easy"
        is_usual = units_of(self._right(question))[0] in units_of(*_THINGS[question.thing][1:])
        return "medium" if is_usual else "hard"

    def skill(self, question: Question) -> str:
        return quantity_of(self.units(question))

    def is_short(self, question: Question) -> bool:
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        picture = Figure(_PICTURE, _PICTURE, (Icon(0, 0, _PICTURE, _PICTURE, _THINGS[question.thing][0]),))
        words = prompt(style.say("thing." + question.thing), _WIDTH - _PICTURE - 2, style)
        cards = choices(
            {each.lower(): amount_text(each, style) for each in question.choices}, filling[0], style, 13, 2
        )
        return padded(stacked([beside([picture, words], 2, "middle"), cards], 1), _WIDTH, "start")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        right = self._right(question)
        lines = (
            say_amounts(
                "why.too_much" if size_of(each) > size_of(right) else "why.too_little", style, amount=each
            )
            for each in question.choices
            if each != right
        )
        return [style.say("like." + units_of(right)[0]), *lines]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return amount_text(self._right(question), style)


def _far_out(thing: str, amounts: Iterable[str]) -> list[str]:
    return [each for each in dict.fromkeys(amounts) if _times_out(thing, each) >= _FAR]


def _neighbours(thing: str, count: int, units: Sequence[str], largest: int, chance: Chance) -> list[str]:
    """Two wrong estimates, which leave the right one the least, the greatest or in between."""
    tenfold = (count // 100, count // 10, count * 10, count * 100)
    amounts = [f"{each} {units[0]}" for each in tenfold if 0 < each <= largest]
    amounts += [f"{count} {each}" for each in units[:3]]
    ranked = sorted({size_of(each): each for each in _far_out(thing, amounts)}.items())
    place = sum(size < size_of(_THINGS[thing][1]) for size, _ in ranked)
    starts = [each for each in range(place - 2, place + 1) if 0 <= each <= len(ranked) - 2]
    first = chance.pick(starts or [0])
    return [each for _, each in ranked[first : first + 2]]
