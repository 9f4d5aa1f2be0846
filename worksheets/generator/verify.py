"""The one gate that every problem on a sheet passes, whether generated, typed or stored."""

from typing import Any

from worksheets.core.errors import Refusal, message
from worksheets.core.problems import Problem, Puzzle, Solved
from worksheets.core.settings import Settings
from worksheets.families.interface import AnyFamily, AnyProblem


def checked(family: AnyFamily, puzzle: Puzzle[Any], solved: Solved[Any]) -> AnyProblem | None:
    """The problem, if it has the one answer that a sheet needs."""
    if solved.level is None or not solved.answers:
        return None
    if solved.verdict != "unique" and not family.task(puzzle.task).open:
        return None
    if not family.check(puzzle, solved.answers[0]):
        raise AssertionError(f"the solver's answer to {puzzle} breaks the rules")
    return Problem(puzzle.task, solved.level, puzzle.given, solved.answers[0], solved.steps, solved.measures)


def outside_problem(family: AnyFamily, puzzle: Puzzle[Any], options: Settings) -> AnyProblem:
    """A typed or stored puzzle, solved and checked, or refused with the reason."""
    family.validate(puzzle)
    solved = family.solve(puzzle, options)
    problem = checked(family, puzzle, solved)
    if problem is None:
        raise Refusal(
            [solved.reason or message("no_answer" if solved.verdict == "none" else "several_answers")]
        )
    return problem
