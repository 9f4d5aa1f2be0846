"""Which row of a class list holds its headings, and which column is what."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from worksheets.config.tables import Rows
from worksheets.core.errors import refusal
from worksheets.core.spelling import plain

# Within a kind, an earlier heading is preferred to a later one.
_HEADINGS = {
    "name": "fullname studentname pupilname childname childsname studentsname pupilsname "
    "studentfullname "
    "児童氏名 生徒氏名 児童生徒氏名 児童名 生徒名 氏名 氏名漢字 漢字氏名 姓名 名前 お名前 なまえ おなまえ "
    "schülername vollständigername vorundnachname name names namen student students pupil pupils "
    "child children learner displayname 児童 生徒 schüler schülerin schülerinnen kind kinder",
    "family": "lastname surname familyname last studentlastname legalsurname "
    "nachname familienname zuname "
    "姓 氏 名字 苗字 姓漢字",
    "given": "firstname givenname forename first studentfirstname legalforename "
    "vorname rufname 名 名漢字 下の名前",
    "reading": "ふりがな よみがな よみ 読み 読み仮名 かな 氏名かな かな氏名 氏名ふりがな 名前かな "
    "名前ふりがな 児童氏名かな しめい reading furigana",
    "family_reading": "せい 姓かな 姓ふりがな",
    "given_reading": "めい 名かな 名ふりがな",
    "number": "出席番号 番号 番 出席no no number nr nummer lfdnr num rollnumber rollno studentnumber #",
    "level": "level レベル 難易度 習熟度 niveau stufe schwierigkeit difficulty",
    "group": "group グループ gruppe",
}
_KINDS = {word: (kind, rank) for kind, words in _HEADINGS.items() for rank, word in enumerate(words.split())}
_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_HEADING_ROWS = 30
_WIDEST = 200


def _key(cell: str) -> str:
    return re.sub(r"[^\w#]|_", "", plain(cell[:60]).casefold().translate(_HIRAGANA))


@lru_cache(maxsize=4096)
def _kind(cell: str) -> tuple[str, int] | None:
    # `Name (as printed)` and `氏名（敬称略）` are headings too.
    return _KINDS.get(_key(cell)) or _KINDS.get(_key(re.sub(r"[(（].{0,40}[)）]\s*$", "", cell[:60])))


def is_heading(cell: str) -> bool:
    return _kind(cell) is not None


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@dataclass
class Columns:
    first_row: int = 0  # of the pupils
    headings: list[str] = field(default_factory=list)
    name: list[int] = field(default_factory=list)  # one column, or the family name's and the given name's
    reading: list[int] = field(default_factory=list)
    number: int | None = None
    level: int | None = None


def find_columns(rows: Rows, chosen: str | None, has_groups: bool) -> Columns | None:
    """The columns by their headings, or None if the list has none."""
    # A title such as `Pupils` above the table looks like a heading, but the real row has more of them.
    candidates = []
    for number, row in enumerate(rows[:_HEADING_ROWS]):
        kinds = [found[0] for cell in row[:_WIDEST] if (found := _kind(cell))]
        is_chosen = chosen is not None and any(_key(cell) == _key(chosen) for cell in row[:_WIDEST] if cell)
        if (
            is_chosen
            or {"name", "family", "given"} & set(kinds)
            or {"number", "reading", "level"} & set(kinds)
        ):
            named = is_chosen or bool({"name", "family", "given"} & set(kinds))
            candidates.append((-is_chosen, -named, -len(kinds), number))
    if not candidates:
        return None
    number = min(candidates)[-1]
    headings = [" ".join(cell.split()) for cell in rows[number][:_WIDEST]]
    found_by_kind: dict[str, list[tuple[int, int]]] = {}
    for column, heading in enumerate(headings):
        if found := _kind(heading):
            found_by_kind.setdefault(found[0], []).append((found[1], column))

    def best(kind: str) -> list[int]:
        return [column for _, column in sorted(found_by_kind.get(kind, []))]

    names = (
        [chosen_column(chosen, headings)]
        if chosen
        else _name_columns(best("name"), best("family"), best("given"), headings)
    )
    reading = best("reading")[:1] or [*best("family_reading")[:1], *best("given_reading")[:1]]
    levels = [*best("level"), *(best("group") if has_groups else [])]
    return Columns(
        number + 1,
        headings,
        names or reading[:1],
        reading,
        next(iter(best("number")), None),
        next(iter(levels), None),
    )


def _name_columns(whole: list[int], family: list[int], given: list[int], headings: list[str]) -> list[int]:
    if len(whole) > 1 or (not whole and (len(family) > 1 or len(given) > 1)):
        found = [f"{headings[column]} ({letter_of(column)})" for column in sorted(whole or family + given)]
        raise refusal("which_column", found=found)
    # Beside `Vorname`, `Name` is the family name; beside 姓, 名前 is the given one.
    if whole and given and not family and _key(headings[whole[0]]) == "name":
        return whole + given
    if whole and family and not given and _key(headings[whole[0]]) in ("name", "名前"):
        return family + whole
    return whole or family + given


def chosen_column(chosen: str, headings: list[str]) -> int:
    """A column by its heading, its letter or its number from 1."""
    keys = [_key(heading) for heading in headings]
    letters = [letter_of(column).lower() for column in range(len(headings))]
    for names in (keys, letters, [str(column + 1) for column in range(len(headings))]):
        if _key(chosen) and _key(chosen) in names:
            return names.index(_key(chosen))
    shown = [heading or letter.upper() for heading, letter in zip(headings, letters, strict=True)]
    raise refusal("no_such_column", "column", value=chosen, found=shown)
