"""The ways to write one rate: `3/4`, `0.75`, `75%` and `7 wari 5 bu` (7割5分)."""

import re
from fractions import Fraction

from worksheets.core.errors import refusal
from worksheets.core.numbers import as_decimal, read_number
from worksheets.core.readers import Reader, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.style import Style

FORMS = ("fraction", "hundredths", "decimal", "percent", "wari")  # in the order that they are printed
MOST_PERCENT = 1000
_WARI_PLACES = ("wari", "bu", "rin")
_WARI = re.compile(r"(?:([0-9]{1,3}) ?(?:wari|割) ?)?(?:([0-9]) ?(?:bu|分) ?)?(?:([0-9]) ?(?:rin|厘))?")
_FRACTION = re.compile(r"([0-9]{1,4}) ?/ ?([1-9][0-9]{0,3})")


class Spelling(Reader[str]):
    """A rate as text, which keeps the form that it was typed in."""

    def read(self, raw: object) -> str:
        text = plain(scalar(raw)).lower()
        if found := _FRACTION.fullmatch(text):
            text = f"{int(found[1])}/{found[2]}"
        elif text and _WARI.fullmatch(text):
            text = wari_of(rate_of(text))
        elif "/" in text:
            raise refusal("percent.odd_rate", value=text)
        else:
            text = str(read_number(text.removesuffix("%"))) + "%" * text.endswith("%")
        if not 0 < rate_of(text) * 100 <= MOST_PERCENT or (rate_of(text) * 100_000).denominator > 1:
            raise refusal("percent.odd_rate", value=scalar(raw))
        return text


def form_of(text: str) -> str:
    if "/" in text:
        return "fraction"
    return "percent" if "%" in text else "wari" if text[-1].isalpha() else "decimal"


def rate_of(text: str) -> Fraction:
    if found := _WARI.fullmatch(text):
        return sum((Fraction(int(each or 0), 10**n) for n, each in enumerate(found.groups(), 1)), Fraction())
    return Fraction(text.removesuffix("%")) / (100 if "%" in text else 1)


def terms_of(text: str) -> tuple[int, int]:
    above, below = text.split("/")
    return int(above), int(below)


def wari_of(rate: Fraction) -> str:
    """A place with a 0 is left out, as in 3割5厘."""
    thousandths = rate * 1000
    if thousandths.denominator > 1:
        raise refusal("percent.no_wari", value=as_decimal(rate * 100))
    counts = (thousandths // 100, thousandths // 10 % 10, thousandths % 10)
    return " ".join(f"{count} {place}" for count, place in zip(counts, _WARI_PLACES, strict=True) if count)


def wari_text(text: str, style: Style) -> str:
    places = re.findall(r"(\d+) (\w+)", text)
    return style.say("wari_gap").join(style.say("wari." + name, count=n) for n, name in places)
