"""Sheets + a layout → positioned pages. Nothing here knows about PDF."""

from collections.abc import Sequence

from worksheets.drawing.ruby import without_ruby
from worksheets.page.binding import Booklet, bind
from worksheets.page.compact import compact_key
from worksheets.page.compose import sheet_pages
from worksheets.page.context import PageContext
from worksheets.page.header import title_of
from worksheets.sheets import Sheet


def pupil_booklet(sheets: Sequence[Sheet], context: PageContext) -> Booklet:
    title = without_ruby(title_of([part.section for part in sheets[0].parts], context))
    return bind(title, (sheet_pages(sheet, context, "sheet") for sheet in sheets), context)


def key_booklet(sheets: Sequence[Sheet], context: PageContext) -> Booklet:
    title = without_ruby(title_of([part.section for part in sheets[0].parts], context))
    title = f"{title} ({context.style().say('answers')})"
    kind = context.setup.page.key
    assert kind != "none"
    if kind == "compact":
        whole = PageContext(context.setup, whole_paper=True)
        return Booklet(title, compact_key(sheets, whole), context.setup.page.duplex)
    return bind(title, (sheet_pages(sheet, context, kind) for sheet in sheets), context)
