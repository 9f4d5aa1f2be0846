"""A ladybird, and the spots on its wings."""

from worksheets.drawing.figures import THICK, Circle, Line, Role, Shape, Text, rule

X, Y, BODY = 13.0, 18.0, 11.5  # its middle and radius
# A wing's spots, as how far out and down from the middle: a pattern up to 4, and then a five and some more.
_FEW_SPOTS = {
    1: ((5.5, 0),),
    2: ((5, -4), (5, 4)),
    3: ((3.4, -6), (6.5, 0), (3.4, 6)),
    4: ((3.2, -6.8), (6.8, -2.6), (6.8, 2.6), (3.2, 6.8)),
}
_FIVE = ((3, -7.6), (3, -3.8), (3, 0), (3, 3.8), (3, 7.6))
_SPOTS = (*_FIVE, (6.3, -1.9), (6.3, 1.9), (6.3, -5.7), (6.3, 5.7), (9.4, 0))


def wing(side: int, count: int, has_spots: bool, role: Role) -> list[Shape]:
    """What is on the left wing (`side` is -1) or the right: that many spots, or the number."""
    if not has_spots:
        return [Text(X + side * BODY * 0.47, Y, str(count), role=role)]
    places = _FEW_SPOTS.get(count, _SPOTS[:count])
    return [Circle(X + side * out, Y + down, 1.4, role, 0, "ink") for out, down in places]


def _side_of_ladybird(side: int) -> list[Shape]:
    """Its eye is white and its feeler has no knob, so that the only black dots are the spots."""
    top = Y - BODY
    legs = ((10.2, -5.2, 12.6, -7), (11.5, 0.5, 13, 1), (9.6, 6.3, 12, 8.6))
    return [
        Line(((X + side * 1.6, top - 3), (X + side * 2, 1.5, X + side * 3.4, 0.3, X + side * 5.4, 0.6))),
        Circle(X + side * 1.9, top - 1.5, 0.85, weight=0, fill="paper"),
        *(rule(X + side * a, Y + b, X + side * c, Y + d, weight=THICK) for a, b, c, d in legs),
    ]


LADYBIRD: list[Shape] = [
    Circle(X, Y - BODY + 1.2, 5, fill="ink"),
    *_side_of_ladybird(-1),
    *_side_of_ladybird(1),
    Circle(X, Y, BODY, weight=THICK, fill="paper"),
    rule(X, Y - BODY, X, Y + BODY, weight=THICK),
]
