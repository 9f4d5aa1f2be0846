"""Split a number into the values of its digits, and put such values together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Several
from worksheets.drawing.figures import Figure
from worksheets.drawing.no_break import NO_BREAK, unbroken
from worksheets.drawing.parts import value_text
from worksheets.drawing.style import Style
from worksheets.families.places import power
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.place.digits import LARGEST, Numeral, any_number, digits_of, inner_zeros, parts_of
from worksheets.topics.place.options import Options
from worksheets.topics.place.spelling import counted
from worksheets.topics.place.two_forms import TwoForms

_USUAL_MAX, _MOST_PARTS, _MOST_PRODUCTS = 999_999, 15, 4
_SIZE = 14.5


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[Number | None, Numeral()] = None  # to split
    parts: Annotated[tuple[Number, ...] | None, Several(Numeral(), _MOST_PARTS)] = None  # to put together
    products: Annotated[bool | None, Flag()] = None  # the parts are shown as 3 × 100

    @property
    def whole(self) -> Number:
        return self.number or _total(self.parts or ())


class Expand(TopicTask[Options, Question]):
    name = "expand"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "expanded_form", "hard": "expanded_form"}
    uses = ("max", "decimals", "direction")
    cost = 40
    most_on_a_page = 14

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            return options.around_own([part for each in own for part in each.parts or [each.whole]])
        return options.for_the_grade(_USUAL_MAX, "decimals")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        zeros = {"easy": 0, "medium": 1}.get(level, chance.below(3))
        number = any_number(options.largest, options.decimals or 0, zeros, chance)
        parts = parts_of(number)
        if not options.is_read(number):
            return Question(number)
        if level != "hard":
            return Question(parts=parts)
        kind = chance.below(3)
        if kind == 0 and len(parts) <= _MOST_PRODUCTS and options.has_met("scaling_by_ten"):
            return Question(parts=parts, products=True)
        digits = digits_of(number)
        if kind == 1 and digits.get(1, 0) > 1 and digits[0] and not options.decimals:
            return Question(parts=(*parts[:-2], int(parts[-2]) - 10, int(parts[-1]) + 10))
        return Question(parts=tuple(chance.shuffled(parts)))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.whole, direction=self.variant(question))

    def variant(self, question: Question) -> str:
        return "read" if question.parts else "write"

    def answer(self, question: Question) -> Blanks:
        if bool(question.number) == bool(question.parts) or (question.products and question.number):
            raise refusal("place.one_form", forms=["`number=4305`", "`parts=4000,300,5`"])
        if question.whole > LARGEST:
            raise refusal("place.too_large", task=self.name, most=LARGEST)
        return (question.whole,) if question.parts else parts_of(question.whole)

    def check(self, question: Question, answer: Blanks) -> bool:
        one, many = (answer, question.parts) if question.parts else ((question.number,), answer)
        [whole], parts = one, [Decimal(str(each)).normalize() for each in many]
        places = [each.adjusted() for each in parts if len(each.as_tuple().digits) == 1 and each]
        is_split = len(places) == len(parts) and places == sorted(set(places), reverse=True)
        return sum(parts) == Decimal(str(whole)) and (is_split or bool(question.parts))

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {"every-place": "easy", "one-zero": "medium"}
        return levels.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        usual = parts_of(question.whole)
        if question.parts and question.parts != usual:
            return "out-of-order" if sorted(question.parts) == sorted(usual) else "exchange"
        if question.products:
            return "products"
        return ("every-place", "one-zero", "several-zeros")[min(2, inner_zeros(question.whole))]

    def magnitude(self, question: Question) -> Exact:
        return question.whole

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(f"task.expand.{options.direction or 'both'}")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        longest = _sum([style.written(each) for each in parts_of(options.widest)])
        if not options.direction or options.direction == "read":
            longest += "0"  # an exchange adds a digit
        shown = _sum([_term(each, question, style) for each in question.parts or ()])
        is_roomy = options.has_met("scaling_by_ten") and options.direction != "write"
        products = _sum([_product(each, style) for each in parts_of(options.widest)[:_MOST_PRODUCTS]])
        forms = TwoForms(max(longest, shown, products * is_roomy, key=len), options, style, _SIZE)
        if question.parts:
            return forms.to_read(shown, filling[0])
        return forms.to_write(question.whole, self.answer_text(question, filling.values, options, style))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        if self.skill(question) == "exchange":
            return [style.say("why.exchange", parts=_sum([*map(style.written, parts_of(question.whole))]))]
        values = _sum([_product(each, style) for each in parts_of(question.whole)])
        if isinstance(question.whole, int) and question.whole < 10_000:
            values = counted(digits_of(question.whole).items(), style)
        lines = [style.say("why.expand", parts=values)]
        return [*lines, style.say("why.empty")] if inner_zeros(question.whole) else lines

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return _sum([value_text(each, style) for each in answer])


@lru_cache(maxsize=256)
def _total(parts: tuple[Number, ...]) -> Number:
    return as_decimal(sum(parts))


def _sum(terms: Sequence[str]) -> str:
    return f" +{NO_BREAK}".join(terms)


def _term(part: Number, question: Question, style: Style) -> str:
    return _product(part, style) if question.products else style.written(part)


def _product(part: Number, style: Style) -> str:
    unit = power(min(place for place, digit in digits_of(part).items() if digit))
    text = style.say("product", count=part // unit, times=style.sign("*"), unit=style.written(unit))
    return unbroken(text)
