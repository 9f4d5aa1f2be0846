"""What divides a number."""

from math import isqrt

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
