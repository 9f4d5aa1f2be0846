"""Every way to fill the boxes, searched column by column from the ones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from worksheets.puzzles.digits.question import BOX, Question

Numbers = tuple[int, ...]  # one for each of a question's rows
Carries = tuple[int, ...]
# The ways to fill one column, given its place and what is carried into it: the digits, and the carries out.
Ways = Callable[[int, Carries], Iterable[tuple[Numbers, Carries]]]


def allowed(pattern: str, place: int) -> Sequence[int]:
    """The digits that may stand at a place. No number of several digits starts with 0."""
    if place >= len(pattern):
        return (0,)
    if (cell := pattern[-1 - place]) != BOX:
        return (int(cell),)
    return range(0 < place == len(pattern) - 1, 10)


def _walk(ways: Ways, columns: int, start: Carries) -> Iterator[Numbers]:
    """A carry that has led nowhere is not followed again, which keeps a hopeless search short."""
    dead: set[tuple[int, Carries]] = set()

    def onwards(place: int, carries: Carries) -> Iterator[Numbers]:
        if (place, carries) in dead:
            return
        is_dead = True
        for digits, out in ways(place, carries):
            last = [(0,) * len(digits)] * (not any(out))
            for higher in onwards(place + 1, out) if place + 1 < columns else last:
                is_dead = False
                yield tuple(10 * each + digit for each, digit in zip(higher, digits, strict=True))
        if is_dead:
            dead.add((place, carries))

    return onwards(0, start)


def _sums(first: str, second: str, total: str) -> Iterator[Numbers]:
    def ways(place: int, carries: Carries) -> Iterator[tuple[Numbers, Carries]]:
        endings = allowed(total, place)
        for one, other in product(allowed(first, place), allowed(second, place)):
            carry, digit = divmod(one + other + carries[0], 10)
            if digit in endings:
                yield (one, other, digit), (carry,)

    return _walk(ways, max(map(len, (first, second, total))), (0,))


def _multiples(top: str, factors: Sequence[int], rows: Sequence[str]) -> Iterator[Numbers]:
    """The top number, and then each row, which is the top number times its factor."""

    def ways(place: int, carries: Carries) -> Iterator[tuple[Numbers, Carries]]:
        endings = [allowed(each, place) for each in rows]
        for digit in allowed(top, place):
            made = [digit * factor + carry for factor, carry in zip(factors, carries, strict=True)]
            if all(each % 10 in ending for each, ending in zip(made, endings, strict=True)):
                yield (digit, *(each % 10 for each in made)), tuple(each // 10 for each in made)

    return _walk(ways, max(map(len, (top, *rows))), (0,) * len(rows))


def solutions(question: Question) -> Iterator[Numbers]:
    left, right, *rows = question.rows
    if question.sign == "+":
        yield from _sums(left, right, question.result)
    elif question.sign == "-":
        yield from (each[::-1] for each in _sums(question.result, right, left))
    else:
        for tens, ones in product(allowed(right, 1), allowed(right, 0)):
            multiplier = 10 * tens + ones
            factors = (ones, 10 * tens, multiplier) if question.partials else (multiplier,)
            yield from ((top, multiplier, *made) for top, *made in _multiples(left, factors, rows))
