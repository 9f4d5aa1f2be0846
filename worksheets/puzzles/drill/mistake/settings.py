"""The options of a section of mistakes, and the teacher's own finished drills."""

from contextlib import suppress
from dataclasses import replace

from worksheets.core.errors import Refusal, refusal
from worksheets.core.typed import check_spellings
from worksheets.families.interface import Purpose
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.defaults import resolve_options
from worksheets.puzzles.drill.measure import LONGEST_TABLE
from worksheets.puzzles.drill.mistake.finding import as_calculation, question_of, solve_mistake
from worksheets.puzzles.drill.mistake.source import holds_slips
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.reach import is_taught_in_columns
from worksheets.puzzles.drill.room import digits_of, widest
from worksheets.puzzles.drill.solve import is_too_long, too_long
from worksheets.puzzles.drill.spaces import variants
from worksheets.puzzles.drill.typed import read_drill, validate

_LARGEST_FACT = 20


def _refuse_unfinished(options: Options) -> None:
    if options.form == "grid":
        raise refusal("drill.mistake_in_grid", "form")
    if options.blank not in (None, "result"):
        raise refusal("drill.clash", "blank", other="task: mistake")


def resolve_mistakes(stated: Options, purpose: Purpose[Given, Answer]) -> Options:
    _refuse_unfinished(stated)
    options = resolve_options(stated, purpose._replace(own=tuple(map(as_calculation, purpose.own))))
    if not (purpose.own or stated.stated("form")) and _suits_columns(options):
        with suppress(Refusal):  # columns do not take every option
            options = resolve_options(stated.changed(form="column"), purpose)
    left, right, result = options.digits
    if purpose.own:
        printed = max(digits_of(each.given.shown[-1]) for each in purpose.own)
    else:
        printed = result + (options.form == "column" and "+" in options.operation)  # as in 47 + 38 = 715
    room = widest([options.digits, (left, right, printed)])
    options = options.changed(room=room, asked=(*options.asked, "mistake"))
    _refuse_if_flawless(options, purpose)
    return options


def _suits_columns(options: Options) -> bool:
    """An error shows best in written work, where the grade has met that."""
    tops = [bound.high for bound in (options.left, options.result) if bound] + [options.max]
    is_small = any(each is not None and each <= _LARGEST_FACT for each in tops) and not options.decimals
    is_mental = is_small or options.tables or options.multiple_of
    return not is_mental and all(is_taught_in_columns(options, sign) for sign in options.operation)


def _refuse_if_flawless(options: Options, purpose: Purpose[Given, Answer]) -> None:
    """Every level needs some variant that can go wrong, and every variant some level."""
    found = {
        (spec, name): holds_slips(options, replace(spec, variant=name))
        for spec in purpose.specs
        for name in variants(options, spec)
    }
    for spec, name in found:
        for group in (
            [holds for key, holds in found.items() if key[0] == spec],
            [holds for key, holds in found.items() if key[1] == name],
        ):
            if False in group and not any(group):
                raise refusal("drill.no_room_for_mistake", "task")


def read_finished(text: str, options: Options) -> Given:
    """With no `form`, it is set in columns unless it is a fact."""
    _refuse_unfinished(options)
    given = read_drill(text, options)
    if given.operations == ("/",) and not given.remainder:
        given = replace(given, round_to=options.round_to)
    validate_finished(given)
    if not (options.stated("form") or options.working or _is_fact(given)):
        with suppress(Refusal):
            validate_finished(written := replace(given, form="column"))
            # Some errors, such as 50 × 4 = 20, are made only in the head.
            if solve_mistake(written, options).level or not solve_mistake(given, options).level:
                return written
    return given


def _is_fact(given: Given) -> bool:
    left, right, *_ = operands = given.shown[:-1]
    if not all(isinstance(each, int) for each in operands):
        return False
    if given.operations == ("/",):
        return right <= LONGEST_TABLE and left < (LONGEST_TABLE + 1) * right
    return max(operands) <= (LONGEST_TABLE if given.operations == ("*",) else _LARGEST_FACT)


def validate_finished(given: Given) -> None:
    if given.form == "grid" or given.result_first or None in (*given.terms, given.remainder):
        raise refusal("drill.unfinished")
    if len(given.terms) < 3:
        raise refusal("drill.term_count")
    if is_too_long(given.shown[-1]):
        raise Refusal([too_long()])
    check_spellings(given.spellings, given.terms)
    validate(replace(question_of(given), remainder=given.remainder))
