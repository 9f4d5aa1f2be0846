"""Compare two amounts that are in different units."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import BOX, Figure
from worksheets.drawing.numerals import not_underlined
from worksheets.drawing.parts import box, padded
from worksheets.drawing.phrases import line_of
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import (
    BETWEEN,
    Measured,
    amount_of,
    counted,
    in_smallest,
    is_amount,
    is_whole,
    numbers_of,
    size_of,
    units_of,
)
from worksheets.topics.measure.options import Group, Options
from worksheets.topics.measure.pairs import (
    COMPOUND,
    PAIRS,
    broken_amount,
    compound_amount,
    fact,
    is_within_reach,
    wholes,
)
from worksheets.topics.measure.task import UnitsTask
from worksheets.topics.measure.units import UNITS, ratio, smallest
from worksheets.topics.measure.writing import amount_figure, amount_text, say_amounts

_SIDE, _YOUNG_SIDE = 31.0, 26.0
_LONGEST_SLIP = 9999  # a 0 too many goes no further


@dataclass(frozen=True, slots=True)
class Question:
    left: Annotated[str, Measured()]
    right: Annotated[str, Measured()]


class Sign(UnitsTask[Question]):
    name, question, groups = "sign", Question, PAIRS
    levels: ClassVar = {
        "easy": "converting_to_smaller_units",
        "medium": "converting_to_smaller_units",
        "hard": "decimal_measures",
    }

    def units(self, question: Question) -> Group:
        return units_of(question.left, question.right)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of(chance.pick("<=>"), options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (pair := options.pick(COMPOUND if level == "medium" else PAIRS, chance)):
            return None
        if level == "easy":
            amount: str | None = amount_of([wholes(pair, options, chance)], pair)
        else:
            amount = (compound_amount if level == "medium" else broken_amount)(pair, options, chance)
        if not amount:
            return None
        count = other = size_of(amount) // UNITS[pair[1]].size
        if variant != "=":
            is_over, most = chance.below(2) == 0, max(count * 2, _LONGEST_SLIP)
            near = _near_misses(amount, count, int(ratio(*pair)))
            if not (side := [n for n in near if 0 < n <= most and n != count and (n > count) == is_over]):
                return None
            other = chance.pick(side)
        if not is_within_reach(max(count, other), pair, options):
            return None
        is_first = chance.below(2) if variant == "=" else (count < other) == (variant == "<")
        return Question(*(amount, f"{other} {pair[1]}")[:: 1 if is_first else -1])

    def variant(self, question: Question) -> str:
        return str(self.answer(question)[0])

    def answer(self, question: Question) -> Blanks:
        return (_sign(question),)

    def check(self, question: Question, answer: Blanks) -> bool:
        gap = counted(question.left) - counted(question.right)
        return answer == ("=><"[(gap > 0) - (gap < 0)],)

    def level(self, question: Question) -> Level:
        if not is_whole(question.left, question.right):
            return "hard"
        return "medium" if self.units(question)[2:] else "easy"

    def skill(self, question: Question) -> str:
        return {"easy": "whole-units", "medium": "two-units", "hard": "decimals"}[self.level(question)]

    def read(self, text: str) -> Question | None:
        sides = BETWEEN.split(text)
        return (
            Question(*map(Measured().read, sides)) if len(sides) == 2 and all(map(is_amount, sides)) else None
        )

    def typed(self, question: Question) -> str:
        return f"{question.left} _ {question.right}"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        sign = not_underlined(str(filling[0]), style, "answer") if filling else None
        left, right = (amount_figure(each, style) for each in (question.left, question.right))
        side = _YOUNG_SIDE if style.scale > 1 else _SIDE
        return line_of([padded(left, side), box(sign, BOX, style), padded(right, side, "start")], style)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        small, plain = smallest(self.units(question)), in_smallest((question.left, question.right))
        facts = [fact(each, small, style) for each in dict.fromkeys(self.units(question)) if each != small]
        changes = [
            say_amounts("why.equal", style, left=given, right=changed)
            for given, changed in zip((question.left, question.right), plain, strict=True)
            if given != changed
        ]
        left, right = (amount_text(each, style) for each in plain)
        return [*dict.fromkeys([*facts, *changes]), f"{left} {self.answer(question)[0]} {right}"]


@lru_cache(maxsize=4096)  # where there are few questions, each is sampled many times
def _sign(question: Question) -> str:
    left, right = map(size_of, in_smallest((question.left, question.right)))
    return "<" if left < right else ">" if left > right else "="


def _near_misses(amount: str, count: int, factor: int) -> list[int]:
    """What a child gets with a wrong factor or a lost 0, and numbers a little to each side."""
    step = max(1, factor // 10)
    near = [count + each * step for each in (-2, -1, 1, 2)]
    large, *small = numbers_of(amount)
    if small:
        return [*near, *[int(f"{large}{small[0]}")] * 3, count + 9 * int(small[0]) * (small[0] < step)]
    if factor in (100, 1000):
        return [*near, count * 10, count // 10]
    return [*near, int(large * (100 if factor == 60 else 10))]
