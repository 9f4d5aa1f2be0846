"""The rows of a table of marks, matched to the sheets of its record."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from worksheets.config.roster.rows import register_number
from worksheets.config.roster.saved_numbers import is_rounded
from worksheets.core.codes import read_code
from worksheets.core.errors import Findings, Message, Place, Refusal, message, refusal
from worksheets.core.pupils import Pupil, identified
from worksheets.core.spelling import name_key, plain
from worksheets.marks.blank_table import register_order
from worksheets.marks.entries import missed_numbers
from worksheets.marks.results import Result
from worksheets.marks.table import MarksTable, Row
from worksheets.sheets import Sheet


class Marks(NamedTuple):
    results: list[Result]  # in register order
    unmarked: Sequence[Sheet] = ()

    def warning(self, source: str, code: str) -> list[Message]:
        names = dict.fromkeys(sheet.pupil.name if sheet.pupil else sheet.number for sheet in self.unmarked)
        return [
            message(code, count=len(self.unmarked), names=list(names)[:20])._replace(place=Place(source))
        ] * bool(names)


def read_marks(table: MarksTable, sheets: Sequence[Sheet]) -> Marks:
    findings, index = Findings(), _Index(sheets)
    rows: dict[tuple[int, Pupil | None], Row] = {}
    results: list[Result] = []
    for row in table.rows:
        if not (row.wrong and (row.sheet or row.name or row.code)):
            findings.add([message("marks_for_nobody")._replace(place=row.place)] * bool(row.wrong))
            continue
        try:
            if is_rounded(row.wrong):
                raise refusal("marks_rounded", value=row.wrong)
            sheet = index.sheet_of(row)
            if (earlier := rows.setdefault((sheet.number, sheet.pupil), row)) is not row:
                raise refusal("marked_twice", sheet=sheet.number, row=earlier.place.line)
            if row.beside.isdecimal():
                raise refusal("marks_in_two_cells", value=row.beside)
            results.append(
                Result(sheet, missed_numbers(row.wrong, len(sheet.problems), table.may_be_decimal))
            )
        except Refusal as refused:
            about = message("marks_row", row=row.place.line, who=row.name or row.sheet)
            findings.add(each.about(about)._replace(place=row.place) for each in refused.errors)
    findings.stop_if_any()
    order = {sheet.number: at for at, sheet in enumerate(register_order(sheets))}
    results.sort(key=lambda each: order[each.sheet.number])
    marked = {each.sheet.number for each in results}
    unmarked = [sheet for sheet in register_order(sheets) if sheet.number not in marked]
    if not any(sheet.pupil for sheet in sheets):
        unmarked += [
            sheets[0]._replace(pupil=Pupil(row.name)) for row in table.rows if row.name and not row.wrong
        ]
    return Marks(results, unmarked)


def _is_named(sheet: Sheet, name: str) -> bool:
    """Saving as plain CSV turns the letters that the encoding lacks into question marks."""
    assert sheet.pupil
    pattern = ".".join(map(re.escape, name_key(name).split("?")))
    return any(
        re.fullmatch(pattern, name_key(each)) for each in (sheet.pupil.name, sheet.pupil.reading) if each
    )


class _Index:
    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self._sheets = sheets
        self._by_number = {str(sheet.number): sheet for sheet in sheets}
        self._codes = {sheet.code for sheet in sheets}

    def sheet_of(self, row: Row) -> Sheet:
        """A sheet that was copied for the class takes the name in its row."""
        if row.code and read_code(row.code) not in self._codes:
            raise refusal("marks_of_another_record", code=row.code)
        if (is_lost := is_rounded(row.sheet)) and not (row.code or row.name):
            raise refusal("marks_rounded", value=row.sheet)
        sheet = self._by_sheet(row) if row.sheet and not is_lost else self._by_name(row)
        if row.code and read_code(row.code) != sheet.code:
            raise refusal("marks_row_torn", sheet=sheet.number, value=row.code, stored=sheet.code)
        if sheet.pupil is None:
            return sheet._replace(pupil=identified([Pupil(row.name)])[0]) if row.name else sheet
        if row.name and not _is_named(sheet, row.name):
            raise refusal("marks_row_torn", sheet=sheet.number, value=row.name, stored=sheet.pupil.name)
        return sheet

    def _by_sheet(self, row: Row) -> Sheet:
        if sheet := self._by_number.get(plain(row.sheet).lstrip("0")):
            return sheet
        raise refusal("marks_no_sheet", value=row.sheet)

    def _by_name(self, row: Row) -> Sheet:
        found = [
            sheet for sheet in self._sheets if not (sheet.pupil and row.name) or _is_named(sheet, row.name)
        ]
        if not found:
            raise refusal("marks_no_sheet", value=row.name)
        if row.code:
            found = [sheet for sheet in found if sheet.code == read_code(row.code)] or found
        if found[1:] and row.number:
            number = str(register_number(row.number) or plain(row.number))
            found = [sheet for sheet in found if sheet.pupil and str(sheet.pupil.number) == number] or found
        if found[1:]:
            raise refusal("marks_which_sheet", numbers=[sheet.number for sheet in found[:20]])
        return found[0]
