"""One pupil's pages, with any cover and contents before them and any answers after."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from worksheets.drawing.figures import Figure
from worksheets.page.binding import Page
from worksheets.page.compact import compact_key
from worksheets.page.compose import sheet_pages
from worksheets.page.context import PageContext
from worksheets.page.cover import Entry, front_page_count, front_pages
from worksheets.page.header import title_by_content
from worksheets.page.ordering import Keyed
from worksheets.sheets import Sheet


def book_title(sheets: Sequence[Sheet], context: PageContext) -> str:
    """That of a whole PDF."""
    if (title := context.setup.page.title) is not None:
        return title
    titles = {_title(sheet, context) for sheet in _unlike(sheets)}
    return _title(sheets[0], context) if len(titles) == 1 else context.style().say("book.title")


def _unlike(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Those of the first audience whose titles may differ."""
    own = (sheet for sheet in sheets if sheet.audience == sheets[0].audience)
    return list({(sheet.title, sheet.parts[0].section.family): sheet for sheet in own}.values())


def _title(sheet: Sheet, context: PageContext) -> str:
    return sheet.title or title_by_content([part.section for part in sheet.parts], context)


def book_pages(title: str, sheets: Sequence[Sheet], context: PageContext) -> list[Page]:
    settings = context.setup.page
    if not (settings.cover or settings.key_at_back):
        return [page for sheet in sheets for page in sheet_pages(sheet, context, "sheet")]
    titled = groupby(((_title(sheet, context), sheet) for sheet in sheets), key=itemgetter(0))
    chapters = [(name, [sheet for _, sheet in run]) for name, run in titled]
    before = front_page_count(len(chapters) + settings.key_at_back, context) if settings.cover else 0
    pages: list[Page] = []
    entries: list[Entry] = []

    def next_number() -> int | None:
        return before + len(pages) + 1 if settings.cover else None

    for name, run in chapters:
        entries.append(Entry(name, next_number() or 0, range(run[0].day, run[-1].day + 1)))
        for sheet in run:
            pages += sheet_pages(sheet, context, "sheet", next_number())
    if settings.key_at_back:
        if settings.duplex and (before + len(pages)) % 2:  # so that the answers can be taken out
            pages.append(Page(Figure(*context.page)))
        entries.append(Entry(context.style().say("answers"), next_number() or 0))
        start = len(pages)
        if settings.key in ("filled", "steps"):
            for sheet in sheets:
                pages += sheet_pages(
                    sheet, context, "filled" if settings.key == "filled" else "steps", next_number()
                )
        else:
            pages += compact_key(title, list(map(Keyed, sheets)), context, next_number())
        pages[start:] = [
            Page(page.figure, () if at else (entries[-1].title,)) for at, page in enumerate(pages[start:])
        ]
    return [*front_pages(title, sheets[0], entries, context), *pages] if settings.cover else pages
