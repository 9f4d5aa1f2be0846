"""A row of cards, joined by short lines or by arrows that state the step."""

from collections.abc import Sequence

from worksheets.core.grades import is_young
from worksheets.drawing.figures import (
    THIN,
    Box,
    Figure,
    Placed,
    Shape,
    Size,
    beside,
    even_columns,
    rule,
    scaled,
    stacked,
)
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.numerals import SMALL_NUMERAL, numeral_figure
from worksheets.drawing.parts import framed, row
from worksheets.drawing.style import Style

_LINK, _LEAST_GAP = 3.0, 1.0
_ARROW, _HEADROOM = 4.3, 7.0  # heights


def card(content: Figure, size: Size) -> Figure:
    return framed(Figure(*size, (Box(0, 0, *size, "hint", THIN, radius=3),)), content)


def narrowed(width: float, count: int, least: float, style: Style) -> float:
    """The width of a card, made a little less if that saves a second row on small paper."""
    fitting = (style.room + _LEAST_GAP) / count - _LEAST_GAP - 0.001
    return fitting if max(least, 0.75 * width) <= fitting < width else width


def in_rows(cards: Sequence[Figure], style: Style) -> list[range]:
    """The places in each row, with as few rows as the room allows."""
    across = even_columns(len(cards), int((style.room + _LEAST_GAP) // (cards[0].width + _LEAST_GAP)))
    return [range(first, min(first + across, len(cards))) for first in range(0, len(cards), across)]


def chain(cards: Sequence[Figure], step: str | None, origin: int, style: Style) -> Figure:
    """With a step, arrows lead both ways from the card at `origin`."""
    (width, height), rows = cards[0].size, in_rows(cards, style)
    gap = min(_LINK, (style.room - len(rows[0]) * width) / max(1, len(rows[0]) - 1))
    link, lines = Figure(gap, height, (rule(0, height / 2, gap, height / 2),)), []
    for places in rows:
        line = beside([each for place in places for each in (link, cards[place])][1:], 0)
        # The young have room to draw arrows of their own, which also keeps their rows even.
        room = Figure(0, _HEADROOM * (is_young(style.grade) and len(rows) == 1))
        lines.append(stacked([_arrows(places, step, origin, width, gap, style) if step else room, line], 0))
    return stacked(lines, 2)


def _arrows(places: range, step: str, origin: int, width: float, gap: float, style: Style) -> Figure:
    size, pitch = numeral_figure(step.lstrip("-"), style), width + gap
    plus, minus = (scaled(row([sign, size], style, 0.3), SMALL_NUMERAL) for sign in "+−")
    height = plus.height + _ARROW
    line = NumberLine(0, 1, width / 2, width / 2 + pitch, height)
    shapes: list[Shape] = []
    for n, place in enumerate(places[:-1]):
        is_onward = place >= origin
        label = plus if is_onward != step.startswith("-") else minus
        # Each stops short of the middle of its cards, so that a head does not touch the next tail.
        short = line._replace(left=line.x(n) + 1.2, right=line.x(n + 1) - 1.2)
        shapes += short.jump(int(not is_onward), int(is_onward), "")[:2]
        shapes.append(Placed(label, line.x(n) + (pitch - label.width) / 2, 0))
    return Figure(len(places) * pitch - gap, height, tuple(shapes))
