"""Pupils from a class list. Only names, readings, numbers, levels, classes and hashed ids leave here."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from worksheets.config.document import Document
from worksheets.config.model import PupilSettings, RosterSettings
from worksheets.config.roster.classes import class_in_title, with_class
from worksheets.config.roster.columns import headed_columns, side_by_side
from worksheets.config.roster.guessing import guess_columns
from worksheets.config.roster.headings import is_heading
from worksheets.config.roster.names import in_order
from worksheets.config.roster.rows import pupils_in, register_number
from worksheets.config.roster.tables import Table, read_tables, too_large
from worksheets.core import limits
from worksheets.core.errors import Findings, message, refusal, under
from worksheets.core.files import Attached, read_file
from worksheets.core.pupils import Pupil, Roster, hashed_id
from worksheets.core.readers import scalar
from worksheets.core.spelling import recognise


def read_roster(raw: object, document: Document, findings: Findings, has_groups: bool) -> Roster:
    if not isinstance(raw, Mapping):
        is_inline = isinstance(raw, list | tuple) or (isinstance(raw, str) and "\n" in raw.strip())
        raw = {"pupils" if is_inline else "file": raw}
    settings = RosterSettings.read(raw)
    if settings.pupils is not None and settings.file is not None:
        raise refusal("settings_clash", "pupils", other="file")
    if isinstance(settings.pupils, list | tuple):
        roster = _inline(settings.pupils, settings.name_order)
    elif settings.pupils is not None:
        text = scalar(settings.pupils).encode(errors="replace")
        roster = roster_in_file(text, "pupils.txt", settings, findings, has_groups)
    else:
        path = document.path(settings.file or "", "roster")
        roster = roster_in_file(
            read_file(path, limits.ROSTER_BYTES), path.name, settings, findings, has_groups
        )
    pupils = roster.pupils
    if settings.header and not any(pupil.year or pupil.class_name for pupil in pupils):
        findings.warn("no_class", "roster", "header")
    if settings.reading and (lacking := [pupil.name for pupil in pupils if not pupil.reading]):
        if len(lacking) == len(pupils):
            raise refusal("no_readings", "reading")
        findings.warn("some_lack_readings", "roster", "reading", names=lacking[:20])
    if not settings.levels:
        pupils = tuple(pupil._replace(level=None) for pupil in pupils)
    return roster._replace(pupils=pupils, readings=settings.reading)


def _inline(items: Sequence[object], order: str) -> Roster:
    _check_count(len(items))
    findings = Findings()
    pupils = []
    for index, item in enumerate(items):
        with findings.gather(index):
            typed = PupilSettings.read(item if isinstance(item, Mapping) else {"name": item})
            if not typed.name:
                raise refusal("no_value", "name")
            pupils.append(
                Pupil(
                    in_order(typed.name, order),
                    register_number(typed.number or ""),
                    typed.reading or None,
                    typed.level or None,
                    hashed_id(typed.id or ""),
                )
            )
    findings.stop_if_any()
    return _summarised(pupils, message("roster_inline"), 0)


def _summarised(pupils: Sequence[Pupil], source: object, passed: int) -> Roster:
    summary = message(
        "roster_read",
        "roster",
        count=len(pupils),
        pupils="pupils" if pupils[1:] else "pupil",
        source=source,
        first=pupils[0].name,
        last=pupils[-1].name,
        passed=passed,
    )
    return Roster(tuple(pupils), summary=summary)


def _check_count(count: int) -> None:
    if count > limits.PUPILS:
        raise too_large()
    if not count:
        raise refusal("no_pupils")


def tables_in(file: Attached) -> list[Table]:
    return read_tables(read_file(file, limits.ROSTER_BYTES), PurePath(file.name).suffix)


def roster_in_file(
    data: bytes, name: str, settings: RosterSettings, findings: Findings, has_groups: bool
) -> Roster:
    table = chosen_table(tables_in(Attached(name, data)), settings.sheet, findings)
    return roster_in_table(table, settings, findings, has_groups)[0]


def roster_in_table(
    table: Table, settings: RosterSettings, findings: Findings, has_groups: bool
) -> tuple[Roster, list[list[str]]]:
    """With each pupil's row."""
    pupils: list[Pupil] = []
    own_rows: list[list[str]] = []
    used: list[str] = []
    hidden: set[int] = set()
    passed, chosen = 0, settings.column or ()
    for rows in side_by_side(table.rows):
        columns = headed_columns(rows, chosen, has_groups)
        if not columns.name:
            guess_columns(rows, chosen, columns, findings)
        kept, others = pupils_in(rows, columns, settings.name_order, findings)
        if settings.header:
            title = class_in_title(table.rows[: columns.first_row])
            kept = {row: with_class(pupil, rows[row - 1], columns, title) for row, pupil in kept.items()}
        pupils += kept.values()
        own_rows += (rows[row - 1] for row in kept)
        passed += others
        hidden |= {row for row in kept if row - 1 in table.hidden}
        used = used or columns.in_use
    _check_count(len(pupils))
    if hidden:
        findings.warn("hidden_rows", "roster", rows=sorted(hidden)[:40])
    return _summarised(pupils, used, passed), own_rows


def chosen_table(tables: list[Table], chosen: str | None, findings: Findings) -> Table:
    names = [table.name for table in tables]
    if chosen and names == [""]:
        findings.warn("no_effect_without", "roster", "sheet", other=".xlsx, .xls, .ods")
    elif chosen:
        numbers = [str(n + 1) for n in range(len(tables))]
        for known in (names, numbers):
            if found := recognise(chosen, known):
                return tables[known.index(found)]
        with under("sheet"):
            raise refusal("unknown_choice", value=chosen, choices=names)
    filled = [table for table in tables if any(map(any, table.rows))]
    headed = [table for table in filled if any(is_heading(cell) for row in table.rows[:30] for cell in row)]
    likely = headed or filled
    if len(likely) > 1:
        raise refusal("which_sheet", found=[table.name for table in likely])
    return likely[0] if likely else Table("", [])
