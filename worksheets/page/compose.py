"""One sheet's pages, for the pupil or as a key."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from worksheets.drawing.figures import LABEL, SMALLEST, Box, Circle, Figure, Placed, Shape, Text, stacked
from worksheets.families.interface import AnyProblem
from worksheets.page.binding import Page
from worksheets.page.blocks import EXAMPLE_LABEL, Item, SectionItems, blocks_of
from worksheets.page.context import PageContext, View
from worksheets.page.flow import ONE_LINE, Frame, Spot, arrange
from worksheets.page.footer import footer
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


def frame_for(sections: Sequence[SectionSpec], context: PageContext, view: View, named: bool) -> Frame:
    header = header_height(title_of(sections, context), context, named)
    columns = None if view == "steps" else context.layout.columns
    return Frame(
        context.width,
        context.height - header,
        context.height - LATER_HEADER,
        columns,
        context.scales(view),
    )


def sheet_pages(sheet: Sheet, context: PageContext, view: View) -> list[Page]:
    sections = [part.section for part in sheet.parts]
    drawn = []
    for index, part in enumerate(sheet.parts):
        figures = _figures(part.section, part.problems, context, view)
        items = [
            Item(problem.task, figure.size, figure)
            for problem, figure in zip(part.problems, figures, strict=True)
        ]
        drawn.append(SectionItems(index, part.section, items, [problem.puzzle for problem in part.problems]))
    blocks = blocks_of(drawn, context, view)
    plans = arrange(
        tuple(block.outline for block in blocks), frame_for(sections, context, view, sheet.pupil is not None)
    )
    title = title_of(sections, context)
    numbers = count(1)
    pages = []
    for position, plan in enumerate(plans, 1):
        if position > 1:
            header = later_header(title, sheet, context, view != "sheet")
        else:
            header = (sheet_header if view == "sheet" else key_header)(title, sheet, context)
        body: list[Shape] = [Placed(blocks[block].intro, 0, y) for block, y in plan.intros]
        for spot in plan.spots:
            item, gutter = blocks[spot.block].items[spot.item], blocks[spot.block].gutter
            assert item.figure
            body.append(
                _example_label(spot, context)
                if item.is_example
                else _number(next(numbers), spot, item, bool(gutter) and view != "steps")
            )
            body.append(Placed(item.figure, spot.x + gutter, spot.y, spot.scale))
        foot = footer(sheet, position, len(plans), context)
        pages.append(framed(header, body, foot, context, bookmark(sheet, context) if position == 1 else None))
    return pages


def framed(
    header: Figure, body: Sequence[Shape], foot: Figure, context: PageContext, bookmark: str | None
) -> Page:
    shapes = (
        Placed(header, context.left, context.top),
        Placed(
            Figure(context.width, context.height - header.height, tuple(body)),
            context.left,
            context.top + header.height,
        ),
        Placed(foot, context.left, context.top + context.height),
    )
    return Page(Figure(*context.page, shapes), (bookmark,) if bookmark else ())


def bookmark(sheet: Sheet, context: PageContext) -> str:
    style = context.style()
    who = whose(sheet, context) if sheet.pupil else style.say("sheet", number=sheet.number)
    return (
        f"{who} · {style.say('day', day=sheet.day)}"
        if context.setup.series or (sheet.pupil and sheet.day > 1)
        else who
    )


def _figures(
    section: SectionSpec, problems: Sequence[AnyProblem], context: PageContext, view: View
) -> list[Figure]:
    family, options, style = section.family, section.options, context.style(section.family, view)
    if view == "sheet":
        return [family.figure(problem.puzzle, options, style) for problem in problems]
    if view == "filled":
        return [family.figure(problem.puzzle, options, style, problem.answer) for problem in problems]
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
    return Figure(_BADGE, _BADGE, (Circle(middle, middle, middle, "hint", 0.25), digits), repeats=True)


def _number(number: int, spot: Spot, item: Item, may_centre: bool) -> Placed:
    height = item.size.height * spot.scale
    centred = may_centre and item.size.height < ONE_LINE
    return Placed(_badge(number), spot.x, spot.y + ((height - _BADGE) / 2 if centred else 0))


def _example_label(spot: Spot, context: PageContext) -> Placed:
    word = context.style().say("example")
    width = context.style().width(word, SMALLEST + 1, bold=True) + 4
    shapes = (
        Box(0, 0, width, 5.2, "hint", radius=1.2),
        Text(width / 2, 2.6, word, SMALLEST + 1, "hint", bold=True),
    )
    return Placed(Figure(width, 5.2, shapes), spot.x, spot.y - EXAMPLE_LABEL - 1)
