"""Finding the names in a class list that has no heading for them."""

import re
from collections.abc import Sequence

from worksheets.config.roster.columns import SAMPLE_ROWS, TITLE, WIDEST, Columns, holds_codes
from worksheets.config.roster.headings import is_heading
from worksheets.config.roster.tables import Rows, cell_at
from worksheets.core.errors import Findings, refusal
from worksheets.core.spelling import plain

_NUMBER = re.compile(r"\d+([.,/]\d+)?%?")
_NO_MARK = re.compile(
    r"[-?/]*|abs(ent)?\.?|n/?a|missing|excused|ill|sick|欠席?|休み?|未|fehlt|krank", re.IGNORECASE
)


def guess_columns(rows: Rows, chosen: Sequence[str], columns: Columns, findings: Findings) -> None:
    """The names are the only column of words."""
    filled = [n for n, row in enumerate(rows) if n >= columns.first_row and any(map(str.strip, row))]
    while len(filled) > 1 and _is_title(rows, filled):
        findings.warn("skipped_row", "roster", filled[0], row=filled.pop(0) + 1)
    width = min(WIDEST, max((len(rows[n]) for n in filled), default=0))
    cells = [[plain(cell_at(rows[n], column)) for n in filled[:SAMPLE_ROWS]] for column in range(width)]
    counted = [n for n, column in enumerate(cells) if _holds_numbers(column)]
    worded = [n for n, column in enumerate(cells) if any(column) and n not in counted]
    if not worded and not (columns.headings and filled):
        raise refusal("no_pupils")
    if chosen:
        columns.choose(chosen, width)
    else:
        # A lone column is the names, whatever they look like, unless they are addresses.
        is_lone = width == 1 and not any("@" in cell for cell in cells[0])
        unknown = (n for n in worded if not is_heading(cell_at(columns.headings, n)))
        columns.name = [n for n in unknown if is_lone or not holds_codes(list(filter(None, cells[n])))]
        if len(columns.name) != 1:
            raise columns.ambiguity(columns.name) if columns.name else refusal("no_names")
    if columns.number is None and counted and counted[0] < min(columns.name):
        columns.number = counted[0]
    columns.first_row = filled[0]
    if any(not _is_mark(cells[n][0]) for n in counted):
        # Words above a column of numbers are most likely headings that we do not know.
        findings.warn("skipped_heading", "roster", row=filled[0] + 1)
        columns.first_row += 1


def _is_mark(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) or _NO_MARK.fullmatch(cell))


def _holds_numbers(column: Sequence[str]) -> bool:
    """Register numbers or marks, perhaps under a heading."""
    return all(map(_is_mark, column[1:] or column)) and any(map(_NUMBER.fullmatch, column))


def _is_title(rows: Rows, filled: list[int]) -> bool:
    first, *others = (plain(" ".join(rows[n])[:200]) for n in filled[:SAMPLE_ROWS])
    if re.match(r"\d+[ .)]", first):
        return False
    alone_has_digits = re.search(r"\d", first) and not any(re.search(r"\d", each) for each in others)
    stands_apart = filled[1] > filled[0] + 1 and len(filled) > 3 and filled[-1] - filled[1] == len(filled) - 2
    return bool(TITLE.search(first) or alone_has_digits or stands_apart)
