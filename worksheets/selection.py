"""Choosing some of a record's sheets, by what a teacher reads off a page."""

import re
from collections.abc import Sequence

from worksheets.core.codes import read_code
from worksheets.core.errors import Findings, refusal, under
from worksheets.core.files import from_system
from worksheets.core.readers import Between, Whole
from worksheets.core.spelling import name_key, plain
from worksheets.sheets import Sheet


def selected(sheets: Sequence[Sheet], only: Sequence[str], findings: Findings) -> list[Sheet]:
    chosen = {sheet.number for typed in only for sheet in _matching(sheets, from_system(typed))}
    by_register = {str(sheet.pupil.number): sheet.pupil for sheet in sheets if sheet.pupil}
    for sheet in (sheet for sheet in sheets if sheet.pupil and str(sheet.number) in map(plain, only)):
        if sheet.pupil and (other := by_register.get(str(sheet.number), sheet.pupil)) != sheet.pupil:
            findings.warn(
                "only_by_sheet", sheet.number, number=sheet.number, name=sheet.pupil.name, other=other.name
            )
    return [sheet for sheet in sheets if not only or sheet.number in chosen]


def _matching(sheets: Sequence[Sheet], typed: str) -> list[Sheet]:
    """By the numbers or the code in the footers, or by a pupil's name or reading, however it is spaced."""
    code = read_code(typed)
    if found := [sheet for sheet in sheets if sheet.code == code]:
        return found
    if re.fullmatch(r"[\d ,.~-]+", plain(typed)):
        with under("only"):
            numbers = Between(Whole(1, 1_000_000_000)).read(typed)
        found = [sheet for sheet in sheets if sheet.number in numbers]
    else:
        named = [(sheet, (sheet.pupil.name, sheet.pupil.reading)) for sheet in sheets if sheet.pupil]
        found = [sheet for sheet, names in named if name_key(typed) in map(name_key, filter(None, names))]
    if not found:
        raise refusal("no_such_sheet", "only", value=typed, first=sheets[0].number, last=sheets[-1].number)
    return found
