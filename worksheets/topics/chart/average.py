"""Find the centre or the spread of a list of values, or the value that gives it a mean."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal, decimal_places, is_fraction
from worksheets.core.numerals import Numerals
from worksheets.core.problems import Blanks
from worksheets.core.readers import Amount, Choice
from worksheets.drawing.figures import LABEL, SMALLEST, Figure, stacked
from worksheets.drawing.parts import box, padded, row
from worksheets.drawing.phrases import column_width, unwritten, working_lines
from worksheets.drawing.ruled import ruled, steps_within
from worksheets.drawing.style import Style
from worksheets.families.amounts import calculation, exact
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.chart.charts import listed
from worksheets.topics.chart.data import LARGEST
from worksheets.topics.chart.labels import labelled, setting_word, with_terms, with_unit
from worksheets.topics.chart.making import clustered, stretch
from worksheets.topics.chart.measures import FIND, Values, distances, is_measure, mean, median, middle
from worksheets.topics.chart.options import MEASURES, Options
from worksheets.topics.chart.settings import AVERAGE, OWN, PLURAL_UNITS, SETTINGS, settings_for

_MEASURES_AT = {
    "easy": ("mean", "median", "mode", "range"),
    "medium": ("mean", "median", "summary"),
    "hard": ("mean",),
    "expert": ("iqr", "mad"),
}
_LENGTHS = {"mean": (4, 5, 6), "median": (5, 6, 7, 8), "iqr": (7, 8, 8), "mad": (4, 5), "summary": (4, 5)}
_LEAST_VALUES, _BOX, _UNIT = 2, 17.0, 13.0
_ABOVE_THE_BOX = 0.8


@dataclass(frozen=True, slots=True)
class Question:
    """With `mean`, one more value is missing from the list."""

    values: Annotated[tuple[Number, ...], Numerals(Amount(0, LARGEST), most=20)]
    find: Annotated[str, Choice(*MEASURES)] = "mean"
    mean: Annotated[Number | None, Amount(0, LARGEST)] = None
    setting: Annotated[str, Choice(*(name for name, each in SETTINGS.items() if AVERAGE in each.kinds))] = OWN

    @property
    def wanted(self) -> str:
        return self.find if self.mean is None else "missing"

    @property
    def measures(self) -> tuple[str, ...]:
        """A summary's two come in either order, so that the child must tell which is which."""
        if self.find != "summary":
            return (self.find,)
        return ("range", "mean") if int(self.values[0]) % 2 else ("mean", "range")


class Average(TopicTask[Options, Question]):
    name = "average"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "mean", "hard": "mean", "expert": "box_plots"}
    uses = ("measure",)
    most_on_a_page = 10

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        usual = FIND if options.has_met("median_and_mode") or level == "expert" else ("mean",)
        measures = [each for each in _MEASURES_AT[level] if each in (options.measure or usual)]
        return self.sample_of(chance.pick(measures), options, level, chance) if measures else None

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        setting = chance.pick(settings_for(AVERAGE, options.country))
        low, high = stretch(SETTINGS[setting], chance.pick((8, 14, 20)), chance)
        count = chance.pick(_LENGTHS.get(variant, (6, 7, 8)))
        values = [*clustered(low, high, count - 3, chance), *chance.sample(range(low, high + 1), 3)]
        if variant in ("mean", "mad", "summary") and (
            level != "medium" or variant == "summary" or 0 in values
        ):
            values[0] += -sum(values) % count
        values = chance.shuffled(values)
        if max(values) > SETTINGS[setting].high:
            return None
        if level == "hard":
            centre = as_decimal(mean(values))
            question = Question(tuple(values[:-1]), "mean", centre, setting)
            is_fair = values[-1] not in (0, centre)
            found: Values = values[-1:]
        else:
            question = Question(tuple(values), variant, None, setting)
            is_fair = _is_fair(question)
            found = [FIND[each](values) for each in question.measures if is_fair]
        return question if is_fair and not (1 in found and SETTINGS[setting].unit in PLURAL_UNITS) else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.measure and question.find not in options.measure:
            yield "measure"

    def variant(self, question: Question) -> str:
        return question.find

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.setting

    def answer(self, question: Question) -> Blanks:
        values = question.values
        if len(values) < _LEAST_VALUES:
            raise refusal("chart.too_few", least=_LEAST_VALUES)
        if any(map(is_fraction, (*values, question.mean))):
            raise refusal("chart.no_fractions")
        if question.mean is None:
            if question.find == "mad":
                exact(mean(values))
            return tuple(exact(FIND[each](values)) for each in question.measures)
        if question.find != "mean":
            raise refusal("chart.unused", name="mean", kind=question.find)
        missing = question.mean * (len(values) + 1) - sum(values)
        if missing < 0:
            raise refusal("chart.mean_too_low", value=question.mean)
        return (exact(missing),)

    def check(self, question: Question, answer: Blanks) -> bool:
        numbers = [each for each in answer if not isinstance(each, str)]
        if question.mean is not None:
            [missing] = numbers
            return is_measure("mean", [*question.values, missing], question.mean)
        pairs = zip(question.measures, numbers, strict=True)
        return all(is_measure(name, question.values, each) for name, each in pairs)

    def level(self, question: Question) -> Level:
        if question.find in _MEASURES_AT["expert"]:
            return "expert"
        if question.mean is not None:
            return "hard"
        return "easy" if self.skill(question) in FIND else "medium"

    def skill(self, question: Question) -> str:
        values = question.values
        if question.mean is not None:
            return "missing-value"
        if question.find == "mean" and mean(values).denominator > 1:
            return "decimal-mean"
        if question.find == "mean" and 0 in values:
            return "mean-with-zero"
        return "median-of-two" if question.find == "median" and len(values) % 2 == 0 else question.find

    def title(self, options: Options, style: Style) -> str:
        is_mean = options.measure == ("mean",) or not (options.measure or options.has_met("median_and_mode"))
        return style.say("title.mean") if is_mean else super().title(options, style)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width, setting, is_missing = column_width(style), question.setting, question.mean is not None
        notes = [] if setting == OWN else [labelled(setting_word(setting, "title", style), setting, style)]
        asked = with_terms(style).say("find." + question.wanted, mean=style.written(question.mean or 0))
        parts = [
            *(style.paragraph(each, width, SMALLEST + 1) for each in notes),
            listed([*question.values, *["?"] * is_missing], width, style),
            style.paragraph(asked, width, LABEL - 1, "given"),
        ]
        if question.find == "iqr" and len(question.values) % 2:
            parts.append(style.paragraph(with_terms(style).say("halves"), width, SMALLEST))
        steps, lines = _steps(question, style), _lines(question)
        parts.append(working_lines(steps[:lines], lines, style, bool(filling)))
        parts.append(Figure(0, _ABOVE_THE_BOX))
        unit = style.lines([with_unit("", SETTINGS[setting].unit, style)], SMALLEST, "given")
        room = width - _BOX - _UNIT - 2
        if question.find == "summary":
            before = [
                style.paragraph(with_terms(style).say("tells." + each), room, LABEL - 1, "given")
                for each in question.measures
            ]
        else:
            before = [ruled(1, steps_within(room, steps[lines:] if filling else (), style), room)]
        for n, each in enumerate(before):
            ends = [padded(each, room, "start"), box(filling[n], _BOX, style), padded(unit, _UNIT, "start")]
            parts.append(row(ends, style, 1))
        return stacked(parts, 0.7)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        lines = _lines(question)
        return [
            with_terms(style).say("rule." + question.wanted),
            *unwritten(_steps(question, style)[:lines], lines, style),
        ]


def _is_fair(question: Question) -> bool:
    """The answer is short, and the usual slip does not give it too."""
    values = question.values
    if question.find == "mode":
        *_, second, first = sorted([0, *map(values.count, set(values))])
        return first > second
    if question.find == "median":
        unsorted, pair = values[(len(values) - 1) // 2 : len(values) // 2 + 1], middle(values)
        return mean(unsorted) != mean(pair) and len(set(pair)) == len(pair)
    found = [FIND[each](values) for each in question.measures]
    return len(set(found)) == len(found) and all(each and decimal_places(each) in (0, 1) for each in found)


def _lines(question: Question) -> int:
    """Those of full width. One more ends at the answer's box."""
    return {"summary": 3, "iqr": 3, "mad": 2, "missing": 2}.get(question.wanted, 1)


def _steps(question: Question, style: Style) -> list[str]:
    values = question.values

    def joined(numbers: Values, between: str) -> str:
        return between.join(style.written(as_decimal(each)) for each in numbers)

    def added(numbers: Values) -> str:
        return f"{joined(numbers, ' + ')} = {joined([sum(numbers)], '')}"

    def shared(numbers: Values) -> list[str]:
        return [added(numbers), calculation(sum(numbers), "/", len(numbers), style)]

    def centre(numbers: Values) -> str:
        pair = middle(numbers)
        halved = f"({joined(pair, ' + ')}) {style.sign('/')} 2 = " * (len(pair) == 2)
        return halved + joined([mean(pair)], "")

    comma, spread = style.say("comma"), calculation(max(values), "-", min(values), style)
    ordered = joined(sorted(values), comma)
    if question.mean is not None:
        total: Exact = question.mean * (len(values) + 1)
        return [
            calculation(question.mean, "*", len(values) + 1, style),
            added(values),
            calculation(total, "-", sum(values), style),
        ]
    match question.find:
        case "mean":
            return shared(values)
        case "summary":
            return [*shared(values), spread]
        case "median" if len(values) % 2 == 0:
            return [ordered, centre(values)]
        case "iqr":
            rising, half = sorted(values), len(values) // 2
            lower, between, upper = rising[:half], rising[half:-half], rising[-half:]
            return [
                " | ".join(joined(each, comma) for each in (lower, between, upper) if each),
                with_terms(style).say("middle_of.lower", working=centre(lower)),
                with_terms(style).say("middle_of.upper", working=centre(upper)),
                calculation(median(upper), "-", median(lower), style),
            ]
        case "mad":
            return [shared(values)[1], *shared(distances(values))]
        case "range":
            return [spread]
    return [ordered]
