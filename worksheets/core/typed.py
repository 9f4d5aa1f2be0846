"""Puzzles as a teacher types them: rows split by new lines or `;`, cells by spaces, `_` for a blank."""

import re
from collections.abc import Iterable, Sequence

from worksheets.core.errors import refusal
from worksheets.core.numbers import AsTyped, Number, read_number
from worksheets.core.spelling import plain

_BLANK = re.compile(r"_+|[?□☐◻▢○◯〇△A-Za-zぁ-んァ-ン]|\[\]|\(\)")
_COMMA_BETWEEN_DIGITS = re.compile(r"\d[\d.]*(,\d+)+")
_IN_MIXED_NUMBER = "\N{UNDERTIE}"  # keeps 1½ in one cell

Spellings = tuple[str | None, ...]  # of a puzzle's numbers, where the usual printing would change them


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
    text = typed_text(re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", _IN_MIXED_NUMBER, text))
    rows = [line.replace(",", " ").split() for line in re.split(r"[;\r\n]", text)]
    if not any(rows):
        raise refusal("no_puzzle")
    return [[cell.replace(_IN_MIXED_NUMBER, " ") for cell in row] for row in rows if row]


def typed_cell(cell: str) -> Number | None:
    return None if is_blank(cell) else read_number(cell)


def spellings_of(cells: Iterable[str]) -> Spellings | None:
    """Such as 7/3, which would be printed as a mixed number, and 2.50. None if there are none."""
    found = tuple(cell if _is_unusual(cell) else None for cell in cells)
    return found if any(found) else None


def _is_unusual(cell: str) -> bool:
    if fraction := re.fullmatch(r"-?([0-9]+)/([0-9]+)", cell):
        return not 0 < int(fraction[1]) < int(fraction[2])
    return re.fullmatch(r"-?[0-9]+\.[0-9]*0", cell) is not None


def as_typed(values: Iterable[Number | None], spellings: Spellings | None) -> list[Number | None]:
    if not spellings:
        return list(values)
    return [AsTyped(text) if text else value for value, text in zip(values, spellings, strict=False)]


def spelt_places(spellings: Spellings | None) -> int:
    return max((len(each.partition(".")[2]) for each in spellings or () if each), default=0)


def check_spellings(spellings: Spellings | None, values: Sequence[Number | None]) -> None:
    """A record's must still be those of its numbers."""
    if spellings is not None and not (
        len(spellings) == len(values)
        and all(
            each is None or (_is_unusual(each) and read_number(each) == value)
            for each, value in zip(spellings, values, strict=True)
        )
    ):
        raise refusal("no_answer")


def cells_text(rows: tuple[tuple[Number | None, ...], ...]) -> str:
    """Rows in the form that `typed_rows` reads."""
    return "; ".join(" ".join("_" if cell is None else str(cell) for cell in row) for row in rows)
