"""The staircase game (グリコ): the winner of each round of rock-paper-scissors climbs."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from math import ceil

from worksheets.core.bounds import Bound, allows
from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle, Solved, Task
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Size, size_around, without_working
from worksheets.drawing.style import Style
from worksheets.families.interface import Family, Purpose, Rules, Source
from worksheets.puzzles.stairs import count, track, typed, ways
from worksheets.puzzles.stairs.check import obeys_rules
from worksheets.puzzles.stairs.data import Answer, Given
from worksheets.puzzles.stairs.options import Options
from worksheets.puzzles.stairs.solve import LONGEST_TRACK, solve
from worksheets.puzzles.stairs.source import Games, Sizes, all_fitting, track_rounds, track_top
from worksheets.puzzles.stairs.staircase import playground, staircase
from worksheets.puzzles.stairs.tree import DEEPEST, MOST_ROWS, must_win_all
from worksheets.puzzles.stairs.usual import COUNT, TRACK, WAYS, usual

_EXAMPLE_SIZES = {
    "medium": {"steps": 4},
    "hard": {"steps": 4, "rounds": 2},
    "expert": {"steps": 3, "rounds": 2},
}


class Stairs(Family[Options, Given, Answer]):
    name = "stairs"
    options = Options
    given_type = Given
    answer_type = Answer
    tasks = (
        Task("track", TRACK.levels),
        Task("ways", WAYS.levels, ignores=("rounds",), gives_away=True),
        Task("count", COUNT.levels, gives_away=True),
    )
    typed_example = "rock paper; rock rock; scissors paper"
    common_options = ("moves",)
    solve_options = ("steps", "rounds", "moves")
    level_options = ("steps", "rounds")

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        return usual(options, task)

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        tasks = {spec.task for spec in purpose.specs}
        if options.rounds and "track" in tasks and options.rounds.low > LONGEST_TRACK:
            raise refusal("stairs.long_track", "rounds", most=LONGEST_TRACK)
        if options.rounds and "count" in tasks and options.rounds.low > DEEPEST:
            raise refusal("stairs.large_tree", "rounds", rounds=DEEPEST, most=MOST_ROWS)
        if [each.task for each in purpose.own] == ["count"] and not (options.steps or options.rounds):
            # A section with one size of tree draws it large.
            given = purpose.own[0].given
            return options.changed(steps=Bound.of([given.steps]), rounds=Bound.of([given.rounds or 1]))
        return options

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        """A small one with moves of its own, which neither uses up a problem nor gives one away."""
        if spec.task == "track":
            return options, spec
        level = spec.levels[0]
        moves = {"rock": 1, "scissors": 2, "paper": 3}
        if options.first_moves.ratio == (1, 2, 3):
            moves["scissors"] = 3
        return Options.read({"moves": moves, **_EXAMPLE_SIZES[level]}), ProblemSpec(spec.task, (level,))

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return Games(options, spec) if spec.task == "track" else Sizes(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        given = problem.given
        if not allows(options.steps, given.steps):
            yield "steps"
        if given.rounds is not None and not allows(options.rounds, given.rounds):
            yield "rounds"
        if options.moves and given.moves != options.first_moves:
            yield "moves"

    def identity(self, problem: Problem[Given, Answer]) -> Hashable:
        """With the usual moves, a race to step 13 or 14 is the race to step 15."""
        given = problem.given
        return problem.task, given.hands or ceil(given.steps / given.moves.stride), given.rounds, given.moves

    def likeness(self, problem: Problem[Given, Answer]) -> Hashable:
        """A table holds the answer for every lower top, and a tree that for fewer rounds."""
        moves = problem.given.moves
        if problem.task == "count":
            return moves.ratio, ceil(problem.given.steps / moves.stride)
        return moves.ratio if problem.task == "ways" else problem.answer

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        return max(problem.answer.positions or (problem.given.steps,))

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        return answer.positions or (answer.count or 0,)

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        given = problem.given
        if problem.task == "track":
            return (
                "track/with-draws"
                if any(first == second for first, second in given.hands or ())
                else "track/no-draws"
            )
        if problem.task == "ways":
            return "ways/table"
        return "count/wins-only" if must_win_all(given) else "count/with-draws-and-losses"

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        return typed.read(text, options, task)

    def validate(self, puzzle: Puzzle[Given]) -> None:
        typed.validate(puzzle)

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        return solve(puzzle)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        return obeys_rules(puzzle, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        if answer.positions:
            return style.say("answer.track", first=answer.positions[0], second=answer.positions[1])
        return style.say("answer." + puzzle.task, count=answer.count)

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        if "track" in tasks:
            games = [puzzle.given for puzzle in puzzles if puzzle.task == "track"]
            top = max((game.steps for game in games), default=track_top(options))
            picture = playground(top, games[0].moves if games else options.first_moves, style)
            return Rules(style.say("rule"), picture)
        has_sketch = "count" in tasks
        return Rules(style.say("rule"), staircase(5, 35, 11, style, 2, 0) if has_sketch else None)

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        if spec.task == "track":
            lengths = [each for level in spec.levels for each in track_rounds(options, level)]
            return size_around([track.frame(rounds, style.room, style).size for rounds in lengths])
        return _largest(options, spec, style)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 12

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        return _figure(puzzle, options, style, answer)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        first, *others = map(int, filling)
        answer = Answer(positions=(first, others[0])) if others else Answer(count=first)
        return without_working(_figure(puzzle, options, style, answer))

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        if problem.task == "track":
            return track.worked(problem.given, problem.steps, problem.answer, style)
        if problem.task == "ways":
            return ways.worked(problem.given, problem.answer, style)
        return count.worked(problem.given, count.arrangement(problem.given, options), problem.answer, style)

    def example(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        if problem.task == "track":
            return super().example(problem, options, style)
        if problem.task == "count":
            return count.example(problem.given, problem.answer, style)
        return self.worked(problem, options, style)


@lru_cache(maxsize=1024)
def _figure(puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None) -> Figure:
    if puzzle.task == "track":
        return track.figure(puzzle.given, style, answer)
    if puzzle.task == "ways":
        return ways.figure(puzzle.given, style, answer)
    return count.figure(puzzle.given, count.arrangement(puzzle.given, options), style, answer)


@lru_cache(maxsize=64)
def _largest(options: Options, spec: ProblemSpec, style: Style) -> Size:
    """Measured on one problem of each shape that the options allow."""

    def shape(given: Given) -> Hashable:
        return given if spec.task == "ways" else (*sorted(given.moves.lengths), given.steps, given.rounds)

    shapes = {shape(given): given for given in reversed(all_fitting(options, spec))}
    return size_around(_figure(Puzzle(spec.task, each), options, style, None) for each in shapes.values())


FAMILY = Stairs()
