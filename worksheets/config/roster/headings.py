"""What the heading of a class list's column means, in English, Japanese and German."""

import re
from functools import lru_cache
from typing import Literal

from worksheets.core.spelling import plain

# person: a bare `Student`, which may hold names or ids.
# maybe_level: `Group`, or `Stufe`, which may be the year.
Kind = Literal[
    "name", "family", "given", "person", "reading", "family_reading", "given_reading",
    "register", "number", "id", "level", "maybe_level",
]  # fmt: skip

_WHOSE = (
    "(?:students?|pupils?|child(?:ren|s)?|learners?|kind(?:er|es)?|schüler(?:innen|in|s)?|児童|生徒|園児)"
)
_FILLER = (
    f"(?:{_WHOSE}|legal|preferred|full|display|of|the|des|der|vollständiger|maths?|mathe|算数|漢字|の|お)"
)
_FAMILY = "lastnames?|surnames?|familyname|last|nachname|familienname|zuname|姓|氏|名字|苗字"
_GIVEN = "firstnames?|givenname|forenames?|preferredname|first|vorname|rufname|名|下の名前"
_KANA = "ふりがな|よみがな|よみ|読み|読み仮名|かな"
_WORDS: dict[Kind, str] = {
    "name": "names?|namen|氏名|姓名|名前|なまえ|vorundnachname"
    f"|(?:{_FAMILY}|name|{_GIVEN})(?:and|und)?(?:{_FAMILY}|name|{_GIVEN})",
    "family": _FAMILY,
    "given": _GIVEN,
    "person": _WHOSE,
    "reading": f"(?:氏名|名前)?(?:{_KANA})(?:氏名)?|しめい|furigana|reading",
    "family_reading": f"せい|姓(?:{_KANA})",
    "given_reading": f"めい|名(?:{_KANA})",
    "register": "出席番号|出席no|rollnumber|rollno",
    "number": "番号|番|no|number|nr|nummer|lfdnr|num|#",
    "id": "(?:sis|state|local|school|unique)?(?:user)?id(?:number|no|nr)?"
    "|sourcedid|upn|admission(?:number|no)|学籍番号",
    "level": "levels?|れべる|難易度|習熟度|niveau|schwierigkeit|difficulty",
    "maybe_level": "group|ぐるーぷ|gruppe|stufe",
}
# `First name` is a given name, though it also reads as `first` and `name`.
_ORDER: tuple[Kind, ...] = ("family", "given", *_WORDS)
_SOMEONE_ELSE = (
    "parent|guardian|mother|father|carer|teacher|contact|eltern|erzieh|mutter|vater|lehr|保護者|父|母|担任"
)
_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}

NAME_KINDS = ("name", "family", "given", "person")


def key_of(cell: str) -> str:
    return re.sub(r"[^\w#]|_", "", plain(cell[:60]).casefold().translate(_HIRAGANA))


def is_someone_elses(cell: str) -> bool:
    return re.search(_SOMEONE_ELSE, key_of(cell)) is not None


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind | None:
    if not cell or is_someone_elses(cell):
        return None
    kind = _kind(key_of(cell))
    if kind is None:
        # `Name (as printed)` is a name, but `Level (reading)` is not our level.
        kind = _kind(key_of(re.sub(r"[(（].{0,40}[)）]\s*$", "", cell[:60])))
        return kind if kind in NAME_KINDS else None
    return kind


def _kind(key: str) -> Kind | None:
    if re.fullmatch("(?:児童|生徒|園児)+名", key):
        return "name"
    return next(
        (kind for kind in _ORDER if re.fullmatch(f"{_FILLER}*(?:{_WORDS[kind]}){_FILLER}*", key)), None
    )


def is_heading(cell: str) -> bool:
    return kind_of(cell) is not None


def is_surely_heading(cell: str) -> bool:
    """かな and Child are headings, and names too."""
    return (
        is_heading(cell) and re.search("name|氏名|名前|なまえ|番号|ふりがな|.名$", key_of(cell)) is not None
    )
