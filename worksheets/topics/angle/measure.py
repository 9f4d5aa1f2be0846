"""Measure an angle with a protractor, or draw one. Both print at true size."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import acos, degrees, isclose
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import (
    LINE,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    beside,
    stacked,
)
from worksheets.drawing.parts import at_true_size, padded, printed
from worksheets.drawing.plane import fitted, toward
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.angle import protractor
from worksheets.topics.angle.marks import ORIGIN, STROKE, angle_arc, arm, arrowhead, degrees_box, in_room
from worksheets.topics.angle.options import Options

ARM = 50.0  # reaches the rim of a school protractor
TOLERANCE = 2  # in degrees, either way
# Two columns of three on A4 and Letter. A nearly straight angle is two arms wide.
_WIDTH, _WIDE, _HEIGHT = 79.4, 101.0, 55.0
_BETWEEN_COLUMNS = 14.0
_NOTE, _SIZE_WIDTH = 19.0, 14.0
_LONG_TICKS = 5  # degrees between those of a printed protractor
_GIVEN_ARM = 44.0  # of an angle to draw, which keeps it clear of the frame
# The radius and the degrees of the arrow that shows the way round. It must point at no likely answer,
# so on a printed protractor it stays in the middle, which has no lines.
_ARROW, _PROTRACTOR_ARROW = (32.0, 8), (4.6, 72)
_HEAD, _FRAME_MARGINS = 1.8, 5.0
_SIZES = {"starter": (10, 170), "easy": (15, 175), "medium": (15, 175), "hard": (185, 345)}


@dataclass(frozen=True, slots=True)
class Question:
    size: Annotated[int, Whole(5, 355)]
    arm: Annotated[int, Whole(0, 359)] = 0  # where the first arm points, anticlockwise from the right
    clockwise: Annotated[bool | None, Flag()] = None
    protractor: Annotated[bool | None, Flag()] = None  # one is printed under it

    def after(self, size: float) -> float:
        """Where an arm points that has turned this far from the first."""
        return self.arm + (-size if self.clockwise else size)

    @property
    def has_tolerance(self) -> bool:
        return not self.protractor or bool(self.size % _LONG_TICKS)

    @property
    def length(self) -> float:
        return protractor.RADIUS + 0.8 if self.protractor else ARM


def _arc(question: Question, size: float, role: Role = "given") -> Line:
    return angle_arc(
        ORIGIN, 5.5 if size > 180 else 8 if size > 35 else 13, question.arm, question.after(size), role
    )


@lru_cache(maxsize=1024)
def _frame(question: Question) -> Figure:
    """The finished angle, whose room and place the figure takes whatever is drawn of it."""
    shapes: list[Line | Placed] = [arm(question.after(each), question.length) for each in (0, question.size)]
    shapes.append(protractor.ticks() if question.protractor else _arc(question, question.size))
    return fitted(shapes)


def _fits(question: Question, width: float, height: float) -> bool:
    """Most that do not are told by their arms alone, which is much quicker than framing them."""
    (x, y), (u, v) = (toward(ORIGIN, question.after(each), question.length) for each in (0, question.size))
    if abs(x - u) > width or abs(y - v) > height:
        return False
    return _frame(question).width <= width and _frame(question).height <= height


class _WithProtractor(TopicTask[Options, Question]):
    question = Question
    levels: ClassVar = {"starter": "degrees", "easy": "degrees", "medium": "degrees", "hard": "reflex_angles"}
    uses = ("step", "wide")
    true_size = True
    most_on_a_page = 8
    is_told = False  # the size is printed before the figure, not asked for after it

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        (least, most), step = _SIZES[level], options.degrees_step
        step = max(step, _LONG_TICKS) if level == "starter" else step
        size, clockwise = step * chance.between(-(-least // step), most // step), chance.pick((None, True))
        is_level = level in ("starter", "easy") or (level == "hard" and chance.below(2) == 0)
        opens_down = level == "easy" and chance.below(3) == 0
        height = _HEIGHT - _FRAME_MARGINS * (self.is_told and not is_level)
        # The size is chosen first, or small angles, which fit every way round, would crowd out the rest.
        for _ in range(1 if is_level else 20):
            first = 180 * (bool(clockwise) != opens_down) if is_level else chance.below(360)
            question = Question(size, first, clockwise, level == "starter" or None)
            if _fits(question, _width(options), height):
                return question
        return None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if question.size % (options.step or 1):
            yield "step"

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """76° and 78° look the same."""
        return question.size // 10

    def answer(self, question: Question) -> Blanks:
        if question.protractor and (question.size > 180 or question.arm != 180 * bool(question.clockwise)):
            raise refusal("angle.off_the_protractor")
        return (question.size,)

    def check(self, question: Question, answer: Blanks) -> bool:
        """By the scalar product of the arms."""
        [size] = map(int, answer)
        (x, y), (u, v) = (toward(ORIGIN, question.after(each), 1) for each in (0, question.size))
        between = degrees(acos(max(-1, min(1, x * u + y * v))))
        return isclose(size, 360 - between if question.size > 180 else between, abs_tol=0.01)

    def level(self, question: Question) -> Level:
        if question.protractor:
            return "starter"
        return "hard" if question.size > 180 else "medium" if question.arm % 180 else "easy"

    def skill(self, question: Question) -> str:
        level = self.level(question)
        if level == "easy":
            return "from-the-left" if question.arm else "from-the-right"
        return {"starter": "printed-protractor", "medium": "turned", "hard": "reflex"}[level]

    def magnitude(self, question: Question) -> Exact:
        return 0

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        size = question.size
        if size > 180:
            return [style.say(f"why.{self.name}_reflex", size=size, rest=360 - size)]
        side = "less" if size < 90 else "more" if size > 90 else "exactly"
        return [style.say(f"why.{self.name}", size=size), style.say(f"why.{side}")]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        size = int(answer[0])
        return f"{size}° ({_accepted(size, style)})" if question.has_tolerance else f"{size}°"

    def laid_out(
        self,
        question: Question,
        shapes: Sequence[Shape],
        label: Figure,
        options: Options,
        style: Style,
        filling: Filling,
    ) -> Figure:
        """`shapes` are about the vertex. In a page's only column, the label goes beside them."""
        if question.protractor:
            shapes = [protractor.ticks(), *shapes, protractor.numbers()]
        frame = _frame(question)
        [(_, x, y, _)] = (each for each in frame.shapes if isinstance(each, Placed))
        drawing = Figure(frame.width, frame.height, (Placed(Figure(*frame.size, tuple(shapes)), x, y),))
        drawing = in_room(drawing, _width(options), protractor.RADIUS + 5 if question.protractor else _HEIGHT)
        if self.is_told and not question.protractor:  # shows where the room to draw in ends
            drawing = Figure(*drawing.size, (Box(0, 0, *drawing.size, "guide", THIN, 1), *drawing.shapes))
        drawing = at_true_size(drawing, style)
        has_note = filling and question.has_tolerance
        note = style.lines([_accepted(int(filling[0] or 0), style)] if has_note else [], SMALLEST, "working")
        note = in_room(note, _NOTE, 5)
        has_two_columns = 2 * drawing.width + _BETWEEN_COLUMNS / style.scale <= style.room
        if not has_two_columns and drawing.width + label.width + 2 <= style.room:
            words = stacked([label, note], 0.5, "middle")
            return beside([words, drawing], 2) if self.is_told else beside([drawing, words], 2, "end")
        if self.is_told:
            return stacked([beside([label, note], 2, "middle"), drawing], 0.5)
        return stacked([drawing, beside([note, label], 2, "middle")], 0.5, "end")


def _width(options: Options) -> float:
    return _WIDE if options.wide else _WIDTH


def _accepted(size: int, style: Style) -> str:
    return style.say("accepted", low=size - TOLERANCE, high=size + TOLERANCE)


class Measure(_WithProtractor):
    name = "measure"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        weight = THICK if question.protractor else STROKE  # to stand out from the protractor's lines
        arms = [arm(question.after(each), question.length, weight=weight) for each in (0, question.size)]
        shapes = [*arms, _arc(question, question.size)]
        return self.laid_out(question, shapes, degrees_box(filling[0], style), options, style, filling)


class Draw(_WithProtractor):
    name = "draw"
    is_told = True

    def is_short(self, question: Question) -> bool:
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        radius, sweep = _PROTRACTOR_ARROW if question.protractor else _ARROW
        # The head lies along the arc's last stretch.
        tip, heading = question.after(sweep), question.after(sweep + 90 - degrees(_HEAD / 2 / radius))
        shapes: list[Shape] = [
            arm(question.arm, min(question.length, _GIVEN_ARM)),
            Circle(*ORIGIN, 0.7, fill="ink"),
            angle_arc(ORIGIN, radius, question.arm, tip),
            arrowhead(toward(ORIGIN, tip, radius), heading, _HEAD),
        ]
        if filling:
            size = int(filling[0] or 0)
            shapes += [
                arm(question.after(size), question.length, "answer", LINE),
                _arc(question, size, "answer"),
            ]
        label = padded(printed(f"{question.size}°", style), _SIZE_WIDTH, "start")
        return self.laid_out(question, shapes, label, options, style, filling)
