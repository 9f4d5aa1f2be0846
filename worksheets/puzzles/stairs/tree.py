"""The tree of games that a child fills in for `count`."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import Literal, NamedTuple

from worksheets.puzzles.stairs.data import HANDS, Given, Hand

USUAL_ROWS = 5  # of which A4 holds four trees, and A5 one with the boxes of grade 1
ROOMY_ROWS = 8
SPELT_OUT_ALONE = 9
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
def tree(given: Given, most: int = USUAL_ROWS) -> tuple[Branch, ...]:
    """Each winning hand has a branch of its own within `most` rows, and else equal moves share one."""
    spelt_out, shared = (_grow(given, 0, 0, 1, shared) for shared in (False, True))
    if model_row(rows(given, shared)) is None:
        most = SPELT_OUT_ALONE
    return spelt_out if rows_of(spelt_out) <= most else shared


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


def _paths(branches: tuple[Branch, ...]) -> Iterator[tuple[Branch, ...]]:
    for branch in branches:
        if branch.onward:
            yield from ((branch, *rest) for rest in _paths(branch.onward))
        else:
            yield (branch,)


def missing_wins(branches: tuple[Branch, ...]) -> tuple[Branch, ...]:
    """The first run of wins that the tree leaves out because it falls short, if there is one."""
    for branch in branches:
        if branch.result == "win" and any(each.onward for each in branch.onward):
            shown = {hand for each in branch.onward if each.result == "win" for hand in each.hands}
            absent = [Branch("win", (hand,), 0) for hand in HANDS if hand not in shown]
            if rest := absent[:1] or missing_wins(branch.onward):
                return (branch._replace(hands=branch.hands[:1]), *rest)
    return ()


class Row(NamedTuple):
    """A way through the tree. It has either a last round to play, or a reason to end before that."""

    path: tuple[Branch, ...]  # without the last round
    end: Literal["won", "lost", "too_far"] | None
    last_steps: tuple[int, ...]  # where a win with each hand then takes the first child
    wins: int

    @property
    def times(self) -> int:
        return prod(len(branch.hands) for branch in self.path)

    @property
    def games(self) -> int:
        return self.wins * self.times


def rows(given: Given, branches: tuple[Branch, ...]) -> list[Row]:
    return [_row(given, path[: (given.rounds or 1) - 1]) for path in _paths(branches)]


def _row(given: Given, path: tuple[Branch, ...]) -> Row:
    step = path[-1].step if path else 0
    if step == given.steps:
        return Row(path, "won", (), 1)
    if sum(given.moves[each.hands[0]] for each in path if each.result == "loss") >= given.steps:
        return Row(path, "lost", (), 0)
    if len(path) + 1 < (given.rounds or 1):
        return Row(path, "too_far", (), 0)
    steps = tuple(step + move for move in given.moves.lengths)
    return Row(path, None, steps, sum(each >= given.steps for each in steps))


def model_row(found: list[Row]) -> int | None:
    """The row that is worked for the child: one that shows the most, but never the whole answer."""
    total = sum(row.games for row in found)
    able = [index for index, row in enumerate(found) if not row.end and 0 < row.games < total]
    return min(able, key=lambda index: found[index].times == 1, default=None)
