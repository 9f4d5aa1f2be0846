"""Write the number that base-ten blocks show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import BOX, SMALLEST, Figure, Placed, beside, stacked
from worksheets.drawing.parts import box, framed, printed, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.place.block_pictures import block_picture
from worksheets.topics.place.digits import length_of
from worksheets.topics.place.options import Options
from worksheets.topics.place.spelling import counted

_MAX_BEFORE_HUNDREDS, _USUAL_MAX, _GREATEST = 99, 999, 9_999
_MOST = (19, 15, 9, 9)  # ones, tens, hundreds and thousands
_NARROWEST, _WIDTH, _WIDTH_WITH_THOUSANDS = 52.0, 64.0, 150.0
_BETWEEN_COLUMNS = 12.0


@dataclass(frozen=True, slots=True)
class Question:
    thousands: Annotated[int, Whole(0, _MOST[3])] = 0
    hundreds: Annotated[int, Whole(0, _MOST[2])] = 0
    tens: Annotated[int, Whole(0, _MOST[1])] = 0
    ones: Annotated[int, Whole(0, _MOST[0])] = 0
    reversed: Annotated[bool | None, Flag()] = None  # the small blocks come first
    chart: Annotated[bool | None, Flag()] = None  # each kind is counted into its own box first

    @property
    def piles(self) -> list[tuple[int, int]]:
        """Each place with its count, from the highest that has any."""
        piles = [(3, self.thousands), (2, self.hundreds), (1, self.tens), (0, self.ones)]
        return piles[next((n for n, (_, count) in enumerate(piles) if count), 3) :]

    @property
    def number(self) -> int:
        return 1000 * self.thousands + 100 * self.hundreds + 10 * self.tens + self.ones


class Blocks(TopicTask[Options, Question]):
    name = "blocks"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "tens_and_ones", "hard": "hundreds"}
    uses = ("max",)
    most_on_a_page = 10

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            return options.around_own([10 ** each.piles[0][0] for each in own])
        if options.largest > _GREATEST:
            raise refusal("place.too_large", "max", task=self.name, most=_GREATEST)
        return options.for_the_grade(_USUAL_MAX if options.has_met("hundreds") else _MAX_BEFORE_HUNDREDS)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        least = max(10, 10 ** (length_of(options.largest // 2) - 1))
        counts = [int(digit) for digit in f"{chance.between(least, options.largest):04}"]
        place = chance.pick([2, 3]) if any(counts[:2]) else 3
        is_reversed = level == "medium" and chance.below(2) == 0
        if level == "medium" and not is_reversed:
            counts[place] = 0
        if level == "hard" and counts[place - 1]:
            counts[place - 1] -= 1
            counts[place] += 10
        thousands, hundreds, tens, ones = counts
        if tens > _MOST[1] or (is_reversed and not all(counts[2:])):
            return None
        return Question(thousands, hundreds, tens, ones, is_reversed or None, level == "starter" or None)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        # With the teacher's own problems, `max` goes by the largest block, which an exchange may pass.
        return iter(()) if options.is_own else options.violated_by(question.number)

    def variant(self, question: Question) -> str:
        return self.skill(question)

    def answer(self, question: Question) -> Blanks:
        if not question.number:
            raise refusal("place.no_blocks")
        return *(count for _, count in question.piles if question.chart), question.number

    def check(self, question: Question, answer: Blanks) -> bool:
        *counts, rest = map(int, answer)
        for place, count in question.piles:
            for _ in range(count):
                rest -= 10**place
        return rest == 0 and counts == [count for _, count in question.piles if question.chart]

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {"each-place": "starter", "in-order": "easy", "exchange": "hard"}
        return levels.get(self.skill(question), "medium")

    def skill(self, question: Question) -> str:
        counts = [count for _, count in question.piles]
        if max(counts) > 9:
            return "exchange"
        if question.chart:
            return "each-place"
        return "empty-place" if 0 in counts else "out-of-order" if question.reversed else "in-order"

    def magnitude(self, question: Question) -> int:
        return question.number

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        largest = min(options.largest, _GREATEST)
        most = [(place, min(_MOST[place], largest // 10**place)) for place in range(length_of(largest))]
        if options.is_own:
            most = list(enumerate(_MOST[: len(most)]))
        half = (style.room - _BETWEEN_COLUMNS) / 2
        usual = half if _NARROWEST <= half < _WIDTH else _WIDTH
        width = min(style.room, _WIDTH_WITH_THOUSANDS if largest > 1_000 else usual)
        picture = block_picture(question.piles[:: -1 if question.reversed else 1], most, width)
        boxed = question.piles if question.chart else []
        total = box(filling[len(boxed)], style.box_width([max(largest, 100)]) + 2 * (not boxed), style)
        if boxed:
            boxes = [_count_box(filling[n], place, style) for n, (place, _) in enumerate(boxed)]
            total = beside([*boxes, row(["→", total], style, 1)], 1, "end")
        return stacked([picture, total], 1.5 if boxed else 3, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        parts = [style.written(count * 10**place) for place, count in question.piles if count]
        lines = [style.say("why.blocks", counts=counted(question.piles, style))]
        if len(parts) > 1:
            lines.append(f"{' + '.join(parts)} = {style.written(question.number)}")
        return [*lines, style.say("why.empty")] if self.skill(question) == "empty-place" else lines

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return super().answer_text(question, answer[-1:], options, style)


def _count_box(count: Value | None, place: int, style: Style) -> Figure:
    """The heading may be a little wider than the box, which has any counter word in its corner."""
    head, counter = (style.lines([style.say(f"block.{key}")], SMALLEST) for key in (place, "counter"))
    blank = box(None, BOX + 2, style)
    free = Figure(blank.width - counter.width, BOX)
    written = free if count is None else framed(free, printed(count, style, "answer"))
    shapes = [Placed(head, (blank.width - head.width) / 2)]
    shapes += [Placed(each, 0, head.height) for each in (blank, written)]
    if counter.width:
        shapes.append(Placed(counter, free.width - 0.3, head.height + BOX - counter.height))
    return Figure(blank.width, head.height + BOX, tuple(shapes))
