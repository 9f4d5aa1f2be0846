"""A question under a chart, with the place for its answer."""

from worksheets.core.numbers import is_fraction
from worksheets.core.problems import Value
from worksheets.drawing.arranging import with_height
from worksheets.drawing.figures import BOX, DIGITS, LABEL, Figure, Size, beside, flowed_rows, stacked
from worksheets.drawing.parts import box, choices, padded
from worksheets.drawing.pictures import picture
from worksheets.drawing.ruby import START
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
    """With its answer at the end of the line."""
    answer = _answer(chart, ask, value, style)
    words = _words(chart, index, ask, width - answer.width - 2, style)
    line = beside([padded(words, width - answer.width, "start"), answer], 0, "middle")
    height = max(ROW, words.height + 0.5, answer.height + 1.3)
    return Figure(width, height, with_height(line, height).shapes)


def question_card(
    chart: Chart, index: int, ask: Ask, value: Value | None, width: float, style: Style
) -> Figure:
    """With its answer beneath it."""
    words = _words(chart, index, ask, width, style)
    return stacked([words, padded(_answer(chart, ask, value, style), width)], 0.4)


def _words(chart: Chart, index: int, ask: Ask, width: float, style: Style) -> Figure:
    room, text = width - _LETTER, question_text(chart, ask, style)
    if MARK in text:
        pieces = []
        for n, each in enumerate(map(str.strip, text.split(MARK))):
            if n % 2:
                pieces.append(picture(each, PICTURE))
            elif each:
                pieces += [style.lines([line], LABEL, "given") for line in style.wrap(each, room)]
        lines = flowed_rows((with_height(each, PICTURE) for each in pieces), room, 1.2)
    else:
        wrapped = wrap(text, room, lambda each: style.width(each, LABEL))
        lines = [
            style.lines([each], LABEL, "given")
            if START in each
            else stacked_line(each, style, LABEL, "given")
            for each in wrapped
        ]
    letter = with_height(style.lines([lettered(index, style)], LABEL - 1), lines[0].height)
    return beside([padded(letter, _LETTER, "start"), stacked(lines, -0.6)], 0)


def _answer(chart: Chart, ask: Ask, value: Value | None, style: Style) -> Figure:
    """Each has the room of the chart's longest unit, so that the boxes line up."""
    units = {answer_unit(chart, Ask(each)) for each in ASKS[chart.kind]}
    after = max(style.width(with_unit("", each, style), LABEL - 1) for each in units)
    unit = style.lines([with_unit("", answer_unit(chart, ask), style)], LABEL - 1, "given")
    return beside([_answer_place(chart, ask, value, style), padded(unit, after, "start")], 1, "middle")


def _answer_place(chart: Chart, ask: Ask, value: Value | None, style: Style) -> Figure:
    if ask.name in NAMING and chart.about.frame == "things":
        return choices({each: picture(each, PICTURE) for each in chart.items}, value, style, gap=0.5)
    is_amount = chart.has_fractions and ask.name not in COUNTING
    size = _WIDE_BOX if ask.name in NAMING else _FRACTION_BOX if is_amount else _NUMBER_BOX
    if value is not None and (isinstance(value, str) or is_fraction(value)):
        words = stacked_line(answer_words(chart, value, style), style, DIGITS - 4, "answer")
        return box(words, size.width, style, size.height)
    return box(value, size.width, style, size.height)
