"""Circle the one of two things that is longer, taller, heavier or larger, or that holds more."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Annotated, ClassVar, NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.measure import scenes
from worksheets.topics.measure.options import Options
from worksheets.topics.measure.writing import prompt

_ANSWERS, _ASKS, _LOOKS = ("first", "second"), ("more", "less"), 4


class Kind(NamedTuple):
    quantity: str
    word: str  # under `ask.` in the words
    draw: Callable[[scenes.Sizes, int], scenes.Scene]
    sizes: range
    is_counted: bool = False


_KINDS = {
    "length": Kind("length", "long", scenes.lined_up, range(4, scenes.SQUARES + 1)),
    "height": Kind("length", "tall", scenes.standing, range(4, 10)),
    "balance": Kind("mass", "heavy", scenes.balance, range(1, len(scenes.BY_WEIGHT) + 1)),
    "glasses": Kind("capacity", "full", scenes.glasses, range(3, 10)),
    "squares": Kind("length", "long", scenes.on_squares, range(4, 10), is_counted=True),
    "cups": Kind("capacity", "full", scenes.poured, range(2, 8), is_counted=True),
    "tiles": Kind("area", "large", scenes.tiled, range(6, 15), is_counted=True),
}
_QUANTITIES = tuple(dict.fromkeys(each.quantity for each in _KINDS.values()))


@dataclass(frozen=True, slots=True)
class Question:
    picture: Annotated[str, Choice(*_KINDS)]
    first: Annotated[int, Whole(1, 20)]
    second: Annotated[int, Whole(1, 20)]
    ask: Annotated[str, Choice(*_ASKS)] = "more"
    look: Annotated[int, Whole(0, _LOOKS - 1)] = 0


class Compare(TopicTask[Options, Question]):
    name, question = "compare", Question
    levels: ClassVar = {"starter": "", "easy": "comparing_measures", "medium": "informal_units"}
    uses = ("quantity",)
    most_on_a_page = 8

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if not set(options.quantity or ()) <= set(_QUANTITIES):
            raise refusal("measure.no_picture", "quantity", known=_QUANTITIES)
        return options

    def questions(self, options: Options) -> Iterator[Question]:
        for picture, kind in _KINDS.items():
            # What is counted differs too little to be seen, and what is seen differs plainly.
            gaps = (1, 2) if kind.is_counted else (2, 3, 4)
            for first, second in permutations(kind.sizes, 2):
                if abs(first - second) in gaps:
                    looks = range(1 if picture == "balance" else _LOOKS)
                    yield from (Question(picture, first, second, ask, n) for ask in _ASKS for n in looks)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.quantity and _KINDS[question.picture].quantity not in options.quantity:
            yield "quantity"

    def variant(self, question: Question) -> str:
        return _KINDS[question.picture].word

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        things = frozenset((question.first, question.second))
        return question.picture, things if question.picture == "balance" else question.look

    def answer(self, question: Question) -> Blanks:
        sizes = _KINDS[question.picture].sizes
        if question.first == question.second or not {question.first, question.second} <= set(sizes):
            raise refusal("measure.not_two", low=sizes[0], high=sizes[-1])
        return (_ANSWERS[(question.first > question.second) != (question.ask == "more")],)

    def check(self, question: Question, answer: Blanks) -> bool:
        sizes = {"first": question.first, "second": question.second}
        return answer == ((max if question.ask == "more" else min)(sizes, key=sizes.__getitem__),)

    def level(self, question: Question) -> Level:
        return (
            "medium"
            if _KINDS[question.picture].is_counted
            else "starter"
            if question.ask == "more"
            else "easy"
        )

    def skill(self, question: Question) -> str:
        return question.picture

    def is_short(self, question: Question) -> bool:
        return False

    def magnitude(self, question: Question) -> Exact:
        return 0

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        kind = _KINDS[question.picture]
        scene = kind.draw((question.first, question.second), question.look)
        chosen = _ANSWERS.index(str(filling[0])) if filling[0] in _ANSWERS else None
        words = prompt(style.say(f"ask.{kind.word}.{question.ask}"), scenes.WIDTH, style)
        return stacked([words, scenes.circled(scene, chosen)], 0.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        return [style.say("why.picture." + question.picture, first=question.first, second=question.second)]
