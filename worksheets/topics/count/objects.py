"""Count the things on a card, in rows or scattered."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import Figure, Size, beside
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.count.options import MOST, Options, PictureName
from worksheets.topics.count.things import Spot, card, icons, in_fives, scattered

_CARD = Size(40.5, 34.5)
_BOX = 12.0
_LAYOUTS = 20
_NUMBERS = {"starter": (1, 5), "easy": (6, 10), "medium": (3, 10), "hard": (11, MOST), "expert": (11, MOST)}


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[int, Whole(0, MOST)]
    picture: PictureName = "apple"
    scatter: Annotated[int | None, Whole(1, _LAYOUTS)] = None  # which layout; without one they are in rows

    @property
    def spots(self) -> list[Spot]:
        return scattered(self.number, _CARD, self.scatter) if self.scatter else in_fives(self.number, _CARD)


class Objects(TopicTask[Options, Question]):
    name = "objects"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "", "hard": "teen_numbers", "expert": ""}
    uses = ("max", "min", "picture")
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        low, high = _NUMBERS[level]
        if not (numbers := options.numbers(0 if low == 1 and options.min == 0 else low, high)):
            return None
        scatter = chance.between(1, _LAYOUTS) if level in ("medium", "expert") else None
        return Question(chance.pick(numbers), options.some_picture(chance), scatter)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.number, question.picture)

    def answer(self, question: Question) -> Blanks:
        return (question.number,)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (len(set(question.spots)),)

    def level(self, question: Question) -> Level:
        if question.scatter:
            return "expert" if question.number > 10 else "medium"
        return "hard" if question.number > 10 else "easy" if question.number > 5 else "starter"

    def skill(self, question: Question) -> str:
        return f"{'scattered' if question.scatter else 'rows'}-to-{20 if question.number > 10 else 10}"

    def magnitude(self, question: Question) -> int:
        return question.number

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        things = Figure(*_CARD, (card(_CARD), *icons(question.picture, question.spots)))
        return beside([things, box(filling[0], _BOX, style, _BOX)], 1.5, "end")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        number = question.number
        if not number:
            return [style.say("why.none")]
        known = 0 if question.scatter or number <= 5 else 5 if number <= 10 else 10
        key = "why.count_on" if known else "why.mark_each" if question.scatter else "why.touch_each"
        return [style.say(key, known=known, run=", ".join(map(str, range(known + 1, number + 1))))]
