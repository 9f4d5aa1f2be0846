"""A figure with a missing angle, drawn in proportion, with each label inside its own angle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, combinations, permutations
from math import cos, dist, radians, sin, tan
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.drawing.figures import LABEL, Figure, Line, Placed, Size, Text
from worksheets.drawing.plane import (
    Point,
    direction,
    equal_marks,
    fitted,
    midpoint,
    sides,
    square_corner,
    toward,
    turned,
)
from worksheets.topics.angle.marks import ORIGIN, STROKE, angle_arc, arm, wedge
from worksheets.topics.angle.rules import SET_SQUARES, SHAPES, Question, missing_angle

ROOM = Size(54.5, 39.0)  # two stand side by side on B5
_LARGEST = 105.0
_DIGIT, _SIGN, _LABEL_HEIGHT, _LETTER = 2.3, 1.7, 3.4, 3.8
_PLAINLY_FURTHER = 1.6
_CLEARANCE, _TICK_ROOM = 0.8, 6.0
# The sides at each corner of a pair of set squares, where one's longest is as long as the other's second.
_SET_SQUARE_SIDES = (
    {30: (34, 39.26), 60: (19.63, 39.26), 90: (19.63, 34)},
    {45: (24.04, 34), 90: (24.04, 24.04)},
)


@dataclass(frozen=True)
class Mark:
    """An angle that opens anticlockwise from `start`."""

    vertex: Point
    start: float
    size: int
    is_missing: bool = False
    least_radius: float = 0
    is_whole: bool = False  # its arc spans other marked angles
    gap: tuple[float, int] | None = None  # the start and size of its part for the label, if a line cuts it

    @cached_property
    def radius(self) -> float:
        """Neighbours differ, so that their arcs do not run together."""
        return max(self.least_radius, 3.2 + 110 / max(self.size, 25) + self.is_missing)

    @cached_property
    def label_size(self) -> Size:
        return Size(_LETTER if self.is_missing else len(str(self.size)) * _DIGIT + _SIGN, _LABEL_HEIGHT)

    def _reach(self, angle: float) -> float:
        width, height = self.label_size
        return (abs(cos(radians(angle))) * width + abs(sin(radians(angle))) * height) / 2 + _CLEARANCE

    @cached_property
    def distance(self) -> float:
        """From the vertex to the middle of a label that clears the arc and both arms."""
        start, size = self.gap or (self.start, self.size)
        across = max(self._reach(start + 90), self._reach(start + size + 90))
        return max(self.radius + self._reach(start + size / 2), across / sin(radians(min(size, 180) / 2)))

    @cached_property
    def label_at(self) -> Point:
        start, size = self.gap or (self.start, self.size)
        return toward(self.vertex, start + size / 2, self.distance)

    def shapes(self, letter: str) -> list[Line | Placed]:
        (x, y), (width, height) = self.label_at, self.label_size
        text = Text(
            width / 2, height / 2, letter if self.is_missing else f"{self.size}°", LABEL, bold=self.is_missing
        )
        sweep = self.vertex, self.radius, self.start, self.start + self.size
        is_square = self.size == 90 and not (self.is_missing or self.is_whole)
        return [
            *[wedge(*sweep)] * (self.is_missing and not self.is_whole),
            square_corner(self.vertex, self.start) if is_square else angle_arc(*sweep),
            Placed(Figure(width, height, (text,)), x - width / 2, y - height / 2),
        ]


class Sketch(NamedTuple):
    strokes: list[Line]
    marks: list[Mark]

    @property
    def is_crowded(self) -> bool:
        """Whether a label takes a second look to match with its corner."""
        return any(
            dist(mark.label_at, other.vertex) < _PLAINLY_FURTHER * mark.distance
            for mark, other in permutations(self.marks, 2)
            if mark.vertex != other.vertex
        )

    def fits(self) -> bool:
        """Most that do not are told by their strokes alone, which is much quicker than drawing the arcs."""
        return _has_room(fitted(self.strokes)) and _has_room(self.figure())

    def figure(self, letter: str = "") -> Figure:
        return fitted([*(shape for mark in self.marks for shape in mark.shapes(letter)), *self.strokes])


def _has_room(figure: Figure) -> bool:
    return figure.width <= ROOM.width and figure.height <= ROOM.height


def _in_order(question: Question, known: Sequence[int], size: int) -> tuple[list[int], int]:
    place = question.place % (len(known) + 1)
    return [*known[:place], size, *known[place:]], place


def _fan(question: Question, size: int) -> Sketch:
    """Angles side by side about one point."""
    figure = question.figure
    sizes, place = (
        (list(question.angles), -1) if figure == "sum" else _in_order(question, question.others, size)
    )
    starts = list(accumulate(sizes, initial=question.turned))
    least = 7 if figure == "right" else 0  # clear of the square in the corner
    marks = [Mark(ORIGIN, starts[n], each, n == place, least) for n, each in enumerate(sizes)]
    length = max(19 if figure == "point" else 24, *(each.distance + 3.5 for each in marks))
    if figure not in ("sum", "part"):
        strokes = [arm(each, length) for each in starts[: -1 if figure == "point" else None]]
        return Sketch(strokes + [square_corner(ORIGIN, starts[0])] * (figure == "right"), marks)
    # The whole has an arc of its own, which the arms between its parts stop short of.
    length = max(16, *(each.distance + 3.5 for each in marks))
    strokes = [arm(each, length + (6 if each in (starts[0], starts[-1]) else 0)) for each in starts]
    return Sketch(strokes, [*marks, Mark(ORIGIN, starts[0], sum(sizes), figure == "sum", length + 2, True)])


def _crossing(question: Question, size: int) -> Sketch:
    starts = list(accumulate(question.angles, initial=question.turned))
    marks = [Mark(ORIGIN, start, each) for start, each in zip(starts, question.angles, strict=False)]
    marks.append(Mark(ORIGIN, 180 + (starts[-1] if question.angles[1:] else starts[0]), size, True))
    length = max(19, *(each.distance + 3.5 for each in marks))
    ends = ((toward(ORIGIN, each, -length), toward(ORIGIN, each, length)) for each in starts)
    return Sketch([Line(each, weight=STROKE) for each in ends], marks)


def _set_squares(question: Question, size: int) -> Sketch:
    """The child knows their angles, so only the right angles are marked."""
    first, is_beside, strokes = question.angles[0], question.is_sum, []
    for n, angle in enumerate(question.angles):
        start, (near, far) = question.turned + first * n * is_beside, _SET_SQUARE_SIDES[n][angle]
        corners = [ORIGIN, toward(ORIGIN, start, near), toward(ORIGIN, start + angle, far)]
        opposite = [dist(corners[each - 1], corners[each - 2]) for each in range(3)]
        square = opposite.index(max(opposite))
        strokes.append(Line(tuple(corners), weight=STROKE, closed=True))
        strokes.append(square_corner(corners[square], direction(corners[square], corners[square - 2])))
    if not is_beside:
        return Sketch(strokes, [Mark(ORIGIN, question.turned + min(question.angles), size, True, 6)])
    larger = max(question.angles)
    gap = question.turned + first * (first != larger), larger
    return Sketch(strokes, [Mark(ORIGIN, question.turned, size, True, 5.5, gap=gap)])


def _corners(sizes: Sequence[int], angle: float) -> list[Point]:
    """Anticlockwise, with every side touching one circle: any convex angles then close."""
    tangents = [1 / tan(radians(each / 2)) for each in sizes]
    corners, heading = [ORIGIN], 0
    for n in range(1, len(sizes)):
        corners.append(toward(corners[-1], heading, tangents[n - 1] + tangents[n]))
        heading += 180 - sizes[n]
    return turned(corners, angle)


def _is_clear(corners: Sequence[Point], marks: Sequence[Mark]) -> bool:
    """Each label is plainly nearest its own corner, and touches no other label."""
    for mark in marks:
        if any(dist(mark.label_at, each) < 1.25 * mark.distance for each in corners if each != mark.vertex):
            return False
    return not any(
        abs(one.label_at[0] - other.label_at[0]) < (one.label_size.width + other.label_size.width) / 2 + 2
        and abs(one.label_at[1] - other.label_at[1]) < _LABEL_HEIGHT + 1.5
        for one, other in combinations(marks, 2)
    )


def _shape(question: Question, size: int) -> Sketch:
    figure, known = question.figure, question.angles
    # The corners' angles, and the corner that is asked for.
    sizes, place = {
        "apex": ([*known, *known, size], 2),
        "base": ([size, size, *known], question.place % 2),
        "exterior": ([known[0], 180 - size, known[-1]], 1),
    }.get(figure) or _in_order(question, known, size)
    labelled = {"apex": [question.place % 2, 2], "base": [place, 2]}.get(figure, range(len(sizes)))
    unit = _corners(sizes, question.turned)
    width, height = fitted([Line(tuple(unit))], 0).size
    scale = min((ROOM.width - (16 if figure == "exterior" else 2)) / width, (ROOM.height - 2) / height)
    while scale * max(width, height) <= _LARGEST:
        corners = [(x * scale, y * scale) for x, y in unit]
        edges = sides(corners)
        marks = [Mark(corners[n], direction(*edges[n]), sizes[n], n == place) for n in labelled]
        strokes = [Line(tuple(corners), weight=STROKE, closed=True)]
        if figure == "exterior":
            marks[1] = Mark(corners[1], question.turned, size, True)
            strokes.append(Line((corners[1], toward(corners[1], question.turned, 14)), weight=STROKE))
        if figure in ("apex", "base"):
            strokes += [*equal_marks(*edges[1]), *equal_marks(*edges[2])]
        ticks = [midpoint(*each) for each in edges[1:] if figure in ("apex", "base")]
        if _is_clear(corners, marks) and all(
            dist(mark.label_at, each) > _TICK_ROOM for mark in marks for each in ticks
        ):
            return Sketch(strokes, marks)
        scale *= 1.15
    raise refusal("angle.too_thin")


@lru_cache(maxsize=1024)
def sketch(question: Question) -> Sketch:
    if question.figure in SHAPES:
        return _shape(question, missing_angle(question))
    if question.figure in SET_SQUARES:
        return _set_squares(question, missing_angle(question))
    return (_crossing if question.figure == "crossing" else _fan)(question, missing_angle(question))
