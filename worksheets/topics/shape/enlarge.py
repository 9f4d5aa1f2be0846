"""Draw a shape larger or smaller on squared paper."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import LABEL, POINT, Circle, Figure, Line, Placed, Role, Shape, stacked
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import overlaid
from worksheets.drawing.plane import squared_paper
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import LEADING, Style
from worksheets.families.amounts import calculation
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.shape.grids import (
    KEY_OUTLINE,
    OUTLINE,
    Spot,
    Spots,
    cross,
    edges_of,
    is_slanting,
    on_paper,
    paired,
    pairs_text,
    require_outline,
    unpaired,
)
from worksheets.topics.shape.options import Options

_LARGEST, _COLUMNS, _ROWS, _PITCH = 9, 16, 11, 4.6
_HEADING = 10.8  # the height of a stacked fraction and a gap, so that the grids line up
_ROOM = {2: 4, 3: 3}  # the squares that the smaller shape may span, by how many times larger the other is


@dataclass(frozen=True, slots=True)
class Question:
    corners: Annotated[tuple[int, ...], Spots(0, _LARGEST, most=10)]
    factor: Annotated[str, Choice("2", "3", "1/2", "1/3")]

    @property
    def spots(self) -> list[Spot]:
        """Counted from the lower left of the shape."""
        spots = paired(self.corners)
        left, bottom = map(min, zip(*spots, strict=True))
        return [(x - left, y - bottom) for x, y in spots]


def _stepped(room: int, chance: Chance) -> list[Spot]:
    width, height = chance.between(2, room), chance.between(2, room)
    x, y = chance.between(1, width - 1), chance.between(1, height - 1)
    tops = [
        [(width, y), (x, y), (x, height), (0, height)],
        [(width, height), (x, height), (x, y), (0, y)],
    ]
    if x + 1 < width:
        tops.append([(width, height), (x + 1, height), (x + 1, y), (x, y), (x, height), (0, height)])
        tops.append([(width, y), (x + 1, y), (x + 1, height), (x, height), (x, y), (0, y)])
    return [(0, 0), (width, 0), *chance.pick(tops)]


def _slanted(room: int, chance: Chance) -> list[Spot]:
    """A level base, and then corners from right to left above it."""
    across = sorted(chance.sample(range(room + 1), chance.between(1, 3)), reverse=True)
    return [(0, 0), (chance.between(2, room), 0), *((x, chance.between(2, room)) for x in across)]


def _heading(factor: str, style: Style) -> Figure:
    """As near the top as a fraction or a reading allows, since the problem's number is there."""
    before, number, after = style.term("factor." + factor).partition(factor)
    opening, words = (
        stacked_line(before + number, style, LABEL, "given"),
        style.lines([after], LABEL, "given"),
    )
    drop = words.height - LABEL * POINT * LEADING / 2  # to the middle of the words, below any reading
    middle = max(drop, opening.height / 2)
    parts = Placed(opening, 0, middle - opening.height / 2), Placed(words, opening.width, middle - drop)
    return Figure(opening.width + words.width, _HEADING, parts)


class Enlarge(TopicTask[Options, Question]):
    name = "enlarge"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "enlargement", "hard": "enlargement"}
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        times = chance.pick((2, 2, 3))
        is_stepped = level == "easy" or (level == "hard" and not chance.below(3))
        spots = (_stepped if is_stepped else _slanted)(_ROOM[times], chance)
        if not all(cross(spots[n - 2], spots[n - 1], each) for n, each in enumerate(spots)):
            return None
        if level == "hard":
            return Question(tuple(times * each for each in unpaired(spots)), f"1/{times}")
        return Question(unpaired(spots), str(times))

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question

    def answer(self, question: Question) -> Blanks:
        require_outline(question.spots, True)
        numbers, factor = unpaired(question.spots), Fraction(question.factor)
        image = [each * factor for each in numbers]
        if any(each.denominator > 1 for each in image):
            raise refusal("shape.off_the_corners", value=question.factor)
        if max(image) > _LARGEST:
            raise refusal("shape.too_large", limit=_LARGEST)
        return tuple(map(int, image))

    def check(self, question: Question, answer: Blanks) -> bool:
        """Each side runs the same way as before, and is as many times as long."""
        above, below = Fraction(question.factor).as_integer_ratio()
        pairs = zip(edges_of(paired(question.corners), True), edges_of(paired(answer), True), strict=True)
        return all(
            (end[n] - start[n]) * above == (new_end[n] - new_start[n]) * below
            for (start, end), (new_start, new_end) in pairs
            for n in (0, 1)
        )

    def level(self, question: Question) -> Level:
        if Fraction(question.factor) < 1:
            return "hard"
        return "medium" if is_slanting(question.spots, True) else "easy"

    def skill(self, question: Question) -> str:
        return {"easy": "along-the-grid", "medium": "slanting-sides", "hard": "reducing"}[
            self.level(question)
        ]

    def magnitude(self, question: Question) -> int:
        return len(question.corners)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        def placed(spots: list[Spot], left: int, role: Role) -> Line:
            points = on_paper([(x + left, y + 1) for x, y in spots], _COLUMNS, _ROWS, _PITCH)
            return Line(points, role, KEY_OUTLINE if role == "answer" else OUTLINE, closed=True)

        second = max(x for x, _ in question.spots) + 3
        given, image = (
            placed(question.spots, 1, "given"),
            placed(paired(self.answer(question)), second, "given"),
        )
        shapes: list[Shape] = [given]
        if drawn := paired(filling.values):
            shapes.append(placed(drawn, second, "answer"))
        shapes += [Circle(each.points[0][0], each.points[0][1], 0.9, fill="ink") for each in (given, image)]
        paper = overlaid(squared_paper(_COLUMNS, _ROWS, _PITCH), shapes)
        return stacked([_heading(question.factor, style), paper], 0)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        factor = Fraction(question.factor)
        sign, times = ("*", factor.numerator) if factor > 1 else ("/", factor.denominator)
        spans = (max(each) for each in zip(*question.spots, strict=True))
        wide, high = (unbroken(calculation(each, sign, times, style)) for each in spans)
        return [style.say("why.scale", wide=wide, high=high), style.say("why.same_angles")]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return pairs_text(answer, style)
