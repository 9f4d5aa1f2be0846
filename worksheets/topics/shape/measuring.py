"""Facts measured from a shape's own points. Answers come from the catalogue, and these check them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import dist, isclose

from worksheets.drawing.plane import Point, direction, sides, toward
from worksheets.topics.shape.flats import corners_of
from worksheets.topics.shape.names import POLYGONS, PRISMS
from worksheets.topics.shape.outlines import outline
from worksheets.topics.shape.solids import SOLIDS, base_and_height, faces_of

Side = tuple[Point, Point]


def centre_of(corners: Sequence[Point]) -> Point:
    return sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)


def angles_of(corners: Sequence[Point]) -> list[float]:
    """Inside each corner."""
    return [
        round((direction(corner, corners[n - 1]) - direction(corner, after)) % 360, 4)
        for n, (corner, after) in enumerate(sides(corners))
    ]


def equal_groups(corners: Sequence[Point]) -> list[list[Side]]:
    groups: dict[float, list[Side]] = {}
    for side in sides(corners):
        groups.setdefault(round(dist(*side), 5), []).append(side)
    return [each for each in groups.values() if len(each) > 1]


def parallel_pairs(corners: Sequence[Point]) -> list[tuple[Side, Side]]:
    pairs = combinations(sides(corners), 2)
    return [(one, other) for one, other in pairs if round(direction(*one) - direction(*other), 4) % 180 == 0]


def misfit(corners: Sequence[Point], line: float | None) -> float:
    """How far the worst corner lands from any other, as a share of the shape's radius.

    The shape is folded along a line through its centre at the angle `line`. None is a half turn.
    """
    centre = centre_of(corners)
    polar = [(direction(centre, each), dist(centre, each)) for each in corners]
    moved = (toward(centre, angle + 180 if line is None else 2 * line - angle, far) for angle, far in polar)
    return max(min(dist(each, other) for other in corners) for each in moved) / max(far for _, far in polar)


@cache
def measured_lines(shape: str, form: int) -> int:
    """A line of symmetry leaves a polygon twice, each time at a corner or the middle of a side."""
    corners = corners_of(shape, form)
    exits = (*corners, *map(centre_of, sides(corners)))
    return sum(misfit(corners, direction(centre_of(corners), each)) < 1e-6 for each in exits) // 2


@cache
def measured_count(shape: str, form: int, count: str) -> int:
    if shape in SOLIDS:
        faces = faces_of(shape, form)
        edges = {frozenset((face[n - 1], each)) for face in faces for n, each in enumerate(face)}
        return {"faces": len(faces), "edges": len(edges), "vertices": len(set().union(*faces))}[count]
    corners = corners_of(shape, form)
    return {
        "right-angles": angles_of(corners).count(90),
        "parallels": len(parallel_pairs(corners)),
        "equal-sides": sum(map(len, equal_groups(corners))),
    }.get(count, sum(angle != 180 for angle in angles_of(corners)))


@cache
def measured_names(shape: str, form: int) -> frozenset[str]:
    if shape in SOLIDS:
        return frozenset(("solid", *_solid_names(shape, form)))
    line = outline(shape, form)
    points = [(each[-2], each[-1]) for each in line.points]
    if all(len(each) == 2 for each in line.points):
        return frozenset(("flat", *(_polygon_names(points) if line.closed else ())))
    is_round = isclose(dist(points[0], points[-1]), 0, abs_tol=1e-9) and all(
        isclose(dist(each, (0, 0)), 1) and len(segment) > 2
        for each, segment in zip(points[1:], line.points[1:], strict=True)
    )
    return frozenset(("flat", "circle") if is_round else ("flat",))


def _polygon_names(corners: Sequence[Point]) -> list[str]:
    angles, equal = angles_of(corners), [len(each) for each in equal_groups(corners)]
    parallels = len(parallel_pairs(corners))
    tests = {name: len(corners) == count for count, name in POLYGONS.items()}
    if tests["triangle"]:
        tests |= {"equilateral": equal == [3], "isosceles": equal == [2], "scalene": not equal}
        tests |= {"acute": max(angles) < 90, "right": max(angles) == 90, "obtuse": max(angles) > 90}
    if tests["quadrilateral"]:
        tests |= {"parallelogram": parallels == 2, "trapezium": parallels == 1}
        tests |= {"rectangle": max(angles) == 90, "rhombus": equal == [4]}
        tests |= {"square": max(angles) == 90 and equal == [4], "kite": equal == [2, 2] and not parallels}
    return [name for name, holds in tests.items() if holds]


def _solid_names(shape: str, form: int) -> list[str]:
    base, height = base_and_height(shape, form)
    if not base:
        return ["cone" if SOLIDS[shape].is_pointed else "cylinder" if height else "sphere"]
    return names_from_faces(faces_of(shape, form))


def names_from_faces(faces: Sequence[Sequence[Sequence[float]]]) -> list[str]:
    """Of a prism or a pyramid, whether its faces are joined up or laid flat."""
    kinds = Counter(map(len, faces))
    if kinds[3] > 2:
        return ["pyramid"]
    if kinds[4] < len(faces):
        return [PRISMS[kinds[4]]]
    lengths = {round(dist(face[0], face[n]), 5) for face in faces for n in (1, -1)}
    return ["cube", "cuboid"] if len(lengths) == 1 else ["cuboid"]
