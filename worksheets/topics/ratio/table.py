"""Complete a table of two amounts in direct or inverse proportion."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Number
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.amounts import amount_text, calculation, currency_of, exact, price_scale
from worksheets.families.sole import sole
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.table_figure import table_figure
from worksheets.topics.ratio.table_question import PAIRINGS, Question

_COLUMNS = 5


class Table(TopicTask[Options, Question]):
    name = "table"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "direct_proportion", "hard": "direct_proportion"}
    uses = ("proportion", "equation")
    most_on_a_page = 7
    cost = 24  # every column is worked out and checked

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            only = sole(each.proportion for each in own)
            return options.changed(proportion=only, equation=all(each.equation for each in own))
        is_due = options.proportion or options.has_met("inverse_proportion")
        return options if is_due else options.changed(proportion="direct")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        proportion = options.proportion or chance.pick(("direct", "inverse"))
        name = chance.pick([name for name, each in PAIRINGS.items() if each.proportion == proportion])
        currency = currency_of(options.country) if PAIRINGS[name].is_price else None
        constant = chance.pick(PAIRINGS[name].constants) * price_scale(currency)
        pool = [n for n in range(2, 13) if proportion == "direct" or constant % n == 0]
        if level == "easy":
            xs = [1, *sorted(chance.sample(pool[: _COLUMNS + 1], _COLUMNS - 1))]
        else:
            xs = sorted(chance.sample(pool, _COLUMNS))
        x: list[Number | None] = [*xs]
        y: list[Number | None] = [constant * n if proportion == "direct" else constant // n for n in xs]
        full = 0 if level == "easy" else chance.below(3)
        others = chance.shuffled(n for n in range(len(xs)) if n != full)
        for order, at in enumerate(others):
            (x if level == "hard" and order < 2 else y)[at] = None
        return Question(tuple(x), tuple(y), proportion, name, currency, options.equation or None)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.proportion not in (None, question.proportion):
            yield "proportion"
        if options.equation and not question.equation:
            yield "equation"

    def variant(self, question: Question) -> str:
        return question.proportion

    def answer(self, question: Question) -> Blanks:
        question.refuse_if_odd()
        constant, is_direct = question.constant, question.proportion == "direct"
        pairs = list(zip(question.x, question.y, strict=True))
        xs = [exact(y / constant if is_direct else constant / y) for x, y in pairs if y and not x]
        ys = [
            exact(constant * x if is_direct else constant / x, question.currency)
            for x, y in pairs
            if x and not y
        ]
        return (*xs, *ys, *([exact(constant, question.currency)] if question.equation else []))

    def check(self, question: Question, answer: Blanks) -> bool:
        found = [Fraction(each) for each in answer]
        if len(found) != (question.x + question.y).count(None) + bool(question.equation) or 0 in found:
            return False
        xs, ys = ([Fraction(each or found.pop(0)) for each in row] for row in (question.x, question.y))
        constants = {y / x if question.proportion == "direct" else x * y for x, y in zip(xs, ys, strict=True)}
        return len({*constants, *found}) == 1

    def level(self, question: Question) -> Level:
        return "hard" if None in question.x else "easy" if question.full[0][0] == 1 else "medium"

    def skill(self, question: Question) -> str:
        return question.proportion

    def instruction(self, options: Options, style: Style) -> str:
        key = "task.table_and_equation" if options.equation else "task.table"
        asking = style.say(key)
        if not options.proportion:
            return asking
        return style.say("two_sentences", first=style.say("all." + options.proportion), second=asking)

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """A page should go through its settings before it uses one again."""
        return question.setting or answer

    def title(self, options: Options, style: Style) -> str:
        return style.say(f"title.{options.proportion or self.name}")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        return table_figure(question, not options.proportion, style, filling)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        x, y = question.full[0]
        step = calculation(y, "/" if question.proportion == "direct" else "*", x, style, question.currency)
        constant = amount_text(question.constant, None, style)
        ideas = [style.say("why." + question.proportion, step=step, constant=constant)]
        if None in question.x and question.proportion == "direct":
            ideas.append(style.say("why.backwards", constant=constant))
        return ideas
