"""Write the missing digits."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.puzzles.digits import drawing
from worksheets.puzzles.digits.making import long_question, product_question, sum_question
from worksheets.puzzles.digits.options import WRITTEN_PRODUCTS, Options
from worksheets.puzzles.digits.question import BOX, Question, question_text, read_question
from worksheets.puzzles.digits.reasoning import LEVEL_OF, solution, technique_of
from worksheets.puzzles.digits.telling import told

_OPERATIONS = {"+": "add", "-": "subtract", "*": "times"}


class Fill(TopicTask[Options, Question]):
    name = "fill"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "",
        "medium": "written_sums",
        "hard": WRITTEN_PRODUCTS,
        "expert": WRITTEN_PRODUCTS,
    }
    uses = ("operation", "max")
    most_on_a_page = 15
    cost = 30

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        signs = options.signs(level)
        return self.sample_of(chance.pick(signs), options, level, chance) if signs else None

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        largest = options.largest(level)
        if variant not in options.signs(level):
            return None
        if variant != "*":
            return sum_question(variant, largest, level, chance)
        return (
            long_question(largest, chance) if level == "expert" else product_question(largest, level, chance)
        )

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.operation and question.sign not in options.operation:
            yield "operation"
        with suppress(Refusal):  # a sample need not have an answer
            if options.max and max(solution(question)) > options.max:
                yield "max"

    def variant(self, question: Question) -> str:
        return question.sign

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """A sum and the difference that undoes it would show each other's digits."""
        return tuple(sorted(solution(question)))

    def answer(self, question: Question) -> Blanks:
        digits = "".join(map(str, solution(question)))
        return tuple(
            int(digit) for digit, cell in zip(digits, "".join(question.rows), strict=True) if cell == BOX
        )

    def check(self, question: Question, answer: Blanks) -> bool:
        if len(answer) != question.boxes or not set(answer) <= set(range(10)):
            return False
        rows = question.filled(answer).rows
        left, right, *partials, result = numbers = [int(each) for each in rows]
        made = {"+": left + right, "-": left - right, "*": left * right}[question.sign]
        are_partial = partials in ([], [left * (right % 10), left * (right - right % 10)])
        return made == result and are_partial and tuple(map(str, numbers)) == rows

    def level(self, question: Question) -> Level:
        return LEVEL_OF[technique_of(question)]

    def skill(self, question: Question) -> str:
        return f"{_OPERATIONS[question.sign]}-{technique_of(question)}"

    def magnitude(self, question: Question) -> int:
        return max(solution(question))

    def read(self, text: str) -> Question | None:
        return read_question(text)

    def typed(self, question: Question) -> str:
        return question_text(question, question.sign)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        return drawing.figure(question, style, filling)

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[str]:
        return list(told(question, style))

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return question_text(question.filled(answer), style.sign(question.sign))
