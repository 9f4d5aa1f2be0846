"""Sheets → the bytes of their files, in stretches that do not depend on one another."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from worksheets.config.setup import Setup
from worksheets.page import key_booklet, pupil_booklet
from worksheets.page.book import book_title
from worksheets.page.context import PageContext
from worksheets.record.writing import SheetWriter, joined_record
from worksheets.render.painter import Painter
from worksheets.render.pdf import assemble_pdf
from worksheets.sheets import Sheet

SHEETS, KEY, RECORD = ".pdf", "-answers.pdf", ".json"
_EXAMPLE_COLOUR = "#000000"  # the pupils' pages are black, for the duplicator

Printed = dict[str, Any]  # by the ending of its file: painted pages, or lines of the record


class Stretch(NamedTuple):
    """Some of a build's sheets, for some of its files."""

    start: int
    end: int
    endings: tuple[str, ...]


class Printer:
    def __init__(self, setup: Setup, has_record: bool = True) -> None:
        self.setup, self._context = setup, PageContext(setup)
        colours = {SHEETS: _EXAMPLE_COLOUR, KEY: self._context.layout.answer_colour}
        self._painters = {ending: Painter(setup.layout.fonts, colour) for ending, colour in colours.items()}
        self._writer = SheetWriter()
        key, two_up = setup.page.key, self._context.two_up
        self.endings = (SHEETS, *[KEY] * (key != "none"), *[RECORD] * has_record)
        # A file must be printed in one go if sheets from far apart meet on its pages.
        is_whole = {SHEETS: two_up, KEY: two_up or key == "compact" or setup.same_answers}
        self.divisible = tuple(each for each in self.endings if not is_whole.get(each))

    def title(self, sheets: Sequence[Sheet]) -> str:
        return book_title(sheets, self._context)

    def print(self, sheets: Sequence[Sheet], endings: Sequence[str], title: str) -> Printed:
        """`sheets` are whole packets, and `title` is that of the whole build."""
        printed = Printed()
        for ending in endings:
            if ending == RECORD:
                printed[ending] = self._writer.lines(sheets)
            else:
                booklet = (key_booklet if ending == KEY else pupil_booklet)(sheets, self._context, title)
                printed[ending] = self._painters[ending].paint(booklet)
        return printed

    def assemble(self, printed: Mapping[Stretch, Printed], fingerprint: str) -> dict[str, bytes]:
        """It empties what was printed as it goes, which saves memory."""
        setup, files = self.setup, {}
        for ending in reversed(self.endings):  # the PDFs can reuse the memory of the record's lines
            parts = [printed[each].pop(ending) for each in sorted(printed) if ending in each.endings]
            if ending == RECORD:
                files[ending] = joined_record(setup, fingerprint, parts)
            else:
                files[ending] = assemble_pdf(parts, setup.layout.fonts, setup.page.language, fingerprint)
        return {ending: files[ending] for ending in self.endings}
