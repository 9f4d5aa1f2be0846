"""What `of`, `rate` and `whole` share: the statement "25% of 80 = 20", with one of its numbers missing."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, ClassVar, NamedTuple

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag
from worksheets.drawing.figures import Figure
from worksheets.drawing.parts import box, padded, value_text
from worksheets.drawing.phrases import GAP, around, line_of, phrase, problem_of, unwritten, working_lines
from worksheets.drawing.style import Style
from worksheets.families.amounts import CURRENCIES, amount_text, currency_of, exact, price_scale
from worksheets.families.blanks import TYPED_BLANK, marks_blank
from worksheets.families.places import largest_as_long
from worksheets.families.task import Filling, TopicTask
from worksheets.families.typed_fields import question_from
from worksheets.topics.percent.options import Options
from worksheets.topics.percent.pictures import bar

_MEASURES = ("m", "kg", "g", "person")
_NUMBER = rf"({TYPED_BLANK}|[-.,/\d]+)"
_TYPED = re.compile(
    rf"{_NUMBER} ?% ?(?:of|von|[x×*·]) ?{_NUMBER}(?: ?(?!with)([a-z]+))?(?: ?= ?{_NUMBER}(?: ?\3)?)?"
    r"( with a bar)?",
    re.IGNORECASE,
)
_ONE_STEP = (1, 10, 20, 25, 50, 100)
_PERCENTS = {
    "starter": (10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90),
    "easy": (10, 20, 25, 50),
    "medium": (5, 15, 30, 35, 40, 45, 60, 65, 70, 75, 80, 85, 90, 95),
    "hard": (
        *(2, 3, 4, 6, 7, 8, 9, 12, 14, 16, 18, 24, 28, 32, 36, 42, 48, 64, 72),
        *(110, 120, 125, 130, 140, 150),
    ),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Trimmings:
    unit: Annotated[str | None, Choice(*CURRENCIES, *_MEASURES)] = None
    bar: Annotated[bool | None, Flag()] = None  # a bar model helps


class Terms(NamedTuple):
    percent: Exact
    whole: Exact
    part: Exact


class Statement(TopicTask[Options, Any]):
    unknown: ClassVar[str]  # one of the `Terms`; the question has the other two as its fields
    uses = ("percents", "max", "units", "working")
    most_on_a_page = 14

    @abstractmethod
    def terms(self, question: Any) -> Terms: ...

    @abstractmethod
    def method(self, terms: Terms, options: Options, style: Style) -> tuple[str, list[str]]:
        """The idea in a sentence, and its calculations."""

    def _asking(self, values: Sequence[object], unit: str | None, has_bar: bool) -> object:
        given = {name: each for name, each in zip(Terms._fields, values, strict=True) if name != self.unknown}
        return self.question(**given, unit=unit, bar=has_bar or None)

    def _givens(self, question: Any, gap: str | int) -> list[Any]:
        return [gap if name == self.unknown else getattr(question, name) for name in Terms._fields]

    def resolve(self, options: Options, own: Sequence[Any]) -> Options:
        if not own:
            return options
        # Room for the teacher's numbers goes only by the lengths of those that are printed.
        largest = max(each for question in own for each in self._givens(question, 0)[1:])
        return options.changed(max=min(10**6, max(options.max or 0, largest_as_long(largest, 3))))

    def sample(self, options: Options, level: Level, chance: Chance) -> object:
        percent = chance.pick(options.percents or _PERCENTS[level])
        unit = chance.pick([currency_of(options.country), *_MEASURES]) if options.units else None
        rate, scale = Fraction(percent, 100), 10 if price_scale(unit) > 1 and not options.max else 1
        # The step that the method goes through, such as 10%, comes out whole too.
        step = 10 if percent % 10 == 0 and percent not in _ONE_STEP else rate.denominator
        most = options.largest if options.max or level in ("medium", "hard") else min(options.largest, 200)
        whole = step * chance.between(2 if most >= 2 * step else 1, max(1, most // step)) * scale
        if (whole == 100 and most > 100) or whole * rate > 10**6:
            return None
        return self._asking((percent, whole, int(whole * rate)), unit, level == "starter")

    def violated(self, question: Any, options: Options) -> Iterator[str]:
        terms = self.terms(question)
        yield from options.violated_by(terms.percent)
        if options.max and terms.whole > options.max and not options.is_own:
            yield "max"
        if options.units and not question.unit:
            yield "units"

    def answer(self, question: Any) -> Blanks:
        terms = self.terms(question)
        if question.bar and terms.percent >= 100:
            raise refusal("percent.no_bar")
        return (exact(getattr(terms, self.unknown), None if self.unknown == "percent" else question.unit),)

    def check(self, question: Any, answer: Blanks) -> bool:
        [found] = answer
        percent, whole, part = (Fraction(each) for each in self._givens(question, str(found)))
        return percent * whole == 100 * part

    def level(self, question: Any) -> Level:
        by_skill: dict[str, Level] = {"one-step": "easy", "tens-and-fives": "medium"}
        return "starter" if question.bar else by_skill.get(self.skill(question), "hard")

    def skill(self, question: Any) -> str:
        percent = self.terms(question).percent
        if percent > 100:
            return "over-100"
        return "one-step" if percent in _ONE_STEP else "any-percent" if percent % 5 else "tens-and-fives"

    def magnitude(self, question: Any) -> Exact:
        return self.terms(question).whole

    def read(self, text: str) -> object:
        if not (found := _TYPED.fullmatch(text)):
            return None
        typed = (found[1], found[2], found[4] or "_")
        if [name for name, each in zip(Terms._fields, typed, strict=True) if marks_blank(each)] != [
            self.unknown
        ]:
            return None
        fields = dict(zip(Terms._fields, typed, strict=True), unit=found[3], bar=bool(found[5]))
        return question_from(
            self, {name: each for name, each in fields.items() if each and name != self.unknown}
        )

    def typed(self, question: Any) -> str:
        percent, whole, part = self._givens(question, "_")
        unit = f" {question.unit}" if question.unit else ""
        return f"{percent}% of {whole}{unit} = {part}" + " with a bar" * bool(question.bar)

    def _text(self, values: Sequence[Exact | str], unit: str | None, style: Style) -> str:
        # A word such as "people" is too long to say twice.
        units = ("percent", unit, "person_again" if unit == "person" else unit)
        texts = (amount_text(each, own, style) for each, own in zip(values, units, strict=True))
        return style.say("statement." + self.name, **dict(zip(Terms._fields, texts, strict=True)))

    def draw(self, question: Any, options: Options, style: Style, filling: Filling) -> Figure:
        widest = largest_as_long(options.largest)
        width = style.box_width([999 if self.unknown == "percent" else widest * 10])
        blank = box(filling[0], width - 1, style)
        parts = around(self._text(self._givens(question, GAP), question.unit, style), blank, style)
        if parts[0] is not blank and not question.unit:
            longest = [
                GAP if name == self.unknown else 150 if name == "percent" else widest
                for name in Terms._fields
            ]
            before = self._text(longest, None, style).partition(GAP)[0].strip()
            parts[0] = padded(parts[0], phrase(before, style).width)
        terms = self.terms(question)
        picture = [bar(terms.percent, self._givens(question, "?"), style)] if question.bar else []
        steps = self.method(terms, options, style)[1] if filling else []
        return problem_of(
            [line_of(parts, style), *picture, working_lines(steps, options.working, style, bool(filling))]
        )

    def explain(self, question: Any, options: Options, style: Style) -> list[str]:
        idea, steps = self.method(self.terms(question), options, style)
        return [idea, *unwritten(steps, options.working, style)]

    def answer_text(self, question: Any, answer: Blanks, options: Options, style: Style) -> str:
        unit = "percent" if self.unknown == "percent" else question.unit
        return amount_text(value_text(answer[0], style), unit, style)
