"""Find the missing number of a whole and its two parts."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import DIGITS, LABEL, Figure, Placed, Shape, Text
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.bonds.counters import Counter, Disc, loose
from worksheets.topics.bonds.options import LARGEST, Options

_WIDTH, _HEIGHT, _DOTS = 36.0, 40.0, 4.8
_WHOLES = {"hard": (11, 20), "expert": (21, LARGEST)}
_HELP = {"starter": "parts", "easy": "whole"}


@dataclass(frozen=True, slots=True)
class Question:
    whole: Annotated[int | None, Whole(1, LARGEST)] = None
    left: Annotated[int | None, Whole(0, LARGEST)] = None
    right: Annotated[int | None, Whole(0, LARGEST)] = None
    dots: Annotated[str | None, Choice("parts", "whole")] = None  # in two colours, or all black

    @property
    def total(self) -> int:
        return self.whole or self.known

    @property
    def known(self) -> int:
        """The sum of the parts that are given."""
        return (self.left or 0) + (self.right or 0)

    @property
    def parts(self) -> tuple[int, int]:
        left = self.total - self.known if self.left is None else self.left
        return left, self.total - left


class Parts(TopicTask[Options, Question]):
    name = "parts"
    question = Question
    # Wholes over 10 come with the facts within 20. Until then, the work is on the numbers to 10.
    levels: ClassVar = {
        "starter": "",
        "easy": "",
        "medium": "number_bonds",
        "hard": "fact_families",
        "expert": "",
    }
    uses = ("max", "whole")
    most_on_a_page = 9

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        low, high = _WHOLES.get(level, (2 if options.asked_or(10) <= 5 or options.whole else 4, 10))
        if not (wholes := options.wholes(low, high)):
            return None
        whole = chance.pick(wholes)
        left = 10 if level == "hard" and chance.below(4) == 0 else chance.between(1, whole - 1)
        numbers: list[int | None] = [whole, left, whole - left]
        # A whole is not asked for where its dots, or the other problems, would tell it.
        is_told = level == "easy" or len(wholes) == 1
        numbers[chance.pick((1, 2, 2) if is_told else (0, 1, 2, 2))] = None
        return Question(numbers[0], numbers[1], numbers[2], _HELP.get(level))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.total)

    def answer(self, question: Question) -> Blanks:
        if (question.whole, question.left, question.right).count(None) != 1:
            raise refusal("bonds.two_of_three")
        if question.known > question.total:
            raise refusal("bonds.part_too_large", part=question.known, whole=question.total)
        if question.total > (most := 10 if question.dots else LARGEST):
            raise refusal("bonds.whole_too_large", whole=question.total, most=most)
        return (question.total - question.known if question.whole else question.total,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [written] = answer
        givens = (question.whole, question.left, question.right)
        whole, left, right = (int(written) if each is None else each for each in givens)
        return left + right == whole

    def level(self, question: Question) -> Level:
        if question.dots:
            return "starter" if question.dots == "parts" else "easy"
        return "medium" if question.total <= 10 else "hard" if question.total <= 20 else "expert"

    def skill(self, question: Question) -> str:
        total = question.total
        if not question.whole:
            return "whole"
        if total == 10:
            return "make-ten"
        if 10 < total <= 20:
            return "ten-and-ones" if 10 in question.parts else "part-to-20"
        return "part-to-10" if total < 10 else "part-to-100"

    def magnitude(self, question: Question) -> int:
        return question.total

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """7 = 2 + □ beside 7 = □ + 5 would give both away."""
        return frozenset(question.parts)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        radius, top = (6.4, 2 * _DOTS + 1.4) if question.dots else (7.0, 4.0)
        whole = Disc(_WIDTH / 2, top + radius, radius)
        left, right = (Disc(x, _HEIGHT - radius, radius) for x in (7, _WIDTH - 7))
        has_signs = options.has_met("bonds_with_signs")
        joint = Text(whole.x, left.y, "+" if has_signs else style.say("and"), DIGITS if has_signs else LABEL)
        shapes: list[Shape] = [whole.stem(left), whole.stem(right), joint]
        for disc, given in ((whole, question.whole), (left, question.left), (right, question.right)):
            shapes += disc.shapes(given, filling[0], style)
        if question.dots:
            black = question.parts[0] if question.dots == "parts" else question.total
            counters: list[Counter] = ["black" if n < black else "white" for n in range(question.total)]
            dots = loose(counters, 5, _DOTS)
            shapes.append(Placed(dots, (_WIDTH - dots.width) / 2, _DOTS * 0.7 * (question.total <= 5)))
        return Figure(_WIDTH, _HEIGHT, tuple(shapes))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        (left, right), whole = question.parts, question.total
        if not question.whole:
            return [style.say("why.whole", left=left, right=right, whole=whole)]
        return [style.say("why.part", known=question.known, rest=whole - question.known, whole=whole)]
