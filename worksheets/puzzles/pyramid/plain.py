"""The ordinary tasks, in which a pyramid has blanks: `fill`, `mental` and `template`."""

from collections.abc import Hashable, Iterable
from itertools import chain, repeat

from worksheets.core.bounds import allows
from worksheets.core.errors import refusal
from worksheets.core.levels import LEVELS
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
from worksheets.core.typed import cells_text, check_spellings, spellings_of, typed_cell, typed_rows
from worksheets.drawing.figures import Figure, Size, without_working
from worksheets.drawing.style import Style
from worksheets.families.interface import Family, Purpose, Source
from worksheets.puzzles.pyramid import drawing, explain
from worksheets.puzzles.pyramid.check import obeys_rules, violated_options
from worksheets.puzzles.pyramid.data import MOST_ROWS, Answer, Given
from worksheets.puzzles.pyramid.defaults import at_level, resolve_options
from worksheets.puzzles.pyramid.options import LARGEST, Options
from worksheets.puzzles.pyramid.solve import solve, where
from worksheets.puzzles.pyramid.source import Pyramids, Templates
from worksheets.puzzles.pyramid.tasks import TASKS

_STARS = ("★", "☆", "*")
_FINEST_PART = 1000


class Plain(Family[Options, Given, Answer]):
    given_type = Given
    tasks = TASKS

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        spec = super().usual(options, task, purpose)
        asks_for_expert = {
            "fill": options.unknowns is not None and options.unknowns.high > 0,
            "mental": options.memory is not None and options.memory.high > 4,
        }
        if asks_for_expert.get(spec.task):
            spec = ProblemSpec(spec.task, LEVELS)
        if spec.task == "mental":
            levels = tuple(level for n, level in enumerate(spec.levels, 1) if allows(options.memory, n))
            return ProblemSpec(spec.task, levels or spec.levels)
        return spec

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        return resolve_options(options, purpose)

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return Templates(options) if spec.task == "template" else Pyramids(at_level(options, spec), spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        return violated_options(problem, options)

    def reversal(self, problem: Problem[Given, Answer]) -> Hashable | None:
        """A pyramid and its mirror image are the same sums."""
        cells = problem.answer.cells
        return None if problem.task == "template" else min(cells, tuple([row[::-1] for row in cells]))

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        return max(-(top := problem.answer.cells[0][0] or 0), top)

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        given = puzzle.given
        if given.asked:
            return blanks_among([None], [answer.cells[given.asked[0]][given.asked[1]]])
        return blanks_among(chain(*given.cells), chain(*answer.cells))

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        if problem.task == "template":
            return "template/own-numbers"
        measures = problem.measures
        if problem.task == "mental":
            return f"mental/hold-{max(1, int(measures['memory']))}"
        if measures["unknowns"]:
            return "fill/unknowns"
        if problem.given.operation == "*":
            return "fill/dividing" if measures["subtractions"] else "fill/multiplying"
        return ("fill/subtracting" if measures["subtractions"] else "fill/adding") + "-past-ten" * bool(
            measures["carries"]
        )

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        rows = typed_rows(text)
        marked = {(row, index): cell for row, cells in enumerate(rows) for index, cell in enumerate(cells)}
        asked = [position for position, cell in marked.items() if cell in _STARS]
        questions = [position for position, cell in marked.items() if cell == "?"]
        if not asked and len(questions) == 1 and task in (None, "mental"):
            asked = questions
        if len(asked) > 1:
            raise refusal("pyramid.one_asked")
        cells = tuple(tuple(None if cell in _STARS else typed_cell(cell) for cell in row) for row in rows)
        given = Given(options.operation, cells, asked[0] if asked else None, spellings_of(marked.values()))
        return Puzzle(task or ("mental" if asked else "fill"), given)

    def validate(self, puzzle: Puzzle[Given]) -> None:
        given = puzzle.given
        if not 2 <= len(given.cells) <= MOST_ROWS:
            raise refusal("pyramid.row_count", rows=len(given.cells), most=MOST_ROWS)
        blanks = set()
        for row, cells in enumerate(given.cells):
            if len(cells) != row + 1:
                raise refusal("pyramid.ragged", row=row + 1, found=len(cells))
            for index, cell in enumerate(cells):
                if cell is None:
                    blanks.add((row, index))
                elif not -LARGEST <= cell <= LARGEST or cell.denominator > _FINEST_PART:
                    raise refusal("pyramid.too_long", cell=where((row, index)), limit=LARGEST)
                elif given.operation == "*" and not (isinstance(cell, int) and cell > 0):
                    raise refusal("pyramid.whole_products")
        if (given.asked not in blanks) if puzzle.task == "mental" else (given.asked is not None):
            raise refusal("pyramid.one_asked")
        if puzzle.task == "template" and len(blanks | {(0, 0)}) < sum(map(len, given.cells)):
            raise refusal("pyramid.filled_template")
        check_spellings(given.spellings, [*chain(*given.cells)])

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        if puzzle.task == "template":
            return Solved("unique", (Answer(puzzle.given.cells),), "starter")
        return solve(puzzle.given, options, limit)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        if puzzle.task == "template":
            return answer.cells == puzzle.given.cells
        return obeys_rules(puzzle.given, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        return cells_text(answer.cells)

    def instruction(self, options: Options, task: str, style: Style) -> str:
        words = style.say("task." + task)
        return f"{words} {style.say('lowest_terms')}" if options.fractions == "unlike" else words

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        width, height = drawing.cell_size(options, options.rows, style)
        return Size(options.rows * width, options.rows * height)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 24

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        return drawing.pyramid(puzzle.given, options, style, answer)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        given = puzzle.given
        if puzzle.task == "template":
            return self.figure(puzzle, options, style)
        # Where one cell is asked for, the others are working, which is left out.
        values = repeat(filling[0]) if given.asked else iter(filling)
        answer = Answer(tuple(filled_in(row, values) for row in given.cells))
        return without_working(drawing.pyramid(given, options, style, answer))

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return explain.worked(problem, options, style)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return drawing.brief(problem.given, problem.answer, style)

    def caption(self, problem: Problem[Given, Answer], style: Style) -> list[str]:
        adds = problem.given.operation == "+"
        names = {"subtractions": "subtractions" if adds else "divisions"}
        return [
            style.say("measure." + names.get(name, name), count=value)
            for name, value in problem.measures.items()
            if value or name == "subtractions"
        ]


PART = Plain()
