"""The printed rule and the options, applied to an answer. It shares nothing with the solver."""

from collections.abc import Iterator
from math import prod

from worksheets.core.bounds import allows
from worksheets.core.numbers import most_places
from worksheets.puzzles.triangle.data import Answer, Given
from worksheets.puzzles.triangle.options import Options


def obeys_rules(given: Given, answer: Answer) -> bool:
    if (len(answer.inner), len(answer.outer)) != (3, 3):
        return False
    top, left, right = answer.inner
    pairs = [(top, left), (top, right), (left, right)]
    made = [sum(pair) if given.operation == "+" else prod(pair) for pair in pairs]
    return made == list(answer.outer) and all(
        clue in (None, value) for clue, value in zip(given.cells, answer.cells, strict=True)
    )


def violated_options(answer: Answer, options: Options) -> Iterator[str]:
    if min(answer.cells) < options.min:
        yield "min"
    if max(answer.cells) > options.max:
        yield "max"
    if not all(allows(options.inner, each) for each in answer.inner):
        yield "inner"
    if most_places(answer.cells) > options.decimals:
        yield "decimals"
    if min(answer.cells) < 0 and not options.negatives:
        yield "negatives"
