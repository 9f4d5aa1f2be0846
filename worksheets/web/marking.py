"""The grid of marks, and what is made from it."""

from worksheets import reviewing
from worksheets.config.document import Document
from worksheets.core.errors import Findings
from worksheets.marks.blank_table import register_order
from worksheets.output import safe_name
from worksheets.web.drafts import LOGO, archive_of, marks_table
from worksheets.web.printing import named_file
from worksheets.web.requests import Bytes, Earlier, Json
from worksheets.web.saved import opened_record
from worksheets.web.wording import worded

_ENDINGS = {"review": "-review.pdf", "review_key": "-review-answers.pdf", "report": "-report.pdf"}


class Reviewing(Earlier):
    logo: Bytes | None = None


def outline(sent: Earlier, language: str) -> Json:
    """A row for each sheet."""
    sheets = register_order(archive_of(sent.record).sheets)
    rows = [
        {
            "sheet": sheet.number,
            "day": sheet.day,
            "count": len(sheet.problems),
            "name": sheet.pupil and sheet.pupil.name,
            "number": sheet.pupil and sheet.pupil.number,
        }
        for sheet in sheets
    ]
    return {"rows": rows}


def review(sent: Reviewing, language: str) -> Json:
    archive, findings = archive_of(sent.record), Findings()
    # A font or a logo that the record names by its path is not opened here.
    layout = archive.page.get("layout")
    flags = {
        "layout": {**(layout if isinstance(layout, dict) else {}), "font": None, "logo": sent.logo and LOGO}
    }
    files = {LOGO: sent.logo} if sent.logo else {}
    document = Document(None, safe_name(sent.name), "", None, flags=flags, attached=files)
    marks = reviewing.marks_in_file(marks_table("", sent.marks), archive.sheets, findings)
    bundle, warnings = reviewing.review(archive, marks, document)
    return {
        "files": [
            named_file(sent.name, part, bundle.files[ending], language) for part, ending in _ENDINGS.items()
        ],
        "opened": opened_record(bundle.files["-review.json"]),
        "warnings": worded([*warnings, *findings.warnings], language),
    }
