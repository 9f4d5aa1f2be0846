"""Find the part, the percentage or the whole."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.numbers import Exact, Number
from worksheets.drawing.style import Style
from worksheets.families.amounts import Positive, amount_text, calculation
from worksheets.topics.percent.forms import MOST_PERCENT
from worksheets.topics.percent.options import Options
from worksheets.topics.percent.statement import Statement, Terms, Trimmings

_FORWARDS, _BACKWARDS = "percent_of_amounts", "percent_backwards"


@dataclass(frozen=True, slots=True)
class OfQuestion(Trimmings):
    percent: Annotated[Number, Positive(MOST_PERCENT)]
    whole: Annotated[Number, Positive()]


@dataclass(frozen=True, slots=True)
class RateQuestion(Trimmings):
    whole: Annotated[Number, Positive()]
    part: Annotated[Number, Positive()]


@dataclass(frozen=True, slots=True)
class WholeQuestion(Trimmings):
    percent: Annotated[Number, Positive(MOST_PERCENT)]
    part: Annotated[Number, Positive()]


class Of(Statement):
    name, unknown = "of", "part"
    question = OfQuestion
    levels: ClassVar = {"starter": _FORWARDS, "easy": _FORWARDS, "medium": _FORWARDS, "hard": _FORWARDS}

    def terms(self, question: OfQuestion) -> Terms:
        return Terms(question.percent, question.whole, Fraction(question.percent * question.whole, 100))

    def method(self, terms: Terms, options: Options, style: Style) -> tuple[str, list[str]]:
        percent, whole, _ = terms
        if options.works_in_decimals:
            product = calculation(whole, "*", Fraction(percent, 100), style)
            return style.say("why.of_decimal"), [_as_decimal(percent, style), product]
        return _through(_stepping_stone(percent), (100, percent), whole, "of", style)


class Rate(Statement):
    name, unknown = "rate", "percent"
    question = RateQuestion
    levels: ClassVar = {"starter": _FORWARDS, "easy": _FORWARDS, "medium": _FORWARDS, "hard": _BACKWARDS}

    def terms(self, question: RateQuestion) -> Terms:
        return Terms(Fraction(100 * question.part, question.whole), question.whole, question.part)

    def method(self, terms: Terms, options: Options, style: Style) -> tuple[str, list[str]]:
        percent, whole, part = terms
        steps = [calculation(part, "/", whole, style), calculation(Fraction(percent, 100), "*", 100, style)]
        return style.say("why.rate"), steps


class WholeAmount(Statement):
    name, unknown = "whole", "whole"
    question = WholeQuestion
    levels: ClassVar = {"starter": _FORWARDS, "easy": _FORWARDS, "medium": _BACKWARDS, "hard": _BACKWARDS}

    def terms(self, question: WholeQuestion) -> Terms:
        return Terms(question.percent, Fraction(100 * question.part, question.percent), question.part)

    def method(self, terms: Terms, options: Options, style: Style) -> tuple[str, list[str]]:
        percent, _, part = terms
        if options.works_in_decimals:
            quotient = calculation(part, "/", Fraction(percent, 100), style)
            return style.say("why.whole_decimal"), [_as_decimal(percent, style), quotient]
        return _through(_stepping_stone(percent), (percent, 100), part, "whole", style)


def _as_decimal(percent: Exact, style: Style) -> str:
    return f"{amount_text(percent, 'percent', style)} = {amount_text(Fraction(percent, 100), None, style)}"


def _stepping_stone(percent: Exact) -> Exact:
    """The handy percentage that both `percent` and 100 are built from."""
    return next((each for each in (percent, 25, 10, 5) if not (100 % each or percent % each)), 1)


def _through(
    stone: Exact, way: tuple[Exact, Exact], amount: Exact, task: str, style: Style
) -> tuple[str, list[str]]:
    """From one percentage, whose amount is known, down to `stone` and up to the other."""
    down, up = (Fraction(each, stone) for each in way)
    middle, end = (amount_text(each, "percent", style) for each in (stone, way[1]))
    first = f"{middle} → {calculation(amount, '/', down, style)}"
    second = f"{end} → {calculation(amount / down, '*', up, style)}"
    if 1 in (down, up):
        count = amount_text(down * up, None, style)
        return style.say(f"why.{task}_at_once", percent=middle, count=count), [first if up == 1 else second]
    return style.say("why.through", first=middle, then=end), [first, second]
