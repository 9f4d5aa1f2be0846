"""Sheets + a layout → positioned pages. Nothing here knows about PDF."""

from collections.abc import Sequence
from itertools import chain

from worksheets.drawing.ruby import without_ruby
from worksheets.page.binding import Booklet, bind
from worksheets.page.book import book_pages, book_title
from worksheets.page.compact import compact_key
from worksheets.page.compose import sheet_pages
from worksheets.page.context import PageContext
from worksheets.page.ordering import key_packets, packets
from worksheets.sheets import Sheet


def pupil_booklet(sheets: Sequence[Sheet], context: PageContext, title: str | None = None) -> Booklet:
    """`title` is for sheets that are only a part of their book."""
    title = book_title(sheets, context) if title is None else title
    pages = (book_pages(title, packet, context) for packet in packets(sheets, context.setup))
    return bind(without_ruby(title), pages, context)


def key_booklet(sheets: Sequence[Sheet], context: PageContext, title: str | None = None) -> Booklet:
    title, kind = book_title(sheets, context) if title is None else title, context.setup.page.key
    name, keyed = (
        f"{without_ruby(title)} ({context.style().say('answers')})",
        key_packets(sheets, context.setup),
    )
    assert kind != "none"
    if kind == "compact":
        whole = PageContext(context.setup, whole_paper=True)
        return Booklet(name, compact_key(title, list(chain(*keyed)), whole), context.setup.page.duplex)
    pages = (
        [page for sheet, sharers in packet for page in sheet_pages(sheet, context, kind, None, sharers)]
        for packet in keyed
    )
    return bind(name, pages, context)
