"""What the editor holds, turned into previews and downloads by the usual pipeline."""

import json
from base64 import b64encode
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from multiprocessing import get_context
from typing import Any

from worksheets.config.document import Document
from worksheets.config.model import PageSettings
from worksheets.core.errors import refusal
from worksheets.output import Bundle, safe_name
from worksheets.pipeline import Job, make_job, print_job, reprint_job
from worksheets.record.reading import read_record
from worksheets.render.png import page_count, render_png
from worksheets.web.saved import config_text
from worksheets.web.wording import worded

PREVIEW_SHEETS = 50
_PREVIEW_DPI = 100
_ENDINGS = {"sheet": ".pdf", "key": "-answers.pdf", "record": ".json", "config": ".yaml"}

_archive = lru_cache(maxsize=1)(read_record)


@dataclass(frozen=True)
class Draft:
    """JSON from the page: a `name`, a `config` with its seed, and for a reprint the `record`'s text."""

    body: bytes

    def parts(self) -> tuple[str, dict[str, Any], str | None]:
        try:
            sent = json.loads(self.body)
            name, config, record = sent["name"], sent["config"], sent.get("record")
        except (ValueError, TypeError, KeyError, RecursionError):
            raise refusal("bad_request") from None
        if not (isinstance(name, str) and isinstance(config, dict) and isinstance(record, str | None)):
            raise refusal("bad_request")
        if record is None and not config.get("seed"):
            # Without one, a download would differ from its preview.
            raise refusal("no_value", "seed")
        return safe_name(name), config, record

    def job(self, most_sheets: int | None) -> Job:
        name, config, record = self.parts()
        if config.get("key") == "none":
            config = config | {"key": "filled"}  # the page always shows the key, and saves it only if asked
        # With no folder, a Document can name no file.
        document = Document(config, name, "config", None)
        if record is None:
            return make_job(document, most_sheets)
        job = reprint_job(
            _archive(record.encode(errors="replace")),
            document.with_flags(dict.fromkeys(PageSettings.model_fields) | config),
        )
        return job._replace(sheets=job.sheets[:most_sheets])


@lru_cache(maxsize=4)
def _first_sheets(draft: Draft) -> tuple[Job, Bundle]:
    job = draft.job(PREVIEW_SHEETS)
    return job, print_job(job)


def _all_sheets(draft: Draft) -> Bundle:
    return print_job(draft.job(None))


@lru_cache(maxsize=1)
def _whole(draft: Draft) -> Bundle:
    job, bundle = _first_sheets(draft)
    if job.total <= PREVIEW_SHEETS:
        return bundle
    # A large build gets a process of its own, so that previews go on meanwhile.
    with ProcessPoolExecutor(1, get_context("spawn")) as worker:
        return worker.submit(_all_sheets, draft).result()


def preview(draft: Draft, page: int, language: str) -> dict[str, object]:
    """One page of the sheets and one of the key, as pictures of the PDFs themselves."""
    job, bundle = _first_sheets(draft)
    views = {}
    for part in ("sheet", "key"):
        pdf = bundle.files[_ENDINGS[part]]
        pages = page_count(pdf)
        index = min(page, pages - 1)
        picture = b64encode(render_png(pdf, index, _PREVIEW_DPI)).decode()
        views[part] = {"pages": pages, "page": index, "picture": f"data:image/png;base64,{picture}"}
    warnings = worded(job.warnings, language)
    return {**views, "sheets": job.total, "shown": len(job.sheets), "warnings": warnings}


def download(draft: Draft, part: str) -> tuple[str, bytes]:
    name, config, record = draft.parts()
    if part not in _ENDINGS or (record is not None and part in ("record", "config")):
        raise refusal("bad_request")
    if part == "config":
        _first_sheets(draft)
        return name + _ENDINGS[part], config_text(config).encode()
    bundle = _whole(draft)
    return bundle.name + _ENDINGS[part], bundle.files[_ENDINGS[part]]
