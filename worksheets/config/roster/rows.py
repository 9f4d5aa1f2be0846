"""Which rows of a class list are pupils, and which are totals, notes or empty places."""

import re
from collections.abc import Iterator

from worksheets.config.roster.columns import Columns
from worksheets.config.roster.headings import key_of
from worksheets.config.roster.tables import Rows, cell_at, too_large
from worksheets.core import limits
from worksheets.core.errors import Findings, refusal
from worksheets.core.pupils import Pupil, hashed_id
from worksheets.core.spelling import fold, plain

_EMPTY_PLACE = re.compile("欠番|転出|vacant")
_SUMMARY = re.compile(
    r"(class_|grand_)?(date|points(_possible)?|maximum|max(imum)?_points|minimum|average|mean|median"
    r"|highest|lowest|totals?|sum|count"
    r"|boys|girls|summe|gesamt|durchschnitt|mittelwert|anzahl|datum|punkte|jungen|mädchen"
    r"|(男子?|女子?)?(合|小|総)?計|平均点?|最[高低]点?|男子|女子|以上)(\W*_?\d+\w?)?:?"
)
_NOTE = re.compile(
    r"[:※]|^(担任|副担任|#)|\d.*[名人]$|^(total|合計|page|seite|class|klasse)\W.*\d|\d ?[年組]"
    r"|\d+[./-]\d+[./-]\d+",
    re.IGNORECASE,
)
_LISTED = re.compile(r"(?:(\d{1,4})[.)．、\s]|([①-⑳㉑-㉟㊱-㊿])|[-*] |[•・])\s*(\D.*)")
_JAPANESE = re.compile("[\u3040-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")


def register_number(text: str) -> int | str | None:
    digits = plain(text).removesuffix(".0").strip("#.番")
    if digits.isascii() and digits.isdigit() and len(digits) <= 6:
        return int(digits)
    return digits if re.fullmatch(r"(?=.*\d)[A-Za-z0-9-]{1,6}", digits) else None


def _joined(row: list[str], columns: list[int]) -> str:
    """Japanese names put the family name first."""
    parts = [part for column in columns if (part := cell_at(row, column))]
    return " ".join(parts if _JAPANESE.search("".join(parts)) else reversed(parts))


def _candidates(rows: Rows, columns: Columns) -> Iterator[tuple[int, Pupil]]:
    """Each row that has something in the place of a name, with its number from 1."""
    step = 1 + columns.reading_above
    headings = [key_of(cell_at(columns.headings, n)) for n in columns.name]
    for index in range(columns.first_row + step - 1, len(rows), step):
        row, above = rows[index], rows[index + 1 - step]
        if not (any(row) and (name := _joined(row, columns.name))):
            continue
        number = register_number(cell_at(row, columns.number) or cell_at(above, columns.number))
        if not isinstance(number, int) and [key_of(cell_at(row, n)) for n in columns.name] == headings:
            continue  # the headings again, on a later page
        if len(row) == 1 and (listed := _LISTED.fullmatch(name)):
            number, name = register_number(listed[1] or listed[2] or ""), listed[3]
        reading = _joined(above, columns.name if columns.reading_above else columns.reading)
        # In an English gradebook, Reading is a subject, and its marks must go no further.
        reading = reading if _JAPANESE.search(reading) else ""
        level = cell_at(row, columns.level).strip("-–－ー")
        # A number too long for a register is the school's id.
        school_id = cell_at(row, columns.id) or ("" if number is not None else cell_at(row, columns.number))
        known = hashed_id(school_id) if any(map(str.isalnum, school_id)) else None
        yield (
            index + 1,
            Pupil(name, number, reading[: limits.NAME_LENGTH] or None, level[:100] or None, known),
        )


def pupils_in(rows: Rows, columns: Columns, findings: Findings) -> list[Pupil]:
    """What is surely no pupil is passed over. A doubtful row gets a warning, whether it is kept or not."""
    kept: dict[int, Pupil] = {}
    for count, (row, pupil) in enumerate(_candidates(rows, columns)):
        if count > 2 * limits.PUPILS or len(kept) > limits.PUPILS:
            raise too_large()
        name, is_numbered = pupil.name, isinstance(pupil.number, int)
        is_rule = not is_numbered and not any(map(str.isalnum, name))
        is_summary = not is_numbered and _SUMMARY.fullmatch(fold(name))
        # In a bare list of names, Mean or 計 might be one.
        if is_rule or _EMPTY_PLACE.fullmatch(key_of(name)) or (is_summary and len(columns.headings) > 1):
            continue
        if is_summary or name.startswith("#") or (not is_numbered and _NOTE.search(plain(name))):
            findings.warn("skipped_row", "roster", row, row=row)
        elif len(name) > limits.NAME_LENGTH:
            raise refusal("name_too_long", row=row, limit=limits.NAME_LENGTH)
        else:
            kept[row] = pupil
    unnumbered = [row for row, pupil in kept.items() if pupil.number is None]
    if 0 < len(unnumbered) < len(kept) / 2:
        findings.warn("unnumbered_rows", "roster", rows=unnumbered)
    return list(kept.values())
