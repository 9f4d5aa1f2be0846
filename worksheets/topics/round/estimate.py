"""Estimate a calculation by rounding both its numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.families.operations import OPERATIONS, RESULTS
from worksheets.families.places import power
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.round.options import Options
from worksheets.topics.round.places import LARGEST, Place, exponent_of, is_rounded, place_words, rounded

_USUAL_MAX = 9_999
_LEAST_BOX = 16.5  # 95 becomes 100, in a child's hand


@dataclass(frozen=True, slots=True)
class Question:
    left: Annotated[int, Whole(1, LARGEST)]
    operation: Annotated[str, Choice("+", "-", "*", "/")]
    right: Annotated[int, Whole(1, LARGEST)]
    place: Annotated[Number | None, Place(least=1)] = None  # None rounds each to its highest place

    @property
    def operands(self) -> tuple[int, int]:
        left, right = (
            int(rounded(each, self.place or power(exponent_of(each)))) for each in (self.left, self.right)
        )
        return left, right


class Estimate(TopicTask[Options, Question]):
    name = "estimate"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "rounding", "hard": "estimating_products"}
    uses = ("operation", "to", "max")
    most_on_a_page = 12

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            return options.around_own(max(max(each.left, each.right) for each in own))
        return options.for_whole_numbers(_USUAL_MAX)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        signs = [each for each in options.operation or "+-*/" if (each in "*/") == (level == "hard")]
        if not signs:
            return None
        sign, longest = chance.pick(signs), len(str(options.largest - 1))

        def number(length: int) -> int:
            return chance.between(10 ** (length - 1) + 1, min(10**length - 1, options.largest))

        length = chance.between(2 if options.to else max(2, longest - 1), max(2, longest))
        place = chance.pick(options.to) if options.to else power(length - 1 - (level == "medium"))
        if level == "hard":
            left, right = number(min(length, 3 if sign == "*" else 4)), number(2)
        else:
            left, right = sorted([number(length), number(length)], reverse=True)
            left, right = (right, left) if sign == "+" and chance.below(2) else (left, right)
        question = Question(left, sign, right, place if options.to or level != "hard" else None)
        first, second = question.operands
        if (
            first in (left, second)
            or second in (right, 0)
            or not first
            or (sign == "/" and (first % second or second == 10))
        ):
            return None
        return question

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(max(question.left, question.right), question.place)
        if options.operation and question.operation not in options.operation:
            yield "operation"

    def variant(self, question: Question) -> str:
        return question.operation

    def answer(self, question: Question) -> Blanks:
        (left, right), sign = question.operands, question.operation
        if (sign == "/" and (not right or left % right)) or (sign == "-" and left < right):
            raise refusal("round.no_estimate", left=left, sign=sign, right=right)
        return left, right, int(OPERATIONS[sign](left, right))

    def check(self, question: Question, answer: Blanks) -> bool:
        left, right, result = map(int, answer)
        undone = {
            "+": result - right == left,
            "-": result + right == left,
            "*": left * right == result,
            "/": result * right == left,
        }
        pairs = ((question.left, left), (question.right, right))
        return undone[question.operation] and all(
            is_rounded(exact, question.place, 1, each) for exact, each in pairs
        )

    def level(self, question: Question) -> Level:
        if question.operation in "*/":
            return "hard"
        is_inner = question.place is not None and max(question.left, question.right) >= 10 * question.place
        return "medium" if is_inner else "easy"

    def skill(self, question: Question) -> str:
        return RESULTS[question.operation]

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        sign, next_power = style.sign(question.operation), 10 ** len(str(options.largest))
        most = [10 ** len(str(each)) for each in (question.left, question.right)]
        sums = [next_power, next_power, 2 * next_power]
        bounds = {"*": [*most, prod(most)], "/": [*most, most[0]]}.get(question.operation, sums)
        left, right, result = (
            box(filling[n], max(_LEAST_BOX, style.box_width([each]) - 2), style)
            for n, each in enumerate(bounds)
        )
        target = place_words(question.place, style) if question.place else style.say("first_digits")
        label = style.lines([style.say("label", target=target)])
        exact = row(
            [
                padded(printed(question.left, style), left.width, "middle"),
                sign,
                padded(printed(question.right, style), right.width, "middle"),
            ],
            style,
            1.2,
        )
        return stacked([stacked([label, exact], 0), row([left, sign, right, "=", result], style, 1.2)], 1.4)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        pairs = zip((question.left, question.right), question.operands, strict=True)
        about = style.country.notation.rounds_to
        steps = [f"{style.written(exact)} {about} {style.written(each)}" for exact, each in pairs]
        return [style.say("why.estimate", first=steps[0], second=steps[1])]
