"""What the heading of a class list's column means, in English, Japanese, German and some other languages."""

import re
from functools import lru_cache
from typing import Literal

from worksheets.core.spelling import KATAKANA_AS_HIRAGANA, plain

# person: a bare `Student`, which may hold names or ids.
# preferred: what the pupil is called, which may be a given name or a whole one.
# maybe_level: `Group`, or `Stufe`, which may be the year.
Kind = Literal[
    "name", "family", "given", "person", "preferred", "preferred_family", "preferred_given",
    "reading", "family_reading", "given_reading", "register", "number", "id", "login",
    "level", "maybe_level", "role", "status", "year", "class",
]  # fmt: skip

_WHOSE = (
    "(?:students?|pupils?|child(?:ren|s)?|learners?|kind(?:er|es)?|schüler(?:innen|in|s)?|児童|生徒|園児"
    "|alumn[oa]s?|estudiantes?|[ée]l[èe]ves?|alunn[oai]|alun[oa]s?|leerling(?:en)?|uczeń|öğrenci|ученик)"
)
_FILLER = (
    f"(?:{_WHOSE}|legal|full|display|of|the|des|der|vollständiger|maths?|mathe|算数|漢字|の|お|metadatajp"
    "|del?|complet[o]?)"
)
_FAMILY = (
    "lastnames?|surnames?|familyname|last|nachname|familienname|zuname|longname|langname|姓|氏|名字|苗字"
    "|apellidos?|nomdefamille|cognome|sobrenome|achternaam|efternamn|nazwisko|soyad[ıi]?|фамилия"
)
_GIVEN = (
    "firstnames?|givenname|forenames?|first|vorname|名|下の名前|pr[ée]noms?|voornaam|förnamn|imię|ad[ıi]|имя"
)
# Beside a family name or a given one, such a word means the other.
_BARE_NAME = "names?|名前|noms?|nombres?|nomes?|naam|namn|navn"
_KANA = "(?:ふりがな|よみがな|よみかた|読み方|よみ|読み|読み仮名|かな|kana|furigana)"
_WORDS: dict[Kind, str] = {
    "preferred_family": f"preferred(?:{_FAMILY})",
    "preferred_given": f"preferred(?:{_GIVEN})|rufname",
    "preferred": "preferred(?:full)?name|knownas|chosenname|goesby",
    "family": _FAMILY,
    "given": _GIVEN,
    "name": f"{_BARE_NAME}|namen|氏名|姓名|なまえ|vorundnachname|adsoyad|фио|이름|성명|họvàtên"
    f"|(?:{_FAMILY}|{_BARE_NAME}|{_GIVEN})(?:and|und|y|et|e|i)?(?:{_FAMILY}|{_BARE_NAME}|{_GIVEN})",
    "person": _WHOSE,
    "reading": f"(?:氏名|名前)?{_KANA}(?:氏名)?|しめい|reading",
    "family_reading": f"せい|(?:{_FAMILY}){_KANA}|{_KANA}(?:{_FAMILY}|せい)",
    "given_reading": f"めい|(?:{_GIVEN}){_KANA}|{_KANA}(?:{_GIVEN}|めい)",
    "register": "出席番号|出席no|rollnumber|rollno|attendancenumber",
    "number": "番号|番|no|number|nr|nummer|lfdnr|num|#|n[uú]mero|numéro",
    "id": "(?:sis|state|local|unique)?(?:user)?id(?:number|no|nr)?|sourcedid|upn"
    "|admission(?:number|no)|学籍番号",
    "login": "user(?:name)?|(?:sis)?login(?:id|name)?|e?mail(?:address|adresse)?|benutzer(?:name)?"
    "|ゆーざー(?:名|id)|めーる(?:あどれす)?|school(?:sis)?id",
    "level": "levels?|れべる|難易度|習熟度|niveau|schwierigkeit|difficulty",
    "maybe_level": "group|ぐるーぷ|gruppe|stufe",
    "role": "role|rolle|usertype|役割|区分",
    "status": "(?:enroll?ment)?status|在籍(?:状況|区分)?|異動|備考",
    "year": "学年|year(?:group)?|grade(?:level)?|jahrgang(?:sstufe)?",
    "class": "組|学級|くらす|年組|class|homeroom|form|reg(?:group)?|klasse(?:name)?",
}
_SOMEONE_ELSE = (
    "parent|guardian|mother|father|carer|teacher|contact|eltern|erzieh|mutter|vater|lehr|保護者|父|母|担任"
)

NAME_KINDS = ("name", "family", "given", "person", "preferred", "preferred_family", "preferred_given")


def key_of(cell: str) -> str:
    return re.sub(r"[^\w#]|_", "", plain(cell[:60]).casefold().translate(KATAKANA_AS_HIRAGANA))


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
    # The first that fits: `First name` is a given name, though it also reads as `first` and `name`.
    return next(
        (kind for kind, words in _WORDS.items() if re.fullmatch(f"{_FILLER}*(?:{words}){_FILLER}*", key)),
        None,
    )


def is_heading(cell: str) -> bool:
    return kind_of(cell) is not None


def is_bare_name(cell: str) -> bool:
    return re.fullmatch(_BARE_NAME, key_of(cell)) is not None


def is_surely_heading(cell: str) -> bool:
    """かな and Child are headings, and names too."""
    return (
        is_heading(cell) and re.search("name|氏名|名前|なまえ|番号|ふりがな|.名$", key_of(cell)) is not None
    )
