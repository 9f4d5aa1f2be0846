"""Count the things on a card, in rows or scattered."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Annotated, ClassVar

from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import Figure, Placed, Size
from worksheets.drawing.parts import box
from worksheets.drawing.pictures import PICTURES
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.count.options import MOST, Options, PictureName
from worksheets.topics.count.things import WIDTH, Spot, card, icons, in_fives, scattered, widest_pitch

# The box is beside a tall card, and under a wide one, on which rows of five can be larger.
_TALL, _WIDE = Size(40.5, 34.5), Size(WIDTH, 21.5)
_BOX = 12.0
_LAYOUTS = 20
_FEWEST_SCATTERED = 3


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[int, Whole(0, MOST)]
    picture: PictureName = "apple"
    scatter: Annotated[int | None, Whole(1, _LAYOUTS)] = None  # which layout; without one they are in rows

    @property
    def area(self) -> Size:
        return _TALL if self.scatter or self.number > 10 else _WIDE

    @property
    def spots(self) -> list[Spot]:
        if self.scatter:
            return scattered(self.number, _TALL, self.scatter)
        if self.number > 10:
            return in_fives(self.number, _TALL)
        across = min(5, max(1, self.number))
        return in_fives(self.number, _WIDE, widest_pitch(across, 1 + (self.number > 5), _WIDE))


class Objects(TopicTask[Options, Question]):
    name = "objects"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "", "hard": "teen_numbers", "expert": ""}
    uses = ("max", "min", "picture")
    most_on_a_page = 8

    def questions(self, options: Options) -> Iterator[Question]:
        numbers = options.numbers(0 if options.min == 0 else 1, MOST)
        for number, picture in product(numbers, options.picture or PICTURES):
            yield Question(number, picture)
            if number >= _FEWEST_SCATTERED:
                yield from (Question(number, picture, layout + 1) for layout in range(_LAYOUTS))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.number, question.picture)

    def variant(self, question: Question) -> str:
        """The pictures fall into as many sets as a page has cards, so that no two cards have the same."""
        return str(list(PICTURES).index(question.picture) % self.most_on_a_page)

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
        blank = Placed(box(filling[0], _BOX, style, _BOX), WIDTH - _BOX, _TALL.height - _BOX)
        things = icons(question.picture, question.spots)
        return Figure(WIDTH, _TALL.height, (card(question.area), *things, blank))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        number = question.number
        if not number:
            return [style.say("why.none")]
        known = 0 if question.scatter or number <= 5 else 5 if number <= 10 else 10
        key = "why.count_on" if known else "why.mark_each" if question.scatter else "why.touch_each"
        return [style.say(key, known=known, run=", ".join(map(str, range(known + 1, number + 1))))]
