"""Sketches of nets."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from worksheets.drawing.figures import Line
from worksheets.drawing.plane import Point, sides
from worksheets.topics.area.sketch import Givens, Measure, Sketch, dashed, face, faint, rectangle_at, require
from worksheets.topics.area.solids import right_triangle


def _strip(widths: Sequence[float], height: float) -> list[list[Point]]:
    lefts = accumulate(widths, initial=0)
    return [rectangle_at(left, 0, width, height) for left, width in zip(lefts, widths, strict=False)]


def _net(faces: Sequence[Sequence[Point]], *measures: Measure, aids: Sequence[Line] = ()) -> Sketch:
    """An edge that two faces share is a fold."""
    edges = Counter(tuple(sorted(side)) for each in faces for side in sides(each))
    strokes = [dashed(*edge) if count > 1 else face(edge) for edge, count in edges.items()]
    return Sketch([*aids, *strokes], measures, faces)


def _box(width: float, depth: float, height: float, names: Sequence[str]) -> Sketch:
    walls = _strip([width, depth, width, depth], height)
    lid = rectangle_at(0, height, width, depth)
    # For variety, the floor hangs from either of the walls that it could.
    floor = rectangle_at((width + depth) * (int(width + height) % 2), -depth, width, depth)
    edges = (lid[2:], (lid[3], lid[0]), walls[3][1:3])
    return _net(
        [*walls, lid, floor],
        *(Measure(name, edge[0], edge[1]) for name, edge in zip(names, edges, strict=True)),
    )


def cuboid(n: Givens) -> Sketch:
    return _box(n.width, n.depth, n.height, ("width", "depth", "height"))


def cube(n: Givens) -> Sketch:
    return _box(n.side, n.side, n.side, ["side"] * 3)


def prism(n: Givens) -> Sketch:
    walls, end = _strip([n.base, n.slant, n.height], n.depth), right_triangle(n)
    upper, lower = [(x, n.depth + y) for x, y in end], [(x, -y) for x, y in reversed(end)]
    return _net(
        [*walls, upper, lower],
        Measure("height", upper[2], upper[0]),
        Measure("slant", upper[1], upper[2]),
        Measure("depth", walls[2][1], walls[2][2]),
        Measure("base", (0, -n.height), (n.base, -n.height), "span"),
        aids=[faint((n.base, 0), (n.base, -n.height))],
    )._replace(right_angles=[(upper[0], 0), ((0, 0), 270)])


def pyramid(n: Givens) -> Sketch:
    """`slant` is the height of each triangle."""
    require(n.side < 2 * n.slant, "side < 2 × slant")
    half = n.side / 2
    far = half + n.slant
    faces = [rectangle_at(-half, -half, n.side, n.side), [(half, -half), (far, 0), (half, half)]]
    for _ in range(3):
        faces.append([(-y, x) for x, y in faces[-1]])
    aids = [faint((0, half), (0, far), (far, far))]
    aids += [faint((half, y), (far, y)) for y in (half, -half)]
    spans = [
        Measure("side", (far, -half), (far, half), "span"),
        Measure("slant", (far, half), (far, far), "span"),
    ]
    return _net(faces, *spans, aids=aids)._replace(right_angles=[((0, half), 0)])
