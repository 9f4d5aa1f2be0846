"""Where the problems lie on a finished page."""

from collections.abc import Iterator
from typing import NamedTuple

from worksheets.drawing.figures import Figure, Placed


class ProblemPlace(NamedTuple):
    """In millimetres, with the problem's label."""

    number: int
    left: float
    top: float
    right: float
    bottom: float


def problem_places(figure: Figure, x: float = 0, y: float = 0) -> Iterator[ProblemPlace]:
    label = None
    for shape in figure.shapes:
        if not isinstance(shape, Placed):
            continue
        if label:
            left, top = x + shape.x, y + shape.y
            right, bottom = left + shape.figure.width * shape.scale, top + shape.figure.height * shape.scale
            yield ProblemPlace(label.figure.numbers, x + label.x, top, right, bottom)
        elif shape.scale == 1:
            yield from problem_places(shape.figure, x + shape.x, y + shape.y)
        label = shape if shape.figure.numbers else None
