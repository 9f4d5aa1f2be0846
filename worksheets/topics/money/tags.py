"""Things for sale, with their price tags."""

from collections.abc import Sequence

from worksheets.drawing.figures import Circle, Figure, Line, Text, beside, stacked
from worksheets.drawing.pictures import picture
from worksheets.drawing.style import Style
from worksheets.topics.money.currencies import CENTS, money_text

_CHEAP = (
    "apple",
    "pencil",
    "balloon",
    "pear",
    "cupcake",
    "orange",
    "tulip",
    "carrot",
    "bell",
    "strawberry",
    "egg",
)
_DEAR = ("car", "cap", "boat", "umbrella", "rocket", "bus", "duck", "rabbit", "frog", "turtle", "tree")
_DEAR_FROM = 3 * CENTS  # a yen buys about what a cent does
_HEIGHT, _POINT, _TYPE = 8.0, 4.0, 14.0
_PICTURE = 11.0


def _tag(text: str, style: Style) -> Figure:
    width, middle = style.width(text, _TYPE) + _POINT + 2.5, _HEIGHT / 2
    outline = ((0, middle), (_POINT - 1, 0), (width, 0), (width, _HEIGHT), (_POINT - 1, _HEIGHT))
    words = Text(_POINT + 0.5, middle, text, _TYPE, anchor="start")
    return Figure(width, _HEIGHT, (Line(outline, closed=True), Circle(2.3, middle, 0.6), words))


def for_sale(currency: str, prices: Sequence[int], decimal: bool | None, style: Style) -> Figure:
    """One under another. The first price picks the things, so that they differ and suit their prices."""
    rows = []
    for n, price in enumerate(prices):
        things = _DEAR if price >= _DEAR_FROM else _CHEAP
        thing = picture(things[(prices[0] + n) % len(things)], _PICTURE)
        rows.append(beside([thing, _tag(money_text(currency, price, style, decimal), style)], 1, "middle"))
    return stacked(rows, 0.5)
