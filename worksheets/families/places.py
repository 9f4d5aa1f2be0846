"""Powers of ten, and the room that a number's digits take."""

from functools import lru_cache

from worksheets.core.numbers import Exact, Number, Written


@lru_cache(maxsize=16_384)
def shifted(count: int, exponent: int) -> Number:
    """`count` × 10 to the `exponent`. It works on the text, as fractions are slow."""
    while exponent < 0 and count % 10 == 0:
        count, exponent = count // 10, exponent + 1
    if exponent >= 0:
        return int(count * 10**exponent)
    text = str(count).zfill(1 - exponent)
    return Written(f"{text[:exponent]}.{text[exponent:]}")


def power(exponent: int) -> Number:
    return shifted(1, exponent)


def is_power_of_ten(number: Exact) -> bool:
    """Whether it is 1, 10, 100 or so on."""
    return str(number).rstrip("0") == "1"


def largest_as_long(number: Exact, least_digits: int = 1) -> int:
    """999 for 352. Room that goes by this tells a number's length, and nothing more."""
    return int(10 ** max(least_digits, len(str(int(number))))) - 1
