"""Write the next multiples of a number, or those that two numbers share."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from math import lcm
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import DIGITS, Figure, flowed, stacked
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.factors.arithmetic import LARGEST, LARGEST_LISTED, TABLES
from worksheets.topics.factors.lists import listed, multiples_to, named, times, working_lines
from worksheets.topics.factors.options import Options
from worksheets.topics.factors.shortcuts import multiple_level, trick_or_answer
from worksheets.topics.factors.typed import one_or_two_after

_USUAL_MAX, _COMMON_MAX = 100, 18
_LARGEST_STEP = 25
_BOX_WIDTH = 15.5  # for three digits
_WORDS_SIZE = 14.0


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[int, Whole(1, LARGEST_LISTED)]
    other: Annotated[int | None, Whole(1, LARGEST_LISTED)] = None  # only multiples of both count
    after: Annotated[int | None, Whole(1, LARGEST)] = None

    @property
    def numbers(self) -> tuple[int, ...]:
        return (self.number, self.other) if self.other else (self.number,)

    @property
    def length(self) -> int:
        return 3 if self.other else 4


class Multiples(TopicTask[Options, Question]):
    name = "multiples"
    question = Question
    levels: ClassVar = dict.fromkeys(("easy", "medium", "hard"), "factors_and_multiples")
    uses = ("of", "max", "common", "working")
    most_on_a_page = 16

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        options = options.settled("common", (bool(each.other) for each in own))
        usual = max((_COMMON_MAX if options.common else _USUAL_MAX, *(options.of or ())))
        given = (max(*each.numbers, each.after or 0) for each in own)
        return options.sized(usual, given, LARGEST_LISTED if options.common else LARGEST)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        most = min(options.largest, _LARGEST_STEP if level == "medium" else TABLES)
        number = chance.pick(options.of) if options.of else chance.between(2, most)
        if options.common:
            other = chance.between(2, options.largest)
            is_apt = other != number and lcm(number, other) <= max(4 * options.largest, 3 * number)
            return Question(min(number, other), max(number, other)) if is_apt else None
        if level == "hard":
            return Question(number, None, chance.between(min(2 * number, options.largest), options.largest))
        skipped = chance.between(2, 8) if chance.below(2) else 0
        return Question(number, None, number * skipped or None)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(*question.numbers, question.after or 0, common=bool(question.other))
        if options.of and set(options.of).isdisjoint(question.numbers):
            yield "of"

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """A number's multiples are alike wherever they begin."""
        if question.other:
            return trick_or_answer(question.numbers, lcm(*question.numbers), self.level(question))
        return question.number

    def answer(self, question: Question) -> Blanks:
        step = lcm(*question.numbers)
        first = (question.after or 0) // step + 1
        return tuple(step * each for each in range(first, first + question.length))

    def check(self, question: Question, answer: Blanks) -> bool:
        tried = count(0, max(question.numbers))
        fitting = (n for n in tried if n > (question.after or 0) and n % min(question.numbers) == 0)
        return answer == tuple(islice(fitting, question.length))

    def level(self, question: Question) -> Level:
        if question.after and question.after % lcm(*question.numbers):
            return "hard"
        if question.other:
            return multiple_level(question.numbers)
        return "easy" if question.number <= TABLES else "medium"

    def skill(self, question: Question) -> str:
        if question.other:
            return "common"
        return {"easy": "tables", "medium": "past-the-tables", "hard": "from-any-number"}[
            self.level(question)
        ]

    def read(self, text: str) -> Question | None:
        numbers = one_or_two_after("(?:common )?multiples|vielfache|公?倍数", text, "multiples 4 6")
        return Question(*numbers) if numbers else None

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(
            {False: "task.multiples", True: "common_multiples", None: "any_multiples"}[options.common]
        )

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        words = named(question.numbers, style)
        if not question.other:
            words = style.say("multiples_of", number=words)
        if question.after:
            words = style.say("after", multiples=words, number=question.after)
        head = style.paragraph(words, style.room, DIGITS if question.other else _WORDS_SIZE, "given")
        width = _BOX_WIDTH
        if options.is_own or options.largest > _USUAL_MAX:
            width = style.box_width([9 * options.largest ** len(question.numbers)])
        boxes = flowed((box(filling[n], width, style) for n in range(question.length)), style.room, 0.6)
        lines = 2 * bool(question.other) if options.working is None else options.working
        working = [
            multiples_to(each, lcm(*question.numbers), style) for each in question.numbers if question.other
        ]
        room = working_lines(lines, working if filling else [], style)
        return stacked([stacked([head, room], 0), boxes], 2 if lines else 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        step, first = lcm(*question.numbers), int(self.answer(question)[0])
        lines = [style.say("why.least_common", number=step)] if question.other else []
        product = f"{times((step, first // step), style)} = {first}"
        if question.after:
            lines.append(style.say("why.first_after", number=question.after, product=product))
        elif not question.other:
            lines.append(style.say("why.first", product=product))
        return [*lines, style.say("why.count_on", step=step)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return listed(answer, style)
