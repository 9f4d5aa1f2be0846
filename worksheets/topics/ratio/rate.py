"""Rates: unit prices, speeds and amounts per unit, the rule of three, and comparing two."""

from collections.abc import Hashable, Iterable, Iterator
from fractions import Fraction
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_decimal
from worksheets.core.problems import Blanks
from worksheets.drawing.arranging import with_height
from worksheets.drawing.figures import BOX, Figure
from worksheets.drawing.parts import box, choices, padded, value_text
from worksheets.drawing.phrases import (
    GAP,
    around,
    column_width,
    line_of,
    problem_of,
    unwritten,
    working_lines,
)
from worksheets.drawing.style import Style
from worksheets.families.amounts import amount_text, exact, price_scale
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.rate_question import GIVENS, Question
from worksheets.topics.ratio.rate_words import rate_text, steps, story
from worksheets.topics.ratio.sentences import sentences
from worksheets.topics.ratio.settings import Setting, settings_for

_LEVELS: dict[str, Level] = {
    "rate": "easy",
    "total": "medium",
    "quantity": "medium",
    "scale": "hard",
    "compare": "hard",
}
_MINUTES = (10, 15, 20, 30, 40, 45, 50, 90)
_LINES = 2
_DRAWS = 900  # for each level


class Rate(TopicTask[Options, Question]):
    name = "rate"
    question = Question
    levels: ClassVar = {"easy": "unit_rates", "medium": "unit_rates", "hard": "direct_proportion"}
    uses = ("about", "find", "working")
    most_on_a_page = 10

    def questions(self, options: Options) -> Iterable[Question]:
        """A fixed draw from the many thousands. Sampling afresh for each of its many variants is too slow."""
        chance, subjects = Chance("rates"), settings_for(options)
        drawn = (
            _some(*chance.pick(chance.pick(subjects)), options, level, chance)
            for level in self.levels
            for _ in range(_DRAWS)
        )
        return dict.fromkeys(filter(None, drawn))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.about and question.scene.about not in options.about:
            yield "about"
        if options.find and question.find not in options.find:
            yield "find"

    def variant(self, question: Question) -> str:
        return "which-" + _better(question) if question.find == "compare" else self.skill(question)

    def answer(self, question: Question) -> Blanks:
        scene, find, (rate, *other) = question.scene, question.find, question.rates
        if question.minutes and (scene.per != "h" or find in ("scale", "compare")):
            raise refusal("ratio.odd_minutes")
        for name in GIVENS[find]:
            exact(question.number(name), question.quantity_unit if "quantity" in name else question.unit)
        if find == "compare":
            if rate == other[0]:
                raise refusal("ratio.same_rate")
            return (_better(question),)
        each = rate / question.to_each
        if find == "quantity":
            return (exact(question.number("total") / each, question.answer_unit),)
        if find == "rate":
            return (exact(rate, question.unit if scene.about == "price" else None),)
        return (
            exact(each * question.number("other_quantity" if find == "scale" else "quantity"), question.unit),
        )

    def check(self, question: Question, answer: Blanks) -> bool:
        [found], find = answer, question.find
        values = {name: question.number(name) for name in GIVENS[find]}
        if find != "compare":
            values["other_total" if find == "scale" else find] = Fraction(found)
        if find not in ("scale", "compare"):
            return values["rate"] * values["quantity"] == values["total"] * question.to_each
        lead = values["total"] * values["other_quantity"] - values["other_total"] * values["quantity"]
        if find == "scale":
            return lead == 0
        return found == ("ba" if question.scene.about == "price" else "ab")[lead < 0]

    def level(self, question: Question) -> Level:
        return "hard" if question.minutes else _LEVELS[question.find]

    def skill(self, question: Question) -> str:
        if question.minutes or question.find in ("scale", "compare"):
            return "minutes" if question.minutes else question.find
        return f"{question.scene.about}-{question.find}"

    def magnitude(self, question: Question) -> Exact:
        return Fraction(question.total or question.rate or 0, price_scale(question.unit))

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("task.rule_of_three" if options.find == ("scale",) else "task.rate")

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """A page should go through its settings before it uses one again."""
        return question.setting or answer

    def title(self, options: Options, style: Style) -> str:
        return style.say("title.speed" if options.about == ("speed",) else "title.rate")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        if question.find == "compare":
            cards = choices({"a": "A", "b": "B"}, filling[0], style, gap=5)
            parts = [style.lines([style.say("circle")]), with_height(cards, BOX)]
        else:
            parts = around(
                self._with_unit(GAP, question, style), box(filling[0], style.box_width([88888]), style), style
            )
        lines = options.lines(_LINES)
        return problem_of(
            [
                sentences(story(question, style), 3, style),
                working_lines(steps(question, lines, style) if filling else [], lines, style, bool(filling)),
                padded(line_of(parts, style), column_width(style)),
            ]
        )

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        about, find, lines = question.scene.about, question.find, options.lines(_LINES)
        one = amount_text(1, question.quantity_unit, style)
        key = f"speed_{find}" if about == "speed" and find not in ("scale", "compare") else f"each_{find}"
        ideas = [style.say("why." + key, one=one), *([style.say("why.minutes")] if question.minutes else [])]
        return [*ideas, *unwritten(steps(question, lines, style), lines, style)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        text = value_text(answer[0], style)
        return text if question.find == "compare" else self._with_unit(text, question, style)

    def _with_unit(self, text: str, question: Question, style: Style) -> str:
        if question.find == "rate":
            return rate_text(text, question, style)
        return amount_text(text, question.answer_unit, style)


def _better(question: Question) -> str:
    """The higher rate, but the lower price."""
    first, second = question.rates
    return "a" if (first > second) != (question.scene.about == "price") else "b"


def _some(
    scene: Setting, rates: list[Exact], options: Options, level: Level, chance: Chance
) -> Question | None:
    minutes = level == "hard" and scene.per == "h" and options.has_met("decimals") and chance.below(2) == 0
    at_level = ("easy", "medium") if minutes else (level,)
    finds = [each for each in options.find or _LEVELS if _LEVELS[each] in at_level]
    if minutes:
        rates = [each for each in rates if each % 6 == 0]  # so that a minute's distance is in tenths
    if not finds or len(rates) < 2:
        return None
    find, at = chance.pick(finds), chance.below(len(rates) - 1)
    # Rates that are compared lie close, so that only working tells them apart.
    rate, other_rate, *_ = chance.shuffled(rates[at : at + 3])
    quantity = chance.pick(_MINUTES) if minutes else chance.between(2, scene.most)
    total = Fraction(rate * quantity, 60) if minutes else rate * quantity
    numbers = {"rate": rate, "quantity": quantity, "total": total}
    if find in ("scale", "compare"):
        if not (others := [n for n in range(2, scene.most + 1) if n % quantity and quantity % n]):
            return None
        other = chance.pick(others)
        numbers |= {"other_quantity": other, "other_total": other_rate * other}
    given = {name: as_decimal(numbers[name]) for name in GIVENS[find]}
    return Question(scene.name, scene.unit, **given, minutes=minutes or None)
