"""Say whether a number is prime, or write it as a product of primes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import isqrt, prod
from operator import floordiv
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import BOX, LABEL, Circle, Figure, Shape, Text, beside, rule, stacked
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import choices, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.factors.arithmetic import LARGEST, is_prime, primes_of
from worksheets.topics.factors.lists import list_box, listed, times
from worksheets.topics.factors.options import Options
from worksheets.topics.factors.typed import numbers_after

_KINDS = ("prime", "composite")
_USUAL_MAX, _PRODUCT_MAX = 100, 200
_BOX_WIDTH = 45.0
_BRANCHES, _DOWN, _ACROSS = 4, 7.0, 10.0  # of a factor tree
_RING = 2.5


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[int, Whole(1, LARGEST)]
    classify: Annotated[bool | None, Flag()] = None  # it asks only whether the number is prime


class Primes(TopicTask[Options, Question]):
    name = "primes"
    question = Question
    levels: ClassVar = dict.fromkeys(("easy", "medium", "hard"), "primes")
    uses = ("max", "classify")
    most_on_a_page = 24

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        is_early = options.for_grade is not None and not options.has_met("prime_factors")
        options = options.settled("classify", (bool(each.classify) for each in own), is_early)
        return options.sized(_USUAL_MAX if options.classify else _PRODUCT_MAX, (each.number for each in own))

    def questions(self, options: Options) -> Iterator[Question]:
        for number in range(2, options.largest + 1):
            primes = primes_of(number)
            if options.classify and (number % 2 or number < 20):  # an even number is no question for long
                yield Question(number, True)
            elif not options.classify and 1 < len(primes) <= _BRANCHES + 1 and primes[-1] <= 13:
                yield Question(number)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.number, classify=bool(question.classify))

    def variant(self, question: Question) -> str:
        return str(self.answer(question)[0]) if question.classify else ""

    def answer(self, question: Question) -> Blanks:
        if not (primes := primes_of(question.number)):
            raise refusal("factors.one_is_neither")
        return (_KINDS[len(primes) > 1],) if question.classify else tuple(primes)

    def check(self, question: Question, answer: Blanks) -> bool:
        if question.classify:
            return answer == ("prime" if is_prime(question.number) else "composite",)
        primes = list(map(int, answer))
        return prod(primes) == question.number and all(map(is_prime, primes)) and primes == sorted(primes)

    def level(self, question: Question) -> Level:
        primes = primes_of(question.number)
        if not question.classify:
            return (
                "hard" if primes[-1] > 5 and question.number > 50 else "medium" if len(primes) > 3 else "easy"
            )
        # The last divisor that has to be tried
        last = primes[0] if primes[1:] else isqrt(question.number)
        if question.number < 25 or (primes[1:] and {2, 5} & set(primes)):
            return "easy"
        return "medium" if last < 7 else "hard"

    def skill(self, question: Question) -> str:
        if question.classify:
            return str(self.answer(question)[0])
        return {"easy": "few-primes", "medium": "repeated-primes", "hard": "larger-primes"}[
            self.level(question)
        ]

    def read(self, text: str) -> Question | None:
        numbers = numbers_after("primes|prime factors|primfaktoren|素因数", text)
        if len(numbers) > 1:
            raise refusal("factors.one_number", example="primes 60")
        return Question(numbers[0]) if numbers else None

    def typed(self, question: Question) -> str | None:
        return None if question.classify else f"primes {question.number}"

    def instruction(self, options: Options, style: Style) -> str:
        return style.say({False: "task.primes", True: "prime_or_not", None: "any_primes"}[options.classify])

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        number = padded(printed(question.number, style), style.number_width(options.largest), "middle")
        if question.classify:
            words = choices(
                {each: style.term("value." + each) for each in _KINDS}, filling[0], style, LABEL + 1, 1
            )
            return beside([number, words], 3, "middle")
        place = list_box(times(filling.values, style), _BOX_WIDTH, BOX + 2 * (options.largest > 999), style)
        tree = _tree(question.number, number.width / 2) if filling else ()
        line = row([number, "=", place], style)
        return stacked([line, Figure(line.width, _BRANCHES * _DOWN, tree)], 0)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        number, primes = question.number, primes_of(question.number)
        if len(primes) == 1:
            tried = list(filter(is_prime, range(isqrt(number) + 1)))
            lines = [style.say("why.no_divisor", list=listed(tried, style))] if tried else []
            return [*lines, style.say("why.prime", number=number)]
        splits = [f"{whole} = {times((prime, whole // prime), style)}" for whole, prime in _splits(number)]
        if question.classify:
            return [style.say("why.composite", product=splits[0])]
        return [style.say("why.split"), ", ".join(map(unbroken, splits))]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return times(answer, style)


def _splits(number: int) -> list[tuple[int, int]]:
    """Each number on the way down to a prime, with the least prime that divides it."""
    primes = primes_of(number)[:-1]
    return list(zip(accumulate(primes, floordiv, initial=number), primes, strict=False))


def _tree(number: int, x: float) -> tuple[Shape, ...]:
    """A factor tree under the number at `x`, with its primes ringed. One that is too tall is left out."""
    splits, y = _splits(number), -3.5
    shapes: list[Shape] = []
    for whole, prime in splits if len(splits) <= _BRANCHES else ():
        below = y + _DOWN + 0.5
        for value, end in ((prime, x), (whole // prime, x + _ACROSS)):
            shapes.append(Text(end, below, str(value), LABEL - 1, "working"))
            if value < 100 and is_prime(value):
                shapes.append(Circle(end, below, _RING, "working"))
        shapes.append(rule(x, y + _RING + 0.5, x, below - _RING, "working"))
        shapes.append(rule(x + 2, y + _RING + 0.5, x + _ACROSS - 3.5, below - 2, "working"))
        x, y = x + _ACROSS, y + _DOWN
    return tuple(shapes)
