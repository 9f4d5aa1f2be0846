"""Magic squares: every row, every column and both diagonals have one total.

Each task belongs to a part, which is a `Family` of its own. This one only passes each call to the right part.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from importlib import import_module

from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle, Solved
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Size
from worksheets.drawing.style import Style
from worksheets.families.interface import Family, Purpose, Rules, Source
from worksheets.puzzles.magic.data import Answer, Given
from worksheets.puzzles.magic.grid import is_run
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.tasks import MODULES, TASKS

_SMALL_TOTAL = 30


@cache
def _part(task: str | None) -> Family[Options, Given, Answer]:
    """Loaded when it is first used, so that no task slows the start of another."""
    module = import_module(f"{__name__}.{MODULES.get(task or '', 'plain')}")
    part: Family[Options, Given, Answer] = module.PART
    return part


class Magic(Family[Options, Given, Answer]):
    name = "magic"
    options = Options
    given_type = Given
    answer_type = Answer
    tasks = TASKS
    typed_example = "8 1 6; _ 5 _; _ _ _"
    common_options = ("size", "numbers", "max")
    solve_options = ("numbers", "start", "step", "total", "decimals", "negatives")
    level_options = ("blanks", "tell")
    groups_digits = False

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        return _part(task).usual(options, task, purpose)

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        """A section's tasks are all of one part, since only a stated task leaves the plain one."""
        task = next((each.task for each in purpose.own or purpose.specs), None)
        return _part(task).resolve_options(options, purpose)

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        return _part(spec.task).for_example(options, spec, country)

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return _part(spec.task).source(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        return _part(problem.task).violated_options(problem, options)

    def likeness(self, problem: Problem[Given, Answer]) -> Hashable:
        """The same numbers are the same square turned about. Runs and small totals offer no other."""
        numbers = tuple(sorted(problem.answer.values))
        return problem.answer if problem.answer.total <= _SMALL_TOTAL or is_run(numbers) else numbers

    def shared_answer(self, problem: Problem[Given, Answer]) -> Hashable:
        return problem.answer if problem.task == "fill" else problem.puzzle

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        return _part(problem.task).magnitude(problem)

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        return _part(puzzle.task).blanks(puzzle, answer)

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        return _part(problem.task).skill(problem, options)

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        return _part(task).read(text, options, task)

    def validate(self, puzzle: Puzzle[Given]) -> None:
        _part(puzzle.task).validate(puzzle)

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        return _part(puzzle.task).solve(puzzle, options, limit)

    def solve_typed(self, puzzle: Puzzle[Given], options: Options, limit: int) -> Solved[Answer]:
        return _part(puzzle.task).solve_typed(puzzle, options, limit)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        return _part(puzzle.task).check(puzzle, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        return _part(puzzle.task).answer_text(puzzle, answer, style)

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        return _part(next(iter(tasks), None)).rules(options, tasks, puzzles, style)

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        return _part(spec.task).size(options, spec, style)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return _part(spec.task).most_on_a_page(options, spec, grade)

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        return _part(puzzle.task).figure(puzzle, options, style, answer)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        return _part(puzzle.task).filled(puzzle, options, style, filling)

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return _part(problem.task).worked(problem, options, style)

    def example(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return _part(problem.task).example(problem, options, style)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return _part(problem.task).brief(problem, options, style)

    def caption(self, problem: Problem[Given, Answer], style: Style) -> list[str]:
        return _part(problem.task).caption(problem, style)


FAMILY = Magic()
