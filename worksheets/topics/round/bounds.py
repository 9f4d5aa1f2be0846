"""Find the least and the greatest whole number that round to a given one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import SMALLEST, Figure, beside, stacked
from worksheets.drawing.parts import box, printed
from worksheets.drawing.style import Style
from worksheets.families.places import power
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.round.options import Options
from worksheets.topics.round.places import LARGEST, Place, exponent_of, is_rounded, place_words

_USUAL_MAX = 99_999


@dataclass(frozen=True, slots=True)
class Question:
    rounded: Annotated[int, Whole(1, LARGEST)]
    place: Annotated[Number, Place(least=1)]


class Range(TopicTask[Options, Question]):
    name = "range"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "rounding", "hard": "rounding"}
    uses = ("to", "max")
    most_on_a_page = 14

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            return options.around_own(max(each.rounded for each in own))
        return options.for_whole_numbers(_USUAL_MAX)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        place = int(
            chance.pick(options.to)
            if options.to
            else power(chance.between(1, max(1, exponent_of(options.largest))))
        )
        step = place * (10 if level == "hard" else 1)
        return Question(step * chance.between(1, max(1, min(999, options.largest // step))), place)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.rounded, question.place)

    def answer(self, question: Question) -> Blanks:
        if question.rounded % question.place:
            raise refusal("round.not_rounded", value=question.rounded, place=question.place)
        half = int(question.place) // 2
        return question.rounded - half, question.rounded + half - 1

    def check(self, question: Question, answer: Blanks) -> bool:
        least, greatest = map(int, answer)
        tried = (least - 1, least, greatest, greatest + 1)
        return [is_rounded(each, question.place, None, question.rounded) for each in tried] == [
            False,
            True,
            True,
            False,
        ]

    def level(self, question: Question) -> Level:
        if question.rounded % (10 * question.place) == 0:
            return "hard"
        return "easy" if question.place == 10 else "medium"

    def skill(self, question: Question) -> str:
        return {"easy": "tens", "medium": "larger-places", "hard": "zero-in-the-place"}[self.level(question)]

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width = style.box_width([options.largest])
        ends = [
            stacked([box(filling[n], width, style), style.lines([style.say(word)], SMALLEST)], 0, "middle")
            for n, word in enumerate(("least", "greatest"))
        ]
        words = style.say("label", target=place_words(question.place, style))
        return stacked(
            [style.paragraph(words, max(2 * width, 56)), printed(question.rounded, style), beside(ends)], 0.3
        )

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        least, greatest = (int(each) for each in self.answer(question))
        values = {
            "number": question.rounded,
            "half": question.rounded - least,
            "least": least,
            "over": greatest + 1,
            "greatest": greatest,
        }
        return style.say("why.range", **{name: style.written(each) for name, each in values.items()}).split(
            "|"
        )
