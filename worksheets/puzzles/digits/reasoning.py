"""The way that a child finds the one answer, and the level that this makes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from operator import add, mul
from typing import Literal, NamedTuple

from worksheets.core.errors import Refusal, refusal
from worksheets.core.levels import Level
from worksheets.puzzles.digits.question import BOX, Question, from_rows, question_text, refuse_misshapen
from worksheets.puzzles.digits.search import Numbers, allowed, solutions

_MOST_FILLINGS = 120  # of one line, beyond which nobody would look through them


class Column(NamedTuple):
    """`first` and `second` make `made`. A difference is read upwards, as the sum that checks it."""

    place: int
    shown: tuple[str, str, str]  # "" where a number has ended; the last column has all that is left of `made`
    found: tuple[str, str, str]
    carry_in: int
    carry_out: int
    fillings: int  # that fit this column, when those to its left are not looked at

    @property
    def boxes(self) -> int:
        return "".join(self.shown).count(BOX)

    @property
    def looks_left(self) -> bool:
        return self.fillings > 1


class Line(NamedTuple):
    """A calculation within a long multiplication, before and after it has told what it can."""

    before: Question
    after: Question
    is_tried: bool = False  # the whole product, where no line tells more by itself


class Multiplier(NamedTuple):
    """A hidden digit of the multiplier."""

    place: int
    candidates: tuple[int, ...]  # that the last digits allow
    digit: int


Step = Column | Line | Multiplier
Technique = Literal[
    "no-carry", "carry", "carry-through", "from-the-left", "multiplier-by-trial", "long-multiplication"
]
LEVEL_OF: dict[Technique, Level] = {
    "no-carry": "starter",
    "carry": "easy",
    "carry-through": "medium",
    "from-the-left": "medium",
    "multiplier-by-trial": "hard",
    "long-multiplication": "expert",
}


@lru_cache(maxsize=4096)
def solution(question: Question) -> Numbers:
    refuse_misshapen(question)
    found = list(islice(solutions(question), 2))
    if not found:
        raise refusal("digits.no_answer")
    if found[1:]:
        one, other = (
            question_text(from_rows(question.sign, [*map(str, each)]), question.sign) for each in found
        )
        raise refusal("digits.several_answers", one=one, other=other, several=True)
    return found[0]


def _cells(rows: Sequence[str], place: int, multiplies: bool, is_last: bool) -> tuple[str, str, str]:
    first, second, made = (each[: max(0, len(each) - place)] for each in rows)
    return first[-1:], rows[1] if multiplies else second[-1:], made if is_last else made[-1:]


def _columns(question: Question, numbers: Numbers) -> Iterator[Column]:
    """Of a sum, a difference, or a product whose multiplier is one known digit."""
    order, multiplies = -1 if question.sign == "-" else 1, question.sign == "*"
    rows, texts = question.rows[::order], [str(each) for each in numbers[::order]]
    count, carry, combined = max(len(question.left), len(question.right)), 0, mul if multiplies else add
    for place in range(count):
        is_last = place == count - 1
        shown, found = (_cells(each, place, multiplies, is_last) for each in (rows, texts))
        pairs = product(allowed(rows[0], place), allowed(rows[1], 0 if multiplies else place))
        fillings = sum(
            digit in allowed(rows[2], place) and (not is_last or tens in allowed(rows[2], place + 1))
            for tens, digit in (divmod(combined(*pair) + carry, 10) for pair in pairs)
        )
        out = 0 if is_last else (combined(int(found[0] or 0), int(found[1] or 0)) + carry) // 10
        yield Column(place, shown, found, carry, out, fillings)
        carry = out


def _multiplier(top: str, row: str, place: int, digit: int) -> Multiplier:
    endings = allowed(row, 0)
    fitting = (
        each
        for each in range(len(row) > 1, 10)
        if any(each * last % 10 in endings for last in allowed(top, 0))
    )
    return Multiplier(place, tuple(fitting), digit)


def _narrowed(line: Question) -> Question:
    """With each digit written in that is the same in every filling."""
    found = list(islice(solutions(line), _MOST_FILLINGS + 1))
    if len(found) > _MOST_FILLINGS:
        return line
    rows = (zip(*map(str, numbers), strict=True) for numbers in zip(*found, strict=True))
    return from_rows(
        line.sign, ["".join(BOX if set(each[1:]) - {each[0]} else each[0] for each in row) for row in rows]
    )


def _lines(question: Question, numbers: Numbers) -> Iterator[Line | Multiplier]:
    """Each partial product and their sum in turn, those first that can be finished."""
    top, multiplier, by_ones, by_tens, result = question.rows
    known = [top, multiplier[1], multiplier[0], by_ones, by_tens[:-1], result]
    parts = (("*", (0, 1, 3)), ("*", (0, 2, 4)), ("+", (3, 4, 5)))
    while BOX in "".join(known):
        lines = []
        for sign, (left, right, made) in parts:
            line = Question(known[left], sign, known[right] + "0" * (sign == "+"), known[made])
            if line.boxes and (after := _narrowed(line)) != line:
                lines.append((Line(line, after), (left, right, made)))
                if not after.boxes:
                    break
        if lines:
            step, indexes = min(lines, key=lambda each: each[0].after.boxes)
            for index, row in zip(indexes, step.after.rows, strict=True):
                known[index] = row[: len(known[index])]
            yield step
            continue
        # No line tells more by itself, so a digit is tried in all of them.
        index = next(each for each in (1, 2, 0) if BOX in known[each])
        if index:
            digit = numbers[1] // 10 ** (index - 1) % 10
            yield _multiplier(known[0], known[index + 2], index - 1, digit)
            known[index] = str(digit)
        else:
            before = Question(known[0], "*", known[2] + known[1], known[5])
            yield Line(before, from_rows("*", [str(numbers[each]) for each in (0, 1, -1)]), is_tried=True)
            known[0], known[5] = str(numbers[0]), str(numbers[-1])


@lru_cache(maxsize=4096)
def steps_of(question: Question) -> tuple[Step, ...]:
    numbers = solution(question)
    if question.partials:
        return tuple(_lines(question, numbers))
    if question.sign != "*" or question.right != BOX:
        return tuple(_columns(question, numbers))
    known = Question(question.left, "*", str(numbers[1]), question.result)
    return _multiplier(question.left, question.result, 0, numbers[1]), *_columns(known, numbers)


def can_be_reasoned(question: Question) -> bool:
    """Whether it has one answer, to which a child can come without trying whole numbers."""
    try:
        return not any(isinstance(each, Line) and each.is_tried for each in steps_of(question))
    except Refusal:
        return False


def technique_of(question: Question) -> Technique:
    if question.partials:
        return "long-multiplication"
    steps = steps_of(question)
    if any(isinstance(each, Multiplier) and each.candidates[1:] for each in steps):
        return "multiplier-by-trial"
    columns = [each for each in steps if isinstance(each, Column)]
    if any(each.looks_left for each in columns):
        return "from-the-left"
    if any(each.boxes and each.carry_in and each.carry_out for each in columns):
        return "carry-through"
    return "carry" if any(each.carry_out or len(each.found[2]) > 1 for each in columns) else "no-carry"
