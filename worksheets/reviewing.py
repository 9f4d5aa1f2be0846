"""A record and its marks → follow-up sheets, their key and record, and the report."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from worksheets.config.document import Document, flag_place
from worksheets.config.model import Config
from worksheets.config.setup import Setup
from worksheets.core.errors import Findings, Message, Place, Refusal, message
from worksheets.core.files import File
from worksheets.drawing.ruby import without_ruby
from worksheets.marks.entries import missed_numbers
from worksheets.marks.follow_up import follow_ups
from worksheets.marks.reading import Marks, read_marks
from worksheets.marks.results import Result
from worksheets.marks.summary import summarised
from worksheets.marks.table import open_marks
from worksheets.output import Bundle
from worksheets.page.book import book_title
from worksheets.page.context import PageContext
from worksheets.page.fit import fits_one_page
from worksheets.page.report import report_booklet
from worksheets.pipeline import Job, check_stored_words, print_job, stored_setup
from worksheets.record.reading import Archive
from worksheets.render.pdf import render_pdf
from worksheets.sheets import Sheet

_SUFFIX = "-review"
_BINDING = {"collate": None, "cover": False, "key_at_back": False}


class Review(NamedTuple):
    bundle: Bundle
    warnings: Sequence[Message]


def marks_in_file(path: File, sheets: Sequence[Sheet], findings: Findings) -> Marks:
    table = open_marks(path)
    marks = read_marks(table, sheets)
    if not marks.results:
        raise Refusal([message("nothing_marked")._replace(place=Place(table.source))])
    findings.warnings += marks.warning(table.source, "unmarked")
    return marks


def marks_of_one(wrong: str, sheets: Sequence[Sheet]) -> Marks:
    try:
        if len(sheets) > 1:
            raise Refusal([message("wrong_needs_one_sheet", count=len(sheets))])
        return Marks([Result(sheets[0], missed_numbers(wrong, len(sheets[0].problems)))])
    except Refusal as refused:
        raise Refusal(each._replace(place=flag_place("wrong")) for each in refused.errors) from None


def review(archive: Archive, marks: Marks, document: Document, png: bool = False) -> Review:
    """`document` names the record, and holds the page settings and the seed that override the stored ones."""
    with document.locating():
        stored = stored_setup(archive, document)
        title = without_ruby(
            book_title(archive.sheets, PageContext(stored_setup(archive, _unflagged(document))))
        )
        setup = _setup(stored, document)
        check_stored_words([each.sheet for each in marks.results], setup, Findings())
        sheets = follow_ups(marks.results, setup, partial(fits_one_page, PageContext(setup)))
        if not sheets:
            raise Refusal([message("nothing_marked")])
        bundle = print_job(Job(document, setup, sheets), png)
        booklet = report_booklet(summarised(marks), title, setup)
        colour = setup.layout.settings.answer_colour
        report = render_pdf(booklet, setup.layout.fonts, setup.page.language, colour, bundle.fingerprint)
    files = {_SUFFIX + ending: data for ending, data in bundle.files.items()} | {"-report.pdf": report}
    return Review(
        Bundle(document.name, bundle.fingerprint, files, _SUFFIX), document.located(archive.warnings)
    )


def _unflagged(document: Document) -> Document:
    """`--title` is for the new sheets, and not for those that were marked."""
    return document.with_flags({name: value for name, value in document.flags.items() if name != "title"})


def _setup(stored: Setup, document: Document) -> Setup:
    """Every page has the one title, whatever it holds."""
    title = without_ruby(PageContext(stored).style().say("review"))
    unasked = {
        name: value for name, value in (_BINDING | {"title": title}).items() if name not in document.flags
    }
    seed = Config.read({"seed": document.flags.get("seed")}).seed or stored.seed
    return Setup(
        document.name + _SUFFIX, seed, stored.page.changed(**unasked), stored.layout, readings=stored.readings
    )
