"""A table of proportion as a figure: across the page, or down it where the page is narrow."""

from worksheets.core.problems import Value
from worksheets.drawing.figures import DIGITS, LABEL, Figure, beside, stacked
from worksheets.drawing.parts import box, row, value_text
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell, Entry, blank, table
from worksheets.families.amounts import amount_text, spelt
from worksheets.families.task import Filling
from worksheets.topics.ratio.table_question import Question

_HEADING_WIDTH, _CELL_WIDTH = 38.0, 18.0
_SENTENCE_WIDTH = 70.0  # at the least


def table_figure(question: Question, is_named: bool, style: Style, filling: Filling) -> Figure:
    """`is_named` says which kind of proportion it is, where the instruction does not."""
    longest = max(len(str(each)) for each in (*question.x, *question.y) if each)
    width = max(_CELL_WIDTH, style.width("8" * longest, bold=True) + 3)
    rows, used = [], 0
    for letter, values, unit in (("x", question.x, None), ("y", question.y, question.currency)):
        cells: list[Cell] = [_heading(letter, question, style)]
        for value in values:
            cells.append(
                Entry(style.written(spelt(value, unit))) if value else _blank(filling[used], width, style)
            )
            used += not value
        rows.append(cells)
    heading = _HEADING_WIDTH if question.setting else 12
    figure = table(rows, style, [heading, *[width] * len(question.x)])
    if figure.width > style.room:
        figure = table(list(zip(*rows, strict=True)), style, [max(heading, width)] * 2)
    # The headings of an inverse table do not tell what stays the same.
    if is_named or (question.setting and question.proportion == "inverse"):
        text = style.say(f"relation.{question.setting or question.proportion}")
        room = max(figure.width, min(style.room, _SENTENCE_WIDTH))
        figure = stacked([style.paragraph(text, room, LABEL, "given"), figure], 0.5)
    if not question.equation:
        return figure
    sign = style.sign("*" if question.proportion == "direct" else "/")
    equation = row(["y", "=", box(filling[used], width - 1, style), sign, "x"], style, 1.2)
    if figure.width + 4 + equation.width <= style.room:
        return beside([figure, equation], 4, "end")
    return stacked([figure, equation], 2, "end")


def _blank(value: Value | None, width: float, style: Style) -> Entry:
    if value is None:
        return blank()
    text = value_text(value, style)
    return blank(text)._replace(size=DIGITS * min(1, (width - 1) / style.width(text, bold=True)))


def _heading(letter: str, question: Question, style: Style) -> Figure:
    if not question.setting:
        return style.lines([letter], DIGITS, "given")
    money = amount_text("", question.currency, style).strip()
    text = style.say(
        f"row.{question.setting}.{letter}", letter=f" {letter}" * bool(question.equation), money=money
    )
    return style.paragraph(text, _HEADING_WIDTH - 3, LABEL - 1, "given")
