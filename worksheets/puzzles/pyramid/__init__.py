"""Number pyramids: each cell is the sum, or the product, of the two under it."""

from collections.abc import Hashable, Sequence
from typing import Any, Literal, cast

from worksheets.core.problems import Blanks, Puzzle, blanks_among
from worksheets.drawing.style import Style
from worksheets.families.interface import AnyProblem, Rules
from worksheets.families.parted import Parted
from worksheets.puzzles.pyramid.data import Answer, Given, Walls
from worksheets.puzzles.pyramid.drawing import rule_picture
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.tasks import MODULES, TASKS


class Pyramid(Parted[Options]):
    name = "pyramid"
    options = Options
    given_type = Given
    answer_type = cast(type, Answer | Walls)
    tasks = TASKS
    modules = MODULES
    typed_example = "20; 9 _; _ 5 _; 3 _ _ _"
    common_options = ("rows", "max")
    solve_options = ("operation", "make_ten", "decimals", "fractions", "negatives")
    level_options = ("subtractions", "memory", "unknowns", "blanks")
    groups_digits = False
    free_corner = suits_any_grade = True

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Any]], style: Style
    ) -> Rules:
        text = style.say("rule.add" if options.operation == "+" else "rule.multiply")
        return Rules(text, rule_picture(options.operation, style))

    def short_answer(self, problem: AnyProblem) -> Blanks | None:
        if problem.task == "fill":
            return blanks_among(problem.given.cells[0], problem.answer.cells[0]) or None  # the top
        return None if problem.task == "all" else super().short_answer(problem)

    def is_practised_by(self, problem: AnyProblem, options: Options) -> bool:
        return getattr(problem.given, "operation", "+") == options.operation

    def shared_answer(self, problem: AnyProblem) -> Hashable:
        return problem.answer if problem.task == "fill" else super().shared_answer(problem)

    def check_instruction(self, kind: Literal["bank", "secret"], task: str, style: Style) -> str:
        return style.say(f"self_check.{kind}_of_tops" if task == "fill" else f"self_check.{kind}")


FAMILY = Pyramid()
