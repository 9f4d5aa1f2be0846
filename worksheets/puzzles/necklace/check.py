"""The printed rules and a section's options, applied to an answer. Nothing here comes from the solver."""

from collections.abc import Iterator, Sequence

from worksheets.core.bounds import allows
from worksheets.core.problems import Problem, Puzzle
from worksheets.puzzles.necklace.data import Answer, Given
from worksheets.puzzles.necklace.options import Options


def obeys_rules(puzzle: Puzzle[Given], answer: Answer) -> bool:
    given = puzzle.given
    if puzzle.task == "complete":
        return answer.beads is not None and _is_perfect_for(given, answer.beads)
    if puzzle.task == "arrange":
        return bool(answer.rings) and all(_is_perfect_for(given, ring) for ring in answer.rings or ())
    ring = [bead or 0 for bead in given.beads]
    if puzzle.task == "missing":
        return answer.totals == tuple(sorted(set(given.totals) - _made(ring)))
    runs = answer.runs or ()
    if not all(0 <= start < len(ring) and 0 < length <= len(ring) for start, length in runs):
        return False
    return tuple(sum((ring + ring)[start : start + length]) for start, length in runs) == given.totals


def _made(ring: Sequence[int]) -> set[int]:
    """A run either does not pass the top of the ring, or is what such a run leaves."""
    straight = {sum(ring[start:end]) for end in range(len(ring) + 1) for start in range(end)}
    return straight | {sum(ring) - total for total in straight}


def _is_perfect_for(given: Given, ring: Sequence[int]) -> bool:
    return (
        len(ring) == len(given.beads)
        and min(ring) > 0
        and all(shown in (None, bead) for shown, bead in zip(given.beads, ring, strict=True))
        and (given.numbers is None or sorted(given.numbers) == sorted(ring))
        and _made(ring).issuperset(given.totals)
    )


def violated_options(problem: Problem[Given, Answer], options: Options) -> Iterator[str]:
    given, answer = problem.given, problem.answer
    if not allows(options.beads, len(given.beads)):
        yield "beads"
    rings = answer.rings or [answer.beads or tuple(filter(None, given.beads))]
    if options.largest and max(map(max, rings)) > options.largest:
        yield "largest"
    if problem.task == "totals" and options.totals not in (None, len(given.totals)):
        yield "totals"
    if problem.task == "complete" and not allows(options.blanks, given.beads.count(None)):
        yield "blanks"
    if problem.task == "arrange" and options.listed not in (None, given.numbers is not None):
        yield "listed"
