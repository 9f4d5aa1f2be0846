"""Defaults that follow from what the user stated, and the clashes that show without a search."""

from fractions import Fraction
from math import ceil, isqrt

from worksheets.core.bounds import Bound, allows
from worksheets.core.errors import Message, Refusal, message, refusal
from worksheets.core.grades import is_young
from worksheets.core.kinds import NumberKind
from worksheets.core.numbers import Exact, Number, as_decimal, places_of
from worksheets.core.problems import ProblemSpec
from worksheets.core.typed import spelt_places
from worksheets.countries import Country
from worksheets.families.interface import Purpose
from worksheets.puzzles.magic.data import LARGEST, MOST_PLACES, SIZES, Answer, Given
from worksheets.puzzles.magic.options import Options, fixed_numbers
from worksheets.puzzles.magic.source import BLANKS, recipes
from worksheets.puzzles.magic.squares import Squares, run_total, squares_of

# The largest total for sizes 3, 4 and 5. Kindergarten is as grade 1, and later grades as grade 4.
_USUAL_MAX = {None: (60, 80, 100), 1: (20, 50, 80), 2: (50, 70, 100), 3: (100, 150, 200), 4: (300, 300, 400)}
_DECIMAL_MAX = (10, 15, 20)
_SIGNED_MAX = (20, 30, 40)


def resolve_options(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    if purpose.own:
        values = [n for problem in purpose.own for n in (*problem.answer.values, problem.answer.total)]
        # Boxes must suit the teacher's own numbers, whatever they are.
        return options.changed(
            min=max(-LARGEST, min(*values, 1)),
            max=min(LARGEST, max(*values, 20)),
            decimals=max(
                options.decimals,
                *map(places_of, values),
                *(min(MOST_PLACES, spelt_places(each.given.spellings)) for each in purpose.own),
            ),
            room=max(_largest_total(problem.given) for problem in purpose.own),
        )
    options = _with_kinds(options)
    if options.numbers:
        options = _with_numbers(options)
    clashes = []
    for size in [options.size] if options.size else [None, *SIZES[1:]]:
        try:
            resolved = _with_limits(options.changed(size=size), purpose)
        except Refusal as clash:
            clashes.append(clash)
        else:
            return _for_young(resolved, purpose)
    raise clashes[0]


def _largest_total(given: Given) -> int:
    """Going only by the lengths of what is printed, so that the width of a box tells nothing more."""
    longest = max(10 ** len(str(int(max(each, -each)))) - 1 for each in given.printed)
    return int(min(LARGEST, longest * (len(given.cells) if given.total is None else 1)))


def stated_size(options: Options) -> int | None:
    """The size that is set, or that `numbers` implies."""
    numbers = fixed_numbers(options, SIZES) if options.numbers and not options.size else None
    return isqrt(len(numbers)) if numbers else options.size


def _stated(options: Options, *names: str) -> list[Number]:
    return [getattr(options, name) for name in names if options.stated(name)]


def _with_kinds(options: Options) -> Options:
    """Stated numbers show the kind of number in use."""
    fixed_numbers(options, (options.size,) if options.size else SIZES)
    written = options.ends("numbers", "start", "step")
    if not options.numbers:
        written += [*options.ends("total"), *_stated(options, "min", "max")]
    kind = NumberKind.of(written)
    if kind.places > options.decimals:
        if options.stated("decimals"):
            raise refusal("magic.more_places", "decimals", places=kind.places)
        options = options.changed(decimals=kind.places)
    if kind.negatives and not options.negatives:
        if options.stated("negatives"):
            raise refusal("magic.negative_bound", "negatives")
        options = options.changed(negatives=True)
    if options.total and options.total.high == 0 and not options.stated("negatives", "min", "numbers"):
        options = options.changed(negatives=True)
    return options


def _with_numbers(options: Options) -> Options:
    numbers = fixed_numbers(options, (options.size,) if options.size else SIZES) or ()
    units, size = tuple(int(value * options.per_whole) for value in numbers), isqrt(len(numbers))
    if sum(units) % size:
        raise refusal("magic.uneven_sum", "numbers", sum=as_decimal(sum(numbers)), size=size)
    total = as_decimal(Fraction(sum(numbers), size))
    if not allows(options.total, total):
        raise refusal("magic.other_total", "total", total=total)
    if not -LARGEST <= total <= LARGEST:
        raise refusal("magic.not_decimal", "numbers", value=total, limit=LARGEST)
    limited = [*numbers, *([] if options.total else [total])]
    is_past = {"min": min(limited) < options.min, "max": max(limited) > options.max}
    for name in filter(options.stated, is_past):
        if is_past[name]:
            raise refusal("magic.past_limit", name, total=total)
    if options.negatives and numbers[0] >= 0:
        raise refusal("settings_clash", "negatives", other="numbers")
    if options.decimals and all(isinstance(value, int) for value in numbers):
        raise refusal("settings_clash", "decimals", other="numbers")
    if not (squares := squares_of(units)):
        raise refusal("magic.none_found" if squares is None else "magic.no_square", "numbers")
    return options.changed(size=size)


def _usual_max(options: Options, size: int, grade: int | None) -> int:
    if options.decimals:
        return _DECIMAL_MAX[size - 3]
    return (
        _SIGNED_MAX if options.negatives else _USUAL_MAX[grade if grade is None else max(1, min(grade, 4))]
    )[size - 3]


def _reached(options: Options, size: int) -> list[Exact]:
    """Cells and totals that the stated options call for, and that the default limits must leave room for."""
    reached: list[Exact] = list(options.ends("total"))
    if options.numbers:
        numbers = fixed_numbers(options, (size,)) or ()
        return [*reached, *numbers, Fraction(sum(numbers), size)]
    step = options.step.high if options.step else Fraction(1, options.per_whole)
    starts: list[Exact] = [*options.ends("start"), *_stated(options, "min")]
    if not options.start and (options.step or starts):
        lowest = max(starts, default=0)
        starts.append(lowest + max(lowest, -lowest, 10 * step))
    for start in starts:
        reached += [start, start + (size * size - 1) * step, size * start + step * run_total(size, 0)]
    return reached


def _with_limits(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    sizes = sorted({size for spec in purpose.specs for size in _sizes(options, spec)}) or [options.size or 3]
    unit, size = Fraction(1, options.per_whole), sizes[-1]
    reached = _reached(options, size)
    largest: Exact = options.max
    if not options.stated("max"):
        usual = _usual_max(options, size, purpose.grade)
        largest = min(LARGEST, ceil(max([usual, *(max(value, -value) for value in reached)])))
    least: Exact = options.min
    if options.negatives and not options.stated("min"):
        depth = largest if largest > 0 else size * (largest - _SIGNED_MAX[size - 3])
        least = max(-LARGEST, min([-max(depth, -depth), *reached]))
    elif not options.stated("min"):
        ceiling = options.total.high if options.total else largest
        needs_zero = 0 in options.ends("numbers", "start") or ceiling < run_total(size, 1) * unit
        least = 0 if needs_zero else unit
    if least > largest:
        raise refusal("min_over_max", "min", min=as_decimal(least), max=as_decimal(largest))
    resolved = options.changed(min=as_decimal(least), max=as_decimal(largest))
    for size in sizes:
        _refuse_no_total(resolved, size)
    return resolved


def _sizes(options: Options, spec: ProblemSpec) -> list[int]:
    if found := recipes(options, spec):
        return [recipe.size for recipe in found]
    size = options.size_at(spec.levels[-1])
    at = "numbers" if options.numbers else "size"
    if spec.task == "arrange":
        raise refusal("magic.not_arrange", "blanks" if size == 3 else at)
    ranges = [BLANKS[size][level] for level in spec.levels if level in BLANKS[size]]
    if not ranges:
        raise refusal("magic.small_expert", at)
    if recipes(options.changed(tell=None), spec):
        raise refusal("magic.tell_clash", "tell", level=_levels_phrase(spec), tell=options.tell, size=size)
    fewest, most = min(each[0] for each in ranges), max(each[-1] for each in ranges)
    raise refusal(
        "magic.blank_count", "blanks", size=size, level=_levels_phrase(spec), fewest=fewest, most=most
    )


def _levels_phrase(spec: ProblemSpec) -> Message:
    code = "magic.levels" if spec.levels[1:] else "magic.level"
    return message(code, first=spec.levels[0], last=spec.levels[-1])


def _refuse_no_total(options: Options, size: int) -> None:
    squares = Squares(options, size)
    if squares.totals:
        if options.numbers or squares.may_have_runs():
            return
        raise refusal("magic.no_run", "start" if options.start else "step")
    name = "total" if options.total else "max"
    least = as_decimal(Fraction(run_total(size, int(options.min * options.per_whole)), options.per_whole))
    if least > (options.total.high if options.total else options.max):
        raise refusal("magic.total_too_small", name, size=size, least=least, min=options.min)
    if size == 3 and options.total and all(n % 3 for n in options.total.units(options.per_whole)):
        raise refusal("magic.not_thirds", "total")
    raise refusal("magic.too_narrow", "max", size=size, min=options.min, max=options.max)


def _for_young(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    """Where no level is chosen, children who cannot divide yet are told the total and go line by line."""
    if (
        not is_young(purpose.grade)
        or options.tell
        or options.blanks
        or all(len(spec.levels) == 1 for spec in purpose.specs)
    ):
        return options
    size = options.size or 3
    return options.changed(tell="both" if options.numbers else "total", blanks=Bound(size, 2 * size - 1))


def for_example(options: Options, spec: ProblemSpec, country: Country) -> Options:
    """An arranged example of the section's one set of numbers would be its answer, so it takes others."""
    numbers = fixed_numbers(options, (3,)) if spec.task == "arrange" else None
    if numbers is None:
        return options
    shift = (numbers[1] - numbers[0]) * (1 if numbers[4] < LARGEST // 4 and numbers[0] >= 0 else -1)
    shifted = Bound.of([as_decimal(max(-LARGEST, value + shift)) for value in numbers])
    other = Options.model_construct(numbers=shifted, tell=options.tell)
    return resolve_options(other, Purpose(None, country, (spec,)))
