"""Which stories suit a section, and one of them as a question."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from operator import attrgetter
from typing import TypeVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Number
from worksheets.countries import Country
from worksheets.families.amounts import currency_of
from worksheets.topics.story.equations import BLANK, Equation, Operation, Term
from worksheets.topics.story.grammar import languages, told
from worksheets.topics.story.library import Story, stories
from worksheets.topics.story.options import Options
from worksheets.topics.story.quantities import Numbers, Plot
from worksheets.topics.story.question import Question, Telling
from worksheets.topics.story.solving import solution_of

T = TypeVar("T")
_PEOPLE = 24
_LARGE_SUM, _LARGE_PRODUCT, _LARGE_MEASURE = 300, 100, 25  # a setting that reaches these serves any section


def _grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def level_of(story: Story) -> Level:
    return "starter" if story.picture else story.situation.level


@lru_cache(maxsize=128)
def plots(task: str, options: Options, level: Level) -> list[list[list[list[Plot]]]]:
    """By subject, kind of number and situation, so that each comes equally often."""
    about, numbers = (options.about, options.numbers) if task == "measures" else (None, None)
    found = (
        Plot.of(story, kind, options)
        for story in stories()
        if story.task == task and level_of(story) == level and options.country.language in story.texts
        if _allows(options.situation, story.situation.name) and _allows(about, story.about)
        if all(unit in _units(options.country) for unit in story.units)
        for kind in story.kinds
        if _allows(numbers, kind)
    )

    def what_was_asked(plot: Plot) -> Hashable:
        return options.situation and plot.story.situation, about and plot.story.about, numbers and plot.kind

    suited = [each for group in _grouped(filter(None, found), what_was_asked) for each in _best(group)]
    return [
        [_grouped(kind, attrgetter("story.situation")) for kind in _grouped(subject, attrgetter("kind"))]
        for subject in _grouped(suited, attrgetter("story.about"))
    ]


@cache
def _units(country: Country) -> dict[str, int]:
    """Some countries write L, and some l."""
    return {unit.lower(): grade for unit, grade in country.units.items()}


def _allows(stated: tuple[str, ...] | None, name: str | None) -> bool:
    return not stated or name in stated


def _best(group: list[Plot]) -> list[Plot]:
    """What the teacher asks for outweighs the grade, so a wish that nothing meets is dropped."""
    for wish in (_knows_situation, _knows_numbers, _knows_units, _is_large_enough):
        group = list(filter(wish, group)) or group
    return group


def _knows_situation(plot: Plot) -> bool:
    idea = plot.story.situation.idea
    return not idea or plot.options.has_met(idea)


def _knows_numbers(plot: Plot) -> bool:
    options, situation = plot.options, plot.story.situation
    if plot.kind == "whole":
        return True
    if plot.kind == "fractions":
        return options.has_met("multiplying_fractions" if situation.factors else "fractions")
    is_met = options.has_met("money_as_decimals" if plot.story.has_prices else "decimals")
    if not (is_met and situation.factors):
        return is_met
    # Several of one price come first. Other products and quotients wait for decimal measures.
    is_a_bill = plot.story.has_prices and situation.asked not in situation.factors
    return not options.is_before(4) and (is_a_bill or options.has_met("decimal_measures"))


def _knows_units(plot: Plot) -> bool:
    return not any(plot.options.is_before(_units(plot.options.country)[each]) for each in plot.story.units)


def _is_large_enough(plot: Plot) -> bool:
    """A pond has too few ducks for a sheet on sums to 1,000."""
    story = plot.story
    if story.picture or plot.kind != "whole" or (story.about and not story.units):
        return True
    enough = _LARGE_MEASURE if story.about else _LARGE_PRODUCT if story.situation.factors else _LARGE_SUM
    return plot.reach >= min(plot.options.largest(story.task) / 4, enough)


def direction_of(equation: str) -> str:
    """Whether its answer is found by adding."""
    calculation = solution_of(equation).calculation
    return "plus" if isinstance(calculation, Operation) and calculation.sign == "+" else "minus"


def sampled(
    task: str, options: Options, level: Level, chance: Chance, direction: str = ""
) -> Question | None:
    if not (suited := plots(task, options, level)):
        return None
    plot = chance.pick(chance.pick(chance.pick(chance.pick(suited))))
    if not (numbers := plot.numbers(chance)):
        return None
    first = chance.below(_PEOPLE)
    people = first, (first + chance.between(1, _PEOPLE - 1)) % _PEOPLE
    if direction and direction_of(str(_equation(plot, numbers))) != direction:
        return None  # before it is told in each language, which is most of the work
    return question_of(plot, numbers, people)


def question_of(plot: Plot, numbers: Numbers, people: tuple[int, int]) -> Question:
    story, country = plot.story, plot.options.country
    equation = str(_equation(plot, numbers))
    answer = solution_of(equation).answer
    if "percent" in numbers:
        numbers = numbers | {"percent": int(numbers["percent"] * 100)}
    tellings = []
    for code in sorted(story.texts, key=lambda each: each != country.language):
        language = languages()[code]
        words = {**language.words, "money": language.money[currency_of(country)], **story.words[code]}
        unit = words.get(story.answer, story.answer)
        texts = [
            told(story.texts[code], language, words, numbers, people),
            language.counted(unit, None),
            language.counted(unit, answer),
        ]
        if language.american and country.spelling == "us":
            texts = list(map(language.in_american, texts))
        tellings.append(Telling(code, *texts))
    return Question(
        equation, tuple(tellings), story.situation.name, story.setting, story.about, story.picture
    )


def _equation(plot: Plot, numbers: Numbers) -> Equation:
    situation, size_first = plot.story.situation, plot.options.country.methods.table_first
    unknown = "n" if situation.why == "halves" else BLANK
    known: dict[str, Number | str] = {**numbers, situation.asked: unknown}

    def filled(term: Term) -> Term:
        if not isinstance(term, Operation):
            return known[term] if isinstance(term, str) else term
        left, right = filled(term.left), filled(term.right)
        return (
            Operation(right, "*", left)
            if term.sign == "*" and size_first
            else Operation(left, term.sign, right)
        )

    left, right, ending = situation.equation
    if situation.asked == "percent":
        return Equation(Operation(filled(situation.calculation), "*", 100), unknown)
    if ending:
        return Equation(filled(situation.calculation), unknown, ending)
    return Equation(filled(left), filled(right))
