"""The errors that children make in adding and subtracting."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from worksheets.core.numbers import Number, as_decimal, most_places, places_of
from worksheets.puzzles.drill.data import Given
from worksheets.puzzles.drill.digits import sum_carries, units
from worksheets.puzzles.drill.slip import Slip

_LARGEST_FACT = 20


def scaled_down(digits: int, places: int) -> Number:
    return as_decimal(Fraction(digits, 10**places)) if places else digits


def _digit(number: int, place: int) -> int:
    return int(number // 10**place % 10)


def _added(addends: Sequence[int], at: int = -1, error: str = "") -> tuple[int, tuple[int, ...]]:
    """The sum and its carries, with `error` made in the column `at`."""
    written, carries = "", [0]
    for place in range(len(str(max(addends)))):
        carry, digit = divmod(sum(_digit(each, place) for each in addends) + carries[-1], 10)
        if place == at:
            carry, digit = {
                "forgot-carry": (0, digit),
                "carry-written-down": (0, 10 * carry + digit),
                "wrong-digit-carried": (digit, carry),
            }[error]
        written = f"{digit}{written}"
        carries.append(carry)
    return int(f"{carries[-1]}{written}"), tuple(carries[1:])


def _subtracted(top: int, taken: int, unpaid: int = -1) -> tuple[int, tuple[int, ...]]:
    """The difference and its borrows, where the place `unpaid` lends without being reduced."""
    total, borrows = 0, [0]
    for place in range(len(str(top))):
        left = _digit(top, place) - borrows[-1] * (place != unpaid) - _digit(taken, place)
        total += left % 10 * 10**place
        borrows.append(int(left < 0))
    return total, tuple(borrows[1:])


def _in_carrying(addends: Sequence[int], places: int) -> Iterator[Slip]:
    carrying = [place for place, carry in enumerate(sum_carries(addends)[:-1]) if carry]
    errors = ["forgot-carry"]
    # A child makes the others in every column that carries, which would be more than one error.
    if len(carrying) == 1 and not places:
        errors += ["carry-written-down", "wrong-digit-carried"]
    for error in errors:
        for place in carrying:
            total, carries = _added(addends, place, error)
            if error != "wrong-digit-carried" or (carries[place] and not any(carries[place + 1 : -1])):
                yield Slip(error, scaled_down(total, places), carries=carries)


def in_borrowing(top: int, taken: int, places: int) -> Iterator[Slip]:
    columns = [(_digit(top, place), _digit(taken, place)) for place in range(len(str(top)))]
    short = [place for place, (upper, lower) in enumerate(columns) if upper < lower]
    if len(short) == 1:
        total = sum(abs(upper - lower) * 10**place for place, (upper, lower) in enumerate(columns))
        yield Slip("smaller-from-larger", scaled_down(total, places))
        upper, lower = columns[short[0]]
        if upper == 0:
            yield Slip("zero-minus-digit", scaled_down(total - lower * 10 ** short[0], places))
    borrows = _subtracted(top, taken)[1]
    for place in range(1, len(columns)):
        if borrows[place - 1]:
            is_past_zero = place > 1 and borrows[place - 2] and columns[place - 1][0] == 0
            name = "across-zero" if is_past_zero else "not-reduced" if columns[place][0] else "zero-not-nine"
            total, made = _subtracted(top, taken, place)
            yield Slip(name, scaled_down(total, places), carries=made, unpaid=place)


def _not_lined_up(given: Given, digits: Sequence[int], places: int) -> Iterator[Slip]:
    """Decimals are set flush right, and whole numbers flush left."""
    if places:
        shifts = tuple(places_of(each) - places for each in given.shown)
        moved = [units(each) for each in given.shown]
    else:
        shifts = tuple(len(str(max(digits))) - len(str(each)) for each in digits)
        moved = [each * 10**shift for each, shift in zip(digits, shifts, strict=True)]
    adds = given.operations[0] == "+"
    if sum(map(bool, shifts)) == 1 and not given.spellings and (adds or moved[0] > moved[1]):
        total, carries = _added(moved) if adds else _subtracted(*moved)
        name = "points-not-lined-up" if places else "not-lined-up"
        yield Slip(name, scaled_down(total, places), carries=carries, shifts=shifts)


def _miscounted(given: Given, digits: Sequence[int], result: int, places: int) -> Iterator[Slip]:
    """Counting on or back, the child counts the number that it starts from."""
    adds = given.operations[-1] == "+"
    total = result - 1 if adds else result + 1
    carries: tuple[int, ...] = ()
    if given.form == "column":
        if total // 10 != result // 10:
            return
        carries = (_added(digits) if adds else _subtracted(*digits))[1]
    if digits[-1] % 10 > 1 or (given.form != "column" and digits[-1] <= 10):
        yield Slip("miscounted", scaled_down(total, places), carries=carries)


def sum_slips(given: Given, result: Number) -> Iterator[Slip]:
    places = most_places(given.shown)
    digits = [units(each, places) for each in given.shown]
    signs, is_fact = set(given.operations), max(digits) <= _LARGEST_FACT and given.form != "column"
    if signs == {"+"}:
        yield from _in_carrying(digits, places)
        if is_fact and max(digits) < 10 < sum(digits) and not places:
            yield Slip("forgot-ten", sum(digits) - 10)
    elif len(digits) == 2:
        yield from in_borrowing(digits[0], digits[1], places)
    if (signs == {"+"} or len(digits) == 2) and (places or not is_fact):
        yield from _not_lined_up(given, digits, places)
    yield from _miscounted(given, digits, units(result, places), places)
    other = units(result, places) + 2 * digits[-1] * (1 if given.operations[-1] == "-" else -1)
    # In columns, the other operation must need no carry, since the paper has no place for it.
    is_bare = len(digits) == 2 and not any(sum_carries(digits if "-" in signs else [abs(other), digits[1]]))
    if other >= 0 and (is_bare or given.form != "column"):
        yield Slip("added" if given.operations[-1] == "-" else "subtracted", scaled_down(other, places))
