"""Candidates for each task."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import ProblemSpec, Puzzle
from worksheets.families.interface import Source
from worksheets.puzzles.stairs.data import BEATS, HANDS, MOST_STEPS, Given, Moves, Pair
from worksheets.puzzles.stairs.options import Options
from worksheets.puzzles.stairs.solve import LONGEST_TRACK, solve
from worksheets.puzzles.stairs.tree import (
    DEEPEST,
    ROOMY_ROWS,
    USUAL_ROWS,
    model_row,
    must_win_all,
    rows,
    tree,
)

_SHORT_MOVES = [Moves(*lengths) for lengths in product(range(1, 6), repeat=3) if len(set(lengths)) > 1]
_USUAL_ENTRIES = range(3, 8)
_MOST_HARD_ROWS = 4  # of which A4 holds three trees
_LOWEST_TOP = {"ways": 4, "count": 3}
_USUAL_COUNTS = {"ways": range(4, 26), "count": range(3, 101)}
_SAMPLES_BEFORE_LISTING = 2_000

Place = tuple[int, int]


def staircase_above(step: int) -> int:
    return min(MOST_STEPS, step // 5 * 5 + 5)


def track_top(options: Options) -> int:
    """One staircase serves a section. By default it has room for each child to win half of the rounds."""
    if options.steps:
        return int(options.steps.high)
    wins = max(3, int(options.rounds.high) // 2 if options.rounds else 0)
    return staircase_above(wins * max(options.first_moves.lengths))


def track_rounds(options: Options, level: Level) -> Sequence[int]:
    if options.rounds:
        return [rounds for rounds in options.rounds.units() if rounds <= LONGEST_TRACK]
    if has_room_to_play(options):
        return [3 if level == "starter" else 6]
    return [2 if level == "starter" else 3]


def has_room_to_play(options: Options) -> bool:
    """Whether each child can win twice and stay below the top."""
    return track_top(options) > 2 * min(options.first_moves.lengths)


class Games(Source[Given]):
    """Games for `track`, in which nobody reaches the top."""

    cost = 6

    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._top, self._moves = track_top(options), options.first_moves
        self._shortest = min(self._moves.lengths)
        # The rounds of a game and how many are draws. Up to a third are, so that there is enough to add.
        self.plans = [
            (rounds, draws)
            for level in spec.levels
            for rounds in track_rounds(options, level)
            for draws in ([0] if level == "starter" else range(1, max(1, rounds // 3) + 1))
            if rounds - draws <= self._wins_left((0, 0))
        ]

    def _wins_left(self, place: Place) -> int:
        return sum((self._top - 1 - step) // self._shortest for step in place)

    def _next(self, place: Place, wins: int, draws: int) -> list[tuple[Pair, Place]]:
        """The pairs of hands after which the game can still be played out."""
        found: list[tuple[Pair, Place]] = [((hand, hand), place) for hand in HANDS if draws]
        for hand in HANDS if wins else ():
            move = self._moves[hand]
            for pair, after in (
                ((hand, BEATS[hand]), (place[0] + move, place[1])),
                ((BEATS[hand], hand), (place[0], place[1] + move)),
            ):
                if max(after) < self._top and self._wins_left(after) >= wins - 1:
                    found.append((pair, after))
        return found

    def propose(self, chance: Chance) -> Given | None:
        if not self.plans:
            return None
        rounds, draws = chance.pick(self.plans)
        wins, place, hands = rounds - draws, (0, 0), []
        for is_draw in chance.shuffled([True] * draws + [False] * wins):
            pair, place = chance.pick(self._next(place, 0 if is_draw else wins, is_draw))
            wins -= not is_draw
            hands.append(pair)
        return Given(self._top, rounds, self._moves, tuple(hands))

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        # Long games in order would all begin alike, and there are too many to reach the end.
        if any(rounds > 4 for rounds, _ in self.plans):
            yield from (self.propose(chance) for _ in range(_SAMPLES_BEFORE_LISTING))
        for rounds, draws in self.plans:
            for hands in self._games((0, 0), rounds - draws, draws):
                yield Given(self._top, rounds, self._moves, hands)

    def _games(self, place: Place, wins: int, draws: int) -> Iterator[tuple[Pair, ...]]:
        if not wins + draws:
            yield ()
        for pair, after in self._next(place, wins, draws):
            is_draw = after == place
            yield from ((pair, *rest) for rest in self._games(after, wins - (not is_draw), draws - is_draw))


class Sizes(Source[Given]):
    """Problems for `ways` and `count`, which are few enough to list.

    Samples hold the usual moves alone. The generator turns to the list only when samples give nothing
    fresh, so the other moves come once the usual ones are used.
    """

    cost = 4

    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._spec = options, spec
        self._first = fitting(options, spec, options.first_moves) or all_fitting(options, spec)

    def propose(self, chance: Chance) -> Given | None:
        return chance.pick(self._first) if self._first else None

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        yield from all_fitting(self._options, self._spec)


def all_fitting(options: Options, spec: ProblemSpec) -> tuple[Given, ...]:
    found = fitting(options, spec, options.first_moves)
    if options.moves:
        return found if spec.task == "ways" else tuple(dict.fromkeys((*found, *_larger_trees(options, spec))))
    others = [each for moves in _SHORT_MOVES for each in fitting(options, spec, moves)]
    # Moves that nobody asked for should not make a problem larger than it need be.
    modest = [each for each in others if is_modest(Puzzle(spec.task, each))]
    return (*found, *(modest if modest or found else others))


def _larger_trees(options: Options, spec: ProblemSpec) -> Iterator[Given]:
    """One set of moves has few modest trees, so others follow. Stated rounds admit the very largest."""
    for given in _sizes(options, spec, options.first_moves):
        solved = solve(Puzzle("count", given))
        if solved.level and (options.rounds or int(solved.measures["branches"]) <= ROOMY_ROWS):
            yield given


@lru_cache(maxsize=1024)
def fitting(options: Options, spec: ProblemSpec, moves: Moves) -> tuple[Given, ...]:
    """The problems with these moves. Stated sizes are kept to, and other sizes are modest if any is."""
    puzzles = (Puzzle(spec.task, given) for given in _sizes(options, spec, moves))
    found = [puzzle for puzzle in puzzles if solve(puzzle).level in spec.levels]
    if options.steps is None:
        found = list(filter(is_modest, found)) or (found if moves == options.first_moves else [])
    return tuple(puzzle.given for puzzle in found)


def _sizes(options: Options, spec: ProblemSpec, moves: Moves) -> Iterator[Given]:
    stride, longest = moves.stride, max(moves.lengths)
    if spec.task == "ways":
        # Stated moves such as 7, 9 and 10 need a longer table before anything lands twice.
        entries = range(3, 21) if options.moves else _USUAL_ENTRIES
        tops = options.steps.units() if options.steps else [stride * each for each in entries]
        yield from (Given(steps, None, moves) for steps in tops if steps <= MOST_STEPS)
        return
    for rounds in options.rounds.units() if options.rounds else (2, 3):
        for steps in options.steps.units() if options.steps else range(stride, MOST_STEPS + 1, stride):
            if rounds <= DEEPEST and steps <= rounds * longest:
                given = Given(steps, rounds, moves)
                level = "hard" if must_win_all(given) else "expert"
                # Ties and losses in three rounds make a tall tree, which would leave room for few.
                is_asked_for = (
                    level == "hard" or rounds == 2 or options.rounds or options.steps or options.moves
                )
                if level in spec.levels and is_asked_for:
                    yield given


def is_modest(puzzle: Puzzle[Given]) -> bool:
    """Whether a problem is worth a table or a tree, and needs only a small one."""
    solved = solve(puzzle)
    if solved.level is None or solved.answers[0].count not in _USUAL_COUNTS[puzzle.task]:
        return False
    given = puzzle.given
    if given.steps < _LOWEST_TOP[puzzle.task]:
        return False
    if puzzle.task == "ways":
        return solved.measures["entries"] in _USUAL_ENTRIES
    # Where any win ends the game, more rounds only add more draws.
    is_a_climb = given.steps > min(given.moves.lengths) or given.rounds == 2
    most = _MOST_HARD_ROWS if must_win_all(given) else USUAL_ROWS if given.rounds == 2 else ROOMY_ROWS
    has_model = model_row(rows(given, tree(given))) is not None
    return is_a_climb and has_model and int(solved.measures["branches"]) <= most
