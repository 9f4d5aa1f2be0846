"""The ordinary tasks, in which a square has blanks: `fill` and `arrange`."""

from collections.abc import Iterable, Sequence
from itertools import chain

from worksheets.core.bounds import Bound
from worksheets.core.numbers import Exact
from worksheets.core.problems import (
    Blanks,
    Problem,
    ProblemSpec,
    Puzzle,
    Solved,
    blanks_among,
    filled_in,
)
from worksheets.core.typed import cells_text
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Role, Size, flowed, size_around, stacked
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Family, Purpose, Rules, Source
from worksheets.puzzles.magic import defaults, drawing, explain, typed
from worksheets.puzzles.magic.check import TELLS, obeys_rules, violated_options
from worksheets.puzzles.magic.data import Answer, Given
from worksheets.puzzles.magic.grid import Board
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.reasoning import reason
from worksheets.puzzles.magic.solve import arrange, solve, turned
from worksheets.puzzles.magic.source import BLANKS, Candidates, recipes
from worksheets.puzzles.magic.tasks import TASKS

_EIGHT_WIDTH = 72.0  # room for four small squares of two-digit numbers


class Plain(Family[Options, Given, Answer]):
    tasks = TASKS
    given_type = Given

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        size = defaults.stated_size(options)
        if task is None and size in (None, 3) and options.blanks == Bound(9, 9):
            task = "arrange"
        spec = super().usual(options, task, purpose)
        if spec.task == "fill" and options.blanks and options.blanks.low > BLANKS[size or 5]["hard"][-1]:
            return spec if size == 3 else ProblemSpec("fill", ("expert",))
        return spec

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        return defaults.resolve_options(options, purpose)

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        return defaults.for_example(options, spec, country), spec

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return Candidates(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        return violated_options(problem, options)

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        return max(problem.answer.total, -problem.answer.total)

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        return blanks_among((*chain(*puzzle.given.cells), puzzle.given.total), (*answer.values, answer.total))

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        return f"{problem.task}/{problem.measures['technique']}".replace("_", "-")

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        return typed.read(text, options, task)

    def validate(self, puzzle: Puzzle[Given]) -> None:
        typed.validate(puzzle)

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        return (
            arrange(puzzle.given, limit) if puzzle.task == "arrange" else solve(puzzle.given, options, limit)
        )

    def solve_typed(self, puzzle: Puzzle[Given], options: Options, limit: int) -> Solved[Answer]:
        typed.refuse_untold(options)
        return self.solve(puzzle, options, limit)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        return obeys_rules(puzzle.given, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        return f"{cells_text(answer.cells)}; = {answer.total}"

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        helps = any(map(_needs_centre_rule, puzzles)) if puzzles else options.size in (None, 3)
        return Rules(style.say("rule"), drawing.rule_picture("fill" in tasks and helps, style))

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        sizes = []
        for recipe in recipes(options, spec):
            numbers = (0,) * recipe.size**2 if any(TELLS[tell][1] for tell in recipe.tells) else None
            empty = Given(((None,) * recipe.size,) * recipe.size, None, numbers)
            sizes.append(drawing.figure(empty, options, style, None).size)
        return size_around(sizes)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 6 if spec.task == "arrange" else 12

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        figure = drawing.figure(puzzle.given, options, style, answer)
        if answer is None or puzzle.task != "arrange":
            return figure
        eight = drawing.all_eight(puzzle.given, turned(answer), style, min(style.room, _EIGHT_WIDTH))
        return stacked([figure, eight], gap=1)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        given, values = puzzle.given, iter(filling)
        cells = tuple(filled_in(row, values) for row in given.cells)
        return drawing.figure(given, options, style, Answer(cells, *filled_in([given.total], values)))

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.worked(problem, options, style, is_key=True)

    def example(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.worked(problem, options, style, is_key=False)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        answers = turned(problem.answer) if problem.task == "arrange" else [problem.answer]
        squares = flowed((drawing.small(problem.given, answer, style) for answer in answers), style.room, 2)
        total = style.say("step.total", total=style.written(problem.answer.total))
        role: Role = "working" if problem.given.total is None else "hint"
        return stacked([squares, style.lines([total], BRIEF, role)], gap=0)


def _needs_centre_rule(puzzle: Puzzle[Given]) -> bool:
    reasoning = reason(Board.of(puzzle.given)) if len(puzzle.given.cells) == 3 else None
    return reasoning is not None and any(move.technique == "centre" for move in reasoning.moves)


PART = Plain()
