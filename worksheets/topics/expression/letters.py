"""Small letters in italics, as textbooks print them. The fonts have none, and their x looks like ×."""

from functools import cache

from worksheets.drawing.figures import Figure, Line, Role
from worksheets.drawing.paths import points_of, strokes_from, traced

_UNIT, _SLANT, _WEIGHT = 0.28, 0.24, 0.42
_BASELINE = 1.95  # below the middle of the line
_MARGIN = 0.55  # at either side

# Upright, with the baseline at 0 and the top of an x at 10.
_LEFT_BOWL = "7.5 7.5, 7 9.3 5.8 10 4.4 10, 1.8 10 0 7.6 0 4.4, 0 1.6 1.3 0 3.2 0, 5.3 0 7 1.8 7.5 4.5"
_RIGHT_BOWL = "0 6, .7 8.4 2.3 10 4.1 10, 6.1 10 7.3 8.2 7.3 5.6, 7.3 2.4 5.5 0 3.1 0, 1.7 0 .5 .8 0 2.4"
_ENTRY = "-2.6 8.2, -1.7 10.4 0 10.6 0 8.2"
_TAIL = "7.5 1.8, 7.5 -.6 9.3 -.4 10.3 1.8"
_SHORT_TAIL = "0 1.8, 0 -.6 2.4 -.4 3.6 1.8"
_HOOK = "7.5 -1, 7.5 -5.4 3 -6 .8 -3.8"
_ARCH = f"0 5, .8 8 2.6 10 4.8 10, 6.6 10 7.5 8.9 7.5 7, {_TAIL}"
_CUP = f"{_ENTRY}, 0 3, 0 1.1 .9 0 2.7 0, 4.9 0 6.7 2 7.5 5"
_DOT = "-.2 13.2, .2 14"
ITALICS = {
    "a": f"{_LEFT_BOWL}; 7.5 10, {_TAIL}",
    "b": f"-2 14.6, 0 15, 0 2.4; {_RIGHT_BOWL}",
    "c": "7 8.2, 6.5 9.4 5.5 10 4.4 10, 1.8 10 0 7.6 0 4.4, 0 1.6 1.5 0 3.6 0, 5.2 0 6.5 .8 7.4 2",
    "d": f"{_LEFT_BOWL}; 5.5 14.6, 7.5 15, {_TAIL}",
    "e": "0 4.6, 4 4.6 6.8 5.6 6.8 7.8, 6.8 9.2 5.7 10 4.4 10, 1.8 10 0 7.6 0 4.4, 0 1.6 1.5 0 3.6 0,"
    "5.2 0 6.5 .8 7.4 2",
    "f": "4.4 14, 3 15.8 0 15.4 0 12, 0 -2, 0 -5.4 -2.4 -5.8 -3.4 -4.2; -3 9.6, 3.4 9.6",
    "g": f"{_LEFT_BOWL}; 7.5 10, {_HOOK}",
    "h": f"-2 14.6, 0 15, 0 0; {_ARCH}",
    "i": f"{_ENTRY}, {_SHORT_TAIL}; {_DOT}",
    "j": f"{_ENTRY}, 0 -2, 0 -5.4 -2.4 -5.8 -3.4 -4.2; {_DOT}",
    "k": "-2 14.6, 0 15, 0 0; 6.2 10, 0 4.6; 2 6.2, 5.4 1.2, 6.4 -.4 7.6 -.2 8.4 1.6",
    "l": f"-2 14.6, 0 15, {_SHORT_TAIL}",
    "m": f"{_ENTRY}, 0 0; 0 5, .7 8 2 10 3.8 10, 5.3 10 6 8.9 6 7, 6 0;"
    "6 5, 6.7 8 8 10 9.8 10, 11.3 10 12 8.9 12 7, 12 1.8, 12 -.6 13.8 -.4 14.8 1.8",
    "n": f"{_ENTRY}, 0 0; {_ARCH}",
    "o": "4 10, 1.6 10 0 7.8 0 5, 0 2 1.5 0 4 0, 6.4 0 8 2.2 8 5, 8 8 6.5 10 4 10",
    "p": f"{_ENTRY}, 0 -5; {_RIGHT_BOWL}",
    "q": f"{_LEFT_BOWL}; 7.5 10, 7.5 -5",
    "r": f"{_ENTRY}, 0 0; 0 5, .8 8.6 3 11 5.6 9.4",
    "s": "6 8.6, 4.8 10.6 .6 10.4 .6 7.6, .6 4.8 6.4 5.6 6.4 2.6, 6.4 -.6 1.4 -.6 0 1.6",
    "t": "0 13.4, 0 2.2, 0 -.6 3 -.6 4.6 1.8; -2.6 9.6, 3.6 9.6",
    "u": f"{_CUP}; 7.5 10, {_TAIL}",
    "v": f"{_ENTRY}, 0 3, 0 1.1 1 0 2.6 0, 5.4 0 8 6 6.4 10",
    "w": f"{_ENTRY}, 0 3, 0 -1 5.4 -1 5.4 4, 5.4 9; 5.4 4, 5.4 -3 13.2 .4 10.8 10",
    "x": "-.4 7.7, .5 10.7 4.7 11.6 4.7 5, 4.7 .5 2.8 -1.1 0 .9; 9.8 2.3, 8.9 -.7 4.7 -1.6 4.7 5,"
    "4.7 9.5 6.6 11.1 9.4 9.1",
    "y": f"{_CUP}; 7.5 10, {_HOOK}",
    "z": "0 9.8, 7 9.8, 0 .2, 7.4 .2",
}


@cache
def italic(letter: str, role: Role, height: float) -> Figure:
    """At the size of digits, in a line that is `height` high."""
    slanted = [
        [[((x + _SLANT * y) * _UNIT, -y * _UNIT) for x, y in points_of(segment)] for segment in stroke]
        for stroke in strokes_from(ITALICS[letter])
    ]

    def lines(left: float, foot: float) -> list[Line]:
        paths = (
            tuple(tuple(each for x, y in segment for each in (left + x, foot + y)) for segment in stroke)
            for stroke in slanted
        )
        return [Line(each, role, _WEIGHT) for each in paths]

    xs = [x for line in lines(0, 0) for x, _ in traced(line)]
    shapes = lines(_MARGIN - min(xs), height / 2 + _BASELINE)
    return Figure(max(xs) - min(xs) + 2 * _MARGIN, height, tuple(shapes))
