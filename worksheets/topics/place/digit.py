"""Write the value of one digit of a number."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag
from worksheets.drawing.figures import SMALLEST, THICK, Box, Figure, Shape, Text, rule, scaled, stacked
from worksheets.drawing.parts import box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.places import power
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.place.digits import LARGEST, PLACES, Numeral, any_number, digits_of, from_digits
from worksheets.topics.place.options import Options

_MOST_IN_A_CHART = 12
_CELL, _HEAD = 8.0, 8.5  # the least width of a chart's column, and the height of its heading


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[Number, Numeral()]
    place: Annotated[Number, Numeral()]
    chart: Annotated[bool | None, Flag()] = None  # headings name the places

    @property
    def digit(self) -> int:
        return int(self.number // self.place % 10)


class Digit(TopicTask[Options, Question]):
    name = "digit"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "hundreds", "hard": "hundreds"}
    uses = ("max", "decimals")
    most_on_a_page = 18

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            return options.around_own([each.number for each in own])
        return options.for_the_grade(LARGEST, "decimals")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        digits = dict(digits_of(any_number(options.largest, options.decimals or 0, 0, chance)))
        place = chance.pick([place for place, digit in digits.items() if digit])
        if level == "medium" and (others := [each for each in digits if each != place and digits[each]]):
            digits[chance.pick(others)] = digits[place]
        if level == "hard" and (sides := [each for each in (place - 1, place + 1) if each < max(digits)]):
            digits[max(min(digits), chance.pick(sides))] = 0
        if not digits[place] or (level == "hard" and sum(map(bool, digits.values())) == 1):
            return None  # in 70, the answer is the number itself
        return Question(from_digits(digits), power(place), level == "starter" or None)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.number)

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """The places take turns, or a child could copy every last digit, or add zeros to every first."""
        is_first = PLACES[question.place] == max(digits_of(question.number))
        return self.level(question), None if is_first else question.place

    def answer(self, question: Question) -> Blanks:
        digits = digits_of(question.number)
        if PLACES.get(question.place) not in digits:
            raise refusal("place.no_such_place", value=question.number, places=[*map(power, digits)])
        if question.chart and len(digits) > _MOST_IN_A_CHART:
            raise refusal("place.wide_chart", most=_MOST_IN_A_CHART)
        return (as_decimal(question.digit * question.place),)

    def check(self, question: Question, answer: Blanks) -> bool:
        """The value is what the number loses when that digit is changed to 0."""
        [value], (_, digits, exponent) = answer, Decimal(str(question.number)).as_tuple()
        last, place = int(exponent), Decimal(str(question.place)).adjusted()
        kept = tuple(0 if len(digits) - 1 - n + last == place else each for n, each in enumerate(digits))
        return question.number - Fraction(Decimal((0, kept, last))) == Fraction(value)

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {
            "in-a-chart": "starter",
            "single-digit": "easy",
            "repeated-digit": "medium",
        }
        return levels.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        digits, place = digits_of(question.number), PLACES[question.place]
        if question.chart:
            return "in-a-chart"
        if place < -1:
            return "small-decimal"
        if 0 in (digits.get(place + 1), digits.get(place - 1)):
            return "beside-zero"
        return "repeated-digit" if [*digits.values()].count(question.digit) > 1 else "single-digit"

    def magnitude(self, question: Question) -> Exact:
        return question.number

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        blank = row(["→", box(filling[0], style.box_width([options.widest]), style)], style)
        if question.chart:
            places = list(digits_of(options.widest))
            places = places if len(places) <= _MOST_IN_A_CHART else list(digits_of(question.number))
            chart = _chart(question, places, style)
            number = scaled(chart, min(1, style.room / chart.width))
        else:
            number = padded(_underlined(question, style), style.number_width(options.widest))
        figure = row([number, blank], style)
        return figure if figure.width <= style.room else stacked([number, blank], 1, "end")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        place, value = style.say(f"place.{PLACES[question.place]}"), question.digit * question.place
        numbers = {"unit": style.written(question.place), "value": style.written(as_decimal(value))}
        return style.say("why.digit", digit=question.digit, place=place, **numbers).split("|")


def _underlined(question: Question, style: Style) -> Figure:
    text, places = style.written(question.number), list(digits_of(question.number))
    at = [n for n, each in enumerate(text) if each.isdigit()][places.index(PLACES[question.place])]
    number = printed(text, style)
    line = rule(style.width(text[:at]), 6.6, style.width(text[: at + 1]), 6.6, weight=THICK + 0.2)
    return Figure(number.width, number.height, (*number.shapes, line))


def _chart(question: Question, places: Sequence[int], style: Style) -> Figure:
    heads = {place: style.say(f"head.{place}").split("\n") for place in places}
    cell = max(_CELL, *(style.width(line, SMALLEST) + 1 for lines in heads.values() for line in lines))
    top = _HEAD * (0.6 + 0.4 * (max(map(len, heads.values())) - 1))
    digits = digits_of(question.number)
    shapes: list[Shape] = []
    for n, (place, lines) in enumerate(heads.items()):
        left, x = n * cell, (n + 0.5) * cell
        shapes += [Box(left, 0, cell, top, "hint"), Box(left, top, cell, 10, "hint")]
        for line_number, line in enumerate(lines):
            shapes.append(
                Text(x, top / 2 + 3.5 * (line_number - (len(lines) - 1) / 2), line, SMALLEST, "hint")
            )
        if place in digits:
            shapes.append(Text(x, top + 4.6, str(digits[place])))
        if place == -1:
            shapes.append(Box(left - 1, top + 3.5, 2, 5.5, "hint", 0, fill="paper"))
            shapes.append(Text(left, top + 4.6, style.country.notation.point, bold=True))
        if place == PLACES[question.place]:
            shapes.append(rule(x - 2, top + 8, x + 2, top + 8, weight=THICK + 0.2))
    return Figure(cell * len(places), top + 10, tuple(shapes))
