"""The one way through, for every front end: Document → Request → Sheets → Pages → files."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from worksheets.config.bundled import open_config
from worksheets.config.document import Document
from worksheets.config.layout_files import load_layout
from worksheets.config.model import PageSettings
from worksheets.config.request import read_request
from worksheets.config.setup import Setup, check_printable
from worksheets.core import limits
from worksheets.core.errors import Findings, Mistake, mistake, refusal, under
from worksheets.core.files import from_system
from worksheets.core.readers import Between, Whole
from worksheets.core.sheets import Sheet
from worksheets.core.spelling import plain
from worksheets.generator import Generator
from worksheets.output import Bundle
from worksheets.page import key_booklet, pupil_booklet
from worksheets.page.desk import Desk
from worksheets.page.fit import counts_for
from worksheets.record import Archive, open_record, write_record
from worksheets.render.pdf import render_pdf

_EXAMPLE_COLOUR = "#000000"  # the pupils' pages are black, for the duplicator


class Job(NamedTuple):
    """Checked sheets, ready to print."""

    document: Document
    setup: Setup
    sheets: Sequence[Sheet]
    warnings: Sequence[Mistake] = ()
    is_reprint: bool = False
    total: int = 0  # the sheets asked for, of which `sheets` may hold only the first


def document_for(config: str | Path | Mapping[str, object]) -> Document:
    """A config given as a path, a preset's name or a mapping."""
    if isinstance(config, Mapping):
        return Document(config, "worksheet", "config", Path())
    return open_config(config)


def make_job(document: Document, most_sheets: int | None = None, png: bool = False) -> Job:
    findings = Findings()
    with document.locating():
        request = read_request(document, findings)
        earlier: list[Sequence[Sheet]] = []
        for position, path in enumerate(request.after):
            with findings.gather("after", position):
                earlier.append(open_record(path).sheets)
        total = request.sheets * len(request.audiences)
        if png and (pages := total // request.setup.layout.settings.per_page) > limits.PNG_PAGES:
            findings.add([mistake("too_many_pngs", "sheets", found=pages, limit=limits.PNG_PAGES)])
        desk = None
        with findings.gather():
            desk = Desk(request.setup)
        if any(each.code == "unprintable" for each in findings.mistakes):
            desk = None  # such text cannot be measured
        named = any(audience.pupil for audience in request.audiences)
        generator = Generator(
            request,
            lambda plans: counts_for(plans, desk, request.pages, named) if desk else [],
            earlier,
            findings,
        )
        sheets = generator.sheets(most_sheets)
    return Job(document, request.setup, sheets, document.located(findings.warnings), total=total)


def reprint_job(archive: Archive, document: Document, only: Sequence[str] = ()) -> Job:
    """`document` names the record and holds the page settings that override the stored ones."""
    findings = Findings()
    with document.locating():
        page = PageSettings.read({**archive.page, **document.flags})
        with under("layout"):
            layout = load_layout(page.layout, document)
        setup = Setup(archive.name, archive.seed, page, layout, archive.series, archive.readings)
        sheets = _selected(archive.sheets, only, findings)
        headings = dict.fromkeys(part.heading for sheet in sheets for part in sheet.parts)
        for text in (page.title, *(text for each in headings for text in (each.title, each.instructions))):
            check_printable(text, layout.fonts, findings)
        for pupil in dict.fromkeys(sheet.pupil for sheet in sheets if sheet.pupil):
            check_printable(pupil.printed(setup.readings), layout.fonts, findings, pupil=True)
        findings.stop_if_any()
    return Job(document, setup, sheets, findings.warnings, is_reprint=True, total=len(sheets))


def _selected(sheets: Sequence[Sheet], only: Sequence[str], findings: Findings) -> list[Sheet]:
    chosen = {sheet.number for typed in only for sheet in _matching(sheets, from_system(typed))}
    by_register = {str(sheet.pupil.number): sheet.pupil for sheet in sheets if sheet.pupil}
    for sheet in (sheet for sheet in sheets if sheet.pupil and str(sheet.number) in map(plain, only)):
        if sheet.pupil and (other := by_register.get(str(sheet.number), sheet.pupil)) != sheet.pupil:
            findings.warn(
                "only_by_sheet", sheet.number, number=sheet.number, name=sheet.pupil.name, other=other.name
            )
    return [sheet for sheet in sheets if not only or sheet.number in chosen]


def _matching(sheets: Sequence[Sheet], typed: str) -> list[Sheet]:
    """By the numbers in the footers, or by a pupil's name or reading, however it is spaced."""

    def squeezed(name: str | None) -> str:
        return "".join(plain(name or "").casefold().split())

    if re.fullmatch(r"[\d ,.~-]+", plain(typed)):
        with under("only"):
            numbers = Between(Whole(1, 1_000_000_000)).read(typed)
        found = [sheet for sheet in sheets if sheet.number in numbers]
    else:
        named = [(sheet, (sheet.pupil.name, sheet.pupil.reading)) for sheet in sheets if sheet.pupil]
        found = [sheet for sheet, names in named if squeezed(typed) in map(squeezed, filter(None, names))]
    if not found:
        raise refusal("no_such_sheet", "only", value=typed, first=sheets[0].number, last=sheets[-1].number)
    return found


def print_job(job: Job, png: bool = False) -> Bundle:
    setup = job.setup
    record = write_record(setup, job.sheets)
    with job.document.locating():
        desk = Desk(setup)
        files = {
            ending: render_pdf(
                booklet(job.sheets, desk), setup.layout.fonts, setup.page.language, colour, record.fingerprint
            )
            for ending, booklet, colour in (
                (".pdf", pupil_booklet, _EXAMPLE_COLOUR),
                ("-answers.pdf", key_booklet, desk.layout.answer_colour),
            )
        }
        pictures = _pictures(files, record.fingerprint) if png else {}
    if job.is_reprint:
        return Bundle(f"{job.document.name}-reprint", record.fingerprint, files | pictures)
    return Bundle(
        setup.name,
        record.fingerprint,
        files | {".json": record.text.encode(errors="backslashreplace")} | pictures,
    )


def _pictures(pdfs: Mapping[str, bytes], fingerprint: str) -> dict[str, bytes]:
    from worksheets.render.png import page_count, render_png

    pictures = {}
    for ending, pdf in pdfs.items():
        if (pages := page_count(pdf)) > limits.PNG_PAGES:
            raise refusal("too_many_pngs", found=pages, limit=limits.PNG_PAGES)
        for index in range(pages):
            name = f"{ending.removesuffix('.pdf')}-page{index + 1}.png"
            pictures[name] = render_png(pdf, index, comment=fingerprint)
    return pictures
