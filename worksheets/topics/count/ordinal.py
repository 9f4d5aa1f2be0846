"""Circle the third in a row, from either end, and tell it from the first three."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Whole
from worksheets.drawing.figures import SMALLEST, THICK, Box, Figure, Line, Shape, Text, rule
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.count.options import Options, PictureName
from worksheets.topics.count.things import Spot, beyond, icons

_LONGEST = 10
_PITCH = 9.0
_WORDS, _WORDS_Y, _ROW_Y = 14.0, 3.0, 11.5
# Some languages count animals and vehicles with words of their own, so a run is of plain things.
_THINGS = ("apple", "pear", "orange", "strawberry", "balloon", "bell", "cap", "star", "cupcake", "egg")
_HELP = {"starter": "numbers", "easy": "arrow", "medium": "arrow", "hard": "none"}


@dataclass(frozen=True, slots=True)
class Question:
    place: Annotated[int, Whole(1, _LONGEST)]
    side: Annotated[str, Choice("left", "right")] = "left"  # to count from
    of: Annotated[int, Whole(2, _LONGEST)] = _LONGEST
    run: Annotated[bool | None, Flag()] = None  # all up to that place
    help: Annotated[str, Choice("numbers", "arrow", "none")] = "arrow"
    picture: PictureName = "apple"


class Ordinal(TopicTask[Options, Question]):
    name = "ordinal"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "counting_back", "hard": "counting_back"}
    uses = ("max", "min", "picture")
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        is_run = level == "hard" and chance.below(2) == 0
        if not (places := options.numbers(2, 6) if is_run else options.numbers(1, _LONGEST)):
            return None
        side = chance.pick(("left", "right")) if level == "hard" else "right" if level == "medium" else "left"
        picture = options.some_picture(chance, _THINGS) if is_run else options.some_picture(chance)
        return Question(chance.pick(places), side, _LONGEST, is_run or None, _HELP[level], picture)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.place, question.picture)

    def variant(self, question: Question) -> str:
        return "run" if question.run else "one"

    def answer(self, question: Question) -> Blanks:
        """The places to circle, counted from the left."""
        if question.place > question.of:
            raise refusal("count.too_few", wanted=question.place, shown=question.of)
        places = range(1 if question.run else question.place, question.place + 1)
        return tuple(sorted(each if question.side == "left" else question.of + 1 - each for each in places))

    def check(self, question: Question, answer: Blanks) -> bool:
        row = sorted(range(1, question.of + 1), reverse=question.side == "right")
        passed = row[: question.place]
        return list(answer) == sorted(passed if question.run else passed[-1:])

    def level(self, question: Question) -> Level:
        if question.run or question.help == "none":
            return "hard"
        return "starter" if question.help == "numbers" else "easy" if question.side == "left" else "medium"

    def skill(self, question: Question) -> str:
        return "first-few" if question.run else f"from-the-{question.side}"

    def magnitude(self, question: Question) -> int:
        return question.place

    def is_short(self, question: Question) -> bool:
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width, end = _LONGEST * _PITCH, question.of * _PITCH
        spots = [Spot((n + 0.5) * _PITCH, _ROW_Y, _PITCH * 0.92) for n in range(question.of)]
        words, is_left = _words(question, style), question.side == "left"
        start = 0.0 if question.help == "none" else 11.0
        shapes = icons(question.picture, spots)
        if start:
            shapes += _arrow(1, 9) if is_left else _arrow(end - 1, end - 9)
        if start and not is_left:
            # The words stand by the arrow, or after it where the row is short.
            before = end - start - style.width(words, _WORDS)
            start = before if before >= 0 else end + 1
        shapes.append(Text(start, _WORDS_Y, words, _WORDS, anchor="start"))
        if question.help == "numbers":
            counted = enumerate(spots if is_left else spots[::-1], 1)
            shapes += [Text(spot.x, _ROW_Y + 6.6, str(n), SMALLEST, "hint") for n, spot in counted]
        circled = sorted({int(each) for each in filling.values})
        shapes += _rings([each for each in circled if 1 <= each <= question.of])
        shapes += beyond((each for each in circled if not 1 <= each <= question.of), width - 5, _WORDS_Y)
        return Figure(width, 20, tuple(shapes))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        run = ", ".join(map(str, range(1, question.place + 1)))
        return [style.say("why.run" if question.run else "why.place", side=_side(question, style), run=run)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return style.say("circled", places=", ".join(map(str, answer)))


def _side(question: Question, style: Style) -> str:
    return style.say("from." + question.side)


def _words(question: Question, style: Style) -> str:
    if question.run:
        return style.say("first." + question.side, count=question.place)
    return style.say("nth", count=question.place, side=_side(question, style))


def _arrow(tail: float, tip: float) -> list[Shape]:
    y, neck = _WORDS_Y, tip + (tail - tip) * 0.35
    head = Line(((tip, y), (neck, y - 1.5), (neck, y + 1.5)), "hint", 0, closed=True, fill="ink")
    return [rule(tail, y, neck, y, "hint", 2 * THICK), head]


def _rings(places: list[int]) -> Iterator[Shape]:
    """One around each stretch of neighbours."""
    for _, stretch in groupby(places, key=lambda place: place - places.index(place)):
        first, *others = stretch
        width = (len(others) + 1) * _PITCH
        yield Box((first - 1) * _PITCH, _ROW_Y - 4.8, width, 9.6, "answer", THICK, radius=4)
