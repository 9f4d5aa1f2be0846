"""The task `mistake`: a finished square in which the child finds and mends the one wrong number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.core.errors import message, refusal
from worksheets.core.kinds import NumberKind
from worksheets.core.numbers import Number
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle, Solved
from worksheets.drawing.figures import (
    LABEL,
    Figure,
    Size,
    size_around,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Purpose, Rules, Source
from worksheets.puzzles.magic import drawing
from worksheets.puzzles.magic.check import TELLS, obeys_rules
from worksheets.puzzles.magic.data import Answer, Given, Step
from worksheets.puzzles.magic.grid import Board, in_rows
from worksheets.puzzles.magic.mistake_drawing import error_name, finding, square_to_mend, written_units
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.plain import Plain
from worksheets.puzzles.magic.slips import Slip, Slips, recipes, slips_in, sums_of
from worksheets.puzzles.magic.solve import where

_EXPLANATION_WIDTH = 58.0  # at the least


class Mistake(Plain):
    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        """As for `fill`. Boxes go by the numbers as printed, so their width tells nothing of the mend."""
        if options.tell and TELLS[options.tell][1]:
            raise refusal("magic.mistake_listed", "tell")
        as_fill = purpose._replace(
            specs=tuple(
                ProblemSpec("fill", ("expert" if "expert" in spec.levels else "starter",))
                for spec in purpose.specs
            ),
            own=tuple(each._replace(answer=_as_printed(each.given)) for each in purpose.own),
        )
        return super().resolve_options(options.without("blanks", "tell"), as_fill).changed(tell=options.tell)

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return Slips(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterator[str]:
        yield from (name for name in super().violated_options(problem, options) if name != "blanks")
        if min(problem.given.clues) < options.min:
            yield "min"
        if max(problem.given.clues) > options.max:
            yield "max"

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        pairs = zip(puzzle.given.clues, answer.values, strict=True)
        return tuple(right for printed, right in pairs if printed != right)

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        return "mistake/total-" + ("found" if problem.given.total is None else "told")

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        """A list of the numbers would show which is missing, so none is printed."""
        puzzle = super().read(text, options, task)
        return puzzle._replace(given=replace(puzzle.given, numbers=None))

    def validate(self, puzzle: Puzzle[Given]) -> None:
        super().validate(puzzle)
        if puzzle.given.blanks:
            raise refusal("magic.mistake_blank")
        if puzzle.given.numbers is not None:
            raise refusal("magic.mistake_listed")

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        given, board = puzzle.given, Board.of(puzzle.given)
        if len(found := slips_in(board)) != 1:
            is_right = len({*sums_of(board), board.total} - {None}) == 1
            return Solved("none", reason=message("magic.no_mistake" if is_right else "magic.no_mend"))
        [slip] = found
        row, column = divmod(slip.cell, board.size)
        if not NumberKind.of(given.printed, negatives=options.negatives).holds(
            right := board.number(slip.right)
        ):
            cell = where(board, slip.cell)
            return Solved("none", reason=message("magic.wrong_kind", cell=cell, value=right))
        measures: dict[str, int | str] = {"error": slip.name, "failing": len(slip.failing_lines)}
        return Solved(
            "unique", (board.answer(slip.square),), slip.level, (Step("line", ((row, column),)),), measures
        )

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        empty = _empty(len(puzzle.given.cells), puzzle.given.total)
        return obeys_rules(empty, answer) and len(self.blanks(puzzle, answer)) == 1

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        return Rules(style.say("rule_if_mended"), drawing.rule_picture(False, style))

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        sizes = {each[0].size for each in recipes(options, spec)}
        return size_around(square_to_mend(_empty(size, 0), options, style) for size in sizes)

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        if answer is None:
            return square_to_mend(puzzle.given, options, style)
        return square_to_mend(
            puzzle.given, options, style, self.blanks(puzzle, answer)[0], _slip(puzzle.given)
        )

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        return square_to_mend(puzzle.given, options, style, filling[0])

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        figure = self.figure(problem.puzzle, options, style, problem.answer)
        width = min(style.room, max(figure.width, _EXPLANATION_WIDTH))
        told = finding(_slip(problem.given), style)
        return stacked(
            [figure, *(style.paragraph(each, width, LABEL - 1, "working") for each in told)], gap=0
        )

    def example(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        return self.figure(problem.puzzle, options, style, problem.answer)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        slip = _slip(problem.given)
        cells = [None if n == slip.cell else value for n, value in enumerate(problem.given.clues)]
        square = drawing.small(Given(in_rows(cells), None, None), problem.answer, style)
        change = f"{written_units(slip, slip.wrong, style)} → {written_units(slip, slip.right, style)}"
        return stacked([square, style.lines([change, error_name(slip, style)], BRIEF, "working")], 0.3)

    def caption(self, problem: Problem[Given, Answer], style: Style) -> list[str]:
        return [style.say("measure.failing", count=problem.measures["failing"])]


def _empty(size: int, total: Number | None) -> Given:
    return Given(((None,) * size,) * size, total, None)


def _as_printed(given: Given) -> Answer:
    return Answer(in_rows(given.clues), max(given.printed))


def _slip(given: Given) -> Slip:
    return slips_in(Board.of(given))[0]


PART = Mistake()
