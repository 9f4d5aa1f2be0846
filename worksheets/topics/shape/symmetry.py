"""Judge a dashed line, draw and count the lines of symmetry, or judge a half turn."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from math import cos, dist, radians, sin
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import LINE, Circle, Figure, Line, Role, Shape
from worksheets.drawing.parts import box, overlaid
from worksheets.drawing.plane import direction, sides, toward, turned
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.shape.asking import Prompting
from worksheets.topics.shape.catalogue import FORM, TURN
from worksheets.topics.shape.flats import POLYGON_SHAPES, corners_of
from worksheets.topics.shape.measuring import centre_of, measured_lines, misfit
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.pictures import YES_OR_NO, card, corners_on, word_row

_CARD, _MARGIN, _BOX = 34.0, 3.5, 14.0
_ROUNDING = 0.51  # a line is given in whole degrees
_FITS, _PLAINLY_NOT = 0.03, 0.2  # by `misfit`
_MOST_LINES = 6
_BESIDE = 0.1  # as a share of the way from the middle to the farthest corner


@dataclass(frozen=True, slots=True)
class Question:
    """`line` is the angle on the page of the dashed line, which passes through the middle of the shape."""

    shape: Annotated[str, Choice(*POLYGON_SHAPES)]
    ask: Annotated[str, Choice("fold", "lines", "half-turn")]
    line: Annotated[int | None, Whole(0, 179)] = None
    form: Annotated[int, FORM] = 1
    turn: Annotated[int, TURN] = 0

    @property
    def axes(self) -> list[float]:
        count = POLYGON_SHAPES[self.shape].lines
        return [(90 + self.turn + 180 * n / count) % 180 for n in range(count)]

    @property
    def misfit(self) -> float:
        return misfit(turned(corners_of(self.shape, self.form), self.turn), self.line)


def _runs_along_a_side(question: Question) -> bool:
    """The side would hide the dashes."""
    corners = turned(corners_of(question.shape, question.form), question.turn - (question.line or 0))
    centre = centre_of(corners)
    near = _BESIDE * max(dist(centre, each) for each in corners)
    return any(all(abs(y - centre[1]) < near for _, y in side) for side in sides(corners))


class Symmetry(Prompting[Question]):
    name = "symmetry"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "slanting_symmetry",
        "medium": "slanting_symmetry",
        "hard": "slanting_symmetry",
        "expert": "point_symmetry",
    }
    asks: ClassVar = {"fold": ("starter", "easy"), "lines": ("medium", "hard"), "half-turn": ("expert",)}
    most_on_a_page = 12

    def sample_asking(self, ask: str, options: Options, level: Level, chance: Chance) -> Question | None:
        holds, form = bool(chance.below(2)), chance.between(1, 2)
        flats = {shape: flat for shape, flat in POLYGON_SHAPES.items() if flat.lines <= _MOST_LINES}
        if ask == "half-turn":
            shape = chance.pick([each for each, flat in flats.items() if flat.half_turn == holds])
            return Question(shape, ask, None, form, chance.pick((0, 0, 90, 30)))
        if ask == "lines":
            count = chance.pick((0, 1, 1, 2) if level == "medium" else (1, 2, 3, 4, 4, 5, 6))
            shape = chance.pick([each for each, flat in flats.items() if flat.lines == count])
            turns = (0, 0, 90, 180) if level == "medium" or count > 2 else (30, 45, 135, 330)
            return Question(shape, ask, None, form, chance.pick(turns))
        if level == "starter":
            # On its side, a shape has an upright line only if it has an even number of them.
            fitting = (
                each for each, flat in flats.items() if (flat.lines if holds else flat.lines in (0, 1, 3, 5))
            )
            shape = chance.pick(list(fitting))
            turn = chance.pick((0, 0, 180) if holds or not flats[shape].lines else (90, 270))
            upright = Question(shape, ask, 90, form, turn)
            return None if _runs_along_a_side(upright) else upright
        shape = chance.pick([each for each, flat in flats.items() if flat.lines or not holds])
        unlined = Question(shape, ask, None, form, chance.pick((0, 0, 30, 45, 135, 300)))
        corners = turned(corners_of(shape, form), unlined.turn)
        # A line through a corner, such as a rectangle's diagonal, is the usual mistake.
        angles = unlined.axes if holds else [direction(centre_of(corners), each) for each in corners]
        lined = [replace(unlined, line=round(each) % 180) for each in chance.shuffled(angles)]
        clear = (each for each in lined if holds or each.misfit >= _PLAINLY_NOT)
        return next((each for each in clear if not _runs_along_a_side(each)), None)

    def ask_of(self, question: Question) -> str:
        return question.ask

    def verdict(self, question: Question) -> str:
        if (line := question.line) is not None:
            return (
                "yes"
                if any(abs((line - each + 90) % 180 - 90) < _ROUNDING for each in question.axes)
                else "no"
            )
        if question.ask == "half-turn":
            return "yes" if POLYGON_SHAPES[question.shape].half_turn else "no"
        return ""

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.shape

    def answer(self, question: Question) -> Blanks:
        if (question.line is None) == (question.ask == "fold"):
            raise refusal("shape.odd_fold")
        verdict = self.verdict(question)
        if question.ask == "fold" and verdict == "no" and question.misfit < _PLAINLY_NOT:
            raise refusal("shape.too_close", value=question.line)
        return (verdict or len(question.axes),)

    def check(self, question: Question, answer: Blanks) -> bool:
        if question.ask == "lines":
            return answer == (measured_lines(question.shape, question.form),)
        return answer == ("yes" if question.misfit < _FITS else "no",)

    def level(self, question: Question) -> Level:
        if question.ask == "fold":
            return "starter" if question.line == 90 else "easy"
        if question.ask == "half-turn":
            return "expert"
        return "hard" if any(each % 90 for each in question.axes) else "medium"

    def skill(self, question: Question) -> str:
        skills = ("upright-line", "slanting-line", "straight-lines", "slanting-lines", "half-turn")
        return dict(zip(self.levels, skills, strict=True))[self.level(question)]

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        picture = card(question.shape, question.form, question.turn, _CARD, margin=_MARGIN)
        marks: list[Shape] = []
        if question.line is not None:
            marks.append(_through(picture, question.line, "given"))
        elif question.ask == "lines" and filling:
            marks += [_through(picture, each, "working") for each in question.axes]
        elif filling and POLYGON_SHAPES[question.shape].half_turn:
            marks.append(Circle(*centre_of(corners_on(picture)), 0.8, "working", fill="ink"))
        reply = (
            box(filling[0], _BOX, style)
            if question.ask == "lines"
            else word_row(YES_OR_NO, filling.values, style.room, style)
        )
        return self.prompted(question, options, style, overlaid(picture, marks), reply)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        [answer] = self.answer(question)
        if question.ask == "lines":
            return [style.say("why.lines"), style.say("why.total" if answer else "why.none", count=answer)]
        return [style.say(f"why.{question.ask}.{answer}")]


def _through(picture: Figure, angle: float, role: Role) -> Line:
    """A dashed line through the middle of the shape, from edge to edge of its card."""
    centre = centre_of(corners_on(picture))
    ends = []
    for way in (angle, angle + 180):
        steps = zip(centre, (cos(radians(way)), -sin(radians(way))), strict=True)
        reach = min(((_CARD if step > 0 else 0) - start) / step for start, step in steps if abs(step) > 1e-9)
        ends.append(toward(centre, way, reach))
    return Line(tuple(ends), role, LINE + 0.1, dashed=True)
