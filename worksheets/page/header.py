"""The head of a sheet, of a key and of their later pages."""

from collections.abc import Sequence
from functools import lru_cache

from worksheets.drawing.figures import (
    LABEL,
    THICK,
    Box,
    Figure,
    Placed,
    Shape,
    Text,
    flowed_rows,
    rule,
    stacked,
)
from worksheets.drawing.fitting import fitted_text
from worksheets.drawing.ruby import pieces
from worksheets.page.context import PageContext
from worksheets.page.fields import (
    FIELD_ROW,
    SCORE_WIDTH,
    TITLE_ROW,
    date_width,
    empty_form,
    fields_of,
    has_field_row,
)
from worksheets.page.footer import corner_shape
from worksheets.sheets import SectionSpec, Sheet

LATER_HEADER = 9.0
_ROW_GAP = 2.0
_NAME = 16.0
_LEGEND, _MOVES = 8.5, 10.0
_SMALLEST_TITLE = 14.0  # on one line
_TINIEST_TITLE = 8.0
_WIDEST_LOGO = 35.0


@lru_cache(maxsize=32)
def title_of(sections: tuple[SectionSpec, ...], context: PageContext) -> str:
    if context.setup.page.title is not None:
        return context.with_readings(context.setup.page.title)
    return title_by_content(sections, context)


def title_by_content(sections: Sequence[SectionSpec], context: PageContext) -> str:
    family, style = sections[0].family, context.reading_style(sections[0].family)
    if any(section.family is not family for section in sections):
        return style.say("mixed_title")
    titles = {family.title(section.options, style) for section in sections}
    return titles.pop() if len(titles) == 1 else style.say("name")


def spoken(title: str) -> str:
    """For a line with no room for readings above it."""
    return "".join(reading or word for word, reading in pieces(title))


def pupil_name(sheet: Sheet, context: PageContext) -> str:
    return sheet.pupil.printed(context.setup.readings) if sheet.pupil else ""


def _badge_width(context: PageContext) -> float:
    return max(26.0, context.style().width(context.style().say("answers"), 14, bold=True) + 8)


@lru_cache(maxsize=32)
def _title(title: str, context: PageContext) -> tuple[Figure, float]:
    """The logo and title, and where a day's number may follow. Sheets and keys leave them the same room."""
    style, logo = context.style(), context.setup.layout.logo
    shapes: list[Shape] = []
    left = 0.0
    if logo:
        height = min(TITLE_ROW, _WIDEST_LOGO / logo.width, context.width / 6 / logo.width)
        shapes.append(logo._replace(y=(TITLE_ROW - height) / 2, width=logo.width * height, height=height))
        left = logo.width * height + 3
    right = max(_badge_width(context), date_width(context) + SCORE_WIDTH * ("score" in fields_of(context)))
    day = style.width(style.say("day", day=88), LABEL, bold=True) + 9 if context.setup.series else 0
    room = max(12.0, context.width - left - right - day - 3)
    size, bold = context.layout.type.title / context.enlargement, context.is_bold(title)
    size = max(
        min(size, _SMALLEST_TITLE), min(size, size * (room - 0.01) / max(0.1, style.width(title, size, bold)))
    )
    words = style.paragraph(title, room, size, "given", bold)
    while words.height > TITLE_ROW + 2 and size > _TINIEST_TITLE:
        size = max(_TINIEST_TITLE, size - 1)
        words = style.paragraph(title, room, size, "given", bold)
    height = max(TITLE_ROW, words.height)
    shapes.append(Placed(words, left, (height - words.height) / 2))
    return Figure(context.width, height, tuple(shapes), repeats=True), left + words.width + 3


@lru_cache(maxsize=32)
def header_height(title: str, context: PageContext, named: bool) -> float:
    return (
        _title(title, context)[0].height
        + (_ROW_GAP + FIELD_ROW if has_field_row(context, named) else 0)
        + 3.5
    )


def _title_row(title: str, sheet: Sheet | None, context: PageContext) -> list[Shape]:
    figure, end = _title(title, context)
    shapes: list[Shape] = [Placed(figure)]
    if context.setup.series and sheet:
        style = context.style()
        day = style.say("day", day=sheet.day)
        width = style.width(day, LABEL, bold=True) + 5
        shapes.append(Box(end, TITLE_ROW / 2 - 3.5, width, 7, "hint", radius=3.5))
        shapes.append(Text(end + width / 2, TITLE_ROW / 2, day, LABEL, bold=True))
    return shapes


def sheet_header(title: str, sheet: Sheet, context: PageContext) -> Figure:
    shapes = _title_row(title, sheet, context)
    count = sum(part.section.family.marks(problem) for part in sheet.parts for problem in part.problems)
    pupil, top = sheet.pupil, _title(title, context)[0].height + _ROW_GAP
    form, slots = empty_form(
        context, top, count, pupil is not None, bool(pupil and (pupil.year or pupil.class_name))
    )
    shapes.append(Placed(form))
    if pupil:
        texts = {
            "name": pupil_name(sheet, context),
            "number": "" if pupil.number is None else str(pupil.number),
            "year": pupil.year or "",
            "class": (pupil.class_name or "") if "year" in slots else pupil.year_and_class,
        }
        for name, (x, y, width) in slots.items():
            shapes += fitted_text(texts.get(name, ""), x, y, width, _NAME, context.style(), most_lines=4)
    return Figure(context.width, header_height(title, context, sheet.pupil is not None), tuple(shapes))


def key_title(title: str, sheet: Sheet | None, context: PageContext) -> Figure:
    shapes = [*_title_row(title, sheet, context), Placed(_answers_badge(context))]
    return Figure(context.width, _title(title, context)[0].height, tuple(shapes))


@lru_cache(maxsize=8)
def _answers_badge(context: PageContext) -> Figure:
    width = _badge_width(context)
    box = Box(context.width - width, 0.75, width, TITLE_ROW - 1.5, "hint", THICK, radius=2)
    word = Text(context.width - width / 2, TITLE_ROW / 2, context.style().say("answers"), 14, bold=True)
    return Figure(context.width, TITLE_ROW, (box, word), repeats=True)


def key_header(title: str, sheet: Sheet, context: PageContext, sharers: Sequence[Sheet]) -> Figure:
    """As high as the sheet's, so that the filled key is the same page."""
    row, style = key_title(title, sheet, context), context.style()
    shapes: list[Shape] = [*row.shapes, rule(0, row.height + 1.5, context.width, row.height + 1.5, "hint")]
    if sharers:
        legend = sharers_legend(sharers, context)
        shapes.append(Placed(legend, 0, row.height + _ROW_GAP + max(0, FIELD_ROW - legend.height) / 2))
    elif has_field_row(context, sheet.pupil is not None):
        text = "  ·  ".join(filter(None, [whose(sheet, context), *moves(sheet, context)]))
        middle, moved = (
            row.height + _ROW_GAP + FIELD_ROW / 2,
            sheet.moves and style.paragraph(text, context.width, _MOVES),
        )
        if moved and moved.height <= FIELD_ROW:
            shapes.append(Placed(moved, 0, middle - moved.height / 2))
        else:
            text, size = (text, _NAME - 2) if text else (style.say("key_note"), LABEL)
            shapes += fitted_text(text, 0, middle, context.width, size, style, most_lines=4)
    return Figure(context.width, header_height(title, context, bool(sheet.pupil or sharers)), tuple(shapes))


def sharers_legend(sheets: Sequence[Sheet], context: PageContext) -> Figure:
    """Each different sheet that one key serves: its corner symbol, its levels and, with room, its code."""
    style = context.style()

    def entry(sheet: Sheet, has_code: bool) -> Figure:
        words = style.lines([f"{_levels(sheet, context)}  {sheet.code * has_code}".strip()], _LEGEND)
        if sheet.corner_symbol is None:
            return words
        symbol = corner_shape(sheet.corner_symbol, 2, words.height / 2)
        return Figure(words.width + 5, words.height, (symbol, Placed(words, 5)))

    different = {(each.code, each.corner_symbol): each for each in sheets}.values()
    note = style.lines([style.say("same_answers")], _LEGEND, "given")
    for has_code in (True, False):
        entries = dict.fromkeys(entry(each, has_code) for each in different)
        legend = stacked(flowed_rows([note, *entries], context.width, 5), gap=0)
        if legend.height <= FIELD_ROW + _ROW_GAP:
            break
    return legend


def whose(sheet: Sheet, context: PageContext) -> str:
    """For the teacher: the pupil, or the levels behind a corner symbol."""
    if sheet.pupil:
        return ("" if sheet.pupil.number is None else f"{sheet.pupil.number}  ") + pupil_name(sheet, context)
    return "" if sheet.corner_symbol is None else _levels(sheet, context)


def moves(sheet: Sheet, context: PageContext) -> list[str]:
    """For the teacher: how the pupil's marks changed their levels."""
    say, found = context.style().say, []
    for number, was, now, right, total in sheet.moves:
        text = say("moved", was=say(f"level.{was}"), now=say(f"level.{now}"), right=right, total=total)
        found.append(say("in_section", number=number, text=text) if sheet.parts[1:] else text)
    return found


def _levels(sheet: Sheet, context: PageContext) -> str:
    levels = dict.fromkeys(problem.level for _, problem in sheet.problems)
    return ", ".join(context.style().say(f"level.{level}") for level in levels)


def later_header(title: str, sheet: Sheet | None, context: PageContext, is_key: bool) -> Figure:
    style = context.style()
    words = [style.say("answers") * is_key, pupil_name(sheet, context) if sheet else "", spoken(title)]
    shapes = fitted_text("  ·  ".join(filter(None, words)), 0, 2.5, context.width, LABEL, style, most_lines=1)
    return Figure(context.width, LATER_HEADER, (*shapes, rule(0, 6, context.width, 6, "hint")))
