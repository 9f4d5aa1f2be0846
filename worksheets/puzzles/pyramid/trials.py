"""Pyramids that single steps do not finish: their answers, by elimination or by bounded trial."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from math import gcd, isqrt, lcm, prod

from worksheets.core.kinds import NumberKind
from worksheets.core.numbers import Exact, Number
from worksheets.puzzles.pyramid.algebra import eliminate, substitute
from worksheets.puzzles.pyramid.wall import Wall

_TRIALS = 100_000  # divided by the number of cells
_ENDLESS_SHOWN = 2
_ENDLESS_TRIED = 12

Typed = Sequence[Number | None]
Found = tuple[list[list[Exact]], bool]  # answers, and whether they are all


def first_outside(kind: NumberKind, values: Sequence[Exact]) -> int | None:
    """The lowest cell whose value is not of this kind."""
    if type(sum(values)) is int and (kind.negatives or min(values) >= 0):
        return None
    return next((cell for cell in reversed(range(len(values))) if not kind.holds(values[cell])), None)


def _build(wall: Wall, bottom: Sequence[Exact], adds: bool = True) -> list[Exact]:
    values: list[Exact] = [*([0] * wall.most_blanks), *bottom]
    for _, above, left, right in wall.triangles:
        values[above] = values[left] + values[right] if adds else values[left] * values[right]
    return values


def _equations(wall: Wall, typed: Typed, per_whole: int) -> list[list[int]]:
    return [
        [*wall.weights(cell), int(value * per_whole)] for cell, value in enumerate(typed) if value is not None
    ]


def sums_by_elimination(wall: Wall, typed: Typed, kind: NumberKind, limit: int) -> Found:
    """Where the rank is full, the one answer of whatever kind. Else answers of this kind."""
    equations = _equations(wall, typed, kind.per_whole)
    rows, pivots = eliminate(equations, wall.rows)
    if any(row[-1] for row in rows[len(pivots) :]):
        return [], True
    free = [column for column in range(wall.rows) if column not in pivots]

    def answer(choice: Sequence[int]) -> list[Exact]:
        units = substitute(rows, pivots, dict(zip(free, choice, strict=True)))
        return _build(
            wall, units if kind.per_whole == 1 else [Fraction(unit, kind.per_whole) for unit in units]
        )

    if not free:
        return [answer(())], True
    ceilings = [
        min((row[-1] // row[column] for row in equations if row[column]), default=None) for column in free
    ]
    endless = kind.negatives or kind.fractions or None in ceilings
    ranges = [range(_ENDLESS_TRIED if most is None or kind.negatives else most + 1) for most in ceilings]
    budget = _TRIALS // wall.size // (1 if kind.per_whole == 1 else 4)
    # A cell that no clue covers can be anything, so two values show all there is to show.
    ranges = [each[:2] if most is None else each for each, most in zip(ranges, ceilings, strict=True)]
    trials = map(answer, islice(product(*(each[: budget + 1] for each in ranges)), budget))
    answers = (values for values in trials if first_outside(kind, values) is None)
    found = list(islice(answers, _ENDLESS_SHOWN if endless else limit + 1))
    tried_all = prod(each.stop for each in ranges) <= budget and not (kind.negatives or kind.fractions)
    return found, tried_all and len(found) <= limit and not (endless and found)


def products_by_trial(wall: Wall, typed: Typed, limit: int) -> Found:
    """Each bottom cell divides every clue above it."""
    clues = [(cell, int(value)) for cell, value in enumerate(typed) if value is not None]
    covers = [
        gcd(*(value for cell, value in clues if wall.weights(cell)[column])) for column in range(wall.rows)
    ]
    choices = [list(_divisors(cover)) if cover else [1, 2] for cover in covers]
    budget = _TRIALS // wall.size
    trials = (_build(wall, bottom, adds=False) for bottom in islice(product(*choices), budget))
    answers = (values for values in trials if all(values[cell] == value for cell, value in clues))
    endless = not all(covers)
    found = list(islice(answers, _ENDLESS_SHOWN if endless else limit + 1))
    return found, prod(map(len, choices)) <= budget and len(found) <= limit and not (endless and found)


def _divisors(number: int) -> Iterator[int]:
    small = [each for each in range(1, isqrt(number) + 1) if number % each == 0]
    yield from small
    yield from (number // each for each in reversed(small) if each * each != number)


def clashing_clues(wall: Wall, typed: Typed, operation: str) -> list[int]:
    """A set of clues that cannot all hold, with none to spare. Empty if none is found."""
    if operation == "*":
        for _, above, left, right in wall.triangles:
            top, a, b = typed[above], typed[left], typed[right]
            if top and a and b and top != a * b:
                return [above, left, right]
        return []
    per_whole = lcm(*(value.denominator for value in typed if value is not None))

    def clash(cells: Typed) -> bool:
        rows, pivots = eliminate(_equations(wall, cells, per_whole), wall.rows)
        return any(row[-1] for row in rows[len(pivots) :])

    kept = list(typed)
    if not clash(kept):
        return []
    for cell in range(wall.size):
        if kept[cell] is not None and clash([*kept[:cell], None, *kept[cell + 1 :]]):
            kept[cell] = None
    return [cell for cell, value in enumerate(kept) if value is not None]
