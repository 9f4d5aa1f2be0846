"""Solving and grading the three tasks, each by working forward from the bottom step."""

from collections import Counter
from functools import lru_cache

from worksheets.core.errors import Message, message
from worksheets.core.problems import Puzzle, Solved
from worksheets.puzzles.stairs.data import (
    BEATS,
    PLAYERS,
    Answer,
    Finish,
    Given,
    Landing,
    Moves,
    Pair,
    Standing,
)
from worksheets.puzzles.stairs.tree import DEEPEST, MOST_ROWS, must_win_all, rows_of, tree

LONGEST_TRACK = 12
MOST_ENTRIES = 20
MOST_WAYS = 999


def solve(puzzle: Puzzle[Given]) -> Solved[Answer]:
    if puzzle.task == "track":
        return _track(puzzle.given)
    return _ways(puzzle.given) if puzzle.task == "ways" else _count(puzzle.given)


def _off_sheet(answer: Answer, steps: tuple[object, ...], reason: Message) -> Solved[Answer]:
    return Solved("unique", (answer,), steps=steps, reason=reason)


def standings(hands: tuple[Pair, ...], moves: Moves) -> tuple[Standing, ...]:
    positions, found = [0, 0], []
    for number, pair in enumerate(hands, 1):
        winner = None if pair[0] == pair[1] else int(BEATS[pair[1]] == pair[0])
        if winner is not None:
            positions[winner] += moves[pair[winner]]
        found.append(Standing(number, winner, (positions[0], positions[1])))
    return tuple(found)


def _track(given: Given) -> Solved[Answer]:
    steps = standings(given.hands or (), given.moves)
    answer = Answer(positions=steps[-1].positions)
    if end := next((each for each in steps if max(each.positions) >= given.steps), None):
        player = PLAYERS[end.winner or 0]
        reason = message("stairs.game_over", player=player, steps=given.steps, round=end.round)
        return _off_sheet(answer, steps, reason) if end is steps[-1] else Solved("none", reason=reason)
    if len(steps) > LONGEST_TRACK:
        return _off_sheet(answer, steps, message("stairs.long_track", most=LONGEST_TRACK))
    draws = sum(each.winner is None for each in steps)
    return Solved("unique", (answer,), "easy" if draws else "starter", steps, {"draws": draws})


def ways_by_step(given: Given) -> list[int]:
    ways = [1]
    for step in range(1, given.steps + 1):
        ways.append(sum(ways[step - move] for move in given.moves.lengths if move <= step))
    return ways


def _ways(given: Given) -> Solved[Answer]:
    ways, stride = ways_by_step(given), given.moves.stride
    steps = tuple(Landing(step, ways[step]) for step in range(stride, given.steps + 1, stride))
    answer = Answer(ways[-1])
    if not answer.count:
        return _off_sheet(answer, steps, message("stairs.no_landing", steps=given.steps))
    if len(steps) > MOST_ENTRIES or max(ways) > MOST_WAYS:
        return _off_sheet(answer, steps, message("stairs.long_table", entries=MOST_ENTRIES, most=MOST_WAYS))
    return Solved("unique", (answer,), "medium", steps, {"entries": len(steps)})


def _finishes(given: Given) -> tuple[Finish, ...]:
    top, found = given.steps, []
    going = Counter({(0, 0): 1})
    for number in range(1, (given.rounds or 0) + 1):
        won, after = 0, Counter({place: 3 * games for place, games in going.items()})
        for (first, second), games in going.items():
            for move in given.moves.lengths:
                if first + move >= top:
                    won += games
                else:
                    after[first + move, second] += games
                if second + move < top:
                    after[first, second + move] += games
        found.append(Finish(number, won))
        going = after
    return tuple(found)


@lru_cache(maxsize=4096)
def _count(given: Given) -> Solved[Answer]:
    steps = _finishes(given)
    answer = Answer(sum(each.count for each in steps))
    if not answer.count:
        return _off_sheet(answer, steps, message("stairs.out_of_reach", steps=given.steps, rounds=len(steps)))
    if len(steps) > DEEPEST or (rows := rows_of(tree(given))) > MOST_ROWS:
        return _off_sheet(answer, steps, message("stairs.large_tree", rounds=DEEPEST, most=MOST_ROWS))
    return Solved("unique", (answer,), "hard" if must_win_all(given) else "expert", steps, {"branches": rows})
