"""Write the ratio that a picture shows, of part to part or of part to whole."""

from collections import Counter
from dataclasses import dataclass
from math import gcd
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Whole
from worksheets.drawing.arranging import in_middle
from worksheets.drawing.figures import BOX, LABEL, THIN, Box, Figure, beside, even_columns, stacked
from worksheets.drawing.parts import box, row
from worksheets.drawing.phrases import column_width
from worksheets.drawing.pictures import picture
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.terms import Terms, ratio_row, ratio_text

_ALL = "all"
# Things that have a name together, and that are not mistaken for each other in outline.
_KINDS = {
    "fruit": ("apple", "pear", "strawberry"),
    "animals": ("rabbit", "fish", "turtle", "duck", "butterfly"),
    "vehicles": ("car", "bus", "boat"),
}
_THINGS = tuple(thing for things in _KINDS.values() for thing in things)
_MOST_OF_EACH, _MOST_OF_THREE = 8, 6
_PADDING = 1.5


@dataclass(frozen=True, slots=True)
class Question:
    things: Annotated[tuple[str, ...], Terms(Choice(*_THINGS), most=3)]
    counts: Annotated[tuple[int, ...], Terms(Whole(1, _MOST_OF_EACH), most=3)]
    compare: Annotated[tuple[str, ...], Terms(Choice(*_THINGS, _ALL), most=2)]
    scattered: Annotated[bool | None, Flag()] = None

    @property
    def rows(self) -> list[list[str]]:
        """A row for each thing, unless they are scattered."""
        rows = [[thing] * count for thing, count in zip(self.things, self.counts, strict=True)]
        if not self.scattered:
            return rows
        mixed = Chance(*self.things, *self.counts).shuffled(thing for each in rows for thing in each)
        columns = even_columns(len(mixed), _MOST_OF_EACH)
        return [mixed[n : n + columns] for n in range(0, len(mixed), columns)]

    @property
    def asked(self) -> tuple[int, ...]:
        counts = dict(zip(self.things, self.counts, strict=True)) | {_ALL: sum(self.counts)}
        return tuple(counts[each] for each in self.compare)


class Write(TopicTask[Options, Question]):
    name = "write"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "ratios", "hard": "ratios"}
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Question:
        is_hard = level == "hard"
        things = chance.sample(chance.pick(list(_KINDS.values())), 2 + is_hard)
        # With equal counts, the order of the terms would not matter.
        counts = chance.sample(range(1, (_MOST_OF_THREE if is_hard else _MOST_OF_EACH) + 1), len(things))
        compare = chance.sample(things, 2)
        if level == "medium" or (is_hard and chance.below(2)):
            compare[chance.pick((0, 1, 1, 1))] = _ALL
        return Question(tuple(things), tuple(counts), tuple(compare), is_hard or None)

    def answer(self, question: Question) -> Blanks:
        things, compared = set(question.things), set(question.compare)
        if not 2 <= len(things) == len(question.things) == len(question.counts):
            raise refusal("ratio.odd_things")
        if len(compared) < 2 or not compared <= {*things, _ALL}:
            raise refusal("ratio.odd_comparison")
        return question.asked

    def check(self, question: Question, answer: Blanks) -> bool:
        seen = Counter(name for each in question.rows for thing in each for name in (thing, _ALL))
        return answer == tuple(seen[each] for each in question.compare)

    def level(self, question: Question) -> Level:
        if question.scattered or len(question.things) > 2:
            return "hard"
        return "medium" if _ALL in question.compare else "easy"

    def skill(self, question: Question) -> str:
        return "-to-".join("whole" if each == _ALL else "part" for each in question.compare)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width = column_width(style)
        first, second = _names(question, style)
        words = style.paragraph(style.say("compared", first=first, second=second), width, LABEL + 1, "given")
        boxes = ratio_row([box(filling[n], BOX + 3, style) for n in (0, 1)], style)
        note = style.lines([_simpler(question, style)], LABEL, "working")
        answer = row([boxes, Figure(note.width, note.height, note.shapes if filling else ())], style)
        return stacked([_picture(question, width), words, answer], 1.2)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        total = f"{' + '.join(map(str, question.counts))} = {sum(question.counts)}"
        counted = (
            style.say("why.counted", things=name, number=total if each == _ALL else count)
            for each, name, count in zip(
                question.compare, _names(question, style), question.asked, strict=True
            )
        )
        return [*counted, style.say("why.in_order", ratio=ratio_text(question.asked, style))]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return f"{ratio_text(question.asked, style)} {_simpler(question, style)}".strip()


def _names(question: Question, style: Style) -> list[str]:
    kind = next((name for name, things in _KINDS.items() if set(question.things) <= set(things)), "things")
    return [style.say(f"all_the.{kind}" if each == _ALL else f"things.{each}") for each in question.compare]


def _simpler(question: Question, style: Style) -> str:
    """A teacher accepts the simplest form too."""
    factor = gcd(*question.asked)
    lowest = ratio_text((each // factor for each in question.asked), style)
    return style.say("or", form=lowest) if factor > 1 else ""


def _picture(question: Question, width: float) -> Figure:
    pitch = (width - 2 * _PADDING) / _MOST_OF_EACH
    rows = stacked(
        (beside((picture(thing, pitch - 0.8) for thing in each), 0.8) for each in question.rows), 0.8
    )
    height = max(2 * pitch, rows.height + 0.8) + 2 * _PADDING
    inside = in_middle(rows, width, height)
    return Figure(width, height, (Box(0, 0, width, height, "hint", THIN, radius=2), inside))
