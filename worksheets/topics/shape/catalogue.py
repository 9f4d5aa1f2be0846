"""What is known of every shape, flat or solid, and the readers of a shape in a question."""

from functools import cache

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.readers import Choice, Whole
from worksheets.topics.shape.flats import FLATS, POLYGON_SHAPES, corners_of
from worksheets.topics.shape.names import DISPUTED, NARROWER
from worksheets.topics.shape.solids import POLYHEDRA, SOLIDS, base_and_height

SHAPES = (*FLATS, *SOLIDS)
SHAPE, FORM, TURN = Choice(*SHAPES), Whole(1, 6), Whole(0, 359)
FLAT_COUNTS = ("sides", "corners", "right-angles", "parallels", "equal-sides")
SOLID_COUNTS = ("faces", "edges", "vertices")
COUNTS = (*FLAT_COUNTS, *SOLID_COUNTS)
_MOST_SIDES = 8
_ROUND_TURNS = (0, 0, 90, 30, 180, 330)
_POLYHEDRON_TURNS = (0, 0, 0, 20, 90, 340)


@cache
def names_of(shape: str) -> frozenset[str]:
    if shape in SOLIDS:
        return frozenset(("solid", *SOLIDS[shape].names.split()))
    return frozenset(("flat", *FLATS[shape].names.split()))


def is_disputed(shape: str, name: str) -> bool:
    return DISPUTED.get(name) in names_of(shape)


def is_unclear(shape: str, name: str) -> bool:
    """Whether a child could fairly say either that it is one or that it is not."""
    return is_disputed(shape, name) or bool(NARROWER.get(name, set()) & names_of(shape))


@cache
def examples_of(name: str) -> tuple[str, ...]:
    return tuple(each for each in SHAPES if name in names_of(each) and not is_unclear(each, name))


@cache
def count_of(shape: str, count: str) -> int | None:
    """None where the shape has no clear number of these."""
    if shape in POLYHEDRA:
        base = len(base_and_height(shape)[0])
        is_pointed = SOLIDS[shape].is_pointed
        counts = (base + 1, 2 * base, base + 1) if is_pointed else (base + 2, 3 * base, 2 * base)
        return dict(zip(SOLID_COUNTS, counts, strict=True)).get(count)
    if shape in POLYGON_SHAPES:
        flat, corners = FLATS[shape], len(corners_of(shape))
        known = (corners, corners, flat.right_angles, flat.parallels, flat.equal_sides)
        return dict(zip(FLAT_COUNTS, known, strict=True)).get(count)
    return None


def some_turn(shape: str, chance: Chance) -> int:
    if shape in FLATS:
        return 15 * chance.below(24)
    return 0 if shape == "sphere" else chance.pick(_POLYHEDRON_TURNS if shape in POLYHEDRA else _ROUND_TURNS)


@cache
def countable(count: str) -> list[str]:
    """The shapes that have a clear number of these, and are simple enough to count on."""
    return [
        each
        for each in SHAPES
        if count_of(each, count) is not None and (count_of(each, "sides") or 0) <= _MOST_SIDES
    ]


def counted(shape: str, count: str) -> int:
    if (number := count_of(shape, count)) is None:
        raise refusal("shape.unclear_count", value=shape, count=count)
    return number
