"""Pupils from a class list. Only names, readings, numbers and levels leave this module."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Annotated

from pydantic import Field

from worksheets.config.columns import Columns, chosen_column, find_columns, is_heading, letter_of
from worksheets.config.document import Document
from worksheets.config.readers import Raw
from worksheets.config.tables import Rows, Table, read_tables
from worksheets.core import limits
from worksheets.core.errors import Findings, refusal, under
from worksheets.core.files import read_file
from worksheets.core.readers import Flag, Text, scalar
from worksheets.core.settings import Settings
from worksheets.core.sheets import Pupil, Roster
from worksheets.core.spelling import fold, own_text, plain, recognise

_Name = Annotated[str | None, Text(limits.NAME_LENGTH)]
_NOT_PUPILS = re.compile(
    r"(class_|grand_)?(date|points(_possible)?|max(imum)?_points|average|totals?|sum|summe|gesamt|durchschnitt"
    r"|datum|punkte|boys|girls|jungen|mädchen|合計|小計|総計|計|平均|男子|女子|以上)(\W*_?\d+\w?)?:?"
)
_TITLE = re.compile(
    r"名簿|一覧|\d ?[年組]|^(class|klasse|grade|year|room|period)\b|\b(list|roster|register)\b|liste\b", re.I
)
_NUMBERED = re.compile(r"(\d{1,4})(?:[.)．、]\s*|\s+)(\D.*)")
_JAPANESE = re.compile("[\u3040-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")


class RosterSettings(Settings):
    file: Annotated[object, Raw()] = Field(None, description="The class list.")
    pupils: Annotated[object, Raw(types=("string", "array"))] = Field(
        None, description="In place of a file: the pupils, as a list or as lines of text."
    )
    sheet: _Name = Field(None, description="Which worksheet, by name or number.")
    column: _Name = Field(None, description="Which column has the names, by heading, letter or number.")
    reading: Annotated[bool, Flag()] = Field(False, description="Print the reading (ふりがな) for the name.")


class PupilSettings(Settings):
    name: _Name = Field(None, description="As it is printed.")
    number: Annotated[str | None, Text(6)] = Field(None, description="In the class register.")
    reading: _Name = Field(None, description="ふりがな.")
    level: _Name = Field(None, description="A level or a group.")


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
    if settings.reading and not any(pupil.reading for pupil in pupils):
        raise refusal("no_readings", "reading")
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
                Pupil(typed.name, _number(typed.number or ""), typed.reading or None, typed.level or None)
            )
    findings.stop_if_any()
    return tuple(pupils)


def _check_count(count: int) -> None:
    if count > limits.PUPILS:
        raise refusal(
            "roster_too_large", pupils=limits.PUPILS, megabytes=limits.ROSTER_BYTES // limits.MEGABYTE
        )
    if not count:
        raise refusal("no_pupils")


def pupils_in_file(
    data: bytes, name: str, settings: RosterSettings, findings: Findings, has_groups: bool
) -> tuple[Pupil, ...]:
    if len(data) > limits.ROSTER_BYTES:
        raise refusal("file_too_large", file=name, limit=limits.ROSTER_BYTES // limits.MEGABYTE)
    rows = _chosen_table(read_tables(data, PurePath(name).suffix, is_heading), settings.sheet, findings)
    columns = find_columns(rows, settings.column, has_groups)
    if columns is None or not columns.name:
        columns = _guessed_columns(rows, settings.column, columns or Columns())
    pupils = _pupils(rows, columns, findings)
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


def _guessed_columns(rows: Rows, chosen: str | None, columns: Columns) -> Columns:
    """With no heading for the names, they are the only column of words."""
    filled = [n for n, row in enumerate(rows) if n >= columns.first_row and any(map(str.strip, row))]
    while (
        filled
        and _TITLE.search(plain(" ".join(rows[filled[0]])[:200]))
        and not plain(rows[filled[0]][0]).isdigit()
    ):
        filled.pop(0)
    if not filled:
        raise refusal("no_pupils")
    width = min(200, max(len(rows[n]) for n in filled))
    cells = [[_cell(rows[n], column) for n in filled[:200]] for column in range(width)]
    counted = [
        n
        for n, column in enumerate(cells)
        if any(column[1:] or column) and all(plain(cell).isdigit() for cell in column[1:] or column if cell)
    ]
    worded = [n for n, column in enumerate(cells) if any(column) and n not in counted]
    if not worded:
        raise refusal("no_pupils")
    if not chosen and len(worded) > 1:
        # With no headings the first row may be a pupil's, address and all, so only letters are shown.
        raise refusal(
            "which_column",
            found=[columns.headings[n] if n < len(columns.headings) else letter_of(n) for n in worded],
        )
    columns.name = [chosen_column(chosen, [""] * width) if chosen else worded[0]]
    if columns.number is None and counted and counted[0] < columns.name[0]:
        columns.number = counted[0]
    # Words above a column of numbers are headings that we do not know.
    has_headings = any(cells[n][0] and not plain(cells[n][0]).isdigit() for n in counted)
    columns.first_row = filled[0] + has_headings
    return columns


def _cell(row: list[str], column: int | None) -> str:
    if column is None or column >= len(row):
        return ""
    return re.sub(r"[ \xa0]*[\r\n][\s]*|[ \xa0]+", " ", own_text(row[column][: 4 * limits.NAME_LENGTH]))


def _number(text: str) -> int | str | None:
    digits = plain(text).removesuffix(".0").rstrip(".番")
    if digits.isascii() and digits.isdigit() and len(digits) <= 6:
        return int(digits)
    return digits if re.fullmatch(r"[A-Za-z0-9-]{1,6}", digits) else None


def _joined(row: list[str], columns: list[int]) -> str:
    """Japanese names put the family name first."""
    parts = [part for column in columns if (part := _cell(row, column))]
    return " ".join(parts if _JAPANESE.search("".join(parts)) else reversed(parts))


def _pupils(rows: Rows, columns: Columns, findings: Findings) -> list[Pupil]:
    pupils: list[Pupil] = []
    after_gap = False
    for index, row in enumerate(rows[columns.first_row :], columns.first_row + 1):
        name = _joined(row, columns.name) if any(row) else ""
        if not name:
            after_gap = bool(pupils)
            continue
        number = _number(_cell(row, columns.number))
        repeats_headings = columns.headings and all(is_heading(_cell(row, n)) for n in columns.name)
        is_total = not isinstance(number, int) and _NOT_PUPILS.fullmatch(fold(name))
        is_rule = not any(map(str.isalpha, name)) and number is None
        if repeats_headings or is_total or is_rule or row[0].startswith("#"):
            continue
        alone = len(columns.headings) > 1 and sum(bool(cell.strip()) for cell in row) == 1
        if (alone and after_gap and re.search(r"[\d:]", name)) or (
            number is None and re.search(r"[\d:].*[名人]$|^(total|合計)\W", name, re.I)
        ):
            findings.warn("skipped_row", "roster", index, row=index)
            continue
        if len(name) > limits.NAME_LENGTH:
            raise refusal("name_too_long", row=index, limit=limits.NAME_LENGTH)
        if columns.number is None and len(row) == 1 and (numbered := _NUMBERED.fullmatch(name)):
            number, name = int(numbered[1]), numbered[2]
        reading = _joined(row, columns.reading)[: limits.NAME_LENGTH]
        pupils.append(
            Pupil(name, number, reading or None, _cell(row, columns.level)[: limits.NAME_LENGTH] or None)
        )
        _check_count(len(pupils))
    return pupils
