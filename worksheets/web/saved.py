"""Saved configs, records and PDFs, opened for the editor."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath

from worksheets.config.days import read_days
from worksheets.config.document import Document
from worksheets.config.model import Config
from worksheets.config.request import top_level
from worksheets.config.roster import read_roster
from worksheets.config.sections import Section
from worksheets.config.yaml_file import parse_yaml
from worksheets.core.errors import Findings, Refusal, refusal
from worksheets.core.settings import Settings
from worksheets.record.fingerprint import fingerprint_of
from worksheets.record.reading import read_record
from worksheets.sheets import Sheet
from worksheets.web.classes import as_rows
from worksheets.web.requests import Json, Upload

_IS_RECORD = re.compile(r'\s*\{.*?"sheets"\s*:\s*\[', re.DOTALL)


def opened(sent: Upload, language: str) -> Json:
    """A saved config or record as the editor's state, and of one of our PDFs what finds its record."""
    name = PurePath(sent.name).stem
    if sent.data.startswith(b"%PDF"):
        mark = re.search(rb"/Keywords \((worksheets-[0-9a-f]{24})", sent.data)
        return {"name": name, "pdf": mark[1].decode() if mark else ""}
    if _IS_RECORD.match(_json_text(sent.data)):
        return {"name": name} | opened_record(sent.data)
    return {"name": name} | editable(parse_yaml(sent.data, name, sent.name, None))


def _json_text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")


def opened_record(data: bytes) -> Json:
    archive = read_record(data)
    return {
        "config": {key: value for key, value in archive.page.items() if value is not None},
        "print": kept(_json_text(data), archive.sheets, fingerprint_of(archive.sheets)),
    }


def kept(record: str, sheets: Sequence[Sheet], fingerprint: str) -> Json:
    """A printing, as the page stores it."""
    codes = list(dict.fromkeys(sheet.code for sheet in sheets))
    return {"record": record, "fingerprint": fingerprint, "codes": codes, "sheets": len(sheets)}


def editable(document: Document) -> Json:
    """A config in the one spelling that the controls know, and apart from it its pupils."""
    findings = Findings()
    findings.add(document.faults)
    with document.locating():
        if not isinstance(document.data, dict):
            raise refusal("not_a_config" if document.data else "empty_config")
        settings, days = read_days(
            Config.read_what_is_right(top_level(document.data, findings), findings), findings
        )
        findings.stop_if_any()
    config, pupils = _stated(settings), []
    if settings.days is None:
        config["sections"] = _sections(days[0].sections)
    else:
        config["days"] = [
            _stated(day.stated) | ({} if day.stated.preset else {"sections": _sections(day.sections)})
            for day in days
            if day.stated
        ]
    with suppress(Refusal):  # the setting is kept, and the preview then says what is wrong with it
        if settings.roster is not None:
            roster = read_roster(settings.roster, document, findings, bool(settings.groups))
            has_header = any(each.year or each.class_name for each in roster.pupils)
            pupils = as_rows(roster.pupils)
            config["roster"] = {
                name: True for name, is_on in (("reading", roster.readings), ("header", has_header)) if is_on
            }
    return {"config": config, "pupils": pupils}


def _sections(sections: Sequence[Section]) -> list[Json]:
    return [
        {"puzzle": each.family.name} | _stated(each.settings.without("puzzle")) | _stated(each.options)
        for each in sections
    ]


def _stated(settings: Settings) -> Json:
    return {
        name: value
        for name, value in settings.written().items()
        if settings.stated(name) and value is not None
    }
