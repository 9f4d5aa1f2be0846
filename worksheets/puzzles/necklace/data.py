"""A necklace's givens, answer and steps as the record stores them, and the family's limits."""

from dataclasses import dataclass

Ring = tuple[int, ...]  # clockwise from the top
Beads = tuple[int | None, ...]  # a ring with None for a blank
Run = tuple[int, int]  # its first bead, and how many it takes clockwise

PERFECT_TASKS = ("complete", "arrange")

MOST_BEADS = 15
LARGEST_BEAD = 999
MOST_TOTALS = 12

SHEET_BEADS = range(3, 11)
ARRANGE_BEADS = range(3, 7)
LARGEST_DRAWN_BEAD = 99
LONGEST_STRIP = 100


@dataclass(frozen=True, slots=True)
class Given:
    beads: Beads
    totals: tuple[int, ...]  # those asked for; except in `totals`, the whole strip
    numbers: Ring | None  # the beads, where `arrange` lists them


@dataclass(frozen=True, slots=True)
class Answer:
    """Each task sets one field."""

    runs: tuple[Run, ...] | None = None
    totals: tuple[int, ...] | None = None
    beads: Ring | None = None
    rings: tuple[Ring, ...] | None = None


@dataclass(frozen=True, slots=True)
class Step:
    bead: int
    value: int
