"""Drills as a teacher types them: `7 + _ = 12`, `17 / 5 = _ R _`, or a grid, `+ 1 2 3; 4; 5`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from worksheets.core.errors import Refusal, refusal
from worksheets.core.numbers import Number, is_fraction, read_number
from worksheets.core.spelling import recognise
from worksheets.core.typed import (
    check_spellings,
    is_blank,
    spellings_of,
    spelt_places,
    typed_rows,
    typed_text,
)
from worksheets.puzzles.drill.data import MOST_HEADS, OPERATIONS, PLACES, Given
from worksheets.puzzles.drill.options import MOST_DECIMALS, Options
from worksheets.puzzles.drill.solve import is_too_long, too_long

_NUMBER = r"-?(?:(?:\d+ )?\d+/\d+|\d*\.\d+|\d+)"
_TERM = re.compile(rf" ?(?:\( ?({_NUMBER}) ?\)|({_NUMBER})|_+|[?□☐◻▢○◯〇△]|\[ ?\]|\( ?\)) ?")
_REMAINDER = re.compile(r"remainder|rest|rem|r|あまり|余り|\.{3}|・{3}", re.IGNORECASE)
_SIGN = re.compile(r"[-+*×÷x·:]")
_BARE_DIVISION = re.compile(r"(-?\d+)/(\d+)")
_POINT_OR_FRACTION = re.compile(r"\.\d|\d/\d")


def read_drill(text: str, options: Options) -> Given:
    rows = typed_rows(text)
    if not recognise(rows[0][0], OPERATIONS) and sum(_is_drill(" ".join(row)) for row in rows) > 1:
        raise refusal("drill.several_drills")
    if len(rows) > 1 and "=" not in typed_text(text):
        return _read_grid(rows)
    line = " ".join(cell for row in rows for cell in row)
    question, _, outcome = (part.strip() for part in line.partition("="))
    if all(
        re.fullmatch(r"[^ /]+/[^ /]+", side) and not _SIGN.search(side[1:]) for side in (question, outcome)
    ):
        raise refusal("drill.equal_fractions", value=line)
    result_first = bool(_TERM.fullmatch(question) and outcome and not _is_outcome(outcome))
    if result_first:
        question, outcome = outcome, question
    # With no other sign, a slash divides.
    if division := _BARE_DIVISION.fullmatch(question):
        question = " / ".join(division.groups())
    operands, operations = _read_terms(question, line)
    result, *rest = (_read_term(part.strip(), line) for part in _REMAINDER.split(outcome, maxsplit=1))
    remainder = rest[0] if rest else 0
    # 1.0 is read as 1, but whoever types it means no remainder.
    divides = operations == ["/"] and not rest
    round_to = options.round_to if divides and result is None else None
    has_point = _POINT_OR_FRACTION.search(question) and not (
        options.remainder == "some" or (options.has_remainders and options.decimals)
    )
    may_remain = divides and not (round_to or has_point)
    if may_remain and result is None and _asks_remainder(operands, outcome, options):
        remainder = None
    form = "line" if options.form == "grid" else options.chosen_form
    typed = [term[1] or term[2] or "" for term in (*_terms_in(question), _TERM.match(outcome)) if term]
    spellings = spellings_of([*typed, ""][: len(operands) + 1])
    return Given(
        form,
        tuple(operations),
        result,
        remainder,
        tuple(operands),
        None,
        None,
        result_first or None,
        spellings,
        round_to=round_to,
    )


def _is_drill(line: str) -> bool:
    for side in map(str.strip, line.split("=")[:2]):
        with suppress(Refusal):
            if _BARE_DIVISION.fullmatch(side) or _read_terms(side, line)[1]:
                return True
    return False


def _is_outcome(text: str) -> bool:
    return all(_TERM.fullmatch(part) for part in _REMAINDER.split(text, maxsplit=1))


def _asks_remainder(operands: list[Number | None], outcome: str, options: Options) -> bool:
    left, right = operands
    if left is None or right is None or left < 0 or right <= 0 or is_fraction(left) or is_fraction(right):
        return False
    if options.remainder:
        return options.remainder != "none"
    return not (outcome or options.decimals or options.fractions) and left % right > 0


def _read_term(text: str, line: str) -> Number | None:
    if not text:
        return None
    operands, operations = _read_terms(text, line)
    if operations:
        raise refusal("drill.unreadable", value=line)
    return operands[0]


def _terms_in(text: str) -> Iterator[re.Match[str]]:
    """One character, its sign, stands between each and the next."""
    position = 0
    while term := _TERM.match(text, position):
        yield term
        position = term.end() + 1


def _read_terms(text: str, line: str) -> tuple[list[Number | None], list[str]]:
    terms = list(_terms_in(text))
    operations = [recognise(text[term.end()], OPERATIONS) or "" for term in terms[:-1]]
    if not (terms and terms[-1].end() == len(text) and all(operations)):
        raise refusal("drill.unreadable", value=line)
    return [read_number(number) if (number := term[1] or term[2]) else None for term in terms], operations


def _read_grid(rows: list[list[str]]) -> Given:
    (corner, *tops), *others = rows
    operation = recognise(corner, OPERATIONS)
    if operation is None or not all(is_blank(cell) for row in others for cell in row[1:]):
        raise refusal("drill.odd_grid", most=MOST_HEADS)
    sides = tuple(read_number(row[0]) for row in others)
    return Given(
        "grid",
        (operation,),
        None,
        0,
        top=tuple(map(read_number, tops)),
        side=sides,
        spellings=spellings_of([*tops, *(row[0] for row in others)]),
    )


def validate(given: Given) -> None:
    signs, shown = "".join(given.operations), given.shown
    if not set(given.operations) <= set(OPERATIONS) or not (
        len(signs) == 1 or re.fullmatch("[+-]{2,3}", signs)
    ):
        raise refusal("drill.term_count")
    if given.form == "grid":
        _validate_grid(given)
    elif len(given.operands or ()) != len(signs) + 1 or given.top is not None or given.side is not None:
        raise refusal("drill.term_count")
    check_spellings(given.spellings, given.shown if given.form == "grid" else given.terms)
    if given.result_first and given.remainder != 0:
        raise refusal("drill.remainder_first")
    if given.form == "column" and (
        given.result_first
        or (given.spellings and (signs in "*/" or not 0 < spelt_places(given.spellings) <= MOST_DECIMALS))
    ):
        raise refusal("drill.only_on_a_line")
    parts = [each for each in shown if not isinstance(each, int)]
    if any(map(is_too_long, (*shown, given.remainder or 0))) or any(each.denominator == 1 for each in parts):
        raise Refusal([too_long()])
    fractions = sum(map(is_fraction, parts))
    if 0 < fractions < len(parts):
        raise refusal("drill.two_notations")
    has_negative = min(shown, default=0) < 0
    is_plain_division = signs == "/" and not (fractions or has_negative)
    remainder, quotient = given.remainder or 0, given.result or 0
    if given.remainder != 0 and not (
        is_plain_division and remainder >= 0 and not is_fraction(remainder) and isinstance(quotient, int)
    ):
        raise refusal("drill.odd_remainder")
    if given.round_to is not None and not (
        is_plain_division
        and str(given.round_to) in PLACES
        and given.form != "grid"
        and given.result is None
        and not given.hides_operand
        and given.remainder == 0
        and not given.result_first
    ):
        raise refusal("drill.odd_rounding")
    if given.form == "column" and (fractions or has_negative or (len(signs) > 1 and "-" in signs)):
        raise refusal("drill.not_in_columns")
    if given.form == "stack" and (fractions or given.result_first or given.round_to):
        raise refusal("drill.not_in_a_stack")


def _validate_grid(given: Given) -> None:
    has_heads = all(1 <= len(heads or ()) <= MOST_HEADS for heads in (given.top, given.side))
    is_bare = (given.operands, given.result, given.remainder) == (None, None, 0)
    if not (has_heads and is_bare and len(given.operations) == 1) or any(map(is_fraction, given.shown)):
        raise refusal("drill.odd_grid", most=MOST_HEADS)
