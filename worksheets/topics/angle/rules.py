"""The figures in which an angle can be missing, and what each makes that angle."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.readers import Choice, Several, Whole

LEAST_ANGLE = 15  # that has room for a label


class Rule(NamedTuple):
    fewest: int  # known angles
    most: int
    limit: int = 180  # every angle in the figure is under it


RULES = {
    "sum": Rule(2, 3),  # the whole, from its parts
    "part": Rule(2, 3),  # a part; the first known angle is the whole
    "right": Rule(1, 2),
    "line": Rule(1, 3),
    "point": Rule(1, 4, 360),
    "crossing": Rule(1, 2),
    "set-squares": Rule(2, 2),  # side by side
    "overlap": Rule(2, 2),  # one set square on the other
    "triangle": Rule(2, 2),
    "exterior": Rule(2, 2),
    "apex": Rule(1, 1),  # of an isosceles triangle, from a base angle
    "base": Rule(1, 1),  # the other way round
    "polygon": Rule(3, 5),
}
SET_SQUARES = ("set-squares", "overlap")
SHAPES = ("triangle", "exterior", "apex", "base", "polygon")
SET_SQUARE_CORNERS = ((30, 60, 90), (45, 90))


@dataclass(frozen=True, slots=True)
class Question:
    figure: Annotated[str, Choice(*RULES)]
    angles: Annotated[tuple[int, ...], Several(Whole(LEAST_ANGLE, 360 - LEAST_ANGLE), most=5)]
    place: Annotated[int, Whole(0, 5)] = 0  # how many known angles come before the missing one
    turned: Annotated[int, Whole(0, 359)] = 0

    @property
    def total(self) -> int:
        """What the figure's angles add up to, where that is the way to the missing one."""
        if self.figure == "polygon":
            return 180 * (len(self.angles) - 1)
        return {"right": 90, "point": 360, "part": self.angles[0]}.get(self.figure, 180)

    @property
    def others(self) -> tuple[int, ...]:
        """The known angles that are a part of `total`."""
        return {"part": self.angles[1:], "apex": self.angles * 2}.get(self.figure, self.angles)

    @property
    def is_sum(self) -> bool:
        return self.figure in ("sum", "set-squares", "exterior")


def missing_angle(question: Question) -> int:
    figure, angles, rule = question.figure, question.angles, RULES[question.figure]
    if not rule.fewest <= len(angles) <= rule.most:
        raise refusal(
            "angle.wrong_count", figure=figure, found=len(angles), fewest=rule.fewest, most=rule.most
        )
    if figure in SET_SQUARES and any(
        each not in known for each, known in zip(angles, SET_SQUARE_CORNERS, strict=True)
    ):
        raise refusal("angle.no_set_square")
    size = question.total - sum(question.others)
    if question.is_sum:
        size = sum(angles)
    elif figure == "overlap" or (figure == "crossing" and len(angles) == 1):
        size = abs(angles[0] - sum(angles[1:]))
    elif figure == "base":
        size, odd = divmod(size, 2)
        if odd:
            raise refusal("angle.half_degree", apex=angles[0])
    if size < LEAST_ANGLE or max(size, *angles) > rule.limit - LEAST_ANGLE:
        raise refusal(
            "angle.no_figure", figure=figure, size=size, least=LEAST_ANGLE, most=rule.limit - LEAST_ANGLE
        )
    return size
