"""The compact key: every sheet's answers, small and dense."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby, zip_longest
from math import ceil
from statistics import median

from worksheets.core.progress import step_done
from worksheets.drawing.figures import (
    THIN,
    Figure,
    Placed,
    Shape,
    Text,
    even_columns,
    rule,
    scaled,
    stacked,
)
from worksheets.families.interface import BRIEF
from worksheets.page.binding import Page
from worksheets.page.compose import bookmark, framed
from worksheets.page.context import PageContext
from worksheets.page.footer import corner_shape, footer, page_label
from worksheets.page.header import key_title, later_header, moves, sharers_legend, whose
from worksheets.page.ordering import Keyed
from worksheets.sheets import Sheet

_NUMBER_ROOM = 7.0
_ITEM_GAP = 2.5
_ROW_GAP = 1.5
_SHEET_GAP = 2.0


def compact_key(
    title: str, keyed: Sequence[Keyed], context: PageContext, first_page: int | None = None
) -> Iterator[Page]:
    first = key_title(title, None, context.furniture)
    headers = [
        Figure(first.width, first.height + 3, first.shapes),
        later_header(title, None, context.furniture, True),
    ]
    bodies: list[list[Shape]] = [[]]
    bookmarks: list[list[str]] = [[]]
    y = 0.0
    answers = [_answers(sheet, context) for sheet, _ in keyed]
    alike: dict[Hashable, list[list[Figure]]] = {}
    for (sheet, _), items in zip(keyed, answers, strict=True):
        alike.setdefault(_kind(sheet), []).append(items)
    places = {
        kind: _places(
            [max(item.width for item in filter(None, each)) for each in zip_longest(*found)], context.width
        )
        for kind, found in alike.items()
    }
    for (sheet, sharers), items in zip(keyed, answers, strict=True):
        rows = _rows(_label(sheet, sharers, context), items, places[_kind(sheet)], context)
        whole = sum(row.height + _ROW_GAP for row in rows)
        for position, row in enumerate(rows):
            room = context.height - headers[len(bodies) > 1].height * context.enlargement
            if bodies[-1] and y + (whole if position == 0 and whole <= room else row.height) > room:
                bodies.append([])
                bookmarks.append([])
                y = 0
            if position == 0:
                bookmarks[-1].append(bookmark(sheet, context))
            bodies[-1].append(Placed(row, 0, y))
            y += row.height + _ROW_GAP
        y += _SHEET_GAP - _ROW_GAP
    for page, (body, marks) in enumerate(zip(bodies, bookmarks, strict=True)):
        foot = footer(None, page_label(page, len(bodies), first_page), context.furniture)
        yield framed(headers[page > 0], body, foot, context, None)._replace(bookmarks=tuple(marks))


def _kind(sheet: Sheet) -> Hashable:
    """Equal for sheets whose answers should line up. The days of a book differ."""
    return sheet.title, frozenset(part.section.family for part in sheet.parts)


def _answers(sheet: Sheet, context: PageContext) -> list[Figure]:
    step_done()
    items: list[Figure] = []
    for part in sheet.parts:
        family = part.section.family
        style = context.true_style(family, context.width - _NUMBER_ROOM)
        for problem in part.problems:
            brief = family.brief(problem, part.section.options, style)
            if brief.width > style.room:
                brief = scaled(brief, style.room / brief.width)
            label = f"({len(items) + 1})"
            indent = style.width(label, BRIEF - 1) + 0.8
            indent = max(0, indent - brief.width / 4) if family.free_corner else indent
            shapes = (Text(0, 2, label, BRIEF - 1, "hint", "start"), Placed(brief, indent))
            items.append(Figure(indent + brief.width, max(4, brief.height), shapes))
    return items


def _places(widths: Sequence[float], room: float) -> list[tuple[int, float]]:
    """The row and x of each problem, the same for every pupil, which is faster to mark from.

    Columns share the whole width, and an answer that is far longer than most takes several.
    """
    unit = max(each for each in widths if each <= 2 * median(widths))
    columns = max(1, min(len(widths), int((room + _ITEM_GAP) / (unit + _ITEM_GAP))))
    columns = even_columns(len(widths), columns) if unit == max(widths) else columns
    pitch = (room + _ITEM_GAP) / columns
    places, row, column = [], 0, 0
    for width in widths:
        span = min(columns, ceil((width + _ITEM_GAP) / pitch - 1e-9))
        if column + span > columns:
            row, column = row + 1, 0
        places.append((row, column * pitch))
        column += span
    return places


def _rows(
    label: Figure, items: Sequence[Figure], places: Sequence[tuple[int, float]], context: PageContext
) -> list[Figure]:
    """Rows of answers, with the sheet's label joined to the first."""
    rows = []
    for _, run in groupby(zip(items, places, strict=False), key=lambda each: each[1][0]):
        placed = tuple(Placed(item, x) for item, (_, x) in run)
        rows.append(Figure(context.width, max(each.figure.height for each in placed), placed))
    return [stacked([label, rows[0]], gap=0.5), *rows[1:]]


def _label(sheet: Sheet, sharers: Sequence[Sheet], context: PageContext) -> Figure:
    style = context.style()
    words = [] if sharers else [whose(sheet, context), style.say("sheet", number=sheet.number), sheet.code]
    words += [style.say("day", day=sheet.day)] if context.setup.series else []
    words += [style.say("version", version=sheet.version)] if sheet.version else []
    words += [
        sheet.title or "",
        *(part.section.secret.message for part in sheet.parts if part.section.secret),
    ]
    words += moves(sheet, context)
    text = style.paragraph("  ·  ".join(filter(None, words)), context.width - 6, 9, "given", bold=True)
    if sharers:
        text = stacked([text, sharers_legend(sharers, context)][not any(words) :], gap=0)
    shapes: list[Shape] = [rule(0, 0, context.width, 0, "hint", THIN), Placed(text, 0, 0.5)]
    if sheet.corner_symbol is not None:
        shapes.append(corner_shape(sheet.corner_symbol, text.width + 4, 2.8))
    return Figure(context.width, text.height + 0.5, tuple(shapes))
