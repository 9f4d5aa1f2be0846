"""Multiply and divide by 10, 100 and 1,000."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Annotated, ClassVar, cast

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, Written, places_of, read_number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, OneOf
from worksheets.drawing.figures import BOX, Figure, stacked
from worksheets.drawing.parts import box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.places import power, shifted
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.place.digits import LARGEST, MOST_PLACES, Numeral, length_of
from worksheets.topics.place.options import FACTORS, Options

_USUAL_MAX, _MAX_WITH_DECIMALS = 99_999, 9_999
_GAP = 1.4
_TYPED = re.compile(
    rf"([\d.,]+) ?([*×x·/÷:]) ?(?:([\d,]+)(?: ?=(?: ?{TYPED_BLANK})?)?|{TYPED_BLANK} ?= ?([\d.,]+))"
)
_OPERATION = Choice("*", "/")


@dataclass(frozen=True)
class Question:
    number: Annotated[Number, Numeral()]
    operation: Annotated[str, _OPERATION]
    by: Annotated[int | None, OneOf(*FACTORS)] = None
    result: Annotated[Number | None, Numeral()] = None  # in place of `by`, which is then the blank

    def scaled(self, factor: int) -> Number:
        whole, _, places = str(self.number).partition(".")
        moves = (length_of(factor) - 1) * (1 if self.operation == "*" else -1)
        return shifted(int(whole + places), moves - len(places))

    @property
    def factor(self) -> int:
        """0 if none gives the result."""
        return self.by or next((each for each in FACTORS if self.scaled(each) == self.result), 0)

    @cached_property
    def ends(self) -> tuple[Number, Number]:
        return self.number, self.result or self.scaled(self.by or 1)


class Scale(TopicTask[Options, Question]):
    name = "scale"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "scaling_by_ten", "hard": "scaling_by_ten"}
    uses = ("by", "operation", "max", "decimals")

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            shown = [number for each in own for number in (each.number, each.result or 1)]
            room = options.around_own(shown, MOST_PLACES * any(each.operation == "*" for each in own))
            return room.changed(decimals=MOST_PLACES) if any(each.operation == "/" for each in own) else room
        usual = options.for_the_grade(_USUAL_MAX, "scaling_decimals")
        least = max(_MAX_WITH_DECIMALS if usual.decimals else 99, 10 * max(options.by or [1]) - 1)
        return usual.changed(max=options.max or max(usual.largest, least))

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of(chance.pick(options.operation or "*/"), options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if level == "hard" and options.by == (10,):
            return _tenth_with_a_zero(options.decimals or 0, chance) if variant == "/" else None
        suited = {"easy": FACTORS[:1], "medium": FACTORS[1:]}.get(level, FACTORS)
        if not (factors := [each for each in options.by or FACTORS if each in suited]):
            return None
        factor = chance.pick(factors)
        most = min(999, options.largest * 10 ** (options.decimals or 0) // factor)
        count = chance.between(2, max(2, min(most, chance.pick([99, 999]))))
        spare = max(0, length_of(options.largest // (count * factor)) - 1)
        shift = -chance.between(1, options.decimals) if options.decimals else chance.between(0, spare)
        small, large = shifted(count, shift), shifted(count * factor, shift)
        if options.decimals and not places_of(small):
            return None
        number, result = (small, large) if variant == "*" else (large, small)
        if level == "hard" and not (options.decimals and chance.below(3)) and len(options.by or FACTORS) > 1:
            return Question(number, variant, result=result)
        return Question(number, variant, factor)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(*question.ends)
        if options.operation and question.operation not in options.operation:
            yield "operation"
        if options.by and question.factor not in options.by:
            yield "by"

    def variant(self, question: Question) -> str:
        return question.operation

    def answer(self, question: Question) -> Blanks:
        number, result = question.ends
        if bool(question.by) == bool(question.result):
            raise refusal("place.one_form", forms=["`35 * 100 = _`", "`35 * _ = 3500`"])
        if not question.factor:
            raise refusal("place.no_factor", value=number, result=result)
        if result > LARGEST:
            raise refusal("place.too_large", task=self.name, most=LARGEST)
        if places_of(result) > MOST_PLACES:
            raise refusal("place.odd_number", value=result)
        return (result if question.by else question.factor,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [value] = answer
        factor, result = (question.by, value) if question.by else (value, question.result)
        moves = str(factor).count("0") * (1 if question.operation == "*" else -1)
        return factor in FACTORS and Decimal(str(question.number)).scaleb(moves) == Decimal(str(result))

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {"one-place": "easy", "several-places": "medium"}
        return levels.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        if not question.by:
            return "missing-factor"
        zeros_before, zeros_after = (str(each).count("0") for each in question.ends)
        # Adding a zero, which works for whole numbers, fails here: 3.5 × 100 is 350, and 4 ÷ 100 is 0.04.
        needs_zero = zeros_after > zeros_before and (
            question.operation == "*" or question.ends[1] < power(-1)
        )
        if needs_zero and any(map(places_of, question.ends)):
            return "placeholder-zero"
        return "one-place" if question.by == 10 else "several-places"

    def magnitude(self, question: Question) -> Exact:
        return max(question.ends)

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        number, by, result = (found[n] and read_number(found[n]) for n in (1, 3, 4))
        return Question(cast(Number, number), _OPERATION.read(found[2]), cast(int, by), cast(Number, result))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        # Made numbers have at most three digits besides their zeros, so none has both ends at their longest.
        longest: list[Number] = [options.widest if options.is_own else options.largest]
        longest += [Written("8.888")] if options.decimals else []
        width, middle = style.box_width(longest) - 1, style.box_width([max(FACTORS)]) - 2
        if question.result:
            factor, result = box(filling[0], middle, style), printed(question.result, style)
        else:
            factor, result = printed(question.factor, style), box(filling[0], width, style)
        sign, number = style.sign(question.operation), Figure(max(map(style.number_width, longest)), 0)
        room = row([number, sign, Figure(middle, BOX)], style, _GAP)
        left = padded(row([question.number, sign, factor], style, _GAP), room.width)
        right = row(["=", padded(result, width, "start")], style, _GAP)
        figure = row([left, right], style, _GAP)
        return figure if figure.width <= style.room else stacked([left, right], 1, "end")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        way = "why.larger" if question.operation == "*" else "why.smaller"
        lines = [style.say(way, count=length_of(question.factor) - 1, factor=style.written(question.factor))]
        return [*lines, style.say("why.empty")] if self.skill(question) == "placeholder-zero" else lines


def _tenth_with_a_zero(decimals: int, chance: Chance) -> Question | None:
    """Such as 0.4 ÷ 10. Nothing else by 10 alone is hard, and chance would seldom find these."""
    if decimals < 2:
        return None
    return Question(shifted(chance.between(2, 10 ** (decimals - 1) - 1), 1 - decimals), "/", 10)
