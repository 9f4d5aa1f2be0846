"""Fractions in steps, in boxes and in a key's notes."""

from collections.abc import Sequence

from worksheets.core.numbers import Written, is_fraction
from worksheets.core.problems import Blanks, Value
from worksheets.drawing.figures import DIGITS, SMALLEST, Figure, beside, stacked
from worksheets.drawing.no_break import NO_BREAK, unbroken
from worksheets.drawing.parts import box, fraction, padded, row
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.fraction.terms import Terms

TERM_BOX = 12.0  # the width of a box for a numerator or a denominator
NOTE = 7.5  # the height of a key's note
_ANSWER_BOX = 19.0  # its width and height


def told(key: str, style: Style, **values: object) -> list[str]:
    """The steps of an explanation, which its words part with `|`."""
    shown = {name: style.written(each) if isinstance(each, int) else each for name, each in values.items()}
    text = style.say(key, times=style.sign("*"), divide=style.sign("/"), **shown)
    return text.replace(" = ", unbroken(" = ")).split("|")


def text_of(values: Blanks, style: Style, between: str = NO_BREAK) -> str:
    """7/4 stays improper, and a whole number with a fraction after it is a mixed number."""
    return between.join(
        str(each) if isinstance(each, str) or is_fraction(each) else style.written(each) for each in values
    )


def with_others(text: str, others: Sequence[str], style: Style) -> str:
    return " ".join([text, *(style.say("or", form=each) for each in others)]).strip()


def note(text: str, style: Style, filling: Filling) -> Figure:
    """Only a key shows it, but the pupil's page keeps its room."""
    figure = stacked_line(text, style, SMALLEST)
    return Figure(figure.width, NOTE, figure.shapes if filling else ())


def number(terms: Terms, style: Style, whole: int | None = None) -> Figure:
    return row([*([whole] if whole else []), fraction(*terms, style)], style, 0.6)


def term_boxes(value: Value | None, style: Style) -> Figure:
    """A box over a box."""
    terms = value.terms if isinstance(value, Written) and value.is_fraction else (value, None)
    return fraction(box(terms[0], TERM_BOX, style), box(terms[1], TERM_BOX, style), style)


def equation(given: Figure, width: float, others: Sequence[str], style: Style, filling: Filling) -> Figure:
    """One box takes a fraction, a mixed number, a whole one or a decimal, and so does not tell which."""
    written = stacked_line(text_of(filling.values, style), style, DIGITS, "answer") if filling else None
    answer = box(written, _ANSWER_BOX, style, _ANSWER_BOX - 2)
    figure = row([padded(given, width), "=", answer], style)
    if not others:
        return figure
    notes = [note(with_others("", [each], style), style, filling) for each in others]
    columns = [stacked(notes[n : n + 2], 0) for n in range(0, len(notes), 2)]
    return beside([figure, *columns], 1.5, "middle")
