"""Which rows of a class list are pupils, and which are totals, notes or empty places."""

import re
from collections.abc import Iterator, Mapping

from worksheets.config.roster.columns import Columns
from worksheets.config.roster.headings import key_of
from worksheets.config.roster.names import in_order, name_in, reading_in
from worksheets.config.roster.saved_numbers import is_rounded
from worksheets.config.roster.tables import Rows, cell_at, too_large
from worksheets.core import limits
from worksheets.core.errors import Findings, refusal
from worksheets.core.pupils import Pupil, hashed_id
from worksheets.core.spelling import fold, plain

_EMPTY_PLACE = re.compile("欠番|転出|vacant|0|studenttest|teststudent")
_SUMMARY = re.compile(
    r"(class_|grand_)?(date|points(_possible)?|maximum|max(imum)?_points|minimum|average|mean|median"
    r"|highest|lowest|totals?|sum|count"
    r"|boys|girls|summe|gesamt|durchschnitt|mittelwert|anzahl|datum|punkte|jungen|mädchen"
    r"|(男子?|女子?)?(合|小|総)?計|平均点?|最[高低]点?|男子|女子|以上)(\W*_?\d+\w?)?:?"
)
_TOTAL = re.compile("totals?|summe|gesamt|合計")  # no one's name, even beside a number
_NOTE = re.compile(
    r"[:※]|^(担任|副担任|#)|\d.*[名人]$|^(total|合計|page|seite|class|klasse)\W.*\d|\d ?[年組]"
    r"|\d+[./-]\d+[./-]\d+",
    re.IGNORECASE,
)
_NO_PUPILS_ROLE = re.compile(
    r"teach|aide|admin|staff|parent|guardian|relative|proctor|assistant|instructor|observer|\bta\b"
    r"|lehr|eltern|教[員諭師]|担任|職員|保護者",
    re.IGNORECASE,
)
_HAS_LEFT = re.compile(
    r"tobedeleted|deleted|withdrawn?|inactive|left|leaver|dropped|unenrolled|transferred( out)?|exited"
    r"|ausgetreten|abgemeldet|inaktiv|(転出|転校|退学|除籍)(済み?)?",
    re.IGNORECASE,
)
_CELL_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
_SPARE_ROWS = 3  # so many numbered rows with no name, at the end, are a form's empty places
_LISTED = re.compile(r"(?:(\d{1,4})[.)．、\s]|([①-⑳㉑-㉟㊱-㊿])|[-*] |[•・])\s*(\D.*)")


def register_number(text: str) -> int | str | None:
    digits = plain(text).removesuffix(".0").strip("#.番")
    if digits.isascii() and digits.isdigit() and len(digits) <= 6:
        return int(digits)
    return digits if re.fullmatch(r"(?=.*\d)[A-Za-z0-9-]{1,6}", digits) else None


def _candidates(rows: Rows, columns: Columns, order: str) -> Iterator[tuple[int, list[str], Pupil]]:
    """Each row that is not empty, with its number from 1. The name may be empty."""
    step = 1 + columns.reading_above
    headings = [key_of(cell_at(columns.headings, n)) for n in columns.name]
    for index in range(columns.first_row + step - 1, len(rows), step):
        row, above = rows[index], rows[index + 1 - step]
        if not any(map(str.strip, row)):
            continue
        name = name_in(row, columns, order)
        number = register_number(cell_at(row, columns.number) or cell_at(above, columns.number))
        if (
            name
            and not isinstance(number, int)
            and [key_of(cell_at(row, n)) for n in columns.name] == headings
        ):
            continue  # the headings again, on a later page
        if len(row) == 1 and (listed := _LISTED.fullmatch(cell_at(row, 0))):
            number, name = register_number(listed[1] or listed[2] or ""), in_order(listed[3], order)
        reading = reading_in(above, columns.name if columns.reading_above else columns.reading, order)
        level = cell_at(row, columns.level).strip("-–－ー")
        known = _school_id(row, columns, number is not None)
        yield (
            index + 1,
            row,
            Pupil(name, number, reading[: limits.NAME_LENGTH] or None, level[:100] or None, known),
        )


def _school_id(row: list[str], columns: Columns, is_numbered: bool) -> str | None:
    """A number too long for a register is the school's id too."""
    cell = cell_at(row, columns.first("id")) or ("" if is_numbered else cell_at(row, columns.number))
    if is_rounded(cell) or _CELL_ERROR.fullmatch(cell):
        return None
    return hashed_id(cell) if any(map(str.isdigit, cell)) or len(cell) > 8 else None


def _is_surely_no_pupil(pupil: Pupil, row: list[str], columns: Columns) -> bool:
    name, is_numbered = pupil.name, isinstance(pupil.number, int)
    return bool(
        _EMPTY_PLACE.fullmatch(key_of(name))
        or (not is_numbered and name and not any(map(str.isalnum, name)))
        # In a bare list of names, Mean or 計 might be one.
        or (not is_numbered and _SUMMARY.fullmatch(fold(name)) and len(columns.headings) > 1)
        or any(_NO_PUPILS_ROLE.search(cell_at(row, n)) for n in columns.of_kind("role"))
        or any(_HAS_LEFT.fullmatch(cell_at(row, n)) for n in columns.of_kind("status", "role"))
    )


def _looks_like_a_note(pupil: Pupil) -> bool:
    name = pupil.name
    is_note = _SUMMARY.fullmatch(fold(name)) or _NOTE.search(plain(name))
    return (
        name.startswith("#")
        or plain(name).isdigit()
        or bool(_TOTAL.fullmatch(fold(name)) or (is_note and not isinstance(pupil.number, int)))
    )


def pupils_in(rows: Rows, columns: Columns, order: str, findings: Findings) -> tuple[dict[int, Pupil], int]:
    """The pupils by row, and how many rows were passed over. A doubtful row gets a warning, kept or not."""
    kept: dict[int, Pupil] = {}
    nameless: dict[int, bool] = {}  # by row: whether it has nothing but a number
    count = 0
    for count, (number, row, pupil) in enumerate(_candidates(rows, columns, order), 1):
        if count > 2 * limits.PUPILS or len(kept) > limits.PUPILS:
            raise too_large()
        has_error = any(_CELL_ERROR.fullmatch(cell_at(row, n)) for n in columns.name)
        if not has_error and _is_surely_no_pupil(pupil, row, columns):
            continue
        if has_error or not pupil.name:
            if has_error or any(each is not None for each in pupil[1:]):
                nameless[number] = not has_error and not any(pupil[2:])
        elif _looks_like_a_note(pupil):
            findings.warn("skipped_row", "roster", number, row=number)
        elif len(pupil.name) > limits.NAME_LENGTH:
            raise refusal("name_too_long", row=number, limit=limits.NAME_LENGTH)
        else:
            kept[number] = pupil
    _warn_of_gaps(kept, nameless, findings)
    telling = (columns.number, columns.first("id"))
    if rounded := [row for row in kept if any(is_rounded(cell_at(rows[row - 1], n)) for n in telling)]:
        findings.warn("rounded_ids", "roster", rows=rounded[:20])
    return kept, count - len(kept)


def _warn_of_gaps(kept: Mapping[int, Pupil], nameless: Mapping[int, bool], findings: Findings) -> None:
    last = max(kept, default=0)
    spare = [row for row, is_bare in nameless.items() if is_bare and row > last]
    if rows := [row for row in nameless if row not in spare or len(spare) < _SPARE_ROWS]:
        findings.warn(
            "nameless_row" if len(rows) == 1 else "nameless_rows", "roster", rows[0], rows=rows[:20]
        )
    unnumbered = [row for row, pupil in kept.items() if pupil.number is None]
    if 0 < len(unnumbered) < len(kept) / 2:
        findings.warn("unnumbered_rows", "roster", rows=unnumbered)
