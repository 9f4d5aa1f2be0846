"""Defaults that follow from what the user stated, and the clashes that show without a search."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain
from math import ceil, floor
from typing import Any

from worksheets.core.bounds import Bound, allows
from worksheets.core.errors import Message, Refusal, message, refusal
from worksheets.core.grades import KINDERGARTEN
from worksheets.core.kinds import NumberKind
from worksheets.core.levels import LEVELS
from worksheets.core.numbers import AsTyped, Exact, Number, as_decimal, as_fraction, is_fraction
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.core.typed import as_typed
from worksheets.families.interface import Purpose
from worksheets.puzzles.pyramid.data import MOST_ROWS, Answer, Given
from worksheets.puzzles.pyramid.options import LARGEST, Options
from worksheets.puzzles.pyramid.patterns import stepwise_choices
from worksheets.puzzles.pyramid.wall import wall_of

# The fewest rows in which that many cells can need a name.
_ROWS_FOR_UNKNOWNS = {1: 3, 2: 5, 3: 7}
_WIDEST_SIGNED = 999  # with its minus sign, as wide as ten rows can be on A4
_LAST_MENTAL_GRADE = 2
_LEVEL_STEP = Fraction(3, 5)
_CURED_BY_ROWS = {
    "pyramid.one_blank",
    "pyramid.too_many_blanks",
    "pyramid.too_many_subtractions",
    "pyramid.too_much_memory",
    "pyramid.too_many_unknowns",
}


def resolve_options(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    _refuse_mixed_kinds(options)
    if purpose.own:
        return _around_own(options, purpose.own).changed(
            room=max(_largest_possible(problem.given) for problem in purpose.own)
        )
    if any(low < 0 for low in _stated_lows(options)):
        if options.operation == "*" or (options.stated("negatives") and not options.negatives):
            raise refusal("pyramid.negative_bound")
        options = options.changed(negatives=True)
    options = _with_places(options)
    usual = _usual_rows(options, purpose)
    sizes = (
        [options.rows] if options.stated("rows") else [*range(usual, MOST_ROWS + 1), *range(usual - 1, 1, -1)]
    )
    # What is held in the head does not grow with the grade, as written sums do.
    is_mental = any(spec.task == "mental" for spec in purpose.specs)
    grade = min(purpose.grade, _LAST_MENTAL_GRADE) if is_mental and purpose.grade else purpose.grade
    clashes = {}
    for rows in sizes:
        resolved = _with_limits(options, rows, grade)
        clash = _clash(resolved, purpose.specs, options.stated("rows"))
        if clash is None:
            return resolved.changed(full_level=_full_level(options, purpose.specs))
        clashes[rows] = clash
    # Where the size is free, too few rows are the cause only if the most are too few.
    taller = [clash for rows, clash in clashes.items() if rows >= sizes[0]]
    raise next((clash for clash in taller if clash.errors[0].code not in _CURED_BY_ROWS), taller[-1])


def _full_level(options: Options, specs: tuple[ProblemSpec, ...]) -> str | None:
    sets_size = options.stated("min", "max", "top", "bottom", "addends", "carries", "negatives")
    if sets_size or len(specs) < 2 or options.operation == "*" or options.denominators != (1,):
        return None
    return max((spec.levels[-1] for spec in specs), key=LEVELS.index)


def at_level(options: Options, spec: ProblemSpec) -> Options:
    """Levels that share a size rise in their numbers too, or an easier sheet could look the harder."""
    steps = LEVELS.index(options.full_level) - LEVELS.index(spec.levels[-1]) if options.full_level else 0
    if steps <= 0:
        return options
    roomy = min(options.max, _top_of(options, 4, options.rows))
    return options.changed(max=ceil(max(roomy, options.max * _LEVEL_STEP**steps)))


def _refuse_mixed_kinds(options: Options) -> None:
    kinds = [name for name in ("decimals", "fractions", "negatives") if getattr(options, name)]
    if options.operation == "*" and kinds:
        raise refusal("pyramid.whole_products", kinds[0])
    if options.decimals and options.fractions:
        raise refusal("settings_clash", "fractions", other="decimals")
    if options.carries and (options.operation == "*" or options.fractions):
        raise refusal("settings_clash", "carries", other="fractions" if options.fractions else "operation")
    if options.make_ten and (options.operation == "*" or options.decimals or options.fractions):
        other = "operation" if options.operation == "*" else kinds[0]
        raise refusal("settings_clash", "make_ten", other=other)


def _with_places(options: Options) -> Options:
    """A bound such as 0.1-0.9 asks for decimals."""
    if options.operation == "*" or options.make_ten or options.stated("decimals", "fractions"):
        return options
    bounds = [bound for bound in (options.bottom, options.addends, options.top) if bound]
    ends = [end for bound in bounds for end in bound.ends]
    places = NumberKind.of([end for end in ends if not is_fraction(end)]).places
    return options.changed(decimals=min(places, 3))


def _around_own(options: Options, own: Sequence[Problem[Given, Answer]]) -> Options:
    """Boxes must suit the teacher's own numbers, whatever they are."""
    cells = (as_typed(chain(*each.answer.cells), each.given.spellings) for each in own)
    values = [cell for cell in chain(*cells) if cell is not None]
    places = max((len(str(value).partition(".")[2]) for value in values), default=0)
    found: dict[str, Any] = {
        "min": max(-LARGEST, min([*values, 1])),
        "max": min(LARGEST, max([*values, 20])),
        "decimals": min(places, 3),
        "fractions": "unlike" if any(map(is_fraction, values)) else None,
    }
    found |= {name: as_fraction(found[name]) for name in ("min", "max") if isinstance(found[name], AsTyped)}
    return options.changed(**{name: value for name, value in found.items() if not options.stated(name)})


def _largest_possible(given: Given) -> int:
    """Going only by the lengths of the clues, so that the width of a box tells nothing more."""
    wall = wall_of(len(given.cells))
    clues = {
        cell: ceil(max(clue, -clue)) for cell, clue in enumerate(chain(*given.cells)) if clue is not None
    }
    if not clues or 0 in clues:
        return 0
    if given.operation == "*":
        return min(LARGEST, int(max(clues.values()) ** sum(wall.weights(0))))
    longest = {cell: 10 ** len(str(clue)) - 1 for cell, clue in clues.items()}
    bottom = (
        min((most for cell, most in longest.items() if wall.weights(cell)[column]), default=0)
        for column in range(wall.rows)
    )
    return min(LARGEST, sum(weight * most for weight, most in zip(wall.weights(0), bottom, strict=True)))


def _stated_lows(options: Options) -> list[Number]:
    lows = [bound.low for bound in (options.bottom, options.addends, options.top) if bound]
    return [*lows, options.min] if options.stated("min") else lows


def _usual_rows(options: Options, purpose: Purpose[Given, Answer]) -> int:
    ceilings = [options.max] if options.stated("max") else []
    ceilings += [bound.high for bound in (options.top, options.addends) if bound]
    small = (
        purpose.grade in (KINDERGARTEN, 1)
        or any(ceiling * 10**options.decimals <= 30 for ceiling in ceilings)
        or Bound(0, 0) in (options.carries, options.memory)
        or options.operation == "*"
        or options.fractions is not None
        or all(spec.task != "template" and set(spec.levels) <= set(LEVELS[:2]) for spec in purpose.specs)
    )
    return 3 if small else 4


def _top_of(options: Options, bottom: Exact, rows: int) -> Exact:
    """The top of a pyramid whose bottom cells are all the same."""
    paths: int = 2 ** (rows - 1)
    if options.operation == "+":
        return bottom * paths
    return min(LARGEST + 1, int(max(1, ceil(bottom)) ** paths))


def _usual_max(options: Options, rows: int, grade: int | None) -> int:
    doubled: int = 2 ** max(0, rows - 4)
    if options.operation == "*":
        return 100 if rows == 2 else 200 if rows == 3 else 2000 * doubled**2
    if options.fractions:
        return 3 if rows <= 3 else 6 * doubled
    usual = 20 if rows <= 3 else 100 * doubled
    if options.decimals:
        return usual // 2 if rows <= 3 else usual // 5
    if options.negatives:
        return min(usual, _WIDEST_SIGNED)
    if grade is None:
        return usual
    if grade == KINDERGARTEN and rows <= 3:
        return 10
    if grade <= 2:
        return min(usual, max(100, 24 * doubled))
    return max(usual, (100 if rows <= 3 else 500) * (1 if grade == 3 else 2))


def _with_limits(options: Options, rows: int, grade: int | None) -> Options:
    lows = _stated_lows(options)
    largest: Exact = options.max
    if not options.stated("max"):
        lifts = [
            _usual_max(options, rows, grade),
            _top_of(options, 3 * max(_lower_lows(options), default=0), rows),
        ]
        if options.top:
            lifts.append(options.top.high)
        if options.bottom:
            lifts.append(_top_of(options, options.bottom.high, rows))
        if options.addends:
            lifts.append(_top_of(options, options.addends.high, 2))
        if options.carries and options.carries.low > wall_of(rows).most_blanks // 2:
            lifts.append(10 ** min(6, 1 + ceil(Fraction(2 * options.carries.low, wall_of(rows).most_blanks))))
        largest = min(LARGEST, ceil(max(lifts)))
    least: Exact = options.min
    if not options.stated("min"):
        if options.negatives:
            depths = [floor(_top_of(options, low, rows)) for low in lows]
            least = max(-LARGEST, min([-abs(ceil(largest)), *depths]))
        elif options.operation == "*" and rows <= 3 and not lows and largest >= 100:
            least = 2  # times one is no practice
        else:
            least = min([Fraction(1, max(options.denominators)), *lows])
    written = as_fraction if options.fractions else as_decimal
    return options.changed(rows=rows, min=written(least), max=written(largest))


def _lower_lows(options: Options) -> list[Number]:
    """The stated least values of the bottom row."""
    lows = [bound.low for bound in (options.bottom, options.addends) if bound]
    lows += [options.min] if options.stated("min") else []
    return [low for low in lows if low > 1]


def _clash(options: Options, specs: tuple[ProblemSpec, ...], has_rows: bool) -> Refusal | None:
    rows = options.rows
    if options.min > options.max:
        return refusal("min_over_max", "min", min=options.min, max=options.max)
    for spec in specs:
        is_template = spec.task == "template"
        if is_template and not options.top:
            continue
        if not is_template and (clash := _count_clash(options)):
            return clash
        lowest = max([options.min, *_lower_lows(options)])
        least = _top_of(options, lowest, rows)
        for name, ceiling in (("max", options.max), ("top", options.top.high if options.top else least)):
            if options.min > 0 and least > ceiling:
                return refusal("pyramid.top_too_small", name, rows=rows, least=as_decimal(least))
        under = _top_of(options, lowest, rows - 1)
        if options.min > 0 and options.addends and under > options.addends.high:
            return refusal("pyramid.addends_too_small", "addends", rows=rows, least=as_decimal(under))
        if not is_template and (clash := _pattern_clash(options, spec, has_rows)):
            return clash
    return None


def _count_clash(options: Options) -> Refusal | None:
    rows, most = options.rows, wall_of(options.rows).most_blanks
    for name, bound in (("blanks", options.blanks), ("subtractions", options.subtractions)):
        if bound and bound.low > most:
            code = "pyramid.one_blank" if most == 1 else f"pyramid.too_many_{name}"
            return refusal(code, name, rows=rows, most=most)
    return None


def _levels_phrase(spec: ProblemSpec) -> Message:
    code = "pyramid.levels" if spec.levels[1:] else "pyramid.level"
    return message(code, first=spec.levels[0], last=spec.levels[-1])


def _pattern_clash(options: Options, spec: ProblemSpec, has_rows: bool) -> Refusal | None:
    rows = options.rows
    memory = int(options.memory.low) if options.memory else 0
    if spec.task == "mental":
        memory = max(memory, LEVELS.index(spec.levels[0]) + 1)
    if memory >= rows:
        return refusal(
            "pyramid.too_much_memory", "memory" if options.memory else "rows", memory=memory, rows=memory + 1
        )
    if spec.task == "mental" or stepwise_choices(options, spec):
        return None
    unknowns = max(1, int(options.unknowns.low)) if options.unknowns else 1
    if "expert" not in spec.levels or not allows(options.unknowns, unknowns):
        names = [name for name in ("blanks", "subtractions", "unknowns") if getattr(options, name)]
        names = ["rows", *names] if has_rows else names
        return refusal("pyramid.level_clash", *names[-1:], level=_levels_phrase(spec), settings=names)
    if options.operation == "*":
        return refusal("pyramid.stepwise_products", "operation")
    if rows < _ROWS_FOR_UNKNOWNS.get(unknowns, max(8, unknowns + 1)):
        name = "rows" if has_rows else "unknowns"
        return refusal("pyramid.too_many_unknowns", name, rows=rows, unknowns=unknowns)
    return None
