"""A teacher's own puzzle: hands as `rock paper; rock rock`, or the steps and rounds as `15 3`."""

import re

from worksheets.core.bounds import Bound
from worksheets.core.errors import refusal
from worksheets.core.problems import Puzzle
from worksheets.core.readers import Whole
from worksheets.core.spelling import fold
from worksheets.core.typed import typed_rows
from worksheets.puzzles.stairs.data import HANDS, LONGEST_MOVE, MOST_ROUNDS, MOST_STEPS, Given, Hand, Pair
from worksheets.puzzles.stairs.options import Options
from worksheets.puzzles.stairs.solve import standings
from worksheets.puzzles.stairs.source import staircase_above, track_top

# No single letters: S is scissors in English, and both Stein and Schere in German.
_NAMES: dict[Hand, str] = {
    "rock": "rock stone stein グー ぐー グ ぐ ぐう グウ 石 ✊ 👊",
    "scissors": "scissors scissor schere チョキ ちょき チ ち はさみ ✌",
    "paper": "paper papier パー ぱー パ ぱ ぱあ パア 紙 ✋ 🖐",
}
_HAND_NAMED = {name: hand for hand, names in _NAMES.items() for name in names.split()}
_EMOJI_STYLE = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_SIZE = Whole(-(10**9), 10**9)


def read(text: str, options: Options, task: str | None) -> Puzzle[Given]:
    rows = typed_rows(text) if text.strip() else []
    cells = [cell for row in rows for cell in row]
    if task == "track" or not all(cell.lstrip("-")[:1].isdigit() for cell in cells):
        if task not in (None, "track"):
            raise refusal("stairs.hands_not_wanted", task=task)
        return Puzzle("track", _game(rows, options))
    if len(cells) > 2:
        raise refusal("stairs.no_size")
    sizes = [_SIZE.read(cell) for cell in cells]
    steps = sizes[0] if sizes else _one(options.steps, "steps")
    rounds = sizes[1] if sizes[1:] else None if task == "ways" else _one(options.rounds, "rounds")
    if steps is None:
        raise refusal("stairs.no_size")
    return Puzzle(task or ("ways" if rounds is None else "count"), Given(steps, rounds, options.first_moves))


def _one(bound: Bound | None, name: str) -> int | None:
    if bound and bound.low != bound.high:
        raise refusal("stairs.one_size", name, value=str(bound))
    return int(bound.low) if bound else None


def _game(rows: list[list[str]], options: Options) -> Given:
    if not rows:
        raise refusal("stairs.no_hands")
    hands = tuple(_pair(row, number) for number, row in enumerate(rows, 1))
    top = track_top(options)
    if options.steps is None:
        top = max(top, staircase_above(max(standings(hands, options.first_moves)[-1].positions)))
    return Given(top, len(hands), options.first_moves, hands)


def _pair(row: list[str], number: int) -> Pair:
    hands = []
    for word in row:
        if (hand := _HAND_NAMED.get(_EMOJI_STYLE.sub("", fold(word)))) is None:
            raise refusal("stairs.unknown_hand", value=word, round=number)
        hands.append(hand)
    if len(hands) != 2:
        raise refusal("stairs.not_a_pair", round=number, found=len(hands))
    return hands[0], hands[1]


def validate(puzzle: Puzzle[Given]) -> None:
    task, given = puzzle.task, puzzle.given
    if task != "track" and given.hands is not None:
        raise refusal("stairs.hands_not_wanted", task=task)
    if task == "track" and not (given.hands and len(given.hands) == given.rounds):
        raise refusal("stairs.no_hands")
    if (given.rounds is None) != (task == "ways"):
        raise refusal("stairs.rounds_for_count")
    sizes = [("steps", given.steps, MOST_STEPS), ("rounds", given.rounds, MOST_ROUNDS)]
    for name, value, most in sizes + [(hand, given.moves[hand], LONGEST_MOVE) for hand in HANDS]:
        if value is not None and not 1 <= value <= most:
            raise refusal("out_of_range", setting=name, value=value, low=1, high=most)
