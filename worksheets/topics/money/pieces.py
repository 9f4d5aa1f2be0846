"""Coins and notes as line drawings."""

from functools import lru_cache
from math import cos, radians

from worksheets.drawing.figures import SMALLEST, THIN, Box, Circle, Figure, Line, Segment, Shape, Size, Text
from worksheets.drawing.plane import Point, arc, toward
from worksheets.drawing.style import Style
from worksheets.topics.money.currencies import CENTS, MONEY, has_cents
from worksheets.topics.money.writing import money_text

# Real sizes in millimetres. Notes are reduced more than coins, or one would fill the tray.
_COIN_SCALE, _NOTE_SCALE = 0.54, 0.175
_DIAMETERS: dict[str, dict[int, float]] = {
    "dollar": {1: 19.05, 5: 21.21, 10: 17.91, 25: 24.26},
    "pound": {1: 20.3, 2: 25.9, 5: 18, 10: 24.5, 20: 21.4, 50: 27.3, 100: 23.43, 200: 28.4},
    "yen": {1: 20, 5: 22, 10: 23.5, 50: 21, 100: 22.6, 500: 26.5},
    "euro": {1: 16.25, 2: 18.75, 5: 21.25, 10: 19.75, 20: 22.25, 50: 24.25, 100: 23.25, 200: 25.75},
}
_NOTES = {
    "dollar": dict.fromkeys((100, 500, 1000, 2000), (156, 66)),
    "pound": {500: (125, 65), 1000: (132, 69), 2000: (139, 73)},
    "yen": {1000: (150, 76), 5000: (156, 76), 10000: (160, 76)},
    "euro": {500: (120, 62), 1000: (127, 67), 2000: (133, 72), 5000: (140, 77)},
}
_HOLES = {("yen", 5): 5, ("yen", 50): 4}
_HEPTAGONS = {("pound", 20), ("pound", 50)}
_TWELVE_SIDED = ("pound", 100)
_TWO_METALS = {("pound", 100), ("pound", 200), ("euro", 100), ("euro", 200), ("yen", 500)}
# Copper, and the brass that tells 5 yen from 50.
_DARK = {"dollar": (1,), "pound": (1, 2), "yen": (5, 10), "euro": (1, 2, 5)}


def size_of(currency: str, value: int) -> Size:
    if value in _NOTES[currency]:
        return Size(*(each * _NOTE_SCALE for each in _NOTES[currency][value]))
    across = _DIAMETERS[currency][value] * _COIN_SCALE
    return Size(across, across)


def widest_coin(currency: str) -> float:
    return max(_DIAMETERS[currency].values()) * _COIN_SCALE


def _heptagon(centre: Point, across: float) -> tuple[Segment, ...]:
    """Each side is an arc about the opposite corner, so it is equally wide every way."""
    reach, half = across / 2 / cos(radians(90 / 7)), 90 / 7
    corners = [90 + n * 360 / 7 for n in range(7)]
    arcs = [
        arc(toward(centre, each, reach), across, each + 180 - half, each + 180 + half) for each in corners
    ]
    return (arcs[0][0], *(each[1] for each in arcs))


def _coin(currency: str, value: int, style: Style) -> list[Shape]:
    coin, radius = (currency, value), size_of(currency, value).width / 2
    centre, fill = (radius, radius), "tint" if value in _DARK[currency] or coin in _TWO_METALS else ""
    shapes: list[Shape] = [Circle(*centre, radius, fill=fill)]
    if coin in _HEPTAGONS:
        shapes = [Line(_heptagon(centre, 2 * radius), closed=True)]
    elif coin == _TWELVE_SIDED:
        shapes = [Line(tuple(toward(centre, 15 + 30 * n, radius) for n in range(12)), closed=True, fill=fill)]
    if coin in _TWO_METALS:
        shapes.append(Circle(*centre, radius * 0.74, weight=THIN, fill="paper"))
    if coin in _HOLES:
        hole = _HOLES[coin] * _COIN_SCALE / 2
        return [
            *shapes,
            Circle(*centre, hole, fill="paper"),
            Text(radius, (radius - hole) / 2 + 0.1, str(value), 9.5, bold=True),
        ]
    if currency == "euro" and value < CENTS:  # the unit would not fit beside the number
        unit = Text(radius, radius + 2.2, MONEY[currency].part, SMALLEST)
        return [*shapes, Text(radius, radius - 1.2, str(value), 12, bold=True), unit]
    text = money_text(currency, value, style) if has_cents(currency) else str(value)
    room = 2 * radius * (0.66 if coin in _TWO_METALS else 0.72)
    return [*shapes, Text(*centre, text, min(13, 13 * room / style.width(text, 13, True)), bold=True)]


def _note(currency: str, value: int, style: Style) -> list[Shape]:
    width, height = size_of(currency, value)
    text = money_text(currency, value, style) if has_cents(currency) else str(value)
    return [
        Box(0, 0, width, height, fill="tint"),
        Box(1.3, 1.3, width - 2.6, height - 2.6, weight=THIN, radius=2.5, fill="paper"),
        Text(width / 2, height / 2, text, 14, bold=True),
    ]


@lru_cache(maxsize=128)
def piece(currency: str, value: int, style: Style) -> Figure:
    shapes = (_note if value in _NOTES[currency] else _coin)(currency, value, style)
    return Figure(*size_of(currency, value), tuple(shapes), repeats=True)
