"""The greatest common factor and the least common multiple of two or three numbers."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import gcd, lcm, prod
from operator import or_
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Several, Whole
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.factors.arithmetic import LARGEST, TABLES, factors_of, primes_of
from worksheets.topics.factors.lists import (
    WIDTH,
    factors_line,
    listed,
    multiples_to,
    named,
    times,
    working_lines,
)
from worksheets.topics.factors.options import Options
from worksheets.topics.factors.shortcuts import SMALL, multiple_level, trick_or_answer
from worksheets.topics.factors.typed import numbers_after


@dataclass(frozen=True, slots=True)
class Question:
    numbers: Annotated[tuple[int, ...], Several(Whole(1, LARGEST))]


class _Common(TopicTask[Options, Question]):
    question = Question
    uses = ("max", "working")
    most_on_a_page = 12
    words: str  # that it may be typed with
    usual_max: int

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.sized(self.usual_max, (max(each.numbers) for each in own))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(*question.numbers)

    def counted(self, numbers: tuple[int, ...]) -> tuple[int, ...]:
        if len(numbers) not in (2, 3):
            raise refusal("factors.how_many", least=2, most=3, example=f"{self.name} 12 18")
        return numbers

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return trick_or_answer(question.numbers, int(answer[0]), self.level(question))

    def read(self, text: str) -> Question | None:
        numbers = numbers_after(self.words, text)
        return Question(self.counted(numbers)) if numbers else None

    def typed(self, question: Question) -> str:
        return " ".join(map(str, [self.name, *question.numbers]))

    def figure(
        self, question: Question, working: list[str], place: Figure, options: Options, style: Style
    ) -> Figure:
        lines = len(question.numbers) if options.working is None else options.working
        label = padded(style.lines([style.say(f"label.{self.name}")]), WIDTH - place.width - 2.2)
        head = printed(named(question.numbers, style), style)
        return stacked(
            [stacked([head, working_lines(lines, working, style)], 0), row([label, place], style)], 1.5
        )


class Gcd(_Common):
    name = "gcd"
    levels: ClassVar = dict.fromkeys(("easy", "medium", "hard", "expert"), "common_factors")
    words, usual_max = "gcd|gcf|hcf|ggt|最大公約数", 100

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        shared = chance.between(1, min(options.largest // 2, max(TABLES + 6, options.largest // 12)))
        most = options.largest
        if level == "easy" and chance.below(4):  # small pairs are rare among all
            shared, most = chance.pick((2, 3, 5)), min(most, SMALL)
        multipliers = range(1 + (shared < 4), min(9, most // shared) + 1)
        numbers = [shared * each for each in chance.sample(multipliers, 3 if level == "expert" else 2)]
        return Question(tuple(sorted(numbers))) if len(numbers) > 1 and min(numbers) > 3 else None

    def answer(self, question: Question) -> Blanks:
        return (gcd(*self.counted(question.numbers)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (max(set.intersection(*(set(factors_of(each)) for each in question.numbers))),)

    def level(self, question: Question) -> Level:
        skill = self.skill(question)
        if skill == "one-divides" or (skill == "one-prime" and max(question.numbers) <= SMALL):
            return "easy"
        return "expert" if skill == "three-numbers" else "hard" if skill == "several-primes" else "medium"

    def skill(self, question: Question) -> str:
        if len(question.numbers) > 2:
            return "three-numbers"
        if (shared := gcd(*question.numbers)) in question.numbers:
            return "one-divides"
        return ("no-common-factor", "one-prime", "several-primes")[min(2, len(primes_of(shared)))]

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        working = [factors_line(each, style) for each in question.numbers if filling]
        place = box(filling[0], style.box_width([options.largest]), style)
        return self.figure(question, working, place, options, style)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        least, shared = min(question.numbers), gcd(*question.numbers)
        others = named([each for each in question.numbers if each != least] or [least], style, "and")
        return [
            style.say("why.factors", number=least, list=listed(factors_of(least), style)),
            style.say("why.greatest", others=others, number=shared),
        ]


class Lcm(_Common):
    name = "lcm"
    levels: ClassVar = dict.fromkeys(("easy", "medium", "hard", "expert"), "common_multiples")
    words, usual_max = "lcm|kgv|最小公倍数", 20

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        size = 3 if level == "expert" else 2
        # Large numbers seldom share a factor by chance.
        shared = chance.between(1, max(1, options.largest // TABLES))
        numbers = {shared * chance.between(2, min(20, options.largest // shared)) for _ in range(size)}
        is_apt = len(numbers) == size and lcm(*numbers) <= min(9 * max(numbers), 6 * options.largest)
        return Question(tuple(sorted(numbers))) if is_apt else None

    def answer(self, question: Question) -> Blanks:
        return (lcm(*self.counted(question.numbers)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (prod(_needed_primes(question.numbers)),)

    def level(self, question: Question) -> Level:
        return "expert" if len(question.numbers) > 2 else multiple_level(question.numbers)

    def skill(self, question: Question) -> str:
        if len(question.numbers) > 2:
            return "three-numbers"
        shared = gcd(*question.numbers)
        return (
            "one-divides"
            if shared in question.numbers
            else "shared-factor"
            if shared > 1
            else "no-common-factor"
        )

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        working = [multiples_to(each, lcm(*question.numbers), style) for each in question.numbers if filling]
        widest = options.largest ** len(question.numbers) if options.is_own else 6 * options.largest
        return self.figure(
            question, working, box(filling[0], style.box_width([widest]), style), options, style
        )

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        most, least = max(question.numbers), lcm(*question.numbers)
        if least > TABLES * most:
            lines = [f"{each} = {times(primes_of(each), style)}" for each in question.numbers if each > 1]
            return [
                *lines,
                style.say("why.by_primes", product=times(_needed_primes(question.numbers), style)),
            ]
        others = named([each for each in question.numbers if each != most] or [most], style, "and")
        return [
            style.say("why.multiples", number=most, list=listed(range(most, least + 1, most), style)),
            style.say("why.least", others=others, number=least),
        ]


def _needed_primes(numbers: Sequence[int]) -> list[int]:
    """Each prime as often as any one of the numbers has it."""
    return sorted(reduce(or_, (Counter(primes_of(each)) for each in numbers)).elements())
