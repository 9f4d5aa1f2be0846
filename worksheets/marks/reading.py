"""A filled-in table of marks, matched to the sheets of its record."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.config.roster.headings import key_of, kind_of
from worksheets.config.roster.tables import Table, cell_at, read_tables
from worksheets.core import limits
from worksheets.core.codes import read_code
from worksheets.core.errors import Findings, Message, Place, Refusal, message, refusal
from worksheets.core.files import File, read_file
from worksheets.core.pupils import Pupil, identified
from worksheets.core.spelling import plain
from worksheets.marks.blank_table import FORMULA_SIGNS, register_order
from worksheets.marks.entries import missed_numbers
from worksheets.marks.results import Result
from worksheets.sheets import Sheet

_HEADINGS = {
    "sheet": "sheet(?:no|number)?|プリント|ぷりんと(?:番号)?|blatt(?:nr)?",
    "code": "code|こーど",
    "wrong": "wrong|missed|errors|mistakes|まちがい|間違い|誤答|falsch|fehler",
}
_ROSTER_KINDS = {"name": "name", "person": "name", "number": "number", "register": "number"}
_SEARCHED_ROWS = 30


class Row(NamedTuple):
    place: Place
    sheet: str
    code: str
    number: str
    name: str
    wrong: str
    beside: str  # what a next column with no heading holds


class MarksTable(NamedTuple):
    source: str
    rows: list[Row]
    may_be_decimal: bool

    def is_for(self, sheets: Sequence[Sheet]) -> bool:
        """As far as its codes tell."""
        codes = {sheet.code for sheet in sheets}
        return all(read_code(row.code) in codes for row in self.rows if row.code)


class Marks(NamedTuple):
    results: list[Result]  # in register order
    unmarked: Sequence[Sheet] = ()

    def warning(self, source: str, code: str) -> list[Message]:
        names = dict.fromkeys(sheet.pupil.name if sheet.pupil else sheet.number for sheet in self.unmarked)
        return [
            message(code, count=len(self.unmarked), names=list(names)[:20])._replace(place=Place(source))
        ] * bool(names)


def open_marks(path: File) -> MarksTable:
    source = str(path)
    try:
        tables = read_tables(read_file(path, limits.ROSTER_BYTES), ".csv")
    except Refusal as refused:
        is_worded_for_a_class = refused.errors[0].code in ("bad_roster", "roster_too_large", "spaced_columns")
        errors = [message("bad_marks")] if is_worded_for_a_class else refused.errors
        raise Refusal(each._replace(place=Place(source)) for each in errors) from None
    found = [
        MarksTable(source, rows, table.delimiter not in ("", ","))
        for table in tables
        if (rows := list(_rows(table, source)))
    ]
    filled = [each for each in found if any(row.wrong for row in each.rows)] or found[:1]
    if len(filled) != 1:
        raise Refusal(
            [message("several_marks_tables" if filled else "no_marks_table")._replace(place=Place(source))]
        )
    return filled[0]


def _columns(cells: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, cell in enumerate(cells[:200]):
        own = (name for name, words in _HEADINGS.items() if re.fullmatch(words, key_of(cell)))
        if name := next(own, None) or _ROSTER_KINDS.get(kind_of(cell) or ""):
            columns.setdefault(name, at)
    return columns


def _rows(table: Table, source: str) -> Iterator[Row]:
    searched = enumerate(map(_columns, table.rows[:_SEARCHED_ROWS]), 1)
    first, columns = next((each for each in searched if {"wrong"} < {*each[1]} - {"code", "number"}), (0, {}))
    if not columns:
        return
    headings = table.rows[first - 1]
    wrong = columns["wrong"]
    for line, cells in enumerate(table.rows[first:], first + 1):
        if _columns(cells) == columns:
            continue  # the headings again
        values = {name: cell_at(cells, columns.get(name)) for name in Row._fields[1:-1]}
        beside = "" if cell_at(headings, wrong + 1) else cell_at(cells, wrong + 1)
        if wrong == len(headings) - 1 and table.delimiter in (",", ";"):
            # In a text editor, nobody puts quotes round 3,7.
            values["wrong"], beside = (
                " ".join(cell_at(cells, at) for at in range(wrong, len(cells))).strip(),
                "",
            )
        if values["name"][:1] == "'" and values["name"][1:].startswith(FORMULA_SIGNS):
            values["name"] = values["name"][1:]
        yield Row(Place(source, line), beside=beside, **values)


def read_marks(table: MarksTable, sheets: Sequence[Sheet]) -> Marks:
    findings, index = Findings(), _Index(sheets)
    rows: dict[tuple[int, Pupil | None], Row] = {}
    results: list[Result] = []
    for row in table.rows:
        if not (row.wrong and (row.sheet or row.name or row.code)):
            findings.add([message("marks_for_nobody")._replace(place=row.place)] * bool(row.wrong))
            continue
        try:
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


def _squeezed(name: str) -> str:
    return "".join(plain(name).casefold().split())


def _is_named(sheet: Sheet, name: str) -> bool:
    """Saving as plain CSV turns the letters that the encoding lacks into question marks."""
    assert sheet.pupil
    pattern = ".".join(map(re.escape, _squeezed(name).split("?")))
    return any(
        re.fullmatch(pattern, _squeezed(each)) for each in (sheet.pupil.name, sheet.pupil.reading) if each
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
        sheet = self._by_sheet(row) if row.sheet else self._by_name(row)
        if row.code and read_code(row.code) != sheet.code:
            raise refusal("marks_row_torn", sheet=sheet.number, value=row.code, stored=sheet.code)
        if sheet.pupil is None:
            return sheet._replace(pupil=identified([Pupil(row.name)])[0]) if row.name else sheet
        if row.name and not _is_named(sheet, row.name):
            raise refusal("marks_row_torn", sheet=sheet.number, value=row.name, stored=sheet.pupil.name)
        return sheet

    def _by_sheet(self, row: Row) -> Sheet:
        if sheet := self._by_number.get(re.sub(r"[.,]0+$", "", plain(row.sheet)).lstrip("0")):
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
            found = [
                sheet for sheet in found if sheet.pupil and str(sheet.pupil.number) == plain(row.number)
            ] or found
        if found[1:]:
            raise refusal("marks_which_sheet", numbers=[sheet.number for sheet in found[:20]])
        return found[0]
