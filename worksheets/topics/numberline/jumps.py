"""Add or subtract by jumping along a number line."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.grades import is_young
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, places_of
from worksheets.core.numerals import LARGEST, number_over, numeral_of, value_of
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure, beside, stacked
from worksheets.drawing.numerals import forms_text, numeral_box, numeral_figure, sentence
from worksheets.drawing.parts import padded, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.numberline import arcs
from worksheets.topics.numberline.options import Options
from worksheets.topics.numberline.pointing import OTHER_FORMS, other_forms
from worksheets.topics.numberline.ruler import line_width
from worksheets.topics.numberline.sums import MOST_HOPS, MOST_JUMPS, Question, bridge_of, hop_of, stops_of

_USUAL_MAX, _FINEST = 1000, 12
_SHORTEST_LINE = 70.0
_OVER_HOPS = 2.5  # a child's hops rise higher than printed ones


class Jump(TopicTask[Options, Question]):
    name = "jump"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "expanded_form", "hard": "expanded_form"}
    uses = ("operation", "numbers", "max")
    cost = 60
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        kind, has_ticks = chance.pick(options.changed(step=None).kinds), level in ("starter", "easy")
        below = chance.pick(options.denominators[1:]) if kind == "fractions" else 1
        unit, most = _unit_and_reach(kind, below, has_ticks, options)
        by = chance.between(2, 9 if has_ticks else below - 1 if below > 1 else min(most * 2 // 3, 999))
        left = -chance.between(1, by + 3) if kind == "negatives" else chance.between(1, max(1, most - by))
        sign = chance.pick(options.operation or "+-")
        start, size = (
            numeral_of(number_over(each * unit, below), options.is_mixed)
            for each in (left if sign == "+" else left + by, by)
        )
        question = Question(
            start, sign, size, "ticks" if has_ticks else "empty", level in ("starter", "medium")
        )
        is_plain = question.kind != kind or not (has_ticks or len(stops_of(question)) > 2)
        return None if is_plain or by < 2 or left + by > most else question

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.kind, self.magnitude(question))
        if options.operation and question.operation not in options.operation:
            yield "operation"

    def variant(self, question: Question) -> str:
        return question.operation

    def answer(self, question: Question) -> Blanks:
        if question.denominator > 1 and "." in question.start + question.by:
            raise refusal("numberline.two_notations")
        if self.magnitude(question) > LARGEST or question.denominator > _FINEST:
            raise refusal("numberline.beyond_limits", limit=LARGEST, finest=_FINEST)
        if question.line == "ticks" and value_of(question.by) > MOST_HOPS * hop_of(question):
            raise refusal("numberline.too_many_hops", limit=MOST_HOPS)
        if question.line == "empty" and len(stops_of(question)) > MOST_JUMPS + 1:
            raise refusal("numberline.too_many_jumps", limit=MOST_JUMPS)
        landings = sorted(stops_of(question)[1:]) if _has_boxes(question) else []
        return tuple(map(question.number, [question.end, *landings]))

    def check(self, question: Question, answer: Blanks) -> bool:
        """By jumping back from the result, and then from each landing."""
        result, *landings = (value_of(str(each)) for each in answer)
        stops = [value_of(question.start), *landings[:: question.way]]
        if result - question.way * value_of(question.by) != stops[0]:
            return False
        if not _has_boxes(question):
            return not landings
        jumps = [[b - a for a, b in pairwise(each)] for each in (stops, stops_of(question))]
        return jumps[0] == jumps[1] and stops[-1] == result

    def level(self, question: Question) -> Level:
        if question.line == "ticks":
            return "starter" if question.drawn else "easy"
        return "medium" if question.drawn else "hard"

    def skill(self, question: Question) -> str:
        if question.kind != "whole":
            return question.kind
        if question.line == "ticks":
            return "count-on" if question.way > 0 else "count-back"
        return "by-places" if bridge_of(question) is None else "bridging"

    def magnitude(self, question: Question) -> Exact:
        left, right = question.ends
        return max(right, -left)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        mixed, tall = question.is_mixed(options.is_mixed), question.denominator > 1
        width = _box_width(question, style)
        count = len(stops_of(question)) if _has_boxes(question) else 1
        result, *landings = (numeral_box(filling[n], width, style, tall, mixed) for n in range(count))
        terms = (numeral_figure(each, style) for each in (question.start, question.operation, question.by))
        total = row([*terms, "=", result], style)
        full = line_width(style)
        column = max(total.width + OTHER_FORMS * tall + 3, full * 0.38)
        total = beside([total, other_forms(filling[0], mixed, style)], 1, "middle")
        if question.line == "ticks":
            line = arcs.ticked(question, options.largest(_USUAL_MAX), mixed, bool(filling), style)
            return stacked([total, line], _OVER_HOPS)
        # An empty line can be short, and beside its sum it leaves room for more on the page.
        is_beside = full - column >= max(_SHORTEST_LINE, len(stops_of(question)) * (width + 3))
        line = arcs.empty(question, landings, full - column * is_beside, mixed, bool(filling), style)
        if is_beside:
            return beside([padded(total, column, "start"), line], 0, "middle")
        return stacked([total, line], 0.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[Figure]:
        def numeral(value: Exact) -> str:
            return numeral_of(question.number(value), question.is_mixed(options.is_mixed))

        stops = stops_of(question)
        if question.line == "ticks":
            key = "why.forward" if question.way > 0 else "why.back"
            lines = [sentence(key, style, start=question.start, count=len(stops) - 1, end=numeral(stops[-1]))]
            hop = hop_of(question)
            return lines if hop == 1 else [sentence("why.step", style, step=numeral(hop)), *lines]
        if (bridge := bridge_of(question)) is None:
            return [sentence("why.split", style, by=question.by)]
        rest = numeral(question.way * (question.end - bridge))
        return [sentence("why.bridge", style, stop=numeral(bridge), rest=rest)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        mixed = question.is_mixed(options.is_mixed)
        text, stops = (forms_text(each, mixed, style) for each in (answer[:1], answer[1:]))
        return f"{text} ({stops})" if stops else text


def _has_boxes(question: Question) -> bool:
    return question.line == "empty" and question.drawn


def _unit_and_reach(kind: str, below: int, has_ticks: bool, options: Options) -> tuple[Exact, int]:
    """What the numbers are counted in, and how many of that they may reach."""
    largest = options.largest(_USUAL_MAX)
    if kind == "fractions":
        return Fraction(1, below), (2 if has_ticks else 4) * below
    if kind == "decimals":
        return Fraction(1, 10), 50 if has_ticks else 99
    if kind == "negatives":
        return 1, 15 if has_ticks else 40
    if not options.max and is_young(options.for_grade):
        largest = min(largest, 100 if options.has_met("expanded_form") or not has_ticks else 20)
    if has_ticks and largest >= 1000:
        return 10 ** (len(str(largest)) - 3), 100
    return 1, largest


def _box_width(question: Question, style: Style) -> float:
    """Room for one digit more than the sum's numbers have."""
    numerals = (question.start, question.by)
    if question.denominator > 1:
        return 16
    whole = max(len(each.lstrip("-").partition(".")[0]) for each in numerals) + 1
    places = max(places_of(value_of(each)) for each in numerals)
    widest = style.width(style.decimal("8" * whole + ("." + "8" * places if places else "")), bold=True)
    return min(max(13, widest + 3), style.room / (MOST_JUMPS + 1.5))
