"""Circle the group of pictures that has more, or fewer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Several, Whole
from worksheets.drawing.figures import THICK, THIN, Box, Figure, Placed, Shape, Size, beside, rule, stacked
from worksheets.drawing.pictures import PICTURES, picture
from worksheets.drawing.style import Style
from worksheets.families.sole import sole
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.compare.options import Options

_MOST, _SCATTERS = 10, 99
_LAYOUTS: dict[str, Level] = {
    "rows": "easy",
    "first-spread": "medium",
    "second-spread": "medium",
    "scattered": "hard",
}
_WIDTH, _RING = 108.0, 1.4
_MARGIN, _BETWEEN = 2.0, 2.2  # inside a frame, and between the rings of two rows
_BRACKET = 1.8
_ACROSS, _DOWN = 6, 3  # the cells that scattered pictures lie in


@dataclass(frozen=True, slots=True)
class Question:
    counts: Annotated[tuple[int, ...], Several(Whole(1, _MOST), 2)]
    pictures: Annotated[tuple[str, ...], Several(Choice(*PICTURES), 2)] = ("rabbit", "carrot")
    ask: Annotated[str, Choice("more", "fewer")] = "more"
    layout: Annotated[str, Choice(*_LAYOUTS)] = "rows"
    scatter: Annotated[int, Whole(0, _SCATTERS)] = 0


class Groups(TopicTask[Options, Question]):
    name = "groups"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "", "hard": "counting_objects"}
    uses = ("ask", "max")
    most_on_a_page = 8

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.changed(ask=sole(each.ask for each in own) if own else options.ask or "more")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        larger = chance.between(4, min(_MOST, options.largest))
        counts = chance.shuffled([larger, larger - chance.between(level != "medium", 2)])
        spread = (
            counts.index(min(counts) if chance.below(4) else max(counts))
            if counts[0] != counts[1]
            else chance.below(2)
        )
        layout = {"easy": "rows", "hard": "scattered"}.get(level, ("first-spread", "second-spread")[spread])
        scatter = chance.between(0, _SCATTERS) if level != "medium" else 0
        return Question(
            tuple(counts), tuple(chance.sample(PICTURES, 2)), options.ask or "more", layout, scatter
        )

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and max(question.counts) > options.max:
            yield "max"
        if options.ask not in (None, question.ask):
            yield "ask"

    def variant(self, question: Question) -> str:
        """Never the answer, which a problem's place on the page would then tell."""
        first, second = question.counts
        if (level := self.level(question)) != "medium":
            return level
        if question.layout == ("first-spread" if first > second else "second-spread") and first != second:
            return "medium longer-has-more"  # one kind in four, so that going by length mostly fails
        return f"medium {(first + second) % 3}"

    def answer(self, question: Question) -> Blanks:
        if len(question.counts) != 2 or len(question.pictures) != 2:
            raise refusal("compare.two_groups")
        first, second = question.counts
        return (
            "both"
            if first == second
            else "first"
            if (first > second) == (question.ask == "more")
            else "second",
        )

    def check(self, question: Question, answer: Blanks) -> bool:
        best = (max if question.ask == "more" else min)(question.counts)
        return _circled(*answer) == [count == best for count in question.counts]

    def level(self, question: Question) -> Level:
        return _LAYOUTS[question.layout]

    def skill(self, question: Question) -> str:
        return {"easy": "matched-rows", "medium": "spread-out", "hard": "scattered"}[self.level(question)]

    def title(self, options: Options, style: Style) -> str:
        return style.say(f"heading.{options.ask}" if options.ask else "title.groups")

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(f"task.groups.{options.ask or 'either'}")

    def is_short(self, question: Question) -> bool:
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width, is_scattered = min(_WIDTH, style.room), question.layout == "scattered"
        groups = []
        for n, is_circled in enumerate(_circled(filling[0])):
            inner = (
                _scattered(question, n, width / 2 - 3 * _RING)
                if is_scattered
                else _row(question, n, width - 2 * _RING - _BRACKET)
            )
            outer = Size(inner.width + 2 * _RING, inner.height + 2 * _RING)
            shapes: list[Shape] = [
                Box(_RING, _RING, *inner.size, "hint", THIN, radius=2),
                Placed(inner, _RING, _RING),
            ]
            if is_circled:
                shapes.append(Box(0.3, 0.3, outer.width - 0.6, outer.height - 0.6, "answer", THICK, radius=4))
            groups.append(Figure(*outer, tuple(shapes)))
        figure = beside(groups, 2 * _RING) if is_scattered else _bracketed(groups)
        return (
            figure if options.ask else stacked([style.lines([style.say(f"value.{question.ask}")]), figure], 0)
        )

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        first, second = question.counts
        way = "why.match" if question.layout == "rows" else "why.count"
        return [style.say(way), style.say("why.counts", first=first, second=second)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        side = "side" if question.layout == "scattered" else "row"
        return style.say("value.both" if answer == ("both",) else f"{side}.{answer[0]}")


def _circled(choice: object) -> list[bool]:
    return [choice in (each, "both") for each in ("first", "second")]


def _bracketed(rows: Sequence[Figure]) -> Figure:
    """With room to circle each row, only the bracket shows which two belong together."""
    pair = stacked(rows, _BETWEEN)
    top, bottom = rows[0].height / 2, pair.height - rows[1].height / 2
    lines = [rule(0, top, 0, bottom), *(rule(0, y, _BRACKET - 0.4, y) for y in (top, bottom))]
    return beside([Figure(_BRACKET, pair.height, tuple(lines)), pair], 0)


def _row(question: Question, group: int, width: float) -> Figure:
    count, size = question.counts[group], width / (_MOST + 5)
    longest = width - size - 2 * _MARGIN
    places: Sequence[int] = range(count)
    if question.layout == "rows":
        pitch, places = longest / (_MOST - 1), _matched(question, count)
    else:
        is_spread = question.layout.startswith(("first", "second")[group])
        length = min(longest, 1.7 * size * max(question.counts))
        pitch = length / max(1, count - 1) if is_spread else size * 1.12
    thing = picture(question.pictures[group], size)
    return Figure(width, size + 2, tuple(Placed(thing, _MARGIN + n * pitch, 1) for n in places))


def _matched(question: Question, count: int) -> list[int]:
    """The smaller group has its gaps inside, so that both rows are equally long."""
    last = max(question.counts) - 1
    return [0, last, *Chance("gaps", question.scatter).shuffled(range(1, last))][:count]


def _scattered(question: Question, group: int, width: float) -> Figure:
    chance, cell = Chance("scatter", question.scatter, group), (width - 2 * _MARGIN) / _ACROSS
    thing, play = picture(question.pictures[group], cell * 0.84), cell * 0.16
    shapes = tuple(
        Placed(
            thing,
            _MARGIN + n % _ACROSS * cell + play * chance.random(),
            _MARGIN / 2 + n // _ACROSS * cell + play * chance.random(),
        )
        for n in chance.sample(range(_ACROSS * _DOWN), question.counts[group])
    )
    return Figure(width, _DOWN * cell + _MARGIN, shapes)
