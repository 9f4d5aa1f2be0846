"""A sketch at its size on the page, with each label nearer to its own line than to any other."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import cos, dist, radians, sin

from worksheets.drawing.figures import THIN, Circle, Figure, Line, Placed, Segment, Size
from worksheets.drawing.paths import open_arrowhead, traced
from worksheets.drawing.plane import Point, direction, fitted, label_off, square_corner, toward
from worksheets.topics.area.sketch import Measure, Sketch

Chord = tuple[Point, Point]

_LARGEST_UNIT, _LEAST_FILL = 9.0, 0.8
_LABELS = Size(13, 6)  # what they usually add to a figure
_GAP, _SPAN_GAP = 0.7, 2.2
_CLEARANCE = {"side": 0.5, "span": 0.1, "inner": 1.3}  # from all other lines
_LEADERS = range(4, 60, 2)
_FINE = THIN + 0.05
_DOT = Figure(1, 1, (Circle(0.5, 0.5, 0.45, fill="ink"),))


def labelled(sketch: Sketch, labels: Mapping[str, Figure], turn: int, room: Size) -> Figure:
    """As large as fits. Only very long labels make it outgrow the room."""
    across, up = sketch.extent[:: -1 if turn % 180 else 1]
    margin = _LABELS if any(each.place != "inner" for each in sketch.measures) else Size(1, 1)
    fitting = min((room.width - margin.width) / across, (room.height - margin.height) / up)
    # A small figure looks smaller than a large one, so long as its labels have room.
    scale = min(fitting, max(_LARGEST_UNIT, fitting * _LEAST_FILL * bool(labels)))
    for _ in range(5):
        figure = _at_scale(sketch, labels, turn, scale)
        excess = max((figure.width - room.width) / across, (figure.height - room.height) / up)
        if excess <= 0:
            break
        scale = max(scale * 0.75, scale * 0.98 - excess)
    return figure


def _at_scale(sketch: Sketch, labels: Mapping[str, Figure], turn: int, scale: float) -> Figure:
    along, across = (scale * round(each(radians(turn))) for each in (cos, sin))

    def on_page(point: Segment) -> Point:
        return point[0] * along - point[1] * across, -point[0] * across - point[1] * along

    def moved(segment: Segment) -> Segment:
        return tuple(each for n in range(0, len(segment), 2) for each in on_page(segment[n : n + 2]))

    lines = [each._replace(points=tuple(map(moved, each.points))) for each in sketch.strokes]
    lines += [square_corner(on_page(corner), arm + turn) for corner, arm in sketch.right_angles]
    measures = [each._replace(start=on_page(each.start), end=on_page(each.end)) for each in sketch.measures]
    for n, measure in enumerate(measures):
        if measure.place == "span":
            measures[n], arrow = _spanned(measure)
            lines += arrow
    chords = [chord for line in lines for chord in _chords(line)] if measures else []
    placed = [Placed(_DOT, x - 0.5, y - 0.5) for x, y in map(on_page, sketch.dots)]
    for measure in sorted(measures, key=lambda each: each.place == "inner"):
        label, leader = _place(measure, labels[measure.name], chords, placed[len(sketch.dots) :])
        placed.append(label)
        lines += leader
    return fitted([*lines, *placed])


def _spanned(measure: Measure) -> tuple[Measure, list[Line]]:
    along = direction(measure.start, measure.end)
    start, end = (toward(each, along - 90, _SPAN_GAP) for each in measure[1:3])
    lines = [Line((start, end), weight=_FINE)]
    for foot, tip, back in ((measure.start, start, along), (measure.end, end, along + 180)):
        lines.append(Line(open_arrowhead(tip, back, 20, 1.5), weight=_FINE))
        lines.append(Line((foot, toward(tip, along - 90, 0.5)), "guide", THIN))
    return measure._replace(start=start, end=end), lines


def _chords(line: Line) -> Iterator[Chord]:
    points = traced(line)
    return pairwise(points + points[:1] * line.closed)


def _place(
    measure: Measure, label: Figure, chords: Sequence[Chord], others: Sequence[Placed]
) -> tuple[Placed, list[Line]]:
    """Beside the line if there is room, and else further off with a line that points to it."""
    _, start, end, place = measure
    along, length = direction(start, end), dist(start, end)
    strangers = [each for each in chords if not _is_in_line(each, start, end)]
    ways = (along - 90, along + 90) if place == "inner" else (along - 90,)

    def is_clear(spot: Placed, clearance: float) -> bool:
        return not any(_overlap(spot, each) for each in others) and not any(
            _crosses(each, spot, clearance) for each in strangers
        )

    for share in (0.5, 0.4, 0.6, 0.3, 0.7) if place == "inner" else (0.5,):
        for way in ways:
            if is_clear(
                spot := label_off(toward(start, along, length * share), way, label, _GAP), _CLEARANCE[place]
            ):
                return spot, []
    middle = toward(start, along, length / 2)
    leaders = [(reach, way + bend) for reach in _LEADERS for way in ways for bend in (0, 25, -25)]
    for reach, way in leaders:
        tip = toward(middle, way, reach)
        if is_clear(spot := label_off(tip, way, label, 0.3), _CLEARANCE["inner"]):
            break
    head = open_arrowhead(middle, way, 20, 1.5)
    return spot, [Line((middle, tip), weight=_FINE), Line(head, weight=_FINE)]


def _is_in_line(chord: Chord, start: Point, end: Point) -> bool:
    across, down = end[0] - start[0], end[1] - start[1]
    return all(abs((x - start[0]) * down - (y - start[1]) * across) < 1e-6 for x, y in chord)


def _overlap(one: Placed, other: Placed) -> bool:
    return (
        one.x - 1.5 < other.x + other.figure.width
        and other.x - 1.5 < one.x + one.figure.width
        and one.y < other.y + other.figure.height
        and other.y < one.y + one.figure.height
    )


def _crosses(chord: Chord, label: Placed, clearance: float) -> bool:
    (x1, y1), (x2, y2) = chord
    half_width, half_height = label.figure.width / 2, label.figure.height / 2
    x, y = (x1 + x2) / 2 - label.x - half_width, (y1 + y2) / 2 - label.y - half_height
    across, down = (x2 - x1) / 2, (y2 - y1) / 2
    half_width, half_height = half_width + clearance, half_height + clearance
    return (
        abs(x) < half_width + abs(across)
        and abs(y) < half_height + abs(down)
        and abs(x * down - y * across) < half_width * abs(down) + half_height * abs(across)
    )
