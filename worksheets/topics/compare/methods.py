"""How two numbers are told apart: the skill that it takes, its level, and how a teacher would put it."""

from functools import lru_cache
from math import lcm

from worksheets.core.levels import Level
from worksheets.core.numbers import as_decimal, decimal_places
from worksheets.core.numerals import kind_of, value_of
from worksheets.drawing.figures import LABEL, Figure, scaled
from worksheets.drawing.parts import fraction, row
from worksheets.drawing.style import Style
from worksheets.topics.compare.numerals import places_in, terms_of

LEVEL_OF: dict[str, Level] = {
    "small-numbers": "easy",
    "more-digits": "easy",
    "first-digit": "easy",
    "same-places": "easy",
    "like-denominators": "easy",
    "opposite-signs": "easy",
    "same-number": "medium",
    "later-digit": "medium",
    "different-places": "medium",
    "last-zero": "medium",
    "like-numerators": "medium",
    "both-negative": "medium",
    "same-digits": "hard",
    "longer-is-smaller": "hard",
    "unlike-fractions": "hard",
    "fraction-and-decimal": "hard",
    "negative-parts": "hard",
}
_WORKING_SCALE = 0.72


@lru_cache(maxsize=256)
def skill_for(first: str, second: str) -> str:
    low, high = sorted((first, second), key=value_of)
    kind = kind_of((low, high))
    if value_of(low) < 0:
        is_whole = all(isinstance(value_of(each), int) for each in (low, high))
        return "opposite-signs" if value_of(high) >= 0 else "both-negative" if is_whole else "negative-parts"
    if kind == "whole" and len(high) == 1:
        return "small-numbers"
    if low == high:
        return "same-number"
    if kind == "fractions":
        return _fraction_skill(low, high)
    if kind == "decimals":
        if value_of(low) == value_of(high):
            return "last-zero"
        longer = places_in(low) - places_in(high)
        return "longer-is-smaller" if longer > 0 else "different-places" if longer else "same-places"
    if len(low) != len(high):
        return "more-digits"
    return (
        "same-digits"
        if sorted(low) == sorted(high)
        else "later-digit"
        if low[0] == high[0]
        else "first-digit"
    )


def _fraction_skill(low: str, high: str) -> str:
    if "." in low + high:
        return "fraction-and-decimal"
    (a, b), (c, d) = terms_of(low), terms_of(high)
    return (
        "like-denominators" if b == d or 1 in (b, d) else "like-numerators" if a == c else "unlike-fractions"
    )


def reasons(numerals: tuple[str, ...], first: str, second: str, style: Style) -> list[str | Figure]:
    """Why `first` and `second` compare as they do. Any renaming is shown for all the `numerals`."""
    skill = skill_for(first, second)
    if skill in ("first-digit", "later-digit", "same-digits", "same-places"):
        width = max(len(first), len(second))
        one, other = next(
            each for each in zip(first.zfill(width), second.zfill(width), strict=True) if each[0] != each[1]
        )
        return [style.say("why.digits", first=one, second=other)]
    if skill in ("different-places", "longer-is-smaller", "last-zero"):
        return [style.say("why.places"), _as_decimals(numerals, style)]
    if skill == "fraction-and-decimal" and None not in (decimal_places(value_of(each)) for each in numerals):
        return [style.say("why.as_decimals"), _as_decimals(numerals, style)]
    if skill in ("unlike-fractions", "fraction-and-decimal") or (
        skill == "like-denominators" and any(" " in each or "/" not in each for each in numerals)
    ):
        return [style.say("why.common"), _over_one_denominator(numerals, style)]
    return [style.say(f"why.{'both-negative' if skill == 'negative-parts' else skill}")]


def _as_decimals(numerals: tuple[str, ...], style: Style) -> Figure:
    texts = [str(as_decimal(value_of(each))) if "/" in each else each for each in numerals]
    places = max(map(places_in, texts))
    filled = [each + "." * ("." not in each) + "0" * (places - places_in(each)) for each in texts if places]
    return style.paragraph("    ".join(map(style.decimal, filled or texts)), style.room, LABEL, "working")


def _over_one_denominator(numerals: tuple[str, ...], style: Style) -> Figure:
    below = lcm(*(terms_of(each)[1] for each in numerals))
    renamed = [
        fraction(str(int(value_of(each) * below)).replace("-", "−"), str(below), style, "working")
        for each in numerals
    ]
    figure = row(renamed, style, 6)
    return scaled(figure, min(_WORKING_SCALE, style.room / figure.width))
