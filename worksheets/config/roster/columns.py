"""Where a class list's pupils begin, and which column is what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from worksheets.config.roster.headings import (
    NAME_KINDS,
    Kind,
    is_bare_name,
    is_heading,
    is_someone_elses,
    is_surely_heading,
    key_of,
    kind_of,
)
from worksheets.config.roster.tables import Rows, cell_at
from worksheets.core.errors import Refusal, refusal
from worksheets.core.levels import LEVELS
from worksheets.core.spelling import plain, recognise

_HEADING_ROWS = 30
WIDEST = 200
SAMPLE_ROWS = 200
TITLE = re.compile(
    r"名簿|一覧|\d ?[年組]|\b(class|klasse|grade|year|room|period|roster|register)\b"
    r"|(names?|pupil|student) list|liste\b",
    re.IGNORECASE,
)


@dataclass
class Columns:
    first_row: int = 0  # of the pupils
    headings: list[str] = field(default_factory=list)
    name: list[int] = field(default_factory=list)  # one column, or the family name's and the given name's
    is_chosen: bool = False  # the user named the columns, in the order that they are printed
    reading: list[int] = field(default_factory=list)
    number: int | None = None
    level: int | None = None
    reading_above: bool = False  # each pupil has two rows, with the reading over the name

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [n for kind in kinds for n in self._by_kind.get(kind, ())]

    @cached_property
    def _by_kind(self) -> dict[Kind | None, list[int]]:
        found: dict[Kind | None, list[int]] = {}
        for column, heading in enumerate(self.headings):
            found.setdefault(kind_of(heading), []).append(column)
        return found

    def first(self, *kinds: Kind) -> int | None:
        return next(iter(self.of_kind(*kinds)), None)

    def described(self, column: int) -> str:
        """With no headings the first row may be a pupil's, address and all, so only the letter is shown."""
        heading = self.headings[column] if column < len(self.headings) else ""
        return f'"{heading}" ({letter_of(column)})' if heading else letter_of(column)

    @property
    def in_use(self) -> list[str]:
        preferred = [] if self.is_chosen else self.of_kind("preferred", "preferred_family", "preferred_given")
        used = {*self.name, *preferred, *self.reading, self.number, self.level, self.first("id")}
        return [self.described(column) for column in sorted(each for each in used if each is not None)]

    def ambiguity(self, found: list[int]) -> Refusal:
        return refusal("which_column", found=list(map(self.described, sorted(found))))

    def choose(self, chosen: Sequence[str], width: int) -> None:
        """Columns by their headings, their letters or their numbers from 1."""
        every = range(max(width, len(self.headings)))
        names = [
            list(map(key_of, self.headings)),
            [letter_of(n).lower() for n in every],
            [str(n + 1) for n in every],
        ]
        if len(chosen) == 1 and key_of(chosen[0]) not in names[0]:
            chosen = re.split("[,+] *", plain(chosen[0]), maxsplit=1)
        self.name, self.is_chosen = [], True
        for each in chosen:
            found = next(
                (known.index(key_of(each)) for known in names if key_of(each) in filter(None, known)), None
            )
            if found is None:
                raise refusal("no_such_column", "column", value=each, found=list(map(self.described, every)))
            self.name.append(found)


def headed_columns(rows: Rows, chosen: Sequence[str], has_groups: bool) -> Columns:
    """As far as the headings tell. `name` is empty if they name no names."""
    columns = _headed(rows, chosen[0] if chosen else None)
    if not columns.headings:
        return columns
    if chosen:
        columns.choose(chosen, 0)
    else:
        columns.name = _name_columns(columns, rows)
    halves = columns.of_kind("family_reading")[:1] + columns.of_kind("given_reading")[:1]
    whole = columns.of_kind("reading")
    is_split = len(columns.name) == 2 and not columns.is_chosen
    if is_split and len(whole) == 2 and len({key_of(columns.headings[n]) for n in whole}) == 1:
        halves, whole = whole if columns.name[0] < columns.name[1] else whole[::-1], []
    elif len(whole) == 1 and not cell_at(columns.headings, beyond := whole[0] + 1):
        # One heading may be merged over both halves.
        is_kana = any(
            re.fullmatch("[ぁ-ヿ]+", cell_at(row, beyond)) for row in rows[columns.first_row :][:SAMPLE_ROWS]
        )
        halves, whole = ([whole[0], beyond], []) if is_kana else (halves, whole)
    columns.reading = whole[:1] or halves
    columns.name = columns.name or columns.reading
    columns.number = columns.first("register", "number")
    columns.level = _level_column(rows, columns, has_groups)
    return columns


def side_by_side(rows: Rows) -> list[Rows]:
    """A long list is often printed in two blocks side by side, each under the same headings."""
    keys = [key_of(cell) if is_heading(cell) else "" for cell in _headed(rows, None).headings]
    known = [key for key in keys if key]
    starts = [n for n, key in enumerate(keys) if key and key == known[0]]
    blocks = [[key for key in keys[start:end] if key] for start, end in pairwise([*starts, None])]
    if len(starts) < 2 or len(blocks[0]) < 2 or blocks.count(blocks[0]) < len(blocks):
        return [rows]
    return [[row[start:end] for row in rows] for start, end in pairwise([0, *starts[1:], None])]


def _headed(rows: Rows, chosen: str | None) -> Columns:
    """The row with the most headings. A title such as `Pupils` has fewer, and so has a pupil, かな."""
    candidates = []
    is_first = True
    for number, row in enumerate(each[:WIDEST] for each in rows[:_HEADING_ROWS]):
        found = [cell for cell in row if is_heading(cell)]
        is_chosen = (
            chosen is not None and len(chosen) > 2 and key_of(chosen) in map(key_of, filter(None, row))
        )
        has_names = any(kind_of(cell) in NAME_KINDS for cell in found)
        is_numbered = any(plain(cell).isdigit() for cell in row[:1])
        # A lone かな or Reg may be a pupil.
        leads = is_first and any(not re.search("reading|class", str(kind_of(cell))) for cell in found)
        if is_chosen or (not is_numbered and (len(found) > 1 or leads or any(map(is_surely_heading, found)))):
            candidates.append((-is_chosen, -has_names, -len(found), number))
        is_first = is_first and (not any(row) or bool(TITLE.search(plain(" ".join(row)[:200]))))
    if not candidates:
        return Columns()
    number = min(candidates)[-1]
    numbers = {each[-1] for each in candidates}
    if number + 1 in numbers and all(is_heading(cell) for cell in rows[number + 1][:WIDEST] if cell):
        number += 1
    return (
        _with_row_above(rows, number) if number - 1 in numbers else Columns(number + 1, _texts(rows[number]))
    )


def _texts(row: list[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row[:WIDEST]]


def _with_row_above(rows: Rows, number: int) -> Columns:
    """Headings on two rows: `Name` over `First` and `Last`, 保護者 over 氏名, or ふりがな over 氏名."""
    columns = Columns(number + 1)
    for n in range(min(WIDEST, max(len(rows[number - 1]), len(rows[number])))):
        upper, lower = cell_at(rows[number - 1], n), cell_at(rows[number], n)
        columns.headings.append(upper if is_someone_elses(upper) else lower or upper)
        columns.reading_above |= kind_of(upper) == "reading" and kind_of(lower) == "name"
    return columns


def _name_columns(columns: Columns, rows: Rows) -> list[int]:
    whole = columns.of_kind("name")
    family = columns.of_kind("family") or columns.of_kind("preferred_family")
    given = columns.of_kind("given") or (columns.of_kind("preferred_given", "preferred") if family else [])
    if family and given and len({key_of(columns.headings[n]) for n in family}) == len(family):
        return [family[0], given[0]]
    if len(whole) == 1:
        # Beside `Vorname`, `Name` is the family name; beside 姓, 名前 is the given one.
        is_half = is_bare_name(columns.headings[whole[0]]) and len(family + given) == 1
        return family + whole + given if is_half else whole
    people = [
        n for n in columns.of_kind("person") if not holds_codes(column_sample(rows[columns.first_row :], n))
    ]
    found = whole or family + given or people or columns.of_kind("preferred", "preferred_given")
    if len(found) > 1:
        raise columns.ambiguity(found)
    others = [n for n, heading in enumerate(columns.headings) if heading and not is_heading(heading)]
    if family and others:
        raise columns.ambiguity(family + others)  # one of the others may hold the given names
    return found


def column_sample(rows: Rows, column: int) -> list[str]:
    return [cell for row in rows[:SAMPLE_ROWS] if (cell := plain(cell_at(row, column)))]


def holds_codes(cells: Sequence[str]) -> bool:
    """Logins, addresses, ids or levels, none of which is a name."""
    is_code = re.compile(r"\S*@\S*|[\w.-]*\d{2}[\w.-]*|\d+|[a-z]+[._][a-z]+\d*", re.ASCII).fullmatch
    return bool(cells) and (all(map(is_code, cells)) or all(recognise(cell, LEVELS) for cell in cells))


def _level_column(rows: Rows, columns: Columns, has_groups: bool) -> int | None:
    for column in columns.of_kind("level", "maybe_level"):
        cells = (cell_at(row, column) for row in rows[columns.first_row :][:SAMPLE_ROWS])
        words = [cell for cell in cells if cell and not plain(cell).isdigit()]
        if (
            kind_of(columns.headings[column]) == "level"
            or (words and has_groups)
            or any(recognise(word, LEVELS) for word in words)
        ):
            return column
    return None


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
