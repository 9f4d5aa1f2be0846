"""Sheets + a layout → positioned pages. Nothing here knows about PDF."""

from collections.abc import Sequence

from worksheets.core.sheets import Sheet
from worksheets.page.binding import Booklet, bind
from worksheets.page.compact import compact_key
from worksheets.page.compose import sheet_pages
from worksheets.page.desk import Desk
from worksheets.page.furniture import title_of


def pupil_booklet(sheets: Sequence[Sheet], desk: Desk) -> Booklet:
    title = title_of([part.heading for part in sheets[0].parts], desk)
    return bind(title, (sheet_pages(sheet, desk, "sheet") for sheet in sheets), desk)


def key_booklet(sheets: Sequence[Sheet], desk: Desk) -> Booklet:
    title = title_of([part.heading for part in sheets[0].parts], desk)
    title = f"{title} ({desk.style().say('answers')})"
    kind = desk.setup.page.key
    if kind == "compact":
        whole = Desk(desk.setup, whole_paper=True)
        return Booklet(title, compact_key(sheets, whole))
    return bind(title, (sheet_pages(sheet, desk, kind) for sheet in sheets), desk)
