"""Chain scores: groups of pieces pop link by link, and bonuses multiply what each link scores."""

from collections.abc import Hashable, Iterable, Sequence

from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle, Solved, Task
from worksheets.drawing.figures import Figure, Size, size_around, without_working
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Family, Purpose, Rules, Source
from worksheets.puzzles.chain import drawing, explain, scoring, typed
from worksheets.puzzles.chain.check import obeys_rules, violated_options
from worksheets.puzzles.chain.data import Answer, Given, colours_in
from worksheets.puzzles.chain.legend import has_introduction, legend
from worksheets.puzzles.chain.options import Options, refuse_clashes, scopes_of
from worksheets.puzzles.chain.source import Chains


class Chain(Family[Options, Given, Answer]):
    name = "chain"
    options = Options
    given_type = Given
    answer_type = Answer
    tasks = (
        Task("score", ("starter", "easy"), ignores=("drop",)),
        Task("garbage", ("medium",)),
        Task("compare", ("hard",), ignores=("drop",)),
        Task("estimate", ("hard",)),
        Task("missing", ("expert",), ignores=("drop",)),
    )
    typed_example = "4; 4 4 4 6"
    common_options = ("links", "group")
    solve_options = ("drop",)
    level_options = ("colours",)
    groups_digits = False

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        return super().usual(options, task or ("garbage" if options.drop else None), purpose)

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        for spec in purpose.specs:
            refuse_clashes(options, spec)
        # Every other default depends on the level, so it is not fixed here.
        return options.changed(introduce=options.introduce is not False)

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return Chains(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        return violated_options(problem, options)

    def identity(self, problem: Problem[Given, Answer]) -> Hashable:
        """Other colours, or another order within a link or a pair, leave the arithmetic the same."""
        given = problem.given
        chains = sorted(
            tuple((colours_in(link), *sorted(group.size or 0 for group in link)) for link in links)
            for links in given.all_chains
        )
        return problem.task, tuple(chains), given.drop, given.score

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        return sum(step.points for step in problem.steps)

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        return drawing.blanks(puzzle, answer)

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        colours = "several-colours" if problem.measures["colours"] != 1 else "one-colour"
        return f"{problem.task}/{colours}"

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        return typed.read(text, options, task)

    def validate(self, puzzle: Puzzle[Given]) -> None:
        typed.validate(puzzle)

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        return scoring.solve(puzzle)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        return obeys_rules(puzzle, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        return explain.answer_text(puzzle, answer, style)

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        specs = (ProblemSpec(task, self.task(task).levels) for task in tasks)
        shown = puzzles or [puzzle for spec in specs for puzzle in _largest(options, spec)]
        rule = "rule" if has_introduction(shown, options, style) else "short_rule"
        return Rules(style.say(rule), legend(shown, options, style))

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        return size_around(self.figure(puzzle, options, style) for puzzle in _largest(options, spec))

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 8

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        return drawing.problem(puzzle, options, style, drawing.blanks(puzzle, answer) if answer else ())

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        return without_working(drawing.problem(puzzle, options, style, filling))

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.worked(problem, options, style)

    def example(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.example(problem, options, style)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return style.paragraph(
            explain.asked_text(problem, style, "; "), style.room, BRIEF, "working", bold=True
        )


def _largest(options: Options, spec: ProblemSpec) -> list[Puzzle[Given]]:
    return [Puzzle(spec.task, scope.largest(spec.task)) for scope in scopes_of(options, spec)]


FAMILY = Chain()
