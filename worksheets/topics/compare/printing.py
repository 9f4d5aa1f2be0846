"""Numerals as they were typed, and answers in their boxes."""

from worksheets.drawing.figures import Figure, Placed, Role, Text, scaled
from worksheets.drawing.parts import fraction, printed, row
from worksheets.drawing.style import Style
from worksheets.topics.compare.numerals import FRACTION

_FRACTION_SCALE = 0.9  # which keeps its terms over 14 pt


def numeral_text(numeral: str, style: Style) -> str:
    return (
        numeral.replace("-", "−").replace(" ", "\N{NO-BREAK SPACE}")
        if "/" in numeral
        else style.decimal(numeral)
    )


def not_underlined(text: str, style: Style, role: Role) -> Figure:
    """The line under an answer would turn > into ≥, and give a fraction a second bar."""
    width, height = printed(text, style, "answer").size
    return Figure(width, height - 1, (Text(width / 2, height / 2 - 0.5, text, role=role, underline=False),))


def holding(content: Figure, frame: Figure) -> Figure:
    scale = min(1, (frame.width - 1) / content.width)
    x, y = (frame.width - content.width * scale) / 2, (frame.height - content.height * scale) / 2
    return Figure(frame.width, frame.height, (*frame.shapes, Placed(content, x, y, scale)))


def numeral_figure(numeral: str, style: Style, role: Role = "given") -> Figure:
    if not (found := FRACTION.fullmatch(numeral)):
        return printed(style.decimal(numeral), style, role)
    sign, whole, above, below = found.groups()
    before = sign.replace("-", "−") + (whole or "")
    top, bottom = (not_underlined(each, style, role) for each in (above, below))
    stack = scaled(fraction(top, bottom, style, role), _FRACTION_SCALE)
    return row([not_underlined(before, style, role), stack], style, 0.3) if before else stack
