"""Fill the gaps in a run of numbers, or write those before and after one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import lcm
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal, refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, Written, is_fraction, places_of
from worksheets.core.numerals import (
    LARGEST,
    Numeral,
    Numerals,
    denominator_of,
    equal_forms,
    is_improper,
    kind_of,
    number_over,
    numeral_of,
    value_of,
)
from worksheets.core.problems import Blanks, Value
from worksheets.core.typed import is_blank
from worksheets.drawing.figures import Figure, scaled
from worksheets.drawing.numerals import SMALL_NUMERAL, numeral_box, numeral_figure, numeral_text, sentence
from worksheets.drawing.parts import framed, printed, row
from worksheets.drawing.style import Style
from worksheets.families.blanks import OrBlank
from worksheets.families.task import Filling, TopicTask
from worksheets.families.typed_fields import question_from
from worksheets.topics.sequence import runs
from worksheets.topics.sequence.blanks import written_in
from worksheets.topics.sequence.cards import card, chain, narrowed
from worksheets.topics.sequence.options import LONGEST, Options
from worksheets.topics.sequence.progression import Progression, is_regular, progression_of

_TERM = Numeral()
_TERMS = Numerals(OrBlank(_TERM), most=LONGEST)
_TYPED = re.compile(r"([^a-z=]+?)(?:[,;]? by ([^a-z=]+))?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Question:
    terms: Annotated[tuple[str | None, ...], _TERMS]
    by: Annotated[str | None, _TERM] = None  # the step, where the page states it

    @property
    def shown(self) -> list[str]:
        return [each for each in self.terms if each is not None]

    @property
    def step(self) -> Exact | None:
        return None if self.by is None else value_of(self.by)

    @property
    def denominator(self) -> int:
        return lcm(*map(denominator_of, [*self.shown, self.by or "1"]))

    @property
    def is_mixed(self) -> bool:
        """Answers follow the form of the terms."""
        return not any(map(is_improper, self.shown))

    @property
    def is_before_after(self) -> bool:
        return [each is None for each in self.terms] == [True, False, True] and (self.step or 0) > 0


@lru_cache(maxsize=4096)
def _progression(question: Question) -> Progression:
    return progression_of([value_of(each) if each else None for each in question.terms], question.step)


def _has_two_rules(question: Question) -> bool:
    """Now and then a negative ratio fits a run by chance."""
    try:
        _progression(question)
    except Refusal:
        return True
    return False


def _kind(question: Question) -> str:
    if min(_progression(question).terms) < 0:
        return "negatives"
    return kind_of([*question.shown, (question.by or "").lstrip("-")])


class Count(TopicTask[Options, Question]):
    name = "count"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "counting_back", "hard": "large_steps"}
    uses = ("step", "max", "direction", "numbers", "length", "before_after")
    most_on_a_page = 10

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if options.before_after and (options.length or options.direction):
            raise refusal("settings_clash", "before_after", other="length" if options.length else "direction")
        if not own:
            return options
        if not options.numbers and any(each.denominator > 1 for each in own):
            options = options.changed(numbers=tuple(dict.fromkeys(map(_kind, own))))
        return options.changed(before_after=all(each.is_before_after for each in own))

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        kind = chance.pick(options.kinds)
        numeral = chance.pick(runs.steps_for(kind, options))
        step, below = value_of(numeral), denominator_of(numeral)
        may_multiply = kind == "whole" and not options.step and options.has_met("growing_patterns")
        if level == "hard" and may_multiply and chance.below(3) == 0:
            values = runs.multiplying(options, chance)
        else:
            values = runs.stepping(step, kind, options, level, chance)
        may_fall = level != "easy" and options.has_met("counting_back") and not options.before_after
        if options.direction == "down" or (may_fall and not options.direction and chance.below(2)):
            values, numeral = values[::-1], "-" + numeral
        if max(values[0], values[-1], -values[0], -values[-1]) > runs.largest_term(options):
            return None
        shown = {1} if options.before_after else runs.shown_places(len(values), level, chance)
        terms = tuple(
            numeral_of(number_over(each, below), options.has_met("mixed_numbers")) if place in shown else None
            for place, each in enumerate(values)
        )
        question = Question(terms, numeral if level == "starter" or options.before_after else None)
        # Whole terms alone would not show that the rest are fractions, and an improper one shows their form.
        hides_form = not options.has_met("mixed_numbers") and below > 1 and question.is_mixed
        if (step.denominator > 1 and kind_of(question.shown) == "whole") or (hides_form and max(values) > 1):
            return None
        return None if min(values[0], values[-1]) < 0 and _has_two_rules(question) else question

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        operation, amount, terms = _progression(question)
        if options.step and (operation == "*" or max(amount, -amount) not in map(value_of, options.step)):
            yield "step"
        if options.max and max(*terms, -min(terms)) > options.max:
            yield "max"
        if options.direction and (options.direction == "down") != (terms[1] < terms[0]):
            yield "direction"
        if options.numbers and _kind(question) not in options.numbers:
            yield "numbers"
        if options.length and len(terms) != options.length:
            yield "length"
        if options.before_after and not question.is_before_after:
            yield "before_after"

    def variant(self, question: Question) -> str:
        return _kind(question)

    def answer(self, question: Question) -> Blanks:
        if None not in question.terms:
            raise refusal("sequence.no_blank")
        pairs = zip(question.terms, _progression(question).terms, strict=True)
        missing = tuple(number_over(value, question.denominator) for term, value in pairs if term is None)
        for each in missing:
            is_too_fine = each.denominator > 1000 if is_fraction(each) else places_of(each) > 4
            if is_too_fine or not -LARGEST <= each <= LARGEST:
                raise refusal("sequence.beyond_limits", limit=LARGEST)
        return missing

    def check(self, question: Question, answer: Blanks) -> bool:
        if len(answer) != question.terms.count(None):
            return False
        rest = iter(answer)
        return is_regular([value_of(each or str(next(rest))) for each in question.terms], question.step)

    def level(self, question: Question) -> Level:
        operation, step, terms = _progression(question)
        if question.is_before_after:
            is_crossing = terms[0] // (10 * step) != terms[2] // (10 * step)
            return "medium" if is_crossing or terms[0] % step else "easy"
        if question.by:
            return "starter"
        if operation == "*" or not any(map(all, pairwise(question.terms))):
            return "hard"
        return "easy" if step > 0 and terms[0] % step == 0 and all(question.terms[:2]) else "medium"

    def skill(self, question: Question) -> str:
        operation, step, _ = _progression(question)
        if operation == "*":
            return "ratio"
        if question.is_before_after:
            return "before-and-after"
        if (kind := _kind(question)) != "whole":
            return kind
        return ("back" if step < 0 else "on") + ("-in-ones" if abs(step) == 1 else "-in-steps")

    def magnitude(self, question: Question) -> Exact:
        terms = _progression(question).terms
        return max(*terms, -min(terms))

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        words = _TERMS.split(re.sub(r"\[ ?\]", "_", found[1]))
        if not any(is_blank(each) or each[-1].isdigit() for each in words):
            return None
        question = question_from(self, {"terms": words} | ({"by": found[2]} if found[2] else {}))
        return question if isinstance(question, Question) else None

    def typed(self, question: Question) -> str:
        between = ", " if any(" " in each for each in question.shown) else " "
        return between.join(each or "_" for each in question.terms) + f" by {question.by}" * bool(question.by)

    def instruction(self, options: Options, style: Style) -> str:
        if options.before_after:
            return style.say("before_after")
        return style.say("any_form" if "fractions" in options.kinds else "task.count")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width = _card_width(question, options, style)
        width = narrowed(width, len(question.terms), width - 3 if options.is_own else 12, style)
        tall = question.denominator > 1
        cards = []
        for term, value in zip(question.terms, written_in(question.terms, filling), strict=True):
            blank = numeral_box(value, width, style, tall, question.is_mixed)
            if value is not None and len(forms := _forms(value, question)) > 1:
                blank = framed(
                    numeral_box(None, width, style, tall, False), _either(forms[0], forms[1], style)
                )
            cards.append(card(numeral_figure(term, style), blank.size) if term else blank)
        # The arrows lead away from the first number that is shown.
        origin = question.terms.index(question.shown[0])
        return chain(cards, question.by, origin, style)

    def explain(self, question: Question, options: Options, style: Style) -> list[Figure]:
        operation, amount, terms = _progression(question)
        places = [place for place, each in enumerate(question.terms) if each]

        def numeral(value: Exact) -> str:
            return numeral_of(number_over(value, question.denominator), question.is_mixed)

        if operation == "*":
            shrinks = abs(amount.numerator) == 1
            key, by = ("why.divide", Fraction(1, amount)) if shrinks else ("why.multiply", amount)
            return [sentence(key, style, by=numeral(by))]
        size = numeral(max(amount, -amount))
        if question.is_before_after:
            return [sentence("why.around", style, by=size)]
        lines = [sentence("why.down" if amount < 0 else "why.up", style, by=size)]
        if not question.by:
            start, end = min(pairwise(places), key=lambda pair: pair[1] - pair[0])
            ends = {"start": numeral(terms[start]), "end": numeral(terms[end])}
            lines.insert(0, sentence("why.steps", style, count=end - start, **ends))
        return lines

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        forms = (_forms(each, question) for each in answer)
        return "; ".join(" = ".join(numeral_text(each, style) for each in equal) for equal in forms)


def _forms(value: Value, question: Question) -> list[str]:
    """The usual form first. Among fractions, 3 may be written as 12/4."""
    if isinstance(value, str):
        return [value]
    below = question.denominator
    if isinstance(value, int) and value and below > 1:
        return [str(value), f"{value * below}/{below}"]
    return equal_forms(value, question.is_mixed)


def _either(usual: str, other: str, style: Style) -> Figure:
    aside = row([printed("=", style, "working"), numeral_figure(other, style, "working")], style, 0.6)
    return row([numeral_figure(usual, style, "answer"), scaled(aside, SMALL_NUMERAL)], style, 0.6)


def _card_width(question: Question, options: Options, style: Style) -> float:
    if options.is_own:
        widest = max(numeral_figure(each, style).width for each in question.shown)
        return widest + style.width("88", bold=True) + 3
    places = max(len(each.partition(".")[2]) for each in options.step or ["0.01"])
    widest_of: dict[str, Number] = {
        "decimals": Written("8." + "8" * max(1, places)),
        "negatives": -88,
        "fractions": 88888,  # the key shows two forms
    }
    others = (widest_of[kind] for kind in options.kinds if kind in widest_of)
    return max(12, style.box_width([runs.largest_term(options), *others]) - 2)
