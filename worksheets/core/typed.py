"""Puzzles as a teacher types them: rows split by new lines or `;`, cells by spaces, `_` for a blank."""

import re

from worksheets.core.errors import refusal
from worksheets.core.numbers import Number, read_number
from worksheets.core.spelling import plain

_BLANK = re.compile(r"_+|[□☐◻▢]|\[\]|\(\)")
_COMMA_BETWEEN_DIGITS = re.compile(r"\d[\d.]*(,\d+)+")


def is_blank(cell: str) -> bool:
    return _BLANK.fullmatch(cell) is not None


def typed_text(text: str) -> str:
    """In plain characters. `1,200` could be one cell, two cells or a decimal, so it is refused."""
    text = plain(text.replace("、", " "))
    if doubtful := _COMMA_BETWEEN_DIGITS.search(text):
        value = doubtful.group()
        raise refusal(
            "comma_in_puzzle",
            value=value,
            apart=value.replace(",", " "),
            joined=value.replace(",", ""),
            point=value.replace(",", ".", 1),
        )
    return text


def typed_rows(text: str) -> list[list[str]]:
    """The cells of each row that has any."""
    rows = [line.replace(",", " ").split() for line in re.split(r"[;\r\n]", typed_text(text))]
    if not any(rows):
        raise refusal("no_puzzle")
    return [row for row in rows if row]


def typed_cell(cell: str) -> Number | None:
    return None if is_blank(cell) else read_number(cell)


def cells_text(rows: tuple[tuple[Number | None, ...], ...]) -> str:
    """Rows in the form that `typed_rows` reads."""
    return "; ".join(" ".join("_" if cell is None else str(cell) for cell in row) for row in rows)
