"""Things for sale, with their price tags."""

from collections.abc import Sequence

from worksheets.drawing.figures import Circle, Figure, Line, Text, beside, stacked
from worksheets.drawing.pictures import picture
from worksheets.drawing.style import Style
from worksheets.topics.money.currencies import CENTS
from worksheets.topics.money.writing import money_text

_CHEAP = ("apple", "pencil", "balloon", "pear", "cupcake", "orange", "tulip", "carrot", "strawberry", "egg")
_DEAR = ("car", "cap", "boat", "umbrella", "rocket", "bus", "duck", "rabbit", "turtle", "tree")
_SECOND = ("bell", "fish", "star", "frog", "key", "butterfly", "cat", "ladybird", "pig", "chick")
_MIXER = 11  # spreads round amounts over all the shelves
_DEAR_FROM = 3 * CENTS  # a yen buys about what a cent does
_HEIGHT, _POINT, _TYPE = 8.0, 4.0, 14.0
_PICTURE = 11.0


def _tag(text: str, style: Style) -> Figure:
    width, middle = style.width(text, _TYPE) + _POINT + 2.5, _HEIGHT / 2
    outline = ((0, middle), (_POINT - 1, 0), (width, 0), (width, _HEIGHT), (_POINT - 1, _HEIGHT))
    words = Text(_POINT + 0.5, middle, text, _TYPE, anchor="start")
    return Figure(width, _HEIGHT, (Line(outline, closed=True), Circle(2.3, middle, 0.6), words))


def shelf(amount: int) -> int:
    """Which things are sold. A page avoids using a shelf twice, so that no thing has two prices."""
    return amount % _MIXER % len(_CHEAP)


def for_sale(currency: str, prices: Sequence[int], place: int, decimal: bool | None, style: Style) -> Figure:
    """One under another, from the shelf at `place`."""
    rows = []
    for n, price in enumerate(prices):
        things = _SECOND if n else _DEAR if price >= _DEAR_FROM else _CHEAP
        thing = picture(things[place - n], _PICTURE)
        rows.append(beside([thing, _tag(money_text(currency, price, style, decimal), style)], 1, "middle"))
    return stacked(rows, 0.5)
