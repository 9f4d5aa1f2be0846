"""Numbers in words. All that differs between languages is under `spell` in the words files."""

from collections.abc import Iterable

from worksheets.core.numbers import Number
from worksheets.drawing.style import Style
from worksheets.topics.place.two_forms import SOFT_HYPHEN


def in_words(number: Number, style: Style) -> str:
    whole, _, places = str(number).partition(".")
    words = _tidy(_whole(int(whole), 0, style))
    if not places:
        return words
    return style.say(
        "spell.decimal" if int(whole) else "spell.below_one",
        whole=words,
        digits=style.say("spell.between_digits").join(_whole(int(each), 0, style) for each in places),
        parts=style.say(f"spell.parts.{len(places)}", count=int(places), words=_whole(int(places), 0, style)),
    )


def counted(piles: Iterable[tuple[int, int]], style: Style) -> str:
    """Such as 3 tens, 4 ones, from each place with its count."""
    return style.say("comma").join(style.say(f"count.{place}", count=count) for place, count in piles)


def _whole(number: int, before: int, style: Style) -> str:
    """`before` counts which unit follows, or is 0. German's one is eins, ein or eine by that."""
    if number >= 100:
        units = enumerate(map(int, style.say("spell.exponents").split()), 1)
        rank, exponent = max(each for each in units if 10 ** each[1] <= number)
        count, rest = divmod(number, 10**exponent)
        first = style.say(f"spell.unit.{rank}", count=count, words=_tidy(_whole(count, rank, style)))
        join = "after_hundreds" if rank == 1 else "before_tens" if rest < 100 else "between_groups"
        return first + style.say(f"spell.{join}") + _whole(rest, before, style) if rest else first
    if number == 1:
        return style.say("spell.one_before").split("|")[before]
    small = style.say("spell.small").split("|")
    if number < len(small):
        return small[number]
    tens = style.say("spell.tens").split("|")[number // 10 - 2]
    return style.say("spell.tens_and_ones", tens=tens, ones=small[number % 10]) if number % 10 else tens


def _tidy(words: str) -> str:
    return words.rstrip(" " + SOFT_HYPHEN)
