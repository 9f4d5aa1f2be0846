"""Sheets' pages put in printing order: blank backs for duplex, and two to a leaf."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from worksheets.drawing.figures import THIN, Figure, Line, Placed, Shape
from worksheets.page.context import PageContext

_CUT_MARK_INSET = 10.0


class Page(NamedTuple):
    figure: Figure
    bookmarks: tuple[str, ...] = ()


class Booklet(NamedTuple):
    """One PDF. Its pages may be made as they are read, and then can be read only once."""

    title: str
    pages: Iterable[Page]
    duplex: bool = False


def bind(title: str, sheets: Iterable[list[Page]], context: PageContext) -> Booklet:
    blank = Page(Figure(*context.page))
    if context.setup.page.duplex:
        sheets = (_both_sides(pages, blank, context) for pages in sheets)
    if context.two_up:
        return Booklet(title, _two_up(list(sheets), blank, context), context.setup.page.duplex)
    return Booklet(title, (page for pages in sheets for page in pages), context.setup.page.duplex)


def _both_sides(pages: list[Page], blank: Page, context: PageContext) -> list[Page]:
    """The holes that are punched on a front's left come through on its back's right."""
    shift = context.layout.margins.right - context.layout.margins.left
    sides = [
        page._replace(figure=Figure(*context.page, (Placed(page.figure, shift),)))
        if shift and n % 2
        else page
        for n, page in enumerate(pages)
    ]
    return sides + [blank] * (len(pages) % 2)


def _two_up(sheets: list[list[Page]], blank: Page, context: PageContext) -> Iterator[Page]:
    """The first sheets on one side and the rest on the other, so that the cut piles stay in order."""
    if len(sheets) == 1 and context.setup.page.by_pupil:  # one book is cut in two, and not printed twice
        step = 2 if context.setup.page.duplex else 1
        sheets = [sheets[0][at : at + step] for at in range(0, len(sheets[0]), step)]
    half = (len(sheets) + 1) // 2
    first = [page for pages in sheets[:half] for page in pages]
    second = [page for pages in sheets[half:] for page in pages] or [Page(page.figure) for page in first]
    width, height = context.page
    across = width <= height
    if across:
        cut = Line(((width, _CUT_MARK_INSET), (width, height - _CUT_MARK_INSET)), "hint", THIN, dashed=True)
    else:
        cut = Line(((_CUT_MARK_INSET, height), (width - _CUT_MARK_INSET, height)), "hint", THIN, dashed=True)
    for position, pair in enumerate(zip_longest(first, second, fillvalue=blank)):
        # Turning a leaf over swaps its left and right.
        one, other = reversed(pair) if context.setup.page.duplex and across and position % 2 else pair
        shapes: tuple[Shape, ...] = (
            Placed(one.figure),
            Placed(other.figure, width * across, height * (not across)),
            cut,
        )
        size = (2 * width, height) if across else (width, 2 * height)
        yield Page(Figure(*size, shapes), one.bookmarks + other.bookmarks)
