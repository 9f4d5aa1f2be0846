"""Write a ratio in its simplest form, or find its value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from math import gcd, lcm
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Written, as_decimal, as_fraction, most_places
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Reader, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import Item, box, fraction, padded, printed, value_text
from worksheets.drawing.phrases import line_of, unwritten, working_lines
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.amounts import LARGEST, Positive
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.terms import GIVEAWAY, Terms, ratio_row, ratio_text

_TYPED = re.compile(r"(?:simplify )?([\d.,/ ]+(?::[\d.,/ ]+)+)", re.IGNORECASE)
_FRACTION = re.compile(r"[1-9][0-9]{0,2}/[1-9][0-9]{0,2}")
_PRIMES = (2, 3, 5, 7, 11, 13)
_TENTHS = [Fraction(n, 10) for n in (2, 3, 4, 5, 6, 8)]
_SMALL_PARTS = [Fraction(1, n) for n in (4, 6, 8, 10, 12, 15, 18, 20)] + [Fraction(2, n) for n in (9, 15, 21)]
_value_of = lru_cache(maxsize=1024)(Fraction)


class Term(Reader[str]):
    """As text, so that 6/8 is printed as it was typed."""

    def read(self, raw: object) -> str:
        text = plain(scalar(raw))
        if "/" in text and not _FRACTION.fullmatch(text):
            raise refusal("ratio.odd_fraction", value=text)
        return text if "/" in text else str(Positive().read(text))


@dataclass(frozen=True, slots=True)
class Question:
    terms: Annotated[tuple[str, ...], Terms(Term(), most=3)]
    as_value: Annotated[bool | None, Flag()] = None

    @property
    def numbers(self) -> list[Fraction]:
        return list(map(_value_of, self.terms))

    @property
    def kind(self) -> str:
        typed = "".join(self.terms)
        return "fractions" if "/" in typed else "decimals" if "." in typed else "whole"

    @property
    def scale(self) -> int:
        """What makes every term whole."""
        if self.kind == "decimals":
            return int(10 ** most_places(self.numbers))
        return lcm(*(each.denominator for each in self.numbers))

    @property
    def wholes(self) -> list[int]:
        scale = self.scale
        return [each.numerator * scale // each.denominator for each in self.numbers]

    @property
    def lowest(self) -> tuple[int, ...]:
        wholes = self.wholes
        return tuple(each // gcd(*wholes) for each in wholes)


class Simplify(TopicTask[Options, Question]):
    name = "simplify"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "ratios", "hard": "fractions_with_decimals"}
    uses = ("max", "parts", "as_value", "working")
    most_on_a_page = 16

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if options.as_value and options.parts == 3:
            raise refusal("settings_clash", "as_value", other="parts")
        if not own:
            return options
        options = options.changed(as_value=all(each.as_value for each in own))
        return options.around_own(max(int(self.magnitude(each)) for each in own))

    def questions(self, options: Options) -> Iterator[Question]:
        count = options.parts or 2
        for base in permutations(range(1, min(9 if count == 2 else 6, options.largest // 4) + 1), count):
            if gcd(*base) > 1:
                continue
            most = min(options.largest // max(base), max(16, options.largest // 10))
            scales: list[Exact] = [
                *(n for n in range(2, most + 1, most // 30 | 1) if n != GIVEAWAY),
                *_TENTHS,
            ]
            spelt = [[as_decimal(each * scale) for each in base] for scale in scales]
            spelt += [
                [as_fraction(each * scale) for each in base]
                for scale in _SMALL_PARTS
                if max(base) * scale <= 1
            ]
            yield from (Question(tuple(map(str, terms)), options.as_value or None) for terms in spelt)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and self.magnitude(question) > options.max:
            yield "max"
        if options.parts not in (None, len(question.terms)):
            yield "parts"
        if options.as_value and not question.as_value:
            yield "as_value"

    def answer(self, question: Question) -> Blanks:
        if len(question.terms) < 2 or (question.as_value and len(question.terms) > 2):
            raise refusal("ratio.term_count")
        if max(question.lowest) > LARGEST:
            raise refusal("answer_too_large", limit=LARGEST)
        return (as_fraction(Fraction(*question.lowest)),) if question.as_value else question.lowest

    def check(self, question: Question, answer: Blanks) -> bool:
        found, (first, *rest) = [Fraction(each) for each in answer], question.numbers
        if question.as_value:
            return [each * rest[0] for each in found] == [first]
        scales = {each / term for each, term in zip(found, question.numbers, strict=True)}
        is_whole = all(each.denominator == 1 and each > 0 for each in found)
        return len(scales) == 1 and is_whole and gcd(*map(int, found)) == 1

    def level(self, question: Question) -> Level:
        by_skill: dict[str, Level] = {"one-factor": "easy", "several-factors": "medium"}
        return by_skill.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        if question.kind != "whole":
            return question.kind
        return "one-factor" if gcd(*question.wholes) in (1, *_PRIMES) else "several-factors"

    def magnitude(self, question: Question) -> Exact:
        return max(question.numbers)

    def read(self, text: str) -> Question | None:
        found = _TYPED.fullmatch(text)
        return Question(Terms(Term(), most=3).read(found[1])) if found else None

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("task.value" if options.as_value else "task.simplify")

    def title(self, options: Options, style: Style) -> str:
        return style.say("title.value" if options.as_value else "title.simplify")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        count = len(question.terms)
        given = ratio_row([_shown(each, style) for each in question.terms], style)
        left = padded(
            given,
            ratio_row([Written(f"{options.largest - 1}.8") if count == 2 else 88] * count, style).width - 2,
        )
        if question.as_value:
            value = filling[0]
            width = style.box_width([options.largest])
            content = (
                fraction(*value.terms, style, "answer")
                if isinstance(value, Written) and value.is_fraction
                else None
            )
            right = box(content or value, width, style, FRACTION_BOX + 1)
            parts = [left, printed("→", style), right]
            if not options.as_value:
                parts.insert(2, style.lines([style.say("its_value")]))
        else:
            width = style.box_width([options.largest // 2]) - 1.5 * (count == 3)
            parts = [
                left,
                printed("=", style),
                ratio_row([box(filling[n], width, style) for n in range(count)], style),
            ]
        steps = _steps(question, style) if filling else []
        lines = options.lines(_lines(question))
        line, working = line_of(parts, style), working_lines(steps, lines, style, bool(filling))
        # With less of a gap, the page takes it for one line of writing, and lowers its number to the middle.
        return stacked([line, working], 2) if lines else line

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        factor, ideas = gcd(*question.wholes), []
        if question.scale > 1:
            ideas.append(style.say("why.make_whole", factor=style.written(question.scale)))
        if factor > 1 or not ideas:
            ideas.append(
                style.say("why.common" if factor > 1 else "why.already", factor=style.written(factor))
            )
        if question.as_value:
            ideas.append(style.say("why.value"))
        return [*ideas, *unwritten(_steps(question, style), options.lines(_lines(question)), style)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return str(answer[0]) if question.as_value else " : ".join(value_text(each, style) for each in answer)


def _shown(term: str, style: Style) -> Item:
    above, bar, below = term.partition("/")
    return fraction(int(above), int(below), style) if bar else Written(term) if "." in term else int(term)


def _lines(question: Question) -> int:
    return 1 if question.kind == "whole" else 2


def _steps(question: Question, style: Style) -> list[str]:
    moves = (("*", question.scale, question.wholes), ("/", gcd(*question.wholes), question.lowest))
    return [
        style.say(
            "step." + ("times" if sign == "*" else "divided"),
            factor=style.written(factor),
            ratio=ratio_text(terms, style),
        )
        for sign, factor, terms in moves
        if factor > 1
    ]
