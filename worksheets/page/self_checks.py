"""What stands under a self-checking section: its answer bank, and its secret's table and boxes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from typing import Literal

from worksheets.core.problems import Blanks
from worksheets.drawing.figures import (
    BOX,
    DIGITS,
    SMALLEST,
    THICK,
    Box,
    Figure,
    Placed,
    Shape,
    Text,
    beside,
    even_columns,
    flowed_rows,
    scaled,
    size_around,
    stacked,
)
from worksheets.drawing.parts import box, framed, printed
from worksheets.drawing.style import Style
from worksheets.families.interface import AnyProblem
from worksheets.generator.plan import SectionPlan
from worksheets.lessons.secrets import Secret, characters, decoy_count, is_letter, letters
from worksheets.page.context import PageContext
from worksheets.sheets import SectionSpec

_ABOVE = 4.5
_PADDING = 2.0
_LETTER_ROW = 8.0
_ROOMY_CELL = 16.0
_WORD_GAP = 6.0
_ANSWER_SCALE = 14 / DIGITS


def self_checks(
    section: SectionSpec, task: str, first_number: int, solved: Sequence[AnyProblem], context: PageContext
) -> list[Figure]:
    """`solved` is empty on the pupil's page."""
    if not (section.answer_bank or section.secret):
        return []
    style, scale = context.style(section.family), context.style().scale
    width, found = context.body_width / scale, []

    def add(kind: Literal["bank", "secret"], *figures: Figure) -> None:
        text = section.family.check_instruction(kind, task, context.reading_style(section.family))
        words = style.paragraph(text, context.body_width, context.layout.type.text - 1, "given")
        found.append(stacked([Figure(0, _ABOVE), words, scaled(stacked(figures, 3), scale)], gap=1))

    if section.answer_bank:
        answers = Counter(filter(None, map(section.family.short_answer, solved)))
        spare = next(iter(Counter(section.answer_bank) - answers)) if solved else None
        add("bank", _bank(section, spare, width, style))
    if section.secret:
        message = _message(section.secret.message, first_number, bool(solved), width, style)
        add("secret", _table(section, section.secret, width, style), message)
    return found


def as_planned(plan: SectionPlan, problems: int, context: PageContext) -> SectionSpec:
    """The section with a bank and a table as large as any that it may get."""
    if plan.self_check is None:
        return plan.section
    family, (has_bank, message, typical) = plan.section.family, plan.self_check
    figures = {each: family.short_figure(each, context.style(family)) for each in typical}
    widest, tallest = (max(typical, key=lambda each: figures[each].size[side]) for side in (0, 1))
    entries = max(problems, len(letters(message)) + decoy_count(message)) if message else 0
    return replace(
        plan.section,
        answer_bank=(tallest, *[widest] * problems) if has_bank else (),
        secret=Secret(message, ((tallest, "W"), *[(widest, "W")] * (entries - 1))) if message else None,
    )


def _cells(section: SectionSpec, answers: Sequence[Blanks], width: float, style: Style) -> list[Figure]:
    """All of one size, so that none stands out."""
    figures = [scaled(section.family.short_figure(each, style), _ANSWER_SCALE) for each in answers]
    size = size_around(figures)
    roomy = min(_ROOMY_CELL, (width - 0.01) / len(answers))
    cell = Figure(min(width, max(BOX, roomy, size.width + 2 * _PADDING)), size.height + _PADDING + 0.5)
    return [framed(cell, each) for each in figures]


def _in_rows(cells: Sequence[Figure], width: float) -> list[Sequence[Figure]]:
    columns = even_columns(len(cells), int(width / cells[0].width))
    return [cells[first : first + columns] for first in range(0, len(cells), columns)]


def _bank(section: SectionSpec, spare: Blanks | None, width: float, style: Style) -> Figure:
    inner = width - 2 * _PADDING
    cells = _cells(section, section.answer_bank, inner, style)
    if spare:
        at = section.answer_bank.index(spare)
        cells[at] = replace(
            cells[at], shapes=(*cells[at].shapes, Box(0, 0, *cells[at].size, "answer", THICK, 3))
        )
    rows = _in_rows(cells, inner)
    gap = (inner - len(rows[0]) * cells[0].width) / len(rows[0])
    content = stacked((beside(row, gap) for row in rows), gap=0.5)
    height = content.height + _PADDING
    border = Box(0, 0, width, height, "hint", radius=3)
    return Figure(width, height, (border, Placed(content, _PADDING + gap / 2, _PADDING / 2)))


def _table(section: SectionSpec, secret: Secret, width: float, style: Style) -> Figure:
    cells = []
    answers = _cells(section, [answer for answer, _ in secret.table], width, style)
    for answer, (_, letter) in zip(answers, secret.table, strict=True):
        shapes: tuple[Shape, ...] = (
            Box(0, 0, *answer.size, "hint"),
            Placed(answer),
            Box(0, answer.height, answer.width, _LETTER_ROW, "hint"),
            Text(answer.width / 2, answer.height + _LETTER_ROW / 2, letter, DIGITS - 2),
        )
        cells.append(Figure(answer.width, answer.height + _LETTER_ROW, shapes))
    return stacked((beside(row, 0) for row in _in_rows(cells, width)), gap=2)


def _message(message: str, first_number: int, is_key: bool, width: float, style: Style) -> Figure:
    """A word goes on the next line whole, unless it is longer than a line."""
    numbers = count(first_number)

    def place(character: str) -> Figure:
        if not is_letter(character):
            mark = printed(character, style)
            return Figure(mark.width + 1, BOX, (Placed(mark, 0.5, BOX - mark.height),))
        label = style.lines([str(next(numbers))], SMALLEST)
        return stacked([box(character if is_key else None, BOX, style), label], 0, "middle")

    def words() -> Iterator[Figure]:
        for is_space, run in groupby(characters(message), key=str.isspace):
            yield from () if is_space else flowed_rows(map(place, run), width, 0.8)

    return stacked(flowed_rows(words(), width, _WORD_GAP), gap=1)
