"""A filled-in table of marks, as rows of text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.config.roster.headings import key_of, kind_of
from worksheets.config.roster.tables import Table, cell_at, read_tables
from worksheets.core import limits
from worksheets.core.codes import read_code
from worksheets.core.errors import Place, Refusal, message
from worksheets.core.files import File, read_file
from worksheets.core.spelling import own_text
from worksheets.marks.blank_table import FORMULA_SIGNS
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
        entry = cells[wrong : wrong + 1]
        if wrong == len(headings) - 1 and table.delimiter in (",", ";"):
            entry, beside = cells[wrong:], ""  # in a text editor, nobody puts quotes round 3,7
        values["wrong"] = " ".join(own_text(" ".join(entry)).split())  # `cell_at` would cut a long one short
        if values["name"][:1] == "'" and values["name"][1:].startswith(FORMULA_SIGNS):
            values["name"] = values["name"][1:]
        yield Row(Place(source, line), beside=beside, **values)
