"""Necklaces from outside: reading a typed one, and validating any."""

import re

from worksheets.core.bounds import allows
from worksheets.core.errors import refusal
from worksheets.core.problems import Puzzle
from worksheets.core.typed import typed_cell, typed_rows, typed_text
from worksheets.puzzles.necklace.data import (
    LARGEST_BEAD,
    MOST_BEADS,
    MOST_TOTALS,
    PERFECT_TASKS,
    Beads,
    Given,
)
from worksheets.puzzles.necklace.options import Options
from worksheets.puzzles.necklace.rings import run_count, strip_to

_JOINING_HYPHEN = re.compile(r"(?<=[\d_□])-(?=[\d_□])| - ")


def read(text: str, options: Options, task: str | None) -> Puzzle[Given]:
    """The beads, and after `;` the totals to make or the beads to arrange."""
    if not text.strip() and options.beads and options.beads.low == options.beads.high:
        text = "_ " * int(options.beads.low)
    first, *others = typed_rows(_JOINING_HYPHEN.sub(" ", typed_text(text)))
    if len(others) > 1:
        raise refusal("necklace.rows", rows=len(others) + 1)
    beads = tuple(map(_bead, first))
    _validate_beads(beads)
    if not allows(options.beads, len(beads)):
        raise refusal("own_breaks_option", option="beads")
    extra = tuple(_whole(cell) for row in others for cell in row)
    if None in beads:
        task = task or ("complete" if any(beads) else "arrange")
    task = task or ("totals" if extra else "missing")
    if task == "totals":
        return Puzzle(task, Given(beads, extra, None))
    last = run_count(len(beads)) if task in PERFECT_TASKS else sum(filter(None, beads))
    return Puzzle(task, Given(beads, strip_to(last), tuple(sorted(extra)) or None))


def _bead(cell: str) -> int | None:
    return None if typed_cell(cell) is None else _whole(cell)


def _whole(cell: str) -> int:
    value = typed_cell(cell)
    if not isinstance(value, int) or value < 1:
        raise refusal("necklace.not_counting", value=cell)
    return value


def _validate_beads(beads: Beads) -> None:
    if not 1 <= len(beads) <= MOST_BEADS:
        raise refusal("necklace.bead_count", beads=len(beads), most=MOST_BEADS)
    for bead in beads:
        if bead is not None and not 1 <= bead <= LARGEST_BEAD:
            raise refusal("necklace.bead_range", value=bead, limit=LARGEST_BEAD)


def validate(puzzle: Puzzle[Given]) -> None:
    task, given = puzzle.task, puzzle.given
    _validate_beads(given.beads)
    size, blanks = len(given.beads), given.beads.count(None)
    if task == "totals":
        fits = not blanks and 1 <= len(set(given.totals)) == len(given.totals) <= MOST_TOTALS
    elif task == "missing":
        fits = not blanks and given.totals == strip_to(sum(filter(None, given.beads)))
    else:
        fits = blanks == size if task == "arrange" else 0 < blanks < size
        fits = fits and given.totals == strip_to(run_count(size))
    if given.numbers is not None:
        fits = fits and task == "arrange" and len(given.numbers) == size
    if not fits:
        raise refusal(f"necklace.shape_of_{task}", most=MOST_TOTALS)
    if given.numbers:
        _validate_beads(given.numbers)
