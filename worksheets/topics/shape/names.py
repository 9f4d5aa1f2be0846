"""The names of shapes: which belong together, and when each country meets them."""

from worksheets.drawing.style import Style

# A name's first grade in each of these countries. None is not before grade 7.
_COUNTRIES = ("england", "us", "japan", "germany")
_FIRST_GRADES: dict[str, tuple[int | None, ...]] = {
    "circle": (0, 0, 0, 0),
    "triangle": (0, 0, 0, 0),
    "square": (0, 0, 2, 0),
    "rectangle": (0, 0, 2, 0),
    "quadrilateral": (2, 2, 0, 0),
    "pentagon": (2, 2, 5, 2),
    "hexagon": (2, 0, 5, 2),
    "octagon": (2, 3, 5, 3),
    "equilateral": (4, 4, 3, 5),
    "isosceles": (4, 4, 3, 5),
    "scalene": (4, 4, None, None),
    "right": (4, 4, 2, 5),
    "acute": (None, 4, None, 5),
    "obtuse": (None, 4, None, 5),
    "parallelogram": (4, 4, 4, 4),
    "rhombus": (4, 3, 4, 4),
    "trapezium": (4, 3, 4, 4),
    "kite": (4, 5, None, 4),
    "cube": (0, 0, 0, 0),
    "cuboid": (0, 1, 0, 0),
    "cylinder": (0, 0, 0, 0),
    "sphere": (0, 0, 0, 0),
    "cone": (0, 0, None, 2),
    "pyramid": (1, 2, None, 2),
    "triangular-prism": (2, 2, 5, 4),
    "pentagonal-prism": (3, 6, 5, 5),
    "hexagonal-prism": (3, 6, 5, 5),
}
NAMES = tuple(_FIRST_GRADES)
DIMENSIONS = ("flat", "solid")
BY_LOOK = ("circle", "triangle", "square", "rectangle")
POLYGONS = {3: "triangle", 4: "quadrilateral", 5: "pentagon", 6: "hexagon", 8: "octagon"}
BY_SIDES, BY_ANGLES = ("equilateral", "isosceles", "scalene"), ("right", "acute", "obtuse")
TRIANGLES = (*BY_SIDES, *BY_ANGLES)
QUADRILATERALS = ("parallelogram", "rhombus", "trapezium", "kite")
PRISMS = {3: "triangular-prism", 5: "pentagonal-prism", 6: "hexagonal-prism"}
SOLID_NAMES = ("cube", "cuboid", "cylinder", "sphere", "cone", "pyramid", *PRISMS.values())
BY_MARKS = (*TRIANGLES, *QUADRILATERALS)

# Books differ on whether each of these takes in the narrower kind, so no question turns on it.
DISPUTED = {"trapezium": "parallelogram", "kite": "rhombus", "isosceles": "equilateral"}
# These do take it in, but a child who has not been told so would use the narrower name.
NARROWER = {
    "rectangle": {"square"},
    "rhombus": {"square"},
    "parallelogram": {"rectangle", "rhombus"},
    "cuboid": {"cube"},
}
# Before this grade a language may use an everyday word, such as さんかく or はこの形.
_FORMAL_FROM = {
    "triangle": 2,
    "quadrilateral": 2,
    "circle": 3,
    "sphere": 3,
    "cube": 4,
    "cuboid": 4,
    "cylinder": 5,
}


def is_met(name: str, country: str, grade: int | None) -> bool:
    first = _FIRST_GRADES[name][_COUNTRIES.index(country) if country in _COUNTRIES else 0]
    return first is not None and (grade is None or first <= grade)


def is_everyday(name: str, style: Style) -> bool:
    return style.grade is not None and style.grade < _FORMAL_FROM.get(name, 0)


def word_for(name: str, style: Style) -> str:
    return style.say(("everyday." if is_everyday(name, style) else "value.") + name)


def described(name: str, style: Style) -> str:
    """What makes a shape one of this kind."""
    return style.say("about." + name, name=word_for(name, style))
