"""Solving a pyramid from its givens, and grading it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import cast

from worksheets.core.errors import Message, message
from worksheets.core.kinds import WHOLE_NUMBERS, NumberKind
from worksheets.core.numbers import Exact, Number
from worksheets.core.problems import Measures, Solved
from worksheets.puzzles.pyramid.algebra import fixes_one_answer
from worksheets.puzzles.pyramid.data import Answer, Given, Position, Step
from worksheets.puzzles.pyramid.fillings import carries_in
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.orders import Order, best_order
from worksheets.puzzles.pyramid.trials import (
    clashing_clues,
    first_outside,
    products_by_trial,
    sums_by_elimination,
)
from worksheets.puzzles.pyramid.wall import Wall, wall_of

_UNGRADED = {"stepwise": False}


def clues_of(given: Given) -> int:
    clues, bit = 0, 1
    for row in given.cells:
        for cell in row:
            if cell is not None:
                clues += bit
            bit += bit
    return clues


def order_of(given: Given) -> Order | None:
    asked = None if given.asked is None else Wall.cell(*given.asked)
    return best_order(len(given.cells), clues_of(given), asked)


def where(position: Position) -> Message:
    """A cell's place, as a phrase for a message."""
    return message("pyramid.cell", row=position[0] + 1, index=position[1] + 1)


def solve(given: Given, options: Options, limit: int) -> Solved[Answer]:
    wall = wall_of(len(given.cells))
    typed = [*chain(*given.cells)]
    clues = clues_of(given)
    kind = kind_of(given, typed, options)
    whole = _whole_order(wall, clues, given.operation)
    if whole and not whole.named:
        values = _follow(whole, typed, given.operation)
        found, complete = ([values] if _holds(wall, values, given.operation) else []), True
    elif given.operation == "+":
        found, complete = sums_by_elimination(wall, typed, kind, max(2, limit))
    else:
        found, complete = products_by_trial(wall, typed, max(2, limit))
    if not found and complete:
        return Solved("none", reason=_why_none(wall, typed, given), facts=_UNGRADED)
    if len(found) != 1 or not complete:
        answers = tuple(_answer(wall, typed, values, kind) for values in found[:limit])
        reason = _why_several(wall, clues, found)
        return Solved(
            "several", answers, complete=complete and len(found) <= limit, reason=reason, facts=_UNGRADED
        )
    [values] = found
    if (outside := first_outside(kind, values)) is not None:
        value = kind.written(values[outside])
        reason = message("pyramid.wrong_kind", cell=where(wall.positions[outside]), value=value)
        return Solved("none", reason=reason, facts=_UNGRADED)
    answer = _answer(wall, typed, values, kind)
    order = whole if given.asked is None or whole is None else order_of(given)
    if order is None:
        return Solved("unique", (answer,), reason=message("pyramid.needs_trials"), facts=_UNGRADED)
    carries = _carries(wall, values, kind, options) if given.operation == "+" else 0
    measures = _measures(order.subtractions, carries, order.memory, len(order.named))
    reason_or_none = None if order.moves or order.named else message("pyramid.no_blanks")
    level = None if reason_or_none else order.level
    steps = _steps(wall, order, given.operation)
    return Solved(
        "unique", (answer,), level, steps, measures, True, reason_or_none, {"stepwise": not order.named}
    )


@lru_cache(maxsize=4096)
def _whole_order(wall: Wall, clues: int, operation: str) -> Order | None:
    """The order that fills every blank, where the clues make it worth a search."""
    is_fixed = wall.reach(clues) == wall.full or (operation == "+" and fixes_one_answer(wall.rows, clues))
    return best_order(wall.rows, clues) if is_fixed else None


def kind_of(given: Given, typed: Sequence[Number | None], options: Options) -> NumberKind:
    if given.operation == "*":
        return WHOLE_NUMBERS
    shown = [cell for cell in typed if cell is not None]
    return NumberKind.of(shown, options.decimals, bool(options.fractions), options.negatives)


def _follow(order: Order, typed: Sequence[Number | None], operation: str) -> list[Exact]:
    values: list[Exact] = [cell or 0 for cell in typed]
    for cell, first, second, subtracts in order.moves:
        a, b = values[first], values[second]
        if operation == "+":
            values[cell] = a - b if subtracts else a + b
        elif subtracts:
            values[cell] = a // b if a % b == 0 else Fraction(a, b)
        else:
            values[cell] = a * b
    return values


def _holds(wall: Wall, values: Sequence[Exact], operation: str) -> bool:
    for _, above, left, right in wall.triangles:
        a, b = values[left], values[right]
        if values[above] != (a + b if operation == "+" else a * b):
            return False
    return True


def _answer(wall: Wall, typed: Sequence[Number | None], values: Sequence[Exact], kind: NumberKind) -> Answer:
    if kind.per_whole == 1 and type(sum(values)) is int:
        return Answer(wall.in_rows(cast("Sequence[int]", values)))
    cells = [
        cell if cell is not None else kind.written(value) for cell, value in zip(typed, values, strict=True)
    ]
    return Answer(wall.in_rows(cells))


def _carries(wall: Wall, values: Sequence[Exact], kind: NumberKind, options: Options) -> int:
    if kind.fractions:
        return 0
    units = values if kind.per_whole == 1 else [int(value * kind.per_whole) for value in values]
    make_ten = options.make_ten and kind.per_whole == 1
    return sum([carries_in(units[left], units[right], make_ten) for _, _, left, right in wall.triangles])


@lru_cache(maxsize=4096)
def _measures(subtractions: int, carries: int, memory: int, unknowns: int) -> Measures:
    """Shared, since a year's problems are all in memory at once."""
    return {"subtractions": subtractions, "carries": carries, "memory": memory, "unknowns": unknowns}


@lru_cache(maxsize=4096)
def _steps(wall: Wall, order: Order, operation: str) -> tuple[Step, ...]:
    signs = "+-" if operation == "+" else "*/"
    return (
        *(Step(wall.positions[cell], "unknown") for cell in order.named),
        *(Step(wall.positions[move.cell], signs[move.subtracts]) for move in order.moves),
    )


def _why_none(wall: Wall, typed: Sequence[Number | None], given: Given) -> Message:
    clashing = clashing_clues(wall, typed, given.operation)
    if not clashing:
        return message("pyramid.no_answer_of_kind")
    cells = [
        message("pyramid.value_in", value=typed[cell], cell=where(wall.positions[cell])) for cell in clashing
    ]
    return message("pyramid.no_answer", cells=cells)


def _why_several(wall: Wall, clues: int, found: Sequence[Sequence[Exact]]) -> Message:
    open_cells = wall.members(wall.full & ~wall.reach(clues))
    differing = [cell for cell in open_cells if len({values[cell] for values in found}) > 1]
    return message("pyramid.several_answers", cell=where(wall.positions[(differing or open_cells)[-1]]))
