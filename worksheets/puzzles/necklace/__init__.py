"""Number necklaces: numbered beads on a ring, of which only runs of neighbours may be added."""

from collections.abc import Hashable, Iterable, Sequence

from worksheets.core.numbers import Exact
from worksheets.core.problems import (
    Blanks,
    Problem,
    ProblemSpec,
    Puzzle,
    Solved,
    Task,
    blanks_among,
    filled_in,
)
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Size, size_around, without_working
from worksheets.drawing.style import Style
from worksheets.families.interface import Family, Purpose, Rules, Source
from worksheets.puzzles.necklace import drawing, explain, sizes, typed
from worksheets.puzzles.necklace.check import obeys_rules, violated_options
from worksheets.puzzles.necklace.data import PERFECT_TASKS, Answer, Given
from worksheets.puzzles.necklace.options import Options
from worksheets.puzzles.necklace.rings import upright
from worksheets.puzzles.necklace.solve import STARTER_RUN, solve, solve_typed
from worksheets.puzzles.necklace.source import Arrange, Complete, Missing, Totals

_EXAMPLE_BEADS = 3


class Necklace(Family[Options, Given, Answer]):
    name = "necklace"
    options = Options
    given_type = Given
    answer_type = Answer
    tasks = (
        Task("totals", ("starter", "easy"), ignores=("blanks", "listed", "trials"), gives_away=True),
        Task("missing", ("medium",), ignores=("totals", "blanks", "listed", "trials"), gives_away=True),
        Task("complete", ("hard",), ignores=("totals", "listed", "trials"), gives_away=True),
        Task("arrange", ("expert",), open=True, ignores=("totals", "blanks"), gives_away=True),
    )
    typed_example = "1 3 _ _ 5"
    common_options = ("beads", "largest")
    solve_options = ("beads", "largest")
    level_options = ("totals", "blanks")

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        if task is None and options.stated("blanks", "listed", "trials"):
            task = "complete" if options.stated("blanks") else "arrange"
        return super().usual(options, task, purpose)

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        return sizes.resolve_options(options, purpose)

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        """A perfect ring of the section's own size would give an answer away."""
        return Options.read({"beads": _EXAMPLE_BEADS}) if spec.task in PERFECT_TASKS else options, spec

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        if spec.task in PERFECT_TASKS:
            return Complete(options, spec) if spec.task == "complete" else Arrange(options, spec)
        return Totals(options, spec) if spec.task == "totals" else Missing(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        return violated_options(problem, options)

    def identity(self, problem: Problem[Given, Answer]) -> Hashable:
        given = problem.given
        return problem.task, upright(given.beads), tuple(sorted(given.totals)), given.numbers

    def likeness(self, problem: Problem[Given, Answer]) -> Hashable:
        answer = problem.answer
        return answer.rings[0] if answer.rings else upright(answer.beads or problem.given.beads)

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        return (
            sum(filter(None, problem.given.beads)) if problem.task == "totals" else len(problem.given.totals)
        )

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        """A run is shaded, and is named by its first and last bead, counted clockwise from the top."""
        size = len(puzzle.given.beads)
        if answer.runs:
            return tuple(f"{first + 1}-{(first + length - 1) % size + 1}" for first, length in answer.runs)
        if answer.totals is not None:
            return answer.totals
        return blanks_among(puzzle.given.beads, answer.rings[0] if answer.rings else answer.beads or ())

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        if problem.task == "totals":
            return (
                "totals/two-beads"
                if problem.measures["longest"] in range(STARTER_RUN + 1)
                else "totals/long-runs"
            )
        return f"{problem.task}/{len(problem.given.beads)}-beads"

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        return typed.read(text, options, task)

    def validate(self, puzzle: Puzzle[Given]) -> None:
        typed.validate(puzzle)

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        return solve(puzzle, limit)

    def solve_typed(self, puzzle: Puzzle[Given], options: Options, limit: int) -> Solved[Answer]:
        return solve_typed(puzzle, options.largest, limit)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        return obeys_rules(puzzle, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        if answer.runs:
            return ";  ".join(line.replace(" ", "") for line in explain.run_sums(puzzle.given, answer))
        if answer.totals is not None:
            return explain.listing(answer.totals) or style.say("none_missing")
        return ", ".join(map(explain.ring_text, answer.rings or [answer.beads or ()]))

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        return Rules(style.say("rule"), drawing.rule_picture(style))

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        figures = [
            self.figure(Puzzle(spec.task, given), options, style)
            for given in sizes.largest_givens(options, spec)
        ]
        return size_around(figures)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        if spec.task == "complete":
            return len(sizes.usable_rings(options, spec))
        return 1 if spec.task == "arrange" else 12

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        return drawing.figure(puzzle, options.trials, style, answer)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        beads = puzzle.given.beads
        if puzzle.task == "totals":
            ends = (map(int, str(run).split("-")) for run in filling)
            answer = Answer(runs=tuple((first - 1, (last - first) % len(beads) + 1) for first, last in ends))
        elif puzzle.task == "missing":
            answer = Answer(totals=tuple(map(int, filling)))
        else:
            answer = Answer(beads=tuple(map(int, filled_in(beads, iter(filling)))))
        return without_working(self.figure(puzzle, options, style, answer))

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.worked(problem, style)

    def example(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.example(problem, style)


FAMILY = Necklace()
