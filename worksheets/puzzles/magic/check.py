"""The printed rules and the options, applied to a finished square."""

from collections.abc import Iterator
from itertools import pairwise

from worksheets.core.bounds import allows
from worksheets.core.problems import Problem
from worksheets.puzzles.magic.data import Answer, Given
from worksheets.puzzles.magic.options import Options

# Whether the total is told, and whether the numbers are listed.
TELLS = {"total": (True, False), "numbers": (False, True), "both": (True, True), "neither": (False, False)}


def obeys_rules(given: Given, answer: Answer) -> bool:
    rows, size = answer.cells, len(given.cells)
    if list(map(len, rows)) != [size] * size or given.total not in (None, answer.total):
        return False
    clues = (cell for row in given.cells for cell in row)
    if any(clue is not None and clue != value for clue, value in zip(clues, answer.values, strict=True)):
        return False
    if given.numbers is not None and sorted(given.numbers) != sorted(answer.values):
        return False
    diagonals = [row[n] for n, row in enumerate(rows)], [row[-1 - n] for n, row in enumerate(rows)]
    return all(sum(line) == answer.total for line in (*rows, *zip(*rows, strict=True), *diagonals))


def violated_options(problem: Problem[Given, Answer], options: Options) -> Iterator[str]:
    given, total, values = problem.given, problem.answer.total, sorted(problem.answer.values)
    limited = [values[0], values[-1], *([] if options.total else [total])]
    is_fill = problem.task == "fill"
    kept = {
        "size": options.size in (None, len(given.cells)),
        "numbers": options.numbers is None or all(value in options.numbers for value in values),
        "total": allows(options.total, total),
        "min": min(limited) >= options.min,
        "max": max(limited) <= options.max,
        "blanks": allows(options.blanks, given.blanks),
        "tell": not (is_fill and options.tell)
        or TELLS[options.tell] == (given.total is not None, given.numbers is not None),
        "decimals": not options.decimals or not all(isinstance(n, int) for n in values),
        "negatives": not options.negatives or values[0] < 0,
    }
    if options.start or options.step:
        step, *others = {after - before for before, after in pairwise(values)}
        kept["start"] = allows(options.start, values[0]) and not (others and options.start)
        kept["step"] = allows(options.step, step) and not (others and options.step)
    return (name for name, is_kept in kept.items() if not is_kept)
