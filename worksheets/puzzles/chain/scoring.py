"""The scoring rules, and solving each task by them."""

from bisect import bisect_left
from dataclasses import replace
from fractions import Fraction

from worksheets.core.errors import message
from worksheets.core.levels import Level
from worksheets.core.numbers import Number, as_decimal
from worksheets.core.problems import Measures, Puzzle, Solved
from worksheets.puzzles.chain.data import (
    LARGEST_GROUP,
    SMALLEST_GROUP,
    Answer,
    Given,
    Link,
    Links,
    Step,
    colours_in,
    revealed,
)

PIECE_POINTS = 10
BLOCK_POINTS = 70
MOST_BONUS = 999

# The last entry of a table holds for all that follow. Doubling on past MOST_BONUS would change no score.
CHAIN_BONUS = {1: 0, 2: 8, 3: 16, 4: 32, 5: 64, 6: 128, 7: 256, 8: 512, 9: MOST_BONUS}
COLOUR_BONUS = {1: 0, 2: 3, 3: 6, 4: 12, 5: 24}
GROUP_BONUS = {4: 0, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7, 11: 10}

SHORTCUT_START = 70
SHORTCUT_BLOCKS = tuple(Fraction(halves, 2) for halves in (2, 5, 7, 12, 21))  # for a spare piece, by link

_LEVELS: dict[str, Level] = {"garbage": "medium", "compare": "hard", "estimate": "hard", "missing": "expert"}


def _look_up(table: dict[int, int], key: int) -> int:
    return table[min(key, max(table))]


def step_of(index: int, link: Link) -> Step:
    sizes = [group.size for group in link if group.size]
    chain, colour = _look_up(CHAIN_BONUS, index + 1), COLOUR_BONUS[colours_in(link)]
    groups = tuple(_look_up(GROUP_BONUS, size) for size in sizes)
    bonus = min(max(1, chain + colour + sum(groups)), MOST_BONUS)
    return Step(index, sum(sizes), chain, colour, groups, bonus, PIECE_POINTS * sum(sizes) * bonus)


def steps_of(links: Links) -> tuple[Step, ...]:
    return tuple(step_of(index, link) for index, link in enumerate(links))


def score_of(links: Links) -> int:
    return sum(step.points for step in steps_of(links))


def outcome(links: Links, drop: int = 0) -> Answer:
    score = score_of(links)
    return Answer(score, *divmod(score + drop, BLOCK_POINTS))


def shortcut_extras(links: Links) -> list[Number]:
    """The blocks that the shortcut adds for each link."""
    spare = (step.pieces - SMALLEST_GROUP for step in steps_of(links))
    return [as_decimal(count * blocks) for count, blocks in zip(spare, SHORTCUT_BLOCKS, strict=True)]


def estimate_error(answer: Answer) -> Number:
    assert answer.estimate is not None and answer.garbage is not None
    return as_decimal(abs(Fraction(answer.estimate) - answer.garbage))


def trials(links: Links, index: int, size: int, most: int) -> list[tuple[int, Step]]:
    """The last sizes that a child who counts upwards tries in the hidden link, and how each scores."""
    tried = range(max(SMALLEST_GROUP, size - most + 1), size + 1)
    return [(each, step_of(index, revealed(links, each)[index])) for each in tried]


def level_of(puzzle: Puzzle[Given]) -> Level:
    if puzzle.task in _LEVELS:
        return _LEVELS[puzzle.task]
    return "easy" if any(len(link) > 1 for link in puzzle.given.all_links) else "starter"


def solve(puzzle: Puzzle[Given]) -> Solved[Answer]:
    given = puzzle.given
    links = given.all_chains[0]
    if given.chains:
        first, second = (score_of(chain) // BLOCK_POINTS for chain in given.chains)
        if first == second:
            return Solved("none", reason=message("chain.tie", blocks=first))
        steps = [replace(step, chain=side) for side in (0, 1) for step in steps_of(given.chains[side])]
        return _unique(puzzle, Answer(more=int(second > first)), tuple(steps))
    if given.score is not None:
        return _find_hidden(puzzle, links, given.score)
    answer = outcome(links, given.drop)
    if puzzle.task == "estimate":
        answer = replace(answer, estimate=as_decimal(SHORTCUT_START + sum(shortcut_extras(links))))
    return _unique(puzzle, answer, steps_of(links))


def _find_hidden(puzzle: Puzzle[Given], links: Links, score: int) -> Solved[Answer]:
    """One more piece always scores more, so at most one size fits."""

    def score_with(size: int) -> int:
        return score_of(revealed(links, size))

    size = bisect_left(range(LARGEST_GROUP), score, lo=SMALLEST_GROUP, key=score_with)
    if score_with(size) != score:
        reason = message("chain.no_size", score=score, size=size, nearest=score_with(size))
        return Solved("none", reason=reason)
    return _unique(puzzle, Answer(size=size), steps_of(revealed(links, size)))


def _unique(puzzle: Puzzle[Given], answer: Answer, steps: tuple[Step, ...]) -> Solved[Answer]:
    given = puzzle.given
    measures: Measures = {"links": given.length, "colours": max(map(colours_in, given.all_links))}
    return Solved("unique", (answer,), level_of(puzzle), steps, measures)
