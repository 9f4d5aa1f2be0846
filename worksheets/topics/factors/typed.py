"""Numbers typed after a word, as in `gcd 12 18`."""

import re

from worksheets.core.errors import refusal
from worksheets.core.readers import Whole
from worksheets.families.blanks import TYPED_BLANK


def numbers_after(words: str, text: str) -> tuple[int, ...]:
    """Those of `gcd 12 18`, `GCF(12, 18)` or `factors of 1,000`. Text of another form has none."""
    found = re.fullmatch(
        rf"(?:{words})(?: of| von)?[ (]+([-\d].*?)\)?(?: ?= ?{TYPED_BLANK}?)?", text, re.IGNORECASE
    )
    if not found:
        return ()
    # 1,250 is one number and 12,18 is two. So is 12,180, which as one would be over every limit.
    listed = re.sub(r"(?<!\d)(\d),(?=\d{3}\b)", r"\1", found[1])
    items = [each for each in re.split(r"[ ,;]+", listed) if each not in ("", "and", "und")]
    return tuple(map(Whole(-(10**15), 10**15).read, items))


def one_or_two_after(words: str, text: str, example: str) -> tuple[int, int | None] | None:
    """With two, the question is about what they have in common."""
    numbers = numbers_after(words, text)
    if len(numbers) > 2:
        raise refusal("factors.how_many", least=1, most=2, example=example)
    return (numbers[0], numbers[1] if numbers[1:] else None) if numbers else None
