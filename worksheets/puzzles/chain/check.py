"""The printed rules applied to an answer, and the options to a problem. Nothing here uses the solver."""

from collections.abc import Iterator

from worksheets.core.bounds import allows
from worksheets.core.problems import Problem, Puzzle
from worksheets.puzzles.chain.data import Answer, Given, Links, colours_in
from worksheets.puzzles.chain.options import WITH_DROP, Options

_SHORTCUT_TENTHS = (10, 25, 35, 60, 105)


def _points(links: Links, hidden: int = 0) -> int:
    points = 0
    for number, link in enumerate(links, 1):
        sizes = [hidden if group.size is None else group.size for group in link]
        colours = len({group.colour for group in link})
        bonus = sum(0 if size == 4 else size - 3 if size <= 10 else 10 for size in sizes)
        bonus += 2 << number if number > 1 else 0
        bonus += 3 << (colours - 2) if colours > 1 else 0
        points += 10 * sum(sizes) * min(bonus or 1, 999)
    return points


def obeys_rules(puzzle: Puzzle[Given], answer: Answer) -> bool:
    given = puzzle.given
    if given.chains:
        blocks = [_points(chain) // 70 for chain in given.chains]
        return answer.more in (0, 1) and blocks[answer.more] > blocks[1 - answer.more]
    links = given.links or ()
    if puzzle.task == "missing":
        return answer.size is not None and answer.size >= 4 and _points(links, answer.size) == given.score
    if answer.score != _points(links) or answer.garbage is None or answer.remainder not in range(70):
        return False
    if puzzle.task == "estimate":
        tenths = sum((size - 4) * each for size, each in zip(given.sizes, _SHORTCUT_TENTHS, strict=True))
        if answer.estimate is None or answer.estimate * 10 != 700 + tenths:
            return False
    return _points(links) + given.drop - 70 * answer.garbage == answer.remainder


def violated_options(problem: Problem[Given, Answer], options: Options) -> Iterator[str]:
    given, hidden = problem.given, problem.answer.size
    found = {
        "links": [len(chain) for chain in given.all_chains],
        "colours": [max(map(colours_in, chain)) for chain in given.all_chains],
        "group": given.sizes + ([hidden] if hidden else []),
        "drop": [given.drop] if problem.task in WITH_DROP else [],
    }
    for name, values in found.items():
        if not all(allows(getattr(options, name), value) for value in values):
            yield name
