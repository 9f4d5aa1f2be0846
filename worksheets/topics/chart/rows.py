"""A question under a chart, with the place for its answer."""

from worksheets.core.numbers import is_fraction
from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, DIGITS, LABEL, Figure, Placed, Size, flowed, stacked
from worksheets.drawing.parts import box, choices, row
from worksheets.drawing.pictures import picture
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import Style
from worksheets.drawing.wrapping import wrap
from worksheets.topics.chart.asks import ASKS, COUNTING, NAMING, Ask
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.labels import PICTURE, with_unit
from worksheets.topics.chart.wording import MARK, answer_unit, answer_words, lettered, question_text

ROW = 11.3
_LETTER = 7.0
_NUMBER_BOX, _WIDE_BOX, _FRACTION_BOX = Size(17, BOX), Size(30, BOX), Size(26, 13)


def question_row(
    chart: Chart, index: int, ask: Ask, value: Value | None, width: float, style: Style
) -> Figure:
    """The boxes line up at the right, whatever their units."""
    units = (answer_unit(chart, Ask(each)) for each in ASKS[chart.kind])
    after = 1 + max(style.width(with_unit("", each, style), LABEL - 1) for each in set(units))
    place = _answer_place(chart, ask, value, style)
    room, text = width - _LETTER - place.width - after - 2, question_text(chart, ask, style)
    if MARK in text:
        pieces = [
            picture(each, PICTURE) if n % 2 else style.lines([each.strip()], LABEL + 1, "given")
            for n, each in enumerate(text.split(MARK))
            if each.strip()
        ]
        words = row(pieces, style, 1.2)
        words = words if words.width <= room else flowed(pieces, room, 1)
    else:
        lines = wrap(text, room, lambda each: style.width(each, LABEL))
        words = stacked((stacked_line(each, style, LABEL, "given") for each in lines), -0.6)
    unit = style.lines([with_unit("", answer_unit(chart, ask), style)], LABEL - 1, "given")
    parts = (
        (style.lines([lettered(index, style)], LABEL - 1), 0),
        (words, _LETTER),
        (place, width - after - place.width),
        (unit, width - after + 1),
    )
    height = max(ROW, words.height + 0.5, place.height + 1.3)
    return Figure(width, height, tuple(Placed(each, x, (height - each.height) / 2) for each, x in parts))


def _answer_place(chart: Chart, ask: Ask, value: Value | None, style: Style) -> Figure:
    if ask.name in NAMING and chart.about.frame == "things":
        return choices({each: picture(each, PICTURE) for each in chart.items}, value, style, gap=0.5)
    is_amount = chart.has_fractions and ask.name not in COUNTING
    size = _WIDE_BOX if ask.name in NAMING else _FRACTION_BOX if is_amount else _NUMBER_BOX
    if value is not None and (isinstance(value, str) or is_fraction(value)):
        words = stacked_line(answer_words(chart, value, style), style, DIGITS - 4, "answer")
        return box(words, size.width, style, size.height)
    return box(value, size.width, style, size.height)
