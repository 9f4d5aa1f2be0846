"""The staircase game's givens, answer and steps, as the record stores them."""

from dataclasses import dataclass
from math import gcd
from typing import Literal

Hand = Literal["rock", "scissors", "paper"]
Pair = tuple[Hand, Hand]  # the first child's hand, then the second's

HANDS: tuple[Hand, ...] = ("rock", "scissors", "paper")
BEATS: dict[Hand, Hand] = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
PLAYERS = ("A", "B")

MOST_STEPS = 100
MOST_ROUNDS = 20
LONGEST_MOVE = 20


@dataclass(frozen=True, slots=True)
class Moves:
    """How far a win with each hand climbs."""

    rock: int
    scissors: int
    paper: int

    def __getitem__(self, hand: Hand) -> int:
        return self.lengths[HANDS.index(hand)]

    @property
    def lengths(self) -> tuple[int, int, int]:
        return self.rock, self.scissors, self.paper

    @property
    def stride(self) -> int:
        """Nobody ever stands between the multiples of this."""
        return gcd(*self.lengths)

    @property
    def ratio(self) -> tuple[int, ...]:
        """Equal for moves that make the same tables and trees, such as 3, 6, 6 and 2, 1, 2."""
        return tuple(sorted(length // self.stride for length in self.lengths))


USUAL = Moves(3, 6, 6)


@dataclass(frozen=True, slots=True)
class Given:
    steps: int
    rounds: int | None  # None for `ways`, which takes as many wins as it needs
    moves: Moves
    hands: tuple[Pair, ...] | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    count: int | None = None
    positions: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    """Where both stand after a round of `track`."""

    round: int
    winner: int | None
    positions: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Landing:
    """One entry in the table of `ways`."""

    step: int
    count: int


@dataclass(frozen=True, slots=True)
class Finish:
    """The games of `count` that the first child wins in exactly this round."""

    round: int
    count: int
