"""The steps in words."""

from collections.abc import Iterator

from worksheets.drawing.style import Style
from worksheets.puzzles.digits.question import BOX, Question, question_text
from worksheets.puzzles.digits.reasoning import Column, Line, Multiplier, steps_of

_MOST_LISTED = 5  # candidates for a multiplier


def _printed(text: str) -> str:
    """A calculation is not broken across lines."""
    return text.replace(BOX, "□").replace(" ", "\N{NO-BREAK SPACE}")


def _sum(cells: tuple[str, str, str], column: Column, sign: str, style: Style) -> str:
    terms = f" {style.sign(sign)} ".join(filter(None, cells[:2]))
    return _printed(f"{terms} + {column.carry_in}" if column.carry_in else terms)


def _settled(column: Column, asked: str, worked: str, style: Style) -> str:
    if column.boxes > 1:
        return style.say("why.only", asked=asked, worked=worked)
    return style.say("why.one_box", asked=asked, digit=column.found[column.shown.index(BOX)])


def _carrying(column: Column, sign: str, style: Style) -> str:
    asked, made = _sum(column.shown, column, sign, style), column.shown[2]
    total = f"{column.carry_out or ''}{column.found[2]}"
    worked = _sum(column.found, column, sign, style) + _printed(f" = {total}")
    if column.looks_left:
        key = "why.left_needs_carry" if column.carry_out else "why.left_needs_none"
        return style.say(key, carry=column.carry_out, worked=worked)
    if BOX not in column.shown[:2]:
        text = style.say("why.plain", worked=worked)
    elif column.carry_out and made != BOX:
        text = style.say("why.ends_in", asked=asked, digit=made, worked=worked)
    else:
        text = _settled(column, asked + _printed(f" = {made}"), worked, style)
    return style.say("why.carry", text=text, carry=column.carry_out) if column.carry_out else text


def _borrowing(column: Column, style: Style) -> str:
    def difference(cells: tuple[str, str, str], ten: str = "") -> str:
        result, taken, top = cells
        return _printed(
            " − ".join(filter(None, (ten + top, "1" * column.carry_in, taken))) + f" = {result or 0}"
        )

    asked, worked = difference(column.shown), difference(column.found, "1" * column.carry_out)
    if BOX not in column.shown[1:]:
        asked = asked.partition("=")[0].rstrip()
    if column.looks_left:
        key = "why.left_lends" if column.carry_out else "why.left_lends_none"
    elif column.carry_out:
        key = "why.borrow"
    elif BOX in column.shown[1:]:
        return _settled(column, asked, worked, style)
    else:
        key = "why.plain"
    return style.say(key, asked=asked, worked=worked)


def _line(line: Line, style: Style) -> str:
    asked, worked = (_printed(question_text(each, style.sign(each.sign))) for each in line[:2])
    if line.is_tried:
        return style.say("why.tried", asked=asked, worked=worked)
    if BOX not in line.before.left + line.before.right:
        return style.say("why.plain", worked=worked)
    return style.say("why.partly" if line.after.boxes else "why.only", asked=asked, worked=worked)


def _multiplier(step: Multiplier, question: Question, style: Style) -> str:
    name = style.say(f"multiplier.{step.place}" if question.partials else "multiplier.whole")
    count = len(step.candidates)
    key = "why.last_digits" if count == 1 else "why.trial" if count <= _MOST_LISTED else "why.try_all"
    digits = style.say("or").join(map(str, step.candidates))
    return style.say(key, name=name, candidates=digits, digit=step.digit)


def told(question: Question, style: Style) -> Iterator[str]:
    steps = steps_of(question)
    for index, step in enumerate(steps):
        if isinstance(step, Line):
            yield _line(step, style)
        elif isinstance(step, Multiplier):
            yield _multiplier(step, question, style)
        elif step.boxes or (step.carry_out and any(getattr(each, "boxes", 0) for each in steps[index:])):
            text = _borrowing(step, style) if question.sign == "-" else _carrying(step, question.sign, style)
            yield style.say("why.column", place=style.say(f"place.{step.place}"), text=text)
