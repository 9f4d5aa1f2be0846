"""Numbers held as text, so that each prints as it was typed: `0.50`, `4/4`, `7/4` or `1 3/4`."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, Written, as_decimal, as_fraction, is_fraction
from worksheets.core.problems import Value
from worksheets.core.readers import Amount, Reader, Several, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.figures import BOX, DIGITS, LABEL, Figure, Placed, Role, Text, scaled
from worksheets.drawing.parts import box, fraction, printed, row
from worksheets.drawing.style import FRACTION_BOX, Style

T = TypeVar("T")

LARGEST = 10_000_000
KINDS = ("whole", "decimals", "fractions", "negatives")
_FRACTION = re.compile(r"(-?)(?:(\d+) )?(\d+)/(\d+)")
_TERM_SCALE = 0.9  # as in the fractions that `printed` stacks
_SENTENCE = LABEL - 1
SMALL_NUMERAL = LABEL / DIGITS


class Numeral(Reader[str]):
    metavar = "NUMBER"

    def __init__(self, too_fine: str, positive: bool = False) -> None:
        """`too_fine` is the code of the error for over four decimal places, or a denominator over 100."""
        self.too_fine, self.positive = too_fine, positive

    def read(self, raw: object) -> str:
        value = Amount(-LARGEST, LARGEST).read(raw)
        if self.positive and value <= 0:
            raise refusal("out_of_range", value=value, low="0.0001", high=LARGEST)
        text = re.sub(r"[+,]| ?(/) ?|(-) ", r"\1\2", plain(scalar(raw))).strip()
        if denominator_of(text) > 100 or len(places := text.partition(".")[2]) > 4:
            raise refusal(self.too_fine, value=text)
        if places:
            return f"{'-' * (value < 0)}{int(abs(Fraction(value)))}.{places}"
        return text if "/" in text else str(value)


class Numerals(Several[T]):
    """A list in which `1,250` and `1 3/4` can each be one number."""

    def split(self, text: str) -> list[str]:
        text = plain(text).strip("[]")
        pieces = re.split(r"; ?|, ", text)
        is_bare = " " not in text and not re.search(r",0\d\d", text)
        if len(pieces) == 1 and (is_bare or re.search(r"/\d+,|,-?\d+ \d+/", text)):
            pieces = text.split(",")
        pieces = [each.strip() for each in pieces]
        return [word for each in pieces for word in ([each] if _FRACTION.fullmatch(each) else each.split())]


@lru_cache(maxsize=4096)
def value_of(numeral: str) -> Exact:
    if found := _FRACTION.fullmatch(numeral):
        size = int(found[2] or 0) + Fraction(int(found[3]), int(found[4]))
        return -size if found[1] else size
    return Fraction(numeral) if "." in numeral else int(numeral)


def stepped(first: Exact, step: Exact, count: int) -> Exact:
    """`first + count * step`, in ints, which is many times faster than in fractions."""
    above = first.numerator * step.denominator + count * step.numerator * first.denominator
    below = first.denominator * step.denominator
    return Fraction(above, below) if above % below else above // below


def denominator_of(numeral: str) -> int:
    """As it is written, and 1 where there is none."""
    return int(numeral.partition("/")[2] or 1)


def is_improper(numeral: str) -> bool:
    return "/" in numeral and " " not in numeral and not -1 < value_of(numeral) < 1


def kind_of(numerals: Iterable[str]) -> str:
    text = "".join(numerals)
    marks = {"-": "negatives", "/": "fractions", ".": "decimals"}
    return next((kind for mark, kind in marks.items() if mark in text), "whole")


def number_over(value: Exact, denominator: int) -> Number:
    """Over `denominator` where that can be done, and a decimal if the denominator is 1."""
    if denominator == 1:
        return as_decimal(value)
    return as_fraction(value, None if denominator % value.denominator else denominator)


def numeral_of(number: Number, mixed: bool) -> str:
    if not (mixed and isinstance(number, Written) and number.is_fraction and abs(number) > 1):
        return str(number)
    above, below = number.terms
    return f"{'-' * (above < 0)}{abs(above) // below} {abs(above) % below}/{below}"


def numeral_text(numeral: str, style: Style) -> str:
    if "/" in numeral:
        return numeral.replace("-", "−").replace(" ", "\N{NO-BREAK SPACE}")
    return style.decimal(numeral)


def equal_forms(number: Number, mixed: bool) -> list[str]:
    """Each way to write it that a teacher would accept, with the usual one first."""
    if not is_fraction(number):
        return [str(number)]
    forms = ((number, mixed), (number, not mixed), (as_fraction(number), mixed))
    return list(dict.fromkeys(numeral_of(*each) for each in forms))


def forms_text(values: Iterable[Value], mixed: bool, style: Style) -> str:
    """Answers on one line, each in all its forms."""
    forms = (equal_forms(each, mixed) for each in values if not isinstance(each, str))
    return "; ".join(" = ".join(numeral_text(each, style) for each in equal) for equal in forms)


def numeral_figure(numeral: str, style: Style, role: Role = "given") -> Figure:
    if not (found := _FRACTION.fullmatch(numeral)):
        return printed(style.decimal(numeral), style, role)

    def term(text: str, height: float) -> Figure:
        width = style.width(text, bold=True)
        return Figure(width, height, (Text(width / 2, height / 2, text, DIGITS, role, underline=False),))

    stack = scaled(fraction(term(found[3], 5.6), term(found[4], 5.6), style, role), _TERM_SCALE)
    before = "−" * bool(found[1]) + (found[2] or "")
    return row([term(before, 5.6), stack], style, 0.4) if before else stack


def framed(frame: Figure, content: Figure) -> Figure:
    """In the middle of the frame, and smaller if it would not fit."""
    scale = min(1, (frame.width - 1) / content.width, (frame.height - 0.5) / content.height)
    x, y = (frame.width - content.width * scale) / 2, (frame.height - content.height * scale) / 2
    return Figure(frame.width, frame.height, (*frame.shapes, Placed(content, x, y, scale)))


def numeral_box(value: Value | None, width: float, style: Style, tall: bool, mixed: bool) -> Figure:
    """A box that is `tall` enough for a fraction, which it shows `mixed` or improper."""
    height = FRACTION_BOX if tall else BOX
    if not (isinstance(value, Written) and is_fraction(value)):
        return box(value, width, style, height)
    return framed(box(None, width, style, height), numeral_figure(numeral_of(value, mixed), style, "answer"))


def sentence(key: str, style: Style, **values: str | int) -> Figure:
    """A line of an explanation. Each text among the values is a numeral, and a fraction is stacked."""
    marked = {name: f"|{each}|" if isinstance(each, str) else each for name, each in values.items()}
    pieces = style.say(key, **marked).split("|")
    if not any("/" in each for each in pieces[1::2]):
        pieces[1::2] = map(style.decimal, pieces[1::2])
        return style.paragraph("".join(pieces), style.room, _SENTENCE, "working")
    line = row(
        (
            scaled(numeral_figure(each, style, "working"), SMALL_NUMERAL)
            if n % 2
            else style.lines([each.strip()], _SENTENCE, "working")
            for n, each in enumerate(pieces)
        ),
        style,
        0.9,
    )
    return scaled(line, min(1, style.room / line.width))
