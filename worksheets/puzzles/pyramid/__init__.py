"""Number pyramids: each cell is the sum, or the product, of the two under it.

Each task belongs to a part, which is a `Family` of its own. This one only passes each call to the right part.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, cast

from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, ProblemSpec, Puzzle, Solved
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Size
from worksheets.drawing.style import Style
from worksheets.families.interface import AnyProblem, Family, Purpose, Rules, Source
from worksheets.puzzles.pyramid.data import Answer, Given, Walls
from worksheets.puzzles.pyramid.drawing import rule_picture
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.tasks import MODULES, TASKS


@cache
def _part(task: str | None) -> Family[Options, Any, Any]:
    """Loaded when it is first used, so that no task slows the start of another."""
    part: Family[Options, Any, Any] = import_module(f"{__name__}.{MODULES.get(task or '', 'plain')}").PART
    return part


class Pyramid(Family[Options, Any, Any]):
    name = "pyramid"
    options = Options
    given_type = Given
    answer_type = cast(type, Answer | Walls)
    tasks = TASKS
    typed_example = "20; 9 _; _ 5 _; 3 _ _ _"
    common_options = ("rows", "max")
    solve_options = ("operation", "make_ten", "decimals", "fractions", "negatives")
    level_options = ("subtractions", "memory", "unknowns", "blanks")
    groups_digits = False
    free_corner = True

    def given_type_of(self, task: str) -> type[Any]:
        return _part(task).given_type

    def usual(self, options: Options, task: str | None, purpose: Purpose[Any, Any]) -> ProblemSpec:
        return _part(task).usual(options, task, purpose)

    def resolve_options(self, options: Options, purpose: Purpose[Any, Any]) -> Options:
        """A section's tasks are all of one part, since only a stated task leaves the plain one."""
        task = next((each.task for each in purpose.own or purpose.specs), None)
        return _part(task).resolve_options(options, purpose)

    def variants(self, options: Options, spec: ProblemSpec) -> Sequence[str]:
        return _part(spec.task).variants(options, spec)

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        return _part(spec.task).for_example(options, spec, country)

    def source(self, options: Options, spec: ProblemSpec) -> Source[Any]:
        return _part(spec.task).source(options, spec)

    def violated_options(self, problem: AnyProblem, options: Options) -> Iterable[str]:
        return _part(problem.task).violated_options(problem, options)

    def likeness(self, problem: AnyProblem) -> Hashable:
        return _part(problem.task).likeness(problem)

    def reversal(self, problem: AnyProblem) -> Hashable | None:
        return _part(problem.task).reversal(problem)

    def magnitude(self, problem: AnyProblem) -> Exact:
        return _part(problem.task).magnitude(problem)

    def blanks(self, puzzle: Puzzle[Any], answer: Any) -> Blanks:
        return _part(puzzle.task).blanks(puzzle, answer)

    def skill(self, problem: AnyProblem, options: Options) -> str:
        return _part(problem.task).skill(problem, options)

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Any]:
        return _part(task).read(text, options, task)

    def validate(self, puzzle: Puzzle[Any]) -> None:
        _part(puzzle.task).validate(puzzle)

    def solve(self, puzzle: Puzzle[Any], options: Options, limit: int = 2) -> Solved[Any]:
        return _part(puzzle.task).solve(puzzle, options, limit)

    def check(self, puzzle: Puzzle[Any], answer: Any) -> bool:
        return _part(puzzle.task).check(puzzle, answer)

    def answer_text(self, puzzle: Puzzle[Any], answer: Any, style: Style) -> str:
        return _part(puzzle.task).answer_text(puzzle, answer, style)

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Any]], style: Style
    ) -> Rules:
        text = style.say("rule.add" if options.operation == "+" else "rule.multiply")
        return Rules(text, rule_picture(options.operation, style))

    def instruction(self, options: Options, task: str, style: Style) -> str:
        return _part(task).instruction(options, task, style)

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        return _part(spec.task).size(options, spec, style)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return _part(spec.task).most_on_a_page(options, spec, grade)

    def figure(self, puzzle: Puzzle[Any], options: Options, style: Style, answer: Any = None) -> Figure:
        return _part(puzzle.task).figure(puzzle, options, style, answer)

    def filled(self, puzzle: Puzzle[Any], options: Options, style: Style, filling: Blanks) -> Figure:
        return _part(puzzle.task).filled(puzzle, options, style, filling)

    def worked(self, problem: AnyProblem, options: Options, style: Style) -> Figure:
        return _part(problem.task).worked(problem, options, style)

    def brief(self, problem: AnyProblem, options: Options, style: Style) -> Figure:
        return _part(problem.task).brief(problem, options, style)

    def caption(self, problem: AnyProblem, style: Style) -> list[str]:
        return _part(problem.task).caption(problem, style)


FAMILY = Pyramid()
