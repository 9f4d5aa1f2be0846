"""The one way through, for every front end: Document → Request → Sheets → Pages → files."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from worksheets.config.bundled import open_config
from worksheets.config.document import Document
from worksheets.config.layout_files import load_layout
from worksheets.config.model import PageSettings
from worksheets.config.request import read_request
from worksheets.config.setup import Setup, check_binding, check_printable, check_pupil
from worksheets.core import limits
from worksheets.core.errors import Findings, Message, message, refusal, under
from worksheets.core.progress import expect_sheets, expect_steps, step_done
from worksheets.core.pupils import Roster
from worksheets.generator import Generator
from worksheets.output import Bundle
from worksheets.page.context import PageContext
from worksheets.page.fit import counts_for, instruction_of
from worksheets.press import Press
from worksheets.press.printer import RECORD, Printer
from worksheets.record.fingerprint import fingerprint_of
from worksheets.selection import selected
from worksheets.sheets import SectionSpec, Sheet

if TYPE_CHECKING:
    from worksheets.record.reading import Archive


class Job(NamedTuple):
    """Checked sheets, ready to print."""

    document: Document
    setup: Setup
    sheets: Sequence[Sheet]
    warnings: Sequence[Message] = ()
    is_reprint: bool = False
    total: int = 0  # the sheets asked for, of which `sheets` may hold only the first
    roster: Roster = Roster()
    press: Press | None = None  # which has begun to print them


def document_for(config: str | Path | Mapping[str, object]) -> Document:
    """A config given as a path, a preset's name or a mapping."""
    if isinstance(config, Mapping):
        return Document(config, "worksheet", "config", Path())
    return open_config(config)


def build_job(document: Document, png: bool, processes: int) -> tuple[Job, Bundle]:
    """`make_job` and `print_job` at once, in as many processes as are of use."""
    with ExitStack() as presses:

        def open_press(setup: Setup, total: int, sections: Sequence[SectionSpec]) -> Press:
            return presses.enter_context(Press(Printer(setup), total, processes, sections))

        job = make_job(document, png=png, open_press=open_press)
        return job, print_job(job, png)


def make_job(
    document: Document,
    most_sheets: int | None = None,
    png: bool = False,
    open_press: Callable[[Setup, int, Sequence[SectionSpec]], Press] | None = None,
) -> Job:
    findings = Findings()
    with document.locating():
        request = read_request(document, findings)
        earlier: list[Sequence[Sheet]] = []
        for position, path in enumerate(request.after):
            with findings.gather("after", position):
                from worksheets.record.reading import open_record  # only here, for a quick start

                archive = open_record(path)
                earlier.append(archive.sheets)
                findings.warnings += [each.under("after", position) for each in archive.warnings]
        adviser = None
        if request.marks and len(earlier) == len(request.after) > 0:
            from worksheets.marks.progress import Progress

            adviser = Progress(request, earlier, findings).advice
        total = request.sheets * len(request.audiences)
        expect_sheets(total, is_dealt=True, has_key=request.setup.page.key != "none")
        if png and (pages := total // request.setup.layout.settings.per_page) > limits.PNG_PAGES:
            findings.add([message("too_many_pngs", "sheets", found=pages, limit=limits.PNG_PAGES)])
        context = None
        with findings.gather():
            context = PageContext(request.setup)
        if any(each.code == "unprintable" for each in findings.errors):
            context = None  # such text cannot be measured
        named = any(audience.pupil for audience in request.audiences)
        generator = Generator(
            request,
            lambda day, plans: (
                counts_for(plans, context.for_day(day.title, day.layout), day.pages, named, day.shuffle)
                if context
                else []
            ),
            earlier,
            adviser,
            findings,
        )
        press = open_press(request.setup, total, generator.sections) if open_press else None
        sheets = generator.sheets(
            lambda plan: instruction_of(plan, context) if context else None,
            most_sheets,
            press.take if press else None,
        )
    return Job(
        document,
        request.setup,
        sheets,
        document.located(findings.warnings),
        total=total,
        roster=request.roster,
        press=press,
    )


def stored_setup(archive: "Archive", document: Document) -> Setup:
    """`document` names the record and holds the page settings that override the stored ones."""
    flags = {name: value for name, value in document.flags.items() if name in PageSettings.model_fields}
    page = PageSettings.read({**archive.page, **flags})
    with under("layout"):
        layout = load_layout(page.layout, document)
    return Setup(
        archive.name, archive.seed, page, layout, archive.series, archive.readings, archive.same_answers
    )


def check_stored_words(sheets: Sequence[Sheet], setup: Setup, findings: Findings) -> None:
    """Another layout may have other fonts."""
    sections = dict.fromkeys(part.section for sheet in sheets for part in sheet.parts)
    own = (
        text
        for each in sections
        for text in (each.title, each.instructions, each.secret and each.secret.message)
    )
    for text in dict.fromkeys((setup.page.title, *(sheet.title for sheet in sheets), *own)):
        check_printable(text, setup.layout.fonts, findings)
    for pupil in dict.fromkeys(sheet.pupil for sheet in sheets if sheet.pupil):
        check_pupil(pupil, setup.readings, setup.layout.fonts, findings)
    check_binding(setup.page, findings)
    findings.stop_if_any()


def reprint_job(archive: "Archive", document: Document, only: Sequence[str] = ()) -> Job:
    findings = Findings()
    with document.locating():
        setup = stored_setup(archive, document)
        sheets = selected(archive.sheets, only, findings)
        check_stored_words(sheets, setup, findings)
    expect_sheets(len(sheets), is_dealt=False, has_key=setup.page.key != "none")
    warnings = [*document.located(archive.warnings), *findings.warnings]
    return Job(document, setup, sheets, warnings, is_reprint=True, total=len(sheets))


def print_job(job: Job, png: bool = False) -> Bundle:
    fingerprint = fingerprint_of(job.sheets)
    with job.document.locating():
        press = job.press or Press(Printer(job.setup, has_record=not job.is_reprint), len(job.sheets))
        files = press.finish(job.sheets, fingerprint)
        if png:
            files |= _pictures({end: data for end, data in files.items() if end != RECORD}, fingerprint)
    return Bundle(f"{job.document.name}-reprint" if job.is_reprint else job.setup.name, fingerprint, files)


def _pictures(pdfs: Mapping[str, bytes], fingerprint: str) -> dict[str, bytes]:
    from worksheets.render.png import page_count, render_png

    pictures, counts = {}, {ending: page_count(pdf) for ending, pdf in pdfs.items()}
    if (pages := max(counts.values())) > limits.PNG_PAGES:
        raise refusal("too_many_pngs", found=pages, limit=limits.PNG_PAGES)
    expect_steps(sum(counts.values()))
    for ending, pdf in pdfs.items():
        for index in range(counts[ending]):
            name = f"{ending.removesuffix('.pdf')}-page{index + 1}.png"
            pictures[name] = render_png(pdf, index, comment=fingerprint)
            step_done()
    return pictures
