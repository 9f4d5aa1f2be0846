"""Find a fraction of an amount, or the amount from its fraction."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar, cast

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, read_number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import Box, Figure, Placed, Shape, stacked
from worksheets.drawing.parts import Item, box, padded, printed, row
from worksheets.drawing.pictures import PICTURES, picture
from worksheets.drawing.style import Style
from worksheets.families.blanks import marks_blank
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import LARGEST_AMOUNT, Options
from worksheets.topics.fraction.terms import Terms, TypedTerms, proper, spread
from worksheets.topics.fraction.writing import number, told

_TYPED = re.compile(r"([^a-z=]+) (?:of|von) ([^ =]+)(?: ?= ?(\S+))?(?: with (\w+))?", re.IGNORECASE)
_THINGS = ("apple", "fish", "star", "strawberry", "balloon", "chick", "car", "tulip")
_MOST_GROUPS, _MOST_IN_A_GROUP = 6, 4
_TABLES_END, _MOST_DENOMINATORS = 12, 30
_PITCH, _THING = 8.6, 7.0
_NUMBER_WIDTH = 8.5


@dataclass(frozen=True, slots=True)
class Question:
    fraction: Annotated[Terms, TypedTerms()]
    amount: Annotated[int | None, Whole(1, LARGEST_AMOUNT)] = None
    part: Annotated[int | None, Whole(1, LARGEST_AMOUNT)] = None  # in place of the amount
    things: Annotated[str | None, Choice(*PICTURES)] = None

    @property
    def share(self) -> Fraction:
        """The unit fraction of the amount."""
        above, below = self.fraction
        return Fraction(self.amount, below) if self.amount else Fraction(self.part or 0, above)


class Of(TopicTask[Options, Question]):
    name = "of"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "fractions",
        "medium": "fractions",
        "hard": "fractions_with_decimals",
    }
    uses = ("denominators", "max")
    most_on_a_page = 16

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            # By the givens' lengths alone, since it sets the width of the boxes.
            longest = max(len(str(each.amount or f"{each.part}{each.fraction.below}")) for each in own)
            return options.changed(max=max(options.max or 0, min(10**longest - 1, LARGEST_AMOUNT)))
        usual = 600 if options.is_advanced else 96 if options.has_met("fractions") else 24
        return options.changed(max=options.max or min(usual, _largest_met(options)))

    def questions(self, options: Options) -> Iterator[Question]:
        for below in spread(options.parts, _MOST_DENOMINATORS):
            most = (options.max or 0) // below
            step = 10 ** (len(str(most // 2)) - 1)
            shares = sorted(
                {*range(2, min(most, _TABLES_END) + 1), *(range(step, most + 1, step) if step > 1 else ())}
            )
            for fraction in proper(below):
                for share in shares:
                    yield Question(fraction, share * below)
                    yield Question(fraction, part=share * fraction.above)
                if below <= _MOST_GROUPS and (fraction.above == 1 or options.has_met("fractions_of_amounts")):
                    for share in range(1 if below > 3 else 2, _MOST_IN_A_GROUP + 1):
                        things = _THINGS[(3 * below + share + fraction.above) % len(_THINGS)]
                        yield Question(fraction, share * below, things=things)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.fraction.below)
        if options.max and question.share * question.fraction.below > options.max:
            yield "max"

    def answer(self, question: Question) -> Blanks:
        (above, below), share = question.fraction, question.share
        if (question.amount is None) == (question.part is None):
            raise refusal("fraction.one_blank")
        if share.denominator > 1:
            divisor = below if question.amount else above
            raise refusal("fraction.no_share", value=question.amount or question.part, divisor=divisor)
        if share * max(above, below) > LARGEST_AMOUNT:
            raise refusal("fraction.no_term", value=int(share * max(above, below)), most=LARGEST_AMOUNT)
        is_drawable = question.amount and above <= below <= _MOST_GROUPS and share <= _MOST_IN_A_GROUP
        if question.things and not is_drawable:
            raise refusal("fraction.no_things", groups=_MOST_GROUPS, most=_MOST_IN_A_GROUP)
        return (int(share * (above if question.amount else below)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [written] = (Fraction(each) for each in answer)
        return question.fraction.value * (question.amount or written) == (question.part or written)

    def level(self, question: Question) -> Level:
        if question.things:
            return "starter"
        return "hard" if question.part else "medium" if question.fraction.above > 1 else "easy"

    def skill(self, question: Question) -> str:
        return "the-whole" if question.part else "several-parts" if question.fraction.above > 1 else "unit"

    def magnitude(self, question: Question) -> Exact:
        return question.share * question.fraction.below

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        amount, part = (
            None if marks_blank(each or "_") else cast(int, read_number(each)) for each in found.group(2, 3)
        )
        return Question(
            TypedTerms().read(found[1]), amount, part, found[4] and Choice(*PICTURES).read(found[4])
        )

    def typed(self, question: Question) -> str:
        things = f" with {question.things}" if question.things else ""
        return f"{question.fraction} of {question.amount or '_'} = {question.part or '_'}{things}"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        widest = max(options.max or 0, 99)
        blank, width = box(filling[0], style.box_width([widest]), style), style.number_width(widest)
        amount, part = (
            padded(printed(each, style), width, "middle") if each else blank
            for each in (question.amount, question.part)
        )
        fraction = padded(number(question.fraction, style), _NUMBER_WIDTH, "middle")
        items: dict[str, Item] = {"FRACTION": fraction, "AMOUNT": amount, "PART": part}
        words = style.say("of", **{name.lower(): name for name in items}).split("|")
        figure = row([items.get(each, each) for each in words], style)
        return stacked([_groups(question, filling), figure], 1) if question.things else figure

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        (above, below), share = question.fraction, int(question.share)
        values = {"above": above, "below": below, "share": share, "amount": share * below}
        values |= {"part": share * above}
        forms = {"unit": Terms(1, below), "fraction": question.fraction}
        keys = ["why.share_of_part", "why.whole"] if question.part else ["why.share", "why.shares"]
        if above == 1:
            del keys[0 if question.part else 1]
        return [step for key in keys for step in told(key, style, **values, **forms)]


def _largest_met(options: Options) -> int:
    """But never too small for a page of halves and quarters."""
    grade = options.for_grade
    return LARGEST_AMOUNT if grade is None else max(20, options.country.largest_number[grade])


def _groups(question: Question, filling: Filling) -> Figure:
    """A column for each equal group. A key rings those that are taken."""
    (above, below), share = question.fraction, int(question.share)
    top, thing = (_MOST_IN_A_GROUP - share) * _THING, picture(question.things or "", _THING - 0.4)
    left = (_MOST_GROUPS - below) * _PITCH / 2
    shapes: list[Shape] = []
    for group in range(below):
        x = left + group * _PITCH
        shapes += [Placed(thing, x + 1, top + 1 + n * _THING) for n in range(share)]
        if filling and group < above:
            shapes.append(Box(x + 0.3, top, _PITCH - 0.6, share * _THING + 1.6, "working", radius=2))
    return Figure(_MOST_GROUPS * _PITCH, _MOST_IN_A_GROUP * _THING + 1.6, tuple(shapes))
