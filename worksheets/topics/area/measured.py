"""What the tasks that measure a labelled figure share. Each of them lists its kinds of question."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import isclose

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal, refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_decimal, as_fraction, is_fraction
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import padded, value_text
from worksheets.drawing.phrases import column_width
from worksheets.drawing.style import Style
from worksheets.families.amounts import exact
from worksheets.families.task import Filling, TopicTask
from worksheets.families.typed_fields import question_from, takes, typed_pairs
from worksheets.topics.area.answering import answer_row, are_written, unit_text, with_unit, working_lines
from worksheets.topics.area.kinds import Dice, Kind, givens, sketch_of, spelling
from worksheets.topics.area.options import Options
from worksheets.topics.area.picture import USUAL_UNIT, picture
from worksheets.topics.area.question import Question, has_fractions, lengths_of
from worksheets.topics.area.sketch import Givens, Sketch

_SCALES: dict[str, tuple[Exact, ...]] = {
    "whole": (1,),
    "decimal": (Fraction(1, 2), Fraction(1, 2), Fraction(2, 5), Fraction(3, 10)),
    "fraction": (Fraction(1, 2), Fraction(1, 2), Fraction(1, 3), Fraction(1, 4)),
}
_BOX_WIDTH, _BOX_WIDTH_WITH_PI = 22.0, 28.0


class Measured(TopicTask[Options, Question]):
    question = Question
    uses: tuple[str, ...] = ("shape", "find", "unit", "max", "numbers", "working")
    most_on_a_page = 8
    kinds: Sequence[Kind]
    finds: tuple[str, ...]  # unless the option `find` says otherwise
    lines = 2
    picture_height = 36.2  # three rows fit on Letter

    @abstractmethod
    def measure(self, asks: str, n: Givens, sketch: Sketch) -> float:
        """From the figure itself, and not by the formula that the working uses."""

    def kind_of(self, question: Question) -> Kind:
        return _kind_of(self, question)

    # Its questions

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            asked = {self.kind_of(each).finds for each in own}.union(options.own_finds or ())
            return options.changed(own_finds=tuple(sorted(asked)))
        for option, member in (("shape", "shape"), ("find", "finds")):
            known = list(dict.fromkeys(getattr(kind, member) for kind in self.kinds))
            for value in getattr(options, option) or ():
                if value not in known:
                    raise refusal("area.not_of_task", option, value=value, task=self.name, choices=known)
        for shape in options.shape or ():
            kinds = [kind for kind in self.kinds if kind.shape == shape]
            asked_for = [kind for kind in kinds if kind.finds in (options.find or self.finds)]
            if not any(kind.suits_numbers(options.numbers) for kind in asked_for):
                raise refusal(
                    "area.not_asked", "shape", shape=shape, option="numbers" if asked_for else "find"
                )
        return options

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of("", options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        kinds = [each for each in _offered(self, options, level) if variant in ("", each.skill)]
        if not kinds:
            return None
        kind, numbers = chance.pick(kinds), options.numbers or "whole"
        spell = as_fraction if numbers == "fraction" else as_decimal
        with suppress(Refusal):
            question = kind.made_up(Dice(chance, options.longest), chance.pick(_SCALES[numbers]), spell)
            question = replace(question, unit=chance.pick(options.units_for(kind.shape)))
            total = kind.solved(question) if not kind.whole else getattr(question, kind.whole.asks)
            is_tidy = isinstance(total, int) or numbers != "whole" or kind.has_pi
            if is_tidy and self.kind_of(question) is kind:
                sketch = sketch_of(kind, question)
                return None if sketch.is_extreme or sketch.is_confusing else question
        return None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        lengths = lengths_of(question).values()
        is_whole = all(isinstance(each, int) for each in lengths)
        numbers = "fraction" if has_fractions(question) else "whole" if is_whole else "decimal"
        if options.shape and question.shape not in options.shape:
            yield "shape"
        if options.find and self.kind_of(question).finds not in options.find:
            yield "find"
        if options.unit and (question.unit or USUAL_UNIT) not in options.unit:
            yield "unit"
        if options.max and max(lengths, default=0) > options.max:
            yield "max"
        if options.numbers and numbers != options.numbers:
            yield "numbers"

    def variant(self, question: Question) -> str:
        return self.skill(question)

    # Their mathematics

    def answer(self, question: Question) -> Blanks:
        kind = self.kind_of(question)
        found = kind.solved(question)
        if kind.whole and found <= 0:
            raise refusal("area.nothing_left")
        sketch_of(kind, question)
        if has_fractions(question) and not kind.suits_numbers("fraction"):
            raise refusal("area.fraction_with_pi")
        return (found if has_fractions(question) and is_fraction(found) else exact(found),)

    def check(self, question: Question, answer: Blanks) -> bool:
        kind, [found] = self.kind_of(question), answer
        if isinstance(found, str) or found <= 0:
            return False
        n = givens(kind.completed(question, found), float)
        asks = (kind.whole or kind).asks
        return isclose(self.measure(asks, n, kind.sketch(n)), getattr(n, asks) if kind.whole else found)

    def level(self, question: Question) -> Level:
        return self.kind_of(question).level

    def skill(self, question: Question) -> str:
        return self.kind_of(question).skill

    def magnitude(self, question: Question) -> Exact:
        return max(lengths_of(question).values(), default=0) or self.kind_of(question).solved(question)

    def read(self, text: str) -> Question | None:
        """The tasks share their fields, so a question goes to the first task that knows them all."""
        pairs = typed_pairs(text)
        if not (pairs and takes(self, pairs)):
            return None
        question = question_from(self, pairs)
        assert isinstance(question, Question)
        return question if any(kind.could_be(question) for kind in self.kinds) else None

    # Their drawing

    def instruction(self, options: Options, style: Style) -> str:
        finds = options.find or options.own_finds or self.finds
        if "length" not in finds or all(kind.finds != "length" for kind in self.kinds):
            return style.say("task." + self.name)
        return style.say("or_missing." + self.name if finds[1:] else "missing")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        kind = self.kind_of(question)
        parts = [picture(kind, question, self.picture_height, style)]
        if lines := self._lines(options):
            parts.append(
                working_lines(self._steps(question, options, style) if filling else (), lines, style)
            )
        unit, is_tall = self._unit(question, style), has_fractions(question)
        name = "" if question.stacks and not question.unit else self._name(kind, style)
        width = _BOX_WIDTH_WITH_PI if kind.has_pi else _BOX_WIDTH
        answer = answer_row(name, filling[0], unit, width, style, is_tall)
        return stacked([stacked(parts, 0), padded(answer, column_width(style))], 2.3)

    def _name(self, kind: Kind, style: Style) -> str:
        name = style.say("unknown" if kind.whole else "quantity." + kind.asks)
        return style.say("asked", name=name)

    def _lines(self, options: Options) -> int:
        return self.lines if options.working is None else options.working

    def _unit(self, question: Question, style: Style) -> str:
        if question.stacks and not question.unit:
            return style.say("cubes")
        return unit_text(question.unit or USUAL_UNIT, self.kind_of(question).finds, style)

    def _steps(self, question: Question, options: Options, style: Style) -> list[str]:
        steps = self.kind_of(question).steps(question)
        lines = [each.equation(spelling(question), style) for each in steps if each.parts[1:]]
        if len(lines) > self._lines(options) > 0:
            lines[:2] = [";  ".join(lines[:2])]
        return lines

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        steps = self._steps(question, options, style)
        why = style.say(f"why.{self.name}.{self.skill(question)}")
        return [why] if are_written(steps, self._lines(options), style) else [why, *steps]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return with_unit(value_text(answer[0], style), self._unit(question, style), style)


@lru_cache(maxsize=1024)
def _kind_of(task: Measured, question: Question) -> Kind:
    if found := next((kind for kind in task.kinds if kind.takes(question)), None):
        return found
    alike = [kind for kind in task.kinds if kind.shape == question.shape]
    if not alike:
        shapes = list(dict.fromkeys(kind.shape for kind in task.kinds))
        raise refusal("area.not_of_task", value=question.shape, task=task.name, choices=shapes)
    forms = (f"`{kind.needs.replace('find', 'find=' + kind.asks)}`" for kind in alike)
    raise refusal("area.wrong_fields", shape=question.shape, task=task.name, forms=list(dict.fromkeys(forms)))


@lru_cache(maxsize=64)
def _offered(task: Measured, options: Options, level: Level) -> list[Kind]:
    """Those that the grade has met, unless it has met none or the shapes are named."""
    kinds = [
        kind
        for kind in task.kinds
        if kind.level == level
        and kind.finds in (options.find or task.finds)
        and (not options.shape or kind.shape in options.shape)
    ]
    if options.shape or options.for_grade is None:
        return kinds
    return [kind for kind in kinds if not kind.idea or options.has_met(kind.idea)] or kinds
