"""A pasted or uploaded class list, as a table for the teacher to check."""

from collections.abc import Sequence

from worksheets.config.model import RosterSettings
from worksheets.config.roster import chosen_table, roster_in_table, tables_in
from worksheets.config.roster.columns import letter_of
from worksheets.config.roster.rows import register_number
from worksheets.config.roster.tables import Table, cell_at
from worksheets.core.errors import Findings
from worksheets.core.files import Attached
from worksheets.core.levels import LEVELS
from worksheets.core.pupils import Pupil
from worksheets.core.spelling import recognise
from worksheets.web.requests import ClassUpload, Json
from worksheets.web.wording import worded

_MOST_COLUMNS, _SAMPLE = 52, 24


def class_list(sent: ClassUpload, language: str) -> Json:
    """A list that cannot be read as it is still gives its worksheets and columns, to choose from."""
    tables, picks, findings = tables_in(Attached(sent.name, sent.data)), sent.picks, Findings()
    reply: Json = {"sheets": [table.name for table in tables if table.name], "columns": [], "pupils": []}
    with findings.gather("roster"):
        table = chosen_table(tables, picks.get("sheet"), findings)
        reply["columns"] = _columns(table)
        names = [picks[each] for each in ("name", "second_name") if picks.get(each)]
        settings = RosterSettings.read(
            {"column": names or None, "name_order": picks.get("name_order"), "header": True}
        )
        roster, rows = roster_in_table(table, settings, findings, has_groups=True)
        reply["pupils"] = as_rows(
            [_with_picks(pupil, row, picks) for pupil, row in zip(roster.pupils, rows, strict=True)]
        )
    return reply | {
        "mistakes": worded(findings.errors, language),
        "warnings": worded(findings.warnings, language),
    }


def as_rows(pupils: Sequence[Pupil]) -> list[Json]:
    """A level is spelt as the page knows it. Any other word is a group's name, and stays."""
    spelt = (
        each._replace(level=each.level and (recognise(each.level, LEVELS) or each.level)) for each in pupils
    )
    return [{key: str(value) for key, value in each._asdict().items() if value is not None} for each in spelt]


def _columns(table: Table) -> list[list[str]]:
    """Each with its letter and its heading or first cell, by which the teacher knows it."""
    widest = max(map(len, table.rows[:200]), default=0)
    rows = [row for row in table.rows[:30] if sum(map(bool, row)) > (widest > 1)]
    samples = (
        [cell_at(row, at)[:_SAMPLE] for row in rows if cell_at(row, at)]
        for at in range(min(widest, _MOST_COLUMNS))
    )
    return [[letter_of(at), cells[0]] for at, cells in enumerate(samples) if cells]


def _with_picks(pupil: Pupil, row: list[str], picks: dict[str, str]) -> Pupil:
    cells = {letter_of(at): cell_at(row, at) for at in range(min(len(row), _MOST_COLUMNS))}
    picked = {
        name: cells.get(picks[name]) or None for name in ("number", "reading", "level") if picks.get(name)
    }
    number = register_number(picked["number"] or "") if "number" in picked else pupil.number
    return pupil._replace(
        number=number, reading=picked.get("reading", pupil.reading), level=picked.get("level", pupil.level)
    )
