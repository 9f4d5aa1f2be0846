"""The printed rules and the options, applied to a finished pyramid."""

from collections.abc import Iterator, Sequence

from worksheets.core.bounds import allows
from worksheets.core.numbers import Number
from worksheets.core.problems import Problem
from worksheets.puzzles.pyramid.data import Answer, Given
from worksheets.puzzles.pyramid.options import Options

MEASURES = ("subtractions", "carries", "memory", "unknowns")


def obeys_rules(given: Given, answer: Answer) -> bool:
    rows = answer.cells
    if list(map(len, rows)) != list(map(len, given.cells)):
        return False
    for depth, row in enumerate(rows):
        for index, value in enumerate(row):
            clue = given.cells[depth][index]
            if value is None or (clue is not None and clue != value):
                return False
            if depth and index:
                left = row[index - 1] or 0
                if rows[depth - 1][index - 1] != (left + value if given.operation == "+" else left * value):
                    return False
    return True


def violated_options(problem: Problem[Given, Answer], options: Options) -> Iterator[str]:
    rows = len(problem.given.cells)
    if rows != options.rows:
        yield "rows"
    if problem.task == "template":
        top = problem.given.cells[0][0]
        if options.top and (top is None or top not in options.top):
            yield "top"
        return
    values: list[Number] = [cell for row in problem.answer.cells for cell in row if cell is not None]
    shown = [cell for row in problem.given.cells for cell in row if cell is not None]
    if not allows(options.blanks, len(values) - len(shown)):
        yield "blanks"
    yield from broken_bounds(values, rows, options)
    for name in MEASURES:
        applies = name != "unknowns" or problem.task == "fill"
        if applies and (bound := getattr(options, name)) and problem.measures[name] not in bound:
            yield name
    yield from unshown_kinds(shown, options)


def broken_bounds(values: Sequence[Number], rows: int, options: Options) -> Iterator[str]:
    """`values` are all the cells, from the top."""
    if min(values) < options.min:
        yield "min"
    if max(values) > options.max:
        yield "max"
    if options.top and values[0] not in options.top:
        yield "top"
    if options.bottom and not all(map(options.bottom.__contains__, values[-rows:])):
        yield "bottom"
    if options.addends and not all(map(options.addends.__contains__, values[1:])):
        yield "addends"


def unshown_kinds(shown: Sequence[Number], options: Options) -> Iterator[str]:
    """A sheet on decimals, fractions or negatives should show them in every problem."""
    if options.decimals and all(isinstance(cell, int) for cell in shown):
        yield "decimals"
    if options.fractions and len({cell.denominator for cell in shown} - {1}) < 1 + (
        options.fractions == "unlike"
    ):
        yield "fractions"
    if options.negatives and min(shown) >= 0:
        yield "negatives"
