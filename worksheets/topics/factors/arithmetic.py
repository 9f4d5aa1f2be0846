"""What divides a number, and numbers typed after a word."""

import re
from math import isqrt

from worksheets.core.readers import Whole

LARGEST = 9_999
LARGEST_LISTED = 1_000  # its factors must fit a box, and 840 has 32
TABLES = 12


def pairs_of(number: int) -> list[tuple[int, int]]:
    return [(each, number // each) for each in range(1, isqrt(number) + 1) if number % each == 0]


def factors_of(number: int) -> list[int]:
    return sorted({each for pair in pairs_of(number) for each in pair})


def primes_of(number: int) -> list[int]:
    """Its prime factors from the least, each as often as it divides."""
    primes, trial = [], 2
    while trial * trial <= number:
        if number % trial:
            trial += 1
        else:
            primes.append(trial)
            number //= trial
    return primes + [number] * (number > 1)


def is_prime(number: int) -> bool:
    """By trying every smaller number, which shares nothing with `primes_of`."""
    return number > 1 and all(number % each for each in range(2, number))


def numbers_after(words: str, text: str) -> tuple[int, ...]:
    """Those of `gcd 12 18`, `GCF(12, 18)` or `factors of 1,000`. Text of another form has none."""
    found = re.fullmatch(rf"(?:{words})(?: of| von)?[ (]+([-\d].*?)\)?(?: ?= ?[_□?]*)?", text, re.IGNORECASE)
    if not found:
        return ()
    # 1,250 is one number and 12,18 is two. So is 12,180, which as one would be over every limit.
    listed = re.sub(r"(?<!\d)(\d),(?=\d{3}\b)", r"\1", found[1])
    items = [each for each in re.split(r"[ ,;]+", listed) if each not in ("", "and", "und")]
    return tuple(map(Whole(-(10**15), 10**15).read, items))
