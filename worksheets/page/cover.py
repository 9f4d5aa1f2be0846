"""A book's cover and its contents."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from worksheets.drawing.figures import (
    LABEL,
    THICK,
    THIN,
    Box,
    Figure,
    Line,
    Placed,
    Shape,
    Text,
    beside,
    rule,
    scaled,
    stacked,
)
from worksheets.drawing.fitting import fitted_text
from worksheets.drawing.parts import framed as centred_in
from worksheets.drawing.pictures import picture
from worksheets.drawing.ruby import without_ruby
from worksheets.page.binding import Page
from worksheets.page.compose import framed
from worksheets.page.context import FOOTER, PageContext
from worksheets.page.footer import corner_shape, footer
from worksheets.page.header import pupil_name, spoken
from worksheets.sheets import Sheet

_TITLE, _SMALLEST_TITLE, _HEADING = 40.0, 12.0, 20.0
_HEADING_ROW = 15.0
_LEAST_ROW, _COVER_ROW, _MOST_ROW = 5.8, 8.0, 11.0
_CONTENTS_SHARE = 0.28  # of the cover's height, within which the contents need no page of their own
_INSET = 10.0
_BRICK = 20.0
_WALL = (
    ("star",),
    ("rocket", "balloon"),
    ("turtle", "butterfly", "boat"),
    ("apple", "pencil", "fish", "tulip"),
)


class Entry(NamedTuple):
    title: str
    page: int
    days: range = range(0)  # none for the answers


def front_page_count(entries: int, context: PageContext) -> int:
    if entries * _COVER_ROW <= context.height * _CONTENTS_SHARE:
        return 1
    return 1 + ceil(entries / int((context.height - _HEADING_ROW * context.enlargement) / _LEAST_ROW))


def front_pages(title: str, sheet: Sheet, entries: Sequence[Entry], context: PageContext) -> list[Page]:
    count = front_page_count(len(entries), context) - 1
    pages = [_cover(title, sheet, () if count else entries, context)]
    style, width = context.style(), context.furniture.width
    word = style.say("book.contents")
    heading = (
        Text(0, 6, word, _HEADING, anchor="start", bold=context.is_bold(word)),
        rule(0, 12, width, 12, "hint"),
    )
    for page in range(count):
        length = ceil(len(entries) / count)
        pitch = min(_MOST_ROW, (context.height - _HEADING_ROW * context.enlargement) / length)
        rows = _rows(entries[page * length : (page + 1) * length], context.width, pitch, context)
        foot = footer(None, str(page + 2), context.furniture)
        pages.append(framed(Figure(width, _HEADING_ROW, heading), rows.shapes, foot, context, None))
    return pages


def _cover(title: str, sheet: Sheet, entries: Sequence[Entry], context: PageContext) -> Page:
    width, height = context.width, context.height + FOOTER
    inner, logo = width - 2 * _INSET, context.setup.layout.logo
    above = [_title(title, inner, height / 4, context)]
    if logo:
        above.insert(
            0, scaled(Figure(logo.width, 1, (logo,), repeats=True), min(height / 14, inner / logo.width))
        )
    below = [_name_line(sheet, min(inner, 130), context)]
    below += [_rows(entries, min(inner, 140), _COVER_ROW, context)] if entries else []
    spare = height - 2 * _INSET - sum(each.height for each in (*above, *below))
    wall = _wall()
    parts = [
        *above,
        scaled(wall, max(0.1, min(spare * 0.6 / wall.height, inner * 0.75 / wall.width))),
        *below,
    ]
    gap = (height - 2 * _INSET - sum(each.height for each in parts)) / (len(parts) + 1)
    border: list[Shape] = [
        Box(0, 0, width, height, "given", THICK + 0.3, radius=6),
        Box(2, 2, width - 4, height - 4, "hint", THIN, radius=4.5),
    ]
    if sheet.corner_symbol is not None:
        border.append(corner_shape(sheet.corner_symbol, width - 8, height - 8))
    face = centred_in(Figure(width, height, tuple(border)), stacked(parts, gap, "middle"))
    name = pupil_name(sheet, context) or without_ruby(title)
    return Page(Figure(*context.page, (Placed(face, context.left, context.top),)), (name,))


def _title(title: str, width: float, height: float, context: PageContext) -> Figure:
    """On one line if that keeps it large, and else as large as fits."""
    style, bold = context.style(), context.is_bold(title)
    size = max(_TITLE * 0.7, min(_TITLE, _TITLE * (width - 0.1) / max(0.1, style.width(title, _TITLE, bold))))
    while True:
        lines = style.lines(style.wrap(title, width, size, bold), size, "given", bold, "middle")
        if lines.height <= height or size <= _SMALLEST_TITLE:
            return lines
        size -= 2


def _wall() -> Figure:
    """A number pyramid with pictures for numbers."""
    brick = Figure(_BRICK * 1.3, _BRICK, (Box(0, 0, _BRICK * 1.3, _BRICK, radius=1.5),))
    rows = (beside((centred_in(brick, picture(name, _BRICK * 0.7)) for name in row), 1) for row in _WALL)
    wall = stacked(rows, 1, "middle")
    return Figure(wall.width, wall.height, wall.shapes, repeats=True)


def _name_line(sheet: Sheet, width: float, context: PageContext) -> Figure:
    style = context.style()
    label, pupil = style.say("field.name"), sheet.pupil
    left = style.width(label, LABEL + 3) + 4
    name = "  ".join(filter(None, [pupil and pupil.year_and_class, pupil_name(sheet, context)]))
    shapes = (
        Text(0, 10, label, LABEL + 3, anchor="start"),
        rule(left, 14, width, 14, "hint"),
        *fitted_text(name, left + 3, 9, width - left - 3, 22, style, most_lines=4),
    )
    return Figure(width, 15, shapes)


def _rows(entries: Sequence[Entry], width: float, pitch: float, context: PageContext) -> Figure:
    """Each with a box to tick when it is done."""
    style, size = context.style(), LABEL + (pitch >= _COVER_ROW)
    days = [_days(each.days, context) for each in entries]
    left = 7 + max(style.width(each, size) for each in days) + 4
    shapes: list[Shape] = []
    for row, (entry, day) in enumerate(zip(entries, days, strict=True)):
        y = (row + 0.5) * pitch
        if entry.days:
            shapes += [Box(0, y - 2, 4, 4, "hint", radius=0.6), Text(7, y, day, size, "hint", "start")]
        [title] = fitted_text(spoken(entry.title), left, y, width - left - 14, size, style, most_lines=1)
        assert isinstance(title, Text)
        end = left + style.width(title.text, title.size) + 2
        leader = Line(((end, y + 1.3), (width - 10, y + 1.3)), "guide", THIN, dashed=True)
        shapes += [title, leader, Text(width, y, str(entry.page), size, anchor="end")]
    return Figure(width, pitch * len(entries), tuple(shapes))


def _days(days: range, context: PageContext) -> str:
    say = context.style().say
    return (
        say("book.days", first=days[0], last=days[-1])
        if days[1:]
        else say("day", day=days[0])
        if days
        else ""
    )
