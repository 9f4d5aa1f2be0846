"""Numbers held as their text, because here 0.50 is not 0.5, nor 2/4 1/2, nor 7/4 1 3/4."""

import re
from decimal import Decimal
from fractions import Fraction

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, Written, read_number
from worksheets.core.numerals import denominator_of, value_of
from worksheets.core.problems import Value
from worksheets.core.readers import Reader, Several, scalar
from worksheets.core.spelling import plain

LARGEST = 10**15 - 1


class LongNumeral(Reader[str]):
    """With as many digits as can be typed, since nothing is calculated with it."""

    metavar = "NUMBER"

    def read(self, raw: object) -> str:
        text = re.sub(r" ?/ ?", "/", " ".join(plain(scalar(raw)).split()))
        read_number(text)  # refuses what is no number, or could be two
        text = re.sub(r"^\+ ?|,|(?<=^-) ", "", text)
        return re.sub(r"(?<![\d.])0+(?=\d)", "", re.sub(r"(?<!\d)\.", "0.", text))


class LongNumerals(Several[str]):
    def split(self, text: str) -> list[str]:
        """A comma may be inside a number, and so may a space, so the plainest separator is taken."""
        text = plain(text).strip("[] ")
        is_spaced = " " in text and not ("/" in text and "," in text)
        separator = next((each for each in (";", ", ") if each in text), " " if is_spaced else ",")
        if separator == "," and (doubtful := re.search(r"\d+,0\d\d\b", text)):
            raise refusal("comma_in_list", value=doubtful[0])
        return [each.strip() for each in text.split(separator) if each.strip()]


def terms_of(numeral: str) -> tuple[int, int]:
    """A fraction's as it is written, though a mixed number's are improper. Any other's are the lowest."""
    value = value_of(numeral)
    below = denominator_of(numeral) if "/" in numeral else value.denominator
    return value.numerator * below // value.denominator, below


def number_of(numeral: str) -> Number:
    """As a record holds it."""
    if "/" in numeral:
        return Written("{}/{}".format(*terms_of(numeral)))
    return Written(numeral) if "." in numeral else int(numeral)


def size_of(numeral: str) -> Exact:
    """Its distance from 0."""
    return value_of(numeral.lstrip("-"))


def difference(first: Value, second: Value) -> int:
    """Has the sign of first − second. It cross-multiplies the texts, which shares nothing with `value_of`."""
    (a, b), (c, d) = _ratio(str(first)), _ratio(str(second))
    return a * d - c * b


def _ratio(text: str) -> tuple[int, int]:
    if "/" not in text:
        return Decimal(text).as_integer_ratio()
    size = sum(map(Fraction, text.lstrip("-").split()))
    return -size.numerator if text.startswith("-") else size.numerator, size.denominator


def places_in(numeral: str) -> int:
    return len(numeral.partition(".")[2])
