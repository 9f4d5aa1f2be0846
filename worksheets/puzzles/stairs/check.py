"""The printed rules applied to an answer, by other methods than the solver's."""

from functools import cache
from itertools import product
from math import comb

from worksheets.core.problems import Puzzle
from worksheets.puzzles.stairs.data import HANDS, Answer, Given, Hand

_WINS = {("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")}


def obeys_rules(puzzle: Puzzle[Given], answer: Answer) -> bool:
    given = puzzle.given
    if puzzle.task == "track":
        first = sum(_climb(given, own, other) for own, other in given.hands or ())
        second = sum(_climb(given, own, other) for other, own in given.hands or ())
        return answer == Answer(positions=(first, second)) and max(first, second) < given.steps
    return answer == Answer(_orders(given) if puzzle.task == "ways" else _games(given))


def _climb(given: Given, own: Hand, other: Hand) -> int:
    return given.moves[own] if (own, other) in _WINS else 0


def _orders(given: Given) -> int:
    """For each number of wins with each hand that adds up, the orders of those wins."""
    rock, scissors, paper = given.moves.lengths
    total = 0
    for rocks, cuts in product(range(given.steps // rock + 1), range(given.steps // scissors + 1)):
        wraps, rest = divmod(given.steps - rocks * rock - cuts * scissors, paper)
        if wraps >= 0 and not rest:
            total += comb(rocks + cuts + wraps, wraps) * comb(rocks + cuts, cuts)
    return total


def _games(given: Given) -> int:
    """Play all nine pairs of hands in every round."""
    climbs = [(_climb(given, one, two), _climb(given, two, one)) for one, two in product(HANDS, HANDS)]

    @cache
    def won(to_go: int, other_to_go: int, rounds: int) -> int:
        if to_go <= 0 or other_to_go <= 0 or not rounds:
            return int(to_go <= 0)
        return sum(won(to_go - own, other_to_go - other, rounds - 1) for own, other in climbs)

    return won(given.steps, given.steps, given.rounds or 0)
