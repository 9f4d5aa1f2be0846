"""Sketches of shapes with straight sides."""

from collections.abc import Sequence
from itertools import accumulate
from math import asin, cos, isclose, pi, sin, sqrt

from worksheets.core.errors import refusal
from worksheets.drawing.plane import Point, sides
from worksheets.topics.area.sketch import Givens, Measure, Sketch, dashed, face, faint, rectangle_at, require

_MOST_SQUARES = 15


def outlined(corners: Sequence[Point], *names: str) -> Sketch:
    """`names` are those of the sides in their order, and empty for a side with no label."""
    measures = [Measure(name, *side) for name, side in zip(names, sides(corners), strict=False) if name]
    return Sketch([face(corners)], measures, [corners])


def rectangle(n: Givens) -> Sketch:
    sketch = outlined(rectangle_at(0, 0, n.width, n.height), "width", "height")
    if not n.grid:
        return sketch._replace(right_angles=[((0, 0), 0)])
    fits = all(each % 1 == 0 and each <= _MOST_SQUARES for each in (n.width, n.height))
    require(fits, f"width, height = 1, 2, … {_MOST_SQUARES}")
    lines = [faint((x, 0), (x, n.height)) for x in range(1, int(n.width))]
    lines += [faint((0, y), (n.width, y)) for y in range(1, int(n.height))]
    return sketch._replace(strokes=[*lines, *sketch.strokes])


def split_rectangle(n: Givens) -> Sketch:
    """Two rectangles side by side, whose widths are `width` and `split`."""
    whole = n.width + n.split
    sketch = outlined(rectangle_at(0, 0, whole, n.height), "", "height")
    parts = [
        Measure("width", (0, 0), (n.width, 0), "span"),
        Measure("split", (n.width, 0), (whole, 0), "span"),
    ]
    strokes = [dashed((n.width, 0), (n.width, n.height)), *sketch.strokes]
    return sketch._replace(strokes=strokes, measures=[*sketch.measures, *parts])


def square(n: Givens) -> Sketch:
    return outlined(rectangle_at(0, 0, n.side, n.side), "side", "side")._replace(right_angles=[((0, 0), 0)])


def l_shape(n: Givens) -> Sketch:
    require(n.top < n.width and n.side < n.height, "top < width, side < height")
    corners = [(0, 0), (n.width, 0), (n.width, n.side), (n.top, n.side), (n.top, n.height), (0, n.height)]
    return outlined(corners, "width", "side", "", "", "top", "height")


def u_shape(n: Givens) -> Sketch:
    """The notch is `gap` wide and `side` deep."""
    require(n.gap < n.width and n.side < n.height, "gap < width, side < height")
    left, right, floor = (n.width - n.gap) / 2, (n.width + n.gap) / 2, n.height - n.side
    notch = [(right, n.height), (right, floor), (left, floor), (left, n.height)]
    sketch = outlined([(0, 0), (n.width, 0), (n.width, n.height), *notch, (0, n.height)], "width", "height")
    measures = [*sketch.measures, Measure("gap", notch[0], notch[3], "span")]
    if n.gap >= max(0.65 * n.height, 0.3 * n.width) and n.side >= 0.35 * n.height:
        return sketch._replace(measures=[*measures, Measure("side", notch[2], notch[3])])
    # The notch has no room for its depth, which then looks like a part of the outer wall.
    measures.append(Measure("side", (0, n.height), (0, floor), "span"))
    strokes = [dashed((0, floor), notch[2]), *sketch.strokes]
    return sketch._replace(strokes=strokes, measures=measures, is_confusing=True)


def lean_of(n: Givens) -> float:
    if n.slant is None:
        return float(n.base / 3 if n.lean is None else n.lean)
    require(n.slant > n.height, "slant > height")
    lean = sqrt(n.slant**2 - n.height**2)
    require(n.lean is None or isclose(lean, n.lean), "lean² + height² = slant²")
    return lean


def _with_height(corners: Sequence[Point], top: Point, n: Givens, *names: str) -> Sketch:
    """The first side is the base and the last is the slant. The height hangs from `top`."""
    foot, is_upright = (top[0], 0), top[0] == 0
    unnamed = [""] * (len(corners) - len(names) - 1)
    sketch = outlined(corners, *names, *unnamed, "height" if is_upright else "slant" if n.slant else "")
    if is_upright:
        return sketch._replace(right_angles=[(foot, 0), (top, 270)][: len(corners) - 2])
    aids = [] if isclose(top[0], n.base) else [dashed(top, foot)]
    if top[0] > n.base:
        aids.append(dashed((n.base, 0), foot))
    height = Measure("height", foot, top, "inner" if top[0] < n.base else "side")
    base, *others = sketch.measures
    measures = [base._replace(place="span"), *others, height]  # the foot of the height might seem to end it
    return Sketch([*sketch.strokes, *aids], measures, [corners], [(foot, 90)])


def triangle(n: Givens) -> Sketch:
    apex = lean_of(n), n.height
    return _with_height([(0, 0), (n.base, 0), apex], apex, n, "base")


def parallelogram(n: Givens) -> Sketch:
    lean = lean_of(n)
    corners = [(0, 0), (n.base, 0), (lean + n.base, n.height), (lean, n.height)]
    return _with_height(corners, corners[3 if lean < n.base else 2], n, "base")


def trapezium(n: Givens) -> Sketch:
    lean = abs(n.base - n.top) / 3 if n.lean is None and n.slant is None else lean_of(n)
    corners = [(0, 0), (n.base, 0), (lean + n.top, n.height), (lean, n.height)]
    return _with_height(corners, corners[3 if lean < n.base else 2], n, "base", "", "top")


def rhombus(n: Givens) -> Sketch:
    """Its diagonals are `width` and `height`."""
    x, y = n.width / 2, n.height / 2
    corners = left, bottom, right, top = [(-x, 0), (0, -y), (x, 0), (0, y)]
    aids = [
        dashed(left, right),
        dashed(bottom, top),
        faint(left, (-x, -y)),
        faint(bottom, (x, -y), (x, y), top),
    ]
    spans = [Measure("width", (-x, -y), (x, -y), "span"), Measure("height", (x, -y), (x, y), "span")]
    return Sketch([*aids, face(corners)], spans, [corners], [((0, 0), 0)])


def house(n: Givens) -> Sketch:
    """A triangle on a rectangle, whose walls are `side` high."""
    require(n.side < n.height, "side < height")
    apex = n.width / 2, n.height
    sketch = outlined(
        [(0, 0), (n.width, 0), (n.width, n.side), apex, (0, n.side)], "width", "", "", "", "side"
    )
    return sketch._replace(
        strokes=[faint(apex, (n.width, n.height)), *sketch.strokes],
        measures=[*sketch.measures, Measure("height", (n.width, 0), (n.width, n.height), "span")],
        right_angles=[((0, 0), 0), ((n.width, 0), 90)],
    )


def polygon(n: Givens) -> Sketch:
    if 2 * max(n.sides) >= sum(n.sides) - 1e-9:
        raise refusal("area.open_polygon")
    return outlined(_on_a_circle(n.sides), *(f"side {index}" for index in range(len(n.sides))))


def regular(n: Givens) -> Sketch:
    require(n.count > 2, "count > 2")
    return outlined(_on_a_circle([n.side] * n.count), "side")


def _on_a_circle(lengths: Sequence[float]) -> list[Point]:
    """Any lengths that can close have one such polygon, and it is convex. Its first side is level."""
    longest = lengths.index(max(lengths))

    def angles(widest: float) -> list[float]:
        """At the centre, when the longest side takes `widest`."""
        scale = sin(widest / 2) / lengths[longest]
        return [widest if n == longest else 2 * asin(min(1, each * scale)) for n, each in enumerate(lengths)]

    low, high = 0.0, 2 * pi
    for _ in range(48):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(angles(middle)) < 2 * pi else (low, middle)
    radius, (*turns, _) = lengths[longest] / 2 / sin(low / 2), angles(low)
    places = accumulate(turns, initial=-pi / 2 - turns[0] / 2)
    return [(radius * cos(each), radius * sin(each)) for each in places]
