"""Read the numbers that arrows point at, or join numbers to their places."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_fraction
from worksheets.core.numerals import Numerals, denominator_of, equal_forms, kind_of, numeral_of, value_of
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import Figure
from worksheets.drawing.numerals import numeral_text, sentence
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.numberline.choosing import chosen_scale, is_decade
from worksheets.topics.numberline.options import NUMERAL, STEP, Options
from worksheets.topics.numberline.pointing import boxes_over, cards_over, decimal_form
from worksheets.topics.numberline.scale import Scale

_MOST_INTERVALS, _TWO_ROWS = 50, 80
_TRIES = 8
_ASIDE = 0.12  # from a card to its tick, as a share of the line


@dataclass(frozen=True, slots=True)
class Question:
    low: Annotated[str, NUMERAL]
    high: Annotated[str, NUMERAL]
    step: Annotated[str, STEP]
    at: Annotated[tuple[str, ...], Numerals(NUMERAL, most=4)]
    labels: Annotated[int | None, Whole(1, _MOST_INTERVALS)] = None  # on every nth tick, or only at the ends

    @property
    def kind(self) -> str:
        return kind_of([self.low, self.step])


@lru_cache(maxsize=4096)
def _placed(question: Question) -> tuple[Scale, tuple[int, ...]]:
    """Its scale, and the tick of each point."""
    scale = Scale(value_of(question.low), question.step, 0, 0)
    count = scale.tick_of(value_of(question.high))
    if count.denominator > 1 or not 2 <= count <= _MOST_INTERVALS:
        raise refusal("numberline.uneven", limit=_MOST_INTERVALS)
    if any("/" in each for each in (question.low, question.high)) and "/" not in question.step:
        raise refusal("numberline.two_notations")
    scale = scale._replace(intervals=int(count), every=question.labels or int(count))
    if count % scale.every or scale.label_length > _TWO_ROWS:
        raise refusal("numberline.odd_labels", count=int(count))
    ticks = [scale.tick_of(value_of(each)) for each in question.at]
    for numeral, tick in zip(question.at, ticks, strict=True):
        if tick.denominator > 1 or not 0 <= tick <= count or ticks.count(tick) > 1:
            raise refusal("numberline.off_the_ticks", value=numeral)
    return scale, tuple(map(int, ticks))


@lru_cache(maxsize=4096)
def _question(scale: Scale, ticks: tuple[int, ...], mixed: bool, reduced: bool) -> Question:
    low, high = (str(scale.number(each)) for each in (0, scale.intervals))
    numbers = (as_fraction(scale.value(each)) if reduced else scale.number(each) for each in ticks)
    at = tuple(numeral_of(each, mixed) for each in numbers)
    return Question(low, high, scale.step, at, None if scale.every == scale.intervals else scale.every)


class _Points(TopicTask[Options, Question]):
    question = Question
    uses = ("numbers", "max", "step")
    most_on_a_page = 8
    reduces = False  # at level hard, it asks for 1/2 on a line of sixths
    spare_ticks = 0  # that no point takes

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if options.numbers and options.step and not own:
            # Any step can go below zero.
            possible = {"negatives", *(kind_of([each]) for each in options.step)}
            if possible.isdisjoint(options.numbers):
                raise refusal("settings_clash", "numbers", other="step")
        return options

    def ordered(self, ticks: list[int], scale: Scale, chance: Chance) -> tuple[int, ...]:
        return tuple(sorted(ticks))

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of(chance.pick(options.kinds), options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        kind = variant if variant in options.kinds else chance.pick(options.kinds)
        if (scale := chosen_scale(kind, options, level, chance)) is None:
            return None
        free = [n for n in range(1, scale.intervals) if scale.every == 1 or n % scale.every]
        count = 2 if "/" in scale.step or scale.value(scale.intervals) >= 100_000 or len(free) < 6 else 3
        count = max(1, min(count, len(free) - self.spare_ticks))
        # Points keep apart, so that each box can stand over its own arrow.
        apart, ticks = scale.intervals / (count + 3), [chance.pick(free)] if free else []
        for tick in chance.shuffled(free):
            if len(ticks) == count:
                break
            if all(abs(tick - each) >= apart for each in ticks):
                ticks.append(tick)
        if len(ticks) < min(count, max(1, len(free) - 1)):
            return None
        is_reduced = self.reduces and level == "hard" and options.has_met("equivalent_fractions")
        return _question(
            scale, self.ordered(ticks, scale, chance), options.is_mixed, is_reduced and "/" in scale.step
        )

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.kind, self.magnitude(question))
        if options.step and value_of(question.step) not in map(value_of, options.step):
            yield "step"

    def variant(self, question: Question) -> str:
        return question.kind

    def check(self, question: Question, answer: Blanks) -> bool:
        """By walking along the ticks."""
        asked, found = set(map(value_of, question.at)), []
        here = value_of(question.low)
        while here <= value_of(question.high):
            found += [here] * (here in asked)
            here += value_of(question.step)
        return list(answer) == found and len(found) == len(question.at)

    def level(self, question: Question) -> Level:
        scale, _ = _placed(question)
        step, high = value_of(question.step), value_of(question.high)
        if scale.every == 1:
            return next(iter(self.levels))
        if "/" in question.step:
            return (
                "hard"
                if scale.low > 0 or step.numerator > 1
                else "medium"
                if high - scale.low > 1
                else "easy"
            )
        return "hard" if not is_decade(question.step) else "easy" if scale.low <= 0 <= high else "medium"

    def skill(self, question: Question) -> str:
        if question.kind != "whole":
            return question.kind
        step = value_of(question.step)
        return "ones" if step == 1 else "powers-of-ten" if is_decade(question.step) else "other-steps"

    def magnitude(self, question: Question) -> Exact:
        return max(value_of(question.high), -value_of(question.low))

    def explain(self, question: Question, options: Options, style: Style) -> list[Figure]:
        scale, ticks = _placed(question)

        def numeral(tick: int) -> str:
            return numeral_of(scale.number(tick), options.is_mixed)

        known = [each for each in scale.labelled if each not in ticks] or scale.labelled
        tick = next((each for each in sorted(ticks) if each not in known), ticks[0])
        # Below zero, a child counts away from zero.
        is_leftward = scale.value(tick) < 0 or tick < known[0]
        nearer = [each for each in known if (each > tick) == is_leftward] or known
        start = min(nearer, key=lambda each: abs(each - tick))
        key = "why.back" if start > tick else "why.forward"
        lines = [sentence(key, style, start=numeral(start), count=abs(tick - start), end=numeral(tick))]
        if scale.every == 1:
            return [sentence("why.step", style, step=question.step), *lines]
        ends = {"start": numeral(0), "end": numeral(scale.every)}
        return [sentence("why.parts", style, count=scale.every, step=question.step, **ends), *lines]


class Read(_Points):
    name = "read"
    levels: ClassVar = {"starter": "", "easy": "", "medium": "tens_and_ones", "hard": "times_tables"}

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own and not options.numbers:
            kinds = (kind for each in own for kind in (each.kind, kind_of([each.step])))
            options = options.changed(numbers=tuple(dict.fromkeys(kinds)))
        return super().resolve(options, own)

    def instruction(self, options: Options, style: Style) -> str:
        kinds = [kind_of([each]) for each in options.step] if options.step else options.kinds
        if "fractions" not in kinds:
            return style.say("task.read")
        return style.say("task.read_fractions" if len(set(kinds)) == 1 else "task.read_some_fractions")

    def answer(self, question: Question) -> Blanks:
        scale, ticks = _placed(question)
        if len(set(scale.labelled) - set(ticks)) < 2:
            raise refusal("numberline.too_few_labels", several=True)
        return tuple(map(scale.number, sorted(ticks)))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        scale, ticks = _placed(question)
        return boxes_over(scale, tuple(sorted(ticks)), filling, options, style)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        forms = (
            [*equal_forms(each, options.is_mixed), *decimal_form(each, options)]
            for each in answer
            if not isinstance(each, str)
        )
        return "; ".join(" = ".join(numeral_text(each, style) for each in equal) for equal in forms)


class Mark(_Points):
    name = "mark"
    levels: ClassVar = {"easy": "", "medium": "tens_and_ones", "hard": "times_tables"}
    reduces = True
    spare_ticks = 1

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        """The cards' direction is chosen first, since keeping them off their ticks mostly reverses them."""
        is_rising = chance.below(2) == 0
        for attempt in range(_TRIES):
            if (question := super().sample_of(variant, options, level, chance)) is None:
                return None
            first, last = value_of(question.at[0]), value_of(question.at[-1])
            # A lone card suits either direction, and must not gain from the further tries.
            if (first < last) == is_rising if question.at[1:] else not attempt:
                return question
        return None

    def ordered(self, ticks: list[int], scale: Scale, chance: Chance) -> tuple[int, ...]:
        """Any order in which no card stands over its own tick."""
        orders = list(permutations(ticks))
        aside = [
            order
            for order in orders
            if all(
                abs(tick / scale.intervals - (n + 0.5) / len(order)) > _ASIDE for n, tick in enumerate(order)
            )
        ]
        return chance.pick(aside or orders)

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return frozenset(answer)

    def answer(self, question: Question) -> Blanks:
        scale, ticks = _placed(question)
        return tuple(map(scale.number, ticks))

    def check(self, question: Question, answer: Blanks) -> bool:
        is_in_order = list(answer) == list(map(value_of, question.at))
        return is_in_order and super().check(question, tuple(sorted(answer)))

    def level(self, question: Question) -> Level:
        is_renamed = any(
            denominator_of(each) not in (1, denominator_of(question.step)) for each in question.at
        )
        return "hard" if is_renamed else super().level(question)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        return cards_over(_placed(question)[0], question.at, filling, options.is_mixed, style)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        """The numbers are on the page already, so this tells where they go."""
        pairs = zip(question.at, _placed(question)[1], strict=True)
        return "; ".join(
            style.say("tick", number=numeral_text(each, style), count=tick) for each, tick in pairs
        )
