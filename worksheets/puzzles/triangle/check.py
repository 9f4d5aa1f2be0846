"""The printed rule applied to an answer. It shares nothing with the solver."""

from math import prod

from worksheets.puzzles.triangle.data import Answer, Given


def obeys_rules(given: Given, answer: Answer) -> bool:
    if (len(answer.inner), len(answer.outer)) != (3, 3):
        return False
    top, left, right = answer.inner
    pairs = [(top, left), (top, right), (left, right)]
    made = [sum(pair) if given.operation == "+" else prod(pair) for pair in pairs]
    return made == list(answer.outer) and all(
        clue in (None, value) for clue, value in zip(given.cells, answer.cells, strict=True)
    )
