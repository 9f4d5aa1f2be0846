"""Between the editor and files: opening configs, records and class lists, and writing a config."""

import csv
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from io import StringIO
from pathlib import PurePath
from typing import Any

import yaml

from worksheets.config.days import read_days
from worksheets.config.document import Document
from worksheets.config.model import Config, RosterSettings
from worksheets.config.request import top_level
from worksheets.config.roster import read_roster, roster_in_file
from worksheets.config.yaml_file import parse_yaml
from worksheets.core import limits
from worksheets.core.errors import Findings, Refusal, refusal, under
from worksheets.core.pupils import Pupil
from worksheets.core.settings import Settings
from worksheets.record.reading import read_record
from worksheets.web.wording import worded

_COLUMNS = {
    "number": "No.",
    "name": "Name",
    "reading": "ふりがな",
    "level": "Level",
    "id": "ID",
    "year": "Year",
    "class_name": "Class",
}
_IS_RECORD = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{.*?"sheets":\s*\[', re.DOTALL)
_NO_FILES = Document(None, "", "", None)


def opened(data: bytes, file_name: str) -> dict[str, object]:
    """A saved config or record, as the editor's state."""
    name = PurePath(file_name).stem
    if _IS_RECORD.match(data):
        page = read_record(data).page
        return {
            "name": name,
            "config": {key: value for key, value in page.items() if value is not None},
            "is_record": True,
        }
    return {"name": name, "config": editable(parse_yaml(data, name, file_name, None)), "is_record": False}


def editable(document: Document) -> dict[str, Any]:
    findings = Findings()
    findings.add(document.faults)
    with document.locating():
        if not isinstance(document.data, dict):
            raise refusal("not_a_config" if document.data else "empty_config")
        config = top_level(document.data, findings)
        settings, days = read_days(Config.read_what_is_right(config, findings), findings)
        findings.stop_if_any()
        config = _stated(settings)
        if settings.days is None:
            config["sections"] = [
                _stated(section.settings) | _stated(section.options) | {"puzzle": section.family.name}
                for section in days[0].sections
            ]
        with suppress(Refusal):  # the page then shows the mistake beside the class list
            if "roster" in config:
                roster = read_roster(config["roster"], document, findings, bool(settings.groups))
                config["roster"] = {"pupils": _as_text(roster.pupils), "reading": roster.readings} | (
                    {"header": True} if any(each.year or each.class_name for each in roster.pupils) else {}
                )
    return config


def _stated(settings: Settings) -> dict[str, object]:
    """What was set, in the one spelling that the controls know."""
    return {
        name: value
        for name, value in settings.written().items()
        if settings.stated(name) and value is not None
    }


def class_list(data: bytes, query: Mapping[str, str], language: str) -> dict[str, object]:
    """An uploaded class list as text for the editor. Its other columns go no further."""
    findings = Findings()
    with under("roster"):
        settings = RosterSettings.read({name: query.get(name) or None for name in ("sheet", "column")})
        pupils = roster_in_file(data, query.get("name", ""), settings, findings, has_groups=False).pupils
    return {"pupils": _as_text(pupils), "warnings": worded(findings.warnings, language)}


def _as_text(pupils: Sequence[Pupil]) -> str:
    columns = [name for name in _COLUMNS if any(getattr(pupil, name) is not None for pupil in pupils)]
    if columns == ["name"]:
        return "\n".join(["Name", *(pupil.name for pupil in pupils)])
    text = StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerow(_COLUMNS[name] for name in columns)
    writer.writerows([getattr(pupil, name) for name in columns] for pupil in pupils)
    return text.getvalue()


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        """Numbers go unquoted, as a person would type them, and text stays on one line."""
        if re.fullmatch(r"0|[1-9][0-9]{0,14}", text):
            return self.represent_int(int(text))
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def config_text(config: Mapping[str, Any]) -> str:
    """YAML that `worksheets build` turns into the same problems."""
    ordered = {"format": 1} | {
        name: value for name, value in config.items() if name not in ("sections", "roster")
    }
    ordered["sections"] = config["sections"]
    if config.get("roster"):
        roster = read_roster(config["roster"], _NO_FILES, Findings(), bool(config.get("groups")))
        rows = [
            {key: value for key, value in pupil._asdict().items() if value is not None}
            for pupil in roster.pupils
        ]
        pupils = [row if len(row) > 1 else row["name"] for row in rows]
        ordered["roster"] = {"reading": True, "pupils": pupils} if roster.readings else pupils
        if any(pupil.year or pupil.class_name for pupil in roster.pupils):
            ordered["roster"] = config["roster"]  # only a table has columns for these
    return yaml.dump(ordered, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=limits.CONFIG_BYTES)
