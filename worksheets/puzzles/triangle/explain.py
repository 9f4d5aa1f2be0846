"""The `steps` key: a triangle with its calculations in order."""

from fractions import Fraction

from worksheets.core.grades import is_young
from worksheets.core.numbers import Number, as_decimal
from worksheets.core.problems import Problem
from worksheets.drawing.figures import LABEL, Figure, beside, stacked
from worksheets.drawing.style import Style
from worksheets.puzzles.triangle.data import INNER, Answer, Given, opposite
from worksheets.puzzles.triangle.drawing import shape_of, triangle
from worksheets.puzzles.triangle.options import Options

_GAP = 4.0
_WORDS_WIDTH = 56.0  # at the least


def worked(problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
    figure = triangle(problem.given, options, style, problem.answer.cells)
    width = min(style.room, max(figure.width, _WORDS_WIDTH))
    return stacked([figure, _working(problem, options, style, width)], 1.5, "middle")


def example(problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
    """With its working beside it, where there is room."""
    figure = triangle(problem.given, options, style, problem.answer.cells)
    spare = style.room - figure.width - _GAP
    if spare < _WORDS_WIDTH:
        return worked(problem, options, style)
    return beside([figure, _working(problem, options, style, spare)], _GAP, "middle")


def _working(problem: Problem[Given, Answer], options: Options, style: Style, width: float) -> Figure:
    lines = _lines(problem, options, style)
    return stacked((style.paragraph(each, width, LABEL - 1, "working") for each in lines), 0)


def _lines(problem: Problem[Given, Answer], options: Options, style: Style) -> list[str]:
    cells = problem.answer.cells
    if problem.level == "expert" and problem.given.operation == "+":
        return _half_the_total(problem.answer, shape_of(options, style), style)
    lines = [
        _calculation([cells[each] for each in step.operands], step.operation, cells[step.cell], style)
        for step in problem.steps
    ]
    if problem.level != "expert":
        return lines
    top, left, right = map(style.written, (cells[0], cells[3], cells[4]))
    return [
        style.say("explain.factors", top=top, left=left, right=right),
        *lines,
        _calculation(list(cells[1:3]), "*", cells[5], style),
    ]


def _half_the_total(answer: Answer, shape: str, style: Style) -> list[str]:
    total = as_decimal(sum(answer.outer))
    half = as_decimal(Fraction(total, 2))
    return [
        style.say(f"explain.{shape}.total"),
        _calculation(list(answer.outer), "+", total, style),
        style.say(f"explain.{shape}.half"),
        # The youngest know doubles before they know the sign for dividing.
        _calculation([half, half], "+", total, style)
        if is_young(style.grade)
        else _calculation([total, 2], "/", half, style),
        style.say(f"explain.{shape}.opposite"),
        *(
            _calculation([half, answer.cells[opposite(cell)]], "-", answer.cells[cell], style)
            for cell in INNER
        ),
    ]


def _calculation(numbers: list[Number], operation: str, result: Number, style: Style) -> str:
    terms = [style.written(numbers[0]), *map(style.operand, numbers[1:])]
    return f" {style.sign(operation)} ".join(terms) + f" = {style.written(result)}"
