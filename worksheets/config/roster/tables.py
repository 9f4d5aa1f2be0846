"""A class list's file as rows of text: CSV and its kin, or a workbook."""

import csv
import re
from collections.abc import Collection, Iterable
from io import BytesIO, StringIO
from itertools import chain, repeat
from typing import NamedTuple

from worksheets.config.decoding import decode
from worksheets.config.roster.headings import is_heading, is_surely_heading, kind_of
from worksheets.config.roster.saved_numbers import unformatted
from worksheets.core import limits
from worksheets.core.errors import Refusal, refusal
from worksheets.core.spelling import own_text

Rows = list[list[str]]
_MOST_LINES = 10 * limits.PUPILS
_SAMPLE_LINES = 40
_FAILED = "#N/A"
_SHARED_KINDS = ("level", "maybe_level", "year", "class", "role")


class Table(NamedTuple):
    name: str  # of a worksheet
    rows: Rows
    hidden: Collection[int] = ()  # rows, from 0
    delimiter: str = ""  # of a text file


def read_tables(data: bytes, suffix: str) -> list[Table]:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _workbook(data)
    text = decode(data)
    if text.lstrip().lower().startswith(("{\\rtf", "%pdf", "<html", "<!doctype", "<?xml", "<table")):
        raise refusal("bad_roster")
    return [_delimited(text, suffix.lower() in (".csv", ".tsv"))]


def too_large() -> Refusal:
    return refusal("roster_too_large", pupils=limits.PUPILS, megabytes=limits.ROSTER_BYTES // limits.MEGABYTE)


def _delimited(text: str, is_table: bool) -> Table:
    # Excel pads a sheet with rows of bare separators.
    text = text.rstrip(",;\t \n")
    if text.count("\n") > _MOST_LINES or sum(map(text.count, ",;\t|，、")) > limits.ROSTER_CELLS:
        raise too_large()
    lines = text.split("\n")
    if stated := re.fullmatch(r'"?sep=(.)"?', lines[0]):
        return Table("", [[], *_split("\n".join(lines[1:]), stated[1])], delimiter=stated[1])
    sample = "\n".join(lines[:_SAMPLE_LINES])[:20_000]

    def merit(delimiter: str) -> tuple[int, int]:
        rows = [row for row in _split(sample, delimiter, strict=False) if len(row) > 1]
        return max((sum(map(is_heading, row[:100])) for row in rows), default=0), len(rows)

    delimiter = max("\t;,|，、", key=merit)
    headings, split_rows = merit(delimiter)
    if not split_rows and any(_has_spaced_headings(line) for line in lines[:_SAMPLE_LINES]):
        raise refusal("spaced_columns")
    # In a plain list, `Lee, Ann` is one name. Anything more is another column, which may be an address.
    is_plain = delimiter == "," and not re.search(r",.*[,\d@]|\d\s*,", sample)
    if headings or is_table or (split_rows and not is_plain):
        return Table("", _split(text, delimiter), delimiter=delimiter)
    return Table("", [[line] for line in lines])


def _has_spaced_headings(line: str) -> bool:
    """Names have spaces in them, so spaces cannot tell where a column ends."""
    words = line[:200].split()
    return not is_heading(line) and any(map(is_surely_heading, words)) and sum(map(is_heading, words)) > 1


def cell_at(row: list[str], column: int | None) -> str:
    """A cell's text on one line."""
    if column is None or column >= len(row):
        return ""
    return re.sub(r"[ \xa0]*[\r\n]\s*|[ \xa0]+", " ", own_text(row[column][: 4 * limits.NAME_LENGTH]))


def _split(text: str, delimiter: str, strict: bool = True) -> Rows:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        rows = list(reader)
    except csv.Error:
        raise refusal("bad_roster") from None
    # A quote that is never closed swallows every later pupil.
    if strict and rows and rows[-1] and "\n" in rows[-1][-1] and text.count('"') % 2:
        raise refusal("open_quote", row=len(rows))
    return [[cell and unformatted(cell, delimiter != ",") for cell in row] for row in rows]


def _workbook(data: bytes) -> list[Table]:
    from python_calamine import CalamineWorkbook, CellError, SheetVisibleEnum

    from worksheets.config.roster.workbook_scan import SheetScan, scan

    try:
        scanned = scan(data)
        if scanned.is_too_large:
            raise too_large()
        book = CalamineWorkbook.from_filelike(BytesIO(scanned.data))
        tables = []
        for about, found in zip(
            book.sheets_metadata, chain(scanned.sheets, repeat(SheetScan())), strict=False
        ):
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=not scanned.is_ods)
                cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                rows = [
                    [_FAILED if isinstance(x, CellError) else _cell_text(x) for x in row] for row in cells
                ]
                _mark_unworked(rows, found.unworked)
                _fill_down(rows, found.merged if scanned.is_ods else sheet.merged_cell_ranges)
                tables.append(Table(about.name, rows, found.hidden))
    except (Refusal, KeyboardInterrupt, MemoryError):
        raise
    except BaseException:  # a panic in calamine is no Exception
        raise refusal("bad_roster") from None
    return tables


def _mark_unworked(rows: Rows, formulas: Iterable[tuple[int, int]]) -> None:
    """The reader gives them as empty cells, which would be passed over without a word."""
    for row, column in formulas:
        rows += ([] for _ in range(row + 1 - len(rows)))
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = _FAILED


def _fill_down(rows: Rows, merged: Iterable[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A level or a class that is merged over several pupils holds for each. A merged name is one pupil."""
    shared = {n for row in rows[:30] for n, cell in enumerate(row[:200]) if kind_of(cell) in _SHARED_KINDS}
    for (top, column), (bottom, _) in merged:
        if column in shared and not is_heading(
            value := cell_at(rows[top], column) if top < len(rows) else ""
        ):
            for row in rows[top + 1 : bottom + 1]:
                row[column : column + 1] = [value]


def _cell_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell and unformatted(cell, commas_are_points=False)
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
