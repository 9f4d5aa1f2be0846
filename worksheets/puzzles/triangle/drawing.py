"""A triangle with its numbers: on a sheet, on the compact key and as the picture of the rule."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor

from worksheets.core.numbers import Number, Written
from worksheets.core.typed import as_typed
from worksheets.drawing.figures import BOX, LABEL, THIN, Figure, Placed, Role, Shape, Size, Text, beside
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF
from worksheets.puzzles.triangle.data import Answer, Given, combined
from worksheets.puzzles.triangle.frames import Frame, frame
from worksheets.puzzles.triangle.options import Options

_NARROWEST, _PADDING = 11.5, 2.6


def shape_of(options: Options, style: Style) -> str:
    return options.shape or style.country.methods.triangle


@lru_cache(maxsize=64)
def empty_frame(options: Options, style: Style) -> Frame:
    """With room for any number that the options allow, so that a box gives nothing away."""
    places = "." * bool(options.decimals) + "8" * options.decimals
    widest = [Written(f"{floor(options.max)}{places}")]
    widest += [Written(f"-{abs(ceil(options.min))}{places}")] * (options.min < 0)
    width = max(_NARROWEST, max(map(style.number_width, widest)) + _PADDING)
    return frame(shape_of(options, style), Size(width, BOX), "blank")


def _cells(given: Given, values: Sequence[Number | None]) -> list[tuple[Number | None, Role]]:
    return [
        (value, "answer" if clue is None else "given")
        for clue, value in zip(given.cells, as_typed(values, given.spellings), strict=True)
    ]


def triangle(given: Given, options: Options, style: Style, values: Sequence[Number | None]) -> Figure:
    empty, centres = empty_frame(options, style)
    shapes: list[Shape] = [Placed(empty)]
    for (x, y), (value, role) in zip(centres, _cells(given, values), strict=True):
        if value is not None:
            shapes += style.number(value, x, y, role)
    return Figure(empty.width, empty.height, tuple(shapes))


def brief(given: Given, answer: Answer, options: Options, style: Style) -> Figure:
    cells = [(style.written(value or 0), role) for value, role in _cells(given, answer.cells)]
    width = max(4.2, *(style.width(text, BRIEF, bold=True) + 1 for text, _ in cells))
    empty, centres = frame(shape_of(options, style), Size(width, 3.8), "hint", THIN)
    texts = (
        Text(x, y, text, BRIEF, "given" if role == "given" else "working", bold=role == "answer")
        for (x, y), (text, role) in zip(centres, cells, strict=True)
    )
    return Figure(empty.width, empty.height, (Placed(empty), *texts))


@lru_cache(maxsize=16)
def rule_picture(options: Options, style: Style) -> Figure:
    """Two neighbours and what they make, with the sum written out."""
    shown = {1: 3, 2: 4, 5: combined(options.operation, 3, 4)}
    empty, centres = frame(shape_of(options, style), Size(6, 5.2), "hint", tinted=tuple(shown))
    texts = (Text(*centres[cell], str(value), LABEL) for cell, value in shown.items())
    words = style.lines([f"3 {style.sign(options.operation)} 4 = {shown[5]}"])
    return beside([Figure(empty.width, empty.height, (Placed(empty), *texts)), words], 2, "end")
