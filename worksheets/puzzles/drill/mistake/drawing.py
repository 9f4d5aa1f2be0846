"""The finished work, two words to circle, room to mend it, and a line on which the key names the error."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from worksheets.core.numbers import is_fraction
from worksheets.core.problems import Blanks, ProblemSpec, Value
from worksheets.drawing.figures import (
    BOX,
    LABEL,
    SMALLEST,
    THIN,
    Figure,
    Placed,
    Shape,
    Size,
    Text,
    beside,
    flowed,
    flowed_rows,
    rule,
    size_around,
    stacked,
)
from worksheets.drawing.parts import choices, row
from worksheets.drawing.ruled import PITCH, ruled
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.interface import BRIEF
from worksheets.puzzles.drill import drawing, explain
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.fraction_working import rewritten, stages
from worksheets.puzzles.drill.line import line_parts
from worksheets.puzzles.drill.mistake.finding import is_right, place_of, question_of, slip_in
from worksheets.puzzles.drill.mistake.source import plain_spec
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.slip import Slip
from worksheets.puzzles.drill.solve import solve
from worksheets.puzzles.drill.stack import stack
from worksheets.puzzles.drill.wording import can_explain
from worksheets.puzzles.drill.working_room import lines_for

RIGHT, WRONG = "right", "wrong"
_NARROWEST = 56.0  # on the printed page, so that any error's name can be read
_WITH_FRACTIONS = 76.0
_GAP = 4.0
_NOTE = 7.0  # the height of its line
_SURE_OF_A_RIGHT_ONE = 3  # drills
_IN_BORROWING = ("not-reduced", "across-zero", "zero-not-nine")


class Marking(NamedTuple):
    """What is written on the page, which on the pupil's is nothing."""

    verdict: Value | None = None
    mended: Answer | None = None


def _marking(given: Given, filling: Blanks) -> Marking:
    numbers = [each for each in filling[1:] if not isinstance(each, str)]
    mended = Answer(tuple(given.shown[:-1]), numbers[0], (*numbers, 0)[1]) if numbers else None
    return Marking(filling[0] if filling else None, mended)


def blanks_of(given: Given, answer: Answer) -> Blanks:
    if is_right(given, answer):
        return (RIGHT,)
    return WRONG, answer.terms[-1], *filter(None, [answer.remainder])


def _slip_words(slip: Slip, given: Given, options: Options, style: Style) -> str:
    """A child who adds on never borrows, but forgets a carry in the same place."""
    adds_on = (options.subtraction_method or style.country.methods.subtraction) == "add-on"
    is_carry = adds_on and given.form == "column" and slip.name in _IN_BORROWING
    return style.say("slip." + ("forgot-carry" if is_carry else slip.name))


def _recast(figure: Figure, roles: dict[str, str]) -> Figure:
    """With these roles changed, and without the shapes whose role becomes ""."""
    shapes: list[Shape] = []
    for shape in figure.shapes:
        if isinstance(shape, Placed):
            shapes.append(
                shape if shape.figure.repeats else shape._replace(figure=_recast(shape.figure, roles))
            )
        elif role := roles.get(old := getattr(shape, "role", ""), old):
            shapes.append(shape._replace(role=role))  # type: ignore[call-arg, arg-type]
    return Figure(figure.width, figure.height, tuple(shapes))


def _in_print(figure: Figure) -> Figure:
    return _recast(figure, {"answer": "given", "working": "given", "blank": ""})


def _verdicts(verdict: Value | None, style: Style) -> Figure:
    return choices({each: style.say("verdict." + each) for each in (RIGHT, WRONG)}, verdict, style, LABEL)


def _note_line(note: str, width: float, style: Style) -> Figure:
    shapes: list[Shape] = [rule(0, _NOTE, width, _NOTE, "guide", THIN)] * can_explain(style)
    if note:
        words = style.lines([note], SMALLEST, "working")
        scale = min(1, width / words.width)
        shapes.append(Placed(words, 0, _NOTE - words.height * scale, scale))
    return Figure(width, _NOTE + 0.5, tuple(shapes))


def _side_by_side(
    question: Given,
    work: Figure,
    again: Figure,
    verdict: Value | None,
    note: str,
    style: Style,
    column: str = "",
) -> Figure:
    papers, verdicts = flowed([work, again], style.room, _GAP), _verdicts(verdict, style)
    width = max(papers.width, min(_NARROWEST / style.scale, style.room))
    spare = width - verdicts.width - _GAP
    # Only divisions on one line are all wide enough for this, and a section's problems must look alike.
    if question.operations == ("/",) and style.country.methods.division == "in-line" and spare >= _NARROWEST:
        return stacked([papers, beside([verdicts, _note_line(note, spare, style)], _GAP)], 1)
    if column and style.width(column, SMALLEST) <= spare:
        verdicts = beside([verdicts, style.lines([column], SMALLEST, "working")], _GAP, "middle")
    return stacked([papers, stacked([verdicts, _note_line(note, width, style)], 0)], 1)


def _papers(
    given: Given, answer: Answer, slip: Slip | None, marking: Marking, options: Options, style: Style
) -> tuple[Figure, Figure]:
    """The work, and empty paper for doing it again. With the numbers set out, that could show the error."""
    question = question_of(given)
    asked = replace(question, remainder=None) if given.remainder else question
    work = _in_print(drawing.in_columns(asked, options, style, answer, slip))
    again = drawing.in_columns(question, options, style, marking.mended)
    return work, _recast(again, {"given": "working" if marking.mended else "", "blank": ""})


def _on_a_line(given: Given, slip: Slip | None, options: Options, style: Style, width: float) -> Figure:
    """Fractions have their working between the question and its result."""
    question, outcome = line_parts(given, options, style, None, None)
    if not options.fractions:
        return beside([question, outcome], 0)
    operands, signs, reduces = given.shown[:-1], given.operations, options.reduces
    pieces = stages(operands, signs, reduces, style) if any(map(is_fraction, operands)) and not slip else []
    if slip and slip.operands:
        pieces = stages(slip.operands, slip.signs, reduces, style)
        if slip.signs != "*" or len(pieces) == 1:  # or its stages begin with it
            pieces.insert(0, rewritten(slip.operands, slip.signs, style))
    if not (given.remainder or given.round_to):
        outcome = row(["=", given.printed[-1] or 0], style)
    parts = [question, *map(_in_print, pieces), outcome]
    parts = [beside([Figure(0, FRACTION_BOX), each], 0, "middle") for each in parts]
    count, scale = 1 + (options.usual_working > 1), 1.0
    while len(rows := flowed_rows(parts, width / scale, 1.5)) > count or question.width * scale > width:
        scale -= 0.04
    return Figure(width, count * FRACTION_BOX, (Placed(stacked(rows, 0), scale=scale),))


def _with_a_box(
    given: Given, slip: Slip | None, marking: Marking, note: str, lines: int, options: Options, style: Style
) -> Figure:
    question, mended = question_of(given), marking.mended
    found = explain.answer_forms(question, mended, options)[0] if mended else None
    box = line_parts(question, options, style, found, mended.remainder if mended else None)[1]
    # Beside the word "wrong", an equals sign would seem to belong to it.
    sign, *others = box.shapes
    box = replace(box, shapes=(cast(Text, sign)._replace(text="→"), *others))
    verdicts = _verdicts(marking.verdict, style)
    width = min(style.room, _WITH_FRACTIONS if options.fractions else _NARROWEST / style.scale)
    width = max(width, verdicts.width + box.width + 1)
    is_stack = given.form == "stack"
    parts = [
        stack(given, options, style, None) if is_stack else _on_a_line(given, slip, options, style, width)
    ]
    if lines:
        pieces = explain.working(question, options, style) if mended else []
        rows = pieces if len(pieces) <= lines else flowed_rows(pieces, width, 1.5 if options.fractions else 6)
        parts.append(ruled(lines, rows, width, FRACTION_BOX if options.fractions else PITCH))
    parts.append(beside([verdicts, box], width - verdicts.width - box.width, "middle"))
    return stacked([*parts, _note_line(note, max(width, parts[0].width), style)], 1.5)


def figure(given: Given, options: Options, style: Style, filling: Blanks) -> Figure:
    """The givens tell which error they hold, and so what working to print."""
    answer, marking = solve(question_of(given), options, 2).answers[0], _marking(given, filling)
    slip = slip_in(given, answer, options)
    note = _slip_words(slip, given, options, style) if slip and marking.verdict else ""
    if given.form == "column":
        work, again = _papers(given, answer, slip, marking, options, style)
        place = place_of(slip, given, answer) if slip and note else None
        column = "" if place is None else style.say(f"column.{place}")
        return _side_by_side(given, work, again, marking.verdict, note, style, column)
    lines = lines_for(question_of(given), options, style) if given.form == "line" else 0
    return _with_a_box(given, slip, marking, note, lines, options, style)


def promise(givens: Sequence[Given], options: Options, style: Style) -> str:
    """A handful of drills need not have a right one, and nor need a teacher's own."""
    answers = (solve(question_of(each), options, 2).answers[0] for each in givens)
    is_sure = len(givens) >= _SURE_OF_A_RIGHT_ONE and any(map(is_right, givens, answers))
    return style.say("task.some_right" if is_sure else "task.maybe_right")


def brief(given: Given, answer: Answer, options: Options, style: Style) -> Figure:
    text = style.say("verdict." + RIGHT)
    if slip := slip_in(given, answer, options):
        mended = explain.blanks_text(question_of(given), answer, options, style)
        text = style.say("mended", result=mended, error=_slip_words(slip, given, options, style))
    return style.paragraph(text, style.room, BRIEF, "working", bold=True)


def size(options: Options, spec: ProblemSpec, style: Style) -> Size:
    found = [Size(BOX, BOX)]
    for question, roomy in drawing.stand_ins(options, plain_spec(spec), style):
        if options.form != "column":
            given = replace(question, result=1, remainder=int(question.remainder is None))
            if given.remainder:
                given = replace(given, operands=(1, 2))  # which does leave one
            lines = roomy.working or 0
            found.append(_with_a_box(given, None, Marking(), "", lines, options, style).size)
            continue
        # A child may be left with a remainder where there should be none.
        asked = replace(question, remainder=None) if question.operations == ("/",) else question
        work, again = (drawing.in_columns(each, options, style, None) for each in (asked, question))
        found += [_side_by_side(question, each, again, None, "", style).size for each in (work, again)]
    return size_around(found)
