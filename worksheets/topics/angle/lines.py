"""Name a pair of lines: parallel, perpendicular or neither."""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import Figure, Line, stacked
from worksheets.drawing.plane import Point, fitted, toward
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.angle.marks import LINES_WIDTH, ORIGIN, STROKE, in_room, names_to_circle
from worksheets.topics.angle.options import Options

_PAIRS = ("parallel", "perpendicular", "neither")
_LEAST_DIFFERENCE = 5
_HEIGHT = 32.0
_LENGTH = 31.0


@dataclass(frozen=True, slots=True)
class Question:
    first: Annotated[int, Whole(0, 179)]  # each line's slope, in degrees from level
    second: Annotated[int, Whole(0, 179)]
    apart: Annotated[bool | None, Flag()] = None  # one has to be made longer to compare them

    @property
    def between(self) -> int:
        return 90 - abs(90 - abs(self.first - self.second))


def _through(middle: Point, angle: float, length: float) -> Line:
    return Line((toward(middle, angle, -length / 2), toward(middle, angle, length / 2)), weight=STROKE)


def _pair_drawing(pair: Question) -> Figure:
    length, across = 0.7 * _LENGTH if pair.apart else _LENGTH, pair.first + 90
    if pair.between > 30 and not pair.apart:
        middle = toward(ORIGIN, pair.first, 3)
    else:  # clear of the first line
        middle = toward(ORIGIN, across, (4 if pair.between else 9) + length / 2 * sin(radians(pair.between)))
        middle = toward(middle, pair.first, 14 if pair.apart and pair.between <= 30 else 0)
    return fitted([_through(ORIGIN, pair.first, length), _through(middle, pair.second, length)])


class Lines(TopicTask[Options, Question]):
    name = "lines"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "parallel_lines", "hard": "parallel_lines"}
    most_on_a_page = 12

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of(chance.pick(_PAIRS), options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        turn = {"parallel": 0, "perpendicular": 90}.get(variant, chance.pick((12, 15, 20, 55, 65, 70, 75)))
        first = chance.pick((0, 90)) if level == "easy" else 5 * chance.below(36)
        pair = Question(first, (first + chance.pick((turn, -turn))) % 180, level == "hard" or None)
        return pair if _pair_drawing(pair).height <= _HEIGHT else None

    def variant(self, question: Question) -> str:
        return {0: "parallel", 90: "perpendicular"}.get(question.between, "neither")

    def answer(self, question: Question) -> Blanks:
        if 0 < min(question.between, 90 - question.between) < _LEAST_DIFFERENCE:
            raise refusal("angle.lines_too_close", size=question.between, least=_LEAST_DIFFERENCE)
        return (self.variant(question),)

    def check(self, question: Question, answer: Blanks) -> bool:
        along, across = (round(each(radians(question.first - question.second)), 6) for each in (cos, sin))
        return answer == ("neither" if along and across else "parallel" if along else "perpendicular",)

    def level(self, question: Question) -> Level:
        return (
            "hard" if question.apart else "medium" if question.first % 90 and question.second % 90 else "easy"
        )

    def skill(self, question: Question) -> str:
        return self.variant(question)

    def magnitude(self, question: Question) -> Exact:
        return 0

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        drawing = in_room(_pair_drawing(question), LINES_WIDTH, _HEIGHT)
        return stacked([drawing, names_to_circle(_PAIRS, filling[0], style)], 1.5, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        name = self.variant(question)
        return [style.say("why.extend")] * bool(question.apart and question.between) + [
            style.say("why." + name)
        ]
