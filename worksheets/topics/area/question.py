"""What the page tells of a shape or a solid. Each kind of question uses a few of the fields."""

import re
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Annotated, Any

from worksheets.core.errors import refusal
from worksheets.core.numbers import Number, is_fraction, places_of
from worksheets.core.readers import Amount, Choice, Flag, OneOf, Reader, Several, Whole, scalar
from worksheets.families.amounts import LARGEST

SHAPES = (
    *("rectangle", "square", "l-shape", "u-shape", "triangle", "parallelogram", "trapezium", "rhombus"),
    *("house", "polygon", "regular", "circle", "semicircle", "quarter", "ring", "balls"),
    *("cubes", "cube", "cuboid", "prism", "cylinder", "pyramid"),
)
UNITS = ("mm", "cm", "m", "km", "in", "ft", "yd")
TOTALS = ("area", "perimeter", "circumference", "volume")
_LONGEST, _MOST_PLACES, _LARGEST_DENOMINATOR = 1000, 3, 100
_OTHER_NAMES = {"trapezoid": "trapezium", "box": "cuboid", "l": "l-shape", "u": "u-shape"}


class ShapeName(Choice):
    def __init__(self) -> None:
        super().__init__(*SHAPES)

    def read(self, raw: object) -> str:
        return super().read(_OTHER_NAMES.get(scalar(raw).lower(), raw))


class Extent(Amount):
    """Above 0, and short enough for a label."""

    def __init__(self, high: int = _LONGEST) -> None:
        super().__init__(0, high)

    def read(self, raw: object) -> Number:
        value = super().read(raw)
        is_fine = (
            value.denominator > _LARGEST_DENOMINATOR
            if is_fraction(value)
            else places_of(value) > _MOST_PLACES
        )
        if not value or is_fine:
            raise refusal("area.odd_length", value=value, places=_MOST_PLACES, most=_LARGEST_DENOMINATOR)
        return value


class Row(Reader[str]):
    """One row of a grid, with a character for each place."""

    def __init__(self, characters: str, longest: int) -> None:
        self.characters, self.longest = characters, longest

    def read(self, raw: object) -> str:
        text = scalar(raw).lower()
        if not re.fullmatch(f"[{self.characters}]{{1,{self.longest}}}", text):
            raise refusal("area.odd_row", value=text, characters=list(self.characters), most=self.longest)
        return text


Length = Annotated[Number | None, Extent()]
Total = Annotated[Number | None, Extent(LARGEST)]


@dataclass(frozen=True, slots=True)
class Question:
    shape: Annotated[str, ShapeName()]
    width: Length = None
    base: Length = None
    height: Length = None
    depth: Length = None
    top: Length = None
    side: Length = None
    gap: Length = None
    slant: Length = None
    split: Length = None
    radius: Length = None
    diameter: Length = None
    hole: Length = None
    sides: Annotated[tuple[Number, ...] | None, Several(Extent(), most=8)] = None
    count: Annotated[int | None, Whole(2, 10)] = None
    stacks: Annotated[tuple[str, ...] | None, Several(Row("0123456", 6), most=6)] = None
    area: Total = None
    perimeter: Total = None
    circumference: Total = None
    volume: Total = None
    find: Annotated[str | None, Choice(*TOTALS, "surface", "radius", "diameter", "width")] = None
    unit: Annotated[str | None, Choice(*UNITS)] = None
    grid: Annotated[bool, Flag()] = False
    net: Annotated[bool, Flag()] = False
    lean: Annotated[Number | None, Amount(0, _LONGEST)] = None  # how far right of the base the top begins
    turn: Annotated[int, OneOf(0, 90, 180, 270)] = 0


_DEFAULTS = {each.name: each.default for each in fields(Question)}
LENGTHS = tuple(each.name for each in fields(Question) if each.type == Length)


_numbers_of = attrgetter(*LENGTHS, *TOTALS)


def stated(question: Question) -> dict[str, Any]:
    return {name: value for name, usual in _DEFAULTS.items() if (value := getattr(question, name)) != usual}


def lengths_of(question: Question) -> dict[str, Number]:
    """By the names that a sketch gives them."""
    named = {name: value for name in LENGTHS if (value := getattr(question, name))}
    return named | {f"side {n}": value for n, value in enumerate(question.sides or ())}


def has_fractions(question: Question) -> bool:
    return any(map(is_fraction, filter(None, (*_numbers_of(question), *(question.sides or ())))))
