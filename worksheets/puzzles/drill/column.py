"""Sums and differences in columns. A key shows the carries and the exchanges."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, compress, repeat
from typing import NamedTuple

from worksheets.core.numbers import most_places
from worksheets.core.typed import spelt_places
from worksheets.drawing.figures import BOX, Figure
from worksheets.drawing.paper import CARRY, CARRY_ROW, CELL, Paper
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import sum_carries, units
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.slip import Slip

_IN_FRONT = 2.72  # from the middle of a digit to the small 1 before it
_NARROW_CELL = 7.0
_TWO_NOTES = 6.5  # the height of a row for a new digit and a 10 over it


def cell_width(options: Options) -> float:
    """Finished work has paper for its correction beside it, and two such pairs must fit across a page."""
    return _NARROW_CELL if "mistake" in options.asked else CELL


class _Form(NamedTuple):
    """Paper with its signs and lines, before any number is written."""

    paper: Paper
    rows: list[int]  # of the operands and the result
    carry_row: int
    method: str  # of subtraction


@lru_cache(maxsize=256)
def _form(options: Options, style: Style, sign: str, blanks: tuple[bool, ...]) -> _Form:
    left, right, result = options.digits
    count, methods = len(blanks) - 1, style.country.methods
    method = options.subtraction_method or methods.subtraction
    position = options.carry_position or methods.sum_carries
    if sign == "-":
        position = "on-rule" if method == "add-on" else "above"
    carry_row = {"above": 0, "on-rule": count, "below": count + 1}[position]
    rows = [row for row in range(count + 2) if row != carry_row]
    heights = [BOX if is_blank else CELL for is_blank in blanks]
    has_tens = "-" in options.operation and (method, methods.borrowed_ten) == ("regroup", "above")
    heights.insert(carry_row, _TWO_NOTES if has_tens else CARRY_ROW)
    paper = Paper(max(left + 1, right + 1, result), heights, style, cell_width(options))
    for row in rows[1:-1] if methods.signs == "each" else rows[-2:-1]:
        paper.put(style.sign(sign), row, 0)
    paper.line_over(rows[-1])
    if position == "below":
        paper.line_over(carry_row)
    for row in compress(rows, blanks):
        if row == rows[-1]:
            paper.blank(row)
        else:
            paper.frame(row, 1)
    return _Form(paper, rows, carry_row, method)


def column_sum(
    given: Given, options: Options, style: Style, answer: Answer | None, slip: Slip | None
) -> Figure:
    """Operands over a line and the result under it: sums, differences, and products with a blank factor."""
    sign, terms, methods = given.operations[0], given.terms, style.country.methods
    blank, rows, carry_row, method = _form(options, style, sign, tuple([each is None for each in terms]))
    paper, none = blank.copy(), (0,) * len(rows)
    found = (replace(answer, result=slip.result) if slip else answer).terms if answer else ()
    places = 0 if sign == "*" else max(options.decimals, most_places(terms))
    typed = [spelt_places((each,)) for each in given.spellings] if given.spellings else none
    shifts = (*slip.shifts, 0) if slip and slip.shifts else none
    for place, (row, value) in enumerate(zip(rows, terms, strict=True)):
        if value is not None:
            paper.number(value, row, paper.columns - shifts[place], "given", places)
            if typed[place]:
                paper.zeros(value, row, paper.columns - places + typed[place], typed[place], role="given")
        elif found:
            paper.number(found[place], row, paper.columns, "answer", places)
    if found and sign != "*":
        used = most_places(found)
        end = paper.columns - (places - used)
        if used and given.result is None:
            paper.zeros(found[-1], rows[-1], end, used, struck=methods.working == "brief")
        if used and sign == "-" and not any(shifts):
            for row, value, shown in zip(rows, found[:2], typed, strict=False):
                paper.zeros(value, row, end, used, after=shown)
        if slip:
            carries = list(slip.carries)
            paid = [carry * (place != slip.unpaid) for place, carry in enumerate(carries, 1)]
        else:
            addends = found[:-1] if sign == "+" else found[1:]
            carries = paid = sum_carries([units(each, used) for each in addends])
        if sign == "+" or method == "add-on":
            paper.carries(paid, carry_row, end)
        else:
            _exchanges(paper, units(found[0], used + shifts[0]), carries, paid, end, methods.borrowed_ten)
    return paper.figure()


def _exchanges(
    paper: Paper, top: int, borrows: Sequence[int], paid: Sequence[int], end: int, borrowed_ten: str
) -> None:
    """A digit of the top number that lends is struck out, with its new value above."""
    borrowing, lending = chain(borrows, repeat(0)), chain([0], paid, repeat(0))
    upper, lower = paper.tops[1] * 0.26, paper.tops[1] * 0.74
    for place, digit in enumerate(map(int, reversed(str(top)))):
        lent, borrowed, column = next(lending), next(borrowing), end - 1 - place
        if lent or (borrowed and borrowed_ten == "rewritten"):
            paper.strike(1, column)
        if borrowed and borrowed_ten == "above":
            # A 0 lends from the 10 that it gets, and any other digit before it gets one.
            notes = ["10", "9"] if digit < lent else [str(digit - 1), "10"] if lent else ["10"]
            for note, y in zip(notes, (lower, upper), strict=False):
                paper.small(note, column, y, struck=digit < lent and y == lower)
        elif borrowed and borrowed_ten == "in-front" and not lent:
            paper.small("1", column - _IN_FRONT / paper.cell, paper.tops[1] + 2)
        elif lent or borrowed:
            paper.put(str(digit - lent + 10 * borrowed), 0, column, "working", CARRY)
