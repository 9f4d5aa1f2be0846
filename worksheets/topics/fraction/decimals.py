"""Turn a fraction into a decimal, or back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Written, as_decimal, as_fraction, decimal_places, is_fraction
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Reader, Whole, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.figures import SMALLEST, Figure, stacked
from worksheets.drawing.parts import printed
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import Options
from worksheets.topics.fraction.shapes import whole
from worksheets.topics.fraction.terms import Terms, TypedTerms, mixed_text, proper, spread
from worksheets.topics.fraction.writing import equation, number, text_of, told, with_others

_POWERS = (10, 100, 1000)
_MOST_PLACES = 4  # of an answer, so that sixteenths can be asked for
_NUMBER_WIDTH, _BAR = 17.0, 7.0


class DecimalText(Reader[str]):
    """It stays text, since 0.50 is hundredths and 0.5 is tenths."""

    def read(self, raw: object) -> str:
        text = plain(scalar(raw))
        if not re.fullmatch(r"[0-9]{0,2}\.[0-9]{1,3}", text) or not Decimal(text):
            raise refusal("fraction.not_a_decimal", value=text)
        return str(Decimal(text))


@dataclass(frozen=True, slots=True)
class Question:
    whole: Annotated[int | None, Whole(1, 99)] = None
    convert: Annotated[Terms | None, TypedTerms()] = None
    decimal: Annotated[str | None, DecimalText()] = None  # in place of a fraction to convert
    reduce: Annotated[bool | None, Flag()] = None
    bar: Annotated[bool | None, Flag()] = None

    @property
    def terms(self) -> Terms:
        """A decimal's are over the power of ten that its places show."""
        if self.convert:
            return Terms((self.whole or 0) * self.convert.below + self.convert.above, self.convert.below)
        ones, _, places = (self.decimal or "").partition(".")
        return Terms(int(ones + places), 10 ** len(places))

    @property
    def fraction(self) -> Terms:
        return self.terms.lowest if self.reduce else self.terms


class Decimals(TopicTask[Options, Question]):
    name = "decimal"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "decimals",
        "medium": "fractions_as_decimals",
        "hard": "fractions_as_decimals",
    }
    uses = ("denominators", "to", "reduce")
    most_on_a_page = 16

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        options.refuse_other_forms(self.name)
        if own:
            return options.changed(reduce=all([each.reduce for each in own if each.decimal] or [False]))
        return options.changed(reduce=options.has_met("reducing")) if options.reduce is None else options

    def questions(self, options: Options) -> Iterator[Question]:
        others = (2, 4, 5, 8, 20, 25, 50) if options.is_advanced else (2, 4, 5)
        for below in options.denominators_or((*others, *_POWERS[: max(2, options.places)])):
            for terms in _fractions_over(below) if 10**_MOST_PLACES % below == 0 else ():
                ones, rest = divmod(terms.above, below)
                for bar in (None, True) if below == 10 and not ones else (None,):
                    is_mixed = ones and rest % 4 < 2 and options.has_met("mixed_numbers")
                    yield Question(ones, Terms(rest, below)) if is_mixed else Question(convert=terms, bar=bar)
                    text = str(as_decimal(terms.value))
                    back = Question(decimal=text, reduce=options.reduce or None, bar=bar)
                    # 0.5 is listed once, under the denominator of its answer.
                    if _POWERS[-1] % below == 0 and (back.fraction == terms or bar):
                        yield back

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.fraction.below, to=self.variant(question))
        is_stated = options.reduce is not None and not options.is_own
        if question.decimal and is_stated and bool(question.reduce) != options.reduce:
            yield "reduce"

    def variant(self, question: Question) -> str:
        return "fraction" if question.decimal else "decimal"

    def answer(self, question: Question) -> Blanks:
        given, stray = (
            (question.decimal, question.whole) if question.decimal else (question.convert, question.reduce)
        )
        if not given or stray or (question.decimal and question.convert):
            raise refusal("fraction.one_to_convert")
        terms = question.terms
        if question.bar and (terms.below != 10 or terms.value > 1):
            raise refusal("fraction.no_tenths")
        if question.decimal:
            return (as_fraction(terms.value) if question.reduce else terms.written,)
        if (places := decimal_places(terms.value)) is None or places > _MOST_PLACES:
            raise refusal("fraction.long_decimal", value=str(given), most=_MOST_PLACES)
        return (as_decimal(terms.value),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [written] = answer
        if question.convert:
            above, below = question.convert
            quotient = (question.whole or 0) + Decimal(above) / below
            return isinstance(written, int | Written) and not is_fraction(written) and quotient == written
        is_lowest = not (isinstance(written, Written) and Terms(*written.terms).factor > 1)
        return Decimal(question.decimal or 0) == written and (is_lowest or not question.reduce)

    def level(self, question: Question) -> Level:
        if question.bar:
            return "starter"
        below = question.fraction.below
        return "easy" if below == 10 else "medium" if below in _POWERS else "hard"

    def skill(self, question: Question) -> str:
        above, below = question.fraction
        if below not in _POWERS:
            return "reduce" if question.decimal else "other-denominators"
        if 0 < 10 * (above % below) < below:
            return "zero-after-the-point"
        return {10: "tenths", 100: "hundredths", 1000: "thousandths"}[below]

    def magnitude(self, question: Question) -> Exact:
        return max(question.terms)

    def instruction(self, options: Options, style: Style) -> str:
        words = style.say(f"convert.{options.to}" if options.to else "task.decimal")
        return f"{words} {style.say('lowest_terms')}" if options.reduce and options.to != "decimal" else words

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        if question.convert:
            given = number(question.convert, style, question.whole)
        else:
            given = printed(style.decimal(question.decimal or ""), style)
        parts = [equation(given, _NUMBER_WIDTH, _others(question), style, filling)]
        if question.bar:
            parts.insert(0, whole("bar", 10, range(question.terms.above), _BAR))
        if question.reduce and not options.reduce:
            parts.insert(0, style.paragraph(style.say("lowest_terms"), parts[-1].width, SMALLEST))
        return stacked(parts, 2.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        above, below = terms = question.terms
        decimal = style.decimal(question.decimal or str(as_decimal(terms.value)))
        steps = []
        if question.whole and question.convert:
            steps = told("why.equal", style, start=mixed_text(question.whole, question.convert), end=terms)
        if below not in _POWERS:
            power = 10 ** (decimal_places(Terms(1, below).value) or 0)
            if power > below and power <= 100:
                scaled = Terms(above * power // below, power)
                values = {"factor": power // below, "start": terms, "end": f"{scaled} = {decimal}"}
                return steps + told("why.multiply", style, **values)
            return steps + told("why.quotient", style, start=terms, above=above, below=below, end=decimal)
        unit = Terms(1, below)
        start, end = (decimal, terms) if question.decimal else (terms, decimal)
        values = {"unit": unit, "place": style.written(as_decimal(unit.value)), "above": above}
        steps += told("why.places" if above > 1 else "why.equal", style, **values, start=start, end=end)
        if question.fraction != terms:
            steps += told("why.divide", style, factor=terms.factor, start=terms, end=as_fraction(terms.value))
        return steps

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return with_others(text_of(answer, style), _others(question), style)


def _fractions_over(below: int) -> Iterator[Terms]:
    """Many have a zero after the point, where children go wrong: 7/100 is not 0.7."""
    small = spread(range(1, below // 10), 9) if below in _POWERS else ()
    usual = range(1, below, 29 if below == 1000 else 1) if below in _POWERS else [n for n, _ in proper(below)]
    for above in dict.fromkeys([*small, *usual]):
        is_few = below <= 10 or above in small
        most = 0 if below > 100 else 2 if is_few else int(above % 3 == 0)
        yield from (Terms(ones * below + above, below) for ones in range(most + 1))


def _others(question: Question) -> list[str]:
    return question.fraction.other_forms if question.decimal and question.fraction.below > 1 else []
