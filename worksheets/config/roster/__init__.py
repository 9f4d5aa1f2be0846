"""Pupils from a class list. Only names, readings, numbers, levels and hashed ids leave this module."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from worksheets.config.document import Document
from worksheets.config.model import PupilSettings, RosterSettings
from worksheets.config.roster.columns import find_columns
from worksheets.config.roster.headings import is_heading
from worksheets.config.roster.rows import pupils_in, register_number
from worksheets.config.roster.tables import Rows, Table, read_tables, too_large
from worksheets.core import limits
from worksheets.core.errors import Findings, refusal, under
from worksheets.core.files import read_file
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
        pupils = _inline(settings.pupils)
    elif settings.pupils is not None:
        text = scalar(settings.pupils).encode(errors="replace")
        pupils = pupils_in_file(text, "pupils.txt", settings, findings, has_groups)
    else:
        path = document.path(settings.file or "", "roster")
        pupils = pupils_in_file(
            read_file(path, limits.ROSTER_BYTES), path.name, settings, findings, has_groups
        )
    if settings.reading and (lacking := [pupil.name for pupil in pupils if not pupil.reading]):
        if len(lacking) == len(pupils):
            raise refusal("no_readings", "reading")
        findings.warn("some_lack_readings", "roster", "reading", names=lacking[:20])
    if not settings.levels:
        pupils = tuple(pupil._replace(level=None) for pupil in pupils)
    return Roster(pupils, settings.reading)


def _inline(items: Sequence[object]) -> tuple[Pupil, ...]:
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
                    typed.name,
                    register_number(typed.number or ""),
                    typed.reading or None,
                    typed.level or None,
                    hashed_id(typed.id or ""),
                )
            )
    findings.stop_if_any()
    return tuple(pupils)


def _check_count(count: int) -> None:
    if count > limits.PUPILS:
        raise too_large()
    if not count:
        raise refusal("no_pupils")


def pupils_in_file(
    data: bytes, name: str, settings: RosterSettings, findings: Findings, has_groups: bool
) -> tuple[Pupil, ...]:
    if len(data) > limits.ROSTER_BYTES:
        raise refusal("file_too_large", file=name, limit=limits.ROSTER_BYTES // limits.MEGABYTE)
    rows = _chosen_table(read_tables(data, PurePath(name).suffix), settings.sheet, findings)
    columns = find_columns(rows, settings.column, has_groups, findings)
    pupils = pupils_in(rows, columns, findings)
    _check_count(len(pupils))
    return tuple(pupils)


def _chosen_table(tables: list[Table], chosen: str | None, findings: Findings) -> Rows:
    names = [table.name for table in tables]
    if chosen and names == [""]:
        findings.warn("no_effect_without", "roster", "sheet", other=".xlsx, .xls, .ods")
    elif chosen:
        numbers = [str(n + 1) for n in range(len(tables))]
        for known in (names, numbers):
            if found := recognise(chosen, known):
                return tables[known.index(found)].rows
        with under("sheet"):
            raise refusal("unknown_choice", value=chosen, choices=names)
    filled = [table for table in tables if any(map(any, table.rows))]
    headed = [table for table in filled if any(is_heading(cell) for row in table.rows[:30] for cell in row)]
    likely = headed or filled
    if len(likely) > 1:
        raise refusal("which_sheet", found=[table.name for table in likely])
    return likely[0].rows if likely else []
