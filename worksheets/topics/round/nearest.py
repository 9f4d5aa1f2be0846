"""Round a number to a place or to its leading digits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, ClassVar, cast

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, Written, as_decimal, is_fraction, places_of, read_number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Amount, Flag, Whole
from worksheets.drawing.figures import LABEL, Figure, stacked
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.parts import box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.places import power, shifted
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.round.options import Options
from worksheets.topics.round.places import (
    EXPONENTS,
    LARGEST,
    Place,
    exponent_of,
    in_places,
    is_rounded,
    place_words,
    rounded,
)

_TYPED = re.compile(
    rf"(\S+) (?:to|auf) (?:(?:the )?nearest )?(\S+?)( digits?)?( on a line)?(?: ?= ?{TYPED_BLANK})?",
    re.IGNORECASE,
)
_LINE_WIDTH = 62.0


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[Number, Amount(0, LARGEST)]
    place: Annotated[Number | None, Place()] = None
    digits: Annotated[int | None, Whole(1, 6)] = None  # leading ones, in place of a place
    line: Annotated[bool | None, Flag()] = None  # a number line helps

    @property
    def unit(self) -> Number:
        return self.place or power(exponent_of(self.number) + 1 - (self.digits or 1))

    @property
    def split(self) -> tuple[int, int]:
        """The digits that are kept, and the first two that are not: 43 and 57 for 4,357 to 100."""
        kept, rest, below = in_places(self.number, self.unit)
        return kept, 100 * rest // below


class Round(TopicTask[Options, Question]):
    name = "round"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "rounding", "hard": "rounding"}
    uses = ("to", "max", "decimals", "digits")
    most_on_a_page = 16

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if options.to and options.digits:
            raise refusal("settings_clash", "digits", other="to")
        if own:
            places = tuple(dict.fromkeys(each.place for each in own))
            decimals = max(max(places_of(each.number), places_of(each.unit)) for each in own)
            options = options.changed(to=None if None in places else places, decimals=decimals)
            return options.around_own(max(each.number for each in own))
        if options.decimals is None:
            options = options.changed(decimals=options.usual_decimals)
        return options.changed(max=options.largest)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        decimals, longest = options.decimals or 0, len(str(options.largest - 1))
        length = chance.between(1 if options.to or decimals else max(2, longest - 2), longest)
        places = chance.between(1, decimals) if decimals else 0
        count = chance.between(
            10 ** (length + places - 1), min(10**length * 10**places - 1, options.largest * 10**places)
        )
        leads = not (options.to or decimals) and options.has_met("leading_digits") and chance.below(4) == 0
        digits = options.digits or (chance.between(1, 2) if leads else None)
        place = (
            chance.pick(options.to)
            if options.to
            else power(chance.between(1 - places, 0 if places else length - 1))
        )
        question = Question(
            shifted(count, -places),
            None if digits else place,
            digits,
            level == "starter" or None,
        )
        if level == "medium" and chance.below(6) == 0:
            question = _going_on(question, 50, 0)
        if level == "hard" and chance.below(2) and question.unit * 10**places >= 100:
            question = _going_on(
                question, chance.between(45, 49), question.number % Fraction(question.unit, 100)
            )
        kept, rest, _ = in_places(question.number, question.unit)
        return question if kept and rest else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.number, question.place)
        if options.decimals is not None and places_of(question.number) > options.decimals:
            yield "decimals"
        if options.digits and question.digits != options.digits:
            yield "digits"

    def answer(self, question: Question) -> Blanks:
        if (question.place is None) == (question.digits is None):
            raise refusal("round.place_or_digits")
        if is_fraction(question.number) or places_of(question.number) > 6 or not question.number:
            raise refusal("round.odd_number", value=question.number)
        if exponent_of(question.unit) not in EXPONENTS:
            raise refusal(
                "round.not_a_place", value=question.unit, least=power(EXPONENTS[0]), most=power(EXPONENTS[-1])
            )
        return (rounded(question.number, question.unit),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [result] = answer
        return is_rounded(question.number, question.place, question.digits, result)

    def level(self, question: Question) -> Level:
        if question.line:
            return "starter"
        kind = _difficulty(question)
        return (
            "hard"
            if kind in ("through-nine", "nearly-half")
            else "easy"
            if kind == "first-place"
            else "medium"
        )

    def skill(self, question: Question) -> str:
        kind = _difficulty(question)
        if kind not in ("first-place", "inner-place"):
            return kind
        return "leading-digits" if question.digits else "decimals" if places_of(question.number) else kind

    def magnitude(self, question: Question) -> Exact:
        return int(question.number * 10 ** places_of(question.number))

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        number, target, line = read_number(found[1]), read_number(found[2]), bool(found[4]) or None
        return (
            Question(number, None, cast(int, target), line)
            if found[3]
            else Question(number, as_decimal(target), None, line)
        )

    def typed(self, question: Question) -> str:
        target = question.place or f"{question.digits} digit" + "s" * (question.digits != 1)
        return f"{question.number} to {target}" + " on a line" * bool(question.line)

    def instruction(self, options: Options, style: Style) -> str:
        if options.only_place or options.digits:
            return style.say("round_all", target=_target(options.only_place, options.digits, style))
        return style.say("task.round")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        places = ".8888"[: (options.decimals or -1) + 1]
        widest = Written(f"{options.largest}{places}")
        room = style.box_width([Written(f"{options.largest + 1}{places[:-1] if places[2:] else ''}"), widest])
        number = padded(printed(question.number, style), style.number_width(widest))
        parts = [row([number, style.country.notation.rounds_to, box(filling[0], room, style)], style)]
        if question.line:
            parts.insert(0, _number_line(question, style))
        if not (options.only_place or options.digits):
            words = style.say("label", target=_target(question.place, question.digits, style))
            parts.insert(0, style.paragraph(words, max(parts[-1].width, 56)))
        return stacked(parts, 0.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        (kept, dropped), unit = question.split, question.unit
        low, high = (style.written(rounded(each * unit, unit)) for each in (kept, kept + 1))
        if not question.number % unit:
            return [style.say("why.already")]
        return [
            style.say("why.between", low=low, high=high),
            style.say("why.up" if dropped >= 50 else "why.down", digit=dropped // 10),
        ]


def _going_on(question: Question, digits: int, rest: Exact) -> Question:
    """With these two digits after those that are kept."""
    return replace(
        question, number=as_decimal((question.split[0] + Fraction(digits, 100)) * question.unit + rest)
    )


def _difficulty(question: Question) -> str:
    kept, rest, below = in_places(question.number, question.unit)
    if 2 * rest >= below and kept % 10 == 9:
        return "through-nine"
    if 2 * rest < below and 9 * rest > 4 * below:
        return "nearly-half"  # such as 449, which goes up if it is rounded a digit at a time
    if 2 * rest == below:
        return "halfway"
    return "first-place" if kept < 10 else "inner-place"


def _target(place: Number | None, digits: int | None, style: Style) -> str:
    return place_words(place, style) if place else style.say("leading", count=digits)


def _number_line(question: Question, style: Style) -> Figure:
    unit = question.unit
    low = question.split[0] * unit
    labels = [rounded(low, unit), as_decimal(low + Fraction(unit, 2)), rounded(low + unit, unit)]
    texts = [style.written(each) for each in labels]
    longest = max(style.width(text, LABEL) for text in texts)
    width = max(_LINE_WIDTH, 3 * longest + 6)
    line = NumberLine(low, low + unit, longest / 2 + 2, width - longest / 2 - 2, 6)
    shapes = [line.line(), *(line.tick(low + Fraction(unit * n, 10), long=n % 5 == 0) for n in range(11))]
    shapes += [*map(line.label, labels, texts), *line.pointer(question.number)]
    return Figure(width, 14, tuple(shapes))
