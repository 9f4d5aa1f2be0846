"""Defaults that follow from what the user stated, and the settings that plainly clash."""

from dataclasses import replace

from worksheets.core.bounds import Bound
from worksheets.core.errors import refusal
from worksheets.core.grades import grade_name, is_young
from worksheets.core.levels import LEVELS, UP_TO_HARD, Level
from worksheets.core.numbers import Number, is_fraction, places_of
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.core.typed import spelt_places
from worksheets.families.interface import Purpose
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.grids import largest_grid
from worksheets.puzzles.drill.options import MOST_DECIMALS, Options
from worksheets.puzzles.drill.reach import is_out_of_reach
from worksheets.puzzles.drill.room import own_room, room_for, widest
from worksheets.puzzles.drill.spaces import variants
from worksheets.puzzles.drill.working_room import usual_working

_BOUNDS = ("left", "right", "result")
_FIRST_GRADE_WITH_EVERY_LEVEL = 3


def has_one_result(options: Options) -> bool:
    return options.result is not None and options.result.low == options.result.high


def usual_levels(options: Options) -> tuple[Level, ...]:
    """With one result, as in number bonds, the operands are the only thing to ask for."""
    if options.form == "grid" or options.blank == "result" or not (options.blank or has_one_result(options)):
        return UP_TO_HARD
    return LEVELS if options.blank == "any" else ("expert",)


def resolve_options(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    if options.short_division and not options.stated("form"):
        options = options.changed(form="column")
    options = _with_reducing(options, purpose)
    if purpose.own:
        if is_young(purpose.grade) and purpose.own[0].level in ("medium", "hard"):
            # A worked example is as hard as the teacher's first drill, whatever the grade.
            options = options.changed(for_grade=_FIRST_GRADE_WITH_EVERY_LEVEL)
        options = _resolve_own(options, purpose.own)
        return options.changed(usual_working=usual_working(options, (), purpose.own))
    if purpose.grade is not None and options.for_grade is None:
        options = options.changed(for_grade=purpose.grade)
    if purpose.states_country:
        options = options.changed(for_country=purpose.country.name)
    if not options.stated("operation"):
        if options.remainder in ("some", "mixed") or options.short_division:
            options = options.changed(operation=("/",))
        elif options.tables:
            options = options.changed(operation=("*",))
    options = _with_kind_of_bounds(options)
    _refuse_clashing_options(options)
    _refuse_clashing_bounds(options)
    for spec in purpose.specs:
        _refuse_clashing_level(options, spec)
    _refuse_levels_out_of_reach(options, purpose.specs)
    specs = [replace(spec, variant=name) for spec in purpose.specs for name in variants(options, spec)]
    room = widest([options.digits, *(room_for(options, spec) for spec in specs)])
    if options.form == "grid":
        across, down = largest_grid(options, specs)
        options = options.changed(across=across, down=down)
    return options.changed(room=room, usual_working=usual_working(options, specs, ()))


def _with_reducing(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    """A country that is not stated chooses the wording and the answer's form, but never the problems."""
    if options.reduce is not None:
        return options.changed(counts_reducing=options.counts_reducing and options.reduce)
    reduces = purpose.grade is None or purpose.country.has_met("reducing", purpose.grade)
    return options.changed(reduce=reduces, counts_reducing=reduces or not purpose.states_country)


def _resolve_own(options: Options, own: tuple[Problem[Given, Answer], ...]) -> Options:
    numbers = [
        each
        for problem in own
        for each in (*problem.given.printed, *problem.answer.terms)
        if each is not None
    ]
    numbers += [cell for problem in own for row in problem.answer.cells or () for cell in row]
    places = min(MOST_DECIMALS, max(places_of(each) * (not is_fraction(each)) for each in numbers))
    places = max(places, *(min(MOST_DECIMALS, spelt_places(problem.given.spellings)) for problem in own))
    forms = {problem.given.form for problem in own}
    if options.form == "column" and (min(numbers) < 0 or any(map(is_fraction, numbers))):
        raise refusal("drill.not_in_columns", "form")
    if options.working and forms != {"line"}:
        raise refusal("drill.wrong_form", "working", other="form")
    hides = {problem.given.hides_operand for problem in own}
    return options.changed(
        operation=tuple(dict.fromkeys(sign for problem in own for sign in problem.given.operations)),
        form=forms.pop() if len(forms) == 1 else "line",
        blank="any" if len(hides) > 1 else options.blank,
        decimals=max(places, options.decimals),
        fractions=options.fractions or ("unlike" if any(map(is_fraction, numbers)) else None),
        denominators=None,
        negatives=options.negatives or min(numbers) < 0,
        room=widest([options.digits, *(own_room(problem, max(places, options.decimals)) for problem in own)]),
    )


def _ends(options: Options) -> list[tuple[str, Number]]:
    bounds: list[tuple[str, Bound | None]] = [(name, getattr(options, name)) for name in _BOUNDS]
    return [(name, end) for name, bound in bounds if bound for end in bound.ends]


def _with_kind_of_bounds(options: Options) -> Options:
    """A bound such as `0.1-9.9` or `-5..5` asks for that kind of number."""
    for name, end in _ends(options):
        if end < 0 and not options.negatives:
            if options.stated("negatives"):
                raise refusal("drill.wrong_bound", name, value=str(end), other="negatives")
            options = options.changed(negatives=True)
        if is_fraction(end) and not options.fractions:
            options = options.changed(fractions="like")
    if options.denominators and not options.fractions:
        options = options.changed(fractions="like")
    if options.fractions:
        return options
    for name, end in _ends(options):
        if places_of(end) > MOST_DECIMALS:
            raise refusal("drill.too_many_places", name, most=MOST_DECIMALS)
    places = max((places_of(end) for _, end in _ends(options)), default=0)
    return options if options.stated("decimals") else options.changed(decimals=places)


def _refuse_clashing_options(options: Options) -> None:
    signs, form = set(options.operation), options.form
    remains = options.remainder in ("some", "mixed")
    if options.terms > 2 and signs & {"*", "/"}:
        raise refusal("drill.three_terms", "terms")
    if options.tables and not signs & {"*", "/"}:
        raise refusal("drill.tables_need_operation", "tables")
    if (remains or options.short_division) and "/" not in signs:
        raise refusal("drill.needs_division", "remainder" if remains else "short_division")
    is_plain = {
        "decimals": not options.decimals,
        "fractions": not options.fractions,
        "negatives": not options.negatives,
    }
    clashes = [
        ("fractions", "decimals", options.fractions and options.decimals),
        *(("remainder", kind, remains and not plain) for kind, plain in is_plain.items()),
        *(("tables", kind, options.tables and not is_plain[kind]) for kind in ("decimals", "fractions")),
        *(
            ("multiple_of", kind, options.multiple_of and getattr(options, kind))
            for kind in ("decimals", "fractions", "tables")
        ),
        ("short_division", "form", options.short_division and form != "column"),
        ("fractions", "form", options.fractions and form != "line"),
        ("negatives", "form", options.negatives and form == "column"),
        ("remainder", "form", remains and form == "grid"),
        ("terms", "form", options.terms > 2 and form == "grid"),
        ("blank", "form", options.blank not in (None, "result") and form == "grid"),
        ("working", "form", options.working and form != "line"),
        ("across", "form", options.across and form != "grid"),
        ("down", "form", options.down and form != "grid"),
    ]
    for name, other, holds in clashes:
        if holds:
            raise refusal("drill.wrong_form" if other == "form" else "drill.clash", name, other=other)
    if form == "column" and options.terms > 2 and "-" in signs:
        raise refusal("drill.not_in_columns", "form")


def _refuse_clashing_bounds(options: Options) -> None:
    left, right = options.left, options.right
    for name in ("right", "tables"):
        if "/" in options.operation and getattr(options, name) == Bound(0, 0):
            raise refusal("drill.divides_by_zero", name)
    if "-" in options.operation and left and right and left.high < right.low and not options.negatives:
        raise refusal("drill.always_negative", "right", left=str(left), right=str(right))
    for name in _BOUNDS:
        bound = getattr(options, name)
        if bound and options.max is not None and bound.low > options.max:
            raise refusal("drill.above_max", name, least=str(bound.low), most=str(options.max))


def _refuse_clashing_level(options: Options, spec: ProblemSpec) -> None:
    if spec.levels == ("expert",):
        if options.form == "grid":
            raise refusal("drill.expert_needs_blank", "form")
        if options.blank == "result":
            raise refusal("drill.expert_needs_blank", "blank")
    elif "expert" not in spec.levels and options.blank in ("left", "right", "operand"):
        raise refusal("drill.blank_is_expert", "blank")


def _refuse_levels_out_of_reach(options: Options, specs: tuple[ProblemSpec, ...]) -> None:
    """Every level needs some operation, and every operation some level."""
    by_level = [[(sign, spec) for sign in options.operation] for spec in specs]
    for pairs in (*by_level, *zip(*by_level, strict=True)):
        if all(is_out_of_reach(options, sign, level) for sign, spec in pairs for level in spec.levels):
            if pairs[0][0] in ("+", "-"):
                raise refusal("drill.beyond_grade", grade=grade_name(options.for_grade))
            if options.tables:
                raise refusal("drill.beyond_tables", "tables")
            raise refusal("drill.beyond_grade_tables", grade=grade_name(options.for_grade))
