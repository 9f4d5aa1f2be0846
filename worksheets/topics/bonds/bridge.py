"""Add and subtract through a ten, by splitting one number into a pair of cherries."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import cos, sin, tau
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import (
    BOX,
    LABEL,
    SMALLEST,
    THIN,
    Box,
    Figure,
    Line,
    Placed,
    Shape,
    Text,
    stacked,
)
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.bonds.counters import WIDTH, Counter, Disc, frames
from worksheets.topics.bonds.options import LARGEST, Options

# From the most help to the least.
_HELP: dict[str, Level] = {
    "started": "starter",
    "frames": "easy",
    "guide": "medium",
    "cherries": "hard",
    "none": "expert",
}
_WITH_FRAMES = ("started", "frames")
_LEFT, _SIGN, _RIGHT, _EQUALS, _BOX = 11.6, 21.6, 29.2, 36.8, 12.0
_LINE_Y, _CHERRY_Y, _CHERRY, _SPREAD, _HEIGHT = BOX / 2, 19.5, 5.0, 6.3, 26.0


@dataclass(frozen=True, slots=True)
class Question:
    left: Annotated[int, Whole(1, LARGEST - 1)]
    operation: Annotated[str, Choice("+", "-")]
    right: Annotated[int, Whole(1, 9)]
    help: Annotated[str, Choice(*_HELP)] = "cherries"

    @property
    def result(self) -> int:
        return self.left + self.right if self.operation == "+" else self.left - self.right

    @property
    def whole(self) -> int:
        return max(self.left, self.result)

    @property
    def ten(self) -> int:
        """The one that is crossed."""
        return self.whole // 10 * 10

    @property
    def is_possible(self) -> bool:
        return 0 < min(self.left, self.result) < self.ten < self.whole < LARGEST


class Bridge(TopicTask[Options, Question]):
    """The cherries are working and not blanks, since what goes in them depends on the country's method."""

    name = "bridge"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "",
        "medium": "bridging_ten",
        "hard": "bridging_ten",
        "expert": "",
    }
    uses = ("max", "operation", "method")
    most_on_a_page = 8

    def questions(self, options: Options) -> Iterator[Question]:
        most = options.max or 20
        for left, operation, right, kind in product(range(2, most), "+-", range(2, 10), _HELP):
            question = Question(left, operation, right, kind)
            # While there is help, the number that is added is the smaller one.
            is_suitable = kind in ("cherries", "none") or left >= right
            if (
                question.is_possible
                and is_suitable
                and question.whole <= (20 if kind in _WITH_FRAMES else most)
            ):
                yield question

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and question.whole > options.max:
            yield "max"
        if question.operation not in (options.operation or "+-"):
            yield "operation"

    def variant(self, question: Question) -> str:
        return question.operation

    def answer(self, question: Question) -> Blanks:
        if not question.is_possible:
            raise refusal(
                "bonds.no_bridge", left=question.left, sign=question.operation, right=question.right
            )
        if question.help in _WITH_FRAMES and question.whole > 20:
            raise refusal("bonds.whole_too_large", whole=question.whole, most=20)
        return (question.result,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [result] = answer
        low, high = (question.left, int(result))[:: 1 if question.operation == "+" else -1]
        return len(range(low, high)) == question.right

    def level(self, question: Question) -> Level:
        return _HELP[question.help]

    def skill(self, question: Question) -> str:
        return ("add" if question.operation == "+" else "subtract") + "-past-20" * (question.whole > 20)

    def magnitude(self, question: Question) -> int:
        return question.whole

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        texts = (str(question.left), style.sign(question.operation), str(question.right), "=")
        shapes: list[Shape] = [
            Text(x, _LINE_Y, text) for x, text in zip((_LEFT, _SIGN, _RIGHT, _EQUALS), texts, strict=True)
        ]
        shapes.append(Placed(box(filling[0], _BOX, style), WIDTH - _BOX))
        from_ten = _is_from_ten(question, options)
        shapes += _cherries(question, from_ten, style, bool(filling))
        if question.help in (*_WITH_FRAMES, "guide"):
            shapes += _first_step(question, style, bool(filling)) if from_ten else _loop(question, style)
        figure = Figure(WIDTH, _HEIGHT, tuple(shapes))
        if question.help in _WITH_FRAMES:
            return stacked([figure, frames(_counters(question, from_ten), 20, style)], 1.2)
        return figure

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        from_ten, sign = _is_from_ten(question, options), style.sign(question.operation)
        left, right, ten, (first, second) = (
            question.left,
            question.right,
            question.ten,
            _split(question, from_ten),
        )
        if from_ten:
            steps = [f"{ten} {sign} {right} = {ten - right}", f"{ten - right} + {second} = {question.result}"]
        else:
            steps = [f"{left} {sign} {first} = {ten}", f"{ten} {sign} {second} = {question.result}"]
        return [style.say("why.split", whole=first + second, left=first, right=second), *steps]


def _is_from_ten(question: Question, options: Options) -> bool:
    method = options.method or options.country.methods.bridging
    return question.operation == "-" and method == "from-ten"


def _split(question: Question, from_ten: bool) -> tuple[int, int]:
    step = abs(question.ten - question.left)
    return (question.ten, step) if from_ten else (step, question.right - step)


def _cherries(question: Question, from_ten: bool, style: Style, is_key: bool) -> Iterator[Shape]:
    x = _LEFT if from_ten else _RIGHT
    stalk = Disc(x, _LINE_Y + 3.4, 0)
    for side, part in zip((-1, 1), _split(question, from_ten), strict=True):
        cherry = Disc(x + side * _SPREAD, _CHERRY_Y, _CHERRY)
        stem = stalk.stem(cherry)
        if question.help != "none":
            given = part if question.help == "started" and side < 0 else None
            yield from (stem, *cherry.shapes(given, part if is_key else None, style, "working"))
        elif is_key:
            yield from (
                stem._replace(role="working"),
                Text(cherry.x, cherry.y - 1, str(part), role="working"),
            )


def _loop(question: Question, style: Style) -> list[Shape]:
    """Around the step that leads to the ten, with its sign, and named for the way that it goes."""
    held = (
        Disc(_LEFT - 1, _LINE_Y, 4.6),
        Disc(_SIGN - 1, _LINE_Y, 4.6),
        Disc(_RIGHT - _SPREAD, _CHERRY_Y, _CHERRY + 1.1),
    )

    def outermost(x: float, y: float) -> tuple[float, float]:
        disc = max(held, key=lambda each: each.x * x + each.y * y + each.radius)
        return disc.x + disc.radius * x, disc.y + disc.radius * y

    points = tuple(outermost(cos(tau * step / 48), sin(tau * step / 48)) for step in range(48))
    words = style.say("to_ten.up" if question.operation == "+" else "to_ten.down", ten=question.ten)
    label = style.lines(words.split("\n"), SMALLEST, anchor="middle")
    return [
        Line(points, "hint", THIN, closed=True, dashed=True),
        Placed(label, (_LEFT + 2 - label.width) / 2, _HEIGHT - label.height - 0.5),
    ]


def _first_step(question: Question, style: Style, is_key: bool) -> Iterator[Shape]:
    left, words = WIDTH - BOX, f"{question.ten}{style.sign('-')}{question.right}="
    yield Text(left - 1, _CHERRY_Y, words, LABEL + 1, "hint", "end")
    yield Box(left, _CHERRY_Y - BOX / 2, BOX, BOX, "blank", THIN, radius=1, dashed=True)
    if is_key:
        yield Text(left + BOX / 2, _CHERRY_Y, str(question.ten - question.right), role="working")


def _counters(question: Question, from_ten: bool) -> list[Counter]:
    left, right = question.left, question.right
    if question.operation == "+":
        return ["black" if n < left else "white" if n >= 10 else "" for n in range(10 + right)]
    end = 10 if from_ten else left
    return ["crossed" if end - right <= n < end else "black" for n in range(left)]
