"""Sketches of circles and their parts."""

from worksheets.drawing.figures import Line
from worksheets.topics.area.sketch import Givens, Measure, Sketch, curve, face, faint, rectangle_at, require

_CENTRE = (0.0, 0.0)


def radius_of(n: Givens) -> float:
    return float(n.radius or n.diameter / 2)


def circle(n: Givens) -> Sketch:
    radius = radius_of(n)
    name, end = ("radius", _CENTRE) if n.radius else ("diameter", (-radius, 0))
    strokes = [face(curve(_CENTRE, radius, 0, 360)), Line(((radius, 0), end))]
    return Sketch(strokes, [Measure(name, (radius, 0), end, "inner")], dots=[_CENTRE])


def semicircle(n: Givens) -> Sketch:
    radius = radius_of(n)
    name, start = ("radius", _CENTRE) if n.radius else ("diameter", (-radius, 0))
    measure = Measure(name, start, (radius, 0), "span")
    return Sketch([face(curve(_CENTRE, radius, 0, 180))], [measure], dots=[_CENTRE])


def quarter(n: Givens) -> Sketch:
    measures = [Measure("radius", _CENTRE, (n.radius, 0)), Measure("radius", (0, n.radius), _CENTRE)]
    return Sketch([face([_CENTRE, *curve(_CENTRE, n.radius, 0, 90)])], measures, right_angles=[(_CENTRE, 0)])


def ring(n: Givens) -> Sketch:
    """`hole` is the inner radius."""
    require(n.hole < n.radius, "hole < radius")
    outer = n.radius
    strokes = [face(curve(_CENTRE, outer, 0, 360), "tint"), face(curve(_CENTRE, n.hole, 0, 360), "paper")]
    strokes += [faint((-outer, 0), (outer, 0)), faint((0, outer), (outer, outer))]
    strokes.append(faint((0, n.hole), (-outer, n.hole)))
    spans = [
        Measure("radius", (outer, 0), (outer, outer), "span"),
        Measure("hole", (-outer, n.hole), (-outer, 0), "span"),
    ]
    return Sketch(strokes, spans, dots=[_CENTRE])


def balls(n: Givens) -> Sketch:
    """A row that just fills its box, from above."""
    radius = radius_of(n)
    across = 2 * radius
    centres = [(radius + across * index, radius) for index in range(n.count)]
    strokes = [face(rectangle_at(0, 0, across * n.count, across)), faint(centres[0], (radius, across))]
    strokes += [face(curve(each, radius, 0, 360)) for each in centres]
    spans = [
        Measure("width", (0, 0), (across * n.count, 0), "span"),
        Measure("radius", (radius, across), (0, across), "span"),
    ]
    return Sketch(strokes, spans, dots=centres)
