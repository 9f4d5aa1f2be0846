"""The terms of a ratio, as they are read, drawn at random and printed."""

from collections.abc import Iterable, Sequence
from math import gcd

from worksheets.core.chance import Chance
from worksheets.core.numbers import Exact
from worksheets.core.readers import Several, T
from worksheets.core.spelling import plain
from worksheets.drawing.figures import Figure
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import Item, row
from worksheets.drawing.style import Style
from worksheets.families.amounts import amount_text

GIVEAWAY = 11  # as a factor, it only doubles or drops a digit


class Terms(Several[T]):
    """Typed as `2:3` or `2,3`. Only those signs part them, so that `1 1/2` is never taken for two."""

    def split(self, text: str) -> list[str]:
        text = plain(text).strip("[]")
        return [each.strip() for each in text.split(":" if ":" in text else ",")]


def simplest(count: int, most: int, chance: Chance) -> tuple[int, ...] | None:
    """Different terms with no common factor, if the draw gives such."""
    terms = tuple(chance.sample(range(1, max(count, most) + 1), count))
    return terms if gcd(*terms) == 1 else None


def ratio_text(terms: Iterable[Exact], style: Style) -> str:
    return unbroken(" : ").join(amount_text(each, None, style) for each in terms)


def ratio_row(items: Sequence[Item], style: Style) -> Figure:
    return row([part for each in items for part in (each, ":")][:-1], style, 1.2)
