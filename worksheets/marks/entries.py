"""One entry of the `wrong` column, as a teacher types it and a spreadsheet leaves it."""

import re
import unicodedata

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.spelling import plain

_ALL_RIGHT = re.compile("ok|0|none|all right|なし|無し|全問正解|満点|[○◯〇◎✓✔]|richtig|alles richtig|keine")
_ABSENT = re.compile("absent|abs|away|欠席?|けっせき|休み?|お休み|やすみ|fehlt|gefehlt|abwesend|krank")
_MONTHS = "jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(rf"\d ?[/:] ?\d|\d+[-.]\d+[-.]\d|\b0\d[-.]|\d月|{_MONTHS}|^[3-6]\d{{4}}$")
_LABEL = re.compile(r"(?:#|\b(?:q|nr|no)\.?|第|問) ?(?=\d)|(?<=\d)(?:番|問目|\.(?!\d))")
_ITEM = re.compile(r"(\d{1,4})(?:-(\d{1,4}))?")
_LONGEST = 10 * limits.PROBLEMS_PER_SHEET


def missed_numbers(entry: str, count: int, may_be_decimal: bool = False) -> frozenset[int] | None:
    """None for an absent pupil. `may_be_decimal` says that a spreadsheet could have read `3,10` as 3.1."""
    if len(entry) > _LONGEST:
        raise refusal("marks_unreadable", value=entry)
    text = plain(_uncircled(entry)).casefold().strip("'")
    if _ALL_RIGHT.fullmatch(text.rstrip(".!")):
        return frozenset()
    if _ABSENT.fullmatch(text.rstrip(".")):
        return None
    if _DATE.search(text):
        raise refusal("marks_date", value=entry)
    lost_zero = may_be_decimal and (pair := re.fullmatch(r"\d+,([1-9])", text)) and int(pair[1]) * 10 <= count
    if lost_zero or re.search(r"\d\.\d", text):
        raise refusal("marks_decimal", value=entry)
    numbers: set[int] = set()
    spans = re.sub(r" *(?:[-~]|\bto\b|\bbis\b|から) *", "-", _LABEL.sub(" ", text))
    for item in filter(None, re.split(r"[\s,;、・･()&]+|\band\b|\bund\b|と", spans)):
        if not (found := _ITEM.fullmatch(item)) or int(found[1]) > int(found[2] or found[1]):
            raise refusal("marks_unreadable", value=entry)
        for end in (int(each) for each in found.groups() if each):
            if not 1 <= end <= count:
                raise refusal("marks_beyond_sheet", number=end, count=count)
        numbers.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    if not numbers:
        raise refusal("marks_unreadable", value=entry)
    return frozenset(numbers)


def _uncircled(entry: str) -> str:
    """③⑦ is two numbers, though its plain form is 37."""

    def spelt(each: str) -> str:
        is_circled = re.search("CIRCLED|PARENTHESIZED", unicodedata.name(each, "")) and each.isnumeric()
        return f" {unicodedata.numeric(each):.0f} " if is_circled else each

    return "".join(map(spelt, entry))
