"""How far numbers may grow where no bound says: a level never takes them out of the grade or the table."""

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import Level
from worksheets.puzzles.drill.options import Options

_LARGEST_BY_GRADE: dict[int | None, int] = {KINDERGARTEN: 20, 1: 100, 2: 1000}


def grade_ceiling(options: Options) -> int | None:
    """The largest number that a young grade meets."""
    return None if options.decimals else _LARGEST_BY_GRADE.get(options.for_grade)


def keeps_to_tables(options: Options, operation: str) -> bool:
    """Whether a factor or quotient with no bound of its own stays in the times tables."""
    if options.tables:
        return not (options.result or (operation == "/" and options.left))
    return grade_ceiling(options) is not None


def is_out_of_reach(options: Options, operation: str, level: Level | None) -> bool:
    """Whether the level plainly needs more than that. Under stated bounds, only the search can tell."""
    if options.left or options.right or options.result or options.fractions:
        return False
    if operation in ("*", "/"):
        is_beyond = level == "hard" or (operation, level) == ("*", "medium")
        return is_beyond and keeps_to_tables(options, operation)
    carries_past_tens = level == "hard" or (level, options.terms) == ("medium", 2)
    return (
        carries_past_tens
        and options.for_grade in (KINDERGARTEN, 1)
        and options.max is None
        and not options.decimals
    )
