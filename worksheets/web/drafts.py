"""What the editor holds, as a config with its files for the usual pipeline."""

import csv
from collections.abc import Mapping, Sequence
from io import StringIO

from worksheets.config.document import Document
from worksheets.config.model import PageSettings
from worksheets.core.errors import refusal
from worksheets.core.files import Attached
from worksheets.output import safe_name
from worksheets.pipeline import Job, make_job, reprint_job
from worksheets.record.reading import Archive, open_record
from worksheets.web.requests import Draft, Json, MarkRow

LOGO = "logo.png"
_COLUMNS = {
    "number": "No.",
    "name": "Name",
    "reading": "ふりがな",
    "level": "Level",
    "id": "ID",
    "year": "Year",
    "class_name": "Class",
}


def archive_of(record: str) -> Archive:
    return open_record(Attached("record.json", record.encode(errors="replace")))


def marks_table(name: str, rows: Sequence[MarkRow]) -> Attached:
    text = StringIO()
    csv.writer(text).writerows(
        [("sheet", "name", "wrong"), *((row.sheet, row.name, row.wrong) for row in rows)]
    )
    return Attached(f"{name}-marks.csv", text.getvalue().encode("utf-8-sig", errors="replace"))


def document_of(draft: Draft) -> Document:
    """With no folder, it can name only the files that came with it."""
    config, files = dict(draft.config), {}
    if draft.logo:
        layout = config.get("layout")
        config["layout"] = {
            **(layout if isinstance(layout, Mapping) else {"extends": layout or "standard"}),
            "logo": LOGO,
        }
        files[LOGO] = draft.logo
    if draft.pupils:
        config["roster"] = _roster(draft.pupils, config.get("roster"))
    for position, earlier in enumerate(draft.after, 1):
        name = f"{safe_name(earlier.name)}-{position}"
        files[f"{name}.json"] = earlier.record.encode(errors="replace")
        config["after"] = [each for each in files if each.endswith(".json")]
        if any(row.wrong for row in earlier.marks):
            table = marks_table(name, earlier.marks)
            files[table.name] = table.data
            config["marks"] = [each for each in files if each.endswith(".csv")]
    return Document(config, safe_name(draft.name), "config", None, attached=files)


def _roster(pupils: Sequence[Json], settings: object) -> Json:
    """Only a table has columns for the year and the class."""
    own = dict(settings) if isinstance(settings, Mapping) else {}
    if not own.get("header"):
        rows = (
            {key: value for key, value in each.items() if key in [*_COLUMNS][:5] and value} for each in pupils
        )
        return own | {"pupils": [row if len(row) > 1 else row.get("name") for row in rows]}
    text = StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows([_COLUMNS.values(), *([each.get(key) for key in _COLUMNS] for each in pupils)])
    return own | {"pupils": text.getvalue()}


def job_of(draft: Draft, most_sheets: int | None) -> Job:
    document = document_of(draft)
    config = document.data
    assert isinstance(config, dict)
    if config.get("key") == "none":
        config["key"] = "filled"  # the page always shows the key, and saves it only if asked
    if draft.record is None:
        if not config.get("seed"):  # without one, a download would differ from its preview
            raise refusal("no_value", "seed")
        return make_job(document, most_sheets)
    flags = dict.fromkeys(PageSettings.model_fields) | config
    job = reprint_job(archive_of(draft.record), document.with_flags(flags), draft.only)
    return job._replace(sheets=job.sheets[:most_sheets])
