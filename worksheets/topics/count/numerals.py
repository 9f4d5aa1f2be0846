"""Numerals as the strokes of a pencil."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import dist
from typing import Literal

from worksheets.drawing.figures import LINE, Circle, Figure, Line, Role, Segment, Shape, Size
from worksheets.drawing.paths import on_curve, points_of, strokes_from
from worksheets.drawing.plane import Point

CELL = Size(14, 17)
# model and answer are written out, grey is to be traced, and dot shows only where to begin.
Look = Literal["model", "answer", "grey", "dot"]

_HEIGHT, _WIDTH, _NARROW = 12.0, 7.5, 4.6  # of a digit; narrow beside another
_PENCIL, _BAND = 0.8, 1.4
_GREY = "#c4c4c4"
_STEPS = 10  # straight pieces to a segment
_ARROW, _APART = 3.2, 1.7

# On a grid 10 wide and 16 high, in the order of writing.
_NINE = "9 2.6, 8.3 .9 6.8 0 5 0, 2.4 0 .7 1.9 .7 4.3, .7 6.8 2.4 8.4 4.6 8.4, 7.2 8.4 9 6 9 2.6"
_SEVEN = ".6 0, 9.5 0, 3.8 16"
_PLAIN = {
    "0": "5 0, 2 0 .3 3.5 .3 8, .3 12.5 2 16 5 16, 8 16 9.7 12.5 9.7 8, 9.7 3.5 8 0 5 0",
    "1": "5 0, 5 16",
    "2": ".8 3.6, 1.4 1.2 3 0 5 0, 7.6 0 9.2 1.7 9.2 4, 9.2 7.5 4.5 11 .6 16, 9.6 16",
    "3": "1 2.2, 2 .7 3.4 0 5 0, 7.4 0 8.8 1.5 8.8 3.7, 8.8 6.2 6.6 7.6 4 7.6, 7.2 7.6 9.4 9 9.4 11.7,"
    "9.4 14.4 7.4 16 4.8 16, 3 16 1.5 15.3 .6 13.8",
    "4": "3 0, .2 11, 10 11; 7.3 0, 7.3 16",
    "5": "2 0, 1.3 7.2, 2.4 6.2 3.6 5.8 5 5.8, 7.7 5.8 9.4 7.9 9.4 10.8, 9.4 14 7.4 16 4.7 16,"
    "3 16 1.6 15.3 .7 14; 2 0, 8.8 0",
    "6": "7.6 0, 3.5 1 .6 5.5 .6 10.8, .6 14 2.4 16 5 16, 7.7 16 9.4 14 9.4 11.4, 9.4 8.7 7.6 7 5.2 7,"
    "3 7 1.2 8.4 .6 10.8",
    "7": _SEVEN,
    "8": "8.6 2.6, 8.2 .9 6.8 0 5 0, 2.8 0 1.3 1.4 1.3 3.5, 1.3 8 9.3 7.4 9.3 12.2, 9.3 14.6 7.4 16 5 16,"
    "2.6 16 .7 14.6 .7 12.2, .7 8 7.6 7.2 8.6 2.6",
    "9": f"{_NINE}, 9 16",
}
# Schools teach different shapes. A country's `counting.numerals` names its own.
_HANDS = {
    "plain": _PLAIN,
    "ticked": _PLAIN | {"1": "5.8 0, 4.2 16", "7": f".6 0, .6 5.5; {_SEVEN}", "9": f"{_NINE}, 7 16"},
    "barred": _PLAIN
    | {
        "1": "1.5 5.5, 7 0, 7 16",
        "4": "4 0, .2 11, 10 11; 7 6, 7 16",
        "7": f"{_SEVEN}; 2.2 8.4, 10 8.4",
        "9": f"{_NINE}, 9 11, 9 14.4 7.3 16 4.8 16, 3.2 16 1.9 15.4 1.1 14.2",
    },
}


@cache
def numeral(number: int, hand: str, look: Look) -> Figure:
    """In the middle of a `CELL`."""
    digits = str(abs(number))
    width = _WIDTH if len(digits) == 1 else 2 * _NARROW / len(digits)
    pitch = width * 1.4
    shapes: list[Shape] = []
    for position, digit in enumerate(digits):
        left = (CELL.width - width) / 2 + pitch * (position - (len(digits) - 1) / 2)
        strokes = [_placed(each, left, width) for each in strokes_from(_HANDS[hand][digit])]
        if look in ("model", "answer"):
            role: Role = "given" if look == "model" else "answer"
            shapes += [Line(each, role, _PENCIL) for each in strokes]
            continue
        if look == "grey":
            shapes += [shape for each in strokes for shape in _band(each)]
            later = [_moved_on(each) if each[0] == strokes[0][0] else each for each in strokes[1:]]
            shapes += [shape for each in (strokes[0], *later) for shape in _arrow(each)]
            shapes += [Circle(each[0][0], each[0][1], 0.6, "hint", 0.2, "paper") for each in later]
        shapes.append(Circle(strokes[0][0][0], strokes[0][0][1], 0.75, "hint", 0, "ink"))
    return Figure(*CELL, tuple(shapes), repeats=True)


def _placed(stroke: list[Segment], left: float, width: float) -> tuple[Segment, ...]:
    top = (CELL.height - _HEIGHT) / 2
    return tuple(
        tuple(
            top + each * _HEIGHT / 16 if n % 2 else left + each * width / 10 for n, each in enumerate(segment)
        )
        for segment in stroke
    )


def _runs(stroke: tuple[Segment, ...]) -> Iterator[list[Point]]:
    """Points along each segment."""
    for before, segment in pairwise(stroke):
        controls = [points_of(before)[-1], *points_of(segment)]
        yield [on_curve(controls, step / _STEPS) for step in range(_STEPS + 1)]


def _offset(point: Point, start: Point, end: Point, aside: float, back: float = 0) -> Point:
    """`point` moved across and against the direction from `start` to `end`."""
    x, y = ((end[n] - start[n]) / dist(start, end) for n in (0, 1))
    return point[0] - y * aside - x * back, point[1] + x * aside - y * back


def _band(stroke: tuple[Segment, ...]) -> Iterator[Shape]:
    """Lines have only their role's colour, so a grey stroke is a filled outline with round ends."""
    for run in _runs(stroke):
        near = list(zip(run, [run[0], *run[:-1]], [*run[1:], run[-1]], strict=True))
        one, other = ([_offset(*each, side * _BAND / 2) for each in near] for side in (1, -1))
        yield Line((*one, *reversed(other)), "hint", 0, closed=True, fill=_GREY)
    yield from (Circle(each[-2], each[-1], _BAND / 2, "hint", 0, _GREY) for each in stroke)


def _moved_on(stroke: tuple[Segment, ...]) -> tuple[Segment, ...]:
    """Begun a little way along its straight start, since two arrows from one dot would not tell the order."""
    [start], [end] = map(points_of, stroke[:2])
    return (_offset(start, start, end, 0, -_APART), *stroke[1:])


def _arrow(stroke: tuple[Segment, ...]) -> list[Shape]:
    """Which way the stroke sets out."""
    points = [point for run in _runs(stroke) for point in run[1:]]
    end = next((n for n, point in enumerate(points) if dist(stroke[0], point) >= _ARROW), -1)
    tip, before = points[end], points[end - 1]
    head = (_offset(tip, before, tip, 0.5, 1.1), tip, _offset(tip, before, tip, -0.5, 1.1))
    return [Line((stroke[0], *points[:end]), "hint", LINE / 2), Line(head, "hint", 0, True, "ink")]
