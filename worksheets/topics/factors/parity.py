"""Say whether a number is odd or even."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.grades import is_young
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Whole
from worksheets.drawing.figures import LABEL, THIN, Box, Figure, Placed, Shape, beside, stacked
from worksheets.drawing.parts import choices, padded, row, value_text
from worksheets.drawing.pictures import PICTURES, picture
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.factors.arithmetic import LARGEST
from worksheets.topics.factors.options import Options
from worksheets.topics.factors.typed import numbers_after

_NAMES = ("even", "odd")
_USUAL_MAX = 999
_MOST_PICTURES, _PICTURE, _PAIR = 20, 6.0, 6.6


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[int, Whole(0, LARGEST)]
    operation: Annotated[str | None, Choice("+", "*")] = None
    other: Annotated[int | None, Whole(0, LARGEST)] = None
    pictures: Annotated[bool | None, Flag()] = None  # as a help, that many things stand in twos


class Parity(TopicTask[Options, Question]):
    name = "parity"
    question = Question
    # Until the two times table, a child goes by pairs and not by digits.
    levels: ClassVar = {
        "starter": "",
        "easy": "times_tables",
        "medium": "times_tables",
        "hard": "factors_and_multiples",
    }
    uses = ("max",)
    most_on_a_page = 24

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.sized(_USUAL_MAX, (max(each.number, each.other or 0) for each in own))

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if level == "starter":
            return Question(chance.between(1, min(_MOST_PICTURES, options.largest)), pictures=True)
        if level == "hard":
            number, other = (chance.between(2, min(99, options.largest)) for _ in range(2))
            return Question(number, chance.pick("++*"), other)
        return Question(chance.between(0, min(options.largest, chance.pick((99, LARGEST)))))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.number, question.other or 0)

    def variant(self, question: Question) -> str:
        return str(self.answer(question)[0])

    def answer(self, question: Question) -> Blanks:
        if (question.operation is None) != (question.other is None):
            raise refusal("factors.odd_calculation")
        if question.pictures and (question.operation or not 0 < question.number <= _MOST_PICTURES):
            raise refusal("factors.too_many_pictures", limit=_MOST_PICTURES)
        first, second = question.number % 2, (question.other or 0) % 2
        return (_NAMES[first & second if question.operation == "*" else first ^ second],)

    def check(self, question: Question, answer: Blanks) -> bool:
        other = question.other or 0
        total = question.number * other if question.operation == "*" else question.number + other
        return answer == ("even" if str(total)[-1] in "02468" else "odd",)

    def level(self, question: Question) -> Level:
        return _LEVELS[self.skill(question)]

    def skill(self, question: Question) -> str:
        if question.pictures:
            return "pairs"
        if question.operation:
            return "sum" if question.operation == "+" else "product"
        if question.number % 10 == 0:
            return "zero"
        return "last-digit" if int(str(question.number)[0]) % 2 == question.number % 2 else "misleading-digit"

    def read(self, text: str) -> Question | None:
        numbers = numbers_after("parity|odd or even|even or odd", text)
        return Question(numbers[0]) if len(numbers) == 1 else None

    def instruction(self, options: Options, style: Style) -> str:
        """The youngest are given no calculations, and are spared the words about them."""
        is_plain = options.for_grade is not None and is_young(options.for_grade) and not options.is_own
        return style.say("task.parity" if is_plain else "number_or_result")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        words = choices(
            {each: style.term("value." + each) for each in _NAMES}, filling[0], style, LABEL + 2, 1
        )
        shown = row([question.number], style)
        if question.operation and question.other is not None:
            shown = row([question.number, style.sign(question.operation), question.other], style, 1.2)
        line = beside([padded(shown, style.width("88 + 88"), "middle"), words], 3, "middle")
        return stacked([line, _in_twos(question.number)], 1.5) if question.pictures else line

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        [name] = self.answer(question)
        if question.pictures:
            return [style.say(f"why.pairs_{name}")]
        if question.operation and question.other is not None:
            first, second = (value_text(_NAMES[n % 2], style) for n in (question.number, question.other))
            return [f"{first} {style.sign(question.operation)} {second} = {value_text(name, style)}"]
        return [style.say(f"why.digit_{name}", digit=question.number % 10)]


_LEVELS: dict[str, Level] = {
    "pairs": "starter",
    "last-digit": "easy",
    "zero": "medium",
    "misleading-digit": "medium",
    "sum": "hard",
    "product": "hard",
}


def _in_twos(count: int) -> Figure:
    """Things in two rows, in a frame of one size for any count."""
    name = sorted(PICTURES)[count * 7 % len(PICTURES)]
    size = _PICTURE * (1.5 if count <= 12 else 1)
    pitch, width, height = size * _PAIR / _PICTURE - 0.3, _PAIR * _MOST_PICTURES / 2, 24.0
    shapes: list[Shape] = [Box(0, 0, width, height, "hint", THIN, radius=2)]
    for n in range(count):
        shapes.append(
            Placed(picture(name, size), 1.5 + n // 2 * pitch, height / 2 - size - 0.5 + n % 2 * (size + 1))
        )
    return Figure(width, height, tuple(shapes))
