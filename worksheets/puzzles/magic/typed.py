"""Squares from outside: typed by a teacher, or read from a record."""

from itertools import chain

from worksheets.core.errors import refusal
from worksheets.core.numbers import is_fraction, places_of, read_number
from worksheets.core.problems import Puzzle
from worksheets.core.typed import check_spellings, spellings_of, typed_cell, typed_rows
from worksheets.puzzles.magic.check import TELLS
from worksheets.puzzles.magic.data import LARGEST, MOST_PLACES, SIZES, Given
from worksheets.puzzles.magic.options import Options, fixed_numbers, only


def read(text: str, options: Options, task: str | None) -> Puzzle[Given]:
    """The options' one total and one set of numbers are told, and a last row such as `= 15` is a total."""
    rows = typed_rows(text)
    tells_total, lists = TELLS[options.tell or "both"]
    total = only(options.total) if tells_total else None
    if rows[-1][0].startswith("="):
        total = read_number(" ".join(rows.pop())[1:].strip())
    cells = tuple(tuple(map(typed_cell, row)) for row in rows)
    _validate_shape(Given(cells, total, None))
    given = Given(
        cells, total, fixed_numbers(options, (len(cells),)) if lists else None, spellings_of(chain(*rows))
    )
    return Puzzle(task or ("arrange" if _can_be_arranged(given) else "fill"), given)


def refuse_untold(options: Options) -> None:
    """`solve` would pass over options that tell no one total or run."""
    for name in ("total", "start", "step"):
        if getattr(options, name) and only(getattr(options, name)) is None:
            raise refusal("magic.one_value", name)
    if options.step and not (options.start or options.numbers):
        raise refusal("no_effect_without", "step", other=("start", "numbers"))


def _can_be_arranged(given: Given) -> bool:
    return len(given.cells) == 3 and not given.clues and given.numbers is not None


def _validate_shape(given: Given) -> None:
    size = len(given.cells)
    if size not in SIZES:
        raise refusal("magic.row_count", rows=size)
    for row, cells in enumerate(given.cells, 1):
        if len(cells) != size:
            raise refusal("magic.ragged", row=row, found=len(cells), size=size)


def validate(puzzle: Puzzle[Given]) -> None:
    given = puzzle.given
    _validate_shape(given)
    check_spellings(given.spellings, [*chain(*given.cells)])
    if fraction := next((each for each in given.spellings or () if each and "/" in each), None):
        raise refusal("magic.not_decimal", value=fraction, limit=LARGEST)
    count = len(given.cells) ** 2
    if given.numbers is not None and not len(given.numbers) == len(set(given.numbers)) == count:
        raise refusal("magic.number_count", found=len(set(given.numbers)), needed=count)
    for value in given.printed:
        if is_fraction(value) or places_of(value) > MOST_PLACES or not -LARGEST <= value <= LARGEST:
            raise refusal("magic.not_decimal", value=value, limit=LARGEST)
    if puzzle.task == "arrange" and not _can_be_arranged(given):
        raise refusal("magic.not_arrange")
