"""Defaults that follow from what the user stated."""

from dataclasses import replace

from worksheets.core.bounds import Bound
from worksheets.core.errors import refusal
from worksheets.core.grades import is_young
from worksheets.core.levels import LEVELS, UP_TO_HARD, Level
from worksheets.core.numbers import Number, is_fraction, places_of
from worksheets.core.problems import Problem
from worksheets.core.typed import spelt_places
from worksheets.families.interface import Purpose
from worksheets.puzzles.drill.clashes import refuse_clashes, refuse_idle_methods
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.grids import largest_grid
from worksheets.puzzles.drill.options import BOUNDS, MOST_DECIMALS, Options
from worksheets.puzzles.drill.room import own_room, room_for, widest
from worksheets.puzzles.drill.spaces import variants
from worksheets.puzzles.drill.wording import asked_of_own, asked_of_specs
from worksheets.puzzles.drill.working_room import usual_working

_FIRST_GRADE_WITH_EVERY_LEVEL = 3


def has_one_result(options: Options) -> bool:
    return options.result is not None and options.result.low == options.result.high


def usual_levels(options: Options) -> tuple[Level, ...]:
    """With one result, as in number bonds, the operands are the only thing to ask for."""
    if (
        options.form == "grid"
        or options.blank == "result"
        or options.round_to
        or not (options.blank or has_one_result(options))
    ):
        return UP_TO_HARD
    return LEVELS if options.blank == "any" else ("expert",)


def resolve_options(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    if options.chosen_form != options.form:
        options = options.changed(form=options.chosen_form)
    options = _with_reducing(options, purpose)
    if purpose.own:
        if is_young(purpose.grade) and purpose.own[0].level in ("medium", "hard"):
            # A worked example is as hard as the teacher's first drill, whatever the grade.
            options = options.changed(for_grade=_FIRST_GRADE_WITH_EVERY_LEVEL)
        options = _resolve_own(options, purpose.own)
        refuse_idle_methods(options)
        return options.changed(
            usual_working=usual_working(options, (), purpose.own), asked=asked_of_own(purpose.own)
        )
    if purpose.grade is not None and options.for_grade is None:
        options = options.changed(for_grade=purpose.grade)
    if purpose.states_country:
        options = options.changed(for_country=purpose.country.name)
    if not options.stated("operation"):
        if options.has_remainders or options.short_division or options.round_to:
            options = options.changed(operation=("/",))
        elif options.subtraction_method:
            options = options.changed(operation=("-",))
        elif options.tables:
            options = options.changed(operation=("*",))
    options = _with_kind_of_bounds(options)
    refuse_clashes(options, purpose.specs)
    specs = [replace(spec, variant=name) for spec in purpose.specs for name in variants(options, spec)]
    room = widest([options.digits, *(room_for(options, spec) for spec in specs)])
    if options.form == "grid":
        across, down = largest_grid(options, specs)
        options = options.changed(across=across, down=down)
    return options.changed(
        room=room, usual_working=usual_working(options, specs, ()), asked=asked_of_specs(options, specs)
    )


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
        for each in (*problem.given.printed, *problem.answer.terms, problem.answer.remainder)
        if each is not None
    ]
    numbers += [cell for problem in own for row in problem.answer.cells or () for cell in row]
    places = min(MOST_DECIMALS, max(places_of(each) * (not is_fraction(each)) for each in numbers))
    places = max(places, *(min(MOST_DECIMALS, spelt_places(problem.given.spellings)) for problem in own))
    forms = {problem.given.form for problem in own}
    if options.form == "column" and (min(numbers) < 0 or any(map(is_fraction, numbers))):
        raise refusal("drill.not_in_columns", "form")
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
    bounds: list[tuple[str, Bound | None]] = [(name, getattr(options, name)) for name in BOUNDS]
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
