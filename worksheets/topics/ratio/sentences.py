"""The few sentences of a problem, wrapped to its column."""

from functools import lru_cache

from worksheets.drawing.figures import Figure, Placed
from worksheets.drawing.phrases import column_width, phrase
from worksheets.drawing.style import Style
from worksheets.drawing.wrapping import wrap

_SENTENCE, _SENTENCE_PITCH = 14.5, 6.4


@lru_cache(maxsize=512)
def sentences(text: str, least_lines: int, style: Style) -> Figure:
    """As high as `least_lines` even if it is shorter, so that neighbouring problems line up."""
    width = column_width(style)
    lines = wrap(text, width, lambda line: phrase(line, style, size=_SENTENCE).width)
    shapes = (
        Placed(phrase(line, style, size=_SENTENCE), 0, n * _SENTENCE_PITCH) for n, line in enumerate(lines)
    )
    return Figure(width, max(least_lines, len(lines)) * _SENTENCE_PITCH, tuple(shapes))
