"""The names of shapes: which belong together, and when each country meets them."""

from pathlib import Path

from worksheets.core.data_files import read_data
from worksheets.drawing.style import Style

_FIRST_GRADES: dict[str, dict[str, int | None]] = read_data(Path(__file__).with_suffix(".yaml"), typed=True)
NAMES = tuple(_FIRST_GRADES["usual"])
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
    first = _FIRST_GRADES.get(country, {}).get(name, _FIRST_GRADES["usual"][name])
    return first is not None and (grade is None or first <= grade)


def is_everyday(name: str, style: Style) -> bool:
    return style.grade is not None and style.grade < _FORMAL_FROM.get(name, 0)


def word_for(name: str, style: Style) -> str:
    return style.say(("everyday." if is_everyday(name, style) else "value.") + name)


def term_for(name: str, style: Style) -> str:
    """For a figure, where it may carry a reading."""
    return word_for(name, style) if is_everyday(name, style) else style.term("value." + name)


def described(name: str, style: Style) -> str:
    """What makes a shape one of this kind."""
    return style.say("about." + name, name=word_for(name, style))
