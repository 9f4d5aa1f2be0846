"""Seeded chance that gives the same draws on every system."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """One stream of draws, named by its parts.

    Everything is built on `Random.random()`, the only sequence that Python promises to keep.
    """

    __slots__ = ("random",)

    def __init__(self, *parts: str | int) -> None:
        name = "\x1f".join(map(str, parts)).encode()
        self.random = Random(int.from_bytes(sha256(name).digest()[:16])).random

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        return self.shuffled(items)[:count]
