"""List all the factors of a number, or those that two numbers share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import gcd
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import BOX, Figure, Line, Placed, Shape, beside, stacked
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import box, printed
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.factors.arithmetic import LARGEST_LISTED, TABLES, factors_of, pairs_of, primes_of
from worksheets.topics.factors.lists import WIDTH, factors_line, list_box, listed, named, times, working_lines
from worksheets.topics.factors.options import Options
from worksheets.topics.factors.typed import one_or_two_after

_USUAL_MAX = 100
_FEW = 6  # factors
_MOST_BOXES, _BOX_PITCH, _ARCS = 8, 10.65, 8.0


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[int, Whole(1, LARGEST_LISTED)]
    other: Annotated[int | None, Whole(1, LARGEST_LISTED)] = None  # only factors of both count
    boxes: Annotated[bool | None, Flag()] = None  # as a help, the page says how many there are

    @property
    def numbers(self) -> tuple[int, ...]:
        return (self.number, self.other) if self.other else (self.number,)


class Factors(TopicTask[Options, Question]):
    name = "factors"
    question = Question
    levels: ClassVar = dict.fromkeys(("starter", "easy", "medium", "hard"), "factors_and_multiples")
    uses = ("max", "common", "working")
    most_on_a_page = 12

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        options = options.settled("common", (bool(each.other) for each in own))
        return options.sized(_USUAL_MAX, (max(each.numbers) for each in own), LARGEST_LISTED)

    def questions(self, options: Options) -> Iterator[Question]:
        numbers = list(filter(_is_worth_asking, range(4, options.largest + 1)))
        groups: list[tuple[int, int | None]] = [(each, None) for each in numbers]
        if options.common:
            smooth = [each for each in numbers if max(primes_of(each)) <= 7]
            groups = [pair for pair in combinations(smooth, 2) if gcd(*pair) > 2 and pair[1] <= 4 * pair[0]]
        for number, other in groups:
            yield Question(number, other)
            if 2 < len(factors_of(gcd(number, other or 0))) <= _FEW and (other or number) <= 50:
                yield Question(number, other, True)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(*question.numbers, common=bool(question.other))

    def answer(self, question: Question) -> Blanks:
        found = tuple(factors_of(gcd(*question.numbers)))
        if question.boxes and len(found) > _MOST_BOXES:
            raise refusal("factors.too_many_boxes", limit=_MOST_BOXES)
        return found

    def check(self, question: Question, answer: Blanks) -> bool:
        tried = range(1, question.number + 1)
        return list(answer) == [each for each in tried if not any(n % each for n in question.numbers)]

    def level(self, question: Question) -> Level:
        if question.boxes:
            return "starter"
        pairs = [pair for each in question.numbers for pair in pairs_of(each)[1:]]
        if all(larger <= TABLES for _, larger in pairs) and (pairs or question.number < 2 * TABLES):
            return "easy"
        return "medium" if len(factors_of(min(question.numbers))) <= _FEW else "hard"

    def skill(self, question: Question) -> str:
        if question.other:
            return "common"
        count = len(factors_of(question.number))
        return "prime" if count == 2 else "square" if count % 2 else "few" if count <= _FEW else "many"

    def read(self, text: str) -> Question | None:
        numbers = one_or_two_after("(?:common )?factors|divisors|teiler|公?約数", text, "factors 12 18")
        return Question(*numbers) if numbers else None

    def typed(self, question: Question) -> str | None:
        return None if question.boxes else " ".join(map(str, ["factors", *question.numbers]))

    def instruction(self, options: Options, style: Style) -> str:
        return style.say({False: "task.factors", True: "common_factors", None: "any_factors"}[options.common])

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        head = printed(named(question.numbers, style), style)
        if question.boxes:
            count = len(self.answer(question))
            head = beside([head, style.lines([style.say("count", count=count)])], 4, "middle")
            place = _rainbow(count, filling, style)
        else:
            height = BOX + 3 if options.largest <= _USUAL_MAX else 2.5 * BOX
            place = list_box(listed(filling.values, style), WIDTH, height, style)
        count = len(question.numbers) if options.working is None else options.working
        if question.other:
            working = [factors_line(each, style) for each in question.numbers]
        else:
            working = [",  ".join(times(pair, style) for pair in pairs_of(question.number))]
        # The arcs are a number's working.
        count -= bool(question.boxes and options.working is None and not question.other)
        is_plain = not (question.other or question.boxes)
        room = working_lines(count, working if filling else [], style, not (is_plain or question.boxes))
        # Bare room between a number and its box would leave the box nearer the next problem.
        return stacked([head, place, room] if is_plain else [head, room, place], 0.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        if question.other:
            lists = [
                style.say("why.factors", number=n, list=listed(factors_of(n), style))
                for n in question.numbers
            ]
            return [*lists, style.say("why.in_both")]
        pairs = pairs_of(question.number)
        products = ", ".join(unbroken(times(pair, style)) for pair in pairs)
        smaller, larger = pairs[-1]
        last = style.say("why.square", root=smaller) if smaller == larger else style.say("why.pairs_meet")
        return [style.say("why.pairs", list=products), last]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return listed(answer, style)


def _is_worth_asking(number: int) -> bool:
    """Large primes and their doubles would crowd out the numbers that have something to find."""
    primes = primes_of(number)
    return primes[-1] < (20 if len(primes) != 2 or number % 2 == 0 else 30)


def _rainbow(count: int, filling: Filling, style: Style) -> Figure:
    """A box for each factor, with an arc over each pair."""
    width = _BOX_PITCH - 0.6
    shapes: list[Shape] = [Placed(box(filling[n], width, style), n * _BOX_PITCH, _ARCS) for n in range(count)]
    for n in range(count // 2):
        left, right = (each * _BOX_PITCH + width / 2 for each in (n, count - 1 - n))
        top = _ARCS * (1 - 4 / 3 * (count // 2 - n) / max(2, count // 2))
        shapes.append(Line(((left, _ARCS), (left, top, right, top, right, _ARCS)), "hint"))
    return Figure(max(WIDTH, count * _BOX_PITCH), _ARCS + BOX, tuple(shapes))
