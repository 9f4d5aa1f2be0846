"""Where a class list's pupils begin, and which column is what."""

import re
from dataclasses import dataclass, field

from worksheets.config.roster.headings import (
    NAME_KINDS,
    Kind,
    is_heading,
    is_someone_elses,
    is_surely_heading,
    key_of,
    kind_of,
)
from worksheets.config.roster.tables import Rows, cell_at
from worksheets.core.errors import Findings, Refusal, refusal
from worksheets.core.levels import LEVELS
from worksheets.core.spelling import plain, recognise

_HEADING_ROWS = 30
_WIDEST = 200
_SAMPLE_ROWS = 200
_TITLE = re.compile(
    r"名簿|一覧|\d ?[年組]|\b(class|klasse|grade|year|room|period|roster|register)\b"
    r"|(names?|pupil|student) list|liste\b",
    re.IGNORECASE,
)


@dataclass
class Columns:
    first_row: int = 0  # of the pupils
    headings: list[str] = field(default_factory=list)
    name: list[int] = field(default_factory=list)  # one column, or the family name's and the given name's
    reading: list[int] = field(default_factory=list)
    number: int | None = None
    id: int | None = None
    level: int | None = None
    reading_above: bool = False  # each pupil has two rows, with the reading over the name

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [n for kind in kinds for n, heading in enumerate(self.headings) if kind_of(heading) == kind]


def find_columns(rows: Rows, chosen: str | None, has_groups: bool, findings: Findings) -> Columns:
    columns = _headed(rows, chosen)
    if columns.headings:
        columns.name = [_chosen_column(chosen, columns.headings)] if chosen else _name_columns(columns)
        halves = columns.of_kind("family_reading")[:1] + columns.of_kind("given_reading")[:1]
        columns.reading = columns.of_kind("reading")[:1] or halves
        columns.name = columns.name or columns.reading
        columns.number = next(iter(columns.of_kind("register", "number")), None)
        columns.id = next(iter(columns.of_kind("id")), None)
        columns.level = _level_column(rows, columns, has_groups)
    if not columns.name:
        _guess(rows, chosen, columns, findings)
    return columns


def _headed(rows: Rows, chosen: str | None) -> Columns:
    """The row with the most headings. A title such as `Pupils` has fewer, and so has a pupil, かな."""
    candidates = []
    is_first = True
    for number, row in enumerate(each[:_WIDEST] for each in rows[:_HEADING_ROWS]):
        found = [cell for cell in row if is_heading(cell)]
        is_chosen = (
            chosen is not None and len(chosen) > 2 and key_of(chosen) in map(key_of, filter(None, row))
        )
        has_names = any(kind_of(cell) in NAME_KINDS for cell in found)
        is_numbered = any(plain(cell).isdigit() for cell in row[:1])
        leads = is_first and any("reading" not in str(kind_of(cell)) for cell in found)
        if is_chosen or (not is_numbered and (len(found) > 1 or leads or any(map(is_surely_heading, found)))):
            candidates.append((-is_chosen, -has_names, -len(found), number))
        is_first = is_first and (not any(row) or bool(_TITLE.search(plain(" ".join(row)[:200]))))
    if not candidates:
        return Columns()
    number = min(candidates)[-1]
    numbers = {each[-1] for each in candidates}
    if number + 1 in numbers and all(is_heading(cell) for cell in rows[number + 1][:_WIDEST] if cell):
        number += 1
    return (
        _with_row_above(rows, number) if number - 1 in numbers else Columns(number + 1, _texts(rows[number]))
    )


def _texts(row: list[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row[:_WIDEST]]


def _with_row_above(rows: Rows, number: int) -> Columns:
    """Headings on two rows: `Name` over `First` and `Last`, 保護者 over 氏名, or ふりがな over 氏名."""
    columns = Columns(number + 1)
    for n in range(min(_WIDEST, max(len(rows[number - 1]), len(rows[number])))):
        upper, lower = cell_at(rows[number - 1], n), cell_at(rows[number], n)
        columns.headings.append(upper if is_someone_elses(upper) else lower or upper)
        columns.reading_above |= kind_of(upper) == "reading" and kind_of(lower) == "name"
    return columns


def _name_columns(columns: Columns) -> list[int]:
    whole, family, given = columns.of_kind("name"), columns.of_kind("family"), columns.of_kind("given")
    # Where there is a preferred name, it is the one to print.
    given.sort(key=lambda n: "preferred" not in key_of(columns.headings[n]))
    if family and given and len({key_of(columns.headings[n]) for n in family}) == len(family):
        return [family[0], given[0]]
    if len(whole) == 1:
        # Beside `Vorname`, `Name` is the family name; beside 姓, 名前 is the given one.
        is_bare = key_of(columns.headings[whole[0]]) in ("name", "名前")
        return (family + whole + given if is_bare and len(family + given) == 1 else whole)[:2]
    found = whole or family + given or columns.of_kind("person")
    if len(found) > 1:
        raise _which_column(columns, found)
    others = [n for n, heading in enumerate(columns.headings) if heading and not is_heading(heading)]
    if family and others:
        raise _which_column(columns, family + others)  # one of the others may hold the given names
    return found


def _level_column(rows: Rows, columns: Columns, has_groups: bool) -> int | None:
    for column in columns.of_kind("level", "maybe_level"):
        cells = (cell_at(row, column) for row in rows[columns.first_row :][:_SAMPLE_ROWS])
        words = [cell for cell in cells if cell and not plain(cell).isdigit()]
        if (
            kind_of(columns.headings[column]) == "level"
            or (words and has_groups)
            or any(recognise(word, LEVELS) for word in words)
        ):
            return column
    return None


def _guess(rows: Rows, chosen: str | None, columns: Columns, findings: Findings) -> None:
    """With no heading for the names, they are the only column of words."""
    filled = [n for n, row in enumerate(rows) if n >= columns.first_row and any(map(str.strip, row))]
    while len(filled) > 1 and _is_title(rows, filled):
        findings.warn("skipped_row", "roster", filled[0], row=filled.pop(0) + 1)
    width = min(_WIDEST, max((len(rows[n]) for n in filled), default=0))
    cells = [[cell_at(rows[n], column) for n in filled[:_SAMPLE_ROWS]] for column in range(width)]
    below = [[plain(cell) for cell in column[1:] or column if cell] for column in cells]
    counted = [n for n, column in enumerate(below) if column and all(map(str.isdigit, column))]
    worded = [n for n, column in enumerate(cells) if any(column) and n not in counted]
    if not worded:
        raise refusal("no_pupils")
    if not chosen and len(worded) > 1:
        raise _which_column(columns, worded)
    columns.name = [_chosen_column(chosen, [""] * width) if chosen else worded[0]]
    if columns.number is None and counted and counted[0] < columns.name[0]:
        columns.number = counted[0]
    # Words above a column of numbers are headings that we do not know.
    columns.first_row = filled[0] + any(cells[n][0] and not plain(cells[n][0]).isdigit() for n in counted)


def _is_title(rows: Rows, filled: list[int]) -> bool:
    first, *others = (plain(" ".join(rows[n])[:200]) for n in filled[:_SAMPLE_ROWS])
    if re.match(r"\d+[ .)]", first):
        return False
    alone_has_digits = re.search(r"\d", first) and not any(re.search(r"\d", each) for each in others)
    stands_apart = filled[1] > filled[0] + 1 and len(filled) > 3 and filled[-1] - filled[1] == len(filled) - 2
    return bool(_TITLE.search(first) or alone_has_digits or stands_apart)


def _letter_of(column: int) -> str:
    return (_letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _described(headings: list[str], column: int) -> str:
    """With no headings the first row may be a pupil's, address and all, so then only the letter is shown."""
    heading = headings[column] if column < len(headings) else ""
    return f'"{heading}" ({_letter_of(column)})' if heading else _letter_of(column)


def _which_column(columns: Columns, found: list[int]) -> Refusal:
    return refusal("which_column", found=[_described(columns.headings, column) for column in sorted(found)])


def _chosen_column(chosen: str, headings: list[str]) -> int:
    """A column by its heading, its letter or its number from 1."""
    every = range(len(headings))
    for names in (map(key_of, headings), (_letter_of(n).lower() for n in every), (str(n + 1) for n in every)):
        for column, name in enumerate(names):
            if name and name == key_of(chosen):
                return column
    raise refusal("no_such_column", "column", value=chosen, found=[_described(headings, n) for n in every])
