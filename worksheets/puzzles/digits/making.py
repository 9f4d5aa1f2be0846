"""Candidates: true calculations with digits hidden where a level's technique is likely to be needed."""

from collections.abc import Collection, Sequence

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import count_carries
from worksheets.puzzles.digits.question import BOX, LONGEST_FACTORS, Question, from_rows
from worksheets.puzzles.digits.reasoning import can_be_reasoned

Cell = tuple[int, int]  # a row, and a place from the right

_TRIES = 30
_LOOKING_LEFT_SHARE = 0.25  # of medium sums; their boxes can only hold 0 and 9, so they must stay few
_LONG_SHARE_HIDDEN = 0.42


def _hidden(sign: str, numbers: Sequence[int], cells: Collection[Cell]) -> Question:
    rows = [
        "".join(BOX if (row, len(text) - at) in cells else digit for at, digit in enumerate(text, 1))
        for row, text in enumerate(map(str, numbers))
    ]
    return from_rows(sign, rows)


def _with_digit(number: int, place: int, digit: int) -> int:
    return int(number + (digit - number // 10**place % 10) * 10**place)


def _addends(largest: int, level: Level, chance: Chance) -> tuple[int, int]:
    length = len(str(largest - 1))
    if largest < 3 * 10 ** (length - 1) and length > 2:
        length -= 1  # within 199, say, both have two digits
    least = 10 ** (length - 1)
    carries = range(1) if level == "starter" else range(1 + (level == "medium" and length > 2), length + 1)
    for _ in range(_TRIES):
        first = chance.between(least, min(largest, 10 * least - 1))
        second = chance.between(
            least // 10 if length > 2 and chance.random() < 0.2 else least, 10 * least - 1
        )
        if level == "starter":
            room = [9 - int(each) for each in str(first)]
            second = int("".join(str(chance.between(min(each, 1), each)) for each in room))
        if second > 9 and first + second <= largest and count_carries(first, second) in carries:
            break
    return first, second


def sum_question(sign: str, largest: int, level: Level, chance: Chance) -> Question | None:
    first, second = _addends(largest, level, chance)
    places = list(range(len(str(first))))
    cells: list[Cell] = []
    if level == "medium" and (len(places) < 3 or chance.random() < _LOOKING_LEFT_SHARE):
        # Two boxes share a column, and the next column, which has none, tells whether it carries.
        place, digit = chance.pick(places[:-1]), chance.pick((0, 9, 9))
        below = 10**place
        carry = (first % below + second % below) // below
        beside_total = chance.random() < 0.5
        first = _with_digit(first, place, digit)
        second = _with_digit(second, place, ((1 if digit else 9) - carry) if beside_total else digit)
        cells = [(0, place), (2 if beside_total else 1, place)]
        places = [each for each in places if each not in (place, place + 1)]
    numbers = [first, second, first + second]
    if numbers[2] > largest or second < 10:
        return None
    # The rows take turns, so that no number can be found by one plain calculation.
    turns = (
        chance.shuffled(range(3)) if len(places) > 2 or chance.random() < 0.5 else chance.shuffled(range(2))
    )
    for turn, place in enumerate(chance.shuffled(places)):
        row = turns[turn % len(turns)]
        cells.append((row if place < len(str(numbers[row])) else 0, place))
    if sign == "-":
        return _hidden(sign, numbers[::-1], [(2 - row, place) for row, place in cells])
    return _hidden(sign, numbers, cells)


def product_question(largest: int, level: Level, chance: Chance) -> Question | None:
    multiplier = chance.between(3 if level == "hard" else 2, 4 if level == "starter" else 9)
    most = min(largest // multiplier, 10 ** min(LONGEST_FACTORS[0], max(3, len(str(largest)) - 1)) - 1)
    if most < 12:
        return None
    length = chance.between(max(2, len(str(most)) - 1), len(str(most)))
    top = chance.between(10 ** (length - 1), min(most, 10**length - 1))
    if level == "starter":
        top = int("".join(str(chance.between(1, 9 // multiplier)) for _ in range(length)))
    numbers = [top, multiplier, top * multiplier]
    rows = [0, 2, *(chance.pick((0, 2)) for _ in range(length - 2))]
    cells = list(zip(chance.shuffled(rows), range(length), strict=True))
    if level == "hard" or (level == "easy" and chance.random() < 0.25):
        # The last digits stay, since they are what tells the multiplier.
        cells = [(1, 0), *(each for each in cells if each[1])]
    if len(str(numbers[2])) > length and (level == "hard" or chance.random() < 0.3):
        cells.append((2, length))
    is_fit = top % 10 and top <= most and any(row < 2 for row, _ in cells)
    return _hidden("*", numbers, cells) if is_fit else None


def long_question(largest: int, chance: Chance) -> Question | None:
    tens, ones = chance.between(1, 9), chance.between(2, 9)
    multiplier = 10 * tens + ones
    most = min(largest // multiplier, chance.pick((99, 999)))
    if most < 12 or tens == ones:
        return None
    top = chance.between(12, most)
    numbers = [top, multiplier, top * ones, top * tens * 10, top * multiplier]
    # The 0 that ends the second partial product is no part of the puzzle.
    rows = [[(row, place) for place in range(row == 3, len(str(each)))] for row, each in enumerate(numbers)]
    cells = [chance.pick(each) for each in rows]
    others = [cell for each in rows for cell in each if cell not in cells]
    cells += chance.sample(
        others, max(0, round(_LONG_SHARE_HIDDEN * (len(others) + len(cells))) - len(cells))
    )
    question = _hidden("*", numbers, cells)
    return question if top % 10 and can_be_reasoned(question) else None
