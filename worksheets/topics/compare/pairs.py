"""Compare two numbers: with a sign, or before signs are taught, by circling the greater."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.numerals import kind_of, value_of
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag
from worksheets.drawing.arranging import in_middle
from worksheets.drawing.figures import BOX, THICK, Box, Figure, Placed, Shape, beside, stacked
from worksheets.drawing.numerals import not_underlined, numeral_figure, numeral_text
from worksheets.drawing.parts import box, framed, padded, row
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.compare import aids
from worksheets.topics.compare.methods import LEVEL_OF, reasons, skill_for
from worksheets.topics.compare.near_misses import equal_pair, near_misses
from worksheets.topics.compare.numerals import LongNumeral, difference
from worksheets.topics.compare.options import Options

_TYPED = re.compile(rf"([^_□?○=]+?) ?(?:{TYPED_BLANK}|[○◯]) ?([^_□?○=]+?)( with a picture)?", re.IGNORECASE)
_USUAL_MAX, _MAX_IN_A_MEDLEY = 99_999_999, 999_999
_EQUAL_ONE_IN = 6  # samples
_EQUAL_TRIES = 8  # two names of one fraction are slow to come by
# Until numbers are split into their places, a sheet has pictures unasked.
_WITHOUT_PICTURES: dict[Level, str] = dict.fromkeys(("easy", "medium", "hard"), "expanded_form")
_RING = 2.5  # the room around a card for circling it


@dataclass(frozen=True, slots=True)
class SignQuestion:
    left: Annotated[str, LongNumeral()]
    right: Annotated[str, LongNumeral()]
    picture: Annotated[bool | None, Flag()] = None

    @property
    def pair(self) -> tuple[str, str]:
        return self.left, self.right


@dataclass(frozen=True, slots=True)
class GreaterQuestion:
    first: Annotated[str, LongNumeral()]
    second: Annotated[str, LongNumeral()]
    picture: Annotated[bool | None, Flag()] = None

    @property
    def pair(self) -> tuple[str, str]:
        return self.first, self.second


Q = TypeVar("Q", SignQuestion, GreaterQuestion)


class Pair(TopicTask[Options, Q]):
    uses = ("numbers", "max", "decimals")

    def resolve(self, options: Options, own: Sequence[Q]) -> Options:
        return (
            options.around_own([n for each in own for n in each.pair])
            if own
            else options.for_the_grade(_USUAL_MAX, _MAX_IN_A_MEDLEY)
        )

    def sample(self, options: Options, level: Level, chance: Chance) -> Q | None:
        kind = chance.pick(options.kinds)
        aim = "equal" if kind == "whole" and chance.below(_EQUAL_ONE_IN) == 0 else kind
        return self.sample_of(f"{level} {aim}", options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Q | None:
        its_level, aim, *_ = variant.split()
        if its_level != level:
            return None
        if aim == "equal":
            pair = equal_pair("whole", options, level, chance)
        elif aim != "whole" and chance.below(_EQUAL_ONE_IN) == 0:
            pairs = (equal_pair(aim, options, level, chance) for _ in range(_EQUAL_TRIES))
            pair = next((each for each in pairs if each and level in ("starter", _level_of(each))), None)
        else:
            pair = near_misses(2, aim, options, level, chance)
        return self.question(pair[0], pair[1], level == "starter" or None) if pair else None

    def violated(self, question: Q, options: Options) -> Iterator[str]:
        return options.violated_by(*question.pair)

    def variant(self, question: Q) -> str:
        """Each level has its own, or the one level with equal pairs would be given nothing else."""
        sign, kind = _sign(*question.pair), kind_of(question.pair)
        if kind == "whole":
            later = " later" * (self.skill(question) == "later-digit")
            kind = "equal" if sign == "=" else f"whole {sign}{later}"
        return f"{self.level(question)} {kind}"

    def level(self, question: Q) -> Level:
        return "starter" if question.picture else _level_of(question.pair)

    def skill(self, question: Q) -> str:
        return skill_for(*question.pair)

    def magnitude(self, question: Q) -> Exact:
        return max(map(value_of, question.pair)) if kind_of(question.pair) == "whole" else 0

    def explain(self, question: Q, options: Options, style: Style) -> list[str | Figure]:
        return reasons(question.pair, *question.pair, style)

    def _compared(self, question: Q) -> str:
        if question.picture and not aids.can_show(*question.pair):
            raise refusal("compare.no_picture")
        return _sign(*question.pair)

    def _with_aid(self, question: Q, figure: Figure, style: Style) -> Figure:
        return (
            stacked([aids.aid(*question.pair, style), figure], 1.5, "middle") if question.picture else figure
        )


class Sign(Pair[SignQuestion]):
    name = "sign"
    question = SignQuestion
    levels: ClassVar = {"starter": "comparison_signs", **_WITHOUT_PICTURES}

    def answer(self, question: SignQuestion) -> Blanks:
        return (self._compared(question),)

    def check(self, question: SignQuestion, answer: Blanks) -> bool:
        gap = difference(*question.pair)
        return answer == ("<" if gap < 0 else ">" if gap else "=",)

    def read(self, text: str) -> SignQuestion | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        return SignQuestion(
            LongNumeral().read(found[1]), LongNumeral().read(found[2]), bool(found[3]) or None
        )

    def typed(self, question: SignQuestion) -> str:
        return f"{question.left} _ {question.right}" + " with a picture" * bool(question.picture)

    def draw(self, question: SignQuestion, options: Options, style: Style, filling: Filling) -> Figure:
        left, right = (numeral_figure(each, style) for each in question.pair)
        room, sign = options.room_for(question.pair, style), box(None, BOX + 1, style)
        if filling:
            sign = framed(sign, not_underlined(str(filling[0]), style, "answer"))
        if question.picture:
            room = (aids.WIDTH - row(["", sign, ""], style).width) / 2
        if question.picture and kind_of(question.pair) == "whole":
            left, right = padded(left, room, "middle"), padded(right, room, "middle")
        figure = row([padded(left, room), sign, padded(right, room, "start")], style)
        if figure.width > style.room:
            figure = stacked([left, sign, right], 1, "middle")
        return self._with_aid(question, beside([Figure(0, _height(options)), figure], 0, "middle"), style)


class Greater(Pair[GreaterQuestion]):
    name = "greater"
    question = GreaterQuestion
    levels: ClassVar = {"starter": "comparing_numbers", **_WITHOUT_PICTURES}
    most_on_a_page = 16

    def answer(self, question: GreaterQuestion) -> Blanks:
        if (sign := self._compared(question)) == "=":
            raise refusal("compare.equal_numbers", first=question.first, second=question.second)
        return ("first" if sign == ">" else "second",)

    def check(self, question: GreaterQuestion, answer: Blanks) -> bool:
        gap = difference(*question.pair)
        return gap != 0 and answer == ("first" if gap > 0 else "second",)

    def is_short(self, question: GreaterQuestion) -> bool:
        return False

    def draw(self, question: GreaterQuestion, options: Options, style: Style, filling: Filling) -> Figure:
        width, height = max(BOX + 6, options.room_for(question.pair, style) + 6), _height(options) + 2
        cards = []
        for name, numeral in zip(("first", "second"), question.pair, strict=True):
            number = numeral_figure(numeral, style)
            shapes: list[Shape] = [in_middle(number, width, height)]
            if filling[0] == name:
                shapes.append(Box(0, 0, width, height, "answer", THICK, radius=height / 2))
            cards.append(padded(Figure(width, height, tuple(shapes)), aids.WIDTH / 2 - 2 * _RING, "middle"))
        is_narrow = 2 * (width + 2 * _RING) <= style.room
        inner = beside(cards, 2 * _RING) if is_narrow else stacked(cards, _RING)
        frame = Box(0, 0, inner.width + 2 * _RING, inner.height + _RING, "hint", radius=2)
        figure = Figure(frame.width, frame.height, (frame, Placed(inner, _RING, _RING / 2)))
        return self._with_aid(question, figure, style)

    def answer_text(self, question: GreaterQuestion, answer: Blanks, options: Options, style: Style) -> str:
        return numeral_text(question.pair[answer == ("second",)], style)


def _level_of(pair: Sequence[str]) -> Level:
    return LEVEL_OF[skill_for(*pair)]


def _sign(first: str, second: str) -> str:
    left, right = value_of(first), value_of(second)
    return "=" if left == right else "<" if left < right else ">"


def _height(options: Options) -> float:
    return FRACTION_BOX if "fractions" in options.kinds else BOX
