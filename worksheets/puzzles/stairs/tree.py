"""The tree of games that a child draws for `count`."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from worksheets.puzzles.stairs.data import HANDS, Given, Hand

USUAL_ROWS = 9
MOST_ROWS = 12
DEEPEST = 4


class Branch(NamedTuple):
    """Results of one round that go on alike. Each of `hands` stands for one pair of hands."""

    result: Literal["win", "draw", "loss"]  # for the first child
    hands: tuple[Hand, ...]  # the winner's
    step: int  # where the first child then stands
    onward: tuple["Branch", ...] = ()

    @property
    def rows(self) -> int:
        return rows_of(self.onward) or 1


def rows_of(branches: tuple[Branch, ...]) -> int:
    return sum(branch.rows for branch in branches)


def must_win_all(given: Given) -> bool:
    """Whether the top is out of reach after a single draw or loss."""
    return given.steps > ((given.rounds or 1) - 1) * max(given.moves.lengths)


@lru_cache(maxsize=4096)
def tree(given: Given) -> tuple[Branch, ...]:
    """Each winning hand has a branch of its own if there is room, and else equal moves share one."""
    spelt_out = _grow(given, 0, 0, 1, shared=False)
    return spelt_out if rows_of(spelt_out) <= USUAL_ROWS else _grow(given, 0, 0, 1, shared=True)


def _grow(given: Given, first: int, second: int, number: int, shared: bool) -> tuple[Branch, ...]:
    top, moves, left = given.steps, given.moves, (given.rounds or 0) - number
    if first >= top or second >= top or first + (left + 1) * max(moves.lengths) < top:
        return ()
    if left == 0:
        return (Branch("win", tuple(hand for hand in HANDS if first + moves[hand] >= top), top),)

    def branch(result: Literal["win", "draw", "loss"], hand: Hand) -> Branch:
        step = min(top, first + moves[hand] * (result == "win"))
        other = second + moves[hand] * (result == "loss")
        return Branch(result, (hand,), step, _grow(given, step, other, number + 1, shared))

    wins = [branch("win", hand) for hand in HANDS]
    branches = list(_joined(wins)) if shared else wins
    if not must_win_all(given):
        branches += [branch("draw", "rock")._replace(hands=HANDS)]
        branches += _joined([branch("loss", hand) for hand in HANDS])
    # The first round is printed whole, so it must not tell which branches lead nowhere.
    return tuple(
        each
        for each in branches
        if number == 1 or each.onward or each.step == top or (each.result == "win" and not shared)
    )


def _joined(branches: list[Branch]) -> Iterator[Branch]:
    alike: dict[Branch, tuple[Hand, ...]] = {}
    for branch in branches:
        key = branch._replace(hands=())
        alike[key] = alike.get(key, ()) + branch.hands
    return (key._replace(hands=hands) for key, hands in alike.items())


def paths(branches: tuple[Branch, ...]) -> Iterator[tuple[Branch, ...]]:
    """Each row of the tree, from the first round to its end."""
    for branch in branches:
        if branch.onward:
            yield from ((branch, *rest) for rest in paths(branch.onward))
        else:
            yield (branch,)


def factors(path: tuple[Branch, ...], top: int) -> list[int]:
    """The numbers whose product is the games of a row that the first child wins."""
    return [len(branch.hands) for branch in path] if path[-1].step == top else [0]
