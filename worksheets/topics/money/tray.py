"""The tray that coins and notes lie on, in rows."""

from collections.abc import Collection, Sequence

from worksheets.drawing.figures import LINE, THICK, Box, Figure, Placed, Shape
from worksheets.drawing.style import Style
from worksheets.topics.money.currencies import has_cents
from worksheets.topics.money.pieces import piece, size_of, widest_coin

_WIDTH, _NARROW_WIDTH = 65.0, 54.5  # two stand side by side on A4, and the narrow ones on B5
_GAP, _RING = 1.7, 0.7
CIRCLING_GAP = 3.2  # leaves room for a pencil to go round each piece
_WIDEST_CIRCLING_GAP = 5.5
ROWS = 2  # of the usual tray


def tray_width(currency: str) -> float:
    return _WIDTH if has_cents(currency) else _NARROW_WIDTH


def in_rows(currency: str, pieces: Sequence[int], gap: float = _GAP, width: float = 0) -> list[list[int]]:
    """The pieces' positions in the list, row by row."""
    rows: list[list[int]] = []
    left = 0.0
    for position, value in enumerate(pieces):
        needed = size_of(currency, value).width + gap
        if needed > left:
            rows.append([])
            left = width or tray_width(currency) - gap / 2
        rows[-1].append(position)
        left -= needed
    return rows


def _even_rows(currency: str, pieces: Sequence[int], gap: float) -> list[list[int]]:
    fewest = in_rows(currency, pieces, gap)
    narrower = (in_rows(currency, pieces, gap, width) for width in range(30, int(tray_width(currency)), 4))
    return next((rows for rows in narrower if len(rows) == len(fewest)), fewest)


def tray(
    currency: str, pieces: Sequence[int], rows: int, style: Style, ringed: Collection[int] | None = None
) -> Figure:
    """With room for at least `rows` rows. With `ringed`, even if empty, they lie apart to be circled."""
    least, most = (_GAP, _GAP) if ringed is None else (CIRCLING_GAP, _WIDEST_CIRCLING_GAP)
    laid, pitch = (
        _even_rows(currency, pieces, least),
        widest_coin(currency) + least,
    )
    width, height = tray_width(currency), max(rows, len(laid)) * pitch + _GAP
    shapes: list[Shape] = [Box(0, 0, width, height, "guide", LINE, radius=3)]
    for n, positions in enumerate(laid):
        figures = [piece(currency, pieces[each], style) for each in positions]
        spare = width - sum(each.width for each in figures)
        gap = min(most, spare / (len(figures) + 0.5))
        x = (spare - gap * (len(figures) - 1)) / 2
        for position, figure in zip(positions, figures, strict=True):
            y = (height - figure.height) / 2 + (n - (len(laid) - 1) / 2) * pitch
            shapes.append(Placed(figure, x, y))
            if ringed and position in ringed:
                across, down = figure.width + 2 * _RING, figure.height + 2 * _RING
                radius = down / 2 if across == down else 1.5
                shapes.append(Box(x - _RING, y - _RING, across, down, "answer", THICK + 0.2, radius))
            x += figure.width + gap
    return Figure(width, height, tuple(shapes))
