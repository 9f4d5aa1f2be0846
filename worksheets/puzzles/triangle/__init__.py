"""Arithmagons: three inner numbers, and on each side the sum, or the product, of its two neighbours."""

from collections.abc import Hashable, Iterable, Sequence

from worksheets.core.errors import refusal
from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import LEVELS
from worksheets.core.numbers import Exact, is_fraction, places_of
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
from worksheets.core.typed import cells_text, check_spellings, spellings_of, typed_cell, typed_rows
from worksheets.drawing.figures import Figure, Size
from worksheets.drawing.style import Style
from worksheets.families.interface import Family, Purpose, Rules, Source
from worksheets.puzzles.triangle import drawing, explain
from worksheets.puzzles.triangle.check import obeys_rules, violated_options
from worksheets.puzzles.triangle.data import Answer, Given, turns
from worksheets.puzzles.triangle.defaults import for_generating, for_own, refuse_clashes
from worksheets.puzzles.triangle.options import LARGEST, MOST_PLACES, Options
from worksheets.puzzles.triangle.solve import solve, where
from worksheets.puzzles.triangle.source import Triangles


class Triangle(Family[Options, Given, Answer]):
    name = "triangle"
    options = Options
    given_type = Given
    answer_type = Answer
    tasks = (Task("fill", LEVELS, gives_away=True),)
    typed_example = "3 _ _; 8 _ 12"
    common_options = ("max", "operation", "shape")
    solve_options = ("operation", "decimals", "negatives")
    groups_digits = False
    free_corner = True

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        if purpose.grade == KINDERGARTEN:
            return ProblemSpec("fill", LEVELS[:2])
        return super().usual(options, task, purpose)

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        refuse_clashes(options)
        if purpose.own:
            return for_own(options, [each.given for each in purpose.own])
        return for_generating(options, purpose.grade)

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return Triangles(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        return violated_options(problem.answer, options)

    def identity(self, problem: Problem[Given, Answer]) -> Hashable:
        """Turned or mirrored, it is the same puzzle."""
        return problem.given.operation, frozenset(turns(problem.given.cells))

    def reversal(self, problem: Problem[Given, Answer]) -> Hashable:
        """The same inner numbers make the same sums, whichever are shown."""
        return problem.given.operation, tuple(sorted(problem.answer.inner))

    def is_practised_by(self, problem: Problem[Given, Answer], options: Options) -> bool:
        return problem.given.operation == options.operation

    def shared_answer(self, problem: Problem[Given, Answer]) -> Hashable:
        return problem.answer

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        return max(max(problem.answer.cells), -min(problem.answer.cells))

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        return blanks_among(puzzle.given.cells, answer.cells)

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        return f"fill/{problem.measures['method']}"

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        refuse_clashes(options)
        rows = typed_rows(text)
        if len(rows) != 2:
            raise refusal("triangle.misshapen")
        inner, outer = (tuple(map(typed_cell, row)) for row in rows)
        return Puzzle("fill", Given(options.operation, inner, outer, spellings_of(rows[0] + rows[1])))

    def validate(self, puzzle: Puzzle[Given]) -> None:
        given = puzzle.given
        if (len(given.inner), len(given.outer)) != (3, 3):
            raise refusal("triangle.misshapen")
        for cell, clue in enumerate(given.cells):
            if clue is None:
                continue
            if given.operation == "*" and not (isinstance(clue, int) and clue > 0):
                raise refusal("triangle.whole_products")
            if is_fraction(clue):
                raise refusal("triangle.fraction", cell=where(cell))
            if not -LARGEST <= clue <= LARGEST or places_of(clue) > MOST_PLACES:
                raise refusal("triangle.too_long", cell=where(cell), limit=LARGEST)
        check_spellings(given.spellings, given.cells)

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        return solve(puzzle.given, options, limit)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        return obeys_rules(puzzle.given, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        return cells_text((answer.inner, answer.outer))

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        verb = "add" if options.operation == "+" else "multiply"
        shape = drawing.shape_of(options, style)
        text = style.say(f"rule.{shape}.{verb}")
        is_expert = not puzzles or any(set(each.given.inner) == {None} for each in puzzles)
        if is_expert and options.operation == "+":
            text += " " + style.say("hint." + shape)
        return Rules(text, drawing.rule_picture(options, style))

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        return drawing.empty_frame(options, style).figure.size

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 12

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        return drawing.triangle(puzzle.given, options, style, (answer or puzzle.given).cells)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        return drawing.triangle(puzzle.given, options, style, filled_in(puzzle.given.cells, iter(filling)))

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.worked(problem, options, style)

    def example(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        """A finished triangle does not show how to begin from the outer numbers alone."""
        if problem.level == "expert":
            return explain.example(problem, options, style)
        return super().example(problem, options, style)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return drawing.brief(problem.given, problem.answer, options, style)


FAMILY = Triangle()
