"""How far numbers may grow where no bound says: a level never takes them out of the grade or the table."""

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import Level
from worksheets.countries import country_named
from worksheets.puzzles.drill.data import LARGEST
from worksheets.puzzles.drill.options import Options

_LARGEST_BY_GRADE: dict[int | None, int] = {KINDERGARTEN: 20, 1: 100, 2: 1000}
_YOUNG_SUMS = 199  # with no country: enough for two carries, and no more
_LAST_FACTOR = 10
_FIRST_WRITTEN_GRADE = {"*": 3, "/": 4}


def grade_ceiling(options: Options) -> int | None:
    """The largest number that a young grade meets."""
    return None if options.decimals else _LARGEST_BY_GRADE.get(options.for_grade)


def largest_sum(options: Options) -> int | None:
    """The largest that a level or `carries` may bring to the grade."""
    grade = options.for_grade
    if grade is None or options.decimals:
        return None
    if options.for_country is None:
        return _YOUNG_SUMS if grade == 2 else grade_ceiling(options)
    country = country_named(options.for_country)
    young = grade_ceiling(options)
    return min(country.largest_number[grade], min(young, country.methods.young_sums) if young else LARGEST)


def largest_product(options: Options) -> int:
    """The largest number of the country's grade, where nothing else sets the size."""
    grade, country = options.for_grade, options.for_country
    if grade is None or country is None or grade_ceiling(options) or _states_size(options):
        return LARGEST
    return country_named(country).largest_number[grade]


def _states_size(options: Options) -> bool:
    sizes = (
        options.left,
        options.right,
        options.result,
        options.max,
        options.tables,
        options.multiple_of,
        options.round_to,
    )
    return bool(options.fractions or options.decimals) or any(each is not None for each in sizes)


def last_factor(options: Options) -> int:
    """Where the times tables end. Only those that are named go past 10."""
    if options.for_country is None:
        return _LAST_FACTOR - bool(grade_ceiling(options) and not options.tables and options.form != "grid")
    last = country_named(options.for_country).methods.last_factor
    return last if options.tables else min(last, _LAST_FACTOR)


def has_written_levels(options: Options, operation: str) -> bool:
    """Whether the low levels are the first steps of a written method, since table facts need no columns."""
    first = _FIRST_WRITTEN_GRADE.get(operation)
    is_taught = first is not None and first <= (options.for_grade or 0)
    return is_taught and options.form == "column" and not _states_size(options)


def is_taught_in_columns(options: Options, operation: str) -> bool:
    if operation in _FIRST_WRITTEN_GRADE:
        return options.for_grade is None or options.for_grade >= _FIRST_WRITTEN_GRADE[operation]
    return (largest_sum(options) or LARGEST) > 100


def keeps_to_tables(options: Options, operation: str) -> bool:
    """Whether a factor or quotient with no bound of its own stays in the times tables."""
    if options.tables:
        return not (options.result or (operation == "/" and options.left))
    return grade_ceiling(options) is not None and not options.multiple_of


def is_out_of_reach(options: Options, operation: str, level: Level | None) -> bool:
    """Whether the level plainly needs more than that. Under stated bounds, only the search can tell."""
    if options.left or options.right or options.result or options.fractions:
        return False
    if operation in ("*", "/"):
        is_beyond = level == "hard" or (operation, level) == ("*", "medium")
        return is_beyond and keeps_to_tables(options, operation)
    carries_past_tens = level == "hard" or (level, options.terms) == ("medium", 2)
    most = largest_sum(options)
    return carries_past_tens and most is not None and most <= 100 and options.max is None
