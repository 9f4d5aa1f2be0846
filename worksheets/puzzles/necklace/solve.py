"""Answers, levels and measures, from the givens alone."""

from itertools import islice, product
from math import prod

from worksheets.core.errors import Message, message
from worksheets.core.levels import Level
from worksheets.core.problems import Puzzle, Solved, Verdict
from worksheets.puzzles.necklace.data import (
    ARRANGE_BEADS,
    LARGEST_DRAWN_BEAD,
    LONGEST_STRIP,
    SHEET_BEADS,
    Answer,
    Given,
    Ring,
)
from worksheets.puzzles.necklace.perfect import fillings, perfect_rings
from worksheets.puzzles.necklace.reasoning import bead_sets, clash, filling_order
from worksheets.puzzles.necklace.rings import run_count, runs_by_total

STARTER_RUN = 2  # a total of two beads is one addition


def solve(puzzle: Puzzle[Given], limit: int) -> Solved[Answer]:
    """Under the rules that a sheet prints, which never include a largest bead."""
    solver = {"totals": _totals, "missing": _missing, "complete": _complete, "arrange": _arrange}
    solved = solver[puzzle.task](puzzle.given, limit)
    if solved.level and (reason := _unprintable(puzzle)):
        return solved._replace(level=None, reason=reason)
    return solved


def solve_typed(puzzle: Puzzle[Given], largest: int | None, limit: int) -> Solved[Answer]:
    """Each ring is a solution of its own, and `largest` is a rule."""
    given, solved = puzzle.given, solve(puzzle, limit)
    if solved.verdict == "none":
        return solved
    rings = _arrangements(given) if puzzle.task == "arrange" else fillings(given.beads)
    if None not in given.beads:
        if largest and max(filter(None, given.beads)) > largest:
            return Solved("none", reason=message("own_breaks_option", option="largest"))
        return solved._replace(facts={"perfect": bool(rings)})
    kept = [ring for ring in rings if largest is None or max(ring) <= largest]
    if not kept:
        return Solved("none", reason=needs_larger(len(given.beads), largest, min(map(max, rings))))
    # A sheet does not print `largest`, so its grading holds only if no ring was left out.
    return (solved if kept == rings else Solved[Answer]("none"))._replace(
        verdict=_verdict(len(kept)),
        answers=tuple(Answer(beads=ring) for ring in kept[:limit]),
        complete=len(kept) <= limit,
    )


def no_perfect_ring(size: int, *path: str) -> Message:
    sizes = [each for each in SHEET_BEADS if perfect_rings(each)]
    return message("necklace.no_perfect_ring", *path, beads=size, runs=run_count(size), sizes=sizes)


def needs_larger(size: int, largest: int | None, least: int) -> Message:
    return message("necklace.needs_larger", "largest", beads=size, largest=largest, least=least)


def wrong_size(size: int, task: str, *path: str) -> Message | None:
    sizes = ARRANGE_BEADS if task == "arrange" else SHEET_BEADS
    if size in sizes:
        return None
    return message("necklace.sheet_size", *path, beads=size, task=task, least=sizes[0], most=sizes[-1])


def _unprintable(puzzle: Puzzle[Given]) -> Message | None:
    given = puzzle.given
    if len(given.totals) > LONGEST_STRIP and puzzle.task == "missing":
        return message("necklace.long_strip", total=len(given.totals), limit=LONGEST_STRIP)
    if any(bead and bead > LARGEST_DRAWN_BEAD for bead in given.beads):
        return message("necklace.wide_bead", limit=LARGEST_DRAWN_BEAD)
    return wrong_size(len(given.beads), puzzle.task)


def _verdict(count: int) -> Verdict:
    return "unique" if count == 1 else "several"


def _totals(given: Given, limit: int) -> Solved[Answer]:
    made = runs_by_total(given.beads)
    if lacking := [total for total in given.totals if total not in made]:
        return Solved("none", reason=message("necklace.not_made", totals=lacking))
    ways = [made[total] for total in given.totals]
    answers = tuple(Answer(runs=runs) for runs in islice(product(*ways), limit))
    if doubled := [total for total in given.totals if len(made[total]) > 1]:
        reason = message("necklace.made_twice", totals=doubled)
        return Solved("several", answers, complete=prod(map(len, ways)) <= limit, reason=reason)
    longest = max(length for [(_, length)] in ways)
    level: Level = "starter" if longest <= STARTER_RUN else "easy"
    return Solved("unique", answers, level, measures={"longest": longest})


def _missing(given: Given, limit: int) -> Solved[Answer]:
    made = runs_by_total(given.beads)
    lacking = tuple(total for total in given.totals if total not in made)
    answers = (Answer(totals=lacking),)
    if not lacking:
        return Solved("unique", answers, reason=message("necklace.none_missing", total=len(given.totals)))
    return Solved("unique", answers, "medium", measures={"missing": len(lacking)})


def _complete(given: Given, limit: int) -> Solved[Answer]:
    rings = fillings(given.beads)
    if not rings:
        return Solved("none", reason=_why_none(given))
    answers = tuple(Answer(beads=ring) for ring in rings[:limit])
    if len(rings) > 1:
        place = next(place for place, bead in enumerate(rings[0]) if bead != rings[1][place])
        reason = message("necklace.several_fillings", count=len(rings), place=place + 1)
        return Solved("several", answers, complete=len(rings) <= limit, reason=reason)
    steps = filling_order(given.beads, rings[0])
    return Solved("unique", answers, "hard", steps, {"blanks": len(steps)})


def _arrangements(given: Given) -> list[Ring]:
    listed = sorted(given.numbers or ())
    return [ring for ring in perfect_rings(len(given.beads)) if not listed or sorted(ring) == listed]


def _arrange(given: Given, limit: int) -> Solved[Answer]:
    rings = _arrangements(given)
    if not rings:
        return Solved("none", reason=_why_none(given))
    measures = {"rings": len(rings)}
    if len(given.beads) in ARRANGE_BEADS:
        measures["sets"] = len(bead_sets(given))
    return Solved(_verdict(len(rings)), (Answer(rings=tuple(rings)),), "expert", measures=measures)


def _why_none(given: Given) -> Message:
    size = len(given.beads)
    if not perfect_rings(size):
        return no_perfect_ring(size)
    if given.numbers and sum(given.numbers) != run_count(size):
        return message("necklace.wrong_sum", beads=size, found=sum(given.numbers), runs=run_count(size))
    if found := clash(given.beads):
        return message("necklace.repeated_total", total=sum(found[0]))
    return message("necklace.no_filling", runs=run_count(size))
