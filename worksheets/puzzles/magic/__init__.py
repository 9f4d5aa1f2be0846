"""Magic squares: every row, every column and both diagonals have one total."""

from collections.abc import Hashable

from worksheets.core.problems import Problem
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.parted import Parted
from worksheets.puzzles.magic.data import Answer, Given
from worksheets.puzzles.magic.grid import is_run
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.tasks import MODULES, TASKS

_SMALL_TOTAL = 30


class Magic(Parted[Options]):
    name = "magic"
    options = Options
    given_type = Given
    answer_type = Answer
    tasks = TASKS
    modules = MODULES
    typed_example = "8 1 6; _ 5 _; _ _ _"
    common_options = ("size", "numbers", "max")
    solve_options = ("numbers", "start", "step", "total", "decimals", "negatives")
    level_options = ("blanks", "tell")
    groups_digits = False

    def likeness(self, problem: Problem[Given, Answer]) -> Hashable:
        """The same numbers are the same square turned about. Runs and small totals offer no other."""
        numbers = tuple(sorted(problem.answer.values))
        return problem.answer if problem.answer.total <= _SMALL_TOTAL or is_run(numbers) else numbers

    def shared_answer(self, problem: Problem[Given, Answer]) -> Hashable:
        return problem.answer if problem.task == "fill" else problem.puzzle

    def explained(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return self.example(problem, options, style)


FAMILY = Magic()
