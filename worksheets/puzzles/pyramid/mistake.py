"""The task `mistake`: a finished pyramid in which the child finds and mends the one wrong number."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from worksheets.core.bounds import allows
from worksheets.core.errors import message, refusal
from worksheets.core.numbers import Number
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle, Solved, Value
from worksheets.drawing.figures import LABEL, SMALLEST, THICK, Figure, Placed, Size, beside, rule, stacked
from worksheets.drawing.parts import box
from worksheets.drawing.sentences import sentences, stacked_line
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Purpose, Source
from worksheets.puzzles.pyramid import drawing
from worksheets.puzzles.pyramid.check import broken_bounds, obeys_rules, unshown_kinds
from worksheets.puzzles.pyramid.data import Answer, Given, Step
from worksheets.puzzles.pyramid.defaults import at_level
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.plain import Plain
from worksheets.puzzles.pyramid.slips import Slip, Slips, combined, failing, mends, values_of
from worksheets.puzzles.pyramid.solve import kind_of, where
from worksheets.puzzles.pyramid.wall import wall_of

_FEWEST_ROWS = 3  # in two rows, a change of any cell mends the one sum
_NOTE, _FRACTION_NOTE = 4.9, 7.6  # the height that is kept for the key to name the error
_EXPLANATION_WIDTH = 58.0  # at the least


class Mistake(Plain):
    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        """As for `fill`. Boxes go by the numbers as printed, so their width tells nothing of the mend."""
        if options.rows < _FEWEST_ROWS:
            raise refusal("pyramid.mistake_rows", "rows")
        as_fill = purpose._replace(
            specs=tuple(replace(spec, task="fill") for spec in purpose.specs),
            own=tuple(each._replace(answer=Answer(each.given.cells)) for each in purpose.own),
        )
        resolved = super().resolve_options(options.without(*self.task("mistake").ignores), as_fill)
        if resolved.rows < _FEWEST_ROWS:  # the numbers are too small for more, and this says which
            return super().resolve_options(options.changed(rows=_FEWEST_ROWS), as_fill)
        return resolved

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        return Slips(at_level(options, spec))

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterator[str]:
        rows, printed = len(problem.given.cells), values_of(problem.given.cells)
        if rows != options.rows:
            yield "rows"
        yield from broken_bounds(values_of(problem.answer.cells), rows, options)
        # A wrong top among tops that are all 20 would need no finding.
        yield from broken_bounds(printed, rows, options)
        if not allows(options.carries, int(problem.measures["carries"])):
            yield "carries"
        yield from unshown_kinds(printed, options)

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        return (Slip(puzzle.given, answer.cells).right,)

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        names = {"+": "adding", "-": "subtracting", "*": "multiplying", "/": "dividing"}
        return "mistake/" + names[problem.steps[0].operation]

    def validate(self, puzzle: Puzzle[Given]) -> None:
        super().validate(puzzle)
        if len(puzzle.given.cells) < _FEWEST_ROWS:
            raise refusal("pyramid.mistake_rows")
        if None in chain(*puzzle.given.cells):
            raise refusal("pyramid.mistake_blank")

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        given, values = puzzle.given, values_of(puzzle.given.cells)
        wall, kind = wall_of(len(given.cells)), kind_of(given, values, options)
        found = mends(wall, values, given.operation)
        if len(found) != 1:
            is_right = not failing(wall, values, given.operation)
            return Solved("none", reason=message("pyramid.no_mistake" if is_right else "pyramid.no_mend"))
        [(cell, value)] = found
        values[cell] = kind.written(value)
        if not kind.holds(value):
            return Solved(
                "none",
                reason=message("pyramid.wrong_kind", cell=where(wall.positions[cell]), value=values[cell]),
            )
        answer = Answer(wall.in_rows(values))
        slip = Slip(given, answer.cells)
        step = Step(wall.positions[cell], ("+-" if given.operation == "+" else "*/")[slip.under is None])
        measures: dict[str, int | str] = {
            "error": slip.name,
            "failing": len(slip.failing),
            "carries": slip.carries(wall.triangles, options.make_ten),
        }
        return Solved("unique", (answer,), slip.level, (step,), measures)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        given = puzzle.given
        empty = replace(given, cells=tuple((None,) * len(row) for row in given.cells))
        pairs = zip(chain(*given.cells), chain(*answer.cells), strict=False)
        return obeys_rules(empty, answer) and sum(printed != right for printed, right in pairs) == 1

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        empty = Given(options.operation, tuple((None,) * (row + 1) for row in range(options.rows)))
        return _drawn(empty, options, style).size

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 12

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        slip = Slip(puzzle.given, answer.cells) if answer else None
        return _drawn(puzzle.given, options, style, slip.right if slip else None, slip)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        return _drawn(puzzle.given, options, style, filling[0])

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        figure = self.figure(problem.puzzle, options, style, problem.answer)
        width = min(style.room, max(figure.width, _EXPLANATION_WIDTH))
        told = _reasoning(Slip(problem.given, problem.answer.cells), style)
        return stacked([figure, *(sentences(each, style, width, LABEL - 1) for each in told)], gap=0)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        slip = Slip(problem.given, problem.answer.cells)
        cells = [None if n == slip.cell else value for n, value in enumerate(slip.printed)]
        wall = drawing.brief(
            replace(problem.given, cells=slip.wall.in_rows(cells), spellings=None), problem.answer, style
        )
        change = f"{style.written(slip.wrong)} → {style.written(slip.right)}"
        return stacked([wall, style.lines([change, _named(slip, style)], BRIEF, "working")], 0.3)

    def caption(self, problem: Problem[Given, Answer], style: Style) -> list[str]:
        return [style.say("measure.failing", count=problem.measures["failing"])]


def _named(slip: Slip, style: Style) -> str:
    by = slip.kind.written(max(slip.wrong - slip.right, slip.right - slip.wrong))
    return style.say("error." + slip.name, by=style.written(by))


def _drawn(
    given: Given, options: Options, style: Style, written: Value | None = None, slip: Slip | None = None
) -> Figure:
    """With `slip`, the wrong number is struck out and the error is named."""
    wall, rows = drawing.pyramid(given, options, style, None), len(given.cells)
    cell = drawing.cell_size(options, rows, style)
    note = Figure(0, 0)
    if slip:
        x, y = drawing.frame_of(rows, cell, "blank")[1][slip.cell]
        across, up = cell.width / 2 - 1.2, cell.height / 2 - 1.2
        stroke = rule(x - across, y + up, x + across, y - up, "working", THICK)
        wall = replace(wall, shapes=(*wall.shapes, stroke))
        note = stacked_line(_named(slip, style), style, SMALLEST)
    answer = beside(
        [style.lines([style.say("mended")]), box(written, cell.width, style, cell.height)], 2, "middle"
    )
    body = stacked([wall, answer], 2.5, "middle")
    shapes = (Placed(body), Placed(note, (body.width - note.width) / 2, body.height + 0.3))
    return Figure(body.width, body.height + (_FRACTION_NOTE if options.fractions else _NOTE), shapes)


def _reasoning(slip: Slip, style: Style) -> list[str]:
    """The sums that fail, which cell that leaves, and what it should be."""
    printed, sign = slip.printed, slip.operation

    def worked(first: int, sign: str, second: int, result: Number) -> str:
        left, right = style.written(printed[first]), style.operand(printed[second])
        return f"{left} {style.sign(sign)} {right} = {style.written(result)}"

    lines = [
        style.say(
            "step.fails",
            sum=worked(left, sign, right, slip.kind.written(combined(printed[left], printed[right], sign))),
            printed=style.written(printed[above]),
        )
        for _, above, left, right in slip.failing
    ]
    lines.append(style.say("step.shared" if lines[1:] else "step.alone", wrong=style.written(slip.wrong)))
    if slip.under:  # the first of those sums has mended it
        return lines
    _, above, left, right = slip.mending
    mend = worked(above, "-" if sign == "+" else "/", left + right - slip.cell, slip.right)
    return [*lines, style.say("step.mend", sum=mend)]


PART = Mistake()
