"""Name a pair of lines, or a line, a ray or a segment."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import cos, radians, sin
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import Circle, Figure, Line, Placed, stacked
from worksheets.drawing.plane import Point, fitted, label_off, toward
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.angle.marks import ORIGIN, STROKE, arrowhead, centred, names_to_circle
from worksheets.topics.angle.options import Options

_PAIRS = ("parallel", "perpendicular", "neither")
_BY_ENDS = ("line", "ray", "segment")
_LEAST_DIFFERENCE = 5
_WIDTH, _HEIGHT, _RAY_HEIGHT = 46.0, 32.0, 26.0
_LENGTH = 31.0
_LETTERS = ("AB", "CD", "EF", "GH", "JK", "MN", "PQ", "RS", "XY")


@dataclass(frozen=True, slots=True)
class Pair:
    first: Annotated[int, Whole(0, 179)]  # each line's slope, in degrees from level
    second: Annotated[int, Whole(0, 179)]
    apart: Annotated[bool | None, Flag()] = None  # one has to be made longer to compare them

    @property
    def between(self) -> int:
        return 90 - abs(90 - abs(self.first - self.second))


def _through(middle: Point, angle: float, length: float) -> Line:
    return Line((toward(middle, angle, -length / 2), toward(middle, angle, length / 2)), weight=STROKE)


def _pair_drawing(pair: Pair) -> Figure:
    length, across = 0.7 * _LENGTH if pair.apart else _LENGTH, pair.first + 90
    if pair.between > 30 and not pair.apart:
        middle = toward(ORIGIN, pair.first, 3)
    else:  # clear of the first line
        middle = toward(ORIGIN, across, (4 if pair.between else 9) + length / 2 * sin(radians(pair.between)))
        middle = toward(middle, pair.first, 14 if pair.apart and pair.between <= 30 else 0)
    return fitted([_through(ORIGIN, pair.first, length), _through(middle, pair.second, length)])


class Lines(TopicTask[Options, Pair]):
    name = "lines"
    question = Pair
    levels: ClassVar = {"easy": "", "medium": "parallel_lines", "hard": "parallel_lines"}
    most_on_a_page = 12

    def sample(self, options: Options, level: Level, chance: Chance) -> Pair | None:
        return self.sample_of(chance.pick(_PAIRS), options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Pair | None:
        turn = {"parallel": 0, "perpendicular": 90}.get(variant, chance.pick((12, 15, 20, 55, 65, 70, 75)))
        first = chance.pick((0, 90)) if level == "easy" else 5 * chance.below(36)
        pair = Pair(first, (first + chance.pick((turn, -turn))) % 180, level == "hard" or None)
        return pair if _pair_drawing(pair).height <= _HEIGHT else None

    def variant(self, question: Pair) -> str:
        return {0: "parallel", 90: "perpendicular"}.get(question.between, "neither")

    def answer(self, question: Pair) -> Blanks:
        if 0 < min(question.between, 90 - question.between) < _LEAST_DIFFERENCE:
            raise refusal("angle.lines_too_close", size=question.between, least=_LEAST_DIFFERENCE)
        return (self.variant(question),)

    def check(self, question: Pair, answer: Blanks) -> bool:
        along, across = (round(each(radians(question.first - question.second)), 6) for each in (cos, sin))
        return answer == ("neither" if along and across else "parallel" if along else "perpendicular",)

    def level(self, question: Pair) -> Level:
        return (
            "hard" if question.apart else "medium" if question.first % 90 and question.second % 90 else "easy"
        )

    def skill(self, question: Pair) -> str:
        return self.variant(question)

    def magnitude(self, question: Pair) -> Exact:
        return 0

    def draw(self, question: Pair, options: Options, style: Style, filling: Filling) -> Figure:
        drawing = centred(_pair_drawing(question), _WIDTH, _HEIGHT)
        return stacked([drawing, names_to_circle(_PAIRS, filling[0], style)], 1.5, "middle")

    def explain(self, question: Pair, options: Options, style: Style) -> list[str]:
        name = self.variant(question)
        return [style.say("why.extend")] * bool(question.apart and question.between) + [
            style.say("why." + name)
        ]


@dataclass(frozen=True, slots=True)
class Path:
    ends: Annotated[int, Whole(0, 2)]  # how many of its two points it stops at
    direction: Annotated[int, Whole(0, 359)] = 0


class Ray(TopicTask[Options, Path]):
    name = "ray"
    question = Path
    levels: ClassVar = {"easy": ""}
    most_on_a_page = 12

    def questions(self, options: Options) -> Iterator[Path]:
        return (
            Path(ends, (way + slope) % 360)
            for ends, way, slope in product(range(3), (0, 180), range(-35, 40, 5))
        )

    def variant(self, question: Path) -> str:
        return _BY_ENDS[question.ends]

    def answer(self, question: Path) -> Blanks:
        return (self.variant(question),)

    def check(self, question: Path, answer: Blanks) -> bool:
        [name] = answer
        return {"segment": 0, "ray": 1, "line": 2}.get(str(name)) == len(_open_ends(question))

    def level(self, question: Path) -> Level:
        return "easy"

    def skill(self, question: Path) -> str:
        return self.variant(question)

    def magnitude(self, question: Path) -> Exact:
        return 0

    def draw(self, question: Path, options: Options, style: Style, filling: Filling) -> Figure:
        ways, open_ends = (question.direction + 180, question.direction), _open_ends(question)
        tips = [toward(ORIGIN, way, 18 if way in open_ends else 10) for way in ways]
        shapes: list[Line | Placed] = [Line(tuple(tips), weight=STROKE)]
        shapes += [arrowhead(tip, way) for tip, way in zip(tips, ways, strict=True) if way in open_ends]
        above = question.direction + (90 if cos(radians(question.direction)) > 0 else -90)
        for way, letter in zip(ways, _LETTERS[question.direction // 5 % len(_LETTERS)], strict=True):
            x, y = toward(ORIGIN, way, 10)
            shapes.append(Placed(Figure(1.6, 1.6, (Circle(0.8, 0.8, 0.7, fill="ink"),)), x - 0.8, y - 0.8))
            shapes.append(label_off((x, y), above, style.lines([letter], role="given"), 0.4))
        drawing = centred(fitted(shapes), _WIDTH, _RAY_HEIGHT)
        return stacked([drawing, names_to_circle(_BY_ENDS, filling[0], style)], 1.5, "middle")

    def explain(self, question: Path, options: Options, style: Style) -> list[str]:
        return [style.say("why." + self.variant(question))]


def _open_ends(path: Path) -> tuple[int, ...]:
    """The directions in which it goes on."""
    return (path.direction + 180, path.direction)[path.ends :]
