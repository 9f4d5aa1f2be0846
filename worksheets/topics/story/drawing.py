"""A story on the page: its text, any picture, a line for the equation, room to work and the answer."""

import re
from collections.abc import Callable
from functools import partial
from math import ceil

from worksheets.core.grades import is_young
from worksheets.core.numbers import Written, as_decimal, is_fraction
from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    BOX,
    LABEL,
    POINT,
    THICK,
    THIN,
    Box,
    Figure,
    Placed,
    Shape,
    Size,
    beside,
    rule,
    scaled,
    stacked,
)
from worksheets.drawing.parts import box
from worksheets.drawing.phrases import GAP
from worksheets.drawing.pictures import picture
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import FRACTION_BOX, LEADING, Style
from worksheets.drawing.wrapping import wrap
from worksheets.topics.story.bars import bar_model, sides_of
from worksheets.topics.story.options import Options
from worksheets.topics.story.question import Question, Telling
from worksheets.topics.story.telling import answer_words, telling_of
from worksheets.topics.story.working import as_written, in_one_line, is_indirect, step_by_step

_TEXT, _WORKING = 12.0, 14.0  # in points
_FRACTION_LEADING = 2.3
_WIDEST, _SIDE_BY_SIDE = 185.0, 122.0
_BOX_WIDTH, _UNIT_WIDTH, _YOUNG_BOX_WIDTH = 22.0, 27.0, 15.0
_WORK_ROOM, _YOUNG_WORK_ROOM, _LEAST_WORK_ROOM = 14.0, 8.0, 2.0
_ICON = 9.5
_SENTENCES_FROM = 2  # the grade


def story_figure(
    question: Question, options: Options, style: Style, value: Value | None, length: float
) -> Figure:
    """`length` is the room kept for the text, in ems. What it does not use is more room to work."""
    width, telling = min(style.room, _WIDEST), telling_of(question, style)
    is_narrow, room = width < _SIDE_BY_SIDE, _work_room(question, options, style)
    if is_narrow:
        room = _LEAST_WORK_ROOM  # and the answer's own row
    if question.situation:
        leading = _FRACTION_LEADING if question.tree.kind == "fractions" else LEADING
        kept = ceil(length * _TEXT * POINT / width) * _TEXT * POINT * leading
        text = _fitted(telling.text, Size(width, kept + room), style)
        room += kept - text.height
    else:
        text = style.paragraph(telling.text, width, _TEXT, "given")
    parts = [text]
    if question.picture:
        parts.append(_pictures(question, question.picture, width))
    if options.bars and (sides := sides_of(question, options.country.methods.table_first)):
        parts.append(bar_model(question, sides, width, style))
    head = stacked(parts, 1.5)
    answer = _answer(question, telling, value, style)
    top = head.height + 1
    if not question.is_calculated:
        height = top + max(room - _WORK_ROOM, 0) + answer.height
        return Figure(width, height, (Placed(head), Placed(answer, width - answer.width, top)))
    # The answer stands beside the equation, unless the page is narrow or there is room under it anyway.
    is_under = is_narrow or (room > answer.height and not is_young(style.grade))
    line = _equation(question, value is not None, width if is_under else width - answer.width - 4, style)
    foot = line.height + max(room, 0) + (answer.height + 1) * is_narrow
    shapes = (
        Placed(head),
        Placed(line, 0, top),
        Placed(answer, width - answer.width, top + foot - answer.height),
    )
    figure = Figure(width, top + foot, shapes)
    if question.picture or options.is_before(_SENTENCES_FROM) or not style.say("line.sentence"):
        return figure
    return stacked([figure, _sentence(question, value, width, style)], 0)


def _work_room(question: Question, options: Options, style: Style) -> float:
    """A picture is itself the working, and the line for fractions is tall already."""
    if question.picture or options.bars or question.tree.kind == "fractions":
        return _LEAST_WORK_ROOM
    return _YOUNG_WORK_ROOM if is_young(style.grade) else _WORK_ROOM


def _fitted(text: str, room: Size, style: Style) -> Figure:
    """A long story is set a little smaller, so that it needs no more of the page than was planned."""

    def set_in(size: float) -> Figure:
        if not re.search(r"\d/\d", text):
            return style.paragraph(text, room.width, size, "given")
        lines = wrap(text, room.width, lambda each: stacked_line(each, style, size).width)
        return stacked((stacked_line(each, style, size, "given") for each in lines), 0)

    for size in (_TEXT, _TEXT - 1, _TEXT - 2):
        if (figure := set_in(size)).height <= room.height:
            break
    return figure


def _pictures(question: Question, name: str, width: float) -> Figure:
    """Two groups that come together, or one from which some are crossed out."""
    first, second = map(int, question.tree.numbers)
    takes = question.tree.operations[0].sign == "-"
    side = min(_ICON, (width - 12) / (first + second * (not takes)) - 1)

    def group(count: int, crossed: int) -> Figure:
        shapes: list[Shape] = [Box(0, 0, count * (side + 1) + 3, _ICON + 3, "hint", THIN, radius=3)]
        for n in range(count):
            x, y = 2 + n * (side + 1), (_ICON + 3 - side) / 2
            shapes.append(Placed(picture(name, side), x, y))
            if n >= count - crossed:
                shapes.append(rule(x, y + side, x + side, y, "given", THICK))
        return Figure(count * (side + 1) + 3, _ICON + 3, tuple(shapes))

    return group(first, second) if takes else beside([group(first, 0), group(second, 0)], 5)


def _equation(question: Question, is_key: bool, width: float, style: Style) -> Figure:
    working = partial(_written, question, style=style) if is_key else None
    return _labelled_line(style.say("line.equation"), Size(width, _height(question)), working, style)


def _sentence(question: Question, value: Value | None, width: float, style: Style) -> Figure:
    """Any wording will do, so the key says only what the sentence must have in it."""

    def hint(room: float) -> Figure:
        text = style.say("any_sentence", answer=answer_words(question, question.answer, style))
        figure = stacked_line(text, style, LABEL)
        return scaled(figure, min(1, room / figure.width))

    is_key = value == question.answer
    return _labelled_line(style.say("line.sentence"), Size(width, BOX), hint if is_key else None, style)


def _labelled_line(name: str, size: Size, writing: Callable[[float], Figure] | None, style: Style) -> Figure:
    """`writing` is given the width that it may take."""
    label = style.lines([name], LABEL)
    (width, height), start = size, label.width + 2
    shapes: list[Shape] = [
        Placed(label, 0, height - label.height - 0.5),
        rule(start, height, width, height, "guide"),
    ]
    if writing:
        written = writing(width - start - 2)
        shapes.append(Placed(written, start + 2, height - written.height - 0.3))
    return Figure(width, height, tuple(shapes))


def _written(question: Question, width: float, style: Style) -> Figure:
    """The fullest form of the working that fits the line."""
    forms = [in_one_line(question, style)]
    signs = {each.sign for each in question.tree.operations}
    if question.situation and (is_indirect(question) or not signs <= {"+", "-"}):
        forms.insert(0, step_by_step(question, style))
    for lines in forms:
        figure = beside((stacked_line(each, style, _WORKING) for each in lines), 6, "middle")
        if figure.width * LABEL / _WORKING <= width:
            break
    return scaled(figure, min(1, width / figure.width, _height(question) / figure.height))


def _height(question: Question) -> float:
    return FRACTION_BOX if question.tree.kind == "fractions" else BOX


def _answer(question: Question, telling: Telling, value: Value | None, style: Style) -> Figure:
    """The unit on the pupil's page is the same for any answer."""
    before, _, after = (telling.answered if value == question.answer else telling.unit).partition(GAP)
    if isinstance(value, Written) and not is_fraction(value):
        value = as_written(as_decimal(value), question)
    is_short = is_young(style.grade) and question.situation
    blank = box(value, _YOUNG_BOX_WIDTH if is_short else _BOX_WIDTH, style, _height(question))
    label = style.lines([style.say("line.answer")], LABEL)
    sign = style.lines([before.strip()], _TEXT, "given")
    start = beside([each for each in (label, sign, blank) if each.width], 1.5, "middle")
    unit = style.lines([after.strip()], _TEXT, "given")
    unit = scaled(unit, min(1, _UNIT_WIDTH / max(unit.width, 1)))
    shapes = (Placed(start), Placed(unit, start.width + 1.5, (start.height - unit.height) / 2))
    return Figure(start.width + 1.5 + _UNIT_WIDTH, start.height, shapes)
