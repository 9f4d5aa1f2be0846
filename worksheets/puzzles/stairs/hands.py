"""The three hands as line drawings: a right hand with its palm to the reader, rising from a cuff."""

import re
from functools import cache

from worksheets.drawing.figures import Figure, Line, Role, Segment
from worksheets.puzzles.stairs.data import Hand

# Paths on a grid of 100 by 100, in painting order, with M, L and C as in SVG. A path that ends in Z hides
# what lies behind it. One that ends in F does so too, but stays open, like a thumb that grows from the palm.
_CUFF = "M 33 88 L 69 88 C 71 88 71 89 71 90 L 71 98 L 31 98 L 31 90 C 31 89 31 88 33 88 Z"
_PATHS: dict[Hand, tuple[str, ...]] = {
    "rock": (
        "M 36 89 C 35 83 28 80 23 74 L 21 36 L 83 45 C 84 54 85 61 82 68 C 79 77 68 82 66 89 Z",
        "M 68 34 C 68 23 84 24 84 35 L 83 52 C 82 62 67 61 67 52 Z",
        "M 52 28 C 52 16 69 17 69 28 L 68 53 C 67 64 52 63 52 53 Z",
        "M 35 26 C 35 13 53 13 53 26 L 52 52 C 52 62 36 62 36 52 Z",
        "M 19 30 C 18 17 35 16 35 28 L 36 50 C 36 60 21 60 20 50 Z",
        "M 36 89 C 35 83 28 80 23 74 C 17 67 12 58 14 50 C 15 45 20 43 26 43 L 50 45 "
        "C 61 46 61 61 50 61 L 36 61 C 42 64 46 69 47 75 F",
    ),
    "scissors": (
        "M 37 89 C 36 84 33 82 30 79 L 31 49 L 18 14 C 14 3 28 -2 32 9 L 43 39 L 49 9 C 51 -2 66 1 64 12 "
        "L 58 45 L 79 58 C 79 66 78 73 74 78 C 71 82 66 85 65 89 Z",
        "M 68 50 C 70 41 82 43 81 52 L 78 65 C 76 73 64 71 65 63 Z",
        "M 55 44 C 56 34 71 35 70 45 L 67 64 C 65 73 52 71 53 62 Z",
        "M 37 89 C 36 84 33 82 30 79 C 24 73 21 65 23 58 C 24 53 28 51 33 51 L 53 53 "
        "C 62 54 62 67 52 67 L 41 66 C 46 69 49 73 49 79 F",
    ),
    "paper": (
        "M 37 89 C 35 83 27 80 21 72 L 7 54 C 1 46 11 38 18 46 L 28 57 C 31 60 33 57 32 53 "
        "L 23 18 C 20 8 34 4 37 14 L 43 40 L 44 8 C 44 -1 58 -1 58 8 L 57 40 L 65 14 C 68 5 81 9 78 18 "
        "L 70 46 L 82 31 C 88 24 98 31 92 39 L 78 59 C 75 65 76 71 73 77 C 71 82 66 84 65 89 Z",
        "M 39 61 C 46 64 49 70 49 77",
        "M 48 55 C 55 57 62 57 67 55",
    ),
}
_SEGMENT = re.compile(r"[MLC]([-\d ]+)")


@cache
def hand(name: Hand, size: float, role: Role = "given") -> Figure:
    """A hand in a square of this side. Small ones have finer lines, so that the fingers stay apart."""
    weight = round(0.11 + size * 0.02, 2)
    shapes = tuple(
        Line(_segments(path, size / 100), role, weight, path[-1] == "Z", "paper" if path[-1] in "ZF" else "")
        for path in (*_PATHS[name], _CUFF)
    )
    return Figure(size, size, shapes, repeats=True)


def _segments(path: str, scale: float) -> tuple[Segment, ...]:
    return tuple(tuple(int(each) * scale for each in numbers.split()) for numbers in _SEGMENT.findall(path))
