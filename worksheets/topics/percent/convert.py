"""Write one rate in other forms: as a fraction, a decimal, a percentage, or in 割, 分 and 厘."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal, as_fraction, places_of
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice, Flag, Several
from worksheets.drawing.figures import DIGITS, LABEL, Figure, scaled, stacked
from worksheets.drawing.parts import fraction, printed, row, value_text
from worksheets.drawing.phrases import phrase
from worksheets.drawing.style import Style
from worksheets.families.amounts import amount_text
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.percent.equal_forms import equal_forms
from worksheets.topics.percent.forms import FORMS, Spelling, form_of, rate_of, terms_of, wari_of, wari_text
from worksheets.topics.percent.options import Options
from worksheets.topics.percent.pictures import hundred_square

_PERCENTS = [
    *range(1, 100),
    *range(101, 110),
    *range(110, 205, 5),
    *(Fraction(n, 2) for n in range(5, 200, 10)),
]


@dataclass(frozen=True, slots=True)
class Question:
    value: Annotated[str, Spelling()]
    to: Annotated[tuple[str, ...], Several(Choice(*FORMS), most=len(FORMS))]
    square: Annotated[bool | None, Flag()] = None  # a hundred square helps

    @property
    def percent(self) -> Fraction:
        return rate_of(self.value) * 100

    @property
    def asked(self) -> list[str]:
        return [each for each in FORMS if each in self.to]


class Convert(TopicTask[Options, Question]):
    name = "convert"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "percent", "medium": "percent", "hard": "percent_of_amounts"}
    uses = ("percents", "forms")
    most_on_a_page = 16

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if options.forms and len({each.replace("hundredths", "fraction") for each in options.forms}) < 2:
            raise refusal("percent.one_form", "forms")
        if options.forms:
            return options
        if own:
            used = {form for each in own for form in (form_of(each.value), *each.to)}
            # A fraction that is only ever given needs no word about lowest terms.
            if not any("fraction" in each.to for each in own) and "fraction" in used:
                used = used - {"fraction"} | {"hundredths"}
            return options.changed(forms=tuple(each for each in FORMS if each in used))
        if options.has_met("wari_and_bu"):
            return options.changed(forms=("decimal", "percent", "wari"))
        return options.changed(
            forms=("fraction" if options.has_met("reducing") else "hundredths", "decimal", "percent")
        )

    def questions(self, options: Options) -> Iterator[Question]:
        forms = [each for each in FORMS if each in (options.forms or ())]
        for percent in options.percents or _PERCENTS:
            rate = Fraction(percent, 100)
            for form in forms:
                to = tuple(each for each in forms if each != form)
                # Over 1, a fraction could be improper or mixed, and the box has room for one of them.
                if not ("fraction" in to and rate > 1) and all(_can_be(each, rate) for each in forms):
                    yield Question(_given(form, rate), to)
                    if percent < 100 and percent.denominator == 1:
                        yield Question(_given(form, rate), to, True)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.percent)
        if options.forms and not set(question.to) <= set(options.forms):
            yield "forms"

    def variant(self, question: Question) -> str:
        return form_of(question.value)

    def answer(self, question: Question) -> Blanks:
        rate = rate_of(question.value)
        if form_of(question.value) in question.to and _given(form_of(question.value), rate) == question.value:
            raise refusal("percent.same_form", value=question.value)
        if "hundredths" in question.to and not _can_be("hundredths", rate):
            raise refusal("percent.no_hundredths", value=question.value)
        if question.square and (rate > 1 or question.percent.denominator > 1):
            raise refusal("percent.no_square")
        return tuple(_in_form(each, rate) for each in question.asked)

    def check(self, question: Question, answer: Blanks) -> bool:
        endings = {"hundredths": "/100", "percent": "%"}
        texts = [f"{each}{endings.get(form, '')}" for form, each in zip(question.asked, answer, strict=True)]
        return all(rate_of(each) == rate_of(question.value) for each in texts)

    def level(self, question: Question) -> Level:
        by_skill: dict[str, Level] = {"two-digits": "easy", "under-10": "medium", "whole-tens": "medium"}
        return "starter" if question.square else by_skill.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        percent = question.percent
        if percent >= 100 or places_of(percent):
            return "100-or-more" if percent >= 100 else "part-of-a-percent"
        return "under-10" if percent < 10 else "two-digits" if percent % 10 else "whole-tens"

    def magnitude(self, question: Question) -> Exact:
        return 0

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("task.convert_reduced" if "fraction" in (options.forms or ()) else "task.convert")

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """35% beside 0.35 would give both away."""
        return rate_of(question.value)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        blanks = {form: filling[n] for n, form in enumerate(question.asked)}
        line = equal_forms(question.value, blanks, options.forms or (), style)
        return (
            stacked([hundred_square(int(question.percent)), line], 0.5, "middle") if question.square else line
        )

    def explain(self, question: Question, options: Options, style: Style) -> list[str | Figure]:
        given, rate = form_of(question.value), rate_of(question.value)
        forms, below = {given, *question.to}, 100 * 10 ** places_of(question.percent)
        lines: list[str | Figure] = []
        if forms & {"fraction", "hundredths"}:
            tens = (int(rate * below), below)
            other = terms_of(question.value) if given == "fraction" else rate.as_integer_ratio()
            chain = [other, tens] if given == "fraction" else [tens, other][: 1 + ("fraction" in forms)]
            items = [fraction(*each, style, "working") for each in dict.fromkeys(chain)]
            percent = phrase(amount_text(question.percent, "percent", style), style, "working")
            items = [*items, percent] if given == "fraction" else [percent, *items]
            signed = [part for each in items for part in (each, printed("=", style, "working"))]
            lines.append(scaled(row(signed[:-1], style), LABEL / DIGITS))
        if "decimal" in forms:
            lines.append(style.say("why.from_decimal" if given == "decimal" else "why.to_decimal"))
        return [*lines, style.say("why.wari")] if "wari" in forms else lines

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        def text(form: str, value: Value) -> str:
            if form == "wari":
                return wari_text(str(value), style)
            plain = amount_text(value_text(value, style), "percent" if form == "percent" else None, style)
            return plain + "/100" * (form == "hundredths")

        return "; ".join(map(text, question.asked, answer))


def _can_be(form: str, rate: Fraction) -> bool:
    return (rate * {"hundredths": 100, "wari": 1000}.get(form, 100_000)).denominator == 1


def _in_form(form: str, rate: Fraction) -> Number | str:
    if form == "wari":
        return wari_of(rate)
    return as_fraction(rate) if form == "fraction" else as_decimal(rate * (1 if form == "decimal" else 100))


def _given(form: str, rate: Fraction) -> str:
    if form == "fraction" or (form == "hundredths" and 1 < rate.denominator <= 10):
        return f"{rate.numerator}/{rate.denominator}"
    return f"{_in_form(form, rate)}" + {"hundredths": "/100", "percent": "%"}.get(form, "")
