"""A puzzle whose tasks have too little in common for one class."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar

from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, ProblemSpec, Puzzle, Solved
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Size
from worksheets.drawing.style import Style
from worksheets.families.interface import AnyProblem, Family, Opts, Purpose, Rules, Source


class Parted(Family[Opts, Any, Any]):
    """Passes each call to the task's part, which is the `PART` of a module and a `Family` of its own."""

    modules: ClassVar[Mapping[str, str]]  # by task; the others are in `plain`

    def __init__(self) -> None:
        self._part = cache(self._load_part)

    def _load_part(self, task: str | None) -> Family[Opts, Any, Any]:
        """Only when it is first used, so that no task slows the start of another."""
        module = import_module(f"{type(self).__module__}.{self.modules.get(task or '', 'plain')}")
        part: Family[Opts, Any, Any] = module.PART
        return part

    def given_type_of(self, task: str) -> type[Any]:
        return self._part(task).given_type

    def usual(self, options: Opts, task: str | None, purpose: Purpose[Any, Any]) -> ProblemSpec:
        return self._part(task).usual(options, task, purpose)

    def resolve_options(self, options: Opts, purpose: Purpose[Any, Any]) -> Opts:
        """A section's tasks are all of one part, since only a stated task leaves the plain one."""
        task = next((each.task for each in purpose.own or purpose.specs), None)
        return self._part(task).resolve_options(options, purpose)

    def for_example(self, options: Opts, spec: ProblemSpec, country: Country) -> tuple[Opts, ProblemSpec]:
        return self._part(spec.task).for_example(options, spec, country)

    def source(self, options: Opts, spec: ProblemSpec) -> Source[Any]:
        return self._part(spec.task).source(options, spec)

    def violated_options(self, problem: AnyProblem, options: Opts) -> Iterable[str]:
        return self._part(problem.task).violated_options(problem, options)

    def magnitude(self, problem: AnyProblem) -> Exact:
        return self._part(problem.task).magnitude(problem)

    def blanks(self, puzzle: Puzzle[Any], answer: Any) -> Blanks:
        return self._part(puzzle.task).blanks(puzzle, answer)

    def skill(self, problem: AnyProblem, options: Opts) -> str:
        return self._part(problem.task).skill(problem, options)

    def read(self, text: str, options: Opts, task: str | None) -> Puzzle[Any]:
        return self._part(task).read(text, options, task)

    def validate(self, puzzle: Puzzle[Any]) -> None:
        self._part(puzzle.task).validate(puzzle)

    def solve(self, puzzle: Puzzle[Any], options: Opts, limit: int = 2) -> Solved[Any]:
        return self._part(puzzle.task).solve(puzzle, options, limit)

    def solve_typed(self, puzzle: Puzzle[Any], options: Opts, limit: int) -> Solved[Any]:
        return self._part(puzzle.task).solve_typed(puzzle, options, limit)

    def check(self, puzzle: Puzzle[Any], answer: Any) -> bool:
        return self._part(puzzle.task).check(puzzle, answer)

    def answer_text(self, puzzle: Puzzle[Any], answer: Any, style: Style) -> str:
        return self._part(puzzle.task).answer_text(puzzle, answer, style)

    def rules(
        self, options: Opts, tasks: Sequence[str], puzzles: Sequence[Puzzle[Any]], style: Style
    ) -> Rules:
        return self._part(next(iter(tasks), None)).rules(options, tasks, puzzles, style)

    def size(self, options: Opts, spec: ProblemSpec, style: Style) -> Size:
        return self._part(spec.task).size(options, spec, style)

    def most_on_a_page(self, options: Opts, spec: ProblemSpec, grade: int | None) -> int:
        return self._part(spec.task).most_on_a_page(options, spec, grade)

    def figure(self, puzzle: Puzzle[Any], options: Opts, style: Style, answer: Any = None) -> Figure:
        return self._part(puzzle.task).figure(puzzle, options, style, answer)

    def filled(self, puzzle: Puzzle[Any], options: Opts, style: Style, filling: Blanks) -> Figure:
        return self._part(puzzle.task).filled(puzzle, options, style, filling)

    def worked(self, problem: AnyProblem, options: Opts, style: Style) -> Figure:
        return self._part(problem.task).worked(problem, options, style)

    def example(self, problem: AnyProblem, options: Opts, style: Style) -> Figure:
        return self._part(problem.task).example(problem, options, style)

    def brief(self, problem: AnyProblem, options: Opts, style: Style) -> Figure:
        return self._part(problem.task).brief(problem, options, style)

    def caption(self, problem: AnyProblem, style: Style) -> list[str]:
        return self._part(problem.task).caption(problem, style)

    def variants(self, options: Opts, spec: ProblemSpec) -> Sequence[str]:
        return self._part(spec.task).variants(options, spec)

    def likeness(self, problem: AnyProblem) -> Hashable:
        return self._part(problem.task).likeness(problem)

    def reversal(self, problem: AnyProblem) -> Hashable | None:
        return self._part(problem.task).reversal(problem)

    def instruction(self, options: Opts, task: str, style: Style) -> str:
        return self._part(task).instruction(options, task, style)
