"""The picture of a question, with its labels and the words that it needs."""

from contextlib import suppress
from functools import cache, lru_cache
from itertools import combinations

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal
from worksheets.core.numbers import Number, is_fraction
from worksheets.drawing.arranging import centred, with_height
from worksheets.drawing.figures import DIGITS, LABEL, Figure, Size, flowed_rows, scaled, stacked
from worksheets.drawing.parts import printed, row
from worksheets.drawing.phrases import column_width, phrase
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import Style
from worksheets.topics.area.answering import unit_text, with_unit
from worksheets.topics.area.kinds import Dice, Kind, sketch_of
from worksheets.topics.area.labelling import labelled
from worksheets.topics.area.question import TOTALS, Question, lengths_of
from worksheets.topics.area.sketch import Sketch

USUAL_UNIT = "cm"
_LENGTH_SIZE, _LENGTH_HEIGHT = 14.0, 4.4
_UNDER_NOTES = 0.8
_STAND_INS = 60


def picture(kind: Kind, question: Question, height: float, style: Style) -> Figure:
    return _picture(kind, question, repr(question), height, style)


@lru_cache(maxsize=512)
def _picture(kind: Kind, question: Question, spelling: str, height: float, style: Style) -> Figure:
    """`spelling` is only for the cache, to which a length of 2.5 would equal one of 5/2."""
    sketch, notes = sketch_of(kind, question), _notes(kind, question, style)
    if sketch.is_extreme and not kind.is_counted and (other := _stand_in(kind, question, sketch)):
        sketch = other
        notes.append(style.lines([style.say("not_to_scale")], LABEL - 1))
    lengths, unit = lengths_of(question), question.unit or USUAL_UNIT
    # Where the answer's box names what to find, the figure needs no box of its own.
    unknown = "?" if "find" in kind.needs else style.say("unknown")
    labels = {each.name: _label(lengths.get(each.name, unknown), unit, style) for each in sketch.measures}
    width = column_width(style)
    heading = stacked(flowed_rows(notes, width, 4), 0)
    room = Size(width, height - heading.height - _UNDER_NOTES)
    figure = labelled(sketch, labels, question.turn, room)
    figure = scaled(figure, min(1, room.width / figure.width, room.height / figure.height))
    # It takes all its room, so that the lines and boxes of a row are level whatever the pictures are.
    return stacked([heading, centred(figure, *room)], _UNDER_NOTES)


def _label(length: Number | str, unit: str, style: Style) -> Figure:
    if not isinstance(length, str) and is_fraction(length):
        return scaled(
            row([printed(length, style), phrase(unit, style)], style, 0.8), 0.9 * _LENGTH_SIZE / DIGITS
        )
    amount = length if isinstance(length, str) else style.written(length)
    text = phrase(with_unit(amount, unit, style), style, size=_LENGTH_SIZE)
    return with_height(text, _LENGTH_HEIGHT)


def _notes(kind: Kind, question: Question, style: Style) -> list[Figure]:
    unit, notes = question.unit or USUAL_UNIT, []
    for name in TOTALS:
        if total := getattr(question, name):
            amount = with_unit(style.written(total), unit_text(unit, name, style), style)
            is_stacked = is_fraction(total)
            say = style.say if is_stacked else style.term
            text = say("given", name=say("quantity." + name), amount=amount)
            notes.append(
                stacked_line(text, style, LABEL, "given") if is_stacked else style.lines([text], role="given")
            )
    if note := kind.note if question.unit or not kind.is_counted else kind.note_with_no_unit:
        volume = with_unit("1", unit_text(unit, "volume", style), style)
        text = style.term("note." + note, count=question.count, volume=volume)
        notes.append(style.paragraph(text, column_width(style), LABEL - 1))
    return notes


def _stand_in(kind: Kind, question: Question, sketch: Sketch) -> Sketch | None:
    """A figure of the same kind with room for the labels, whose lengths are most nearly in the same order."""
    lengths = lengths_of(question)

    def disagreement(other: Question) -> int:
        drawn = lengths_of(other)
        pairs = combinations([name for name in lengths if name in drawn], 2)
        return sum((lengths[a] < lengths[b]) != (drawn[a] < drawn[b]) for a, b in pairs)

    def names(each: Sketch) -> list[str]:
        return sorted(measure.name for measure in each.measures)

    alike = [
        each
        for each in _roomy(kind)
        if each.count == question.count and names(sketch_of(kind, each)) == names(sketch)
    ]
    return sketch_of(kind, min(alike, key=disagreement)) if alike else None


@cache
def _roomy(kind: Kind) -> list[Question]:
    dice, found = Dice(Chance("stand-in"), 12), []
    for _ in range(_STAND_INS):
        with suppress(Refusal):
            question = kind.made_up(dice)
            if not sketch_of(kind, question).is_extreme:
                found.append(question)
    return found
