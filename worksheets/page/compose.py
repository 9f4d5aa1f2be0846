"""One sheet's pages, for the pupil or as a key."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from worksheets.core.family import AnyProblem
from worksheets.core.figures import LABEL, SMALLEST, Box, Circle, Figure, Placed, Shape, Text, stacked
from worksheets.core.sheets import Heading, Sheet
from worksheets.page import furniture
from worksheets.page.binding import Page
from worksheets.page.blocks import EXAMPLE_LABEL, Draft, Item, blocks_of
from worksheets.page.desk import Desk, View
from worksheets.page.flow import ONE_LINE, Frame, Spot, arrange

_BADGE = 6.6


def frame_for(headings: Sequence[Heading], desk: Desk, view: View, named: bool) -> Frame:
    header = furniture.header_height(furniture.title_of(headings, desk), desk, named)
    columns = None if view == "steps" else desk.layout.columns
    return Frame(
        desk.width, desk.height - header, desk.height - furniture.LATER_HEADER, columns, desk.scales(view)
    )


def sheet_pages(sheet: Sheet, desk: Desk, view: View) -> list[Page]:
    headings = [part.heading for part in sheet.parts]
    drafts = []
    for index, part in enumerate(sheet.parts):
        figures = _figures(part.heading, part.problems, desk, view)
        items = [
            Item(problem.task, figure.size, figure)
            for problem, figure in zip(part.problems, figures, strict=True)
        ]
        drafts.append(Draft(index, part.heading, items, [problem.puzzle for problem in part.problems]))
    blocks = blocks_of(drafts, desk, view)
    plans = arrange(
        tuple(block.outline for block in blocks), frame_for(headings, desk, view, sheet.pupil is not None)
    )
    title = furniture.title_of(headings, desk)
    numbers = count(1)
    pages = []
    for position, plan in enumerate(plans, 1):
        if position > 1:
            header = furniture.later_header(title, sheet, desk, view != "sheet")
        else:
            header = (furniture.sheet_header if view == "sheet" else furniture.key_header)(title, sheet, desk)
        body: list[Shape] = [Placed(blocks[block].intro, 0, y) for block, y in plan.intros]
        for spot in plan.spots:
            item, gutter = blocks[spot.block].items[spot.item], blocks[spot.block].gutter
            assert item.figure
            body.append(
                _example_label(spot, desk)
                if item.is_example
                else _number(next(numbers), spot, item, bool(gutter) and view != "steps")
            )
            body.append(Placed(item.figure, spot.x + gutter, spot.y, spot.scale))
        foot = furniture.footer(sheet, position, len(plans), desk)
        pages.append(framed(header, body, foot, desk, bookmark(sheet, desk) if position == 1 else None))
    return pages


def framed(header: Figure, body: Sequence[Shape], footer: Figure, desk: Desk, bookmark: str | None) -> Page:
    shapes = (
        Placed(header, desk.left, desk.top),
        Placed(
            Figure(desk.width, desk.height - header.height, tuple(body)), desk.left, desk.top + header.height
        ),
        Placed(footer, desk.left, desk.top + desk.height),
    )
    return Page(Figure(*desk.page, shapes), (bookmark,) if bookmark else ())


def bookmark(sheet: Sheet, desk: Desk) -> str:
    style = desk.style()
    who = furniture.whose(sheet, desk) if sheet.pupil else style.say("sheet", number=sheet.number)
    return (
        f"{who} · {style.say('day', day=sheet.day)}"
        if desk.setup.series or (sheet.pupil and sheet.day > 1)
        else who
    )


def _figures(heading: Heading, problems: Sequence[AnyProblem], desk: Desk, view: View) -> list[Figure]:
    family, options, style = heading.family, heading.options, desk.style(heading.family, view)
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


def _example_label(spot: Spot, desk: Desk) -> Placed:
    word = desk.style().say("example")
    width = desk.style().width(word, SMALLEST + 1, bold=True) + 4
    shapes = (
        Box(0, 0, width, 5.2, "hint", radius=1.2),
        Text(width / 2, 2.6, word, SMALLEST + 1, "hint", bold=True),
    )
    return Placed(Figure(width, 5.2, shapes), spot.x, spot.y - EXAMPLE_LABEL - 1)
