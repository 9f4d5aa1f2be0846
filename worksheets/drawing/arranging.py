"""Figures in the middle of a place, and in rows of one length."""

from collections.abc import Sequence

from worksheets.drawing.figures import Anchor, Figure, Placed, beside


def in_middle(figure: Figure, width: float, height: float, x: float = 0, y: float = 0) -> Placed:
    """Of a place whose top left corner is at (x, y)."""
    return Placed(figure, x + (width - figure.width) / 2, y + (height - figure.height) / 2)


def centred(figure: Figure, width: float, height: float) -> Figure:
    """At just this size, even if the figure then overhangs."""
    return Figure(width, height, (in_middle(figure, width, height),))


def with_height(figure: Figure, height: float) -> Figure:
    return centred(figure, figure.width, height)


def rows_of(figures: Sequence[Figure], across: int, gap: float, align: Anchor = "start") -> list[Figure]:
    return [beside(figures[n : n + across], gap, align) for n in range(0, len(figures), across)]
