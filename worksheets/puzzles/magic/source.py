"""Candidates: a finished square, some of its cells blanked, and what is told with it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from worksheets.core.bounds import allows
from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.magic.check import TELLS
from worksheets.puzzles.magic.data import Answer, Given
from worksheets.puzzles.magic.grid import Board, Cells, goes_line_by_line, has_full_line
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.reasoning import Reasoning, reason
from worksheets.puzzles.magic.solve import level_of
from worksheets.puzzles.magic.squares import Squares

# The fewest blanks that a level can have, the usual range, and the most.
BLANKS: dict[int, dict[Level, tuple[int, int, int, int]]] = {
    3: {"starter": (1, 3, 4, 4), "easy": (5, 5, 6, 6), "medium": (1, 4, 5, 5), "hard": (3, 6, 7, 7)},
    4: {
        "starter": (1, 4, 5, 5),
        "easy": (6, 6, 8, 8),
        "medium": (1, 6, 7, 7),
        "hard": (4, 7, 8, 8),
        "expert": (4, 8, 10, 12),
    },
    5: {
        "starter": (1, 5, 6, 6),
        "easy": (7, 8, 10, 11),
        "medium": (1, 8, 10, 10),
        "hard": (5, 9, 10, 11),
        "expert": (4, 11, 13, 15),
    },
}
_COST = {3: 4, 4: 6, 5: 9}
_EXPERT_COST = {4: 16, 5: 30}
_ARRANGE_COST = 14
_DIGGINGS = 20
_MOST_FAILURES = 4
_DEEPEST_FAILURE = 1
_BEYOND_CHILDREN = ("crossing", "corner")


class Recipe(NamedTuple):
    level: Level
    size: int
    tells: tuple[str, ...]
    blanks: Sequence[int]


def recipes(options: Options, spec: ProblemSpec) -> list[Recipe]:
    """One for each wanted level that the options allow."""
    if spec.task == "arrange":
        tell = "both" if options.tell in ("total", "both") else "numbers"
        return (
            [Recipe("hard", 3, (tell,), (9,))]
            if options.size in (None, 3) and allows(options.blanks, 9)
            else []
        )
    found = []
    for level in spec.levels:
        size = options.size_at(level)
        if level in BLANKS[size]:
            fewest, low, high, most = BLANKS[size][level]
            counts = range(fewest, most + 1) if options.blanks else range(low, high + 1)
            blanks = [count for count in counts if allows(options.blanks, count)]
            found.append(Recipe(level, size, _tells(options, level, size), blanks))
    return [recipe for recipe in found if recipe.tells and recipe.blanks]


def _tells(options: Options, level: Level, size: int) -> tuple[str, ...]:
    """What may be told at a level. One that is named twice comes up twice as often."""
    possible: tuple[str, ...]
    if level == "expert":
        possible = ("both", "numbers")
    elif level == "hard":
        possible = ("numbers", "total", "neither", "both") if size == 3 else ("numbers",)
    else:
        possible = ("neither", "numbers") if level == "medium" else ("total", "both")
    if options.tell:
        return (options.tell,) if options.tell in possible else ()
    if options.numbers:
        return tuple(tell for tell in possible if TELLS[tell][1])[:1]
    return ("numbers", *possible[:3]) if level == "hard" else possible[:1]


class Candidates(Source[Given]):
    aims = True

    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._arranges = options, spec.task == "arrange"
        self._recipes = recipes(options, spec)
        self._squares = {recipe.size: Squares(options, recipe.size) for recipe in self._recipes}
        costs = [(_EXPERT_COST if each.level == "expert" else _COST)[each.size] for each in self._recipes]
        self.cost = (_ARRANGE_COST if self._arranges else max(costs, default=1)) + 4 * bool(options.decimals)

    def propose(self, chance: Chance) -> Given | None:
        if not self._recipes:
            return None
        recipe = chance.pick(self._recipes)
        tell = chance.pick(recipe.tells)
        square = self._squares[recipe.size].draw(chance, like_runs=TELLS[tell][1])
        return None if square is None else self._dug(recipe, tell, square, chance)

    def alike(self, problem: Problem[Given, Answer], chance: Chance) -> Given | None:
        square = tuple(int(each * self._options.per_whole) for each in problem.answer.values)
        fitting = [each for each in self._recipes if each.size**2 == len(square)]
        if not fitting:
            return None
        recipe = chance.pick(fitting)
        return self._dug(recipe, chance.pick(recipe.tells), square, chance)

    def _dug(self, recipe: Recipe, tell: str, square: Cells, chance: Chance) -> Given | None:
        count = chance.pick(recipe.blanks)
        for _ in range(_DIGGINGS):
            if blanks := _dig(recipe, count, chance):
                return self._given(recipe, tell, square, blanks)
        return None

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        few = {size: squares.few() for size, squares in self._squares.items()}
        if None in few.values():
            yield from super().everything(chance)
        squares = chance.shuffled(few.get(3) or ())
        patterns = chance.shuffled(
            (recipe, tell, sum(1 << cell for cell in cells))
            for recipe in self._recipes
            if recipe.size == 3
            for tell in dict.fromkeys(recipe.tells)
            for count in recipe.blanks
            for cells in combinations(range(9), count)
        )
        # Each round has every square, under a different pattern each, so any stretch of the list is varied.
        for turn in range(len(patterns)):
            for position, square in enumerate(squares, turn):
                recipe, tell, blanks = patterns[position % len(patterns)]
                yield self._given(recipe, tell, square, blanks)

    def _given(self, recipe: Recipe, tell: str, square: Cells, blanks: int) -> Given | None:
        tells_total, lists = TELLS[tell]
        board = Board(
            recipe.size,
            tuple([None if blanks >> cell & 1 else value for cell, value in enumerate(square)]),
            sum(square[: recipe.size]) if tells_total else None,
            tuple(sorted(square)) if lists else None,
            self._options.per_whole,
        )
        if not self._arranges:
            reasoning = reason(board)
            if (
                reasoning is None
                or level_of(board, reasoning) != recipe.level
                or not self._is_fair(reasoning)
            ):
                return None
        given = board.given()
        # A sheet on decimals or negatives should show them in every problem.
        if self._options.negatives and min(given.printed) >= 0:
            return None
        return None if self._options.decimals and all(isinstance(n, int) for n in given.printed) else given

    def _is_fair(self, reasoning: Reasoning) -> bool:
        """No rule that the page does not give, and trials that are soon over unless `blanks` is set."""
        failures = [failure for move in reasoning.moves for failure in move.failures]
        is_short = len(failures) <= _MOST_FAILURES and all(
            each.depth <= _DEEPEST_FAILURE for each in failures
        )
        return (is_short or self._options.blanks is not None) and not any(
            move.technique in _BEYOND_CHILDREN for move in reasoning.moves
        )


def _dig(recipe: Recipe, count: int, chance: Chance) -> int:
    """A bit for each of `count` blanks that are likely to suit the level, or 0 for a miss."""
    size, level = recipe.size, recipe.level
    cells = chance.shuffled(range(size * size))
    if level == "expert" or (level == "hard" and size == 3):
        blanks = sum(1 << cell for cell in cells[:count])
        return 0 if level == "expert" and goes_line_by_line(size, blanks) else blanks
    blanks = 0
    for cell in cells:
        more = blanks | 1 << cell
        if goes_line_by_line(size, more) and (level != "medium" or has_full_line(size, more)):
            blanks = more
            if blanks.bit_count() == count:
                return 0 if level == "hard" and has_full_line(size, blanks) else blanks
    return 0
