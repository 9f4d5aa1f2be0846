"""Doubles and halves, on the two wings of a ladybird."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import BOX, SMALLEST, Figure, Placed, Role, Shape, beside
from worksheets.drawing.parts import box, padded
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.bonds.counters import WIDTH, Counter, loose
from worksheets.topics.bonds.ladybird import BODY, LADYBIRD, X, Y, wing
from worksheets.topics.bonds.options import LARGEST, Options

_WORDS, _BOX = 14.0, 14.0
_WORDS_LEFT = 2 * X + 1
_LOOSE, _ACROSS = 3.2, 7  # the pitch of spots that are still to be shared, and the most in a row


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[int, Whole(1, LARGEST)]
    find: Annotated[str, Choice("double", "half")]
    # both: on each wing. given: only those of `number`, and the child draws the rest or shares them out.
    spots: Annotated[str | None, Choice("both", "given")] = None

    @property
    def whole(self) -> int:
        return 2 * self.number if self.find == "double" else self.number


class Double(TopicTask[Options, Question]):
    name = "double"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "doubles_and_halves", "hard": "times_tables"}
    uses = ("max", "whole", "find")
    most_on_a_page = 8

    def questions(self, options: Options) -> Iterator[Question]:
        usual = LARGEST if options.has_met("doubles_and_halves") else 10
        pictured = options.asked_or(usual, 20)
        for whole, find, spots in product(
            range(2, LARGEST + 1, 2), ("double", "half"), ("both", "given", None)
        ):
            if not spots or whole <= pictured:
                yield Question(whole // 2 if find == "double" else whole, find, spots)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.whole)
        if options.find not in (None, question.find):
            yield "find"

    def variant(self, question: Question) -> str:
        return question.find

    def answer(self, question: Question) -> Blanks:
        if question.whole % 2:
            raise refusal("bonds.odd_half", number=question.number)
        if question.whole > (most := 20 if question.spots else LARGEST):
            raise refusal("bonds.whole_too_large", whole=question.whole, most=most)
        return (question.whole if question.find == "double" else question.whole // 2,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [written] = answer
        half, whole = (question.number, int(written))[:: 1 if question.find == "double" else -1]
        return whole - half == half

    def level(self, question: Question) -> Level:
        if question.spots:
            return "starter" if question.spots == "both" else "easy"
        return "medium" if question.whole <= 20 else "hard"

    def skill(self, question: Question) -> str:
        if question.whole <= 20:
            return question.find
        # Half of 70 and double 35 cannot be done a digit at a time.
        return question.find + ("-across-a-ten" if question.whole // 10 % 2 else "-by-digits")

    def magnitude(self, question: Question) -> int:
        return question.whole

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """Double 9 beside half of 18 would give both away."""
        return question.whole

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(f"only.{options.find}" if options.find else "task.double")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        room, foot = WIDTH - _WORDS_LEFT, Y + BODY
        phrase = style.say("find." + question.find, number=question.number)
        words = style.lines(style.wrap(phrase, room, _WORDS), _WORDS, "given", anchor="middle")
        middle, top = _WORDS_LEFT + room / 2, foot - BOX - 2
        shapes = [*LADYBIRD, *_wings(question, bool(filling))]
        shapes.append(Placed(words, middle - words.width / 2, top - words.height - 0.5))
        shapes.append(Placed(box(filling[0], _BOX, style), middle - _BOX / 2, top))
        if question.spots == "both":
            return Figure(WIDTH, foot, tuple(shapes))
        cue = _cue(question, style)
        return Figure(WIDTH, foot + 0.4 + cue.height, (*shapes, Placed(cue, 0, foot + 0.4)))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        half = question.whole // 2
        lines = [style.say("why." + question.find, half=half, whole=question.whole)]
        if half > 10 and (ones := half % 10):
            tens = half - ones
            lines.insert(
                0, style.say("why.by_parts", tens=tens, ones=ones, twice_tens=2 * tens, twice_ones=2 * ones)
            )
        return lines


def _cue(question: Question, style: Style) -> Figure:
    """What to put on the wings, with any spots that are to be shared."""
    words = style.say(f"{'draw' if question.spots else 'write'}.{question.find}")
    if not (question.spots and question.find == "half"):
        return style.paragraph(words, WIDTH, SMALLEST)
    counters: list[Counter] = ["black"] * question.number
    # Two equal rows would tell the half.
    spots = loose(counters, _ACROSS - (question.number == 2 * _ACROSS), _LOOSE)
    room = WIDTH - _ACROSS * _LOOSE - 1
    return beside([padded(style.paragraph(words, room, SMALLEST), room, "start"), spots], 1, "middle")


def _wings(question: Question, is_key: bool) -> Iterator[Shape]:
    half = question.whole // 2
    for side in (-1, 1):
        is_given = question.spots == "both" or (question.find == "double" and side < 0)
        role: Role = "given" if is_given else "working"
        if is_given or is_key:
            yield from wing(side, half, bool(question.spots), role)
