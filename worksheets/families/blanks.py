"""Blanks as a teacher types them in a topic's question."""

import re
from typing import TypeVar

from worksheets.core.readers import Reader, scalar
from worksheets.core.spelling import plain
from worksheets.core.typed import is_blank

T = TypeVar("T")
TYPED_BLANK = r"(?:_+|[□☐◻▢?]|\[ ?\])"  # a part of a task's pattern


def marks_blank(word: str) -> bool:
    return re.fullmatch(TYPED_BLANK, word) is not None


class OrBlank(Reader[T | None]):
    """A value in a list, or None for a blank, which there may be a letter too."""

    def __init__(self, item: Reader[T]) -> None:
        self.item = item

    def read(self, raw: object) -> T | None:
        return None if raw is None or is_blank(plain(scalar(raw))) else self.item.read(raw)

    def write(self, value: T | None) -> object:
        return "_" if value is None else self.item.write(value)
