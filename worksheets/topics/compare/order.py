"""Put a few numbers in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.grades import KINDERGARTEN, is_young
from worksheets.core.levels import LEVELS, Level
from worksheets.core.numbers import Exact
from worksheets.core.numerals import kind_of, value_of
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice
from worksheets.drawing.figures import BOX, SMALLEST, THIN, Box, Figure, flowed, stacked
from worksheets.drawing.numerals import numeral_figure, numeral_text
from worksheets.drawing.parts import box, framed, printed, row
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.sole import sole
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.compare.methods import LEVEL_OF, reasons, skill_for
from worksheets.topics.compare.near_misses import near_misses
from worksheets.topics.compare.numerals import LongNumeral, LongNumerals, difference, number_of
from worksheets.topics.compare.options import FEWEST_CARDS, MOST_CARDS, Options

_USUAL_MAX, _MAX_IN_A_MEDLEY, _USUAL_CARDS = 999_999, 9_999, 4
_GAP = 0.8
_HANDWRITING = 1.4  # times as wide as print
_HALF_PAGE = {True: 66.0, False: 75.0}  # for young children, and for others


@dataclass(frozen=True, slots=True)
class Question:
    numbers: Annotated[tuple[str, ...], LongNumerals(LongNumeral(), MOST_CARDS)]
    start: Annotated[str, Choice("smallest", "greatest")] = "smallest"

    @property
    def ordered(self) -> list[str]:
        return sorted(self.numbers, key=value_of, reverse=self.start == "greatest")

    @property
    def hardest(self) -> tuple[str, str]:
        """Of the pairs that end up side by side."""
        return max(pairwise(self.ordered), key=lambda pair: LEVELS.index(LEVEL_OF[skill_for(*pair)]))


class Order(TopicTask[Options, Question]):
    name = "order"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "comparing_numbers", "hard": "expanded_form"}
    uses = ("numbers", "max", "decimals", "cards", "start")
    most_on_a_page = 10

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            options = options.changed(start=sole(each.start for each in own))
            return options.around_own([numeral for each in own for numeral in each.numbers])
        # With several kinds, short rows leave room on the page for more than one of each.
        options = options.for_the_grade(_USUAL_MAX, _MAX_IN_A_MEDLEY)
        is_medley = len(options.kinds) > 1
        has_few = is_medley or options.for_grade in (KINDERGARTEN, 1) or options.largest > _USUAL_MAX
        cards = options.cards or (FEWEST_CARDS if has_few else _USUAL_CARDS)
        return options.changed(cards=cards, start=options.start or "smallest")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        numbers = near_misses(
            options.cards or _USUAL_CARDS, chance.pick(options.kinds), options, level, chance
        )
        question = numbers and Question(tuple(numbers), options.start or "smallest")
        return question if question and question.ordered != numbers else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(*question.numbers)
        if options.cards not in (None, len(question.numbers)):
            yield "cards"
        if options.start not in (None, question.start):
            yield "start"

    def variant(self, question: Question) -> str:
        return kind_of(question.numbers)

    def answer(self, question: Question) -> Blanks:
        if len(question.numbers) < FEWEST_CARDS:
            raise refusal("compare.too_few", least=FEWEST_CARDS)
        for first, second in combinations(question.numbers, 2):
            if value_of(first) == value_of(second):
                raise refusal("compare.equal_numbers", first=first, second=second)
        return tuple(map(number_of, question.ordered))

    def check(self, question: Question, answer: Blanks) -> bool:
        way = 1 if question.start == "smallest" else -1
        is_each_used = all(any(not difference(each, value) for value in answer) for each in question.numbers)
        is_in_order = all(way * difference(first, second) < 0 for first, second in pairwise(answer))
        return len(answer) == len(question.numbers) and is_each_used and is_in_order

    def level(self, question: Question) -> Level:
        return LEVEL_OF[self.skill(question)]

    def skill(self, question: Question) -> str:
        return skill_for(*question.hardest)

    def magnitude(self, question: Question) -> Exact:
        return max(map(value_of, question.numbers)) if kind_of(question.numbers) == "whole" else 0

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(f"task.order.{options.start or 'either'}")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        height = FRACTION_BOX if "fractions" in options.kinds else BOX
        sign = "<" if question.start == "smallest" else ">"
        link = printed(sign if options.has_met("comparison_signs") else "→", style)
        width = _box_width(question, options, link.width + 2 * _GAP, style)
        cards, boxes = [], []
        for n, numeral in enumerate(question.numbers):
            is_last = n == len(question.numbers) - 1
            card = framed(Figure(width, height - 1), numeral_figure(numeral, style))
            blank = box(None, width, style, height)
            if (value := filling[n]) is not None:
                blank = framed(blank, numeral_figure(_as_given(value, question), style, "answer"))
            cards.append(card if is_last else row([card, Figure(link.width, 0)], style, _GAP))
            boxes.append(blank if is_last else row([blank, link], style, _GAP))
        given = flowed(cards, style.room, _GAP)
        frame = Box(0, 0, *given.size, "hint", THIN, radius=4)
        parts = [Figure(*given.size, (frame, *given.shapes)), flowed(boxes, style.room, _GAP)]
        if not options.start:
            parts.insert(1, style.lines([style.say(f"from.{question.start}")], SMALLEST))
        return stacked(parts, 1.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str | Figure]:
        skill = self.skill(question)
        if skill in ("first-digit", "later-digit", "same-digits", "same-places", "more-digits"):
            return [style.say("why.from_the_left")]
        return reasons(question.numbers, *question.hardest, style)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return "; ".join(numeral_text(_as_given(each, question), style) for each in answer)


def _box_width(question: Question, options: Options, between: float, style: Style) -> float:
    """Wide enough for handwriting, as far as that costs neither a column nor a second row."""
    count, text = len(question.numbers), options.room_for(question.numbers, style)
    least, roomy = (max(BOX + 3, text * each + 3.5) for each in (1, _HANDWRITING))
    rooms = min(style.room, _HALF_PAGE[is_young(style.grade)]), style.room
    fitting = ((room - (count - 1) * between) / count - 0.001 for room in rooms)
    return min(roomy, next((each for each in fitting if each >= least), least))


def _as_given(value: Value, question: Question) -> str:
    return next((each for each in question.numbers if value_of(each) == value), str(value))
