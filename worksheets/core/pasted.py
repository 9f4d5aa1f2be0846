"""A problem as it is pasted from a book or a document: with its number, and in a country's notation."""

import re

from worksheets.core.errors import refusal
from worksheets.core.spelling import plain

_ENCLOSED = "[①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿ⓐ-ⓩ㋐-㋾]"
_LABEL = r"(?:\d{1,3}|[a-zａ-ｚア-ン]|[ivx]{2,4})"
# It is compiled on first use, since that is slow.
_QUESTION_NUMBER = rf"""(?xi)\s*(?:
        (?:Q|No|Nr|Question|Problem|Aufgabe|問題?|[#＃№])[.．]?\s*\d{{1,3}}(?:[.．](?!\d)|[)）:：]|(?=\s))
        | 第\d{{1,3}}問 | [(（\[［【〔]{_LABEL}[)）\]］】〕]
        | \d{{0,3}}{_LABEL}[.．]?[)）] | {_LABEL}[.．](?=\s)
    )(?:[ \u3000]*(?=[\w(（□☐◻▢○?？½¼¾⅐-⅞])(?![xX]\s*\d)|[ \u3000]+(?=[-−－]\d))"""
# Digits with points or commas among them, unless commas go on to make a list of it.
_MARKED_NUMBER = re.compile(r"(?<![\d.])(?<!\S,)\d+(?:[.,]\d+)+(?![\d]|,\S|\.\d)")
# A topic's. One letter alone, as in x = 1,200 + 5, is an equation's.
_FIELDS = re.compile(r"[a-z_]{2,} ?=|[a-z] ?=.*\s[a-z_]+ ?=", re.IGNORECASE)
_FULL_WIDTH = str.maketrans("０１２３４５６７８９，．", "0123456789,.")


def without_question_number(text: str) -> str:
    """Several circled numbers are the puzzle's own, as the beads of a necklace may be."""
    if (found := re.match(rf"\s*{_ENCLOSED}(?![ \u3000]*(?:[;；\n]|$))", text)) and not re.search(
        _ENCLOSED, text[found.end() :]
    ):
        return text[found.end() :].lstrip(" .．\u3000")
    found = re.match(_QUESTION_NUMBER, text)
    return text[found.end() :] if found else text


def in_plain_notation(text: str, point: str, in_cells: bool) -> str:
    """With a decimal point and no grouping, for a country that writes its decimals with `point`.

    Between cells a comma may also part two numbers, unless spaces are seen to do that.
    """
    text = text.translate(_FULL_WIDTH)
    if _FIELDS.match(plain(text)):
        return text  # their lists have commas
    commas_part_cells = in_cells and not re.search(r"[^\s,;][ \u3000]+[^\s,;]", text)
    if not in_cells:
        text = re.sub(r"(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))", "", text)
    points_are_decimal = any(
        re.fullmatch(r"\d+\.\d+", each) and not _is_grouped(each, ".")
        for each in _MARKED_NUMBER.findall(text)
    )

    def converted(found: re.Match[str]) -> str:
        number = found[0]
        if "," in number and commas_part_cells:
            return number
        if point == ".":
            return _from_point_notation(number, in_cells)
        return number if points_are_decimal and "," not in number else _from_comma_notation(number)

    return _MARKED_NUMBER.sub(converted, text)


def _is_grouped(whole: str, mark: str) -> bool:
    return re.fullmatch(rf"[1-9]\d{{0,2}}(\{mark}\d{{3}})+", whole) is not None


def _from_point_notation(number: str, in_cells: bool) -> str:
    if _is_grouped(number.partition(".")[0], ","):
        return number.replace(",", "")
    if number.count(",") == 1 and "." not in number and not in_cells:
        raise refusal("comma_in_problem", value=number, point=number.replace(",", "."))
    return number


def _from_comma_notation(number: str) -> str:
    whole, comma, places = number.partition(",")
    if "," in places or "." in places:
        return number
    if _is_grouped(whole, "."):
        if not comma and whole.count(".") == 1:
            decimal = whole.replace(".", ",").rstrip("0").rstrip(",")
            raise refusal("point_in_problem", value=number, whole=whole.replace(".", ""), decimal=decimal)
        whole = whole.replace(".", "")
    return f"{whole}.{places}" if comma else whole
