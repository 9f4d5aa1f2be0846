"""Numerals printed as they were typed."""

from collections.abc import Iterable

from worksheets.core.numbers import Written, is_fraction
from worksheets.core.numerals import FRACTION, equal_forms, numeral_of
from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, DIGITS, LABEL, Figure, Role, Text, scaled
from worksheets.drawing.parts import box, fraction, printed, row
from worksheets.drawing.style import FRACTION_BOX, Style

_TERM_SCALE = 0.9  # as in the fractions that `printed` stacks
_TERM_HEIGHT = 5.6
_SENTENCE = LABEL - 1
SMALL_NUMERAL = LABEL / DIGITS


def not_underlined(text: str, style: Style, role: Role) -> Figure:
    """The line under an answer would turn > into ≥, and give a fraction a second bar."""
    width = style.width(text, bold=True)
    return Figure(
        width, _TERM_HEIGHT, (Text(width / 2, _TERM_HEIGHT / 2, text, DIGITS, role, underline=False),)
    )


def numeral_text(numeral: str, style: Style) -> str:
    if "/" in numeral:
        return numeral.replace("-", "−").replace(" ", "\N{NO-BREAK SPACE}")
    return style.decimal(numeral)


def forms_text(values: Iterable[Value], mixed: bool, style: Style) -> str:
    """Answers on one line, each in all its forms."""
    forms = (equal_forms(each, mixed) for each in values if not isinstance(each, str))
    return "; ".join(" = ".join(numeral_text(each, style) for each in equal) for equal in forms)


def numeral_figure(numeral: str, style: Style, role: Role = "given") -> Figure:
    if not (found := FRACTION.fullmatch(numeral)):
        return printed(style.decimal(numeral), style, role)
    above, below = (not_underlined(each, style, role) for each in (found[3], found[4]))
    stack = scaled(fraction(above, below, style, role), _TERM_SCALE)
    before = "−" * bool(found[1]) + (found[2] or "")
    return row([not_underlined(before, style, role), stack], style, 0.4) if before else stack


def numeral_box(value: Value | None, width: float, style: Style, tall: bool, mixed: bool) -> Figure:
    """A box that is `tall` enough for a fraction, which it shows `mixed` or improper."""
    height = FRACTION_BOX if tall else BOX
    if not (isinstance(value, Written) and is_fraction(value)):
        return box(value, width, style, height)
    return box(numeral_figure(numeral_of(value, mixed), style, "answer"), width, style, height)


def sentence(key: str, style: Style, **values: str | int) -> Figure:
    """A line of an explanation. Each text among the values is a numeral, and a fraction is stacked."""
    marked = {name: f"|{each}|" if isinstance(each, str) else each for name, each in values.items()}
    pieces = style.say(key, **marked).split("|")
    if not any("/" in each for each in pieces[1::2]):
        pieces[1::2] = map(style.decimal, pieces[1::2])
        return style.paragraph("".join(pieces), style.room, _SENTENCE, "working")
    line = row(
        (
            scaled(numeral_figure(each, style, "working"), SMALL_NUMERAL)
            if n % 2
            else style.lines([each.strip()], _SENTENCE, "working")
            for n, each in enumerate(pieces)
        ),
        style,
        0.9,
    )
    return scaled(line, min(1, style.room / line.width))
