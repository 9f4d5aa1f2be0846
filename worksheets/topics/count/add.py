"""Add two groups of pictures, or take some away by crossing them out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Whole
from worksheets.drawing.figures import LABEL, Figure, Role, Shape, Size, Text, stacked
from worksheets.drawing.parts import box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.count.options import Options, PictureName
from worksheets.topics.count.things import WIDTH, card, icons, in_fives, in_rows

_MOST = 10
_HALF, _WHOLE = Size(23.5, 23.5), Size(WIDTH, 23.5)
_BOX, _CUE = 12.0, 5.0
_TOTALS = {"starter": (2, 5), "easy": (6, _MOST), "medium": (3, _MOST)}


@dataclass(frozen=True, slots=True)
class Question:
    left: Annotated[int, Whole(1, _MOST)]
    operation: Annotated[str, Choice("+", "-")]
    right: Annotated[int, Whole(1, _MOST)]
    picture: PictureName = "apple"
    crossed: Annotated[bool | None, Flag()] = None  # those taken away are crossed out already
    write: Annotated[bool | None, Flag()] = None  # the child writes all three numbers

    @property
    def total(self) -> int:
        """How many are pictured."""
        return self.left + self.right if self.operation == "+" else self.left


class Add(TopicTask[Options, Question]):
    name = "add"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "picture_sums"}
    uses = ("max", "min", "picture", "operation")
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (totals := options.numbers(*_TOTALS[level])):
            return None
        total, operation = chance.pick(totals), chance.pick(options.operation or "+-")
        right = chance.between(1, total - 1)
        return Question(
            total - right if operation == "+" else total,
            operation,
            right,
            options.some_picture(chance),
            (operation == "-" and level == "starter") or None,
            level == "medium" or None,
        )

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.total, question.picture)
        if question.operation not in (options.operation or "+-"):
            yield "operation"

    def variant(self, question: Question) -> str:
        return question.operation

    def answer(self, question: Question) -> Blanks:
        left, right = question.left, question.right
        if question.total > _MOST or right > question.total:
            raise refusal("count.odd_sum", left=left, sign=question.operation, right=right, most=_MOST)
        if question.crossed and question.operation == "+":
            raise refusal("count.nothing_to_cross")
        result = left + right if question.operation == "+" else left - right
        return (left, right, result) if question.write else (result,)

    def check(self, question: Question, answer: Blanks) -> bool:
        things, others = [None] * question.left, [None] * question.right
        seen = (things, others, things + others if question.operation == "+" else things[len(others) :])
        return answer == tuple(map(len, seen if question.write else seen[-1:]))

    def level(self, question: Question) -> Level:
        if question.write:
            return "medium"
        return (
            "starter" if question.total <= 5 and (question.crossed or question.operation == "+") else "easy"
        )

    def skill(self, question: Question) -> str:
        return "write-a-" * bool(question.write) + ("sum" if question.operation == "+" else "difference")

    def magnitude(self, question: Question) -> int:
        return question.total

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("task.add" if "-" in (options.operation or "+-") else "only_add")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        left, right = (
            box(filling[n], _BOX, style) if question.write else padded(printed(number, style), _BOX, "middle")
            for n, number in enumerate((question.left, question.right))
        )
        result = box(filling[2 if question.write else 0], _BOX, style)
        sentence = row([left, style.sign(question.operation), right, "=", result], style)
        is_sum = question.operation == "+"
        shapes = _two_groups(question) if is_sum else _one_group(question, style, bool(filling))
        return stacked([Figure(*_WHOLE, tuple(shapes)), sentence], 2, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        left, right = question.left, question.right
        if question.operation == "-":
            return [style.say("why.take", left=left, right=right, rest=left - right)]
        run = ", ".join(map(str, range(max(left, right) + 1, question.total + 1)))
        return [style.say("why.add", larger=max(left, right), run=run)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        *numbers, result = map(str, answer)
        return f"{f' {style.sign(question.operation)} '.join(numbers)} = {result}" if numbers else result


def _two_groups(question: Question) -> Iterator[Shape]:
    yield Text(WIDTH / 2, _HALF.height / 2, "+")
    for number, left in ((question.left, 0.0), (question.right, WIDTH - _HALF.width)):
        yield card(_HALF, left)
        across, pitch = (2, 10.0) if max(question.left, question.right) <= 4 else (3, 7.2)
        yield from icons(question.picture, in_rows(number, across, _HALF, pitch, left))


def _one_group(question: Question, style: Style, is_key: bool) -> Iterator[Shape]:
    """Where the crosses are left to the child, the card says so."""
    spots, is_printed = in_fives(question.left, _WHOLE, 10), question.crossed or question.write
    yield card(_WHOLE)
    if not is_printed:
        yield Text(WIDTH / 2, _CUE * 0.65, style.say("cross_out", count=question.right), LABEL - 1, "hint")
        below = in_fives(question.left, Size(WIDTH, _WHOLE.height - _CUE), 8.8 if question.left > 5 else 10)
        spots = [spot._replace(y=spot.y + _CUE) for spot in below]
    yield from icons(question.picture, spots)
    role: Role = "given" if is_printed else "working"
    for spot in spots[-question.right :] if is_printed or is_key else ():
        yield from spot.cross(role)
