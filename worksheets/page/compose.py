"""One sheet's pages, for the pupil or as a key."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from math import ceil
from typing import Any

from worksheets.core.errors import Refusal
from worksheets.core.problems import Puzzle
from worksheets.core.progress import step_done
from worksheets.drawing.figures import (
    DIGITS,
    LABEL,
    SMALLEST,
    THIN,
    Box,
    Circle,
    Figure,
    Placed,
    Shape,
    Size,
    Text,
    rule,
    scaled,
    stacked,
)
from worksheets.families.interface import AnyProblem
from worksheets.page.binding import Page
from worksheets.page.blocks import EXAMPLE_LABEL, Block, Item, SectionItems, blocks_of
from worksheets.page.context import FOOTER, SECTION_GAP, PageContext, View
from worksheets.page.flow import ONE_LINE, Frame, PagePlan, Spot, arrange
from worksheets.page.footer import footer, page_label, printer_check
from worksheets.page.header import (
    LATER_HEADER,
    header_height,
    key_header,
    later_header,
    sheet_header,
    title_of,
    whose,
)
from worksheets.sheets import SectionSpec, Sheet

_BADGE = 6.6
_LARGEST_BADGE = 1.24  # times its size, at which it still fits the gutter


@lru_cache(maxsize=32)
def frame_for(sections: tuple[SectionSpec, ...], context: PageContext, view: View, named: bool) -> Frame:
    header = header_height(title_of(sections, context), context.furniture, named)
    return Frame(
        context.body_width,
        context.height - header * context.enlargement,
        context.height - LATER_HEADER * context.enlargement,
        None if view == "steps" else context.layout.columns,
        context.scales(view),
        context.gaps,
        1 if context.body_width == context.width else context.layout.section_columns,
        context.ways_to_room,
    )


def sheet_pages(
    sheet: Sheet,
    context: PageContext,
    view: View,
    first_page: int | None = None,
    sharers: Sequence[Sheet] = (),
) -> list[Page]:
    """`first_page` numbers them through a book. `sharers` are the sheets that this key serves, if several."""
    step_done()
    context = context.for_day(sheet.title, sheet.layout)
    for narrow in () if view == "steps" else context.choices[:-1]:
        with suppress(Refusal):  # a problem is too wide for sections to stand side by side
            return _pages(sheet, narrow, view, first_page, sharers)
    return _pages(sheet, context, view, first_page, sharers)


def _pages(
    sheet: Sheet, context: PageContext, view: View, first_page: int | None, sharers: Sequence[Sheet]
) -> list[Page]:
    sections = tuple([part.section for part in sheet.parts])
    drawn = []
    for index, (section, problems) in enumerate(sheet.parts):
        puzzles, task = [Puzzle(each.task, each.given) for each in problems], section.family.task
        items = [
            Item(each.task, Size(figure.width, figure.height), figure, False, task(each.task).true_size)
            for each, figure in zip(
                problems, _figures(section, problems, puzzles, context, view), strict=True
            )
        ]
        drawn.append(SectionItems(index, section, items, puzzles, () if view == "sheet" else problems))
    blocks, frame = (
        blocks_of(drawn, context, view),
        frame_for(sections, context, view, bool(sheet.pupil or sharers)),
    )
    numbers = count(1)
    outlines = tuple(block.outline for block in blocks)
    plans = arrange(outlines, frame)
    lanes = [_lane(plan, blocks, numbers, context, view) for plan in plans]
    measured = {
        lane // frame.lanes
        for lane, plan in enumerate(plans)
        if any(outlines[spot.block].true_size for spot in plan.spots)
    }
    title, total = title_of(sections, context), ceil(len(lanes) / frame.lanes)
    pages = []
    for page in range(total):
        if page:
            header = later_header(title, sheet, context.furniture, view != "sheet")
        elif view == "sheet":
            header = sheet_header(title, sheet, context.furniture)
        else:
            header = key_header(title, sheet, context.furniture, sharers)
        first, *others = lanes[page * frame.lanes : (page + 1) * frame.lanes]
        for lane in others:
            x, foot = context.body_width + SECTION_GAP, frame.height(page * frame.lanes)
            first += [
                rule(x - SECTION_GAP / 2, 0, x - SECTION_GAP / 2, foot, "guide", THIN),
                Placed(Figure(context.body_width, foot, tuple(lane)), x),
            ]
        if page in measured:
            first.append(Placed(printer_check(context), 0, frame.height(page * frame.lanes)))
        bottom = footer(sheet, page_label(page, total, first_page), context.furniture)
        pages.append(framed(header, first, bottom, context, None if page else bookmark(sheet, context)))
    return pages


def _lane(
    plan: PagePlan, blocks: Sequence[Block], numbers: Iterator[int], context: PageContext, view: View
) -> list[Shape]:
    shapes: list[Shape] = [Placed(blocks[block].intro, 0, y) for block, y in plan.intros]
    for spot in plan.spots:
        block, position, x, y, scale = spot
        item, gutter = blocks[block].items[position], blocks[block].gutter
        assert item.figure
        if item.is_example:
            shapes.append(_example_label(spot, context))
        else:
            shapes.append(
                _number(next(numbers), spot, item.size.height, bool(gutter) and view != "steps", context)
            )
        shapes.append(Placed(item.figure, x + gutter, y, scale))
    return shapes + [Placed(blocks[block].outro, 0, y) for block, y in plan.outros]


def framed(
    header: Figure, body: Sequence[Shape], foot: Figure, context: PageContext, bookmark: str | None
) -> Page:
    """The header and the footer are those of `context.furniture`."""
    left, top, scale = context.left, context.top, context.enlargement
    below = header.height * scale
    shapes = (
        Placed(header, left, top, scale),
        Placed(Figure(context.width, context.height - below, tuple(body)), left, top + below),
        Placed(foot, left, top + context.height - FOOTER * (scale - 1), scale),
    )
    return Page(Figure(*context.page, shapes), (bookmark,) if bookmark else ())


def bookmark(sheet: Sheet, context: PageContext) -> str:
    style = context.style()
    who = whose(sheet, context) if sheet.pupil else style.say("sheet", number=sheet.number)
    has_day = context.setup.series or (sheet.pupil and sheet.day > 1)
    return " · ".join(filter(None, [who, style.say("day", day=sheet.day) if has_day else "", sheet.title]))


def _figures(
    section: SectionSpec,
    problems: Sequence[AnyProblem],
    puzzles: Sequence[Puzzle[Any]],
    context: PageContext,
    view: View,
) -> list[Figure]:
    family, options, style = section.family, section.options, context.style(section.family, view)
    if view != "steps":
        scale, is_key = context.own_scale(section), view == "filled"
        return [
            scaled(family.figure(puzzle, options, style, each.answer if is_key else None), scale)
            for each, puzzle in zip(problems, puzzles, strict=True)
        ]
    figures = []
    for problem in problems:
        figure = family.worked(problem, options, style)
        caption = " · ".join([style.say(f"level.{problem.level}"), *family.caption(problem, style)])
        figures.append(
            stacked([figure, style.paragraph(caption, max(figure.width, 45), SMALLEST + 0.5)], gap=1.5)
        )
    return figures


@lru_cache(maxsize=512)
def _badge(number: int) -> Figure:
    middle = _BADGE / 2
    digits = Text(middle, middle, str(number), LABEL if number < 100 else 8, "hint", bold=True)
    return Figure(_BADGE, _BADGE, (Circle(middle, middle, middle, "hint", 0.25), digits), True, number)


@lru_cache(maxsize=512)
def _bare_number(number: int) -> Figure:
    return Figure(4.5, _BADGE, (Text(4.5, _BADGE / 2, f"{number})", 7, "hint", "end"),), True, number)


@lru_cache(maxsize=1024)
def _number(number: int, spot: Spot, height: float, may_centre: bool, context: PageContext) -> Placed:
    badge, scale = (
        (_badge if context.layout.boxes else _bare_number)(number),
        min(context.enlargement, _LARGEST_BADGE),
    )
    centred = may_centre and height < ONE_LINE * min(1, context.layout.type.digits / DIGITS)
    return Placed(badge, spot.x, spot.y + (height * spot.scale - _BADGE * scale) / 2 * centred, scale)


def _example_label(spot: Spot, context: PageContext) -> Placed:
    word = context.style().say("example")
    width = context.style().width(word, SMALLEST + 1, bold=True) + 4
    shapes = (
        Box(0, 0, width, 5.2, "hint", radius=1.2),
        Text(width / 2, 2.6, word, SMALLEST + 1, "hint", bold=True),
    )
    return Placed(Figure(width, 5.2, shapes), spot.x, spot.y - EXAMPLE_LABEL - 1)
