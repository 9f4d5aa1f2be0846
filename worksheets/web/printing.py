"""Previews and downloads of a draft."""

from base64 import b64encode
from collections import Counter, OrderedDict
from itertools import islice
from threading import Lock

from worksheets.core.errors import refusal
from worksheets.core.progress import Progress, listening
from worksheets.drawing.ruby import without_ruby
from worksheets.output import Bundle, safe_name
from worksheets.page import pupil_booklet
from worksheets.page.book import book_title
from worksheets.page.compose import sheet_pages
from worksheets.page.context import PageContext
from worksheets.page.places import problem_places
from worksheets.pipeline import Job, print_job
from worksheets.render.png import page_count, render_png
from worksheets.web.config_text import config_text
from worksheets.web.drafts import document_of, job_of
from worksheets.web.labels import page_words
from worksheets.web.requests import Building, Draft, Json, Previewing
from worksheets.web.saved import kept
from worksheets.web.wording import worded

PREVIEW_SHEETS = 50
_PREVIEW_DPI = 100
_REMEMBERED = 4
_ENDINGS = {"sheet": ".pdf", "key": "-answers.pdf", "record": ".json"}


_recent: OrderedDict[str, tuple[Job, Bundle]] = OrderedDict()
_changing = Lock()


def _first_sheets(draft: Draft) -> tuple[Job, Bundle]:
    key = repr(draft)
    if (found := _recent.get(key)) is None:
        job = job_of(draft, PREVIEW_SHEETS)
        found = job, print_job(job)
        with _changing:
            _recent[key] = found
            if len(_recent) > _REMEMBERED:
                _recent.popitem(last=False)
    return found


def preview(sent: Previewing, language: str) -> Json:
    """One page of the sheets and one of the key, as pictures of the PDFs themselves."""
    job, bundle = _first_sheets(sent.draft)
    views: Json = {}
    for part in ("sheet", "key"):
        pdf = bundle.files[_ENDINGS[part]]
        pages = page_count(pdf)
        index = min(sent.page, pages - 1)
        picture = b64encode(render_png(pdf, index, _PREVIEW_DPI)).decode()
        views[part] = {"pages": pages, "page": index, "picture": f"data:image/png;base64,{picture}"}
    context, first = PageContext(job.setup), job.sheets[0]
    page = next(islice(pupil_booklet(job.sheets, context).pages, views["sheet"]["page"], None)).figure
    sections = dict.fromkeys(section for section, _ in first.problems)
    return views | {
        "sheets": job.total,
        "shown": len(job.sheets),
        "length": len(sheet_pages(first, context, "sheet")),
        "title": without_ruby(book_title(job.sheets, context)),
        "levels": [
            Counter(each.level for its, each in first.problems if its is section) for section in sections
        ],
        "places": [
            [
                number,
                left / page.width,
                top / page.height,
                (right - left) / page.width,
                (bottom - top) / page.height,
            ]
            for number, left, top, right, bottom in problem_places(page)
        ],
        "warnings": worded(job.warnings, language, sent.draft.config),
    }


def is_long(sent: Building) -> bool:
    return sent.parts != ("config",) and _first_sheets(sent.draft)[0].total > PREVIEW_SHEETS


def build(sent: Building, language: str, progress: Progress) -> Json:
    """The files that were asked for, and the record for the page to keep."""
    draft, (job, bundle) = sent.draft, _first_sheets(sent.draft)
    if sent.parts == ("config",) and draft.record is None:
        return {"files": _config_files(draft)}
    if not set(sent.parts) <= set(_ENDINGS):
        raise refusal("bad_request")
    if job.total > PREVIEW_SHEETS:
        with listening(progress):
            bundle = print_job(job := job_of(draft, None))
    record = draft.record.encode(errors="replace") if draft.record else bundle.files[".json"]
    made = {**bundle.files, ".json": record}
    files = [named_file(draft.name, part, made[_ENDINGS[part]], language) for part in sent.parts]
    printing = None if draft.record else kept(record.decode(), job.sheets, bundle.fingerprint)
    return {"files": files, "print": printing}


def named_file(name: str, part: str, data: bytes, language: str) -> Json:
    """Its name says what it is in the teacher's language."""
    return _file(page_words(language)[f"file.{part}"].format(name=safe_name(name)), data)


def _file(name: str, data: bytes) -> Json:
    return {"name": name, "data": b64encode(data).decode()}


def _config_files(draft: Draft) -> list[Json]:
    """With the files that it names, which `worksheets build` looks for beside it."""
    document = document_of(draft)
    assert isinstance(document.data, dict)
    config = _file(f"{document.name}.yaml", config_text(document.data).encode(errors="replace"))
    return [config, *(_file(name, data) for name, data in document.attached.items())]
