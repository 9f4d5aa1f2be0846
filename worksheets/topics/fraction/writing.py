"""Stacked fractions in sentences, in boxes and in a key's notes."""

import re
from collections.abc import Sequence
from typing import cast

from worksheets.core.numbers import Written, is_fraction
from worksheets.core.problems import Blanks, Value
from worksheets.drawing.figures import (
    DIGITS,
    LABEL,
    LINE,
    POINT,
    SMALLEST,
    Figure,
    Role,
    Shape,
    Text,
    beside,
    rule,
    stacked,
)
from worksheets.drawing.parts import box, fraction, padded, row
from worksheets.drawing.style import LEADING, Style
from worksheets.drawing.wrapping import wrap
from worksheets.families.task import Filling
from worksheets.topics.fraction.terms import Terms

TERM_BOX = 12.0  # the width of a box for a numerator or a denominator
NOTE = 7.5  # the height of a key's note
_ANSWER_BOX = 19.0  # its width and height
_SENTENCE_WIDTH = 55.0
_FRACTION = re.compile(r"(?:(?<=[0-9])\N{NO-BREAK SPACE})?([0-9]+)/([0-9]+)")


def line(text: str, style: Style, size: float, role: Role = "working", bold: bool = False) -> Figure:
    """One line of text, with each `3/4` in it stacked."""
    em, is_bold = size * POINT, bold or role == "answer"
    pieces = _FRACTION.split(text)
    middle = em * (1.15 if pieces[1:] else LEADING / 2)
    shapes: list[Shape] = []
    x = 0.0
    for n in range(0, len(pieces), 3):
        if words := pieces[n]:
            shapes.append(Text(x, middle, words, size, role, "start", bold, underline=False))
            x += style.width(words, size, is_bold)
        if terms := [style.written(int(each)) for each in pieces[n + 1 : n + 3]]:
            width = max(style.width(each, size, is_bold) for each in terms) + 0.5 * em
            for term, y in zip(terms, (middle - 0.58 * em, middle + 0.58 * em), strict=True):
                shapes.append(Text(x + width / 2, y, term, size, role, bold=bold, underline=False))
            shapes.append(rule(x + 0.12 * em, middle, x + width - 0.12 * em, middle, role))
            x += width
    if role == "answer":
        shapes.append(rule(0, 2 * middle, x, 2 * middle, role, LINE * 0.7))
    return Figure(x, 2 * middle, tuple(shapes))


def told(key: str, style: Style, **values: object) -> list[Figure]:
    """The steps of an explanation, which its words part with `|`."""
    shown = {name: style.written(each) if isinstance(each, int) else each for name, each in values.items()}
    text = style.say(key, times=style.sign("*"), divide=style.sign("/"), **shown)
    text = text.replace("|", "\n").replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
    lines = wrap(text, _SENTENCE_WIDTH, lambda each: line(each, style, LABEL - 1).width)
    return [line(each, style, LABEL - 1) for each in lines]


def text_of(values: Blanks, style: Style, between: str = "\N{NO-BREAK SPACE}") -> str:
    """7/4 stays improper, and a whole number with a fraction after it is a mixed number."""
    return between.join(
        str(each) if isinstance(each, str) or is_fraction(each) else style.written(each) for each in values
    )


def with_others(text: str, others: Sequence[str], style: Style) -> str:
    return " ".join([text, *(style.say("or", form=each) for each in others)]).strip()


def note(text: str, style: Style, filling: Filling) -> Figure:
    """Only a key shows it, but the pupil's page keeps its room."""
    figure = line(text, style, SMALLEST)
    return Figure(figure.width, NOTE, figure.shapes if filling else ())


def number(terms: Terms, style: Style, whole: int | None = None) -> Figure:
    return row([*([whole] if whole else []), fraction(*terms, style)], style, 0.6)


def term_boxes(value: Value | None, style: Style) -> Figure:
    """A box over a box."""
    terms = value.terms if isinstance(value, Written) and value.is_fraction else (value, None)
    return fraction(box(terms[0], TERM_BOX, style), box(terms[1], TERM_BOX, style), style)


def equation(given: Figure, width: float, others: Sequence[str], style: Style, filling: Filling) -> Figure:
    """One box takes a fraction, a mixed number, a whole one or a decimal, and so does not tell which."""
    written = line(text_of(filling.values, style), style, DIGITS, "answer") if filling else None
    answer = box(cast(Value | None, written), _ANSWER_BOX, style, _ANSWER_BOX - 2)
    figure = row([padded(given, width), "=", answer], style)
    if not others:
        return figure
    notes = [note(with_others("", [each], style), style, filling) for each in others]
    columns = [stacked(notes[n : n + 2], 0) for n in range(0, len(notes), 2)]
    return beside([figure, *columns], 1.5, "middle")
