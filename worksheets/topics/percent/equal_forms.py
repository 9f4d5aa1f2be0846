"""A row such as `□ = 0.35 = □%`, in which each form has its own place."""

from collections.abc import Collection, Mapping

from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, SMALLEST, Figure, Placed, scaled
from worksheets.drawing.parts import box, fraction, padded, printed, row
from worksheets.drawing.phrases import GAP, around, line_of, phrase
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.amounts import amount_text
from worksheets.topics.percent.forms import FORMS, form_of, terms_of, wari_text

_WIDTHS = {"fraction": 16.6, "hundredths": 15.0, "decimal": 16.0, "percent": 14.0, "wari": 25.0}
_NAME_HEIGHT = 4.6
_LEAST_SCALE = 0.85  # of a long rate in wari, to keep it in its place
_OVER_100 = 2 * BOX + 1.2  # the height of a box over a fraction bar, with as much below


def equal_forms(
    given: str, blanks: Mapping[str, Value | None], others: Collection[str], style: Style
) -> Figure:
    """`others` are the forms of the rest of the section, whose rows are as high."""
    cells = [(form_of(given), _shown(given, style))]
    cells += [(form, _blank(form, value, style)) for form, value in blanks.items()]
    forms = {*others, *blanks, form_of(given)}
    height = _OVER_100 if "hundredths" in forms else FRACTION_BOX + 0.2 if "fraction" in forms else BOX
    parts = []
    for form, figure in sorted(cells, key=lambda cell: FORMS.index(cell[0])):
        place = padded(figure, _blank(form, None, style).width, "middle")
        parts += [_captioned(place, height, form, style), printed("=", style)]
    line = line_of(parts[:-1], style, 1.5)
    return Figure(line.width, line.height - _NAME_HEIGHT, line.shapes)


def _shown(text: str, style: Style) -> Figure:
    form = form_of(text)
    if form == "fraction":
        return fraction(*terms_of(text), style)
    if form == "wari":
        words = phrase(wari_text(text, style), style)
        return scaled(words, min(1, max(_LEAST_SCALE, _WIDTHS[form] / words.width)))
    number = style.decimal(text.removesuffix("%"))
    return phrase(amount_text(number, "percent" if form == "percent" else None, style), style)


def _blank(form: str, value: Value | None, style: Style) -> Figure:
    width = _WIDTHS[form]
    if form == "wari" and isinstance(value, str):
        return box(phrase(wari_text(value, style), style, "answer"), width, style)
    blank = box(value, width, style, FRACTION_BOX if form == "fraction" else BOX)
    if form == "percent":
        return row(around(amount_text(GAP, "percent", style), blank, style), style, 1.1)
    return fraction(blank, 100, style) if form == "hundredths" else blank


def _captioned(figure: Figure, height: float, form: str, style: Style) -> Figure:
    """Under the name of its form, with as much room below, so that the signs between stay at its middle."""
    name = style.lines([style.say("form." + form)], SMALLEST)
    scale, total = min(1, (figure.width + 1) / name.width), height + 2 * _NAME_HEIGHT
    shapes = (
        Placed(name, (figure.width - name.width * scale) / 2, 0, scale),
        Placed(figure, 0, (total - figure.height) / 2),
    )
    return Figure(figure.width, total, shapes)
